//! Short searches around a pixel.

use super::{Bounds, distance};
use crate::grid::{BitGrid, Pos};

/// The first pixel that `wanted` accepts, at most `limit` steps over `open` from `from`.
pub fn walk(open: &BitGrid, from: Pos, limit: u32, mut wanted: impl FnMut(Pos) -> bool) -> Option<Pos> {
    let mut unseen = open.get(from).then(|| open.clone())?;
    unseen.set(from, false);
    let (mut front, mut next) = (vec![from], Vec::new());
    for _ in 0..=limit {
        for at in front.drain(..) {
            if wanted(at) {
                return Some(at);
            }
            for neighbour in at.neighbours() {
                if unseen.get(neighbour) {
                    unseen.set(neighbour, false);
                    next.push(neighbour);
                }
            }
        }
        if next.is_empty() {
            break;
        }
        std::mem::swap(&mut front, &mut next);
    }
    None
}

/// The nearest pixel that `wanted` accepts, within `reach` of `from` in a straight line.
pub fn nearest(from: Pos, reach: f32, wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
    if wanted(from) {
        return Some(from);
    }
    let square = Bounds::pixel(from).grown(reach as i32);
    let candidates = square.size().cells().map(|at| square.outward(at)).filter(|&at| wanted(at));
    candidates
        .min_by(|&a, &b| distance(a, from).total_cmp(&distance(b, from)))
        .filter(|&at| distance(at, from) <= reach)
}
