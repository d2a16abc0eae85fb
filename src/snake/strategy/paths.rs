//! Shortest ways over the free cells, for the strategies that take the body for a wall.

use std::collections::VecDeque;

use crate::grid::{Dir, Pos, Size};
use crate::snake::Board;

/// The memory of a search, kept from one to the next so that a short search is cheap on a large board.
pub struct Paths {
    /// For each cell, the last search that reached it and the move that did.
    reached: Vec<(u64, Dir)>,
    searches: u64,
    queue: VecDeque<(Pos, Dir)>,
}

impl Paths {
    pub fn new(size: Size) -> Self {
        Self { reached: vec![(0, Dir::Down); size.area()], searches: 0, queue: VecDeque::new() }
    }

    /// A shortest way from the head over free cells to `goal`, which need not be free itself.
    ///
    /// The search is breadth-first in the number of steps away from the goal. A way is the shorter the fewer of
    /// those it has, and on an open floor the search then runs straight there.
    pub fn shortest(&mut self, board: &Board, goal: Pos) -> Option<Vec<Dir>> {
        self.searches += 1;
        self.queue.clear();
        let head = board.head();
        for dir in Dir::ALL.into_iter().filter(|&dir| board.is_legal(dir)) {
            self.offer(board, head, dir, goal);
        }
        while let Some((pos, dir)) = self.queue.pop_front() {
            let reached = &mut self.reached[board.size().index(pos)];
            if reached.0 == self.searches {
                continue;
            }
            *reached = (self.searches, dir);
            if pos == goal {
                return Some(self.trace(board, goal));
            }
            for dir in Dir::ALL {
                self.offer(board, pos, dir, goal);
            }
        }
        None
    }

    #[inline]
    fn offer(&mut self, board: &Board, from: Pos, dir: Dir, goal: Pos) {
        let to = from.step(dir);
        if (board.is_free(to) || to == goal) && self.reached[board.size().index(to)].0 != self.searches {
            if to.manhattan(goal) < from.manhattan(goal) {
                self.queue.push_front((to, dir));
            } else {
                self.queue.push_back((to, dir));
            }
        }
    }

    fn trace(&self, board: &Board, mut pos: Pos) -> Vec<Dir> {
        let mut way = Vec::new();
        while pos != board.head() {
            let dir = self.reached[board.size().index(pos)].1;
            way.push(dir);
            pos = pos.step(dir.opposite());
        }
        way.reverse();
        way
    }
}

/// A legal move if there is one, and a fatal one if not.
pub fn any_move(board: &Board) -> Dir {
    Dir::ALL.into_iter().find(|&dir| board.is_legal(dir)).unwrap_or(Dir::Down)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::Game;

    #[test]
    fn ways_are_as_short_as_a_plain_breadth_first_search_finds() {
        let size = Size::new(9, 7);
        let mut paths = Paths::new(size);
        for seed in 0..40 {
            let mut game = Game::new(size, seed);
            while let (None, Some(food)) = (game.outcome(), game.board().food()) {
                let board = game.board();
                let onward = |pos: &Pos| pos.neighbours().into_iter().filter(|&next| board.is_free(next));
                let expected = pathfinding::prelude::bfs(&board.head(), onward, |&pos| pos == food);
                let way = paths.shortest(board, food);
                assert_eq!(way.as_ref().map(Vec::len), expected.map(|cells| cells.len() - 1));
                let Some(way) = way else { break };
                game.play(way[0]);
            }
        }
    }
}
