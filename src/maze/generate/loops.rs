//! Opening a share of the dead ends, each of which makes a loop.

use super::site::{PATIENCE, Site, Stage, centre};

pub fn start(percent: u8) -> Box<dyn Stage> {
    // The first dead end is already due, so that even a small maze gets a loop when any are asked for.
    Box::new(Loops { percent, due: 99, next_room: 0 })
}

struct Loops {
    percent: u8,
    /// Each dead end adds the percentage, and one is opened for every 100.
    due: u8,
    next_room: usize,
}

impl Stage for Loops {
    fn step(&mut self, site: &mut Site) -> bool {
        for _ in 0..PATIENCE {
            if self.percent == 0 || self.next_room == site.rooms.area() {
                return false;
            }
            let room = site.rooms.pos(self.next_room);
            self.next_room += 1;
            let exits: u8 =
                centre(room).neighbours().map(|side| u8::from(site.maze.is_floor(side))).iter().sum();
            self.due += self.percent * u8::from(exits == 1);
            if self.due >= 100 {
                self.due -= 100;
                let wall = site.pick(room, |site, dir| !site.maze.is_floor(centre(room).step(dir)));
                site.dig(room, wall.expect("every room has two neighbours or more"));
                break;
            }
        }
        true
    }
}
