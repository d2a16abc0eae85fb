//! Pictures that a program drew cell by cell.

use image::{DynamicImage, Rgb, RgbImage, Rgba, RgbaImage};
use mazesnake::grid::{BitGrid, Pos, Size};
use mazesnake::maze::Ends;
use mazesnake::maze::generate::{GENERATORS, Generator, Recipe};
use mazesnake::maze::read::picture::{self, Error};
use mazesnake::maze::read::{End, EndsKind, ReadOptions, Reading};
use mazesnake::maze::search::cheapest_for;

pub const BLACK: [u8; 3] = [0; 3];
pub const WHITE: [u8; 3] = [255; 3];
pub const GREEN: [u8; 3] = [0, 200, 0];
pub const RED: [u8; 3] = [255, 0, 0];

fn generated(generator: &Generator, width: u32, height: u32) -> (BitGrid, Ends) {
    let recipe = Recipe { size: Size::new(width, height), loops: 0, seed: u64::from(width) };
    let reading = generator.start(recipe).unwrap().finish();
    (reading.maze.floor().clone(), reading.ends.unwrap().cells)
}

/// Draws even rows and columns `wall` pixels wide and odd ones `corridor`, within a margin.
pub fn drawn(
    size: Size,
    [wall, corridor, margin]: [u32; 3],
    colour: impl Fn(Pos) -> [u8; 3],
) -> DynamicImage {
    let pitch = wall + corridor;
    let side = |cells: u32| cells / 2 * pitch + wall + 2 * margin;
    let cell = |pixel: u32| {
        pixel.checked_sub(margin).map_or(-1, |at| (at / pitch * 2 + u32::from(at % pitch >= wall)) as i32)
    };
    RgbImage::from_fn(side(size.width), side(size.height), |x, y| Rgb(colour(Pos::new(cell(x), cell(y)))))
        .into()
}

pub fn two_tone(floor: &BitGrid, wall: [u8; 3], paper: [u8; 3]) -> impl Fn(Pos) -> [u8; 3] {
    move |cell| if floor.get(cell) || !floor.size().contains(cell) { paper } else { wall }
}

fn read(image: &DynamicImage) -> Reading {
    picture::from_image(image, &ReadOptions::default()).unwrap()
}

#[test]
fn generated_mazes_read_back_as_they_are() {
    for generator in GENERATORS {
        for (width, height) in [(6, 5), (32, 12), (70, 70)] {
            let (floor, ends) = generated(generator, width, height);
            for ruling in [[1, 1, 0], [1, 1, 3], [3, 3, 0], [4, 4, 5]] {
                for (wall, paper) in [(BLACK, WHITE), (WHITE, [0, 0, 90])] {
                    let reading = read(&drawn(floor.size(), ruling, two_tone(&floor, wall, paper)));
                    let case = format!("{} {width}x{height} {ruling:?} {wall:?}", generator.name);
                    assert!(reading.maze.floor() == &floor, "{case}");
                    assert_eq!(reading.ends.unwrap().cells, ends, "{case}");
                }
            }
            let bits = picture::from_bits(floor.clone(), &ReadOptions::default()).unwrap();
            assert!(bits.maze.floor() == &floor);
        }
    }
}

#[test]
fn thin_walls_keep_their_uneven_edges() {
    let (floor, ends) = generated(&GENERATORS[0], 9, 7);
    let reading = read(&drawn(floor.size(), [2, 14, 6], two_tone(&floor, BLACK, WHITE)));
    assert!(reading.maze.floor() == &floor);
    assert_eq!(reading.layout.to_file(ends.start), Pos::new(15, 7));
}

#[test]
fn a_closed_maze_runs_from_green_to_red_or_between_its_corners() {
    let (mut floor, ends) = generated(&GENERATORS[1], 8, 8);
    floor.set(ends.start, false);
    floor.set(ends.goals[0], false);
    let found = read(&drawn(floor.size(), [2, 2, 0], two_tone(&floor, BLACK, WHITE))).ends.unwrap();
    assert_eq!((found.kind, found.cells), (EndsKind::Corners, Ends::new(Pos::new(1, 1), Pos::new(15, 15))));

    let (start, goal) = (Pos::new(11, 9), Pos::new(3, 5));
    let marked = |cell| {
        if cell == start {
            GREEN
        } else if cell == goal {
            RED
        } else {
            two_tone(&floor, BLACK, WHITE)(cell)
        }
    };
    let found = read(&drawn(floor.size(), [1, 1, 0], marked)).ends.unwrap();
    assert_eq!((found.kind, found.cells), (EndsKind::Markers, Ends::new(start, goal)));
}

