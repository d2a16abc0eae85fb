//! Seeded problems, and the independent statement of the rules that the searches are held to.

use std::sync::Arc;

use mazesnake::grid::{BitGrid, Pos, Size};
use mazesnake::maze::generate::{GENERATORS, Recipe};
use mazesnake::maze::search::{Outcome, Problem, algorithm_named};
use mazesnake::maze::{Ends, Maze, Route};
use mazesnake::random::{Random, seeded};
use rand::RngExt;

/// The oracle's costs are whole numbers of this fraction of a step.
const UNIT: f64 = 1e12;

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

/// Generated mazes and scattered walls, with and without terrain, diagonals, several goals and a route.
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
        let costs = [[1, 1, 9], [1, 2, 3], [7, 8, 9]][random.random_range(0..3)];
        for pos in size.cells() {
            maze.set_cell(pos, maze.cell(pos).map(|_| costs[random.random_range(0..3)]));
        }
    }
    let start = random_cell(size, random);
    let goal_count = [1, 1, 1, 2, 4, 20][random.random_range(0..6)];
    let goals: Vec<Pos> = (0..goal_count).map(|_| random_cell(size, random)).collect();
    for &end in goals.iter().chain([&start]) {
        maze.set_cell(end, maze.cell(end).or(Some(1)));
    }
    Problem { maze: Arc::new(maze), ends: Ends { start, goals }, diagonal: random.random() }
}

/// The cells one legal step away, each with the cost of that step.
fn successors(problem: &Problem, from: Pos) -> impl Iterator<Item = (Pos, u64)> + use<'_> {
    let around = (-1..=1).flat_map(move |dy| (-1..=1).map(move |dx| Pos::new(from.x + dx, from.y + dy)));
    around.filter_map(move |to| {
        let is_allowed = to != from && (problem.diagonal || from.manhattan(to) == 1);
        let is_clear = [Pos::new(from.x, to.y), Pos::new(to.x, from.y)].map(|pos| problem.maze.is_floor(pos))
            == [true; 2];
        let cost = f64::from(problem.maze.cell(to)?) * f64::from(from.manhattan(to)).sqrt();
        (is_allowed && is_clear).then_some((to, (cost * UNIT).round() as u64))
    })
}

pub fn cheapest_cost(problem: &Problem) -> Option<f64> {
    let is_goal = |pos: &Pos| problem.ends.goals.contains(pos);
    let found = pathfinding::prelude::dijkstra(&problem.ends.start, |&pos| successors(problem, pos), is_goal);
    found.map(|(_, cost)| cost as f64 / UNIT)
}

pub fn fewest_steps(problem: &Problem) -> Option<usize> {
    let is_goal = |pos: &Pos| problem.ends.goals.contains(pos);
    let found = pathfinding::prelude::bfs(
        &problem.ends.start,
        |&pos| successors(problem, pos).map(|(to, _)| to),
        is_goal,
    );
    found.map(|cells| cells.len() - 1)
}

pub fn is_legal(route: &Route, problem: &Problem) -> bool {
    let cells = route.cells();
    cells[0] == problem.ends.start
        && problem.ends.goals.contains(&cells[route.steps()])
        && cells.array_windows().all(|&[from, to]| successors(problem, from).any(|(next, _)| next == to))
}
