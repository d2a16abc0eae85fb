//! Pictures that invite a wrong reading: of the ends, of the walls' colour, or of the corridors' width.

use image::{DynamicImage, Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut};
use imageproc::rect::Rect;
use mazesnake::grid::{BitGrid, Pos, Size};
use mazesnake::maze::generate::{Recipe, generator_named};
use mazesnake::maze::read::{EndsKind, ReadOptions, picture};
use mazesnake::maze::search::cheapest_for;

use crate::exact::{BLACK, GREEN, RED, WHITE, drawn, two_tone};

/// The widths of walls, corridors and the margin.
const RULING: [u32; 3] = [3, 17, 60];

/// A square maze without loops or openings.
fn closed(side: u32, seed: u64) -> BitGrid {
    let recipe = Recipe { size: Size::new(side, side), loops: 0, seed };
    let mut floor = generator_named("wilson").unwrap().start(recipe).unwrap().finish().maze.floor().clone();
    floor.size().border().into_iter().for_each(|at| floor.set(at, false));
    floor
}

/// The same with openings above and below the middle column, and where they are under [`RULING`].
fn open(side: u32, seed: u64) -> (RgbImage, [Pos; 2]) {
    let mut floor = closed(side, seed);
    let doors = [0, 2 * side as i32].map(|y| Pos::new(side as i32 | 1, y));
    doors.into_iter().for_each(|door| floor.set(door, true));
    let image = drawn(floor.size(), RULING, two_tone(&floor, BLACK, WHITE)).into_rgb8();
    (image, doors.map(|door| Pos::new(61 + 10 * door.x, 61 + 10 * door.y)))
}

fn fill(image: &mut RgbImage, centre: Pos, [width, height]: [u32; 2], colour: [u8; 3]) {
    let area = Rect::at(centre.x - width as i32 / 2, centre.y - height as i32 / 2).of_size(width, height);
    draw_filled_rect_mut(image, area, Rgb(colour));
}

/// The rule that found the ends, and the route in pixels, unless the picture is refused or has no route.
fn solved(image: &DynamicImage, options: &ReadOptions) -> Option<(EndsKind, Vec<Pos>)> {
    let reading = picture::from_image(image, options).ok()?;
    let problem = reading.problem(false).ok()?;
    let route = cheapest_for(&problem).start(&problem).finish().route.ok()?;
    Some((reading.ends.as_ref().ok()?.kind, reading.layout.polyline(&reading.maze, &route)))
}

fn assert_joins(image: RgbImage, kind: EndsKind, [start, goal]: [Pos; 2]) {
    let (found, route) = solved(&DynamicImage::from(image).blur(0.6), &ReadOptions::default()).unwrap();
    let ends = [route[0], route[route.len() - 1]];
    assert!(ends[0].manhattan(start) < 30 && ends[1].manhattan(goal) < 30, "{ends:?}");
    assert_eq!(found, kind);
}

#[test]
fn openings_that_were_shut_from_outside_are_still_the_ends() {
    for seed in 0..3 {
        let (mut image, doors) = open(14, seed);
        for (door, outwards) in doors.into_iter().zip([-1, 1]) {
            fill(&mut image, Pos::new(door.x, door.y + 5 * outwards), [23, 12], BLACK);
            fill(&mut image, Pos::new(door.x, door.y + 2 * outwards), [17, 13], WHITE);
        }
        assert_joins(image, EndsKind::Openings, doors);
    }
}

#[test]
fn a_cleft_beside_the_maze_is_no_opening_where_a_sign_hides_the_true_one() {
    for seed in 0..3 {
        let (mut image, doors) = open(20, seed);
        fill(&mut image, Pos::new(doors[0].x, doors[0].y - 14), [21, 30], BLACK);
        for y in [200, 220] {
            fill(&mut image, Pos::new(40, y), [42, 3], BLACK);
        }
        assert_joins(image, EndsKind::Openings, doors);
    }
}

