//! What a brief leaves to chance before anything is drawn: the maze, its widths and colours, and the view of it.

use kurbo::{Affine, Rect, Vec2};

use super::canvas::{Canvas, View, rectangle};
use super::dice::{BLACK, Colour, WHITE, mix};
use super::plan::{Carving, Plan};
use super::tiling::Tiling;
use super::{Brief, Capture, Cells, Dice, Extra, Style, Task, blocks};

impl Brief {
    pub(super) fn plan(&self, dice: &mut Dice) -> Plan {
        let rows = (f64::from(self.across) * dice.scale(0.65, 1.4)).max(3.0) as u32;
        if self.style == Style::Blocks {
            return blocks::plan([self.across, rows], self.task, dice);
        }
        let is_sparse = self.across < 10 && self.cells == Cells::Square;
        let is_loose = !matches!(self.style, Style::Tubes | Style::Weave) && self.task != Task::Blocked;
        let carving = Carving {
            loops: dice.weighted(&[(0.0, 12), (0.1, 3), (0.35, if is_sparse { 8 } else { 1 })]),
            bridges: if self.style == Style::Weave { dice.range(0.05, 0.3) } else { 0.0 },
            is_winding: dice.chance(0.65),
            straightness: dice.pick(&[0.0, 0.0, 0.4, 0.8]),
            ring: if is_loose && dice.chance(if is_sparse { 0.3 } else { 0.1 }) { 0.95 } else { 0.0 },
            has_wide_doors: is_loose
                && self.cells == Cells::Square
                && dice.chance(if is_sparse { 0.25 } else { 0.08 }),
            rooms: if is_loose && dice.chance(if is_sparse { 0.4 } else { 0.1 }) {
                dice.count(1, 3)
            } else {
                0
            },
        };
        let mut plan =
            Plan::carve(&Tiling::new(self.cells, [self.across, rows].into(), dice), self.task, carving, dice);
        if self.style == Style::Tubes && self.across < 14 && !plan.route.is_empty() && dice.chance(0.6) {
            plan.prune(dice.range(0.1, 0.4), dice);
        }
        plan
    }

    /// The widths of a wall and a corridor.
    pub(super) fn widths(&self, clarity: f64, dice: &mut Dice) -> (f64, f64) {
        // In pixels. A line is thinner only where its colour stands out more.
        let thinnest =
            if self.is_neat { 0.07 * self.corridor + 0.2 } else { (0.22 / clarity).clamp(0.25, 1.0) };
        let wall = match self.style {
            Style::Blocks => return (1.0, 1.0),
            Style::Thin => dice.scale(thinnest, 2.8_f64.max(thinnest)) / (self.corridor + 2.0),
            Style::ByHand if dice.chance(0.8) => {
                dice.scale(thinnest, 2.8_f64.max(thinnest)) / (self.corridor + 2.0)
            }
            Style::Thick if dice.chance(0.25) => 0.5,
            Style::Thick | Style::ByHand => dice.range(0.15, 0.6),
            Style::Outlined | Style::Beads => dice.range(0.22, 0.5),
            Style::Built => dice.scale(0.03, 0.2),
            Style::Tubes if self.across < 8 && dice.chance(0.6) => dice.range(0.5, 0.72),
            Style::Tubes | Style::Weave => dice.range(0.12, 0.52),
        };
        // The doors of a hexagon are only as wide as its sides.
        let is_narrow = !matches!(self.cells, Cells::Square | Cells::Masked);
        let wall = if is_narrow { wall.min(0.3) } else { wall };
        (wall, if is_narrow { 0.85 } else { 1.0 } - wall)
    }

    /// The colours of the floor, the walls and the paper.
    pub(super) fn colours(&self, dice: &mut Dice) -> [Colour; 3] {
        let (light, dark) = (
            mix(WHITE, dice.colour(), dice.pick(&[0.0, 0.0, 0.1, 0.3])),
            mix(BLACK, dice.colour(), dice.pick(&[0.0, 0.1, 0.3])),
        );
        if self.is_neat {
            return [light, dark, light];
        }
        let least =
            if matches!(self.style, Style::Thin | Style::ByHand) { 0.3 } else { dice.scale(0.07, 0.3) };
        let is_real = self.capture == Capture::Photo || self.style == Style::Built;
        let (floor, ink) = match dice.weighted(&[
            (0, 52),
            (1, 12),
            (2, 6),
            (3, 14),
            (4, 14),
            (5, if is_real { 34 } else { 12 }),
        ]) {
            // Wood, card and carpet, and walls that differ little from them.
            5 => {
                let floor = mix(
                    mix([0.75, 0.55, 0.3], dice.colour(), dice.range(0.0, 0.5)),
                    [dice.range(0.2, 1.0); 3],
                    dice.range(0.2, 0.9),
                );
                let distance = least * dice.range(0.8, 2.0);
                (floor, dice.apart(floor, distance))
            }
            0 => (light, dark),
            1 => (light, dice.unlike(&[light], least)),
            2 => (dark, light),
            3 => (dark, dice.unlike(&[dark], least)),
            _ => {
                let floor = dice.colour();
                (floor, dice.unlike(&[floor], least))
            }
        };
        let solid = if matches!(self.style, Style::Blocks | Style::Thick) { 20 } else { 4 };
        let other = dice.colour();
        let paper = dice.weighted(&[(floor, 70), (ink, solid), (other, 14)]);
        [
            floor,
            ink,
            if paper == ink && matches!(self.style, Style::Tubes | Style::Weave) { floor } else { paper },
        ]
    }

