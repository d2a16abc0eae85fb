use serde::{Deserialize, Serialize};

use super::{Pos, Size};

/// One bit a cell. Each row starts a new word, with column 0 in its lowest bit; spare bits stay clear.
/// At least one spare bit follows every row, so that a search never steps from one row's end to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BitGrid {
    size: Size,
    words: Vec<u64>,
}

impl BitGrid {
    /// A grid with every bit clear.
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; (size.width as usize / 64 + 1) * size.height as usize] }
    }

    /// A grid with the bits set where `is_set` says so.
    pub fn from_fn(size: Size, mut is_set: impl FnMut(Pos) -> bool) -> Self {
        let mut grid = Self::new(size);
        for y in 0..size.height {
            for (word, first) in grid.row_mut(y).iter_mut().zip((0..).step_by(64)) {
                for bit in 0..(size.width - first).min(64) {
                    *word |= u64::from(is_set(Pos::new((first + bit) as i32, y as i32))) << bit;
                }
            }
        }
        grid
    }

    /// Its columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The bit at `pos`; clear off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> bool {
        self.size.contains(pos) && self.words[self.word_index(pos)] >> (pos.x & 63) & 1 == 1
    }

    /// Writes the bit at `pos`, which must lie on the grid.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: bool) {
        assert!(self.size.contains(pos), "{pos} is off a grid of {}", self.size);
        let (index, bit) = (self.word_index(pos), pos.x & 63);
        self.words[index] = self.words[index] & !(1 << bit) | u64::from(value) << bit;
    }

    /// How many bits are set.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The words of row `y`.
    #[inline]
    pub fn row(&self, y: u32) -> &[u64] {
        &self.words[y as usize * self.stride()..][..self.size.width.div_ceil(64) as usize]
    }

    /// The words of row `y`. The caller keeps the bits beyond the last column clear.
    #[inline]
    pub fn row_mut(&mut self, y: u32) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[y as usize * stride..][..self.size.width.div_ceil(64) as usize]
    }

    /// A grid with every bit set.
    pub fn full(size: Size) -> Self {
        let mut grid = Self::new(size);
        for y in 0..size.height {
            for (word, first) in grid.row_mut(y).iter_mut().zip((0..).step_by(64)) {
                *word = u64::MAX >> (64 - (size.width - first).min(64));
            }
        }
        grid
    }

    /// All rows, each [`Self::stride`] words after the one before.
    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.size.width as usize / 64 + 1
    }

    #[inline]
    fn word_index(&self, pos: Pos) -> usize {
        pos.y as usize * self.stride() + (pos.x as usize >> 6)
    }
}
