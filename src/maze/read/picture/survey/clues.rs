//! Finding the marks, central room and corners of a surveyed maze.

use super::Scene;
use super::marks::Spot;
use crate::grid::Pos;
use crate::maze::read::EndsKind;
use crate::maze::read::picture::ends::{Clues, Mark, Opening};
use crate::maze::read::picture::raster::{Bounds, Joints, Mask, Pieces, nearest, walk};

/// With more coloured spots than this around a maze, they are a decorated border and mark no openings.
const MOST_SPOTS_OUTSIDE: usize = 6;

impl Scene<'_> {
    /// What the picture plainly shows, unless hidden openings explain it better.
    pub fn clues(&self) -> Clues {
        let plain = self.clues_with(self.openings());
        let (nooks, mut openings): (Vec<Opening>, Vec<Opening>) =
            plain.openings.iter().partition(|opening| self.is_nook(opening.at));
        let is_settled = match plain.evidence() {
            None | Some(EndsKind::Corners) => false,
            Some(EndsKind::Centre) if plain.openings[0].plugged => false,
            Some(_) => nooks.is_empty(),
        };
        if is_settled || openings.len() >= 2 {
            return plain;
        }
        if !nooks.is_empty() {
            self.add_plugs(&mut openings, &nooks);
        }
        if plain.marks.len() + plain.figures.len() < 2 {
            self.add_bays(&mut openings);
        }
        let hidden = self.clues_with(openings);
        // A nook may be the true start of a maze with no way through, so it gives way only to plain signs.
        let is_better = match hidden.evidence() {
            Some(EndsKind::Openings) => true,
            Some(EndsKind::Markers) => hidden.marks.len() == 2,
            Some(EndsKind::Centre) => nooks.is_empty(),
            _ => false,
        };
        if is_better { hidden } else { plain }
    }

    /// Whether `at` is on a scrap of floor, as in a dent of the outer wall or beside a sign.
    fn is_nook(&self, at: Pos) -> bool {
        let length = |part: usize| self.floor.length(&[part]);
        self.floor.parts.at(at).is_some_and(|part| 25.0 * length(part) < length(self.floor.inner[0]))
    }

    fn clues_with(&self, mut openings: Vec<Opening>) -> Clues {
        let corridor = self.sorted.gauge.corridor;
        openings.sort_by_key(|opening| (opening.at.y, opening.at.x));
        let is_outside = |spot: &&Spot| self.outside.get(spot.bounds.centre());
        let has_border = self.spots.iter().filter(is_outside).count() > MOST_SPOTS_OUTSIDE;
        let spots = self.spots.iter().filter(|spot| !(has_border && is_outside(spot)));
        let free = self.sorted.walls.clone().or(self.outside).complement();
        let mut clues = Clues { corners: self.corners(), ..Clues::default() };
        for spot in spots.filter(|spot| spot.bounds.extent() >= 0.25 * corridor) {
            let centre = spot.bounds.centre();
            let is_at = |opening: &&Opening| spot.bounds.gap(Bounds::pixel(opening.at)) <= 0.6 * corridor;
            let within = || {
                walk(&free, centre, (corridor + spot.bounds.extent()) as u32, |at| self.open.get(at))
                    .map(|(at, _)| at)
            };
            let Some(at) = openings.iter().find(is_at).map(|opening| opening.at).or_else(within) else {
                continue;
            };
            match spot.colour {
                Some(colour) if spot.is_doubtful && !Mark::is_pure(colour) => {}
                Some(colour) if clues.marks.iter().all(|mark| mark.at != at) => {
                    clues.marks.push(Mark { at, colour })
                }
                None if !spot.is_doubtful && spot.bounds.extent() >= 0.4 * corridor => clues.figures.push(at),
                _ => {}
            }
        }
        let central_room = if openings.len() == 1 { self.central_room() } else { None };
        Clues { openings, central_room, ..clues }
    }

    /// Whether `at` is on a part of the floor that is more than a crumb or a dent.
    pub fn is_corridor(&self, at: Pos) -> bool {
        self.floor.parts.at(at).is_some_and(|part| self.floor.is_inner[part])
    }

    /// The widest place of the maze if it is near the middle, or the very middle of a round maze.
    fn central_room(&self) -> Option<Pos> {
        let (gauge, hull) = (self.sorted.gauge, &self.sorted.hull);
        let bounds = hull.corners().map(Bounds::pixel).fold(Bounds::EMPTY, Bounds::union);
        let middle = Bounds::pixel(bounds.centre()).grown((bounds.extent() / 8.0) as i32);
        // A figure or a word in the room does not make it smaller.
        let pieces = Pieces::of(&self.sorted.walls, Joints::Corners);
        let is_figure = |bounds: Bounds| {
            let is_stroke = bounds.extent() > 0.8 * gauge.corridor
                && bounds.size().area() as f32 * 2.0 < bounds.extent().powi(2);
            middle.contains(bounds) && bounds.extent() <= 1.5 * gauge.corridor && !is_stroke
        };
        let walls = pieces.mask(|_, piece| !is_figure(piece.bounds)).or(self.outside);
        // A disc this large fits in no crossing, and in a room of two cells by two.
        let radius = (0.8 * gauge.corridor + 0.3 * gauge.wall + 1.0) as u32;
        let rooms = Pieces::of(&walls.dilated(radius).complement(), Joints::Sides);
        let widest = rooms.all.iter().max_by_key(|room| room.area);
        let stands_out = |area: u32| {
            area as f32 > (0.25 * gauge.corridor).powi(2)
                && rooms.all.iter().filter(|room| room.area * 4 > area).count() == 1
        };
        let centre = match widest
            .filter(|room| middle.contains(Bounds::pixel(room.bounds.centre())) && stands_out(room.area))
        {
            Some(room) => room.bounds.centre(),
            None => self.is_round(bounds).then_some(bounds.centre())?,
        };
        let walked = walk(&walls.complement(), centre, bounds.extent() as u32 / 4, |at| self.is_corridor(at));
        walked.map(|(at, _)| at).or_else(|| nearest(centre, gauge.corridor, |at| self.is_corridor(at)))
    }

    /// Whether the outline is an ellipse, which fills π/4 of its `bounds` and has no dents.
    fn is_round(&self, bounds: Bounds) -> bool {
        let hull = &self.sorted.hull;
        let filled = (self.outside.size().area() - self.outside.count()) as f32;
        (0.765..0.8).contains(&(hull.area() / bounds.size().area() as f32))
            && filled > 0.985 * hull.area()
            && hull.squareness() < 0.7
    }

    /// The floor in two corners of a maze whose outline has four.
    fn corners(&self) -> Option<[Pos; 2]> {
        let corners = (self.sorted.hull.squareness() > 0.94).then(|| self.sorted.hull.extremes())?;
        let gauge = self.sorted.gauge;
        let floor_near =
            |corner: Pos| nearest(corner, gauge.corridor + 2.0 * gauge.wall, |at| self.open.get(at));
        Some([floor_near(corners[0])?, floor_near(corners[2])?])
    }
}
