//! The board as a plan begins: when the tail gives up each cell and each room.

use super::network::{Cell, Network, WALLED_ROOM};
use crate::snake::Board;

/// The number of a move, counted from 1. A route and a body are each shorter than 2^14, so their sum fits.
pub type Time = u16;

/// Later than any move.
pub const NEVER: Time = Time::MAX;

/// A board, told in moves from now.
#[derive(Default)]
pub struct Timetable {
    /// By cell: the first move that may enter it, or 0 if it is free.
    pub cells: Vec<Time>,
    /// By room: the latest of its cells.
    pub rooms: Vec<Time>,
    /// The moves from entering a cell to entering it again.
    pub stay: Time,
    pub head: Cell,
    pub food: Cell,
    /// The food's twin. Eating while the tail stays there would block the way out of both.
    pub must_be_free: Option<Cell>,
}

impl Timetable {
    /// Reads `board`, and moves the ring of `network` through the food if that lies in the spare twin.
    pub fn read(&mut self, network: &mut Network, board: &Board) {
        self.food = network.cell(board.food().expect("a strategy is always given food"));
        network.pass_through(self.food);
        let is_last_food = board.length() + 1 == network.size.area();
        let twins = network.twins.filter(|twins| twins.on_ring == self.food && !is_last_food);
        self.must_be_free = twins.map(|twins| twins.spare);

        self.cells.clear();
        self.cells.resize(network.size.area(), 0);
        self.cells.push(NEVER);
        self.rooms.clear();
        self.rooms.resize(network.rooms.area(), 0);
        self.rooms[WALLED_ROOM as usize] = NEVER;
        // The head may not turn back into its neck, so a snake of length 2 counts as one longer.
        let neck = Time::from(board.length() == 2);
        self.stay = board.length() as Time + neck;
        self.head = network.cell(board.head());
        board.body().rev().enumerate().for_each(|(from_tail, pos)| {
            let (cell, time) = (network.cell(pos) as usize, from_tail as Time + 1 + neck);
            self.cells[cell] = time;
            self.rooms[network.exits[cell].room as usize] = time;
        });
    }
}
