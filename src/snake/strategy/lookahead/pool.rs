//! The routes worth varying, and the best one so far.

use super::judge::{MOVE, Score};
use super::network::Cell;

/// A round sets its parent back by this, shared among the new routes that it gave. Anything from a tenth of it
/// to twice as much finds equally good routes.
const TIRING: Score = 200 * MOVE;

/// A larger pool finds no better routes.
const MOST_ENTRIES: usize = 64;

/// Slots for the hashes of routes, for each round of the search's patience.
const HASH_SLOTS_PER_ROUND: usize = 256;

/// A route, and how much it deserves the next round: its score, worsened by each round that it has had.
struct Entry {
    standing: Score,
    route: Vec<Cell>,
}

/// The state of a best-first search that tires of a route, and so leaves a local best in time.
pub struct Pool {
    /// The most deserving first. Never empty.
    entries: Vec<Entry>,
    capacity: usize,
    /// Hashes of the routes met so far, each in a slot that it picks. A clash only costs a repeat.
    seen: Vec<u32>,
    pub best: Vec<Cell>,
    pub best_score: Score,
}

impl Pool {
    /// A pool with one route, which has no score yet, for a search that goes on for `patience` fruitless rounds.
    pub fn new(route: Vec<Cell>, patience: u16) -> Self {
        let unscored = Score::MAX / 2;
        Self {
            entries: vec![Entry { standing: unscored, route: route.clone() }],
            capacity: (usize::from(patience) + 1).min(MOST_ENTRIES),
            seen: vec![0; HASH_SLOTS_PER_ROUND * (usize::from(patience) + 1)],
            best: route,
            best_score: unscored,
        }
    }

    /// The route to vary next.
    pub fn leader(&self) -> &[Cell] {
        &self.entries[0].route
    }

    /// Whether this is the first route with `hash`.
    pub fn is_new(&mut self, hash: u32) -> bool {
        let slot = (u64::from(hash) * self.seen.len() as u64) >> u32::BITS;
        // With its low bit set, no hash looks like an empty slot.
        std::mem::replace(&mut self.seen[slot as usize], hash | 1) != hash | 1
    }

    /// Sets the leader back after a round: the further, the fewer new routes it gave.
    pub fn tire_leader(&mut self, new_routes: usize) {
        self.entries[0].standing += TIRING / (new_routes as Score + 1);
        self.entries.sort_by_key(|entry| entry.standing);
    }

    /// Keeps a route if it is among the best.
    pub fn offer(&mut self, score: Score, route: impl Fn() -> Vec<Cell>) {
        if score < self.best_score {
            (self.best_score, self.best) = (score, route());
        }
        let place = self.entries.partition_point(|entry| entry.standing <= score);
        if place < self.capacity {
            self.entries.truncate(self.capacity - 1);
            self.entries.insert(place, Entry { standing: score, route: route() });
        }
    }
}
