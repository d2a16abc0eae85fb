//! What is printed around and over a maze.

use mazesnake::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::geometry::{Point, moved, rectangle};
use super::pen::{Colour, Pen};
use super::plan::Plan;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Title,
    Caption,
    Frame,
    Watermark,
    Arrows,
    Words,
    Figures,
}

impl Extra {
    /// Some of the decorations, with at most one kind of sign at the openings.
    pub fn draw_some(random: &mut Random) -> Vec<Self> {
        let signs = [Self::Arrows, Self::Arrows, Self::Words, Self::Figures].choose(random).copied();
        let chances = [(Self::Watermark, 0.25), (Self::Title, 0.7), (Self::Caption, 0.5), (Self::Frame, 0.4)];
        chances
            .into_iter()
            .filter(|&(_, chance)| random.random_bool(chance))
            .map(|(extra, _)| extra)
            .chain(signs)
            .collect()
    }

    /// `corridor` is the clear width of an opening, and `margin` the room around the maze.
    pub fn draw(
        self,
        pen: &mut Pen,
        plan: &Plan,
        corridor: f32,
        margin: f32,
        ink: Colour,
        random: &mut Random,
    ) {
        let [across, down] = plan.reach;
        let colour = *[ink, ink, [215, 35, 35], [30, 90, 210]].choose(random).unwrap();
        match self {
            Self::Title => {
                let height = (margin * 0.3).min(across / 4.0);
                pen.write(
                    [0.0, -down - margin * 0.7],
                    random.random_range(4..10u32) as usize,
                    height,
                    colour,
                    random,
                );
                let y = -down - margin * 0.45;
                pen.wash([[-across, y], [across, y]], 0.05, ink, f32::from(random.random_bool(0.4)));
            }
            Self::Caption => {
                for line in [0.55, 0.75] {
                    pen.write(
                        [0.0, down + margin * line],
                        (across * 18.0 / margin) as usize,
                        margin * 0.11,
                        ink,
                        random,
                    );
                }
            }
            Self::Frame => {
                let (gap, width) =
                    (*[0.35, 0.95].choose(random).unwrap() * margin, random.random_range(0.05..0.2));
                rectangle([-across - gap, -down - gap], [across + gap, down + gap])
                    .into_iter()
                    .for_each(|side| pen.stroke(side, width, colour));
            }
            Self::Watermark => {
                let (height, slope) =
                    (across * random.random_range(0.1..0.25), random.random_range(-0.6..0.1));
                let (colour, opacity) =
                    (*[[128; 3], [200, 60, 60]].choose(random).unwrap(), random.random_range(0.12..0.3));
                for line in Pen::lettering([0.0; 2], 9, height, random) {
                    pen.wash(line.map(|[x, y]| [x, y + slope * x]), height * 0.13, colour, opacity);
                }
            }
            Self::Arrows => {
                let (depth, length) = (random.random_range(-0.4..0.5), random.random_range(0.8..1.6));
                for (&(door, out), sense) in plan.doors.iter().zip([1.0, -1.0]) {
                    let ends = [moved(door, out, depth), moved(door, out, depth + length)];
                    let [tip, tail] = if sense > 0.0 { ends } else { [ends[1], ends[0]] };
                    pen.stroke([tip, tail], corridor * 0.13, colour);
                    for side in [-0.22, 0.22] {
                        let barb = moved(
                            moved(tip, out, sense * 0.4 * corridor),
                            [out[1], -out[0]],
                            side * corridor,
                        );
                        pen.stroke([tip, barb], corridor * 0.13, colour);
                    }
                }
            }
            Self::Words => {
                let (height, is_initial) = (random.random_range(0.35..0.6), random.random_bool(0.35));
                for &(door, out) in &plan.doors {
                    if is_initial {
                        pen.write(
                            moved(
                                moved(door, out, random.random_range(-0.4..0.1)),
                                [0.15, 0.0],
                                corridor * 0.55,
                            ),
                            1,
                            corridor * 0.55,
                            colour,
                            random,
                        );
                    } else {
                        pen.write(
                            moved(door, out, 0.3 + height * (0.6 + 2.0 * out[0].abs())),
                            5,
                            height,
                            colour,
                            random,
                        );
                    }
                }
            }
            Self::Figures => {
                for &(door, out) in &plan.doors {
                    let (size, away) =
                        *[(0.8 * corridor, 0.0), (0.8 * corridor, -0.4), (1.6, 1.15), (1.3, 0.75)]
                            .choose(random)
                            .unwrap();
                    figure(pen, moved(door, out, away), size, ink, random);
                }
            }
        }
    }
}

/// A face with ears and an outline, `size` across.
pub fn figure(pen: &mut Pen, at: Point, size: f32, outline: Colour, random: &mut Random) {
    let fur =
        *[[240, 160, 50], [160, 110, 70], [170; 3], [250, 215, 60], [240, 130, 170]].choose(random).unwrap();
    let parts = [([0.0, 0.08], 0.8), ([-0.27, -0.27], 0.3), ([0.27, -0.27], 0.3)];
    for (colour, inset) in [(outline, 0.0), (fur, 0.1)] {
        parts
            .into_iter()
            .for_each(|(offset, width)| pen.dot(moved(at, offset, size), (width - inset) * size, colour));
    }
    [[-0.14, 0.0], [0.14, 0.0], [0.0, 0.2]]
        .into_iter()
        .for_each(|offset| pen.dot(moved(at, offset, size), 0.1 * size, [20; 3]));
}
