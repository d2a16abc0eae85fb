//! Spots of a colour that is neither the walls', the floor's nor the paper's.

use super::ends::Paint;
use super::maps::{Map, Maps};
use super::raster::{Bounds, Components, distance_to_segment};
use super::source::{Colour, contrast, tint};
use crate::grid::{BitGrid, Pos};

/// How far a tint must lie from every blend of the usual colours.
const UNUSUAL: f32 = 50.0;
/// The sizes of a spot, in corridors. Anything longer is a route or a decoration.
const SIZES: std::ops::Range<f32> = 0.3..3.0;

/// With more spots than this, they are things that lie about.
pub const MOST_SPOTS: usize = 3;

pub struct Spot {
    pub at: Pos,
    pub bounds: Bounds,
    pub paint: Paint,
}

impl Spot {
    /// Whether it is the only green one among `all`, or the only red one, and there is one of the other colour.
    pub fn is_sole_of_its_kind(&self, all: &[Self]) -> bool {
        self.paint != Paint::Other
            && [Paint::Green, Paint::Red]
                .iter()
                .all(|&paint| all.iter().filter(|spot| spot.paint == paint).count() == 1)
    }
}

/// The colours of the floor, the walls and what lies round the maze.
pub struct Palette([[f32; 2]; 3]);

impl Palette {
    pub fn of(maps: &Maps, area: &BitGrid, walkable: &BitGrid) -> Self {
        let floor = maps.median_colour(|at| walkable.get(at));
        let wall =
            maps.median_colour(|at| area.get(at) && maps.get(Map::Floor, at) < 0.3 && !walkable.get(at));
        let paper = maps.median_colour(|at| !area.get(at));
        Self([floor, wall, paper].map(|colour| tint(colour).map(f32::from)))
    }

    /// How far `colour` is from any blend of them, in the light or in a shadow.
    fn novelty(&self, colour: Colour) -> f32 {
        let ([floor, wall, paper], own) = (self.0, tint(colour).map(f32::from));
        let blends = [
            (floor, wall),
            (wall, paper),
            (paper, floor),
            (floor, [0.0; 2]),
            (wall, [0.0; 2]),
            (paper, [0.0; 2]),
        ];
        blends.into_iter().map(|(from, to)| distance_to_segment(own, from, to)).fold(f32::MAX, f32::min)
    }

    /// The most unusual colour at `places`, if it is unusual at all.
    pub fn paint(&self, maps: &Maps, places: impl Iterator<Item = Pos>) -> Option<Paint> {
        let colour =
            places.map(|at| maps.colour(at)).max_by(|&a, &b| self.novelty(a).total_cmp(&self.novelty(b)))?;
        (self.novelty(colour) > UNUSUAL).then(|| Paint::of(colour))
    }

    /// The spots within `area`.
    pub fn spots(&self, maps: &Maps, area: &BitGrid, corridor: f32) -> Vec<Spot> {
        // Neighbouring pixels are mostly alike, and weighing each afresh would take longer than all else here.
        let mut latest = ([0; 3], false);
        let spots = Components::of(&BitGrid::from_fn(maps.size, |at| {
            if contrast(maps.colour(at), latest.0) > 8 {
                latest = (maps.colour(at), self.novelty(maps.colour(at)) > UNUSUAL);
            }
            latest.1
        }));
        let is_spot = |&id: &usize| {
            SIZES.contains(&(spots.all[id].bounds.extent() / corridor)) && area.get(spots.centroid(id))
        };
        (0..spots.all.len())
            .filter(is_spot)
            .filter_map(|id| {
                Some(Spot {
                    at: spots.centroid(id),
                    bounds: spots.all[id].bounds,
                    paint: self.paint(maps, spots.pixels(id))?,
                })
            })
            .collect()
    }
}
