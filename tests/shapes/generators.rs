//! What holds for every generator on every shape.

use mazesnake::grid::{Pos, Size};
use mazesnake::maze::generate::{GENERATORS, GenerateError, Generator, Recipe, Style, generator_named};
use mazesnake::maze::read::Layout;
use mazesnake::maze::search::ALGORITHMS;
use mazesnake::maze::shape::{Mask, Puzzle, Shape, ShapedMaze};
use pathfinding::prelude::{bfs, bfs_reach};

use crate::geometry::ring;

/// Every shape, bare and masked, and woven where it can be.
pub fn styles() -> Vec<Style> {
    let masks = [None, Some(Mask::new(&ring()).unwrap())];
    let styles = Shape::ALL.into_iter().flat_map(|shape| {
        let weaves = if shape.can_weave() { &[0, 30, 100][..] } else { &[0] };
        weaves.iter().flat_map(move |&weave| [0, 1].map(|mask| (shape, weave, mask)))
    });
    styles.map(|(shape, weave, mask)| Style { shape, weave, mask: masks[mask].clone() }).collect()
}

/// Every generator with every style that it takes, at several sizes and seeds.
fn cases(loops: u8) -> impl Iterator<Item = (&'static Generator, Style, Recipe)> {
    let sizes = [[2, 2], [2, 9], [12, 2], [3, 3], [7, 5], [16, 17], [31, 24]];
    let all = GENERATORS.iter().flat_map(move |generator| {
        styles()
            .into_iter()
            .flat_map(move |style| sizes.map(|size| (generator, style.clone(), Size::from(size))))
    });
    (0..)
        .zip(all)
        .map(move |(seed, (generator, style, size))| (generator, style, Recipe { size, loops, seed }))
        .filter(|(generator, style, recipe)| style.check(generator, *recipe).is_ok())
        .filter(|(_, style, recipe)| style.mask.is_none() || recipe.size.area() > 200)
}

pub fn make(generator: &Generator, style: &Style, recipe: Recipe) -> Puzzle {
    generator.start_shaped(recipe, style).unwrap().finish()
}

fn exits(maze: &ShapedMaze, cell: Pos) -> Vec<Pos> {
    maze.passages(cell).map(|(_, next)| next).collect()
}

/// For a joined maze: how many passages it has beyond those of a tree.
fn loop_count(maze: &ShapedMaze) -> usize {
    maze.tiling().cells().map(|cell| exits(maze, cell).len()).sum::<usize>() / 2 + 1 - maze.tiling().count()
}

#[test]
fn every_shape_is_joined_has_two_doors_and_has_no_loop_unless_asked() {
    for (generator, style, recipe) in cases(0).chain(cases(40)) {
        let Puzzle { maze, ends } = make(generator, &style, recipe);
        let (tiling, case) = (maze.tiling(), (generator.name, style.shape, style.weave, recipe));
        assert_eq!(bfs_reach(ends.start, |&cell| exits(&maze, cell)).count(), tiling.count(), "{case:?}");
        assert!(
            tiling
                .cells()
                .all(|cell| exits(&maze, cell).iter().all(|&next| exits(&maze, next).contains(&cell)))
        );
        assert_eq!(tiling.rim().filter(|door| maze.is_open(door.cell, door.side)).count(), 2);
        assert!(maze.door(ends.start).is_some() && maze.door(ends.goals[0]).is_some());
        if recipe.loops == 0 || tiling.count() > 100 {
            assert_eq!(loop_count(&maze) > 0, recipe.loops > 0, "{case:?}");
        }
    }
}

#[test]
fn the_plain_style_gives_the_maze_of_the_square_generator() {
    for (generator, style, recipe) in cases(0).chain(cases(40)).filter(|case| case.1.is_plain()) {
        let reading = generator.start(recipe).unwrap().finish();
        let square = Puzzle::from_posts(&reading.maze, &reading.ends.unwrap().cells);
        assert_eq!(Some(make(generator, &style, recipe)), square);
    }
}

