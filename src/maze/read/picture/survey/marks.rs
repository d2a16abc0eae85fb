//! Coloured marks, letters and little figures, which are ends or floor but never wall.

use super::super::canvas::Canvas;
use super::super::raster::{Bounds, Hull, Joints, Mask, Piece, Pieces, Plane};
use super::super::source::{Colour, contrast, hue};
use super::sort::Sorted;
use crate::grid::{BitGrid, Pos};

/// How far a mark's tint is from that of walls, floor and surroundings, at its heart and at its edge.
/// JPEG fringes and the colour noise of photos stay below the second.
const VIVID: u8 = 50;
const TINGED: u8 = 28;
/// With more marks or figures than this, they are decoration or the walls themselves.
const MOST_MARKS: usize = 40;
const MOST_FIGURES: usize = 150;

/// Something drawn in or beside the maze.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub bounds: Bounds,
    /// Its colour, if that sets it apart from the walls.
    pub colour: Option<Colour>,
    pub is_doubtful: bool,
}

/// The typical colours of a maze.
#[derive(Clone, Copy)]
pub struct Palette {
    wall: Colour,
    floor: Colour,
    around: Colour,
}

impl Palette {
    pub fn of(sorted: &Sorted, canvas: &Canvas) -> Self {
        let (mut wall, mut floor, mut around) = (Vec::new(), Vec::new(), Vec::new());
        for at in Bounds::of(sorted.frame.size())
            .scatter(900)
            .filter(|&at| canvas.size().contains(sorted.frame.outward(at)))
        {
            let kind = if sorted.walls.get(at) {
                &mut wall
            } else if sorted.hull.contains(at, 0.0) {
                &mut floor
            } else {
                &mut around
            };
            kind.push(sorted.frame.outward(at));
        }
        let [wall, floor] = [wall, floor].map(|pixels| canvas.typical_colour(pixels).unwrap_or_default());
        Self { wall, floor, around: canvas.typical_colour(around).unwrap_or(floor) }
    }

    pub fn is_inside_out(self) -> bool {
        contrast(self.around, self.wall) < contrast(self.around, self.floor) / 3
    }
}

/// Finds the spots, and takes them out of the walls and the loose ink.
pub fn lift(sorted: &mut Sorted, canvas: &Canvas, Palette { wall, floor, around }: Palette) -> Vec<Spot> {
    let (mut spots, coloured) = coloured(sorted, canvas, [wall, floor, around])
        .unwrap_or_else(|| (Vec::new(), BitGrid::new(sorted.frame.size())));
    let rest = sorted.walls.clone().or(&sorted.loose).minus(&coloured);
    let (figures, drawn) = figures(sorted, &rest, canvas, [wall, floor]);
    spots.extend(figures);
    let lifted = coloured.or(&drawn);
    sorted.ink = std::mem::take(&mut sorted.ink).or(&lifted);
    sorted.walls = std::mem::take(&mut sorted.walls).minus(&lifted);
    sorted.loose = std::mem::take(&mut sorted.loose).minus(&lifted);
    merged(spots, 0.3 * sorted.gauge.corridor)
}

/// The blobs whose tint is no blend of the `usual` colours.
fn coloured(sorted: &Sorted, canvas: &Canvas, usual: [Colour; 3]) -> Option<(Vec<Spot>, BitGrid)> {
    let strangeness = strangeness(canvas.tints()?, usual);
    let blobs = Pieces::of(&strangeness.above(TINGED).window(sorted.frame), Joints::Corners);
    let gauge = sorted.gauge;
    let mut stained = 0;
    let (mut spots, mut ids, mut strange_outline) = (Vec::new(), Vec::new(), 0);
    for (id, blob) in blobs.all.iter().enumerate() {
        let (extent, thickness) = (blob.bounds.extent(), 4.0 * blob.area as f32 / blob.perimeter as f32);
        if extent < 0.2 * gauge.corridor || blob.area < 3 && gauge.corridor > 3.0 {
            continue;
        }
        let samples = blobs.samples(id, 24).into_iter().map(|at| sorted.frame.outward(at));
        let vivid: Vec<Pos> = samples.clone().filter(|&at| strangeness.at(at) >= VIVID).collect();
        if sorted.hull.contains(blob.bounds.centre(), 0.0) {
            strange_outline += blob.perimeter;
        }
        // A line across an opening is a mark. Any other line may be a wall.
        let is_in_rim = !sorted.hull.contains(blob.bounds.centre(), -(0.5 * gauge.corridor + gauge.wall));
        let is_solid =
            thickness * 5.0 >= extent && (thickness > 1.2 * gauge.wall || extent <= 1.3 * gauge.corridor);
        let is_small = extent <= 1.1 * gauge.corridor && thickness * 8.0 >= extent;
        let is_mark = is_solid || is_small || is_in_rim && extent <= 3.0 * gauge.corridor;
        if is_mark && vivid.len() * 4 > samples.count() && extent < sorted.frame.extent() / 3.0 {
            spots.push(Spot {
                bounds: blob.bounds,
                is_doubtful: false,
                colour: canvas
                    .typical_colour(vivid)
                    .filter(|_| thickness * 3.5 >= extent || is_solid && extent > gauge.corridor),
            });
            ids.push(id);
        } else if !is_in_rim && extent > gauge.corridor {
            stained += blob.area;
        }
    }
    // Among larger stains, a spot is likely another part of a watermark.
    spots
        .iter_mut()
        .filter(|spot| stained as usize > 3 * spot.bounds.size().area())
        .for_each(|spot| spot.is_doubtful = true);
    let wall_outline = 2.0 * sorted.hull.area() / (gauge.corridor + gauge.wall);
    let is_rare = spots.len() <= MOST_MARKS && (strange_outline as f32) < 0.3 * wall_outline;
    // The rim of a blurred mark is dark but grey. Taking it along must not cut through a wall.
    let rim = ((gauge.wall - 1.0) / 2.0).min(0.1 * gauge.corridor) as u32;
    is_rare.then(|| (spots, blobs.mask(|id, _| ids.contains(&id)).dilated(rim)))
}

