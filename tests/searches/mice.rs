//! The searches that walk.

use std::collections::BTreeSet;
use std::sync::Arc;

use mazesnake::grid::{BitGrid, Pos, Size};
use mazesnake::maze::generate::{Recipe, generator_named};
use mazesnake::maze::search::{ALGORITHMS, Event, Failure, Problem, algorithm_named};
use mazesnake::maze::{Ends, Maze, Route};

use crate::problems::{Rules, drawn, random_problem, solve};

fn naive_mouse(problem: &Problem) -> Option<Vec<Pos>> {
    let (mut path, mut footprints) = (vec![problem.ends.start], BTreeSet::from([problem.ends.start]));
    loop {
        let Pos { x, y } = *path.last()?;
        if problem.ends.goals.contains(&Pos::new(x, y)) {
            return Some(path);
        }
        let tried = [Pos::new(x, y + 1), Pos::new(x + 1, y), Pos::new(x - 1, y), Pos::new(x, y - 1)];
        let mut tried = tried.into_iter().chain(problem.maze.tunnel_exits(Pos::new(x, y)));
        match tried.find(|&next| problem.maze.is_floor(next) && footprints.insert(next)) {
            Some(next) => path.push(next),
            None => path.truncate(path.len() - 1),
        }
    }
}

fn naive_straightening(path: &[Pos], maze: &Maze) -> Vec<Pos> {
    let is_beside = |a: Pos, b: Pos| a.manhattan(b) == 1 || maze.tunnel_exits(a).any(|exit| exit == b);
    let latest_beside = |&from: &usize| (from + 1..path.len()).rfind(|&to| is_beside(path[from], path[to]));
    std::iter::successors(Some(0), latest_beside).map(|index| path[index]).collect()
}

fn generated(name: &str, side: u32, loops: u8, seed: u64) -> Problem {
    let reading = generator_named(name)
        .unwrap()
        .start(Recipe { size: Size::new(side, side), loops, seed })
        .unwrap()
        .finish();
    Problem { maze: Arc::new(reading.maze), ends: reading.ends.unwrap().cells, diagonal: false }
}

#[test]
fn the_mouse_walks_exactly_as_specified() {
    for seed in 0..1000 {
        let problem = random_problem(seed);
        assert_eq!(
            solve("mouse", &problem).unstraightened,
            naive_mouse(&problem).map(Route::new),
            "seed {seed}"
        );
    }
}

#[test]
fn a_mouse_s_events_spell_its_path_and_straightening_matches_the_naive_scan() {
    for algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.is_mouse) {
        for seed in 0..1000 {
            let problem = random_problem(seed);
            let (mut search, mut events) = (algorithm.start(&problem), Vec::new());
            let outcome = std::iter::repeat_with(|| search.step(&mut events)).flatten().next().unwrap();
            let (mut path, mut footprints) = (Vec::new(), BTreeSet::new());
            for event in events {
                match event {
                    Event::Walked(pos) => path.push(pos),
                    Event::Retreated(pos) => assert_eq!(path.pop().and(path.last()), Some(&pos)),
                    _ => panic!("a mouse has no map"),
                }
                footprints.extend(path.last().copied());
            }
            assert_eq!(outcome.explored, footprints.len());
            if let Ok(route) = outcome.route {
                assert_eq!(outcome.unstraightened.unwrap().cells(), path);
                assert_eq!(
                    route.cells(),
                    naive_straightening(&path, &problem.maze),
                    "{} on seed {seed}",
                    algorithm.name
                );
            }
        }
    }
}

#[test]
fn the_wall_follower_gets_from_one_opening_to_the_other() {
    for (seed, name) in (0..).zip(["backtracker", "kruskal", "division", "caves"].repeat(20)) {
        assert!(
            solve("wall-follower", &generated(name, 12, 50, seed)).route.is_ok(),
            "{name} with seed {seed}"
        );
    }
}

#[test]
fn the_wall_follower_gets_through_a_maze_without_loops_whose_passages_are_tunnels() {
    for seed in 0..60 {
        let mut problem = generated("wilson", 9, 0, seed);
        let maze = Arc::make_mut(&mut problem.maze);
        for gap in Size::new(18, 18).cells().filter(|pos| pos.x > 0 && pos.y > 0 && (pos.x + pos.y) % 2 == 1)
        {
            if maze.is_floor(gap) && !(maze.size().index(gap) as u64 + seed).is_multiple_of(3) {
                let (dx, dy) = (gap.y % 2, gap.x % 2);
                maze.set_cell(gap, None);
                maze.add_tunnel(Pos::new(gap.x - dx, gap.y - dy), Pos::new(gap.x + dx, gap.y + dy));
            }
        }
        let route = solve("wall-follower", &problem).route.unwrap();
        assert!(route.stretches().count() > 1);
        assert_eq!(Ok(route), solve("bfs", &problem).route, "seed {seed}");
    }
}

#[test]
fn the_wall_follower_notices_circles() {
    for rows in [["S....", ".....", "..G..", ".....", "....."], ["....G", ".S...", ".....", ".#...", "....."]]
    {
        assert_eq!(solve("wall-follower", &drawn(&rows, false)).route, Err(Failure::Circling));
    }
}

#[test]
fn flood_fill_always_steps_down_a_full_flood_of_what_it_has_seen() {
    for (seed, name) in (0..).zip(["backtracker", "wilson", "caves"].repeat(4)) {
        let problem = generated(name, 10, 30, seed);
        let (mut search, mut events) = (algorithm_named("flood-fill").unwrap().start(&problem), Vec::new());
        while search.step(&mut events).is_none() {}
        let cell_of = |event: &Event| match *event {
            Event::Walked(pos) | Event::Retreated(pos) => pos,
            _ => panic!("a mouse has no map"),
        };
        let mut hoped = Maze::new(BitGrid::full(problem.maze.size()));
        for [from, to] in events.array_windows().map(|pair| pair.each_ref().map(cell_of)) {
            for seen in from.neighbours().into_iter().filter(|&pos| problem.maze.size().contains(pos)) {
                hoped.set_cell(seen, problem.maze.cell(seen));
            }
            let number = |start| {
                let ends = Ends { start, ..problem.ends.clone() };
                Rules::of(&Problem { maze: Arc::new(hoped.clone()), ends, diagonal: false })
                    .fewest_steps()
                    .unwrap()
            };
            assert_eq!(number(to) + 1, number(from), "{name} with seed {seed}");
        }
    }
}

#[test]
fn flood_fill_gets_through_mazes_too_large_to_keep_flooding() {
    for side in [400, 600] {
        let problem = generated("backtracker", side, 5, 1);
        assert!(Rules::of(&problem).allow(&solve("flood-fill", &problem).route.unwrap()));
    }
}
