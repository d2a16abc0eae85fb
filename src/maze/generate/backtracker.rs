//! The recursive backtracker, with a stack of its own.

use super::site::{PATIENCE, Site, Stage, centre};
use crate::grid::{Dir, Pos};

pub fn start(site: &mut Site) -> Box<dyn Stage> {
    let room = site.random_room();
    site.open(centre(room));
    Box::new(Backtracker { room, way_back: Vec::new() })
}

struct Backtracker {
    room: Pos,
    way_back: Vec<Dir>,
}

impl Stage for Backtracker {
    fn step(&mut self, site: &mut Site) -> bool {
        for _ in 0..PATIENCE {
            if let Some(dir) = site.pick(self.room, |site, dir| !site.is_dug(self.room.step(dir))) {
                self.room = self.room.step(dir);
                self.way_back.push(dir.opposite());
                site.dig(self.room, dir.opposite());
                break;
            }
            let Some(back) = self.way_back.pop() else { return false };
            self.room = self.room.step(back);
        }
        true
    }
}
