//! The ways of telling ink from paper.

use super::canvas::Canvas;
use super::raster::{Bounds, Plane};
use super::source::{Colour, brightness, contrast, hue};
use crate::grid::{BitGrid, Pos, Size};

/// What about a colour makes it wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// It differs from the paper in any of red, green and blue: pastel and many-coloured walls.
    Any,
    Brightness,
    /// It differs in all three, which leaves out coloured rulings, arrows and solutions.
    All,
    /// Its hue, whatever the light: hedges on a path, or two colours that are equally bright.
    Hue,
    /// It is unlike the commonest colour: walls both darker and lighter than the floor.
    Unusual,
}

impl Channel {
    /// A plane in which walls are dark. With `inverse`, walls and floor change places.
    fn plane(self, canvas: &Canvas, inverse: bool) -> Plane {
        let flip = if inverse { u8::MAX } else { 0 };
        match self {
            Self::Any => canvas.project(|[red, green, blue]| (red ^ flip).min(green ^ flip).min(blue ^ flip)),
            Self::Brightness => canvas.project(|colour| brightness(colour) ^ flip),
            Self::All => canvas.project(|[red, green, blue]| (red ^ flip).max(green ^ flip).max(blue ^ flip)),
            Self::Hue => {
                let (mean, [redder, yellower]) = hue_axis(canvas);
                canvas.project(|colour| {
                    let [a, b] = hue(colour);
                    (128 + (((a - mean[0]) * redder + (b - mean[1]) * yellower) >> 5)).clamp(0, 255) as u8
                        ^ flip
                })
            }
            Self::Unusual => {
                let floor = common_colours(canvas)[usize::from(inverse)];
                canvas.project(|colour| !contrast(colour, floor))
            }
        }
    }
}

/// The mean tint, and the direction in which tints vary most, 32 long and pointing to the brighter side.
fn hue_axis(canvas: &Canvas) -> ([i16; 2], [i16; 2]) {
    let colours: Vec<Colour> = canvas.middle_samples().map(|at| canvas.colour(at)).collect();
    let mean = [0, 1].map(|axis| {
        (colours.iter().map(|&c| i32::from(hue(c)[axis])).sum::<i32>() / colours.len() as i32) as i16
    });
    let along = |colour: Colour, axis: [i16; 2]| {
        (0..2).map(|i| i64::from((hue(colour)[i] - mean[i]) * axis[i])).sum::<i64>()
    };
    let axes = [[32, 0], [30, 12], [23, 23], [12, 30], [0, 32], [-12, 30], [-23, 23], [-30, 12]];
    let spread = |&axis: &[i16; 2]| colours.iter().map(|&colour| along(colour, axis).abs()).sum::<i64>();
    let axis = axes.into_iter().max_by_key(spread).unwrap_or_default();
    let brightening: i64 = colours
        .iter()
        .map(|&colour| along(colour, axis).signum() * (i64::from(brightness(colour)) - 128))
        .sum();
    (mean, axis.map(|part| if brightening < 0 { -part } else { part }))
}

/// The commonest colour, and the commonest of those clearly unlike it.
pub fn common_colours(canvas: &Canvas) -> [Colour; 2] {
    const ALIKE: u8 = 14;
    let colours: Vec<Colour> = canvas.middle_samples().take(400).map(|at| canvas.colour(at)).collect();
    let support =
        |&colour: &Colour| colours.iter().filter(|&&other| contrast(colour, other) <= ALIKE).count();
    let candidates = colours.iter().copied().take(100);
    let first = candidates.clone().max_by_key(support).unwrap_or_default();
    [
        first,
        candidates.filter(|&colour| contrast(colour, first) > 2 * ALIKE).max_by_key(support).unwrap_or(first),
    ]
}

/// How far around a pixel the paper's own shade is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lighting {
    /// The paper is one shade, so walls may be of any thickness.
    Even,
    /// Broad shadows and vignettes.
    Shaded,
    /// Narrow shadows, over thin walls.
    Streaked,
}

impl Lighting {
    pub const ALL: [Self; 3] = [Self::Shaded, Self::Streaked, Self::Even];

    /// How far the paper is looked for, on a canvas of `size`, if at all.
    pub fn radius(self, size: Size) -> Option<u32> {
        let share = match self {
            Self::Even => return None,
            Self::Shaded => 14,
            Self::Streaked => 70,
        };
        Some((size.width.min(size.height) / share).max(3))
    }
}

