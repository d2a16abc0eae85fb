//! The same searches by other crates, each given its best footing: nothing allocated for a cell's
//! neighbours, and its own preparation of the grid left out of the time.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use mazesnake::grid::Pos;
use mazesnake::maze::search::Problem;
use pathfinding::prelude::{astar, bfs, dijkstra};

/// Solves a query and returns the number of cells on its route.
pub type Peer = Box<dyn Fn(&Problem) -> usize>;

const STRAIGHT: u32 = 70;
const DIAGONAL: u32 = 99;

/// The peer of one of our searches, ready for queries on the grid of `sample`.
pub fn peer_of(name: &str, sample: &Problem) -> Option<Peer> {
    Some(match name {
        "bfs" => Box::new(|query| {
            let next = |pos: &Pos| pos.neighbours().into_iter().filter(|&next| query.maze.is_floor(next));
            bfs(&query.ends.start, next, |&pos| pos == query.ends.goals[0]).unwrap().len()
        }),
        "dijkstra" => Box::new(|query| {
            dijkstra(&query.ends.start, |&pos| successors(query, pos), |&pos| pos == query.ends.goals[0])
                .unwrap()
                .0
                .len()
        }),
        "astar" => Box::new(|query| {
            let goal = query.ends.goals[0];
            let saving = if query.diagonal { 2 * STRAIGHT - DIAGONAL } else { 0 };
            let estimate = |pos: &Pos| {
                pos.manhattan(goal) * STRAIGHT - pos.x.abs_diff(goal.x).min(pos.y.abs_diff(goal.y)) * saving
            };
            astar(&query.ends.start, |&pos| successors(query, pos), estimate, |&pos| pos == goal)
                .unwrap()
                .0
                .len()
        }),
        "jps" => jump_point_search(sample),
        _ => return None,
    })
}

fn successors(query: &Problem, from: Pos) -> impl Iterator<Item = (Pos, u32)> + use<'_> {
    const OFFSETS: [(i32, i32); 8] = [(0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
    OFFSETS[..if query.diagonal { 8 } else { 4 }].iter().filter_map(move |&(dx, dy)| {
        let (maze, to) = (&query.maze, Pos::new(from.x + dx, from.y + dy));
        let cost = u32::from(maze.cell(to)?);
        if dx == 0 || dy == 0 {
            return Some((to, cost * STRAIGHT));
        }
        (maze.is_floor(Pos::new(from.x, to.y)) && maze.is_floor(Pos::new(to.x, from.y)))
            .then_some((to, cost * DIAGONAL))
    })
}

/// Its diagonals may cut corners, which no setting changes, so its routes can be shorter than ours.
fn jump_point_search(sample: &Problem) -> Peer {
    let size = sample.maze.size();
    let mut grid = PathingGrid::new(size.width as usize, size.height as usize, true);
    grid.allow_diagonal_move = sample.diagonal;
    size.cells().filter(|&pos| sample.maze.is_floor(pos)).for_each(|pos| grid.set(pos.x, pos.y, false));
    grid.generate_components();
    let point = |pos: Pos| Point::new(pos.x, pos.y);
    Box::new(move |query| {
        grid.get_path_single_goal(point(query.ends.start), point(query.ends.goals[0]), false).unwrap().len()
    })
}
