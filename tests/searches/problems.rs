//! Seeded problems, and the independent statement of the rules that the searches are held to.

use std::sync::Arc;

use mazesnake::grid::{BitGrid, Pos, Size};
use mazesnake::maze::generate::{GENERATORS, Recipe};
use mazesnake::maze::search::{Outcome, Problem, algorithm_named};
use mazesnake::maze::{Ends, Maze, Route, TunnelLength};
use mazesnake::random::{Random, seeded};
use rand::RngExt;

/// The oracle's costs are whole numbers of this fraction of a step.
const UNIT: f64 = 1e15;

pub fn solve(name: &str, problem: &Problem) -> Outcome {
    algorithm_named(name).unwrap().start(problem).finish()
}

/// A problem drawn with `#` for wall, digits for terrain, `S` and any number of `G`.
pub fn drawn(rows: &[&str], diagonal: bool) -> Problem {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32);
    let at = |pos: Pos| rows[pos.y as usize].as_bytes()[pos.x as usize];
    let mut maze = Maze::new(BitGrid::from_fn(size, |pos| at(pos) != b'#'));
    size.cells()
        .filter(|&pos| at(pos).is_ascii_digit())
        .for_each(|pos| maze.set_cell(pos, Some(u16::from(at(pos) - b'0'))));
    let start = size.cells().find(|&pos| at(pos) == b'S').unwrap();
    let goals = size.cells().filter(|&pos| at(pos) == b'G').collect();
    Problem { maze: Arc::new(maze), ends: Ends { start, goals }, diagonal }
}

pub fn random_cell(size: Size, random: &mut Random) -> Pos {
    Pos::new(random.random_range(0..size.width as i32), random.random_range(0..size.height as i32))
}

/// Generated mazes and scattered walls, with and without terrain, tunnels, diagonals, several goals and a route.
pub fn random_problem(seed: u64) -> Problem {
    let random = &mut seeded(seed);
    // Some sides are about a word of bits or a jump long.
    let mut side = || match random.random_range(0..12) {
        0 => 64,
        1 => random.random_range(60..140),
        _ => random.random_range(1..20),
    };
    let size = Size::new(side(), side());
    let mut maze = if random.random_ratio(1, 4) {
        let size = Size::new(size.width / 2 + 2, size.height / 2 + 2);
        let recipe = Recipe { size, loops: [0, 20, 100][random.random_range(0..3)], seed };
        GENERATORS[random.random_range(0..GENERATORS.len())].start(recipe).unwrap().finish().maze
    } else {
        let walls = [0, 1, 5, 30, 100, 250, 400][random.random_range(0..7)];
        Maze::new(BitGrid::from_fn(size, |_| !random.random_ratio(walls, 1000)))
    };
    let size = maze.size();
    if random.random_ratio(1, 3) {
        let costs =
            [[1, 1, 9], [1, 2, 3], [7, 8, 9], [1, 10, 300], [1, 2, 65_535]][random.random_range(0..5)];
        for pos in size.cells() {
            maze.set_cell(pos, maze.cell(pos).map(|_| costs[random.random_range(0..3)]));
        }
    }
    if random.random_ratio(1, 3) {
        dig_tunnels(&mut maze, random);
    }
    let start = random_cell(size, random);
    let goal_count = [1, 1, 1, 2, 4, 20][random.random_range(0..6)];
    let goals: Vec<Pos> = (0..goal_count).map(|_| random_cell(size, random)).collect();
    for &end in goals.iter().chain([&start]) {
        maze.set_cell(end, maze.cell(end).or(Some(1)));
    }
    Problem { maze: Arc::new(maze), ends: Ends { start, goals }, diagonal: random.random() }
}

/// Tunnels along rows and columns or at any angle, short or long. Some are shut by a wall on a mouth.
fn dig_tunnels(maze: &mut Maze, random: &mut Random) {
    let size = maze.size();
    let (count, reach) =
        ([1, 5, size.area() / 20, size.area()][random.random_range(0..4)], random.random_range(2..40));
    if random.random_ratio(1, 3) {
        maze.set_tunnel_length(TunnelLength::OneStep);
    }
    for _ in 0..count.min(400) {
        let (mouth, [dx, dy]) =
            (random_cell(size, random), [(); 2].map(|()| random.random_range(-reach..=reach)));
        let (dx, dy) = [(dx, 0), (0, dy), (dx, dy), (dx, dx)][random.random_range(0..4)];
        maze.add_tunnel(mouth, Pos::new(mouth.x + dx, mouth.y + dy));
    }
}

/// The rules of movement in a problem.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub problem: &'a Problem,
    pub cut_corners: bool,
}

impl<'a> Rules<'a> {
    pub fn of(problem: &'a Problem) -> Self {
        Self { problem, cut_corners: false }
    }

    /// The cells one legal move away, each with the length of that move.
    fn successors(self, from: Pos) -> impl Iterator<Item = (Pos, f64)> + use<'a> {
        let Problem { maze, diagonal, .. } = self.problem;
        let around = (-1..=1).flat_map(move |dy| (-1..=1).map(move |dx| Pos::new(from.x + dx, from.y + dy)));
        let steps = around.filter(move |&to| {
            let is_clear = maze.is_floor(Pos::new(from.x, to.y)) && maze.is_floor(Pos::new(to.x, from.y));
            to != from
                && maze.is_floor(to)
                && (*diagonal || from.manhattan(to) == 1)
                && (is_clear || self.cut_corners)
        });
        let tunnels = maze.tunnel_exits(from).map(move |to| match maze.tunnel_length() {
            TunnelLength::Distance => (to, f64::from(from.manhattan(to))),
            TunnelLength::OneStep => (to, 1.0),
        });
        steps.map(move |to| (to, f64::from(from.manhattan(to)).sqrt())).chain(tunnels)
    }

    /// The least sum over a route of what `price` makes of each move's target and length.
    fn least(self, price: impl Fn(Pos, f64) -> u128) -> Option<u128> {
        let Ends { start, goals } = &self.problem.ends;
        let priced = |&pos: &Pos| self.successors(pos).map(|(to, length)| (to, price(to, length)));
        pathfinding::prelude::dijkstra(start, priced, |pos| goals.contains(pos)).map(|(_, sum)| sum)
    }

    pub fn cheapest_cost(self) -> Option<f64> {
        let price = |to, length: f64| {
            u128::from(self.problem.maze.cost(to)) * u128::from((length * UNIT).round() as u64)
        };
        self.least(price).map(|cost| cost as f64 / UNIT)
    }

    /// A diagonal is one step, and a tunnel as many as it is long.
    pub fn fewest_steps(self) -> Option<usize> {
        self.least(|_, length| u128::from(length as u32)).map(|steps| steps as usize)
    }

    pub fn allow(self, route: &Route) -> bool {
        route.cells()[0] == self.problem.ends.start
            && self.problem.ends.goals.contains(&route.goal())
            && route
                .cells()
                .array_windows()
                .all(|&[from, to]| self.successors(from).any(|(next, _)| next == to))
    }
}
