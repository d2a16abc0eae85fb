//! The usual colours of a maze, and how far others are from them.

use super::sort::Sorted;
use crate::grid::Pos;
use crate::maze::read::picture::canvas::{Canvas, Tints};
use crate::maze::read::picture::raster::{Bounds, Plane, distance_to_segment};
use crate::maze::read::picture::source::{Colour, contrast, hue, tint};

/// The typical colours of a maze.
#[derive(Clone, Copy)]
pub struct Palette {
    pub wall: Colour,
    pub floor: Colour,
    around: Colour,
}

impl Palette {
    pub fn of(sorted: &Sorted, canvas: &Canvas) -> Self {
        Self::within(Bounds::of(sorted.frame.size()), 900, sorted, canvas)
    }

    fn within(part: Bounds, samples: usize, sorted: &Sorted, canvas: &Canvas) -> Self {
        let (mut wall, mut floor, mut around) = (Vec::new(), Vec::new(), Vec::new());
        for at in part.scatter(samples).filter(|&at| canvas.size().contains(sorted.frame.outward(at))) {
            let kind = if sorted.walls.get(at) {
                &mut wall
            } else if sorted.hull.contains(at, 0.0) {
                &mut floor
            } else {
                &mut around
            };
            kind.push(sorted.frame.outward(at));
        }
        let floor = canvas.typical_colour(floor).unwrap_or_default();
        // The flanks of a wall are partly floor.
        wall.sort_by_cached_key(|&at| contrast(canvas.colour(at), floor));
        let wall = canvas.typical_colour(wall.drain(wall.len() / 2..)).unwrap_or_default();
        // A maze that fills the picture has only scraps of its own outer wall around it.
        let around = (around.len() * 30 > samples).then(|| canvas.typical_colour(around)).flatten();
        Self { wall, floor, around: around.unwrap_or(floor) }
    }

    /// Whether the walls have the colour of what is around them. A shadow can make it seem so in one
    /// half of the maze, so each quarter is asked.
    pub fn is_inside_out(self, sorted: &Sorted, canvas: &Canvas) -> bool {
        let seems_so = |palette: Self| {
            contrast(palette.around, palette.wall) < contrast(palette.around, palette.floor) / 3
        };
        let Pos { x, y } = Bounds::of(sorted.frame.size()).centre();
        let quarters = [[0, 0], [x, 0], [0, y], [x, y]]
            .map(|corner| Bounds { left: 0, top: 0, right: x, bottom: y }.moved(corner.into()));
        seems_so(self)
            && quarters.into_iter().filter(|&part| seems_so(Self::within(part, 250, sorted, canvas))).count()
                >= 3
    }

    /// For every pixel, how far its hue is from any blend of these colours.
    pub fn strangeness(self, tints: &Tints) -> Plane {
        let blends = self.blends(hue);
        // A strong colour varies more.
        tints.map(|hue| (distance(hue, &blends) - (0.12 * (hue[0].abs() + hue[1].abs())).min(20.0)) as u8)
    }

    /// As [`Self::strangeness`], without making up for shade. JPEG gives dark pixels strong hues.
    pub fn plain_strangeness(self, colour: Colour) -> u8 {
        distance(tint(colour).map(f32::from), &self.blends(tint)) as u8
    }

    /// The lines in the plane of tints along which these colours mix with each other and with grey.
    fn blends(self, tint: fn(Colour) -> [i16; 2]) -> [[[f32; 2]; 2]; 6] {
        let [wall, floor, around] =
            [self.wall, self.floor, self.around].map(|colour| tint(colour).map(f32::from));
        let stronger = |tint: [f32; 2]| [[0.0; 2], tint.map(|part| part * 1.4)];
        // Even the heart of a thin wall is partly floor.
        let pure_wall = [0, 1].map(|axis| 2.0 * wall[axis] - floor[axis]);
        [
            stronger(wall),
            stronger(floor),
            stronger(around),
            [floor, pure_wall],
            [wall, around],
            [floor, around],
        ]
    }
}

fn distance(tint: [f32; 2], blends: &[[[f32; 2]; 2]]) -> f32 {
    blends.iter().map(|&[from, to]| distance_to_segment(tint, from, to)).fold(f32::MAX, f32::min)
}