#[test]
fn a_route_that_is_already_drawn_is_floor() {
    let (floor, _) = generated(&GENERATORS[2], 20, 20);
    let problem = picture::from_bits(floor.clone(), &ReadOptions::default()).unwrap().problem(false).unwrap();
    let route = cheapest_for(&problem).start(&problem).finish().route.unwrap();
    let solved =
        |cell| if route.cells().contains(&cell) { RED } else { two_tone(&floor, BLACK, WHITE)(cell) };
    assert!(read(&drawn(floor.size(), [1, 1, 0], solved)).maze.floor() == &floor);
}

#[test]
fn walls_show_against_transparency_whatever_their_shade() {
    let (floor, _) = generated(&GENERATORS[0], 10, 10);
    for level in [0, 255] {
        let alpha = |x: u32, y: u32| if floor.get(Pos::new(x as i32 / 3, y as i32 / 3)) { 0 } else { 255 };
        let image =
            DynamicImage::from(RgbaImage::from_fn(63, 63, |x, y| Rgba([level, level, level, alpha(x, y)])));
        for image in [image.to_luma_alpha8().into(), image.to_rgba16().into(), image] {
            assert!(read(&image).maze.floor() == &floor);
        }
    }
}

#[test]
fn a_maze_without_an_outer_wall_ends_at_the_edge_of_the_picture() {
    let (floor, _) = generated(&GENERATORS[3], 12, 12);
    let whole = drawn(floor.size(), [3, 15, 0], two_tone(&floor, BLACK, WHITE));
    let options =
        ReadOptions { start: Some(Pos::new(7, 7)), goal: Some(Pos::new(205, 205)), ..ReadOptions::default() };
    let problem = picture::from_image(&whole.crop_imm(3, 3, 213, 213).blur(0.7), &options)
        .unwrap()
        .problem(false)
        .unwrap();
    assert!(cheapest_for(&problem).start(&problem).finish().route.is_ok());
}

#[test]
fn a_given_end_is_moved_to_the_floor_or_refused_by_name() {
    let (floor, _) = generated(&GENERATORS[0], 6, 6);
    let sharp = drawn(floor.size(), [20, 20, 0], two_tone(&floor, BLACK, WHITE));
    for image in [sharp.blur(1.0), sharp] {
        let with_goal = |x, y| {
            picture::from_image(&image, &ReadOptions { goal: Some(Pos::new(x, y)), ..ReadOptions::default() })
        };
        let reading = with_goal(18, 230).unwrap();
        let goal = reading.layout.to_file(reading.ends.unwrap().cells.goals[0]);
        assert!((20..=30).contains(&goal.x) && (220..240).contains(&goal.y), "{goal}");
        assert_eq!(with_goal(5, 250).unwrap_err(), Error::OffFloor { end: End::Goal, at: Pos::new(5, 250) });
        assert!(matches!(with_goal(260, 3), Err(Error::OffPicture { end: End::Goal, .. })));
    }
}

#[test]
fn a_large_blurred_maze_of_many_loops_keeps_both_halves_of_its_outer_wall() {
    for seed in 0..2 {
        let recipe = Recipe { size: Size::new(80, 80), loops: 100, seed };
        let floor = GENERATORS[0].start(recipe).unwrap().finish().maze.floor().clone();
        let reading = read(&drawn(floor.size(), [2, 5, 9], two_tone(&floor, BLACK, WHITE)).blur(0.7));
        let cell = |at: Pos| {
            Pos::from([at.x, at.y].map(|pixel| (pixel - 9) / 7 * 2 + i32::from((pixel - 9) % 7 >= 2)))
        };
        let problem = reading.problem(false).unwrap();
        let route = cheapest_for(&problem).start(&problem).finish().route.unwrap();
        let cells: Vec<Pos> = route.cells().iter().map(|&at| cell(reading.layout.to_file(at))).collect();
        assert!(cells.iter().all(|&at| floor.get(at)), "seed {seed}");
        assert!(cells[0].y <= 1 && cells[cells.len() - 1].y >= 159, "seed {seed}");
    }
}
