//! Breadth-first search, in half a byte a cell.
//!
//! In a maze no processor can guess which ways are open, so nothing here branches on that. Every onward move
//! is queued by table, and an arrival at a cell that has been reached already is dropped when its turn comes.

use super::board::{Board, Cell};
use super::goals::Goals;
use super::moves::Moves;
use super::stepping::{Advance, Log};
use super::trail::{Arrival, Trail};
use super::zigzags::smoothed;
use super::{Event, Failure, Outcome, Problem, Search};
use crate::maze::Route;

/// The queue always has this much room behind its tail, for a [`Fan`] of straight moves and one of diagonals.
const ROOM: usize = 8;
/// Small enough to stay in the first cache, and long enough that moving the queue to its front is rare.
const FIRST_CAPACITY: usize = 512;

pub fn start(problem: Problem) -> Box<dyn Search> {
    if problem.diagonal { Box::new(Bfs::<true>::new(problem)) } else { Box::new(Bfs::<false>::new(problem)) }
}

/// The arrivals that up to four moves make from cell 0.
#[derive(Clone, Copy, Default)]
struct Fan {
    arrivals: [Arrival; 4],
    count: usize,
}

impl Fan {
    fn new(board: Board, moves: Moves) -> Self {
        let mut fan = Self::default();
        for step in moves {
            fan.arrivals[fan.count] = Arrival::by(step, board.after(0, step));
            fan.count += 1;
        }
        fan
    }

    /// Writes all four arrivals from `cell` at `tail`, and returns the tail after those that count.
    #[inline]
    fn spread(&self, cell: Cell, queue: &mut [Arrival], tail: usize) -> usize {
        queue[tail..][..4].copy_from_slice(&self.arrivals.map(|arrival| arrival.shifted(cell)));
        tail + self.count
    }
}

struct Bfs<const DIAGONAL: bool> {
    problem: Problem,
    goals: Goals,
    trail: Trail,
    /// For each set of straight moves, then for each set of diagonals.
    fans: [[Fan; 16]; 2],
    /// The arrivals from `head` to `tail` wait their turn.
    queue: Vec<Arrival>,
    head: usize,
    tail: usize,
    explored: usize,
    /// Whether any arrival has been dropped. Until one is, each cell has only one shortest way.
    has_loops: bool,
    /// The distance of the arrivals before `ring_end`.
    distance: u32,
    ring_end: usize,
    /// In a maze of posts, every other ring is all gaps between two posts: those whose distance has this parity.
    gap_parity: Option<u32>,
    strides: [usize; 8],
}

impl<const DIAGONAL: bool> Bfs<DIAGONAL> {
    fn new(problem: Problem) -> Self {
        let board = Board::of(&problem);
        let fans =
            [0, 4].map(|shift| std::array::from_fn(|set| Fan::new(board, Moves((set as u8) << shift))));
        let queue = vec![Arrival::origin(board.cell(problem.ends.start)); FIRST_CAPACITY];
        let (goals, trail) = (Goals::of(&problem), Trail::new(board));
        let start = problem.ends.start;
        Self {
            gap_parity: problem.maze.has_posts().then_some((start.x + start.y + 1) as u32 % 2),
            strides: board.strides(),
            problem,
            goals,
            trail,
            fans,
            queue,
            head: 0,
            tail: 1,
            explored: 0,
            has_loops: false,
            distance: 0,
            ring_end: 1,
        }
    }

    /// Explores while the queue has arrivals and room, or one cell if the log pauses. Stops at a goal and returns it.
    fn explore<L: Log>(&mut self, log: &mut L) -> Option<Cell> {
        loop {
            let opens_ring = self.head >= self.ring_end;
            if opens_ring {
                (self.distance, self.ring_end) = (self.distance + 1, self.tail);
            }
            let is_gaps = opens_ring && !L::PAUSES && self.gap_parity == Some(self.distance % 2);
            let goal = if is_gaps { self.cross_gaps() } else { self.explore_ring(log) };
            if goal.is_some() || L::PAUSES || self.head == self.tail || self.tail + ROOM > self.queue.len() {
                return goal;
            }
        }
    }

