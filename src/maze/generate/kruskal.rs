//! Kruskal's algorithm: walls fall in random order unless that would close a loop.

use rand::RngExt;

use super::shuffle::Shuffle;
use super::site::{Site, Stage, centre};
use crate::grid::{Dir, Pos};

/// Walls are drawn this many at a time, so that the processor fetches their rooms from memory together.
const BATCH: usize = 128;

pub fn start(site: &mut Site) -> Box<dyn Stage> {
    let rooms = site.rooms.area();
    let walls = Shuffle::new(2 * rooms as u32, site.random.random());
    Box::new(Kruskal { walls, batch: Vec::new(), pieces: Pieces { links: vec![0; rooms], count: rooms } })
}

struct Kruskal {
    /// Twice a room's index for the wall below it, and one more for the wall to its right.
    walls: Shuffle,
    batch: Vec<Wall>,
    pieces: Pieces,
}

struct Wall {
    room: Pos,
    dir: Dir,
    /// The index of a room in the piece on either side.
    sides: [usize; 2],
}

impl Kruskal {
    fn draw_batch(&mut self, site: &Site) {
        let rooms = site.rooms;
        self.batch.extend(self.walls.by_ref().take(BATCH).filter_map(|wall| {
            let (room, dir) = (rooms.pos(wall as usize / 2), [Dir::Down, Dir::Right][wall as usize % 2]);
            let beyond = room.step(dir);
            rooms.contains(beyond).then(|| Wall {
                room,
                dir,
                sides: [room, beyond].map(|side| rooms.index(side)),
            })
        }));
        // Two links reach the leader of nearly every piece.
        for _ in 0..2 {
            self.batch
                .iter_mut()
                .for_each(|wall| wall.sides = wall.sides.map(|side| self.pieces.towards_leader(side)));
        }
    }
}

impl Stage for Kruskal {
    fn step(&mut self, site: &mut Site) -> bool {
        if self.batch.is_empty() {
            self.draw_batch(site);
        }
        while let Some(Wall { room, dir, sides }) = self.batch.pop() {
            if self.pieces.join(sides) {
                site.dig(room, dir);
                site.open(centre(room.step(dir)));
                break;
            }
        }
        self.pieces.count > 1
    }
}

/// Which rooms are joined: a union-find that starts as zeroed memory, and so at once.
struct Pieces {
    /// For the leader of a piece, minus the number of its other rooms. For those, 1 more than a room nearer to it.
    links: Vec<i32>,
    count: usize,
}

impl Pieces {
    fn towards_leader(&self, room: usize) -> usize {
        let link = self.links[room];
        std::hint::select_unpredictable(link > 0, (link - 1) as usize, room)
    }

    /// It halves the way there for next time.
    fn leader(&mut self, mut room: usize) -> usize {
        while self.links[room] > 0 {
            let nearer = self.towards_leader(self.towards_leader(room));
            self.links[room] = nearer as i32 + 1;
            room = nearer;
        }
        room
    }

    /// Makes one piece of those that hold two rooms. Returns whether they were two.
    fn join(&mut self, rooms: [usize; 2]) -> bool {
        let [one, other] = rooms.map(|room| self.leader(room));
        if one != other {
            let (large, small) =
                if self.links[one] <= self.links[other] { (one, other) } else { (other, one) };
            self.links[large] += self.links[small] - 1;
            self.links[small] = large as i32 + 1;
            self.count -= 1;
        }
        one != other
    }
}
