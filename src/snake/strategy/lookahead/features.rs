//! The few numbers that tell how costly a board is, measured for a whole batch of routes at once.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::batch::Batch;
use super::flood::Flood;
use super::lanes::{LANES, Lanes, Sum};
use super::network::Network;
use super::timetable::{NEVER, Time};

/// How many numbers describe a board.
pub const FEATURES: usize = 9;

/// The features, in order. `docs/snake.md` explains each.
pub const FEATURE_NAMES: [&str; FEATURES] =
    ["near", "middle", "far", "stray", "edge", "early edge", "blocked", "groove", "ridge"];

/// Longer times count as this, so that one for each of a room's 9 cells fits in a lane.
const LONGEST_TIME: Time = Time::MAX / 9;

/// What turns each sum into a feature whose worth changes little with the size of the board, as a numerator and
/// a denominator. The times become means over the free cells, and the shapes means over the life of the body.
pub fn scales(network: &Network, length: usize) -> [(i64, i64); FEATURES] {
    let time = (1, (network.size.area() - length).max(1) as i64);
    let shape = (network.side().into(), 20 * length as i64);
    [time, time, time, (network.side().into(), time.1), shape, shape, shape, shape, shape]
}

/// The memory and the results of the measuring.
pub struct Tally {
    /// By room.
    free_cells: Vec<Lanes>,
    /// By feature and lane.
    pub sums: [[u32; LANES]; FEATURES],
}

impl Tally {
    pub fn new(network: &Network) -> Self {
        Self { free_cells: vec![Lanes::all(0); network.rooms.area()], sums: [[0; LANES]; FEATURES] }
    }

    /// Adds up each feature over the rooms, for a snake of `length`.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, network: &Network, batch: &Batch, flood: &Flood, length: Time) {
        let (meal, meeting) = (flood.meal.load(simd), flood.meeting.load(simd));
        for count in &mut self.free_cells {
            count.fill(simd, 0);
        }
        for (opens, exits) in batch.cells.iter().zip(&network.exits) {
            let count = &mut self.free_cells[exits.room as usize];
            count.store(count.load(simd) + meal.saturating_sub(opens.load(simd)).min(1));
        }

        let (width, side) = (network.rooms.width as usize, network.side());
        let mut sums = [Sum::new(simd); FEATURES];
        for row in network.room_rows() {
            for room in row {
                let (opens, passed) = (flood.opens[room].load(simd), flood.passed[room].load(simd));
                let free_cells = self.free_cells[room].load(simd);
                let time = flood.reached[room].load(simd).min(passed).min(LONGEST_TIME);
                let (near, not_far) = (time.min(side / 2), time.min(3 * side));
                let is_stray = passed.simd_eq(NEVER) & opens.simd_gt(meeting);
                // A wall counts as the newest part of the body.
                let across = Slopes::new(opens, &flood.opens[room - 1], &flood.opens[room + 1], length);
                let along =
                    Slopes::new(opens, &flood.opens[room - width], &flood.opens[room + width], length);
                let values = [
                    near * free_cells,
                    (not_far - near) * free_cells,
                    (time - not_far) * free_cells,
                    is_stray.select(free_cells, u16x32::splat(simd, 0)),
                    across.edge + along.edge,
                    across.early_edge + along.early_edge,
                    opens,
                    across.groove + along.groove,
                    across.ridge + along.ridge,
                ];
                for (sum, value) in sums.iter_mut().zip(values) {
                    sum.add(value);
                }
            }
        }
        for (sum, totals) in sums.iter().zip(&mut self.sums) {
            sum.store(totals);
        }
    }
}

/// How a room's opening time compares with those of its neighbours on two opposite sides.
struct Slopes<S: Simd> {
    /// For how long it is empty beside a neighbour that is not, added up over the two.
    edge: u16x32<S>,
    /// The part of that within the first half of the body's life.
    early_edge: u16x32<S>,
    /// For how long it is empty while neither neighbour is.
    groove: u16x32<S>,
    /// For how long both neighbours are empty while it is not.
    ridge: u16x32<S>,
}

impl<S: Simd> Slopes<S> {
    #[inline(always)]
    fn new(opens: u16x32<S>, one: &Lanes, other: &Lanes, length: Time) -> Self {
        let (one, other) = (one.load(opens.simd).min(length), other.load(opens.simd).min(length));
        let half = length / 2;
        Self {
            edge: one.saturating_sub(opens) + other.saturating_sub(opens),
            early_edge: one.min(half).saturating_sub(opens) + other.min(half).saturating_sub(opens),
            groove: one.min(other).saturating_sub(opens),
            ridge: opens.saturating_sub(one.max(other)),
        }
    }
}