#[test]
fn the_margin_within_a_frame_that_touches_the_maze_is_not_walked() {
    for seed in 0..3 {
        let (maze, _) = open(14, seed);
        let mut page = RgbImage::from_pixel(411, 411, Rgb(BLACK));
        image::imageops::overlay(&mut page, &maze, 4, 4);
        fill(&mut page, Pos::new(35, 200), [62, 3], BLACK);
        fill(&mut page, Pos::new(375, 120), [62, 3], BLACK);
        draw_filled_circle_mut(&mut page, (100, 30), 8, Rgb(GREEN));
        draw_filled_circle_mut(&mut page, (300, 30), 8, Rgb(RED));
        let route = solved(&DynamicImage::from(page).blur(0.6), &ReadOptions::default());
        assert!(route.into_iter().flat_map(|(_, route)| route).all(|at| (50..360).contains(&at.y)));
    }
}

#[test]
fn an_end_may_lie_on_a_large_figure_or_on_any_side_of_it() {
    let (mut image, [door, _]) = open(20, 0);
    let centre = Pos::new(261, 261);
    fill(&mut image, centre, [157, 157], WHITE);
    fill(&mut image, centre, [60, 70], [240, 140, 20]);
    for offset in [[0, 0], [55, 0], [-55, 0], [0, 55], [0, -55]] {
        let goal = Pos::new(centre.x + offset[0], centre.y + offset[1]);
        let options = ReadOptions { start: Some(door), goal: Some(goal), ..ReadOptions::default() };
        let image = DynamicImage::from(image.clone()).blur(0.6);
        let (_, route) = solved(&image, &options).unwrap();
        assert!(route[route.len() - 1].manhattan(goal) < 45, "{offset:?}");
    }
}

#[test]
fn a_small_maze_is_found_on_a_card_on_a_table_as_dark_as_its_walls() {
    for seed in 0..3 {
        let mut floor = closed(4, seed);
        [Pos::new(1, 0), Pos::new(7, 8)].into_iter().for_each(|door| floor.set(door, true));
        let card = drawn(floor.size(), [8, 72, 14], two_tone(&floor, BLACK, WHITE)).into_rgb8();
        let mut table = RgbImage::from_pixel(900, 600, Rgb([20; 3]));
        image::imageops::overlay(&mut table, &card, 270, 120);
        assert_joins(table, EndsKind::Openings, [Pos::new(328, 138), Pos::new(568, 458)]);
    }
}

#[test]
fn thin_walls_are_not_walked_along_as_corridors() {
    let floor = closed(30, 0);
    let sharp = drawn(floor.size(), [1, 3, 0], two_tone(&floor, BLACK, WHITE));
    let mut notched = sharp.into_rgb8();
    fill(&mut notched, Pos::new(121, 0), [80, 80], WHITE);
    if let Some((_, route)) = solved(&notched.clone().into(), &ReadOptions::default()) {
        assert!(route.iter().all(|at| notched[(at.x as u32, at.y as u32)].0 == WHITE));
    }
}

#[test]
fn dabs_of_paint_mark_the_ends_of_a_one_pixel_maze() {
    let floor = closed(100, 0);
    let mut image = drawn(floor.size(), [1, 1, 0], two_tone(&floor, BLACK, WHITE)).into_rgb8();
    draw_filled_circle_mut(&mut image, (150, 40), 3, Rgb(GREEN));
    draw_filled_circle_mut(&mut image, (30, 170), 3, Rgb(RED));
    let (kind, route) = solved(&image.into(), &ReadOptions::default()).unwrap();
    let ends = [route[0], route[route.len() - 1]];
    assert_eq!((kind, ends), (EndsKind::Markers, [Pos::new(150, 40), Pos::new(30, 170)]));
}

#[test]
fn a_threshold_rescues_a_large_one_pixel_maze_with_grey_in_it() {
    let floor = closed(1100, 0);
    let mut image = drawn(floor.size(), [1, 1, 0], two_tone(&floor, BLACK, WHITE)).into_rgb8();
    image[(5, 5)] = Rgb([128; 3]);
    let options = ReadOptions { threshold: Some(60), ..ReadOptions::default() };
    assert!(picture::from_image(&image.into(), &options).unwrap().maze.floor() == &floor);
}
