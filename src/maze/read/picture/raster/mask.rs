//! Set operations and morphology on packed rows.

use std::ops::Range;

use super::{Bounds, tripling_steps};
use crate::grid::{BitGrid, Size};

/// A [`BitGrid`] seen as a set of pixels. Masks that are combined have the same size.
pub trait Mask: Sized {
    fn or(self, other: &Self) -> Self;
    fn and(self, other: &Self) -> Self;
    fn minus(self, other: &Self) -> Self;
    fn complement(self) -> Self;
    /// The part within `bounds`, which may reach beyond the grid.
    fn window(&self, bounds: Bounds) -> Self;
    /// With every pixel within about `radius` of a set one. The disc is an octagon, and the time
    /// grows with the logarithm of its radius.
    fn dilated(&self, radius: u32) -> Self;
    /// Without the parts in which no disc of `radius` fits.
    fn opened(&self, radius: u32) -> Self;
    /// With the gaps filled in which no disc of `radius` fits.
    fn closed(&self, radius: u32) -> Self;
    /// The smallest rectangle around the set pixels.
    fn bounds(&self) -> Bounds;
    fn fill(&mut self, y: u32, columns: Range<u32>);
}

impl Mask for BitGrid {
    fn or(self, other: &Self) -> Self {
        combine(self, other, |a, b| a | b)
    }

    fn and(self, other: &Self) -> Self {
        combine(self, other, |a, b| a & b)
    }

    fn minus(self, other: &Self) -> Self {
        combine(self, other, |a, b| a & !b)
    }

    fn complement(mut self) -> Self {
        for y in 0..self.size().height {
            self.row_mut(y).iter_mut().for_each(|word| *word = !*word);
        }
        clear_spare_bits(self)
    }

    fn window(&self, bounds: Bounds) -> Self {
        overlay(Self::new(bounds.size()), self, &[(bounds.left, bounds.top)])
    }

    fn dilated(&self, radius: u32) -> Self {
        // A regular octagon is the sum of four segments. Steps to the four neighbours make up the rounding.
        let (straight, slanted) = ((radius * 53 + 64) / 128, radius * 75 / 256);
        let mut grown = self.clone();
        for ((dx, dy), length) in
            [((1, 0), straight), ((0, 1), straight), ((1, 1), slanted), ((1, -1), slanted)]
        {
            for step in tripling_steps(length).into_iter().map(|step| step as i32) {
                grown = overlay(grown.clone(), &grown, &[(dx * step, dy * step), (-dx * step, -dy * step)]);
            }
        }
        for _ in straight + 2 * slanted..radius {
            grown = overlay(grown.clone(), &grown, &[(1, 0), (-1, 0), (0, 1), (0, -1)]);
        }
        grown
    }

    fn opened(&self, radius: u32) -> Self {
        self.clone().complement().dilated(radius).complement().dilated(radius)
    }

    fn closed(&self, radius: u32) -> Self {
        self.dilated(radius).complement().dilated(radius).complement()
    }

    fn bounds(&self) -> Bounds {
        let row_bounds = |y: u32| {
            let row = self.row(y);
            let (first, last) =
                (row.iter().position(|&word| word != 0)?, row.iter().rposition(|&word| word != 0)?);
            let left = first as i32 * 64 + row[first].trailing_zeros() as i32;
            let right = last as i32 * 64 + 64 - row[last].leading_zeros() as i32;
            Some(Bounds { left, top: y as i32, right, bottom: y as i32 + 1 })
        };
        (0..self.size().height).filter_map(row_bounds).fold(Bounds::EMPTY, Bounds::union)
    }

    fn fill(&mut self, y: u32, columns: Range<u32>) {
        let row = self.row_mut(y);
        for index in columns.start / 64..columns.end.div_ceil(64) {
            let (below, above) =
                (columns.start.saturating_sub(index * 64), (index * 64 + 64).saturating_sub(columns.end));
            row[index as usize] |= u64::MAX << below & u64::MAX >> above;
        }
    }
}

