//! The default strategy: a snake that cannot lose, and that thinks of the meals to come.
//!
//! It keeps to one-way streets, so no route that it considers can trap it. For each food it starts from a rough
//! route and tries variations of the best so far, a batch at a time. A route's score is its moves plus an estimate,
//! learned by self-play, of what the board that it leaves will cost later. At deep effort several good
//! routes then rehearse the next food. With two odd sides, the last few foods are eaten along one whole cycle.
//!
//! To play it, ask [`strategy_named`](super::strategy_named). What is public here serves the program that learns
//! the weights, `examples/tune_lookahead`.

mod batch;
mod compass;
mod endgame;
mod features;
mod flood;
mod judge;
mod lanes;
mod network;
mod planner;
mod pool;
mod search;
mod timetable;
mod tour;
mod tuned;
mod variation;
mod weights;

pub use features::{FEATURES, feature_names};
pub use search::{Found, Search};
pub use tuned::TUNED;
pub use weights::{FILLS, SIDES, WHOLE_SHARE, Weights, blend, shaken};

use super::StrategyInfo;
use crate::snake::streets::Streets;

pub(super) const INFO: StrategyInfo = StrategyInfo {
    name: "lookahead",
    about: "Keeps to one-way streets on which it cannot crash. Of many routes to the food, \
            it takes the one that leaves the best board for the meals to come.",
    new: |size, effort| Box::new(planner::Planner::new(size, effort)),
    guide: |size| Streets::new(size).arrows(),
};
