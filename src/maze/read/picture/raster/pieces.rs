//! Connected pieces of a mask, found run by run.

use imageproc::union_find::DisjointSetForest;

use super::{Bounds, Hull, Mask, runs};
use crate::grid::{BitGrid, Pos, Size};

/// Which neighbouring pixels belong together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joints {
    /// Those that share a side, as floor does.
    Sides,
    /// Those that share a corner too, as ink does.
    Corners,
}

/// The measures of one piece.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub bounds: Bounds,
    pub area: u32,
    /// In pixel sides, around the holes too.
    pub perimeter: u32,
    pub holes: u32,
    first_run: u32,
}

#[derive(Clone, Copy)]
struct Run {
    y: u32,
    start: u32,
    end: u32,
    piece: u32,
    /// The next run of the same piece in reading order, or 0 after its last.
    next: u32,
}

/// A mask, split into its pieces. They are numbered in reading order.
pub struct Pieces {
    size: Size,
    runs: Vec<Run>,
    /// Where each row's runs begin, and then where the last row's end.
    rows: Vec<usize>,
    pub all: Vec<Piece>,
}

impl Pieces {
    pub fn of(mask: &BitGrid, joints: Joints) -> Self {
        let (mut found, mut rows) = (Vec::new(), vec![0]);
        for y in 0..mask.size().height {
            found.extend(runs(mask.row(y)).map(|run| Run {
                y,
                start: run.start,
                end: run.end,
                piece: 0,
                next: 0,
            }));
            rows.push(found.len());
        }
        let mut pieces = Self { size: mask.size(), runs: found, rows, all: Vec::new() };
        pieces.connect(u32::from(joints == Joints::Corners));
        pieces
    }

    fn connect(&mut self, reach: u32) {
        let mut forest = DisjointSetForest::new(self.runs.len());
        // For each run: how many pixel sides it shares with the row above, and how many loops it closes.
        let mut shared = vec![[0u32; 2]; self.runs.len()];
        for &[mut above, first, end] in self.rows.array_windows() {
            let mut below = first;
            while above < first && below < end {
                let (upper, lower) = (self.runs[above], self.runs[below]);
                let (from, to) = (upper.start.max(lower.start), upper.end.min(lower.end));
                if from < to + reach {
                    shared[below][0] += to - from;
                    shared[below][1] += u32::from(forest.find(above, below));
                    forest.union(above, below);
                }
                let upper_ends_first = usize::from(upper.end < lower.end);
                (above, below) = (above + upper_ends_first, below + 1 - upper_ends_first);
            }
        }
        let mut latest_run = vec![u32::MAX; self.runs.len()];
        for (index, [sides, loops]) in shared.into_iter().enumerate() {
            let before = std::mem::replace(&mut latest_run[forest.root(index)], index as u32);
            let id = if let Some(before) = self.runs.get_mut(before as usize) {
                before.next = index as u32;
                before.piece
            } else {
                self.all.push(Piece {
                    bounds: Bounds::EMPTY,
                    area: 0,
                    perimeter: 0,
                    holes: 0,
                    first_run: index as u32,
                });
                self.all.len() as u32 - 1
            };
            let (run, piece) = (&mut self.runs[index], &mut self.all[id as usize]);
            run.piece = id;
            let (left, right, top) = (run.start as i32, run.end as i32, run.y as i32);
            piece.bounds = piece.bounds.union(Bounds { left, top, right, bottom: top + 1 });
            piece.area += run.end - run.start;
            piece.perimeter += 2 * (run.end - run.start + 1 - sides);
            piece.holes += loops;
        }
    }

    /// The piece that holds the pixel `at`.
    pub fn at(&self, at: Pos) -> Option<usize> {
        let y = self.size.contains(at).then_some(at.y as usize)?;
        let row = &self.runs[self.rows[y]..self.rows[y + 1]];
        let run = row.get(row.partition_point(|run| run.end <= at.x as u32))?;
        (run.start <= at.x as u32).then_some(run.piece as usize)
    }

