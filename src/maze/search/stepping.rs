//! One loop a search, compiled twice: pausing after every step, and flat out with the events left out.

use super::{Event, Failure, Outcome, Search};
use crate::maze::Route;

/// Where a search reports what it does.
pub trait Log {
    /// Whether the search returns after every step.
    const PAUSES: bool;

    /// Takes note of an event, which is only worked out if someone is watching.
    fn note(&mut self, event: impl FnOnce() -> Event);
}

impl Log for Vec<Event> {
    const PAUSES: bool = true;

    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}

/// The log of a search that nobody watches.
pub struct Unwatched;

impl Log for Unwatched {
    const PAUSES: bool = false;

    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Event) {}
}

/// What each algorithm implements to become a [`Search`].
pub trait Advance: Send + Sync {
    /// Takes one step. Where the log does not pause it may take more, to keep its state in registers.
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome>;
}

impl<A: Advance> Search for A {
    fn step(&mut self, events: &mut Vec<Event>) -> Option<Outcome> {
        self.advance(events)
    }

    fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.advance(&mut Unwatched) {
                return outcome;
            }
        }
    }
}

impl Outcome {
    pub(super) fn found(route: Route, explored: usize) -> Self {
        Self { route: Ok(route), explored, unstraightened: None }
    }

    pub(super) fn failed(failure: Failure, explored: usize) -> Self {
        Self { route: Err(failure), explored, unstraightened: None }
    }
}
