//! From the network's maps of one maze to its floor and ends, or to the place where they are in doubt.

use super::Error;
use super::clues::Finder;
use super::ends::{CERTAIN, Clue, Clues, Given, near_miss, place_given};
use super::floor::{Extent, Floor, HIDDEN, Trust};
use super::gaps::Gaps;
use super::maps::{Map, Maps};
use super::outline::Outline;
use super::raster::{Mask, distance, nearest};
use super::shrink::route_on;
use crate::grid::{BitGrid, Pos};
use crate::maze::read::{EndsError, EndsKind, FoundEnds, ReadOptions};

/// Whatever is likelier open than not, unless it is surely the inside of a wall.
const EVEN: Trust =
    Trust { edge: 0.5, floor: 0.12, narrowest: 0.0, extent: Extent::Hull, crosses_hidden: false };
/// The floor is read by the first of these that joins the ends. A faint wall thus stands if there is a way round it.
const BELIEVED: [Trust; 4] = [
    Trust { edge: 0.4, floor: 0.3, narrowest: 0.3, extent: Extent::Walled, ..EVEN },
    Trust { floor: 0.3, extent: Extent::Walled, ..EVEN },
    Trust { floor: 0.5, ..EVEN },
    Trust { edge: 0.4, extent: Extent::Walled, ..EVEN },
];
/// If none does but this would, the reading is in doubt. If not even this does, there is no route.
const DOUBTFUL: Trust = Trust { edge: 0.7, floor: 0.03, extent: Extent::Walled, ..EVEN };
/// In a maze that can be read at all, this share of the possible edges are clear ones. Picture books whose routes
/// came out wrong had 0.2 to 0.3, and most pictures have over 0.5.
const CRISP: f32 = 0.33;
/// In squares of a corridor's width.
const SMALL_AREA: f32 = 25.0;
/// How sure the network must be on average that it is looking at a maze, where the user has not said so.
const SURE_OF_SMALL: f32 = 0.9;
const SURE_OF_LARGE: f32 = 0.7;
/// A given end outside the maze means a door that is within so many corridors.
pub const DOOR_REACH: f32 = 6.0;

/// A maze as read, in the pixels of its maps.
pub struct Decision {
    pub open: BitGrid,
    pub tunnels: Vec<[Pos; 2]>,
    pub ends: Result<FoundEnds, EndsError>,
    pub is_joined: bool,
    /// Why it cannot be trusted.
    pub doubt: Option<Error>,
}

