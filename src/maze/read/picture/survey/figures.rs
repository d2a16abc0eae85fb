//! Telling letters, dots and little figures from loose bits of wall.

use super::marks::Spot;
use super::palette::Palette;
use super::sort::Sorted;
use crate::grid::BitGrid;
use crate::maze::read::picture::canvas::Canvas;
use crate::maze::read::picture::raster::{Joints, Mask, Piece, Pieces};
use crate::maze::read::picture::source::contrast;

/// With more small pieces than this, they are grain or the walls themselves.
const MOST_PIECES: usize = 150;
/// In a narrower corridor, in pixels, nothing has a shape to be told by.
const NARROWEST: f32 = 6.0;

/// The pieces of `ink` that fit in a corridor and are no part of a wall, and their pixels.
pub fn find(sorted: &Sorted, ink: &BitGrid, canvas: &Canvas, palette: Palette) -> (Vec<Spot>, BitGrid) {
    let (pieces, gauge) = (Pieces::of(ink, Joints::Corners), sorted.gauge);
    let is_small = |piece: &Piece| {
        gauge.corridor >= NARROWEST
            && piece.bounds.extent() <= 1.3 * gauge.corridor
            && sorted.hull.contains(piece.bounds.centre(), 0.0)
    };
    let mut small: Vec<usize> = (0..pieces.all.len()).filter(|&id| is_small(&pieces.all[id])).collect();
    if small.len() > MOST_PIECES {
        small.clear();
    }
    let as_figure = |id: usize| {
        let piece = &pieces.all[id];
        let (extent, cover) = (piece.bounds.extent(), pieces.hull(id).area().max(piece.area as f32));
        let breadth = cover / extent;
        let is_compact = extent < 2.5 * breadth;
        let is_blot = is_compact && piece.area as f32 >= 0.7 * cover && breadth > 1.5 * gauge.wall + 1.0;

        let colour =
            canvas.typical_colour(pieces.samples(id, 24).into_iter().map(|at| sorted.frame.outward(at)))?;
        // The colour of anything thin is partly the floor's.
        let shows_colour = is_compact && extent > 0.3 * gauge.corridor && breadth > 4.0;
        let is_foreign = shows_colour
            && contrast(colour, palette.wall) > (contrast(palette.wall, palette.floor) / 2).max(70);

        let has_shape_of_figure = if extent <= 1.5 * gauge.wall + 1.0 {
            // A post stands a corridor away from all else.
            let is_crowded =
                ink.window(piece.bounds.grown((0.4 * gauge.corridor) as i32)).count() > piece.area as usize;
            extent < 0.8 * gauge.corridor && extent < 1.5 * breadth && is_crowded
        } else {
            // A letter curls up within a cell. The remains of a wall are straighter, or span the cell.
            extent < 0.95 * gauge.corridor && piece.perimeter as f32 > 4.2 * extent && breadth > 0.3 * extent
        };
        let spot = Spot {
            bounds: piece.bounds,
            colour: (is_foreign && is_blot).then_some(colour),
            is_doubtful: false,
        };
        (is_blot || is_foreign || has_shape_of_figure).then_some((id, spot))
    };
    let (ids, spots): (Vec<usize>, Vec<Spot>) = small.into_iter().filter_map(as_figure).unzip();
    (spots, pieces.mask(|id, _| ids.binary_search(&id).is_ok()))
}
