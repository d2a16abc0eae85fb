//! Settling cells in order of cost: the heart of Dijkstra's algorithm, A* and the bidirectional search.

use super::board::{Board, Cell};
use super::buckets::{Buckets, Entry};
use super::marks::Marks;
use super::moves::{Cost, rounded};
use super::stepping::Log;
use super::trail::Arrival;
use super::{Event, Problem};
use crate::grid::Pos;

/// Which way a route runs through a wave. It decides which cell of a step is paid for.
#[derive(Clone, Copy, PartialEq)]
pub enum Travel {
    Outward,
    Inward,
}

pub struct Wave {
    pub marks: Marks,
    /// The cell to settle next, keyed by its cost plus its estimate. `None` when the wave has run out.
    pub front: Option<Entry>,
    queue: Buckets,
    travel: Travel,
}

impl Wave {
    /// A wave from `origins`, which all have the same `estimate`.
    pub fn new(board: Board, origins: &[Cell], estimate: Cost, travel: Travel) -> Self {
        let entries = origins.iter().map(|&cell| Entry { key: estimate, arrival: Arrival::origin(cell) });
        let mut queue = Buckets::new(entries.collect());
        Self { marks: Marks::new(board), front: queue.pop(), queue, travel }
    }

    /// Settles the front, queues its neighbours and finds the next front. Returns the entry that it settled.
    #[inline]
    pub fn spread(&mut self, problem: &Problem, estimate: impl Fn(Pos) -> Cost, log: &mut impl Log) -> Entry {
        let board = Board::of(problem);
        let entry = self.front.expect("the wave has not run out");
        let cell = entry.arrival.cell();
        let pos = board.pos(cell);
        let cost = entry.key - estimate(pos);
        self.marks.settle(entry.arrival);
        log.note(|| Event::Explored(pos, rounded(cost)));

        for step in board.onward(entry.arrival) {
            let (next, next_pos) = (board.after(cell, step), step.apply(pos, 1));
            if self.marks.is_settled(next) {
                continue;
            }
            let paid = problem.maze.digit_cost(if self.travel == Travel::Outward { next_pos } else { pos });
            let key = cost + step.length() * Cost::from(paid) + estimate(next_pos);
            let bucket = Buckets::bucket_for(key);
            // A cell's cost is not kept, only its bucket. Without diagonals, one bucket means one cost.
            if !self.marks.is_touched(next) {
                log.note(|| Event::Queued(next_pos));
            } else if self.queue.wait(bucket)
                >= self.queue.wait(self.marks.bucket(next)) + u8::from(problem.diagonal)
            {
                continue;
            }
            self.marks.queue(next, bucket);
            self.queue.push(Entry { key, arrival: Arrival::by(step, next) });
        }
        self.front =
            std::iter::from_fn(|| self.queue.pop()).find(|next| !self.marks.is_settled(next.arrival.cell()));
        entry
    }
}
