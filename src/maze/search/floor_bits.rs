//! A maze's floor as one long row of bits, which is how the searches with a map walk it.

use super::moves::{Move, Moves};
use super::parents::{Arrival, step_of};
use super::query::{Diagonals, Query};
use crate::grid::Pos;

/// The number of a cell's bit. Stepping off the grid gives a spare bit or a number past the end: both are wall.
pub type Cell = usize;

/// For each pattern of floor in three rows of three cells, the moves that are open from the middle one.
type OpenMoves = [u8; 512];

/// By the rule for [`Diagonals`].
static OPEN_MOVES: [OpenMoves; 3] =
    [open_moves(Diagonals::None), open_moves(Diagonals::Clear), open_moves(Diagonals::Any)];

const fn open_moves(diagonals: Diagonals) -> OpenMoves {
    const fn bit(dx: i32, dy: i32) -> usize {
        1 << (3 * (dy + 1) + dx + 1)
    }
    let (mut table, mut case) = ([0; 512], 0);
    while case < 512 * 8 {
        let (pattern, step) = (case / 8, Move::from_bits(case as u8));
        let (dx, dy) = step.offset();
        let sides = bit(dx, 0) | bit(0, dy);
        let may_pass = match diagonals {
            Diagonals::None => !step.is_diagonal(),
            Diagonals::Clear => !step.is_diagonal() || pattern & sides == sides,
            Diagonals::Any => true,
        };
        table[pattern] |= ((may_pass && pattern & bit(dx, dy) != 0) as u8) << step.index();
        case += 1;
    }
    table
}

/// For each mark of an arrival, the moves that end more than one straight step from the cell before.
const ONWARD_MOVES: [u8; 16] = {
    let (mut table, mut case) = ([0; 16], 0);
    while case < 16 * 8 {
        let (mark, step) = (case / 8, Move::from_bits(case as u8));
        let leads_on = match step_of(mark as u8) {
            Some(came) => step.apply(came.apply(Pos::new(0, 0), 1), 1).manhattan(Pos::new(0, 0)) > 1,
            None => true,
        };
        table[mark] |= (leads_on as u8) << step.index();
        case += 1;
    }
    table
};

/// A view of a query's maze. It copies nothing, so a search makes one whenever it resumes.
#[derive(Clone, Copy)]
pub struct FloorBits<'a> {
    words: &'a [u64],
    /// How many cell numbers a row takes.
    pitch: usize,
    open_moves: &'static OpenMoves,
}

impl<'a> FloorBits<'a> {
    #[inline]
    pub fn of(query: &'a Query) -> Self {
        let floor = query.maze.floor();
        Self {
            words: floor.words(),
            pitch: floor.stride() * 64,
            open_moves: &OPEN_MOVES[query.diagonals as usize],
        }
    }

    /// One more than the highest cell number.
    pub fn span(self) -> usize {
        self.words.len() * 64
    }

    #[inline]
    pub fn cell(self, pos: Pos) -> Cell {
        pos.y as usize * self.pitch + pos.x as usize
    }

    #[inline]
    pub fn pos(self, cell: Cell) -> Pos {
        Pos::new((cell % self.pitch) as i32, (cell / self.pitch) as i32)
    }

    /// Where `step` leads from `cell`.
    #[inline]
    pub fn after(self, cell: Cell, step: Move) -> Cell {
        let (dx, dy) = step.offset();
        cell.wrapping_add_signed(dx as isize + dy as isize * self.pitch as isize)
    }

    /// What each move adds to a cell, by its index.
    #[inline]
    pub fn strides(self) -> [usize; 8] {
        std::array::from_fn(|index| self.after(0, Move::from_bits(index as u8)))
    }

    #[inline]
    pub fn is_floor(self, cell: Cell) -> bool {
        self.word(cell) >> (cell % 64) & 1 == 1
    }

    /// The floor bits of 64 cells, with that of `first` lowest.
    #[inline]
    pub fn window(self, first: Cell) -> u64 {
        let pair = u128::from(self.word(first.wrapping_add(64))) << 64 | u128::from(self.word(first));
        (pair >> (first % 64)) as u64
    }

    /// The moves that lead from `cell` to the floor around it.
    #[inline]
    pub fn moves(self, cell: Cell) -> Moves {
        let (word, stride, left) = (cell / 64, self.pitch / 64, (cell % 64).wrapping_sub(1));
        let [above, row, below] = if left < 62 && word >= stride && word + stride < self.words.len() {
            [word - stride, word, word + stride].map(|word| self.words[word] >> left)
        } else {
            self.rows(cell.wrapping_sub(1))
        };
        Moves(self.open_moves[(above & 7 | (row & 7) << 3 | (below & 7) << 6) as usize])
    }

    /// The moves worth making after an arrival: not to the cell before, nor to those straight beside that one.
    #[inline]
    pub fn onward(self, arrival: Arrival) -> Moves {
        Moves(self.moves(arrival.cell()).0 & ONWARD_MOVES[usize::from(arrival.mark() & 15)])
    }

    /// The [windows](Self::window) from above `first`, from `first` and from below it.
    #[inline]
    pub fn rows(self, first: Cell) -> [u64; 3] {
        [self.after(first, Move::UP), first, self.after(first, Move::DOWN)].map(|first| self.window(first))
    }

    #[inline]
    fn word(self, cell: Cell) -> u64 {
        self.words.get(cell / 64).copied().unwrap_or(0)
    }
}
