//! Written by `cargo run --release --no-default-features --example tune_lookahead`.

use super::Weights;

/// The weights that self-play found.
pub const TUNED: Weights = [[[2000, 800, 1500, 0, 1500, 0, 1000, -1000, 0]; 7]; 3];
