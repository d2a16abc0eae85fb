//! Telling the walls of the maze from titles, frames and clutter.

use std::cell::LazyCell;

use super::Gauge;
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::read::picture::raster::{Bounds, Hull, Mask, Piece, Pieces};

/// How much longer a piece's outline is than that of a frame around it. Only a maze has much to spare.
fn intricacy(piece: &Piece) -> f32 {
    piece.perimeter as f32 / (2.0 * piece.bounds.perimeter())
}

/// The piece of ink most likely to be a wall: long and intricate, larger than a word, and rather within the picture than
/// running off it, as the grain of a table does.
pub fn likeliest(pieces: &Pieces, picture: Size) -> Option<usize> {
    let merit = |piece: &Piece| {
        let is_within = Bounds::of(picture).grown(-1).contains(piece.bounds);
        let spare = (1.0 - 0.95 / intricacy(piece)).max(if piece.holes > 0 { 0.01 } else { 0.05 });
        let is_large = piece.bounds.size().area() * 64 > picture.area();
        piece.perimeter as f32 * spare * if is_within { 1.0 } else { 0.2 } * if is_large { 1.0 } else { 0.1 }
    };
    (0..pieces.all.len()).max_by(|&a, &b| merit(&pieces.all[a]).total_cmp(&merit(&pieces.all[b])))
}

struct Candidate {
    id: usize,
    hull: Hull,
    samples: Vec<Pos>,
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
        let describe =
            |&id: &usize| Candidate { id, hull: pieces.hull(id), samples: pieces.samples(id, 200) };
        let mut candidates: Vec<Candidate> = large.iter().take(Self::CANDIDATES).map(describe).collect();
        let mut samples = pieces.samples(first, 200);
        let walled = LazyCell::new(|| {
            pieces.mask(|_, piece| piece.bounds.extent() > gauge.corridor).dilated(gauge.corridor as u32)
        });
        while !candidates.is_empty() {
            let touching = outline.mask(pieces).dilated(2 * gauge.seal() + 1);
            let beside = touching.dilated((1.1 * gauge.corridor + gauge.wall) as u32);
            let belongs = |candidate: &mut Candidate| {
                let piece = &pieces.all[candidate.id];
                let surrounds = piece.bounds.contains(outline.bounds.grown(1));
                let is_branching = intricacy(piece) > Self::BRANCHING;
                let contact = share(&candidate.samples, |at| beside.get(at));
                // A frame may be cut by the edge of the picture. An outer ring of wall is close all the way round.
                let is_plain_frame = !is_branching && (piece.holes > 0 || contact < 0.7);
                if surrounds && (is_plain_frame || any_loop_is_frame && piece.holes > 0) {
                    return false;
                }
                let Size { width, height } = piece.bounds.size();
                let is_bent = width.min(height) as f32 > 2.5 * gauge.corridor;
                let is_broad = is_bent && intricacy(piece) > 0.85;
                let within = share(&candidate.samples, |at| outline.hull.contains(at, gauge.wall));
                let interlocks =
                    within > 0.7 || share(&samples, |at| candidate.hull.contains(at, 0.0)) > 0.02;
                let least_contact = if is_branching {
                    0.04
                } else if is_broad {
                    0.1
                } else {
                    0.5
                };
                let faces = interlocks && contact > least_contact
                    || is_broad && contact > 0.2 && !piece.bounds.contains(outline.bounds);
                // In a maze with many loops the halves of the outer wall lie apart, with islands all the way between.
                let spans_walls = || {
                    let both = Hull::around(outline.hull.corners().chain(candidate.hull.corners()));
                    let is_added = |&at: &Pos| both.contains(at, 0.0) && !outline.hull.contains(at, 0.0);
                    let added: Vec<Pos> =
                        outline.bounds.union(piece.bounds).scatter(600).filter(is_added).collect();
                    share(&added, |at| walled.get(at)) > 0.96
                };
                let reaches_in = !surrounds && is_branching && within > 0.03;
                let is_broken_off = || {
                    piece.bounds.extent() > 3.5 * gauge.corridor
                        && contact > 0.3
                        && pieces.pixels(candidate.id).any(|at| touching.get(at))
                };
                faces
                    || reaches_in
                    || is_bent && !surrounds && piece.bounds.extent() > 8.0 * gauge.corridor && spans_walls()
                    || is_broken_off()
            };
            let joining: Vec<_> = candidates.extract_if(.., belongs).collect();
            if joining.is_empty() {
                break;
            }
            for Candidate { id, hull, samples: own } in joining {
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