    /// The mask of the pieces that `keep` accepts, given each one's number and measures.
    pub fn mask(&self, mut keep: impl FnMut(usize, &Piece) -> bool) -> BitGrid {
        let kept: Vec<bool> = self.all.iter().enumerate().map(|(id, piece)| keep(id, piece)).collect();
        let mut mask = BitGrid::new(self.size);
        for run in self.runs.iter().filter(|run| kept[run.piece as usize]) {
            mask.fill(run.y, run.start..run.end);
        }
        mask
    }

    fn runs_of(&self, id: usize) -> impl Iterator<Item = &Run> {
        let first = &self.runs[self.all[id].first_run as usize];
        std::iter::successors(Some(first), |run| (run.next != 0).then(|| &self.runs[run.next as usize]))
    }

    /// Every pixel of a piece, in reading order.
    pub fn pixels(&self, id: usize) -> impl Iterator<Item = Pos> {
        self.runs_of(id).flat_map(|run| (run.start..run.end).map(|x| Pos::new(x as i32, run.y as i32)))
    }

    /// About `count` pixels of a piece, spread evenly over its area.
    pub fn samples(&self, id: usize, count: u32) -> Vec<Pos> {
        let stride = (self.all[id].area / count) | 1;
        let (mut samples, mut skip) = (Vec::new(), stride / 2);
        for run in self.runs_of(id) {
            let mut x = run.start + skip;
            while x < run.end {
                samples.push(Pos::new(x as i32, run.y as i32));
                x += stride;
            }
            skip = x - run.end;
        }
        samples
    }

    /// The hull around several pieces.
    pub fn hull_of(&self, ids: impl IntoIterator<Item = usize>) -> Hull {
        Hull::around(ids.into_iter().flat_map(|id| self.hull(id).corners().collect::<Vec<_>>()))
    }

    pub fn hull(&self, id: usize) -> Hull {
        let mut ends: Vec<[Pos; 2]> = Vec::new();
        for run in self.runs_of(id) {
            let [first, last] = [run.start, run.end - 1].map(|x| Pos::new(x as i32, run.y as i32));
            match ends.last_mut() {
                Some([_, right]) if right.y == last.y => *right = last,
                _ => ends.push([first, last]),
            }
        }
        Hull::around(ends.into_iter().flatten())
    }
}

#[cfg(test)]
mod tests {
    use image::{GrayImage, Luma};
    use imageproc::region_labelling::{Connectivity, connected_components};
    use rand::RngExt;

    use super::*;
    use crate::random::seeded;

    #[test]
    fn pieces_match_those_of_imageproc() {
        let mut random = seeded(2);
        for (joints, connectivity) in
            [(Joints::Sides, Connectivity::Four), (Joints::Corners, Connectivity::Eight)]
        {
            let mask = BitGrid::from_fn(Size::new(130, 40), |_| random.random_bool(0.5));
            let image =
                GrayImage::from_fn(130, 40, |x, y| Luma([mask.get(Pos::new(x as i32, y as i32)).into()]));
            let (pieces, labels) =
                (Pieces::of(&mask, joints), connected_components(&image, connectivity, Luma([0])));
            for at in mask.size().cells() {
                assert_eq!(
                    pieces.at(at).map_or(0, |id| id as u32 + 1),
                    labels[(at.x as u32, at.y as u32)][0]
                );
            }
        }
    }

    #[test]
    fn a_ring_has_one_hole_and_two_edges() {
        let ring = BitGrid::from_fn(Size::new(5, 5), |at| at.x % 4 == 0 || at.y % 4 == 0);
        let [Piece { area, perimeter, holes, .. }] = Pieces::of(&ring, Joints::Sides).all[..] else {
            panic!("a ring is one piece");
        };
        assert_eq!((area, perimeter, holes), (16, 32, 1));
    }
}
