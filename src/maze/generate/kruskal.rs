//! Kruskal's algorithm: walls fall in random order unless that would close a loop.

use rand::RngExt;

use super::site::{PATIENCE, Site, Stage, centre};
use crate::grid::Dir;

pub fn start(site: &mut Site) -> Box<dyn Stage> {
    let rooms = site.rooms.area();
    let walls = Shuffle::new(2 * rooms as u32, site.random.random());
    Box::new(Kruskal { walls, links: vec![0; rooms], pieces: rooms })
}

struct Kruskal {
    /// Twice a room's index for the wall below it, and one more for the wall to its right.
    walls: Shuffle,
    /// For each room, how far before it lies another of the same piece. The first room of a piece has 0.
    links: Vec<u32>,
    pieces: usize,
}

impl Kruskal {
    /// The first room of the piece that holds `room`. It halves the way there for next time.
    fn first_of_piece(&mut self, mut room: usize) -> usize {
        while self.links[room] != 0 {
            self.links[room] += self.links[room - self.links[room] as usize];
            room -= self.links[room] as usize;
        }
        room
    }
}

impl Stage for Kruskal {
    fn step(&mut self, site: &mut Site) -> bool {
        for _ in 0..PATIENCE {
            let wall = self.walls.draw() as usize;
            let (room, dir) = (site.rooms.pos(wall / 2), [Dir::Down, Dir::Right][wall % 2]);
            let beyond = room.step(dir);
            if !site.rooms.contains(beyond) {
                continue;
            }
            let (one, other) = (self.first_of_piece(wall / 2), self.first_of_piece(site.rooms.index(beyond)));
            if one != other {
                self.links[one.max(other)] = one.abs_diff(other) as u32;
                self.pieces -= 1;
                site.dig(room, dir);
                site.open(centre(beyond));
                break;
            }
        }
        self.pieces > 1
    }
}

/// The numbers below `count` in random order. A shuffled list of the largest maze's walls would take 800 MB.
struct Shuffle {
    count: u32,
    bits: u32,
    keys: [u32; 4],
    drawn: u32,
}

impl Shuffle {
    /// Fewer bits than this mix too poorly to give a small maze all its shapes.
    const MIN_BITS: u32 = 10;
    /// Odd, so that multiplying by it can be undone: 2³² over the golden ratio.
    const MULTIPLIER: u32 = 0x9E37_79B9;

    fn new(count: u32, keys: [u32; 4]) -> Self {
        Self { count, bits: count.next_power_of_two().ilog2().max(Self::MIN_BITS), keys, drawn: 0 }
    }

    /// Scrambles a counter by steps that can each be undone, so that no number comes twice.
    fn draw(&mut self) -> u32 {
        loop {
            let number = self.keys.iter().fold(self.drawn, |number, &key| {
                let mixed = number.wrapping_add(key).wrapping_mul(Self::MULTIPLIER) & ((1 << self.bits) - 1);
                mixed ^ mixed >> (self.bits / 2)
            });
            self.drawn += 1;
            if number < self.count {
                return number;
            }
        }
    }
}
