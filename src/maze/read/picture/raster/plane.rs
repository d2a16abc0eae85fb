//! Grey pictures, with filters written as passes over whole rows so that they vectorise.

use super::tripling_steps;
use crate::grid::{BitGrid, Pos, Size};

/// A byte a pixel, in reading order.
#[derive(Clone)]
pub struct Plane {
    pub size: Size,
    pub values: Vec<u8>,
}

impl Plane {
    pub fn at(&self, at: Pos) -> u8 {
        self.values[self.size.index(at)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.values.chunks_exact(self.size.width as usize)
    }

    pub fn map(mut self, rule: impl Fn(u8) -> u8) -> Self {
        self.values.iter_mut().for_each(|value| *value = rule(*value));
        self
    }

    pub fn zip(mut self, other: &Self, rule: impl Fn(u8, u8) -> u8) -> Self {
        self.values.iter_mut().zip(&other.values).for_each(|(value, &other)| *value = rule(*value, other));
        self
    }

    /// Blurred over five pixels each way, with binomial weights.
    pub fn blurred(self) -> Self {
        self.filtered(&[1, 1], |before, here, after| {
            ((u16::from(before) + 2 * u16::from(here) + u16::from(after) + 2) >> 2) as u8
        })
    }

    /// The lightest value within `radius` across and down.
    pub fn lightest(self, radius: u32) -> Self {
        self.filtered(&tripling_steps(radius), |before, here, after| before.max(here).max(after))
    }

    /// With everything dark painted over in which no square of `radius` fits. Shadows keep their edges.
    pub fn closed(self, radius: u32) -> Self {
        self.lightest(radius)
            .filtered(&tripling_steps(radius), |before, here, after| before.min(here).min(after))
    }

    /// Applies `rule` to each pixel and those a step to either side, across and then down, for each of
    /// the `steps`. The edge repeats beyond the picture.
    fn filtered(mut self, steps: &[usize], rule: impl Fn(u8, u8, u8) -> u8) -> Self {
        let (width, height) = (self.size.width as usize, self.size.height as usize);
        let apply = |to: &mut [u8], [before, here, after]: [&[u8]; 3]| {
            for (((to, &before), &here), &after) in to.iter_mut().zip(before).zip(here).zip(after) {
                *to = rule(before, here, after);
            }
        };
        let mut padded = Vec::new();
        for row in self.values.chunks_exact_mut(width) {
            for &step in steps {
                padded.clear();
                padded.resize(step, row[0]);
                padded.extend_from_slice(row);
                padded.resize(width + 2 * step, row[width - 1]);
                apply(row, [&padded, &padded[step..], &padded[2 * step..]]);
            }
        }
        let mut spare = vec![0; self.values.len()];
        for &step in steps {
            for (y, to) in spare.chunks_exact_mut(width).enumerate() {
                apply(
                    to,
                    [y.saturating_sub(step), y, (y + step).min(height - 1)]
                        .map(|y| &self.values[y * width..]),
                );
            }
            std::mem::swap(&mut self.values, &mut spare);
        }
        self
    }

    pub fn above(&self, limit: u8) -> BitGrid {
        let limits = vec![limit; self.size.width as usize];
        self.above_each(|_| &limits)
    }

    /// The pixels above their own limit. `limits` gives those of a row.
    pub fn above_each<'a>(&self, limits: impl Fn(u32) -> &'a [u8]) -> BitGrid {
        let mut mask = BitGrid::new(self.size);
        let mut flags = vec![0; self.size.width as usize];
        for (y, row) in (0..).zip(self.rows()) {
            for ((flag, value), limit) in flags.iter_mut().zip(row).zip(limits(y)) {
                *flag = u8::from(value > limit);
            }
            Self::pack(&flags, mask.row_mut(y));
        }
        mask
    }

    /// Packs bytes that are 0 or 1 into a row of a mask.
    pub fn pack(flags: &[u8], row: &mut [u64]) {
        /// Multiplying by this gathers the low bits of eight bytes in the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        for (word, flags) in row.iter_mut().zip(flags.chunks(64)) {
            let (groups, rest) = flags.as_chunks::<8>();
            let tail = rest.iter().rfold(0, |bits, &flag| bits << 1 | u64::from(flag));
            *word = groups
                .iter()
                .rfold(tail, |bits, &group| bits << 8 | u64::from_le_bytes(group).wrapping_mul(GATHER) >> 56);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closing_removes_a_line_and_keeps_a_shadow() {
        let size = Size::new(70, 20);
        let paper = |at: Pos| if at.x < 30 { 200 } else { 90 };
        let values = size
            .cells()
            .map(|at| if (50..55).contains(&at.x) || at.y == 9 { 10 } else { paper(at) })
            .collect();
        let closed = Plane { size, values }.closed(5);
        assert!(size.cells().all(|at| closed.at(at) == paper(at)));
        assert_eq!(closed.above(100), BitGrid::from_fn(size, |at| at.x < 30));
    }
}
