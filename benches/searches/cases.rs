//! The grids and queries of the benchmark.

use std::fmt;
use std::sync::Arc;

use mazesnake::grid::{BitGrid, Pos, Size};
use mazesnake::maze::generate::{Recipe, generator_named};
use mazesnake::maze::search::{Problem, cheapest_for};
use mazesnake::maze::{Ends, Maze};
use mazesnake::random::seeded;
use rand::RngExt;

#[derive(Clone, Copy)]
enum Floor {
    /// A generator, and its percentage of loops.
    Generated(&'static str, u8),
    /// The percentage of cells that are wall.
    Scattered(u32),
}

pub struct Case {
    floor: Floor,
    side: u32,
    diagonal: bool,
}

pub fn all() -> Vec<Case> {
    use Floor::{Generated, Scattered};
    let mazes = [Generated("backtracker", 0), Generated("kruskal", 20)];
    let mut cases = Vec::new();
    for side in [51, 1001] {
        for floor in
            mazes.into_iter().chain([Generated("caves", 0), Scattered(0), Scattered(1), Scattered(20)])
        {
            cases.extend([false, true].map(|diagonal| Case { floor, side, diagonal }));
        }
    }
    cases.extend(mazes.map(|floor| Case { floor, side: 4001, diagonal: false }));
    cases
}

impl Case {
    /// Solvable queries between random cells, fewer on larger grids. The largest are crossed corner to corner.
    pub fn queries(&self) -> Vec<Problem> {
        let (size, mut random) = (Size::new(self.side, self.side), seeded(1));
        let maze = Arc::new(match self.floor {
            Floor::Generated(name, loops) => {
                let recipe = Recipe { size: Size::new(self.side / 2, self.side / 2), loops, seed: 1 };
                generator_named(name).unwrap().start(recipe).unwrap().finish().maze
            }
            Floor::Scattered(walls) => {
                Maze::new(BitGrid::from_fn(size, |_| !random.random_ratio(walls, 100)))
            }
        });
        let query = |start, goal| Problem {
            maze: maze.clone(),
            ends: Ends::new(start, goal),
            diagonal: self.diagonal,
        };
        let last = self.side as i32 - 1;
        let count = 4000 / self.side as usize;
        if count == 0 {
            return vec![query(Pos::new(1, 0), Pos::new(last - 1, last))];
        }
        let mut cell = || Pos::new(random.random_range(0..=last), random.random_range(0..=last));
        let is_solvable = |query: &Problem| cheapest_for(query).start(query).finish().route.is_ok();
        std::iter::repeat_with(|| query(cell(), cell())).filter(is_solvable).take(count).collect()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.floor {
            Floor::Generated(name, 0) => write!(f, "{name}"),
            Floor::Generated(name, loops) => write!(f, "{name} with {loops}% loops"),
            Floor::Scattered(0) => write!(f, "empty"),
            Floor::Scattered(walls) => write!(f, "{walls}% walls"),
        }?;
        write!(f, ", {}, {}", Size::new(self.side, self.side), if self.diagonal { "8-way" } else { "4-way" })
    }
}
