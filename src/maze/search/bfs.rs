//! Breadth-first search, in two bits a cell.

use super::board::{Board, Cell};
use super::goals::Goals;
use super::moves::{Move, Moves};
use super::stepping::{Advance, Log};
use super::zigzags::smoothed;
use super::{Event, Failure, Outcome, Problem, Search};
use crate::maze::Route;

pub fn start(problem: Problem) -> Box<dyn Search> {
    if problem.diagonal { Box::new(Bfs::<8>::new(problem)) } else { Box::new(Bfs::<4>::new(problem)) }
}

/// Explores ring by ring, with the first `MOVES` moves.
struct Bfs<const MOVES: u8> {
    problem: Problem,
    goals: Goals,
    /// Two bits a cell: 0 until it is reached, then the [`label`] of its distance.
    labels: Vec<u64>,
    /// The cells at `distance` come first, up to `ring_len`.
    ring: Vec<Cell>,
    ring_len: usize,
    /// How many cells of the ring have been explored.
    done: usize,
    /// The next ring, followed by room for every neighbour of this one.
    next: Vec<Cell>,
    next_len: usize,
    distance: u32,
    /// The cells of all earlier rings.
    inside: usize,
}

/// Neighbours differ in distance by at most 1, so three labels tell the nearer from the farther.
fn label(distance: u32) -> u64 {
    u64::from(distance % 3 + 1)
}

impl<const MOVES: u8> Bfs<MOVES> {
    fn new(problem: Problem) -> Self {
        let board = Board::of(&problem);
        let start = board.cell(problem.ends.start);
        let mut labels = vec![0; board.span() / 32];
        labels[start / 32] = label(0) << (start % 32 * 2);
        let (goals, ring, next) = (Goals::of(&problem), vec![start], vec![0; MOVES as usize]);
        Self { problem, goals, labels, ring, ring_len: 1, done: 0, next, next_len: 0, distance: 0, inside: 0 }
    }

    /// Explores the rest of the ring, or one cell of it if the log pauses. Stops at a goal and returns it.
    #[inline]
    fn explore<L: Log>(&mut self, log: &mut L) -> Option<Cell> {
        let board = Board::of(&self.problem);
        let (labels, next) = (&mut self.labels[..board.words.len() * 2], &mut self.next[..]);
        let (farther, mut next_len) = (label(self.distance + 1), self.next_len);
        let end = if L::PAUSES { self.done + 1 } else { self.ring_len };
        for (count, &cell) in (1..).zip(&self.ring[self.done..end]) {
            log.note(|| Event::Explored(board.pos(cell), self.distance));
            if self.goals.contains(cell) {
                self.done += count;
                return Some(cell);
            }
            // In a maze no processor can guess which way is open, so nothing here branches on it.
            let moves = board.moves(cell);
            for step in (0..MOVES).map(Move::from_bits) {
                let neighbour = board.after(cell, step);
                let Some(word) = labels.get_mut(neighbour / 32) else { continue };
                let shift = neighbour % 32 * 2;
                let fresh = moves.contains(step) & (*word >> shift & 3 == 0);
                *word |= (farther * u64::from(fresh)) << shift;
                next[next_len] = neighbour;
                next_len += usize::from(fresh);
                if L::PAUSES && fresh {
                    log.note(|| Event::Queued(board.pos(neighbour)));
                }
            }
        }
        (self.done, self.next_len) = (end, next_len);
        None
    }

    #[inline]
    fn begin_next_ring(&mut self) {
        std::mem::swap(&mut self.ring, &mut self.next);
        self.inside += self.ring_len;
        (self.ring_len, self.next_len, self.done) = (self.next_len, 0, 0);
        self.distance += 1;
        let room = self.ring_len * MOVES as usize;
        if self.next.len() < room {
            self.next.resize(room * 2, 0);
        }
    }

    /// Follows the labels back. Straight moves come first, so no diagonal stands in for one.
    fn route_to(&self, goal: Cell) -> Route {
        let board = Board::of(&self.problem);
        let label_of = |cell: Cell| self.labels.get(cell / 32).map_or(0, |word| word >> (cell % 32 * 2) & 3);
        let (mut cell, mut pos) = (goal, board.pos(goal));
        let mut cells = vec![pos; self.distance as usize + 1];
        for distance in (0..self.distance).rev() {
            let is_nearer = |index| label_of(board.after(cell, Move::from_bits(index))) == label(distance);
            let nearer = (0..MOVES).fold(0, |set, index| set | u8::from(is_nearer(index)) << index);
            let back = Moves(nearer & board.moves(cell).0).next().expect("a labelled cell has a nearer one");
            (cell, pos) = (board.after(cell, back), back.apply(pos, 1));
            cells[distance as usize] = pos;
        }
        smoothed(cells, &self.problem.maze)
    }
}

impl<const MOVES: u8> Advance for Bfs<MOVES> {
    #[inline]
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome> {
        if let Some(goal) = self.explore(log) {
            return Some(Outcome::found(self.route_to(goal), self.inside + self.done));
        }
        if self.done == self.ring_len {
            self.begin_next_ring();
        }
        (self.ring_len == 0).then(|| Outcome::failed(Failure::NoRoute, self.inside))
    }
}
