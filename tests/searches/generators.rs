//! What holds for every generator.

use std::collections::BTreeMap;

use mazesnake::grid::{Pos, Size};
use mazesnake::maze::Maze;
use mazesnake::maze::generate::{GENERATORS, Generator, Recipe, generator_named};
use pathfinding::prelude::bfs_reach;

fn recipes(loops: u8) -> impl Iterator<Item = Recipe> {
    let sizes = [(2, 2), (2, 9), (40, 2), (3, 3), (7, 5), (31, 33), (32, 20), (70, 70)];
    (0..).zip(sizes.repeat(5)).map(move |(seed, (width, height))| Recipe {
        size: Size::new(width, height),
        loops,
        seed,
    })
}

fn lattice_generators() -> impl Iterator<Item = &'static Generator> {
    GENERATORS.iter().filter(|generator| generator.name != "caves")
}

fn make(generator: &Generator, recipe: Recipe) -> Maze {
    generator.start(recipe).unwrap().finish().maze
}

fn exits(maze: &Maze, pos: Pos) -> impl Iterator<Item = Pos> + use<'_> {
    pos.neighbours().into_iter().filter(|&next| maze.is_floor(next))
}

/// For a connected maze: how many passages it has beyond those of a tree.
fn loop_count(maze: &Maze) -> usize {
    let exits: usize =
        maze.size().cells().filter(|&pos| maze.is_floor(pos)).map(|pos| exits(maze, pos).count()).sum();
    exits / 2 + 1 - maze.floor().count()
}

#[test]
fn all_floor_is_joined_and_the_ends_are_the_only_gaps_in_the_outer_wall() {
    for generator in GENERATORS {
        for recipe in recipes(0).chain(recipes(60)) {
            let reading = generator.start(recipe).unwrap().finish();
            let (maze, ends) = (reading.maze, reading.ends.unwrap().cells);
            let size = Size::new(2 * recipe.size.width + 1, 2 * recipe.size.height + 1);
            assert_eq!(maze.size(), size);
            let is_gap =
                |&pos: &Pos| maze.is_floor(pos) && pos.neighbours().iter().any(|&next| !size.contains(next));
            assert_eq!(size.cells().filter(is_gap).collect::<Vec<_>>(), [ends.start, ends.goals[0]]);
            let reached = bfs_reach(ends.start, |&pos| exits(&maze, pos)).count();
            assert_eq!(reached, maze.floor().count(), "{} with {recipe:?}", generator.name);
        }
    }
}

#[test]
fn a_lattice_has_every_room_and_no_loop_unless_asked() {
    for generator in lattice_generators() {
        for recipe in recipes(0) {
            let maze = make(generator, recipe);
            assert!(recipe.size.cells().all(|Pos { x, y }| maze.is_floor(Pos::new(2 * x + 1, 2 * y + 1))));
            assert_eq!(
                (loop_count(&maze), maze.floor().count()),
                (0, 2 * recipe.size.area() + 1),
                "{}",
                generator.name
            );
            assert!(loop_count(&make(generator, Recipe { loops: 1, ..recipe })) > 0);
            let braided = make(generator, Recipe { loops: 100, ..recipe });
            let is_dead_end = |&pos: &Pos| braided.is_floor(pos) && exits(&braided, pos).count() == 1;
            assert_eq!(braided.size().cells().filter(is_dead_end).count(), 2, "only the two openings");
        }
    }
}

#[test]
fn loops_only_open_passages_and_more_of_them_as_the_percentage_rises() {
    for generator in GENERATORS {
        let [none, some, all] =
            [0, 30, 100].map(|loops| make(generator, Recipe { size: Size::new(40, 40), loops, seed: 1 }));
        assert!(none.size().cells().all(|pos| !none.is_floor(pos) || all.cell(pos) == none.cell(pos)));
        assert!(none.floor().count() < some.floor().count() && some.floor().count() < all.floor().count());
        assert_eq!(none.has_terrain(), generator.name == "caves");
    }
}

#[test]
fn the_changes_of_the_steps_add_up_to_the_finished_maze() {
    for generator in GENERATORS {
        for recipe in recipes(25) {
            let mut carving = generator.start(recipe).unwrap();
            let (mut shown, mut changed, mut goes_on) = (carving.maze().clone(), Vec::new(), true);
            while goes_on {
                goes_on = carving.step(&mut changed);
                changed.drain(..).for_each(|pos| shown.set_cell(pos, carving.maze().cell(pos)));
            }
            assert!(!carving.step(&mut changed) && changed.is_empty());
            assert_eq!(shown, make(generator, recipe), "{} with {recipe:?}", generator.name);
        }
    }
}

/// How often each of the 192 mazes of 3x3 cells comes up in 19,200 seeds.
fn tally(name: &str) -> Vec<f64> {
    let mut counts = BTreeMap::new();
    for seed in 0..19_200 {
        let maze = make(generator_named(name).unwrap(), Recipe { size: Size::new(3, 3), loops: 0, seed });
        *counts.entry([1, 2, 3, 4, 5].map(|y| maze.floor().row(y)[0])).or_insert(0.0) += 1.0;
    }
    counts.into_values().collect()
}

#[test]
fn wilson_makes_every_maze_equally_often() {
    let counts = tally("wilson");
    let chi_squared: f64 = counts.iter().map(|count| (count - 100.0).powi(2) / 100.0).sum();
    // With 191 degrees of freedom, a fair generator passes 257 once in a thousand times.
    assert!(counts.len() == 192 && chi_squared < 257.0, "{} mazes, chi squared {chi_squared}", counts.len());
}

#[test]
fn kruskal_s_shuffle_makes_every_maze() {
    assert_eq!(tally("kruskal").len(), 192);
}

#[test]
fn a_recipe_past_a_limit_is_refused_by_name() {
    let refusal = |width, loops| {
        GENERATORS[0].start(Recipe { size: Size::new(width, 5), loops, seed: 0 }).err().unwrap().to_string()
    };
    for width in [0, 1, 10_001, u32::MAX] {
        assert!(refusal(width, 0).contains("2 to 10000"));
    }
    assert!(refusal(5, 101).contains("0 to 100"));
}
