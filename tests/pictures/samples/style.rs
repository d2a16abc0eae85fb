//! The ways that walls are drawn.

use mazesnake::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::geometry::{Line, mean, moved};
use super::pen::{Colour, Pen};
use super::plan::Plan;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Thin,
    Thick,
    Hairline,
    LightOnDark,
    Pastel,
    Outlined,
    ManyColoured,
    Hedges,
    Pencil,
    Pen,
}

const BRIGHT: [Colour; 6] =
    [[220, 40, 40], [240, 150, 20], [235, 205, 30], [40, 160, 60], [40, 90, 220], [150, 50, 190]];

impl Style {
    pub const ALL: [Self; 10] = [
        Self::Thin,
        Self::Thick,
        Self::Hairline,
        Self::LightOnDark,
        Self::Pastel,
        Self::Outlined,
        Self::ManyColoured,
        Self::Hedges,
        Self::Pencil,
        Self::Pen,
    ];

    /// The colours of the paper and of the ink.
    pub fn colours(self, random: &mut Random) -> [Colour; 2] {
        let choices: &[[Colour; 2]] = match self {
            Self::LightOnDark => &[
                [[0; 3], [255; 3]],
                [[15, 20, 60], [90, 220, 255]],
                [[40; 3], [250, 200, 40]],
                [[30, 70, 50], [225; 3]],
            ],
            Self::Pastel => &[
                [[255; 3], [170, 210, 240]],
                [[255, 250, 225], [245, 180, 200]],
                [[215, 235, 255], [255; 3]],
                [[255; 3], [250, 225, 120]],
            ],
            Self::Hedges => &[
                [[140, 195, 90], [35, 100, 40]],
                [[215, 195, 140], [60, 130, 50]],
                [[110, 170, 70], [55, 115, 45]],
            ],
            Self::Pencil => &[[[250, 250, 245], [95, 95, 100]], [[245, 242, 230], [120; 3]]],
            Self::Pen => &[[[250; 3], [35, 45, 140]], [[250, 248, 240], [30; 3]]],
            _ => &[
                [[255; 3], [0; 3]],
                [[255; 3], [0; 3]],
                [[255; 3], [30, 40, 110]],
                [[255, 245, 205], [100, 55, 20]],
            ],
        };
        *choices.choose(random).unwrap()
    }

    /// The thickness of a wall, in units.
    pub fn thickness(self, unit: f32, random: &mut Random) -> f32 {
        let share = match self {
            Self::Hairline => 0.0..0.01,
            Self::Thin | Self::Pencil | Self::Pen => 0.05..0.13,
            Self::Thick | Self::Hedges | Self::Outlined => 0.25..0.5,
            Self::LightOnDark | Self::Pastel | Self::ManyColoured => 0.1..0.35,
        };
        f32::max(random.random_range(share), 1.2 / unit)
    }

    pub fn draw(
        self,
        pen: &mut Pen,
        plan: &Plan,
        thickness: f32,
        [paper, ink]: [Colour; 2],
        random: &mut Random,
    ) {
        match self {
            Self::Outlined => {
                let (fill, edge) = (
                    *[paper, paper, [250, 200, 90], [170, 200, 240]].choose(random).unwrap(),
                    (1.3 / pen.unit([0.0; 2])).max(0.05),
                );
                plan.walls.iter().for_each(|&wall| pen.stroke(wall, thickness, ink));
                plan.walls.iter().for_each(|&wall| pen.stroke(wall, (thickness - 2.0 * edge).max(0.0), fill));
            }
            Self::ManyColoured => {
                let in_bands = random.random_bool(0.5);
                for &wall in &plan.walls {
                    let band = ((wall[0][0] / plan.reach[0] + 1.0) * 2.99) as usize;
                    pen.stroke(
                        wall,
                        thickness,
                        if in_bands { BRIGHT[band] } else { *BRIGHT.choose(random).unwrap() },
                    );
                }
            }
            Self::Hedges => {
                let mottled = |colour: Colour, random: &mut Random| {
                    let light = random.random_range(0.82..1.18);
                    colour.map(|level| (f32::from(level) * light) as u8)
                };
                for _ in 0..(plan.reach[0] * plan.reach[1] * 60.0) as u32 {
                    let at = plan.reach.map(|reach| random.random_range(-reach - 1.0..reach + 1.0));
                    pen.stroke([at, moved(at, [0.03, -0.12], 1.0)], 0.05, mottled(paper, random));
                }
                plan.walls.iter().for_each(|&wall| pen.stroke(wall, thickness * 0.8, ink));
                for &[from, to] in plan.walls.iter().flat_map(|wall| [wall; 8]) {
                    let leaf = moved(from, moved(to, from, -1.0), random.random())
                        .map(|at| at + thickness * random.random_range(-0.25..0.25));
                    pen.dot(leaf, thickness * 0.5, mottled(ink, random));
                }
            }
            Self::Pencil | Self::Pen => {
                for &[from, to] in &plan.walls {
                    // A hand misses the corners, and presses unevenly.
                    let points = [from, mean(&[from, to]), to]
                        .map(|point| point.map(|at| at + random.random_range(-0.06..0.06)));
                    let pressure =
                        random.random_range(if self == Self::Pencil { 0.65..1.0 } else { 0.85..1.0 });
                    points.array_windows().for_each(|&line: &Line| pen.wash(line, thickness, ink, pressure));
                }
            }
            _ => plan.walls.iter().for_each(|&wall| pen.stroke(wall, thickness, ink)),
        }
    }
}

/// Rules the page in squares, one or two to a cell.
pub fn rule(pen: &mut Pen, [across, down]: [f32; 2], random: &mut Random) {
    let (colour, opacity) =
        *[([110, 160, 220], 0.55), ([120, 190, 170], 0.5), ([120; 3], 0.3)].choose(random).unwrap();
    let (step, width) = (*[1.0, 0.5].choose(random).unwrap(), (0.9 / pen.unit([0.0; 2])).max(0.03));
    let places = |reach: f32| {
        (-200..200).map(move |index| index as f32 * step + 0.5).filter(move |at| at.abs() < reach)
    };
    places(across).for_each(|x| pen.wash([[x, -down], [x, down]], width, colour, opacity));
    places(down).for_each(|y| pen.wash([[-across, y], [across, y]], width, colour, opacity));
}
