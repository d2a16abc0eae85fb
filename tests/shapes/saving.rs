//! Shaped mazes in files.

use mazesnake::grid::{Pos, Size};
use mazesnake::maze::export::{Drawing, Format, ShapedDrawing, export};
use mazesnake::maze::generate::{GENERATORS, Recipe, Style};
use mazesnake::maze::read::{Layout, ReadOptions, Reading, read};
use mazesnake::maze::search::cheapest_for;
use mazesnake::maze::shape::{Puzzle, Shape};
use mazesnake::random::seeded;
use rand::RngExt;

use crate::generators::{make, styles};

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let recipe = |seed| Recipe { size: Size::new(17, 14), loops: 10, seed };
    (0..).zip(styles()).map(move |(seed, style)| make(&GENERATORS[0], &style, recipe(seed)))
}

fn puzzle_of(reading: &Reading) -> Puzzle {
    let Layout::Shaped(layout) = &reading.layout else { panic!("it was not read as a shaped maze") };
    Puzzle {
        maze: layout.maze.clone(),
        ends: reading.ends.as_ref().unwrap().cells.map(|pos| layout.cell(pos)),
    }
}

fn opened(file: &[u8]) -> Reading {
    read(file, &ReadOptions::default()).unwrap().reading
}

#[test]
fn a_text_or_a_png_opens_again_exactly_with_or_without_its_route() {
    let large = make(
        &GENERATORS[1],
        &Style { shape: Shape::Hex, ..Style::default() },
        Recipe { size: Size::new(320, 300), loops: 0, seed: 1 },
    );
    for puzzle in puzzles().chain([large]) {
        for format in [Format::Text, Format::Png] {
            for drawing in [ShapedDrawing::of(&puzzle), ShapedDrawing::solved(&puzzle)] {
                let file = drawing.export(format).unwrap();
                assert!(
                    puzzle_of(&opened(&file)) == puzzle,
                    "{format:?} of {:?}",
                    puzzle.maze.tiling().shape()
                );
            }
        }
    }
}

#[test]
fn the_files_of_the_first_version_always_open() {
    let files =
        [&include_bytes!("../fixtures/shaped-v1.txt")[..], include_bytes!("../fixtures/shaped-v1.png")];
    let [text, png] = files.map(|file| puzzle_of(&opened(file)));
    assert_eq!((&text, text.maze.tiling().count(), text.maze.is_woven()), (&png, 74, true));
    assert_eq!(ShapedDrawing::of(&text).export(Format::Text).unwrap(), files[0]);
}

#[test]
fn the_route_on_a_png_is_in_its_pixels_and_meets_no_wall() {
    for puzzle in puzzles().filter(|puzzle| !puzzle.maze.is_woven()) {
        let png = ShapedDrawing::of(&puzzle).export(Format::Png).unwrap();
        let (reading, pixels) = (opened(&png), image::load_from_memory(&png).unwrap().into_luma8());
        let problem = reading.problem(false).unwrap();
        let route = cheapest_for(&problem).start(&problem).finish().route.unwrap();
        let line = reading.layout.polyline(&reading.maze, &route);
        assert_eq!(line[0], reading.layout.to_file(problem.ends.start));
        for [from, to] in line.array_windows().map(|ends| ends.map(|Pos { x, y }| (x as f32, y as f32))) {
            assert!(
                imageproc::drawing::BresenhamLineIter::new(from, to)
                    .all(|(x, y)| pixels[(x as u32, y as u32)][0] == 255)
            );
        }
        let middle = line[line.len() / 2];
        let moved =
            read(&png, &ReadOptions { goal: Some(middle), ..ReadOptions::default() }).unwrap().reading;
        assert!(route.cells().contains(&moved.ends.as_ref().unwrap().cells.goals[0]));
        for format in Format::ALL {
            assert!(export(format, &Drawing::of(&moved)).is_ok());
        }
    }
}

#[test]
fn a_damaged_text_is_refused_or_can_be_searched_and_drawn() {
    let mut random = seeded(1);
    for puzzle in puzzles() {
        let whole = ShapedDrawing::of(&puzzle).export(Format::Text).unwrap();
        let before_goal = whole.iter().rposition(|&byte| byte == b'@').unwrap();
        assert!(
            (7..before_goal)
                .step_by(13)
                .all(|length| read(&whole[..length], &ReadOptions::default()).is_err())
        );
        let mut refused = 0;
        for _ in 0..100 {
            let mut text = whole.clone();
            text[random.random_range(7..whole.len() as u32) as usize] =
                b"0123456789abcdef. \n@"[random.random_range(0..20u32) as usize];
            let Ok(document) = read(&text, &ReadOptions::default()) else {
                refused += 1;
                continue;
            };
            let problem = document.reading.problem(false).unwrap();
            let route = cheapest_for(&problem).start(&problem).finish().route.ok();
            export(Format::Svg, &Drawing { route: route.as_ref(), ..Drawing::of(&document.reading) })
                .unwrap();
        }
        assert!(refused > 70, "{refused}");
    }
}

#[test]
fn no_path_of_an_svg_is_too_long_for_other_programs_and_splitting_moves_no_wall() {
    let recipe = Recipe { size: Size::new(150, 150), loops: 0, seed: 1 };
    let round = make(&GENERATORS[2], &Style { shape: Shape::Round, ..Style::default() }, recipe);
    let grids = [2, 5].map(|generator| {
        GENERATORS[generator].start(Recipe { size: Size::new(220, 220), ..recipe }).unwrap().finish()
    });
    for reading in grids.into_iter().chain([round.into_reading()]) {
        let svg = String::from_utf8(export(Format::Svg, &Drawing::of(&reading)).unwrap()).unwrap();
        assert!(svg.len() > 120_000 && svg.lines().all(|element| element.len() < 51_000), "{}", svg.len());
        let tree = resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
        let (ink, size) = (tree.root().abs_bounding_box().unwrap(), tree.size());
        assert!(
            ink.left() > -1.0
                && ink.top() > -1.0
                && ink.right() < size.width() + 1.0
                && ink.bottom() < size.height() + 1.0
        );
    }
}
