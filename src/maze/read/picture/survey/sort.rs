//! Sorting ink into walls and things that only stand in the way.

use super::super::canvas::Canvas;
use super::super::raster::{Bounds, Hull, Joints, Mask, Piece, Pieces};
use super::walls::{self, Outline};
use super::{Gauge, Treatment, widths};
use crate::grid::BitGrid;

/// The ink in and around a maze. The masks cover `frame`.
pub struct Sorted {
    /// The maze and a margin, in pixels of the canvas.
    pub frame: Bounds,
    pub gauge: Gauge,
    /// The share of the gaps between walls that is about a corridor wide.
    pub evenness: f32,
    pub hull: Hull,
    pub walls: BitGrid,
    /// All other ink: letters, arrows, figures, and walls that may be none.
    pub loose: BitGrid,
    /// The walls' ink and the loose ink and the specks.
    pub ink: BitGrid,
}

/// A maze is at least this many corridors across.
const LEAST_EXTENT: f32 = 3.5;

impl Sorted {
    pub fn of(ink: &BitGrid, canvas: &Canvas, treatment: Treatment) -> Option<Self> {
        let pieces = Pieces::of(ink, Joints::Corners);
        let first = walls::likeliest(&pieces, canvas.size())?;
        let (bounds, hull) = (pieces.all[first].bounds, pieces.hull(first));
        let limit = bounds.extent() / LEAST_EXTENT;
        let strokes = pieces.mask(|_, piece| piece.bounds.extent() * 20.0 >= bounds.extent());
        let places = bounds.scatter(900).filter(|&at| hull.contains(at, 0.0));
        let (corridor, evenness) = widths::corridor(&strokes, places, limit)?;
        let gauge = Gauge { corridor, wall: widths::wall(ink, &pieces.samples(first, 150), limit) };
        let heart = pieces.samples(first, 15);

        let is_speck = |piece: &Piece| {
            piece.bounds.extent() < (0.2 * corridor).min(0.7 * gauge.wall).max(0.1 * corridor)
        };
        let clean = pieces.mask(|_, piece| !is_speck(piece));
        let grouped = match treatment {
            Treatment::Mended => Pieces::of(&clean.dilated(gauge.seal()), Joints::Corners),
            Treatment::Tidied if gauge.hairline() == 0 => pieces,
            Treatment::Tidied => {
                Pieces::of(&clean.closed(gauge.hairline()).opened(gauge.hairline()), Joints::Corners)
            }
        };
        let first =
            heart.iter().filter_map(|&at| grouped.at(at)).max_by_key(|&id| grouped.all[id].perimeter)?;
        let outline = Outline::grow(&grouped, first, gauge, treatment == Treatment::Tidied);
        let is_wall = |id: usize, piece: &Piece| {
            let least_extent = if treatment == Treatment::Mended { 0.0 } else { 2.5 * corridor };
            outline.members.contains(&id)
                || piece.bounds.extent() >= least_extent && outline.holds(piece, gauge)
        };
        let frame = outline.bounds.grown(gauge.probe() as i32 + 2);
        let (walls, clean) = (grouped.mask(is_wall).window(frame), clean.window(frame));
        let (walls, loose) = match treatment {
            Treatment::Mended => (clean.clone().and(&walls), clean.minus(&walls)),
            Treatment::Tidied => (walls.clone(), clean.minus(&walls)),
        };
        let hull = Hull::around(outline.hull.corners().map(|at| frame.inward(at)));
        Some(Self { frame, gauge, evenness, hull, walls, loose, ink: ink.window(frame) })
    }
}
