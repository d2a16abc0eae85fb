//! Wilson's algorithm: loop-erased random walks, which make every maze equally likely.

use rand::Rng;

use super::site::{PATIENCE, Site, Stage, centre};
use crate::grid::{Dir, Pos};

pub fn start(site: &mut Site) -> Box<dyn Stage> {
    // Any first room is as fair as another, and the walks find the middle soonest.
    site.open(centre(Pos::new(site.rooms.width as i32 / 2, site.rooms.height as i32 / 2)));
    Box::new(Wilson { exits: vec![0; site.rooms.area()], origin: 0, phase: Phase::Seeking })
}

struct Wilson {
    /// How a walk last left each room, as an index of [`Dir::ALL`]. Following these skips its loops.
    exits: Vec<u8>,
    /// The index of the room where the walk began. All before it are dug.
    origin: usize,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    Seeking,
    Walking(Pos),
    Digging(Pos),
}

impl Wilson {
    /// Takes the 32 moves of one random number, or fewer if it meets the maze.
    fn wander(&mut self, site: &mut Site, mut room: Pos) -> Phase {
        let moves = site.random.next_u64();
        for exit in (0..32).map(|index| (moves >> (2 * index) & 3) as u8) {
            let next = room.step(Dir::ALL[usize::from(exit)]);
            if site.rooms.contains(next) {
                self.exits[site.rooms.index(room)] = exit;
                if site.is_dug(next) {
                    return Phase::Digging(site.rooms.pos(self.origin));
                }
                room = next;
            }
        }
        Phase::Walking(room)
    }
}

impl Stage for Wilson {
    fn step(&mut self, site: &mut Site) -> bool {
        for _ in 0..PATIENCE {
            match self.phase {
                Phase::Seeking if self.origin == site.rooms.area() => return false,
                Phase::Seeking if site.is_dug(site.rooms.pos(self.origin)) => self.origin += 1,
                Phase::Seeking => self.phase = Phase::Walking(site.rooms.pos(self.origin)),
                Phase::Walking(room) => self.phase = self.wander(site, room),
                Phase::Digging(room) => {
                    let dir = Dir::ALL[usize::from(self.exits[site.rooms.index(room)])];
                    site.dig(room, dir);
                    let next = room.step(dir);
                    self.phase = if site.is_dug(next) { Phase::Seeking } else { Phase::Digging(next) };
                    break;
                }
            }
        }
        true
    }
}
