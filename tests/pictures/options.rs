//! What the user can say about a picture, and pictures of several mazes.

use std::sync::Arc;

use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage, imageops};
use mazesnake::grid::{BitGrid, Pos, Size};
use mazesnake::maze::generate::{GENERATORS, Recipe};
use mazesnake::maze::read::picture::{self, Error, Reader};
use mazesnake::maze::read::{Correction, Crop, EndsKind, ReadOptions, Reading};
use mazesnake::maze::search::Algorithm;

use crate::exact::{BLACK, WHITE, drawn, two_tone};

/// With walls of 4 pixels, corridors of 20 and a margin of 30, grid cell `n` has its middle at `32 + 12n`.
const RULING: [u32; 3] = [4, 20, 30];
const SIDE: u32 = 256;

fn maze(seed: u64) -> BitGrid {
    GENERATORS[0]
        .start(Recipe { size: Size::new(8, 8), loops: 0, seed })
        .unwrap()
        .finish()
        .maze
        .floor()
        .clone()
}

fn sharp(floor: &BitGrid) -> DynamicImage {
    drawn(floor.size(), RULING, two_tone(floor, BLACK, WHITE))
}

fn pixel(cell: Pos) -> Pos {
    Pos::new(32 + 12 * cell.x, 32 + 12 * cell.y)
}

fn route(reading: &Reading) -> Option<Vec<Pos>> {
    let route = Algorithm::BFS.start(&reading.problem(false).ok()?).finish().route.ok()?;
    Some(reading.layout.polyline(&reading.maze, &route))
}

fn page_of_four() -> Reader {
    let mut page = RgbImage::new(2 * SIDE, 2 * SIDE);
    for index in 0..4 {
        imageops::replace(&mut page, &sharp(&maze(index as u64)).to_rgb8(), index % 2 * 256, index / 2 * 256);
    }
    Reader::new(Arc::new(DynamicImage::from(page).blur(0.7)))
}

/// Which quarter of the page a maze's route begins in.
fn quarter(reading: &Reading) -> i32 {
    let start = route(reading).unwrap()[0];
    start.x / SIDE as i32 + 2 * (start.y / SIDE as i32)
}

#[test]
fn every_maze_on_a_page_is_read_and_ends_or_a_crop_choose_one() {
    let mut reader = page_of_four();
    let mut quarters =
        |options: ReadOptions| reader.mazes(&options).unwrap().iter().map(quarter).collect::<Vec<_>>();
    assert_eq!(quarters(ReadOptions::default()), [0, 1, 2, 3]);
    assert_eq!(quarters(ReadOptions { start: Some(Pos::new(44, 300)), ..ReadOptions::default() }), [2]);
    let crop = Some(Crop { x: SIDE, y: 0, width: 9999, height: SIDE });
    assert_eq!(quarters(ReadOptions { crop, ..ReadOptions::default() }), [1]);
    let crop = Some(Crop { x: 600, y: 0, width: 9, height: 9 });
    assert!(matches!(
        reader.mazes(&ReadOptions { crop, ..ReadOptions::default() }),
        Err(Error::CropOffPicture { .. })
    ));
}

#[test]
fn a_crop_of_an_exact_picture_keeps_the_positions_of_the_whole() {
    let image = sharp(&maze(0));
    let crop = Some(Crop { x: 11, y: 7, width: 230, height: 240 });
    let [whole, part] = [None, crop].map(|crop| {
        route(&picture::from_image(&image, &ReadOptions { crop, ..ReadOptions::default() }).unwrap())
    });
    assert!(whole.is_some() && whole == part);
}

#[test]
fn a_painted_wall_blocks_the_route_and_a_painted_gap_opens_one() {
    let floor = maze(1);
    let cells = Algorithm::BFS
        .start(&picture::from_bits(floor.clone(), &ReadOptions::default()).unwrap().problem(false).unwrap())
        .finish()
        .route
        .unwrap();
    let door = *cells.cells()[cells.steps() / 2..].iter().find(|cell| (cell.x + cell.y) % 2 == 1).unwrap();
    let stroke = |is_wall, width| vec![Correction { is_wall, line: vec![pixel(door)], width }];
    let mut blocked = floor.clone();
    blocked.set(door, false);
    for blur in [0.0, 0.7] {
        let solves = |floor: &BitGrid, corrections| {
            let image = if blur > 0.0 { sharp(floor).blur(blur) } else { sharp(floor) };
            route(
                &picture::from_image(&image, &ReadOptions { corrections, ..ReadOptions::default() }).unwrap(),
            )
            .is_some()
        };
        assert!(solves(&floor, Vec::new()) && !solves(&floor, stroke(true, 26)));
        assert!(!solves(&blocked, Vec::new()) && solves(&blocked, stroke(false, 16)));
    }
}

