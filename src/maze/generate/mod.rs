//! Maze generators, each a value that can be stepped or run flat out.
//!
//! ```
//! use mazesnake::grid::Size;
//! use mazesnake::maze::generate::{Recipe, generator_named};
//!
//! let recipe = Recipe { size: Size::new(30, 20), loops: 0, seed: 7 };
//! let reading = generator_named("wilson").unwrap().start(recipe).unwrap().finish();
//! assert_eq!(reading.maze.size(), Size::new(61, 41));
//! ```

mod backtracker;
mod caves;
mod division;
mod kruskal;
mod loops;
mod prim;
mod shuffle;
mod site;
mod wilson;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use self::site::{Site, Stage};
use super::read::{EndsKind, FoundEnds, Layout, Reading};
use super::{Ends, Maze};
use crate::grid::{Dir, Pos, Size};

/// All that decides what a generator makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// The maze's cells. With the walls between and around them, its grid is `2w+1` by `2h+1`.
    pub size: Size,
    /// The percentage of dead ends to open into loops. In caves, the percentage of possible tunnels to dig.
    pub loops: u8,
    /// The same seed gives the same maze everywhere.
    pub seed: u64,
}

impl Recipe {
    /// The fewest cells on a side.
    pub const MIN_SIDE: u32 = 2;
    /// The most cells on a side.
    pub const MAX_SIDE: u32 = 10_000;

    /// Names the limit that it passes, if any.
    pub fn check(&self) -> Result<(), String> {
        let (Recipe { size, loops, .. }, min, max) = (*self, Recipe::MIN_SIDE, Recipe::MAX_SIDE);
        if size.width.min(size.height) < min || size.width.max(size.height) > max {
            return Err(format!("a maze cannot be {size}: choose {min} to {max} cells a side"));
        }
        if loops > 100 {
            return Err(format!("loops cannot be {loops}: choose a percentage from 0 to 100"));
        }
        Ok(())
    }
}

/// A way to make a maze.
#[derive(Debug)]
pub struct Generator {
    /// What users type.
    pub name: &'static str,
    /// How it works and what it makes, in a sentence or two.
    pub about: &'static str,
    plan: Plan,
}

#[derive(Debug)]
enum Plan {
    /// One stage that joins all cells without a loop.
    Lattice(fn(&mut Site) -> Box<dyn Stage>),
    Caves,
}

/// Every generator.
pub static GENERATORS: &[Generator] = &[
    Generator {
        name: "backtracker",
        about: "Digs at random until it is stuck, then backs up to the last fork. Long, winding corridors.",
        plan: Plan::Lattice(backtracker::start),
    },
    Generator {
        name: "prim",
        about: "Grows outwards, joining a random cell on its edge each time. Many short dead ends.",
        plan: Plan::Lattice(prim::start),
    },
    Generator {
        name: "kruskal",
        about: "Knocks down walls in random order, sparing those between cells that are already joined.",
        plan: Plan::Lattice(kruskal::start),
    },
    Generator {
        name: "wilson",
        about: "Wanders until it meets the maze, then digs that walk without its loops. Every maze is equally likely.",
        plan: Plan::Lattice(wilson::start),
    },
    Generator {
        name: "division",
        about: "Splits an empty room by a wall with one gap, then splits each half. Long, straight walls.",
        plan: Plan::Lattice(division::start),
    },
    Generator {
        name: "caves",
        about: "Smooths random rock into caves, tunnels between them, and lays patches of slow terrain.",
        plan: Plan::Caves,
    },
];

/// The generator of this name.
pub fn generator_named(name: &str) -> Option<&'static Generator> {
    GENERATORS.iter().find(|generator| generator.name == name)
}

impl Generator {
    /// A maze that has yet to be carved, or which limit the recipe passes.
    pub fn start(&self, recipe: Recipe) -> Result<Carving, String> {
        recipe.check()?;
        let mut site = Site::new(recipe);
        let (stages, layout) = match self.plan {
            Plan::Lattice(start) => (vec![start(&mut site), loops::start(recipe.loops)], Layout::Posts),
            Plan::Caves => (caves::stages(&mut site, recipe.loops), Layout::Characters),
        };
        site.changed.clear();
        Ok(Carving { site, stages: stages.into(), layout })
    }
}

/// A maze being made.
pub struct Carving {
    site: Site,
    stages: VecDeque<Box<dyn Stage>>,
    layout: Layout,
}

impl Carving {
    /// The maze as it stands. Before the first step it need not be all wall.
    pub fn maze(&self) -> &Maze {
        &self.site.maze
    }

    /// Takes one short step and appends the grid cells that it altered, which may be none.
    /// Returns `false` with the last step, and from then on.
    pub fn step(&mut self, changed: &mut Vec<Pos>) -> bool {
        let goes_on = self.advance();
        changed.append(&mut self.site.changed);
        goes_on
    }

    /// Takes all remaining steps.
    pub fn finish(mut self) -> Reading {
        while self.advance() {
            self.site.changed.clear();
        }
        let ends = Ok(FoundEnds { cells: self.ends(), kind: EndsKind::Openings });
        Reading { maze: self.site.maze, ends, layout: self.layout, legend: None }
    }

    fn advance(&mut self) -> bool {
        let Some(stage) = self.stages.front_mut() else { return false };
        if !stage.step(&mut self.site) {
            self.stages.pop_front();
        }
        if self.stages.is_empty() {
            let ends = self.ends();
            self.site.open(ends.start);
            self.site.open(ends.goals[0]);
        }
        !self.stages.is_empty()
    }

    /// Gaps in the outer wall, above the first cell and below the last.
    fn ends(&self) -> Ends {
        let [first, last] = self.site.corners();
        Ends::new(first.step(Dir::Up), last.step(Dir::Down))
    }
}
