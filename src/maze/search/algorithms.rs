//! The list of searches, from which the command line, the window and the tests all take them.

use super::stepping::{Advance, Log};
use super::{Event, Failure, Outcome, Problem, Search};
use super::{bfs, bidirectional, cheapest_first, dead_end, flood_fill, greedy, jps, mouse, wall_follower};
use crate::grid::Pos;

/// A way to search.
#[derive(Debug)]
pub struct Algorithm {
    /// What users type.
    pub name: &'static str,
    /// How it works, in a sentence or two.
    pub about: &'static str,
    /// Whether it walks through the maze, seeing only the walls beside it. No mouse steps diagonally.
    pub is_mouse: bool,
    /// Whether its route is a cheapest one wherever it has no [caveat](Self::caveat).
    pub is_optimal: bool,
    honours_terrain: bool,
    honours_diagonals: bool,
    begin: fn(Problem) -> Box<dyn Search>,
}

/// Every search.
pub static ALGORITHMS: &[Algorithm] = &[
    Algorithm::mouse(
        "mouse",
        "Steps to the first free neighbour, trying down, right, left and up, and backs out of dead ends. \
         At the goal it cuts the loops out of its path.",
        mouse::start,
    ),
    Algorithm {
        honours_terrain: false,
        honours_diagonals: false,
        ..Algorithm::optimal(
            "bfs",
            "Explores in rings: every cell one step from the start, then two, and so on. \
             Its route has the fewest steps.",
            bfs::start,
        )
    },
    Algorithm::optimal(
        "dijkstra",
        "Always explores the cell that is cheapest to reach, so it spreads slowly over dear terrain.",
        cheapest_first::dijkstra,
    ),
    Algorithm::optimal(
        "astar",
        "Explores the cell with the lowest cost so far plus distance still to go. \
         It finds a cheapest route and looks at fewer cells than Dijkstra.",
        cheapest_first::astar,
    ),
    Algorithm {
        is_optimal: false,
        honours_terrain: false,
        ..Algorithm::optimal(
            "greedy",
            "Always explores the cell that looks nearest to the goal. It is quick, but its route may be a detour.",
            greedy::start,
        )
    },
    Algorithm::optimal(
        "bidirectional",
        "Spreads from the start and the goal at once, and takes the cheapest join where the two waves meet.",
        bidirectional::start,
    ),
    Algorithm {
        honours_terrain: false,
        ..Algorithm::optimal(
            "jps",
            "Jump point search is A* that leaps along straight lines, stopping only where a route might turn.",
            jps::start,
        )
    },
    Algorithm::optimal(
        "dead-end",
        "Fills in every dead end until only routes and loops are left, then takes the cheapest way through.",
        dead_end::start,
    ),
    Algorithm::mouse(
        "wall-follower",
        "Keeps its left paw on the wall. If the goal is not on that wall, it notices that it is going in circles.",
        wall_follower::start,
    ),
    Algorithm::mouse(
        "flood-fill",
        "The micromouse method: it takes the shortest way past the walls seen so far, and floods the maze \
         again when a new one blocks it. In a very large maze it just heads for the goal and backs out of dead ends.",
        flood_fill::start,
    ),
];

/// The search of this name.
pub fn algorithm_named(name: &str) -> Option<&'static Algorithm> {
    ALGORITHMS.iter().find(|algorithm| algorithm.name == name)
}

/// The search to use when none is asked for: a fast one that finds a cheapest route.
pub fn cheapest_for(problem: &Problem) -> &'static Algorithm {
    let mut preferred = ["bfs", "astar"].into_iter().filter_map(algorithm_named);
    preferred.find(|algorithm| algorithm.finds_cheapest(problem)).expect("A* honours everything")
}

impl Algorithm {
    const fn optimal(name: &'static str, about: &'static str, begin: fn(Problem) -> Box<dyn Search>) -> Self {
        Self {
            name,
            about,
            is_mouse: false,
            is_optimal: true,
            honours_terrain: true,
            honours_diagonals: true,
            begin,
        }
    }

    const fn mouse(name: &'static str, about: &'static str, begin: fn(Problem) -> Box<dyn Search>) -> Self {
        Self {
            name,
            about,
            is_mouse: true,
            is_optimal: false,
            honours_terrain: false,
            honours_diagonals: false,
            begin,
        }
    }

    /// A search that has yet to take its first step. No route starts or ends in a wall.
    pub fn start(&self, problem: &Problem) -> Box<dyn Search> {
        let mut problem = problem.clone();
        problem.ends.goals.retain(|&goal| problem.maze.is_floor(goal));
        if problem.ends.goals.is_empty() || !problem.maze.is_floor(problem.ends.start) {
            return Box::new(WalledIn(problem.ends.start));
        }
        (self.begin)(problem)
    }

    /// What it cannot honour in this problem, as a message for the user.
    pub fn caveat(&self, problem: &Problem) -> Option<String> {
        let terrain = (problem.maze.has_terrain() && !self.honours_terrain).then_some("ignores terrain");
        let diagonals = (problem.diagonal && !self.honours_diagonals).then_some(if self.is_mouse {
            "never steps diagonally"
        } else {
            "counts a diagonal as one step"
        });
        let faults: Vec<_> = terrain.into_iter().chain(diagonals).collect();
        (!faults.is_empty()).then(|| {
            format!("{} {}, so its route may be dearer than the cheapest", self.name, faults.join(" and "))
        })
    }

    /// Whether its route is sure to be a cheapest one in this problem.
    pub fn finds_cheapest(&self, problem: &Problem) -> bool {
        self.is_optimal && self.caveat(problem).is_none()
    }
}

/// The search from a start that is wall, or for goals that all are.
struct WalledIn(Pos);

impl Advance for WalledIn {
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome> {
        log.note(|| Event::Explored(self.0, 0));
        Some(Outcome::failed(Failure::NoRoute, 1))
    }
}
