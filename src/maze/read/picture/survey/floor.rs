//! The outside, and the floor that is left once pinholes in the walls are closed.

use super::Gauge;
use crate::grid::{BitGrid, Pos};
use crate::maze::Ends;
use crate::maze::read::picture::raster::{Joints, Mask, Pieces};

/// What a disc much wider than a corridor can reach from the edge of `walls`.
pub fn outside(walls: &BitGrid, gauge: Gauge) -> BitGrid {
    let centres = Pieces::of(&walls.dilated(gauge.probe()).complement(), Joints::Sides);
    centres.mask(|id, _| id == 0).dilated(gauge.probe())
}

/// The `open` floor without the `figures` on it, if the ends are joined all the same.
pub fn avoiding(open: &BitGrid, figures: &BitGrid, ends: &Ends) -> Option<BitGrid> {
    let clear = open.clone().minus(figures);
    let parts = Pieces::of(&clear, Joints::Sides);
    let part = parts.at(ends.start)?;
    ends.goals.iter().all(|&goal| parts.at(goal) == Some(part)).then_some(clear)
}

/// A stretch along which a part of the floor meets the outside.
#[derive(Clone, Copy)]
pub struct Mouth {
    pub part: usize,
    pub at: Pos,
    pub length: u32,
}

/// The pixels from which every wall is more than `seal` away, in connected parts.
pub struct Floor {
    pub seal: u32,
    pub parts: Pieces,
    pub mouths: Vec<Mouth>,
    /// The parts that are corridors or rooms, and no mere dents in the outer wall, the longest first.
    pub inner: Vec<usize>,
    /// For each part, whether it is one of those.
    pub is_inner: Vec<bool>,
    /// For each part, the length of its mouths.
    shores: Vec<u32>,
}

impl Floor {
    /// A gap of less than twice this share of a corridor is closed. Hexagonal mazes have doors of a half.
    pub const SEAL: f32 = 0.2;
    const TIGHT_SEAL: f32 = 0.3;
    const NARROW_SEAL: f32 = 0.125;

    /// Seals the walls as tightly as the floor can bear.
    pub fn of(obstacles: &BitGrid, outside: &BitGrid, gauge: Gauge) -> Self {
        let shore = outside.dilated(1);
        let sealed = |seal: u32| Self::sealed(obstacles, outside, &shore, gauge, seal);
        let mut floor = sealed(gauge.seal());
        // One narrow place may be a crack. Only a floor in many parts shows that the doors are that narrow.
        for (seal, least_parts) in
            [(((Self::NARROW_SEAL * gauge.corridor) as u32).max(1), 2), (gauge.seal() / 3, 4), (0, 6)]
        {
            if seal < floor.seal && floor.inner.len() >= least_parts {
                let looser = sealed(seal);
                if looser.unity() > floor.unity() + if least_parts == 2 { 0.01 } else { 0.2 } {
                    floor = looser;
                }
            }
        }
        let tight = (Self::TIGHT_SEAL * gauge.corridor) as u32;
        if floor.seal == gauge.seal() && tight > floor.seal && floor.leaks() > 0 {
            let tighter = sealed(tight);
            if tighter.leaks() < floor.leaks()
                && tighter.unity() > floor.unity() - 0.01
                && tighter.mouths.len() >= floor.mouths.len().min(2)
            {
                floor = tighter;
            }
        }
        floor
    }

    fn sealed(obstacles: &BitGrid, outside: &BitGrid, shore: &BitGrid, gauge: Gauge, seal: u32) -> Self {
        let open = obstacles.dilated(seal).or(outside).complement();
        let parts = Pieces::of(&open, Joints::Sides);
        let stretches = Pieces::of(&open.and(shore), Joints::Corners);
        let mouth = |id: usize| {
            let middle = stretches.all[id].bounds.centre();
            let at = stretches.pixels(id).min_by_key(|at| at.manhattan(middle))?;
            Some(Mouth { part: parts.at(at)?, at, length: stretches.all[id].area })
        };
        let mut mouths: Vec<_> = (0..stretches.all.len()).filter_map(mouth).collect();
        let mut shores = vec![0; parts.all.len()];
        mouths.iter().for_each(|mouth| shores[mouth.part] += mouth.length);
        let is_inner = |id: usize| {
            let part = &parts.all[id];
            let is_deep = part.area as f32 > 1.5 * gauge.corridor * shores[id] as f32;
            // A single cell behind an opening is as wide as its mouth and nearly as deep.
            let width = shores[id] as f32;
            let is_cell = (0.3 * gauge.corridor..1.8 * gauge.corridor).contains(&width)
                && part.area as f32 > 0.65 * gauge.corridor * width;
            is_cell || is_deep && part.perimeter as f32 >= 3.0 * gauge.corridor
        };
        let is_inner: Vec<bool> = (0..parts.all.len()).map(is_inner).collect();
        let mut inner: Vec<usize> = (0..parts.all.len()).filter(|&id| is_inner[id]).collect();
        mouths.retain(|mouth| is_inner[mouth.part]);
        inner.sort_by_key(|&id| std::cmp::Reverse(parts.all[id].perimeter));
        Self { seal, parts, mouths, inner, is_inner, shores }
    }

    /// The pixels of all parts but the dents.
    pub fn mask(&self) -> BitGrid {
        self.parts.mask(|id, _| self.is_inner[id] || self.shores[id] == 0)
    }

    /// The length of the outline of some parts.
    pub fn length(&self, parts: &[usize]) -> f32 {
        parts.iter().map(|&id| self.parts.all[id].perimeter as f32).sum()
    }

    /// The share of the floor that is in the `used` parts. Other parts count less if they may be meant:
    /// those with an entrance of their own, and the hollow of an outlined wall, which reaches across the maze.
    pub fn share_of(&self, used: &[usize]) -> f32 {
        let extent = |id: usize| self.parts.all[id].bounds.extent();
        let is_meant = |id: usize| extent(id) > 0.5 * extent(used[0]) || self.shores[id] > 0;
        let meant: Vec<usize> =
            self.inner.iter().copied().filter(|&id| !used.contains(&id) && is_meant(id)).collect();
        (self.length(used) / (self.length(&self.inner) - 0.7 * self.length(&meant))).min(1.0)
    }

    /// The share of the floor that is in its largest part.
    fn unity(&self) -> f32 {
        self.length(&self.inner[..self.inner.len().min(1)]) / self.length(&self.inner).max(1.0)
    }

    /// The loops, and the ways out beyond two. A hole in a wall adds one or the other.
    fn leaks(&self) -> usize {
        self.inner.iter().map(|&id| self.parts.all[id].holes as usize).sum::<usize>()
            + self.mouths.len().saturating_sub(2)
    }
}