/// The stretches of set bits in a row, from the left.
pub fn runs(row: &[u64]) -> impl Iterator<Item = Range<u32>> {
    let (mut loaded, mut changes, mut carry) = (0, 0u64, 0);
    let mut next_change = move || {
        while changes == 0 {
            // One word of zeros after the last ends a run that fills it.
            let word = row.get(loaded).copied().or((carry == 1).then_some(0))?;
            (changes, carry) = (word ^ (word << 1 | carry), word >> 63);
            loaded += 1;
        }
        let column = (loaded as u32 - 1) * 64 + changes.trailing_zeros();
        changes &= changes - 1;
        Some(column)
    };
    std::iter::from_fn(move || Some(next_change()?..next_change()?))
}

fn combine(mut grid: BitGrid, other: &BitGrid, rule: impl Fn(u64, u64) -> u64) -> BitGrid {
    debug_assert_eq!(grid.size(), other.size());
    for y in 0..grid.size().height {
        grid.row_mut(y).iter_mut().zip(other.row(y)).for_each(|(word, &other)| *word = rule(*word, other));
    }
    grid
}

/// Sets every pixel of `target` at one of whose `offsets` the `source` has a set pixel.
fn overlay(mut target: BitGrid, source: &BitGrid, offsets: &[(i32, i32)]) -> BitGrid {
    for &(dx, dy) in offsets {
        let (words, bits) = (dx >> 6, dx & 63);
        for y in (-dy).max(0)..(target.size().height as i32).min(source.size().height as i32 - dy) {
            let (to, from) = (target.row_mut(y as u32), source.row((y + dy) as u32));
            or_words(to, from, words, |word| word >> bits);
            if bits > 0 {
                or_words(to, from, words + 1, |word| word << (64 - bits));
            }
        }
    }
    clear_spare_bits(target)
}

#[inline]
fn or_words(to: &mut [u64], from: &[u64], offset: i32, shifted: impl Fn(u64) -> u64) {
    if let (Some(to), Some(from)) =
        (to.get_mut((-offset).max(0) as usize..), from.get(offset.max(0) as usize..))
    {
        to.iter_mut().zip(from).for_each(|(word, &other)| *word |= shifted(other));
    }
}

fn clear_spare_bits(mut grid: BitGrid) -> BitGrid {
    let Size { width, height } = grid.size();
    if !width.is_multiple_of(64) {
        for y in 0..height {
            grid.row_mut(y)[width as usize / 64] &= (1 << (width % 64)) - 1;
        }
    }
    grid
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::super::distance;
    use super::*;
    use crate::grid::Pos;
    use crate::random::seeded;

    #[test]
    fn a_dilated_pixel_is_nearly_a_disc() {
        let (size, centre) = (Size::new(150, 90), Pos::new(70, 45));
        for radius in 0..40 {
            let disc = BitGrid::from_fn(size, |at| at == centre).dilated(radius);
            assert_eq!(disc.bounds(), Bounds::pixel(centre).grown(radius as i32));
            for at in size.cells() {
                let beyond = distance(at, centre) - radius as f32;
                assert!(
                    if disc.get(at) { beyond <= 0.12 * radius as f32 } else { beyond > -1.5 },
                    "{radius} {at}"
                );
            }
        }
    }

    #[test]
    fn windows_and_runs_agree_with_single_bits() {
        let mut random = seeded(1);
        for width in [1, 63, 64, 65, 128, 200] {
            let grid = BitGrid::from_fn(Size::new(width, 9), |_| random.random_bool(0.7));
            let left = random.random_range(-90..90);
            let bounds = Bounds { left, top: -2, right: left + 130, bottom: 12 };
            assert_eq!(
                grid.window(bounds),
                BitGrid::from_fn(bounds.size(), |at| grid.get(bounds.outward(at)))
            );
            let mut painted = BitGrid::new(grid.size());
            (0..9).for_each(|y| runs(grid.row(y)).for_each(|run| painted.fill(y, run)));
            assert_eq!(painted, grid);
        }
    }
}
