//! Recursive division, with a stack of its own.

use super::site::{Site, Stage};
use crate::grid::{BitGrid, Pos};
use crate::maze::Maze;

pub fn start(site: &mut Site) -> Box<dyn Stage> {
    let size = site.maze.size();
    let mut floor = BitGrid::full(size);
    floor.row_mut(0).fill(0);
    floor.row_mut(size.height - 1).fill(0);
    for y in 0..size.height as i32 {
        floor.set(Pos::new(0, y), false);
        floor.set(Pos::new(size.width as i32 - 1, y), false);
    }
    site.maze = Maze::new(floor);
    Box::new(Division { chambers: vec![Chamber { first: [0, 0], extent: site.rooms.into() }] })
}

/// A rectangle of rooms with no wall between them. Both fields are indexed by axis.
#[derive(Clone, Copy)]
struct Chamber {
    first: [u32; 2],
    extent: [u32; 2],
}

struct Division {
    /// Each is at least two rooms wide and high.
    chambers: Vec<Chamber>,
}

impl Stage for Division {
    fn step(&mut self, site: &mut Site) -> bool {
        let Some(chamber @ Chamber { first, extent }) = self.chambers.pop() else { return false };
        // Cutting the longer side keeps the chambers near to square.
        let cut =
            if extent[0] == extent[1] { site.below(2) as usize } else { usize::from(extent[1] > extent[0]) };
        let along = 1 - cut;
        let (before, gap) = (1 + site.below(extent[cut] - 1), site.below(extent[along]));

        let mut pos = [2 * (first[cut] + before) as i32; 2];
        for offset in (1..2 * extent[along]).filter(|&offset| offset != 2 * gap + 1) {
            pos[along] = (2 * first[along] + offset) as i32;
            site.set(pos.into(), None);
        }

        let (mut near, mut far) = (chamber, chamber);
        near.extent[cut] = before;
        far.first[cut] += before;
        far.extent[cut] -= before;
        self.chambers.extend([far, near].into_iter().filter(|half| half.extent[cut] > 1));
        !self.chambers.is_empty()
    }
}
