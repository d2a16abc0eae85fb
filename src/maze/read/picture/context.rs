//! What the whole picture tells, and the network cannot know from the little that it sees at once.

use super::maps::{Map, Maps};
use super::outline::exposed;
use super::paint::{MOST_SPOTS, Palette};
use super::raster::{Bounds, Components, Mask};
use super::source::contrast;
use crate::grid::{BitGrid, Pos};

/// Floor that is known by its colour alone is walked on, though not where it lies open to the outside.
const BY_COLOUR: f32 = 0.45;
/// Floor that is known by its place alone is walked on only where nothing else joins the ends.
const BY_PLACE: f32 = 0.2;
/// Walls and floor that differ by less cannot be told by colour.
const LEAST_CONTRAST: u8 = 60;
/// Taken for thin walls, whose own colour is blurred away.
const USUAL_CONTRAST: u8 = 160;
/// Where less of the space between edges than this is wall, the walls are lines, and have no inside.
const THICK_SHARE: f32 = 0.15;

/// The middle of a large room looks like the outside, and so does a long corridor beside the outer wall.
pub fn fill_inside(maps: &mut Maps) {
    let (inside, edges) = (maps.above([Map::Inside], 0.5), maps.above([Map::Edge], 0.5));
    let Some(corridor) = maps.typical_corridor(|at| inside.get(at)) else { return };
    let walls = edges.clone().and(&inside.dilated(3));
    let mazes = walls.clone().or(&inside).without_holes();
    for at in mazes.eroded(2 * corridor as u32).pixels() {
        let floor = maps.get(Map::Floor, at) + 1.0 - maps.get(Map::Inside, at);
        maps.raise(Map::Floor, at, floor);
        maps.raise(Map::Inside, at, 1.0);
    }
    // The hull touches the outer wall on every side, so no way round the maze lies within it.
    let (parts, mut hulls) = (Components::of(&mazes), BitGrid::new(maps.size));
    for id in (0..parts.all.len()).filter(|&id| parts.all[id].area as f32 > 9.0 * corridor * corridor) {
        parts.mask(|other, _| other == id).and(&walls).hull().fill(&mut hulls);
    }
    for at in hulls.minus(&exposed(maps, &edges, corridor)).minus(&inside).pixels() {
        maps.raise(Map::Floor, at, BY_PLACE);
        maps.raise(Map::Inside, at, 0.55);
    }
}

/// The network may take the colours one way here and the other way there. The majority counts. A mark that
/// stands at one of the given `ends`, or is one of a few, is floor too.
pub fn spread_floor(maps: &mut Maps, ends: &[Pos]) {
    let clear = maps.above([Map::Inside], 0.7).minus(&maps.above([Map::Edge], 0.3));
    let floor = maps.above([Map::Floor], 0.5).and(&clear);
    let are_thick = (floor.count() as f32) < (1.0 - THICK_SHARE) * clear.count() as f32;
    let colour = maps.median_colour(|at| floor.get(at));
    let wall = maps.median_colour(|at| clear.get(at) && !floor.get(at));
    let difference = if are_thick { contrast(colour, wall) } else { USUAL_CONTRAST };
    let Some(corridor) = maps.typical_corridor(|at| clear.get(at)).filter(|_| difference > LEAST_CONTRAST)
    else {
        return;
    };
    let is_alike = |maps: &Maps, at: Pos| contrast(maps.colour(at), colour) < difference / 4;
    let inside = maps.above([Map::Inside], 0.7);
    for at in inside.pixels() {
        if is_alike(maps, at) {
            maps.raise(Map::Floor, at, BY_COLOUR);
        }
    }
    if !are_thick {
        return;
    }
    // Smaller patches of the walls' colour may be things that lie on the floor.
    let patches = Components::of(
        &BitGrid::from_fn(maps.size, |at| contrast(maps.colour(at), wall) < difference / 4).and(&clear),
    );
    for at in patches.mask(|_, patch| patch.area as f32 > corridor * corridor).pixels() {
        maps.set(Map::Floor, at, false);
    }
    let spots = Palette::of(maps, &inside, &floor).spots(maps, &inside, corridor);
    for spot in spots.iter().filter(|spot| {
        spots.len() <= MOST_SPOTS
            || spot.is_sole_of_its_kind(&spots)
            || ends.iter().any(|&end| spot.bounds.contains(Bounds::pixel(end)))
    }) {
        let around = spot.bounds.grown(3).intersection(Bounds::of(maps.size));
        let is_beside_floor = |maps: &Maps, at: Pos| {
            [-5, 0, 5].into_iter().flat_map(|step| [[step, 0], [0, step]]).any(|[x, y]| {
                let beside = Pos::new(at.x + x, at.y + y);
                maps.size.contains(beside) && is_alike(maps, beside) && maps.get(Map::Inside, beside) > 0.7
            })
        };
        for at in around.size().cells().map(|at| around.outward(at)) {
            let is_in_line = (at.x - spot.at.x).abs().min((at.y - spot.at.y).abs()) as f32 <= 0.25 * corridor;
            if is_in_line && (spot.bounds.grown(-2).contains(Bounds::pixel(at)) || is_beside_floor(maps, at))
            {
                maps.set(Map::Edge, at, false);
                maps.raise(Map::Floor, at, 1.0);
            }
        }
    }
}