pub fn decide(maps: &Maps, outline: &Outline, options: &ReadOptions) -> Result<Decision, Error> {
    let even = Floor::of(maps, outline, Trust { crosses_hidden: true, extent: Extent::Whole, ..EVEN }, &[]);
    let walkable = walkable(maps, outline, &even);
    if walkable.count() == 0 {
        return Err(Error::NoMaze);
    }
    // A letter, a logo or a pattern can look like a small maze, but leaves the network unsure.
    let is_small = (outline.area.count() as f32) < SMALL_AREA * outline.corridor.powi(2);
    let is_unaided =
        options.start.or(options.goal).is_none() && options.crop.is_none() && options.corrections.is_empty();
    let certainty = maps.mean(Map::Inside, &outline.area.pixels().step_by(7).collect::<Vec<_>>());
    if is_unaided && certainty < if is_small { SURE_OF_SMALL } else { SURE_OF_LARGE } {
        return Err(Error::NoMaze);
    }
    let edges = |level| maps.above([Map::Edge], level).and(&outline.area).count() as f32;
    let is_legible = edges(0.65) > CRISP * edges(0.25) || !options.corrections.is_empty();
    if !is_legible {
        let at = maps.picture_pixel(outline.area.bounds().centre());
        return Ok(Decision {
            open: walkable,
            tunnels: Vec::new(),
            ends: Err(EndsError::Unmarked),
            is_joined: false,
            doubt: Some(Error::Unclear { at }),
        });
    }
    let gaps = Gaps::of(maps, outline, &walkable);
    let cut_off = gaps.cut.map(|at| Error::CutOff { at: maps.picture_pixel(at) });
    let clues = Finder { maps, outline, floor: &even, walkable: &walkable, gaps: &gaps }.clues();
    let ends = clues.ends(given(maps, outline, &walkable, &clues, options)?);
    let hidden = maps.above([Map::Hidden], HIDDEN);
    let seen = walkable.minus(&hidden);
    let Ok(found) = &ends else {
        return Ok(Decision { open: seen, tunnels: even.tunnels, ends, is_joined: false, doubt: cut_off });
    };
    let both = [found.cells.start, found.cells.goals[0]];
    let join = |trust: Trust, uncovered: &[Pos]| {
        let floor = Floor::of(maps, outline, trust, uncovered);
        // A stricter floor is narrower, so an end beside a wall steps back from it, though never across it.
        let settle = |&at: &Pos| {
            super::raster::walk(&even.open, at, (1.5 * outline.corridor) as u32, |at| {
                floor.open.get(at)
                    && floor.parts.at(at).is_some_and(|id| floor.parts.all[id].area as f32 > outline.corridor)
            })
        };
        let mut cells = found.cells.clone();
        cells.start = settle(&cells.start)?;
        cells.goals = cells.goals.iter().filter_map(settle).collect();
        cells.goals.iter().any(|&goal| floor.joins(cells.start, goal)).then_some((floor, cells))
    };
    // A route goes round a picture at its end where it can.
    let passes = if hidden.count() > 0 { 2 } else { 1 };
    let believe = |uncovered| BELIEVED.into_iter().find_map(|trust| join(trust, uncovered));
    if let Some((floor, cells)) = [&[], &both[..]].into_iter().take(passes).find_map(believe) {
        let reached = floor.reached_from(cells.start);
        let open = floor.parts.mask(|id, _| reached[id]).or(&floor.open.and(&seen));
        return Ok(Decision {
            open,
            tunnels: floor.tunnels,
            ends: Ok(FoundEnds { cells, ..*found }),
            is_joined: true,
            doubt: None,
        });
    }
    if found.kind == EndsKind::Openings && is_small {
        return Err(Error::NoMaze);
    }
    let route = |trust: Trust| {
        let (floor, cells) = join(trust, &both)?;
        route_on(&floor.open, &floor.tunnels, &cells, |at| !seen.get(at))
    };
    let unclear = |trust: Trust| {
        let weakness = |&at: &Pos| maps.get(Map::Edge, at).max(1.0 - maps.get(Map::Floor, at));
        let weakest = route(trust)?.into_iter().max_by(|a, b| weakness(a).total_cmp(&weakness(b)))?;
        Some(Error::Unclear { at: maps.picture_pixel(weakest) })
    };
    let covered = || {
        let hidden = hidden.dilated(2);
        let at = route(Trust { crosses_hidden: true, extent: Extent::Walled, ..EVEN })?
            .into_iter()
            .find(|&at| hidden.get(at))?;
        Some(Error::Hidden { at: maps.picture_pixel(at) })
    };
    let doubt = covered()
        .or_else(|| unclear(Trust { floor: 0.25, ..EVEN }))
        .or(cut_off)
        .or_else(|| unclear(DOUBTFUL));
    let mut open = seen;
    found.cells.goals.iter().chain([&found.cells.start]).for_each(|&end| open.set(end, true));
    Ok(Decision { open, tunnels: even.tunnels, ends, is_joined: false, doubt })
}

/// The parts between the walls' edges that are floor and not the inside of a wall.
fn walkable(maps: &Maps, outline: &Outline, Floor { parts, .. }: &Floor) -> BitGrid {
    let votes: Vec<f32> =
        (0..parts.all.len()).map(|id| maps.mean(Map::Floor, &parts.samples(id, 200))).collect();
    // Where the network cannot tell the colours apart, the likeliest of the large parts is floor.
    let largest = parts.all.iter().map(|part| part.area).max().unwrap_or(0);
    let best = votes
        .iter()
        .zip(&parts.all)
        .filter(|(_, part)| 4 * part.area > largest)
        .fold(0.0, |best, (&vote, _)| vote.max(best));
    parts.mask(|id, part| {
        votes[id] > (0.9 * best).clamp(0.2, 0.4) && part.area as f32 > 0.15 * outline.corridor.powi(2)
    })
}

/// The given ends, moved on to the floor.
fn given(
    maps: &Maps,
    outline: &Outline,
    walkable: &BitGrid,
    clues: &Clues,
    options: &ReadOptions,
) -> Result<Given, Error> {
    place_given(options, |end, pixel| {
        let at = maps.own_pixel(pixel);
        let floor_within = |reach: f32| nearest(at, reach, |at| walkable.get(at));
        let clue_within = |corridors: f32| {
            let is_meant = |clue: &&Clue| clue.is_door && clue.confidence > CERTAIN || corridors < DOOR_REACH;
            let near = clues
                .all
                .iter()
                .filter(is_meant)
                .map(|clue| clue.at)
                .filter(|&clue| distance(clue, at) < corridors * outline.corridor);
            near.min_by(|&a, &b| distance(a, at).total_cmp(&distance(b, at)))
        };
        // The floor ends a little short of each wall.
        let missed = near_miss(outline.corridor) + 3.0;
        let placed = if !outline.area.get(at) {
            clue_within(1.5).or_else(|| floor_within(missed)).or_else(|| clue_within(DOOR_REACH))
        } else {
            floor_within(missed).or_else(|| clue_within(2.0))
        };
        placed.ok_or(Error::OffFloor { end, at: pixel })
    })
}
