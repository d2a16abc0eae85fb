//! One-way streets on which a snake cannot crash. `docs/guarantee.md` has the proof.
//!
//! The board is cut into rooms of 2x2, and an odd side makes its last rooms 3 wide. From each cell a street leads
//! on clockwise round the room's rim, and a door leads left out of the room unless the board ends there.

use crate::grid::{Dir, Pos, Size};

/// The streets of a board.
#[derive(Clone, Copy, Debug)]
pub struct Streets {
    size: Size,
}

impl Streets {
    pub fn new(size: Size) -> Self {
        Self { size }
    }

    /// The columns and rows of rooms.
    pub fn rooms(self) -> Size {
        Size::new(self.size.width / 2, self.size.height / 2)
    }

    /// The room that holds `pos`.
    pub fn room(self, pos: Pos) -> Pos {
        let rooms = self.rooms();
        Pos::new((pos.x / 2).min(rooms.width as i32 - 1), (pos.y / 2).min(rooms.height as i32 - 1))
    }

    /// With two odd sides, the board's last cell and the centre of its 3x3 room. The two have the same way in and
    /// the same way out, and a cycle can pass through either but not both.
    pub fn twins(self) -> Option<[Pos; 2]> {
        let corner = self.size.pos(self.size.area() - 1);
        (self.size.area() % 2 == 1).then_some([corner, Pos::new(corner.x - 1, corner.y - 1)])
    }

    /// The way on round the room. From the centre of a 3x3 room it leads back to the rim.
    pub fn ring(self, pos: Pos) -> Dir {
        let on_rim = |dir| !self.size.contains(pos.step(dir)) || self.room(pos.step(dir)) != self.room(pos);
        let runs_along_rim = |dir: &Dir| !on_rim(*dir) && on_rim(dir.clockwise().opposite());
        Dir::ALL.into_iter().find(runs_along_rim).unwrap_or(Dir::Down)
    }

    /// The way out of the room, if there is one.
    pub fn door(self, pos: Pos) -> Option<Dir> {
        let left = self.ring(pos).clockwise().opposite();
        (self.size.contains(pos.step(left)) && self.room(pos.step(left)) != self.room(pos)).then_some(left)
    }

    /// Every street, as an arrow from a cell.
    pub fn arrows(self) -> Vec<(Pos, Dir)> {
        let exits =
            |pos| [Some(self.ring(pos)), self.door(pos)].into_iter().flatten().map(move |dir| (pos, dir));
        self.size.cells().flat_map(exits).chain(self.way_to_centre()).collect()
    }

    /// With two odd sides, the cell before the twins and the way from there into the centre.
    pub fn way_to_centre(self) -> Option<(Pos, Dir)> {
        self.twins().map(|[corner, _]| (corner.step(Dir::Up), Dir::Left))
    }
}