    /// Between two posts the only way is straight on, so a whole ring of gaps becomes the next ring in place.
    #[inline]
    fn cross_gaps(&mut self) -> Option<Cell> {
        let (board, mut trail) = (Board::of(&self.problem), self.trail.borrowed());
        let (ring, mut kept, mut explored) = (&mut self.queue[self.head..self.tail], 0, self.explored);
        for index in 0..ring.len() {
            let arrival = ring[index];
            if !trail.reach(arrival) {
                self.has_loops = true;
                continue;
            }
            explored += 1;
            if self.goals.contains(arrival.cell()) {
                (self.head, self.explored) = (self.head + index + 1, explored);
                return Some(arrival.cell());
            }
            let onward = arrival.shifted(self.strides[usize::from(arrival.mark() & 3)]);
            if board.is_floor(onward.cell()) {
                (ring[kept], kept) = (onward, kept + 1);
            }
        }
        (self.tail, self.ring_end, self.explored) = (self.head + kept, self.head, explored);
        None
    }

    #[inline]
    fn explore_ring<L: Log>(&mut self, log: &mut L) -> Option<Cell> {
        let (board, mut trail, queue) =
            (Board::of(&self.problem), self.trail.borrowed(), &mut self.queue[..]);
        let (mut head, mut tail, mut explored, mut goal) = (self.head, self.tail, self.explored, None);
        while head < self.ring_end && tail + ROOM <= queue.len() {
            let (arrival, cell) = (queue[head], queue[head].cell());
            head += 1;
            if !trail.reach(arrival) {
                self.has_loops = true;
                continue;
            }
            explored += 1;
            log.note(|| Event::Explored(board.pos(cell), self.distance));
            if self.goals.contains(cell) {
                goal = Some(cell);
                break;
            }
            // Straight moves come first, so that no pair of diagonals stands in for two of them.
            let moves = board.onward(arrival);
            tail = self.fans[0][usize::from(moves.0 & 15)].spread(cell, queue, tail);
            if DIAGONAL {
                tail = self.fans[1][usize::from(moves.0 >> 4)].spread(cell, queue, tail);
            }
            if L::PAUSES {
                let fresh = moves.map(|step| board.after(cell, step)).filter(|&next| !trail.is_reached(next));
                fresh.for_each(|next| log.note(|| Event::Queued(board.pos(next))));
                break;
            }
        }
        (self.head, self.tail, self.explored) = (head, tail, explored);
        goal
    }

    fn route_to(&self, goal: Cell) -> Route {
        let cells = self.trail.way_to(Board::of(&self.problem), goal);
        let has_choice =
            self.has_loops || self.queue[self.head..self.tail].iter().any(|late| late.cell() == goal);
        if has_choice { smoothed(cells, &self.problem.maze) } else { Route::new(cells) }
    }

    /// Leaves the queue empty, or with room and with a fresh cell at its head.
    fn tidy_queue(&mut self) {
        while self.head < self.tail && self.trail.is_reached(self.queue[self.head].cell()) {
            (self.head, self.has_loops) = (self.head + 1, true);
        }
        if self.tail + ROOM > self.queue.len() {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.tail, self.ring_end) =
                (0, self.tail - self.head, self.ring_end.saturating_sub(self.head));
            if self.tail * 4 > self.queue.len() {
                self.queue.resize(self.tail * 8, Arrival::default());
            }
        }
    }
}

impl<const DIAGONAL: bool> Advance for Bfs<DIAGONAL> {
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome> {
        if let Some(goal) = self.explore(log) {
            return Some(Outcome::found(self.route_to(goal), self.explored));
        }
        self.tidy_queue();
        (self.head == self.tail).then(|| Outcome::failed(Failure::NoRoute, self.explored))
    }
}
