//! What plays on the maze.

use bevy::prelude::*;

use crate::maze::read::Layout;
use crate::maze::search::{Algorithm, Solver, Weight};
use crate::options::Options;

/// The searches. Any change starts the boards anew. It travels as a link's options: to a job, and to the store.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Lineup {
    /// One for each board.
    pub solvers: Vec<Solver>,
    pub diagonal: bool,
    pub cut_corners: bool,
}

impl Lineup {
    pub fn of(options: &Options) -> Self {
        let default =
            [Solver::from(if options.names_search() { Algorithm::ASTAR } else { Algorithm::MOUSE })];
        let named = if options.algorithm.is_empty() { &default[..] } else { &options.algorithm };
        let with_settings = |&solver: &Solver| match solver.algorithm.takes_heuristic {
            true => Solver {
                heuristic: solver.heuristic.or(options.heuristic),
                weight: options.weight.filter(|_| solver.weight == Weight::ONE).unwrap_or(solver.weight),
                ..solver
            },
            false => solver,
        };
        let solvers = named.iter().map(with_settings).collect();
        Self { solvers, diagonal: options.diagonal, cut_corners: options.cut_corners }
    }

    /// The solvers as they run on a maze of this layout.
    pub fn solvers(&self, layout: &Layout) -> impl Iterator<Item = Solver> + use<'_> {
        let cut_corners = self.cut_corners && layout.has_corners_to_cut();
        self.solvers.iter().map(move |&solver| Solver { cut_corners, ..solver })
    }

    /// `options` with this lineup in them. The default search is left out.
    pub fn add_to(&self, options: Options) -> Options {
        let is_default = self.solvers == [Algorithm::MOUSE.into()];
        let algorithm = if is_default { Vec::new() } else { self.solvers.clone() };
        Options {
            algorithm,
            diagonal: self.diagonal,
            cut_corners: self.diagonal && self.cut_corners,
            ..options
        }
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