#[test]
fn a_way_can_be_painted_where_no_maze_is_seen() {
    let line = vec![Pos::new(20, 20), Pos::new(180, 20), Pos::new(180, 150)];
    let corrections = vec![Correction { is_wall: false, line: line.clone(), width: 16 }];
    let options =
        ReadOptions { start: Some(line[0]), goal: Some(line[2]), corrections, ..ReadOptions::default() };
    let reading =
        picture::from_image(&RgbImage::from_pixel(200, 200, Rgb([90, 140, 60])).into(), &options).unwrap();
    assert!(route(&reading).unwrap().iter().all(|at| at.y < 30 || at.x > 170));
}

#[test]
fn one_given_end_is_joined_to_the_other_opening() {
    let image = sharp(&maze(2)).blur(0.7);
    let doors = [Pos::new(1, 0), Pos::new(15, 16)].map(pixel);
    for [start, goal] in [[Some(doors[1]), None], [None, Some(doors[0])]] {
        let reading =
            picture::from_image(&image, &ReadOptions { start, goal, ..ReadOptions::default() }).unwrap();
        let route = route(&reading).unwrap();
        assert!(route[0].manhattan(doors[1]) < 20 && route[route.len() - 1].manhattan(doors[0]) < 20);
        assert_eq!(reading.ends.unwrap().kind, EndsKind::Openings);
    }
}

#[test]
fn a_threshold_and_invert_are_obeyed() {
    let mut image = sharp(&maze(3)).blur(0.7);
    let solves = |image: &DynamicImage, threshold, invert| {
        let options = ReadOptions { threshold: Some(threshold), invert, ..ReadOptions::default() };
        picture::from_image(image, &options).is_ok_and(|reading| route(&reading).is_some())
    };
    assert!(solves(&image, 150, false) && !solves(&image, 0, false));
    image.invert();
    assert!(solves(&image, 105, true));
}

#[test]
fn upright_walls_are_shrunk_to_their_lattice() {
    for floor in (0..4).map(maze) {
        let read = picture::from_image(&sharp(&floor).blur(0.7), &ReadOptions::default()).unwrap().maze;
        assert_eq!(read.size(), floor.size());
        assert_eq!(
            floor.size().cells().filter(|&at| read.is_floor(at) != floor.get(at)).collect::<Vec<_>>(),
            []
        );
    }
}

#[test]
fn a_maze_that_the_edge_cuts_is_refused_for_that() {
    for seed in 0..4 {
        let image = sharp(&maze(seed)).blur(0.7).crop_imm(112, 0, 144, SIDE);
        let outcome = picture::from_image(&image, &ReadOptions::default());
        assert!(
            matches!(outcome, Err(Error::CutOff { at }) if at.x < 10),
            "seed {seed}: {:?}",
            outcome.map(|reading| reading.ends)
        );
    }
}

#[test]
fn unknown_space_on_an_occupancy_map_is_wall() {
    let level = |x: u32, y: u32| match (x, y) {
        (0 | 59, _) | (_, 0 | 39) => 0,
        (28..32, ..30) => 205,
        _ => 254,
    };
    let map = GrayImage::from_fn(60, 40, |x, y| Luma([level(x, y)]));
    let options =
        ReadOptions { start: Some(Pos::new(5, 5)), goal: Some(Pos::new(55, 5)), ..ReadOptions::default() };
    let route = route(&picture::from_image(&map.into(), &options).unwrap()).unwrap();
    assert_eq!(route.iter().map(|at| at.y).max(), Some(30));
}

#[test]
fn the_explanation_shows_walls_outside_and_ends() {
    let shown = picture::explain(&sharp(&maze(5)).blur(0.7), &ReadOptions::default());
    let count = |is: fn([u8; 3]) -> bool| shown.pixels().filter(|pixel| is(pixel.0)).count();
    let [red, _, blue] = shown[(0, 0)].0;
    assert!(blue > red + 80, "the corner is outside");
    assert!(count(|colour| colour.iter().all(|&level| level < 40)) > 2000, "walls are black");
    assert!(count(|colour| colour == [0, 158, 115]) > 10 && count(|colour| colour == [213, 94, 0]) > 10);
}
