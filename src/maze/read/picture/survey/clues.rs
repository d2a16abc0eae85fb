//! Finding the openings, marks, central room and corners of a surveyed maze.

use super::super::ends::{Clues, Mark, Opening};
use super::super::raster::{Bounds, Joints, Mask, Pieces, distance, nearest, walk};
use super::floor::Floor;
use super::marks::Spot;
use super::sort::Sorted;
use crate::grid::{BitGrid, Pos};

/// With more mouths than this a maze has no outer wall to speak of, and they are not looked at one by one.
const MOST_MOUTHS: usize = 24;

/// What the search for ends has to go on.
pub struct Scene<'a> {
    pub sorted: &'a Sorted,
    pub floor: &'a Floor,
    /// The floor's pixels.
    pub open: &'a BitGrid,
    pub outside: &'a BitGrid,
    pub spots: &'a [Spot],
}

impl Scene<'_> {
    pub fn clues(&self) -> Clues {
        let corridor = self.sorted.gauge.corridor;
        let openings = self.openings();
        let mut clues =
            Clues { central_room: self.central_room(), corners: self.corners(), ..Clues::default() };
        for spot in self.spots.iter().filter(|spot| spot.bounds.extent() >= 0.25 * corridor) {
            let centre = spot.bounds.centre();
            let is_at = |opening: &&Opening| spot.bounds.gap(Bounds::pixel(opening.at)) <= 0.6 * corridor;
            let within = || {
                (!self.outside.get(centre))
                    .then(|| nearest(centre, 0.6 * corridor, |at| self.open.get(at)))
                    .flatten()
            };
            let Some(at) = openings.iter().find(is_at).map(|opening| opening.at).or_else(within) else {
                continue;
            };
            match spot.colour {
                Some(colour) if clues.marks.iter().all(|mark| mark.at != at) => {
                    clues.marks.push(Mark { at, colour })
                }
                Some(_) => {}
                None => clues.figures.push(at),
            }
        }
        Clues { openings, ..clues }
    }

    fn openings(&self) -> Vec<Opening> {
        let corridor = self.sorted.gauge.corridor;
        let mut mouths = self.floor.mouths.clone();
        if mouths.len() > MOST_MOUTHS {
            return mouths.iter().map(|&(_, at, _)| Opening { at, signed: false }).collect();
        }
        // An arrow or the end of a wall splits one opening in two.
        mouths.sort_by_key(|&(.., length)| std::cmp::Reverse(length));
        let mut kept: Vec<(usize, Pos)> = Vec::new();
        for (part, at, _) in mouths {
            let limit = 3.5 * corridor;
            let is_same = |&(_, other): &(usize, Pos)| {
                distance(at, other) < limit && walk(self.open, at, limit as u32, |at| at == other).is_some()
            };
            if !kept.iter().any(is_same) {
                kept.push((part, at));
            }
        }
        let signs = Pieces::of(
            &self.sorted.loose.clone().and(&self.outside.dilated(corridor as u32)),
            Joints::Corners,
        );
        let signs = signs.all.iter().map(|sign| sign.bounds).chain(self.spots.iter().map(|spot| spot.bounds));
        let signs: Vec<Bounds> = signs
            .filter(|sign| (0.4 * corridor..0.3 * self.sorted.frame.extent()).contains(&sign.extent()))
            .collect();
        let is_signed = |at: Pos| signs.iter().any(|sign| sign.gap(Bounds::pixel(at)) <= 1.5 * corridor);

        // Where one part of the floor has a way in and a way out, the gaps into other parts are decoys.
        let count = |part: usize| kept.iter().filter(|(other, _)| *other == part).count();
        let signed_part =
            kept.iter().find(|&&(part, at)| count(part) == 2 && is_signed(at)).map(|&(part, _)| part);
        let through = signed_part.or(self.floor.inner.first().copied().filter(|&part| count(part) == 2));
        kept.retain(|&(part, _)| through.is_none_or(|through| through == part));
        kept.sort_by_key(|(_, at)| (at.y, at.x));
        kept.into_iter().map(|(_, at)| Opening { at, signed: is_signed(at) }).collect()
    }

    /// A place near the middle that is wider than any crossing, or the very middle of a round maze.
    fn central_room(&self) -> Option<Pos> {
        let Sorted { gauge, hull, walls, .. } = self.sorted;
        let bounds = hull.corners().map(Bounds::pixel).fold(Bounds::EMPTY, Bounds::union);
        let middle = Bounds::pixel(bounds.centre()).grown((bounds.extent() / 6.0) as i32);
        let reach = middle.grown(gauge.corridor as i32);
        let clear = walls.window(reach).dilated((0.8 * gauge.corridor).ceil() as u32).complement();
        let rooms = Pieces::of(&clear.window(middle.moved(reach.inward(Pos::default()))), Joints::Sides);
        let is_round = hull.area() < 0.83 * bounds.size().area() as f32
            && hull.corners().count() > 16
            && self.corners().is_none();
        let centre = match rooms.all.iter().max_by_key(|room| room.area) {
            Some(room) => middle.outward(room.bounds.centre()),
            None => is_round.then_some(bounds.centre())?,
        };
        let open_near = |from: Pos| {
            walk(&walls.clone().complement(), from, (bounds.extent() / 4.0) as u32, |at| {
                self.floor
                    .parts
                    .at(at)
                    .is_some_and(|part| self.floor.mouths.iter().any(|mouth| mouth.0 == part))
            })
        };
        open_near(centre)
            .map(|(at, _)| at)
            .or_else(|| nearest(centre, gauge.corridor, |at| self.open.get(at)))
    }

    /// The floor in two corners of a maze whose outline has four.
    fn corners(&self) -> Option<[Pos; 2]> {
        let hull = &self.sorted.hull;
        let farthest = |[dx, dy]: [i32; 2]| hull.corners().max_by_key(|at| at.x * dx + at.y * dy);
        let [first, second, third, fourth] = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(farthest);
        let quadrangle = super::super::raster::Hull::around([first?, second?, third?, fourth?]);
        let gauge = self.sorted.gauge;
        let floor_near =
            |corner: Pos| nearest(corner, 2.0 * (gauge.corridor + gauge.wall), |at| self.open.get(at));
        (quadrangle.area() > 0.97 * hull.area()).then(|| Some([floor_near(first?)?, floor_near(third?)?]))?
    }
}
