//! Routes that go round the maze instead of through it.

use crate::grid::{BitGrid, Pos};
use crate::maze::Route;
use crate::maze::read::picture::raster::{Hull, Joints, Mask, Pieces};
use crate::maze::read::picture::survey::Survey;
use crate::maze::read::{Layout, Reading};

/// Whether the route goes around the bulk of the floor and not through it, as it does between a maze and
/// a frame or ruling that was taken for its outer wall.
pub fn skirts(survey: &Survey, reading: &Reading, route: &Route) -> bool {
    let Layout::Picture(placement) = &reading.layout else { return false };
    let floor = reading.maze.floor();
    if survey.traits.openings - survey.traits.plugged < 2 {
        let rim = survey.outside.dilated((1.1 * survey.gauge.corridor + survey.gauge.wall) as u32);
        let is_in_rim = |&&cell: &&Pos| rim.get(survey.position(placement.pixel(cell)));
        if route.cells().iter().filter(is_in_rim).count() * 100 > route.cells().len() * 88
            && route.steps() as f32 > 12.0 * placement.corridor.max(2.0)
        {
            return true;
        }
    }
    let mut walked = BitGrid::new(floor.size());
    route.cells().iter().for_each(|&cell| walked.set(cell, true));
    for _ in 1..placement.corridor.ceil() as u32 {
        walked = walked.dilated(1).and(floor);
    }
    let branches = Pieces::of(&floor.clone().minus(&walked), Joints::Sides);
    let total: u32 = branches.all.iter().map(|branch| branch.perimeter).sum();
    let large: Vec<usize> =
        (0..branches.all.len()).filter(|&id| branches.all[id].perimeter * 8 > total).collect();
    let bulk = Hull::around(large.iter().flat_map(|&id| branches.hull(id).corners().collect::<Vec<_>>()));
    let within = route.cells().iter().filter(|&&cell| bulk.contains(cell, 0.0)).count();
    let turnings =
        branches.all.iter().filter(|branch| branch.perimeter as f32 > 5.0 * placement.corridor).count();
    let is_bare = (turnings as f32) < 3.0 + route.steps() as f32 / placement.corridor.max(2.0) / 10.0;
    is_bare
        && large.iter().map(|&id| branches.all[id].perimeter).sum::<u32>() * 10 > total * 7
        && within * 8 < route.cells().len()
}
