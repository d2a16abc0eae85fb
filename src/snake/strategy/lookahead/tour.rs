//! The route that always exists: a tour of the whole board that merges cycles as it meets them.

use super::network::{Cell, Network};
use super::timetable::{Time, Timetable};
use crate::snake::Board;

/// A route along the streets to the food, of fewer moves than the board has cells, or than twice that if the food
/// lies in a twin. The body must lie along the streets. `docs/guarantee.md` says why it works.
pub fn tour(network: &Network, timetable: &Timetable, board: &Board) -> Vec<Cell> {
    let body = body_on_rings(network, board);
    let mut cover = Cover::new(network, &body);
    let mut head = body[0];
    let mut route = Vec::new();
    let mut walk_to_food = |route: &mut Vec<Cell>| {
        while route.last() != Some(&timetable.food) {
            head = cover.merge_and_step(head);
            route.push(head);
        }
    };
    walk_to_food(&mut route);

    // If the tail is in the other twin just then, the head follows it through there and goes round once more.
    let meal = route.len();
    if let Some(twin) = timetable.must_be_free.filter(|&twin| timetable.cells[twin as usize] >= meal as Time)
    {
        route[meal - 1] = twin;
        walk_to_food(&mut route);
    }
    route
}

/// A cycle through every cell but one twin, from the cell after the head round to the head. There is none while
/// free cells lie off the way from the head to the tail.
pub fn whole_cycle(network: &Network, board: &Board) -> Option<Vec<Cell>> {
    let body = body_on_rings(network, board);
    let mut cover = Cover::new(network, &body);
    let onward = std::iter::successors(Some(body[0]), |&cell| Some(cover.merge_and_step(cell))).skip(1);
    let mut cycle: Vec<_> = onward.take_while(|cell| Some(cell) != body.last()).collect();
    cycle.extend(board.body().rev().map(|pos| network.cell(pos)));
    (cycle.len() + 1 >= network.size.area()).then_some(cycle)
}

/// The body, head first, with the twin on the ring standing in for the spare one.
fn body_on_rings(network: &Network, board: &Board) -> Vec<Cell> {
    let on_ring =
        |cell| network.twins.filter(|twins| twins.spare == cell).map_or(cell, |twins| twins.on_ring);
    board.body().map(|pos| on_ring(network.cell(pos))).collect()
}

/// Cycles along the streets that pass through every cell once. One of them holds the body.
struct Cover<'a> {
    network: &'a Network,
    /// By cell: the next one on its cycle.
    next: Vec<Cell>,
    /// By cell: whether it is on the snake's cycle.
    joined: Vec<bool>,
}

impl<'a> Cover<'a> {
    fn new(network: &'a Network, body: &[Cell]) -> Self {
        let next = network.exits.iter().map(|exits| exits.ring).collect();
        let mut cover = Self { network, next, joined: vec![false; network.size.area()] };
        for (&to, &from) in body.iter().zip(&body[1..]) {
            if cover.next[from as usize] != to {
                cover.switch(from);
            }
        }
        cover.join(body[0]);
        cover
    }

    /// Steps on from `cell`, through its door if that leads to another cycle, which thereby joins the snake's.
    fn merge_and_step(&mut self, cell: Cell) -> Cell {
        let exits = self.network.exits[cell as usize];
        for exit in [exits.ring, exits.door] {
            if exit != self.network.wall() && !self.joined[exit as usize] {
                self.join(exit);
                self.switch(cell);
            }
        }
        self.next[cell as usize]
    }

    /// Trades exits between `cell` and the other cell that has the same two.
    fn switch(&mut self, cell: Cell) {
        let partner = self.network.entries[self.network.exits[cell as usize].door as usize][0];
        self.next.swap(cell as usize, partner as usize);
    }

    fn join(&mut self, mut cell: Cell) {
        while !self.joined[cell as usize] {
            self.joined[cell as usize] = true;
            cell = self.next[cell as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Dir, Pos, Size};
    use crate::snake::Step;
    use crate::snake::streets::Streets;

    /// Checks the claims of the proof for `board`, and for every longer body along the streets that ends in it.
    fn check_from(network: &mut Network, arrows: &[(Pos, Dir)], board: &Board) {
        let (size, twins) = (board.size(), Streets::new(board.size()).twins());
        if twins.is_some_and(|twins| !twins.iter().any(|&twin| board.is_free(twin))) {
            return;
        }
        let exits = || arrows.iter().filter(|&&(pos, _)| pos == board.head()).map(|&(_, dir)| dir);
        assert!(exits().any(|dir| board.is_legal(dir)), "a dead end: {board:?}");
        let mut timetable = Timetable::default();
        for food in size.cells().filter(|&pos| board.is_free(pos)) {
            let mut fed = board.clone();
            fed.place_food(food);
            timetable.read(network, &fed);
            let route = tour(network, &timetable, &fed);
            let laps = if twins.is_some_and(|twins| twins.contains(&food)) { 2 } else { 1 };
            assert!(route.len() < laps * size.area(), "{fed:?}");
            for (moves, &cell) in (1..).zip(&route) {
                let dir = fed.head().dir_to(network.pos(cell)).unwrap();
                assert!(arrows.contains(&(fed.head(), dir)), "off the streets: {fed:?}");
                let step = fed.advance(dir);
                assert!(step != Step::Crashed && (step == Step::Moved) == (moves < route.len()), "{fed:?}");
            }
            let is_won = fed.length() == size.area();
            assert!(
                is_won || twins.is_none_or(|twins| twins.iter().any(|&twin| fed.is_free(twin))),
                "{fed:?}"
            );
        }
        for dir in exits().filter(|&dir| board.is_free(board.head().step(dir))) {
            let mut longer = board.clone();
            longer.place_food(board.head().step(dir));
            if longer.advance(dir) == Step::Ate {
                check_from(network, arrows, &longer);
            }
        }
    }

    #[test]
    fn every_body_along_the_streets_has_an_exit_and_a_tour_to_every_food() {
        let sizes = (2..=7).flat_map(|width| (2..=7).map(move |height| Size::new(width, height)));
        for size in sizes.filter(|size| size.area() <= 36) {
            let (mut network, arrows) = (Network::new(size), Streets::new(size).arrows());
            size.cells().for_each(|tail| check_from(&mut network, &arrows, &Board::new(size, tail)));
        }
    }
}
