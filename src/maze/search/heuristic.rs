//! The estimates of the way still to go, and their weight.

use std::fmt;
use std::str::FromStr;

use super::SolverError;
use super::moves::{Cost, DIAGONAL, STRAIGHT};

/// A guess at the distance to a goal that takes no account of walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// Across plus down.
    Manhattan,
    /// Diagonally as far as that helps, then straight.
    Octile,
    /// In a straight line.
    Euclidean,
    /// No guess at all.
    Zero,
}

impl Heuristic {
    /// Every heuristic, from the highest estimate to the lowest.
    pub const ALL: [Self; 4] = [Self::Manhattan, Self::Octile, Self::Euclidean, Self::Zero];

    /// The one that is exact on an open floor, which is the default.
    pub fn exact(diagonal: bool) -> Self {
        if diagonal { Self::Octile } else { Self::Manhattan }
    }

    /// What users type.
    pub fn name(self) -> &'static str {
        ["manhattan", "octile", "euclidean", "zero"][self as usize]
    }

    /// What it measures, in a sentence.
    pub fn about(self) -> &'static str {
        match self {
            Self::Manhattan => "Across plus down. Exact on an open floor, but too high with diagonals.",
            Self::Octile => {
                "Diagonally as far as that helps, then straight. Exact on an open floor with diagonals."
            }
            Self::Euclidean => "A straight line. Never too high, but low enough to make A* explore more.",
            Self::Zero => "No estimate, which turns A* into Dijkstra's algorithm.",
        }
    }

    #[inline]
    pub(super) fn distance(self, dx: Cost, dy: Cost) -> Cost {
        match self {
            Self::Manhattan => (dx + dy) * STRAIGHT,
            Self::Octile => (dx + dy) * STRAIGHT - dx.min(dy) * (2 * STRAIGHT - DIAGONAL),
            // IEEE 754 fixes the result of a square root, so it is the same on every processor.
            Self::Euclidean => (((dx * dx + dy * dy) as f64).sqrt() * STRAIGHT as f64) as Cost,
            Self::Zero => 0,
        }
    }
}

/// The factor of an estimate, from 0 to [`Weight::MAX`]. Above 1 it trades the cheapest route for speed.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Weight(f64);

impl Weight {
    /// The estimate as it is.
    pub const ONE: Self = Self(1.0);
    /// Far past the point where A* acts like the greedy search, and low enough for 64-bit estimates.
    pub const MAX: f64 = 1000.0;

    /// The weight of this value, if it is within the limits.
    pub fn new(value: f64) -> Result<Self, SolverError> {
        (0.0..=Self::MAX).contains(&value).then_some(Self(value.abs())).ok_or(SolverError::BadWeight)
    }

    /// Its value.
    pub fn get(self) -> f64 {
        self.0
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Weight {
    type Err = SolverError;

    fn from_str(text: &str) -> Result<Self, SolverError> {
        Self::new(text.trim().parse().map_err(|_| SolverError::BadWeight)?)
    }
}
