//! The mazes on a picture, each as the area within its outline.

use super::maps::{Map, Maps};
use super::raster::{Components, Mask};
use crate::grid::BitGrid;

/// The smallest maze, in squares of a corridor's width.
pub const LEAST_AREA: f32 = 3.0;
/// The least wall that a maze has, in pixels of clear edge for each pixel of a corridor's width.
const LEAST_WALL: f32 = 8.0;
/// Beside a larger maze, one must have this share of its clear walls. A logo or a scrap of pattern has less.
const LEAST_SHARE: f32 = 0.2;
const SURE_EDGE: f32 = 0.7;
/// The radius, in corridors, of a disc that passes through no door.
const DISC: f32 = 1.3;

pub struct Outline {
    pub area: BitGrid,
    /// The part of it within the hull of its walls, which holds no way round the maze.
    pub within_hull: BitGrid,
    /// The same without any floor that lies open to the outside, and so may be the margin beside the outer wall.
    pub walled: BitGrid,
    /// The width of a typical corridor.
    pub corridor: f32,
    /// Whether it is large enough beside the others to be solved without being asked for.
    pub is_prominent: bool,
}

/// Every maze, in reading order.
pub fn outlines(maps: &Maps) -> Vec<Outline> {
    let (inside, edges) = (maps.above([Map::Inside], 0.5), maps.above([Map::Edge], 0.5));
    let Some(corridor) = maps.typical_corridor(|at| inside.get(at)) else { return Vec::new() };
    let (exposed, outer_walls) = (exposed(maps, &edges, corridor), edges.clone().and(&inside.dilated(3)));
    let spill = exposed.clone().minus(&maps.above([Map::Floor], 0.5));
    let parts = Components::of(&inside.minus(&spill).or(&outer_walls).without_holes());
    let walls: Vec<usize> = (0..parts.all.len())
        .map(|id| parts.pixels(id).filter(|&at| maps.get(Map::Edge, at) > SURE_EDGE).count())
        .collect();
    let most = walls.iter().copied().max().unwrap_or(0) as f32;
    let mut found: Vec<_> = (0..parts.all.len())
        .filter_map(|id| {
            let (area, corridor) = (parts.all[id].area as f32, maps.corridor(parts.samples(id, 400))?);
            let outline = || {
                let area = parts.mask(|other, _| other == id);
                let mut hull = BitGrid::new(maps.size);
                edges.clone().and(&area).hull().fill(&mut hull);
                let within_hull = hull.eroded(1).and(&area);
                Outline {
                    walled: within_hull.clone().minus(&exposed),
                    within_hull,
                    area,
                    corridor,
                    is_prominent: walls[id] as f32 > LEAST_SHARE * most,
                }
            };
            (area > LEAST_AREA * corridor * corridor && walls[id] as f32 > LEAST_WALL * corridor)
                .then(|| (parts.all[id].bounds, outline()))
        })
        .collect();
    // A maze is in the row of the first one that reaches down past its middle.
    let bounds: Vec<_> =
        found.iter().filter(|(_, outline)| outline.is_prominent).map(|&(bounds, _)| bounds).collect();
    found.sort_by_key(|(own, _)| (bounds.iter().position(|other| other.bottom > own.centre().y), own.left));
    found.into_iter().map(|(_, outline)| outline).collect()
}

/// What a disc can sweep from the outside without touching a wall. The picture's edge may stand for an outer wall.
pub fn exposed(maps: &Maps, edges: &BitGrid, corridor: f32) -> BitGrid {
    let swept = Components::of(&edges.clone().complement().opened((DISC * corridor) as u32));
    swept.mask(|id, _| swept.samples(id, 200).into_iter().any(|at| maps.get(Map::Inside, at) < 0.2))
}
