//! Dead-end filling: wall up every dead end, then search what is left.

use std::sync::Arc;

use super::floor_bits::{Cell, FloorBits};
use super::goals::Goals;
use super::moves::Move;
use super::query::Query;
use super::stepping::{Advance, Observer, boxed};
use super::{Algorithm, Detail, Event, Outcome, Search};

pub fn start(query: Query) -> Box<dyn Search> {
    if query.maze.has_tunnels() {
        boxed(DeadEnd::<true>::new(query))
    } else {
        boxed(DeadEnd::<false>::new(query))
    }
}

struct DeadEnd<const TUNNELS: bool> {
    /// Its maze is copied when the first cell is filled.
    query: Query,
    goals: Goals,
    start: Cell,
    /// The scan for dead ends has passed the cells before this one.
    scanned: Cell,
    /// Cells that may be dead ends.
    suspects: Vec<Cell>,
    filled: usize,
    /// Loops and rooms outlast the filling, and this search picks the way through them.
    rest: Option<Box<dyn Search>>,
}

impl<const TUNNELS: bool> DeadEnd<TUNNELS> {
    fn new(query: Query) -> Self {
        let (goals, start) = (Goals::of(&query), FloorBits::of(&query).cell(query.ends.start));
        Self { query, goals, start, scanned: 0, suspects: Vec::new(), filled: 0, rest: None }
    }

    /// Fills one dead end. Returns whether there was one.
    ///
    /// No cheapest route is lost: a diagonal that must clear its corners needs a square of floor, with no dead end.
    #[inline]
    fn fill(&mut self, observer: &mut impl Observer) -> bool {
        while let Some(cell) = self.suspects.pop().or_else(|| self.scan()) {
            let floor = FloorBits::of(&self.query);
            let mut neighbours = floor.moves(cell).map(|step| floor.after(cell, step));
            let mut tunnels = TUNNELS.then(|| self.query.maze.tunnel_exits(floor.pos(cell)));
            let mut next_exit = || neighbours.next().or_else(|| Some(floor.cell(tunnels.as_mut()?.next()?)));
            let (exit, has_another) = (next_exit(), next_exit().is_some());
            drop(tunnels);
            if floor.is_floor(cell) && !has_another && cell != self.start && !self.goals.contains(cell) {
                let pos = floor.pos(cell);
                self.suspects.extend(exit);
                Arc::make_mut(&mut self.query.maze).set_cell(pos, None);
                self.filled += 1;
                observer.note(|| Event::Filled(pos));
                observer.explain(|| Detail::Filled(pos));
                return true;
            }
        }
        false
    }

    /// The next floor cell with at most one straight step out, looking at 64 cells at a time.
    fn scan(&mut self) -> Option<Cell> {
        let floor = FloorBits::of(&self.query);
        while self.scanned < floor.span() {
            let [down, right, left, up] = [Move::DOWN, Move::RIGHT, Move::LEFT, Move::UP]
                .map(|step| floor.window(floor.after(self.scanned, step)));
            let through = down & up | left & right | (down | up) & (left | right);
            let dead_ends = floor.window(self.scanned) & !through;
            self.scanned += dead_ends.trailing_zeros() as usize;
            if dead_ends != 0 {
                self.scanned += 1;
                return Some(self.scanned - 1);
            }
        }
        None
    }
}

impl<const TUNNELS: bool> Advance for DeadEnd<TUNNELS> {
    fn advance<L: Observer>(&mut self, observer: &mut L) -> Option<Outcome> {
        while self.fill(observer) {
            if L::PAUSES || observer.room() == 0 {
                return None;
            }
        }
        let rest = self.rest.get_or_insert_with(|| {
            let algorithm =
                Algorithm::fastest_optimal(self.query.maze.has_terrain(), self.query.has_diagonals());
            (algorithm.begin)(self.query.clone())
        });
        let outcome = observer.observe(rest.as_mut())?;
        Some(Outcome { explored: outcome.explored + self.filled, ..outcome })
    }

    fn note_frontier(&self, events: &mut Vec<Event>) {
        self.rest.iter().for_each(|rest| rest.note_frontier(events));
    }
}