#[test]
fn a_higher_weave_gives_more_bridges_and_the_route_goes_under_some() {
    for shape in Shape::ALL.into_iter().filter(|shape| shape.can_weave()) {
        for generator in GENERATORS.iter().filter(|generator| generator.name != "caves") {
            let recipe = Recipe { size: Size::new(60, 60), loops: 0, seed: 3 };
            let woven =
                [0, 1, 40, 100].map(|weave| make(generator, &Style { shape, weave, mask: None }, recipe));
            let bridges = woven.each_ref().map(|Puzzle { maze, .. }| {
                maze.tiling().cells().filter(|&cell| maze.is_bridge(cell)).count()
            });
            assert!(bridges[0] == 0 && bridges.is_sorted_by(|a, b| a < b), "{}: {bridges:?}", generator.name);
            assert!(woven[3].route().unwrap().len() < woven[0].route().unwrap().len(), "{}", generator.name);
        }
    }
}

#[test]
fn the_changes_of_the_steps_add_up_to_the_finished_maze() {
    for (generator, style, recipe) in cases(25) {
        let mut carving = generator.start_shaped(recipe, &style).unwrap();
        let (mut shown, mut changed, mut goes_on) = (carving.maze().clone(), Vec::new(), true);
        while goes_on {
            goes_on = carving.step(&mut changed);
            changed.drain(..).for_each(|cell| shown.set_open_sides(cell, carving.maze().open_sides(cell)));
        }
        assert_eq!(shown, make(generator, &style, recipe).maze);
    }
}

#[test]
fn every_search_keeps_to_the_passages_and_the_optimal_ones_take_the_fewest_cells() {
    for (generator, style, recipe) in cases(0).chain(cases(50)).filter(|case| case.0.name == "kruskal") {
        let puzzle @ Puzzle { maze, ends } = &make(generator, &style, recipe);
        let fewest =
            bfs(&ends.start, |&cell| exits(maze, cell), |&cell| cell == ends.goals[0]).unwrap().len();
        assert_eq!(puzzle.route().unwrap().len(), fewest);
        let reading = puzzle.clone().into_reading();
        let Layout::Shaped(layout) = &reading.layout else { panic!("it is shaped") };
        for (algorithm, diagonal) in
            ALGORITHMS.iter().flat_map(|algorithm| [(algorithm, false), (algorithm, true)])
        {
            let case = (algorithm.name, style.shape, style.weave, recipe);
            let Ok(route) = algorithm.start(&reading.problem(diagonal).unwrap()).finish().route else {
                assert!(algorithm.name == "wall-follower" && recipe.loops > 0, "{case:?}");
                continue;
            };
            let cells = layout.cells(&route);
            assert_eq!([cells[0], cells[cells.len() - 1]], [ends.start, ends.goals[0]]);
            assert!(cells.array_windows().all(|[from, to]| exits(maze, *from).contains(to)), "{case:?}");
            assert!(!algorithm.is_optimal || cells.len() == fewest, "{case:?}");
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_by_its_cause() {
    let refusal = |name, shape, weave, side| {
        let recipe = Recipe { size: Size::new(side, side), loops: 0, seed: 0 };
        generator_named(name)
            .unwrap()
            .start_shaped(recipe, &Style { shape, weave, mask: None })
            .err()
            .unwrap()
    };
    assert_eq!(refusal("caves", Shape::Hex, 0, 9), GenerateError::CavesHaveNoRooms);
    assert_eq!(refusal("division", Shape::Round, 0, 9), GenerateError::CannotDivide);
    assert_eq!(refusal("prim", Shape::Triangle, 5, 9), GenerateError::CannotWeave(Shape::Triangle));
    assert_eq!(refusal("prim", Shape::Square, 101, 9), GenerateError::BadWeave(101));
    assert_eq!(refusal("prim", Shape::Hex, 0, 1), GenerateError::BadSize(Size::new(1, 1)));
    assert_eq!(refusal("prim", Shape::Round, 0, 2001), GenerateError::TooManyCells(Size::new(2001, 2001)));
}
