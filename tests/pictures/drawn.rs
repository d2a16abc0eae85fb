//! Generated worksheets and photos. The benchmark runs many more.

use mazesnake::maze::read::{EndsKind, Layout, ReadOptions, picture};
use mazesnake::maze::search::{ALGORITHMS, Algorithm, algorithm_named};

use crate::samples::{Brief, Capture, Extra, Shape, Style, Task, Verdict};

fn bfs() -> &'static Algorithm {
    algorithm_named("bfs").unwrap()
}

fn plain(seed: u64) -> Brief {
    let (shape, task, style, capture) = (Shape::Square, Task::Openings, Style::Thin, Capture::Jpeg);
    Brief { seed, shape, task, style, extras: Vec::new(), capture, across: 12, unit: 24.0 }
}

fn assert_right(brief: &Brief) {
    let sample = brief.paint();
    assert_eq!(sample.solve(&ReadOptions::default(), bfs()), Verdict::Right, "{brief:?}");
    assert_eq!(sample.solve(&sample.given_ends(), bfs()), Verdict::Right, "{brief:?} with given ends");
}

#[test]
fn every_style_is_read_from_a_file_and_from_a_photo() {
    for (seed, style) in (0..).zip(Style::ALL) {
        for capture in [Capture::Jpeg, Capture::Photo] {
            assert_right(&Brief { style, capture, unit: 30.0, ..plain(seed) });
        }
    }
}

#[test]
fn every_shape_has_its_ends_found_and_no_way_made_through_a_wall() {
    for (seed, shape) in
        (0..).zip([Shape::Square, Shape::Heart, Shape::Hexagons, Shape::Triangles, Shape::Round])
    {
        for task in [Task::Openings, Task::Blocked, Task::Centre, Task::Marks] {
            assert_right(&Brief { shape, task, ..plain(seed) });
        }
    }
}

#[test]
fn decorations_are_neither_walls_nor_ends() {
    for (seed, signs) in (0..).zip([Extra::Arrows, Extra::Words, Extra::Figures]) {
        for capture in [Capture::Clean, Capture::Jpeg, Capture::Scan] {
            let extras = vec![Extra::Watermark, Extra::Title, Extra::Caption, Extra::Frame, signs];
            assert_right(&Brief { extras, capture, unit: 30.0, ..plain(seed) });
        }
    }
}

#[test]
fn the_rule_that_found_the_ends_is_named() {
    let kinds = [
        (Task::Openings, EndsKind::Openings),
        (Task::Centre, EndsKind::Centre),
        (Task::Marks, EndsKind::Markers),
    ];
    for (task, kind) in kinds {
        let reading = picture::from_image(&Brief { task, ..plain(1) }.paint().image, &ReadOptions::default());
        assert_eq!(reading.unwrap().ends.unwrap().kind, kind);
    }
}

#[test]
fn one_given_end_is_joined_to_the_other_opening() {
    let sample = plain(2).paint();
    for options in [
        ReadOptions { start: None, ..sample.given_ends() },
        ReadOptions { goal: None, ..sample.given_ends() },
    ] {
        assert_eq!(sample.solve(&options, bfs()), Verdict::Right);
    }
}

#[test]
fn no_search_can_leak_or_go_round_the_outside() {
    let sample = Brief { style: Style::Pen, capture: Capture::Photo, ..plain(3) }.paint();
    for algorithm in ALGORITHMS {
        assert_eq!(sample.solve(&ReadOptions::default(), algorithm), Verdict::Right, "{}", algorithm.name);
    }
}

#[test]
fn upright_walls_are_shrunk_to_their_lattice() {
    let reading = picture::from_image(&plain(1).paint().image, &ReadOptions::default()).unwrap();
    let Layout::Picture(placement) = reading.layout else { panic!("a picture has a placement") };
    assert_eq!((<[u32; 2]>::from(reading.maze.size()), placement.corridor), ([27, 23], 1.0));
}

#[test]
fn a_threshold_and_invert_are_obeyed() {
    let mut sample = plain(4).paint();
    let options = ReadOptions { threshold: Some(150), ..ReadOptions::default() };
    assert_eq!(sample.solve(&options, bfs()), Verdict::Right);
    assert!(matches!(
        sample.solve(&ReadOptions { threshold: Some(0), ..options.clone() }, bfs()),
        Verdict::Refused(_)
    ));
    sample.image.invert();
    assert_eq!(
        sample.solve(&ReadOptions { threshold: Some(105), invert: true, ..options }, bfs()),
        Verdict::Right
    );
}

#[test]
fn a_random_mixture_is_seldom_refused() {
    let verdicts: Vec<Verdict> =
        (0..40).map(|seed| Brief::draw(seed).paint().solve(&ReadOptions::default(), bfs())).collect();
    assert!(!verdicts.iter().any(|verdict| matches!(verdict, Verdict::Wrong(_))), "{verdicts:?}");
    assert!(verdicts.iter().filter(|&verdict| *verdict == Verdict::Right).count() >= 37, "{verdicts:?}");
}

#[test]
fn the_explanation_shows_walls_outside_and_ends() {
    let sample = plain(5).paint();
    let shown = picture::explain(&sample.image, &ReadOptions::default());
    let count = |is: fn([u8; 3]) -> bool| shown.pixels().filter(|pixel| is(pixel.0)).count();
    let [red, _, blue] = shown[(0, 0)].0;
    assert!(blue > red + 80, "the corner is outside");
    assert!(count(|colour| colour.iter().all(|&level| level < 40)) > 2000, "walls are black");
    assert!(count(|colour| colour == [0, 158, 115]) > 10 && count(|colour| colour == [213, 94, 0]) > 10);
}
