//! Telling the walls of the maze from titles, frames and clutter.

use super::Gauge;
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::read::picture::raster::{Bounds, Hull, Mask, Piece, Pieces};

/// How much longer a piece's outline is than that of a frame around it. Only a maze has much to spare.
fn intricacy(piece: &Piece) -> f32 {
    piece.perimeter as f32 / (2.0 * piece.bounds.perimeter())
}

/// The piece of ink most likely to be a wall: long and intricate, and rather within the picture than
/// running off it, as the grain of a table does.
pub fn likeliest(pieces: &Pieces, picture: Size) -> Option<usize> {
    let merit = |piece: &Piece| {
        let is_within = Bounds::of(picture).grown(-1).contains(piece.bounds);
        let spare = (1.0 - 0.95 / intricacy(piece)).max(if piece.holes > 0 { 0.01 } else { 0.05 });
        piece.perimeter as f32 * spare * if is_within { 1.0 } else { 0.2 }
    };
    (0..pieces.all.len()).max_by(|&a, &b| merit(&pieces.all[a]).total_cmp(&merit(&pieces.all[b])))
}

/// The large pieces of wall that give a maze its outline.
pub struct Outline {
    pub members: Vec<usize>,
    pub hull: Hull,
    pub bounds: Bounds,
}

impl Outline {
    /// The most pieces that are considered, longest first.
    const CANDIDATES: usize = 24;
    /// A piece this intricate has walls branching from it.
    const BRANCHING: f32 = 1.3;

    /// Starts from one piece, and adds those that interlock with it across a corridor. A closed loop
    /// around the others is a frame if it is plain, or in any case if `any_loop_is_frame`.
    pub fn grow(pieces: &Pieces, first: usize, gauge: Gauge, any_loop_is_frame: bool) -> Self {
        let mut outline =
            Self { members: vec![first], hull: pieces.hull(first), bounds: pieces.all[first].bounds };
        let least_extent = (2.5 * gauge.corridor).max(0.15 * outline.bounds.extent());
        let is_large = |&id: &usize| id != first && pieces.all[id].bounds.extent() >= least_extent;
        let mut large: Vec<usize> = (0..pieces.all.len()).filter(is_large).collect();
        large.sort_by_key(|&id| std::cmp::Reverse(pieces.all[id].perimeter));
        let describe = |&id: &usize| (id, pieces.hull(id), pieces.samples(id, 200));
        let mut candidates: Vec<(usize, Hull, Vec<Pos>)> =
            large.iter().take(Self::CANDIDATES).map(describe).collect();
        let mut samples = pieces.samples(first, 200);
        while !candidates.is_empty() {
            let touching = outline.mask(pieces).dilated(2 * gauge.seal() + 1);
            let beside = touching.dilated((1.1 * gauge.corridor + gauge.wall) as u32);
            let belongs = |(id, hull, own): &mut (usize, Hull, Vec<Pos>)| {
                let piece = &pieces.all[*id];
                let is_branching = intricacy(piece) > Self::BRANCHING;
                let is_loop = piece.holes > 0 && piece.bounds.contains(outline.bounds.grown(1));
                let contact = share(own, |at| beside.get(at));
                let interlocks = share(&samples, |at| hull.contains(at, 0.0)) > 0.02
                    || share(own, |at| outline.hull.contains(at, gauge.wall)) > 0.7;
                let is_frame = is_loop && (any_loop_is_frame || !is_branching);
                let Size { width, height } = piece.bounds.size();
                let is_broad = width.min(height) as f32 > 2.5 * gauge.corridor && intricacy(piece) > 0.85;
                let least_contact = if is_branching {
                    0.04
                } else if is_broad {
                    0.1
                } else {
                    0.5
                };
                let is_broken_off = || {
                    piece.bounds.extent() > 3.5 * gauge.corridor
                        && contact > 0.3
                        && pieces.pixels(*id).any(|at| touching.get(at))
                };
                !is_frame
                    && (interlocks && contact > least_contact
                        || is_broad && contact > 0.2 && !piece.bounds.contains(outline.bounds)
                        || is_broken_off())
            };
            let joining: Vec<_> = candidates.extract_if(.., belongs).collect();
            if joining.is_empty() {
                break;
            }
            for (id, hull, own) in joining {
                outline.members.push(id);
                outline.hull = Hull::around(outline.hull.corners().chain(hull.corners()));
                outline.bounds = outline.bounds.union(pieces.all[id].bounds);
                samples.extend(own);
            }
        }
        outline
    }

    pub fn mask(&self, pieces: &Pieces) -> BitGrid {
        pieces.mask(|id, _| self.members.contains(&id))
    }

    /// Whether a piece lies within the outline, or on it.
    pub fn holds(&self, piece: &Piece, gauge: Gauge) -> bool {
        let slack = 0.3 * gauge.corridor;
        self.bounds.grown(2 * slack as i32).contains(piece.bounds)
            && self.hull.contains(piece.bounds.centre(), slack)
    }
}

fn share(pixels: &[Pos], is_counted: impl Fn(Pos) -> bool) -> f32 {
    pixels.iter().filter(|&&at| is_counted(at)).count() as f32 / pixels.len().max(1) as f32
}
