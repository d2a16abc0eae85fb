//! The least-squares fit of all the weights to the duels.

use mazesnake::grid::Size;
use mazesnake::snake::lookahead::{FEATURES, FILLS, SIDES, WHOLE_SHARE, Weights, blend};

use crate::duel::Duel;

const UNKNOWNS: usize = SIDES.len() * FILLS.len() * FEATURES;

/// How much of the older duels still counts after a generation. They keep the fit from forgetting a flaw that
/// earlier weights led the planner to exploit.
const MEMORY: f64 = 0.75;

/// How hard weights at neighbouring sides and fills pull towards each other. It settles those that few duels test.
const SMOOTHING: f64 = 1.0;

/// The normal equations.
pub struct Fit {
    products: Vec<[f64; UNKNOWNS]>,
    targets: [f64; UNKNOWNS],
}

impl Fit {
    pub fn new() -> Self {
        Self { products: vec![[0.0; UNKNOWNS]; UNKNOWNS], targets: [0.0; UNKNOWNS] }
    }

    /// Makes the duels so far count less.
    pub fn fade(&mut self) {
        self.products.as_flattened_mut().iter_mut().chain(&mut self.targets).for_each(|sum| *sum *= MEMORY);
    }

    pub fn add(&mut self, size: Size, duel: &Duel) {
        // The noise grows with the side, and a route far worse than the best says little about close calls.
        let noise = f64::from(size.width + size.height) / 4.0;
        let importance = 1.0 / (noise * noise + duel.score * duel.score);
        let mut terms = Vec::new();
        for (side, fill, share) in blend(size, duel.length) {
            let values = duel.features.map(|value| value * f64::from(share) / f64::from(WHOLE_SHARE));
            terms.extend((unknown(side, fill, 0)..).zip(values));
        }
        for &(row, value) in &terms {
            self.targets[row] += importance * value * duel.later_moves;
            for &(column, other) in &terms {
                self.products[row][column] += importance * value * other;
            }
        }
    }

    pub fn solve(&self) -> Weights {
        let solution = solve(self.smoothed_products(), self.targets);
        let thousandths =
            |side, fill, feature| (1000.0 * solution[unknown(side, fill, feature)]).round() as i16;
        std::array::from_fn(|side| {
            std::array::from_fn(|fill| std::array::from_fn(|feature| thousandths(side, fill, feature)))
        })
    }

    fn smoothed_products(&self) -> Vec<[f64; UNKNOWNS]> {
        let mut products = self.products.clone();
        let mut tie = |one: usize, other: usize| {
            for (row, column) in [(one, other), (other, one)] {
                products[row][row] += SMOOTHING;
                products[row][column] -= SMOOTHING;
            }
        };
        for side in 0..SIDES.len() {
            for fill in 0..FILLS.len() {
                for feature in 0..FEATURES {
                    if side > 0 {
                        tie(unknown(side, fill, feature), unknown(side - 1, fill, feature));
                    }
                    if fill > 0 {
                        tie(unknown(side, fill, feature), unknown(side, fill - 1, feature));
                    }
                }
            }
        }
        products
    }
}

/// Gauss-Jordan elimination. Normal equations need no pivoting.
fn solve(mut rows: Vec<[f64; UNKNOWNS]>, mut targets: [f64; UNKNOWNS]) -> [f64; UNKNOWNS] {
    for pivot in 0..UNKNOWNS {
        let pivot_row = rows[pivot];
        for index in (0..UNKNOWNS).filter(|&index| index != pivot) {
            let factor = rows[index][pivot] / pivot_row[pivot];
            rows[index].iter_mut().zip(pivot_row).for_each(|(product, other)| *product -= factor * other);
            targets[index] -= factor * targets[pivot];
        }
    }
    std::array::from_fn(|index| targets[index] / rows[index][index])
}

/// Where a weight comes among the unknowns.
fn unknown(side: usize, fill: usize, feature: usize) -> usize {
    (side * FILLS.len() + fill) * FEATURES + feature
}
