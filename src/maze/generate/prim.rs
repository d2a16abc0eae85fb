//! Prim's algorithm as mazes use it: a random room of the frontier joins next.

use super::site::{Site, Stage, centre};
use crate::grid::{BitGrid, Pos};

pub fn start(site: &mut Site) -> Box<dyn Stage> {
    let first = site.random_room();
    let mut is_reached = BitGrid::new(site.rooms);
    is_reached.set(first, true);
    Box::new(Prim { frontier: vec![first], is_reached })
}

struct Prim {
    frontier: Vec<Pos>,
    /// The rooms that are or have been in the frontier.
    is_reached: BitGrid,
}

impl Stage for Prim {
    fn step(&mut self, site: &mut Site) -> bool {
        let room = self.frontier.swap_remove(site.below(self.frontier.len() as u32) as usize);
        match site.pick(room, |site, dir| site.is_dug(room.step(dir))) {
            Some(dir) => site.dig(room, dir),
            None => site.open(centre(room)),
        }
        for next in room.neighbours() {
            if site.rooms.contains(next) && !self.is_reached.get(next) {
                self.is_reached.set(next, true);
                self.frontier.push(next);
            }
        }
        !self.frontier.is_empty()
    }
}