    /// A canvas for the maze and `margin` round it, and where the picture's edges lie on it.
    pub(super) fn canvas(
        &self,
        plan: &Plan,
        unit: f64,
        margin: f64,
        window: Option<u32>,
        dice: &mut Dice,
    ) -> (Canvas, Rect) {
        let is_photo = self.capture == Capture::Photo;
        let angle = match self.capture {
            Capture::Photo if dice.chance(0.2) && self.style != Style::Weave => dice.within(0.8),
            Capture::Photo => dice.within(0.12),
            Capture::Scan => dice.within(0.03),
            _ => 0.0,
        };
        let stretch = if dice.chance(0.2) { dice.scale(0.8, 1.25) } else { 1.0 };
        let sway = match self.style {
            Style::Thin | Style::Thick | Style::ByHand | Style::Tubes if dice.chance(0.15) => {
                dice.range(0.1, 0.35)
            }
            _ if is_photo => dice.range(0.0, 0.03),
            _ => 0.0,
        };
        // Rows and columns that are measured by eye differ in width.
        let is_uneven =
            !matches!(self.style, Style::Blocks | Style::Weave) && self.across < 12 && dice.chance(0.35);
        let waves = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)].map(|axis| {
            let frequency = dice.scale(0.2, 1.6);
            if is_uneven {
                let frequency = dice.range(1.0, 2.5);
                return (axis * frequency, axis * dice.within(0.55) / frequency);
            }
            (dice.direction() * frequency, dice.direction() * sway / frequency)
        });
        let far = plan.middle.hypot() + plan.reach.hypot();
        let tilt = if is_photo { dice.direction() * dice.range(0.0, 0.25) / far } else { Vec2::ZERO };
        let turn = Affine::scale_non_uniform(stretch, 1.0 / stretch).then_rotate(angle);
        let mut view = View { unit, turn, tilt, waves, origin: Vec2::ZERO };

        let mut page = Rect::from_center_size(
            plan.middle.to_point(),
            ((plan.reach + Vec2::splat(margin)) * 2.0).to_size(),
        );
        if self.extras.contains(&Extra::Cut) {
            let inset = if self.style == Style::Blocks {
                dice.pick(&[1.0, 1.0, 0.8])
            } else {
                dice.pick(&[0.0, 0.1, 0.3])
            };
            if dice.chance(0.75) {
                page = page.inflate(-margin - inset, -margin - inset);
            } else {
                page.x0 = plan.middle.x - plan.reach.x * dice.range(0.3, 0.9);
            }
        }
        let outline = rectangle(page.center().to_vec2(), page.size().to_vec2() / 2.0);
        let corners = outline.into_iter().map(|at| view.pixel(at).to_point());
        let frame = corners
            .map(|at| Rect::from_points(at, at))
            .reduce(|a, b| a.union(b))
            .expect("a page has corners")
            .round();
        let (corner, size) = match window {
            None => (frame.origin().to_vec2(), [frame.width() as u32, frame.height() as u32]),
            Some(side) => {
                let half = f64::from(side) / 2.0;
                let spot = match dice.count(0, 9) {
                    _ if self.extras.contains(&Extra::NoMaze) => plan.middle,
                    _ if self.extras.contains(&Extra::Sticker) && !plan.route.is_empty() => {
                        plan.route[plan.route.len() / 2]
                    }
                    0..=5 => plan.ends[dice.count(0, 1)].at,
                    6 | 7 => dice.pick(&rectangle(plan.middle, plan.reach)),
                    8 => dice.pick(&plan.cells),
                    _ => plan.middle + dice.direction() * (plan.reach.hypot() + margin / 2.0),
                };
                let middle = view.pixel(spot).lerp(view.pixel(plan.middle), 0.15) + dice.offset(0.5 * half);
                // No more than a rim of void, as the reader adds to a picture.
                let slide = |at: f64, from: f64, to: f64| {
                    (at - half).min(to + 16.0 - 2.0 * half).max(from - 16.0).round()
                };
                (
                    Vec2::new(slide(middle.x, frame.x0, frame.x1), slide(middle.y, frame.y0, frame.y1)),
                    [side; 2],
                )
            }
        };
        view.origin = -corner;
        let mut canvas = Canvas::new(view, size);
        canvas.is_smooth = self.capture != Capture::Clean || dice.chance(0.7);
        (canvas, frame - corner)
    }
}
