//! The ways into a surveyed maze.

use super::Scene;
use crate::grid::Pos;
use crate::maze::read::picture::ends::Opening;
use crate::maze::read::picture::raster::{Bounds, Joints, Mask, Pieces, distance, nearest, walk};

/// With more mouths than this a maze has no outer wall to speak of, and they are not looked at one by one.
const MOST_MOUTHS: usize = 24;

/// A floor in more parts than this is noise.
pub const MOST_PARTS: usize = 200;

impl Scene<'_> {
    pub fn openings(&self) -> Vec<Opening> {
        if self.floor.mouths.len() > MOST_MOUTHS {
            return self
                .floor
                .mouths
                .iter()
                .map(|mouth| Opening { at: mouth.at, signed: false, plugged: false })
                .collect();
        }
        let mut gaps = self.gaps();
        let signs = if gaps.len() == 2 { Vec::new() } else { self.signs() };
        let is_signed = |at: Pos| {
            signs.iter().any(|sign| sign.gap(Bounds::pixel(at)) <= 1.5 * self.sorted.gauge.corridor)
        };

        // Where one part of the floor has a way in and a way out, the gaps into other parts are decoys.
        let is_through = |part: &usize| gaps.iter().filter(|(other, _)| other == part).count() == 2;
        let signed_parts = gaps.iter().filter(|&&(_, at)| is_signed(at)).map(|&(part, _)| part);
        let through = signed_parts.chain(self.floor.inner.first().copied()).find(is_through);
        gaps.retain(|&(part, _)| through.is_none_or(|through| through == part));

        let mut openings: Vec<Opening> =
            gaps.into_iter().map(|(_, at)| Opening { at, signed: is_signed(at), plugged: false }).collect();
        self.add_plugs(&mut openings, &[]);
        openings
    }

    /// Adds the openings that signs hide, if any are lacking. A sign beside one of `others` belongs to that.
    pub fn add_plugs(&self, openings: &mut Vec<Opening>, others: &[Opening]) {
        if openings.len() < 2 {
            let plugs = self.plugs().into_iter().filter(|&at| self.is_apart(at, others));
            self.add_hidden(openings, plugs.collect());
        }
    }

    /// Adds an opening at each of the `places` that has none.
    pub fn add_hidden(&self, openings: &mut Vec<Opening>, places: Vec<Pos>) {
        for at in places {
            if self.is_apart(at, openings) {
                openings.push(Opening { at, signed: true, plugged: true });
            }
        }
    }

    fn is_apart(&self, at: Pos, openings: &[Opening]) -> bool {
        openings.iter().all(|opening| {
            distance(opening.at, at) > 3.0 * self.sorted.gauge.corridor && !self.is_shortcut(opening.at, at)
        })
    }

    /// The gaps in the outer wall, each with the part of the floor that it leads to.
    fn gaps(&self) -> Vec<(usize, Pos)> {
        let mut mouths = self.floor.mouths.clone();
        mouths.sort_by_key(|mouth| std::cmp::Reverse(mouth.length));
        let mut gaps: Vec<(usize, Pos)> = Vec::new();
        for mouth in mouths {
            // An arrow or the end of a wall splits one opening in two.
            if !gaps.iter().any(|&(_, at)| self.is_shortcut(at, mouth.at)) {
                gaps.push((mouth.part, mouth.at));
            }
        }
        gaps
    }

    /// Whether the way from one place to another is too short to be a maze's solution.
    fn is_shortcut(&self, from: Pos, to: Pos) -> bool {
        let corridor = self.sorted.gauge.corridor;
        let limit = (0.25 * self.sorted.frame.extent()).clamp(3.0 * corridor, 8.0 * corridor);
        distance(from, to) < limit && walk(self.open, from, limit as u32, |at| at == to).is_some()
    }

    /// The arrows, words and figures around the maze.
    fn signs(&self) -> Vec<Bounds> {
        let corridor = self.sorted.gauge.corridor;
        let loose = Pieces::of(&self.sorted.loose.clone().and(self.outside), Joints::Corners);
        let all = loose.all.iter().map(|piece| piece.bounds).chain(self.spots.iter().map(|spot| spot.bounds));
        all.filter(|sign| (0.4 * corridor..0.3 * self.sorted.frame.extent()).contains(&sign.extent()))
            .collect()
    }

    /// The floor behind each arrow or figure that sticks in the outer wall, and so hides an opening.
    fn plugs(&self) -> Vec<Pos> {
        let gauge = self.sorted.gauge;
        let corridors = self
            .floor
            .parts
            .mask(|id, part| {
                self.floor.is_inner[id]
                    || part.area as f32 > 0.2 * gauge.corridor.powi(2)
                        && part.bounds.extent() < 3.0 * gauge.corridor
            })
            .and(self.open);
        let depth = self.floor.seal as f32 + 1.4 * gauge.wall + 0.15 * gauge.corridor + 1.0;
        let beyond =
            Pieces::of(&self.sorted.walls.clone().minus(&corridors.dilated(depth as u32)), Joints::Corners);
        let near_outside = self.outside.dilated(2);
        let largest = (4.0 * gauge.corridor).max(0.12 * self.sorted.frame.extent());
        let is_sign = |&id: &usize| {
            let extent = beyond.all[id].bounds.extent();
            (0.4 * gauge.corridor..largest).contains(&extent)
                && beyond.pixels(id).any(|at| near_outside.get(at))
        };
        // The corner of a wall sticks out as well, but not far, and leaves no crack beside it.
        let (cracks, outline) =
            (self.sorted.walls.clone().complement(), Pieces::of(&corridors, Joints::Sides));
        let outline = outline.hull_of(0..outline.all.len().min(MOST_PARTS));
        let behind = |sign: Bounds| {
            nearest(sign.centre(), 0.6 * sign.extent() + depth + 0.5 * gauge.corridor, |at| corridors.get(at))
        };
        let is_cracked = |floor: Pos| {
            walk(&cracks, floor, (depth + 2.0 * gauge.corridor) as u32, |at| self.outside.get(at)).is_some()
        };
        let sticks_out = |id: usize| {
            beyond.samples(id, 40).into_iter().any(|at| !outline.contains(at, depth + 0.6 * gauge.corridor))
        };
        let plug =
            |id: usize| behind(beyond.all[id].bounds).filter(|&floor| sticks_out(id) || is_cracked(floor));
        let stuck = (0..beyond.all.len()).filter(is_sign).take(MOST_MOUTHS).filter_map(plug);
        let is_in_rim = |spot: &Bounds| {
            nearest(spot.centre(), 0.5 * spot.extent(), |at| near_outside.get(at)).is_some()
                && !self.outside.get(spot.centre())
        };
        let coloured =
            self.spots.iter().filter(|spot| spot.colour.is_some()).map(|spot| spot.bounds).filter(is_in_rim);
        stuck.chain(coloured.filter_map(behind)).collect()
    }
}