/// How much darker than the paper around it each pixel is.
pub struct Darkness {
    plane: Plane,
    /// For each square tile, the darkness of a wall there.
    walls: Plane,
    tile: usize,
    /// The darkness of bare paper, which grain lifts above zero.
    paper: u8,
}

impl Darkness {
    /// Tiles along the longer side of a picture.
    const TILES: u32 = 40;
    /// In less light than this, differences are mostly grain.
    const DIMMEST: u8 = 64;
    /// Less contrast than this is compression noise.
    const FAINTEST_WALL: u8 = 10;

    pub fn of(canvas: &Canvas, channel: Channel, inverse: bool, lighting: Lighting) -> Self {
        let Size { width, height } = canvas.size();
        let plane = channel.plane(canvas, inverse);
        let against_paper = |plane: Plane, radius: u32| {
            let paper = plane.clone().closed(radius);
            // A shadow dims ink and paper alike, so their difference is taken as a share of the light.
            let share =
                |depth: u8, light: u8| (f32::from(depth) * 255.0 / f32::from(light.max(Self::DIMMEST))) as u8;
            match channel {
                Channel::Hue | Channel::Unusual => paper.zip(&plane, u8::saturating_sub),
                _ if inverse => paper
                    .zip(&plane, u8::saturating_sub)
                    .zip(&plane.map(|level| !level).lightest(radius), share),
                _ => plane.zip(&paper, |level, paper| share(paper.saturating_sub(level), paper)),
            }
        };
        let plane = match lighting.radius(canvas.size()) {
            Some(radius) => against_paper(plane, radius),
            None => plane.map(|level| !level),
        };
        let tile = (width.max(height) / Self::TILES).max(8);
        let tiles = Size::new(width.div_ceil(tile), height.div_ceil(tile));
        let (mut peaks, mut troughs) = (vec![0; tiles.area()], vec![u8::MAX; tiles.area()]);
        let mut busyness = vec![0u64; tiles.area()];
        for (y, row) in plane.rows().enumerate().step_by(2) {
            for (index, part) in (y / tile as usize * tiles.width as usize..).zip(row.chunks(tile as usize)) {
                peaks[index] = part.iter().fold(peaks[index], |peak, &level| peak.max(level));
                troughs[index] = part.iter().fold(troughs[index], |trough, &level| trough.min(level));
            }
        }
        // A wall is as dark as the darkest pixel of a typical tile. Tiles of strong contrast count most,
        // and those near the middle, since clutter lies around a maze.
        for (index, at) in tiles.cells().enumerate() {
            let inset = |at: i32, side: u32| (at + 1).min(side as i32 - at) as u64;
            busyness[index] = u64::from(peaks[index].saturating_sub(troughs[index])).pow(2)
                * inset(at.x, tiles.width)
                * inset(at.y, tiles.height);
        }
        let wall = weighted_share(peaks.iter().copied().zip(busyness.iter().copied()), 0.5);
        let weight = |at: Pos| busyness[tiles.index(Pos::new(at.x / tile as i32, at.y / tile as i32))];
        let samples = Bounds::of(plane.size).scatter(4000);
        let paper = weighted_share(samples.map(|at| (plane.at(at), weight(at))), 0.2).min(wall);
        let walls = Plane { size: tiles, values: peaks }
            .lightest(1)
            .map(|peak| peak.clamp(paper.midpoint(wall), wall));
        Self { plane, walls, tile: tile as usize, paper }
    }

    /// The pixels that are more than `percent` of the way from paper to wall.
    pub fn ink(&self, percent: u8) -> BitGrid {
        let limit = |&wall: &u8| {
            let depth = (u16::from(wall - self.paper) * u16::from(percent) / 100) as u8;
            std::iter::repeat_n(self.paper.saturating_add(depth.max(Self::FAINTEST_WALL / 2)), self.tile)
        };
        let limits: Vec<Vec<u8>> =
            self.walls.rows().map(|tiles| tiles.iter().flat_map(limit).collect()).collect();
        self.plane.above_each(|y| &limits[y as usize / self.tile])
    }
}

/// The level below which `share` of the weight lies.
fn weighted_share(levels: impl Iterator<Item = (u8, u64)>, share: f32) -> u8 {
    let mut histogram = [0; 256];
    levels.for_each(|(level, weight)| histogram[usize::from(level)] += weight);
    let wanted = (histogram.iter().sum::<u64>() as f32 * share) as u64;
    let mut below = 0;
    let passes = |weight: u64| {
        below += weight;
        below > wanted
    };
    histogram.into_iter().position(passes).unwrap_or(0) as u8
}
