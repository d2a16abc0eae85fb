//! What plays on the maze.

use bevy::prelude::*;

use crate::maze::search::ALGORITHMS;
use crate::options::Options;

/// The searches. Any change starts the boards anew. It travels as a link's options: to a job, and to the store.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Lineup {
    /// One for each board.
    pub algorithms: Vec<&'static str>,
    pub diagonal: bool,
}

impl Lineup {
    pub fn of(options: &Options) -> Self {
        let algorithms =
            if options.algorithm.is_empty() { vec![ALGORITHMS[0].name] } else { options.algorithm.clone() };
        Self { algorithms, diagonal: options.diagonal }
    }

    /// `options` with this lineup in them. The default search is left out.
    pub fn add_to(&self, options: Options) -> Options {
        let algorithm =
            if self.algorithms == [ALGORITHMS[0].name] { Vec::new() } else { self.algorithms.clone() };
        Options { algorithm, diagonal: self.diagonal, ..options }
    }

    pub fn of_link(link: &str) -> Self {
        Self::of(&crate::link::parse(link).unwrap_or_default())
    }

    pub fn link(&self) -> String {
        crate::link::write(&self.add_to(default()))
    }
}

/// What the boards show.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Playback {
    /// The lineup, a step at a time.
    #[default]
    Searches,
    /// A cheapest route, at once.
    Answer,
    /// The maze's generator.
    Carving,
}
