//! Scores routes: their moves, plus what the board that they leave will cost later.
//!
//! The vector code behind it is written once. [`dispatch!`] picks the widest instructions that the processor has.

use fearless_simd::{Level, dispatch};

use super::batch::{Batch, Runner};
use super::features::{FEATURES, Tally, scales};
use super::flood::Flood;
use super::lanes::LANES;
use super::network::Network;
use super::timetable::{Time, Timetable};
use super::weights::{WHOLE_SHARE, Weights, blend};

/// Moves, in fixed point. The lower the better.
pub type Score = i64;

/// The score of one move.
pub const MOVE: Score = 1 << 32;

/// A batch of routes, and all that it takes to score them.
pub struct Judge {
    pub batch: Batch,
    pub level: Level,
    flood: Flood,
    tally: Tally,
    /// The snake's length after the meal.
    pub length: Time,
    /// The score of one unit of each of the tally's sums.
    prices: [Score; FEATURES],
}

impl Judge {
    pub fn new(network: &Network) -> Self {
        Self {
            batch: Batch::new(network),
            level: Level::new(),
            flood: Flood::new(network),
            tally: Tally::new(network),
            length: 0,
            prices: [0; FEATURES],
        }
    }

    /// Gets ready for routes that end with a snake of `length`.
    pub fn expect(&mut self, network: &Network, length: usize, weights: &Weights) {
        self.length = length as Time;
        let (entries, scales) = (blend(network.size, length), scales(network, length));
        self.prices = std::array::from_fn(|feature| {
            let weigh = |(side, fill, share): (usize, usize, u32)| {
                Score::from(weights[side][fill][feature]) * Score::from(share)
            };
            let thousandths = entries.map(weigh).iter().sum::<Score>() * (MOVE / Score::from(WHOLE_SHARE));
            let (numerator, denominator) = scales[feature];
            // Nothing comes after the last meal.
            if length == network.size.area() { 0 } else { thousandths / 1000 * numerator / denominator }
        });
    }

    /// Empties the batch.
    pub fn clear(&mut self, timetable: &Timetable) {
        dispatch!(self.level, simd => self.batch.reset(simd, timetable));
    }

    /// The score of each lane that has one of `meals`.
    pub fn score(&mut self, network: &Network, meals: &[Runner]) -> [Score; LANES] {
        self.flood(network, meals);
        self.tally(network);
        let mut scores = self.flood.meal.0.map(|moves| Score::from(moves) * MOVE);
        for (sums, price) in self.tally.sums.iter().zip(self.prices) {
            for (score, &sum) in scores.iter_mut().zip(sums) {
                *score += price * Score::from(sum);
            }
        }
        scores
    }

    /// By room: about how soon the head can be at its free cells, as the board is now. Empties the batch.
    pub fn arrivals(&mut self, network: &Network, timetable: &Timetable) -> Vec<Time> {
        self.clear(timetable);
        // The move after a meal has the meal's number, so a meal at move 1 is the board as it stands.
        self.flood(network, &[Runner { moves: 1, ..Runner::new(timetable) }]);
        let rooms = self.flood.reached.iter().zip(&self.flood.passed);
        rooms.map(|(reached, passed)| reached.0[0].min(passed.0[0])).collect()
    }

    /// After [`arrivals`](Self::arrivals): the features of the board as it is now.
    pub fn features(&mut self, network: &Network) -> [f64; FEATURES] {
        self.tally(network);
        let scales = scales(network, self.length.into());
        std::array::from_fn(|feature| {
            let (numerator, denominator) = scales[feature];
            f64::from(self.tally.sums[feature][0]) * numerator as f64 / denominator as f64
        })
    }

    fn flood(&mut self, network: &Network, meals: &[Runner]) {
        dispatch!(self.level, simd => self.flood.run(simd, network, &self.batch, meals, self.length));
    }

    fn tally(&mut self, network: &Network) {
        dispatch!(self.level, simd => self.tally.run(simd, network, &self.batch, &self.flood, self.length));
    }
}
