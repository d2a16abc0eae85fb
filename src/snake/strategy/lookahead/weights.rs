//! What each feature of a board costs in moves, for any size and fill.

use rand::RngExt;

use super::features::FEATURES;
use super::network::mean_side;
use crate::grid::Size;
use crate::random::Random;

/// The mean sides at which weights are given.
pub const SIDES: [u32; 3] = [6, 14, 32];

/// The shares of the board, in thousandths, at which weights are given.
pub const FILLS: [u32; 7] = [0, 150, 350, 550, 750, 900, 1000];

/// Thousandths of a move for each unit of each feature, by [`SIDES`] and [`FILLS`]. Between those they are
/// interpolated, and beyond them they stay level.
pub type Weights = [[[i16; FEATURES]; FILLS.len()]; SIDES.len()];

/// The shares of [`blend`] add up to this.
pub const WHOLE_SHARE: u32 = AXIS_SHARE * AXIS_SHARE;

const AXIS_SHARE: u32 = 256;

/// The four entries of [`Weights`] that count for a snake of `length`: side index, fill index and share.
pub fn blend(size: Size, length: usize) -> [(usize, usize, u32); 4] {
    let sides = between(&SIDES, mean_side(size).into());
    let fills = between(&FILLS, (length * 1000 / size.area()) as u32);
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(i, j)| (sides[i].0, fills[j].0, sides[i].1 * fills[j].1))
}

/// `weights` with each feature's off by up to half. A search with those finds another route that is nearly as good.
pub fn shaken(weights: &Weights, random: &mut Random) -> Weights {
    let percents: [i32; FEATURES] = std::array::from_fn(|_| random.random_range(50..=150));
    let shake = |row: [i16; FEATURES]| {
        std::array::from_fn(|feature| (i32::from(row[feature]) * percents[feature] / 100) as i16)
    };
    weights.map(|by_fill| by_fill.map(shake))
}

/// The two knots around `value`, and the share of each.
fn between(knots: &[u32], value: u32) -> [(usize, u32); 2] {
    let upper = knots.partition_point(|&knot| knot <= value).clamp(1, knots.len() - 1);
    let (low, high) = (knots[upper - 1], knots[upper]);
    let share = (value.clamp(low, high) - low) * AXIS_SHARE / (high - low);
    [(upper - 1, AXIS_SHARE - share), (upper, share)]
}
