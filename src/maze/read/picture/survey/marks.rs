//! Coloured marks, letters and little figures, which are ends or floor but never wall.

use super::palette::Palette;
use super::sort::Sorted;
use super::{Gauge, figures};
use crate::grid::{BitGrid, Pos};
use crate::maze::read::picture::canvas::Canvas;
use crate::maze::read::picture::raster::{Bounds, Joints, Mask, Pieces};
use crate::maze::read::picture::source::Colour;

/// How far a mark's tint is from that of walls, floor and surroundings, at its heart and at its edge.
/// JPEG fringes and the colour noise of photos stay below the second.
const VIVID: u8 = 50;
const TINGED: u8 = 28;
/// With more marks than this, they are decoration or the walls themselves.
const MOST_MARKS: usize = 40;

/// Something drawn in or beside the maze.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub bounds: Bounds,
    /// Its colour, if that sets it apart from the walls.
    pub colour: Option<Colour>,
    /// It may be part of a watermark.
    pub is_doubtful: bool,
}

/// Finds the spots and their pixels, and takes those out of the walls and the loose ink.
pub fn lift(sorted: &mut Sorted, canvas: &Canvas, palette: Palette) -> (Vec<Spot>, BitGrid) {
    let Paint { mut spots, pixels: coloured, is_stained } =
        paint(sorted, canvas, palette).unwrap_or_else(|| Paint {
            spots: Vec::new(),
            pixels: BitGrid::new(sorted.frame.size()),
            is_stained: false,
        });
    let rest = sorted.walls.clone().or(&sorted.loose).minus(&coloured);
    let (figures, drawn) = figures::find(sorted, &rest, canvas, palette);
    spots.extend(figures.into_iter().map(|figure| Spot { is_doubtful: is_stained, ..figure }));
    let lifted = coloured.or(&drawn);

    sorted.walls = std::mem::take(&mut sorted.walls).minus(&lifted);
    sorted.loose = std::mem::take(&mut sorted.loose).minus(&lifted);
    (merged(spots, 0.3 * sorted.gauge.corridor), lifted)
}

struct Paint {
    spots: Vec<Spot>,
    pixels: BitGrid,
    /// There are larger blobs too, as of a watermark.
    is_stained: bool,
}

/// The blobs whose hue is no blend of the usual colours, unless there is too much of that for marks.
fn paint(sorted: &Sorted, canvas: &Canvas, palette: Palette) -> Option<Paint> {
    let strangeness = palette.strangeness(canvas.tints()?);
    let blobs = Pieces::of(&strangeness.above(TINGED).window(sorted.frame), Joints::Corners);
    let Gauge { corridor, wall } = sorted.gauge;
    let (mut spots, mut ids) = (Vec::new(), Vec::new());
    // Within the maze: the outline of all vivid blobs, and the area of the large blobs that are no marks.
    let (mut outline, mut stained) = (0, 0);
    for (id, blob) in blobs.all.iter().enumerate() {
        let (extent, thickness) = (blob.bounds.extent(), 4.0 * blob.area as f32 / blob.perimeter as f32);
        if extent < 0.2 * corridor || blob.area < 3 && corridor > 3.0 {
            continue;
        }
        let samples = blobs.samples(id, 24);
        let is_vivid =
            |&at: &Pos| strangeness.at(at) >= VIVID && palette.plain_strangeness(canvas.colour(at)) >= TINGED;
        let vivid: Vec<Pos> = samples.iter().map(|&at| sorted.frame.outward(at)).filter(is_vivid).collect();
        let is_within = |slack: f32| {
            samples.iter().filter(|&&at| sorted.hull.contains(at, slack)).count() * 2 > samples.len()
        };
        if !vivid.is_empty() && is_within(0.0) {
            outline += blob.perimeter;
        }
        // A line across an opening is a mark. Any other line may be a wall.
        let is_at_rim = !is_within(-0.5 * corridor - wall);
        let is_solid = thickness * 5.0 >= extent && (thickness > 1.2 * wall || extent <= 1.3 * corridor);
        let is_small = extent <= 1.1 * corridor && thickness * 8.0 >= extent;
        let has_shape = is_solid || is_small || is_at_rim && extent <= 3.0 * corridor;
        if has_shape && vivid.len() * 4 > samples.len() && extent < sorted.frame.extent() / 3.0 {
            let is_bold =
                thickness >= 0.2 * corridor && (thickness * 3.5 >= extent || is_solid && extent > corridor);
            let colour = canvas.typical_colour(vivid).filter(|_| is_bold);
            spots.push(Spot { bounds: blob.bounds, colour, is_doubtful: false });
            ids.push(id);
        } else if !is_at_rim && extent > corridor {
            stained += blob.area as usize;
        }
    }
    spots.iter_mut().for_each(|spot| spot.is_doubtful = stained > 3 * spot.bounds.size().area());
    let wall_outline = 2.0 * sorted.hull.area() / (corridor + wall);
    let is_rare = spots.len() <= MOST_MARKS && (outline as f32) < 0.3 * wall_outline;
    // The rim of a blurred mark is dark but grey. Taking it along must not cut through a wall.
    let rim = ((wall - 1.0) / 2.0).min(0.1 * corridor) as u32;
    let is_stained = stained as f32 > corridor.powi(2);
    is_rare.then(|| Paint { spots, pixels: blobs.mask(|id, _| ids.contains(&id)).dilated(rim), is_stained })
}

/// Joins the spots that are within `gap` of each other, as the parts of one figure or word are.
fn merged(spots: Vec<Spot>, gap: f32) -> Vec<Spot> {
    let mut groups: Vec<Spot> = Vec::new();
    for mut spot in spots {
        while let Some(index) = groups.iter().position(|group| group.bounds.gap(spot.bounds) <= gap) {
            let group = groups.remove(index);
            spot = Spot {
                bounds: group.bounds.union(spot.bounds),
                colour: group.colour.or(spot.colour),
                is_doubtful: group.is_doubtful || spot.is_doubtful,
            };
        }
        groups.push(spot);
    }
    groups.sort_by_key(|spot| (spot.bounds.top, spot.bounds.left));
    groups
}
