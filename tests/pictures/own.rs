//! Our own mazes, after another program has scaled or resaved them.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use mazesnake::grid::{Pos, Size};
use mazesnake::maze::export::{Drawing, Format, export};
use mazesnake::maze::generate::{GENERATORS, Recipe};
use mazesnake::maze::read::{ReadOptions, Reading, read};
use mazesnake::maze::search::Algorithm;

/// The pixels from one point to the next.
fn along(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let steps = from.manhattan(to).max(1) as i32;
    (0..=steps).map(move |step| {
        Pos::new(from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps)
    })
}

#[test]
fn scaled_and_resaved_mazes_are_solved_with_or_without_their_route() {
    let solve = |reading: &Reading| Algorithm::BFS.start(&reading.problem(false).ok()?).finish().route.ok();
    let mut refused = Vec::new();
    for (seed, generator) in (0..).zip(GENERATORS) {
        for (side, is_solved, scale) in
            [(3, false, 1.7), (3, true, 1.0), (12, false, 0.6), (12, true, 0.8), (25, true, 1.0)]
        {
            let maze =
                generator.start(Recipe { size: Size::new(side + 1, side), loops: 0, seed }).unwrap().finish();
            let route = solve(&maze).filter(|_| is_solved);
            let png = export(Format::Png, &Drawing { route: route.as_ref(), ..Drawing::of(&maze) }).unwrap();
            let truth = read(&png, &ReadOptions::default()).unwrap().reading;
            let image = image::load_from_memory(&png).unwrap();
            let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * scale) as u32);
            let mut jpeg = Vec::new();
            JpegEncoder::new_with_quality(&mut jpeg, 80)
                .encode_image(&image.resize_exact(width, height, FilterType::Triangle).to_rgb8())
                .unwrap();

            let case = format!("{} {side} {is_solved} {scale}", generator.name);
            let Some((reading, route)) = read(&jpeg, &ReadOptions::default())
                .ok()
                .and_then(|file| solve(&file.reading).map(|route| (file.reading, route)))
            else {
                refused.push(case);
                continue;
            };
            let cell = |&at: &Pos| {
                truth.layout.to_cell([at.x, at.y].map(|part| ((part as f32 + 0.5) / scale) as i32).into())
            };
            let cells: Vec<Pos> = reading
                .layout
                .polyline(&reading.maze, &route)
                .array_windows()
                .flat_map(|&[from, to]| along(from, to))
                .filter_map(|at| cell(&at))
                .collect();
            let ends = truth.ends.as_ref().unwrap().cells.clone();
            let in_wall = cells.iter().filter(|&&cell| !truth.maze.is_floor(cell)).count();
            assert_eq!(in_wall, 0, "{case} crosses a wall");
            assert!(
                cells[0].manhattan(ends.start) <= 2 && cells[cells.len() - 1].manhattan(ends.goals[0]) <= 2,
                "{case} has other ends"
            );
        }
    }
    assert!(refused.len() <= 1, "{refused:?}");
}
