//! Routes that go round the maze instead of through it.

use std::collections::BTreeSet;

use crate::grid::{BitGrid, Pos};
use crate::maze::Route;
use crate::maze::read::picture::raster::{Joints, Mask, Pieces};
use crate::maze::read::picture::survey::{Gauge, Survey};
use crate::maze::read::{Layout, Placement, Reading};

/// In a maze with less floor than this, in corridor widths, a true route may well keep to the rim.
const LEAST_TO_SKIRT: f32 = 60.0;
/// Walls that stand on a true outer wall cut the floor along it into stretches. Within a frame only signs do.
const MOST_STRETCHES: usize = 3;

/// Whether the route goes around the bulk of the floor and not through it, as it does between a maze and
/// a frame or ruling that was taken for its outer wall, or on an outer wall that was taken for floor.
pub fn skirts(survey: &Survey, reading: &Reading, route: &Route, has_light_walls: bool) -> bool {
    let Layout::Picture(placement) = &reading.layout else { return false };
    let is_doubtful = !survey.is_flawless() || has_light_walls;
    if !is_doubtful || survey.traits.length <= LEAST_TO_SKIRT {
        return false;
    }
    let places: Vec<Pos> = route.cells().iter().map(|&cell| survey.position(placement.pixel(cell))).collect();
    let rim = |depth: f32| survey.outside.dilated((depth * survey.gauge.corridor + survey.gauge.wall) as u32);
    let share_in =
        |mask: &BitGrid| places.iter().filter(|&&at| mask.get(at)).count() as f32 / places.len() as f32;
    if share_in(&rim(4.0)) < 0.7 || stretches_met(&rim(0.7).and(&survey.open), &places) > MOST_STRETCHES {
        return false;
    }
    let keeps_to_rim =
        share_in(&rim(1.1)) > 0.88 && route.steps() as f32 > 12.0 * placement.corridor.max(2.0);
    keeps_to_rim && (has_light_walls || survey.traits.openings - survey.traits.plugged < 2)
        || !survey.is_flawless() && passes_by_bulk(reading.maze.floor(), placement, route)
}

/// Whether broad, bare floor runs along most of the outer wall, which is then a frame around the maze.
pub fn has_moat(survey: &Survey) -> bool {
    if survey.traits.openings > survey.traits.plugged || survey.traits.length <= LEAST_TO_SKIRT {
        return false;
    }
    let Gauge { corridor, wall } = survey.gauge;
    let rim = survey.outside.dilated((corridor + wall) as u32).and(&survey.open);
    let broad = survey.open.opened((0.8 * corridor) as u32 + 1);
    let moat = rim.clone().and(&broad).count();
    moat * 2 > rim.count() && moat as f32 > 0.2 * corridor * survey.frame.perimeter()
}

/// How many of the pieces of `rim` hold one of the `places`.
fn stretches_met(rim: &BitGrid, places: &[Pos]) -> usize {
    let stretches = Pieces::of(rim, Joints::Sides);
    places.iter().filter_map(|&at| stretches.at(at)).collect::<BTreeSet<usize>>().len()
}

/// Whether few ways branch from the route, and it stays outside those that lead far.
fn passes_by_bulk(floor: &BitGrid, placement: &Placement, route: &Route) -> bool {
    let mut walked = BitGrid::new(floor.size());
    route.cells().iter().for_each(|&cell| walked.set(cell, true));
    for _ in 1..placement.corridor.ceil() as u32 {
        walked = walked.dilated(1).and(floor);
    }
    let branches = Pieces::of(&floor.clone().minus(&walked), Joints::Sides);
    let total: u32 = branches.all.iter().map(|branch| branch.perimeter).sum();
    let large: Vec<usize> =
        (0..branches.all.len()).filter(|&id| branches.all[id].perimeter * 8 > total).collect();
    let bulk = branches.hull_of(large.iter().copied());
    let within = route.cells().iter().filter(|&&cell| bulk.contains(cell, 0.0)).count();
    let turnings =
        branches.all.iter().filter(|branch| branch.perimeter as f32 > 5.0 * placement.corridor).count();
    let is_bare = (turnings as f32) < 3.0 + route.steps() as f32 / placement.corridor.max(2.0) / 10.0;
    is_bare
        && large.iter().map(|&id| branches.all[id].perimeter).sum::<u32>() * 10 > total * 7
        && within * 8 < route.cells().len()
}