/// For every pixel, how far its tint is from any blend of the `usual` colours, in light or shade.
fn strangeness(tints: &super::super::canvas::Tints, usual: [Colour; 3]) -> Plane {
    let [a, b, c] = usual.map(|colour| hue(colour).map(f32::from));
    let brighter = |tint: [f32; 2]| tint.map(|part| part * 1.4);
    let blends =
        [[[0.0; 2], brighter(a)], [[0.0; 2], brighter(b)], [[0.0; 2], brighter(c)], [a, b], [a, c], [b, c]];
    tints.map(|tint| {
        let distances =
            blends.iter().map(|&[from, to]| super::super::raster::distance_to_segment(tint, from, to));
        // A strong colour varies more in absolute terms.
        let allowance = 0.12 * (tint[0].abs() + tint[1].abs());
        (distances.fold(f32::MAX, f32::min) - allowance.min(20.0)) as u8
    })
}

/// The pieces of `ink` that fit in a corridor and are no part of a wall.
fn figures(
    sorted: &Sorted,
    ink: &BitGrid,
    canvas: &Canvas,
    [wall, floor]: [Colour; 2],
) -> (Vec<Spot>, BitGrid) {
    let (pieces, gauge) = (Pieces::of(ink, Joints::Corners), sorted.gauge);
    let is_small = |piece: &Piece| gauge.corridor >= 6.0 && piece.bounds.extent() <= 1.3 * gauge.corridor;
    let small: Vec<usize> = (0..pieces.all.len())
        .filter(|&id| is_small(&pieces.all[id]) && sorted.hull.contains(pieces.all[id].bounds.centre(), 0.0))
        .collect();
    let (mut spots, mut ids) = (Vec::new(), Vec::new());
    if !small.is_empty() && small.len() <= MOST_FIGURES {
        for id in small {
            let piece = &pieces.all[id];
            let extent = piece.bounds.extent();
            let hull = pieces.hull(id);
            let breadth = breadth(&hull, piece);
            let is_post = extent <= 1.5 * gauge.wall + 1.0;
            let is_solid = piece.area as f32 >= 0.7 * hull.area() && breadth > 1.5 * gauge.wall + 1.0;
            let colour = canvas
                .typical_colour(pieces.samples(id, 24).into_iter().map(|at| sorted.frame.outward(at)))
                .unwrap_or(wall);
            let is_foreign = extent > 0.3 * gauge.corridor
                && breadth > 4.0
                && contrast(colour, wall) > (contrast(wall, floor) / 2).max(70);
            // A letter curls up within a cell. The remains of a wall are straighter, or span the cell.
            let is_letter = extent < 0.95 * gauge.corridor
                && piece.perimeter as f32 > 4.2 * extent
                && breadth > 0.3 * extent;
            // A post stands a corridor away from all else.
            let is_dot = || {
                extent < 0.8 * gauge.corridor
                    && extent < 1.5 * breadth
                    && ink.window(piece.bounds.grown((0.4 * gauge.corridor) as i32)).count()
                        > piece.area as usize
            };
            let is_blot = is_solid && extent < 2.5 * breadth;
            if is_blot || is_foreign && extent < 2.5 * breadth || if is_post { is_dot() } else { is_letter } {
                ids.push(id);
                spots.push(Spot {
                    bounds: piece.bounds,
                    is_doubtful: false,
                    colour: (is_foreign && is_blot).then_some(colour),
                });
            }
        }
    }
    (spots, pieces.mask(|id, _| ids.contains(&id)))
}

/// About how wide a piece is across its length.
fn breadth(hull: &Hull, piece: &Piece) -> f32 {
    hull.area().max(piece.area as f32) / piece.bounds.extent()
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
