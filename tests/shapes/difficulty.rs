//! The measure of a maze, and the mazes that are chosen by it.

use mazesnake::grid::Size;
use mazesnake::maze::generate::{Design, Difficulty, GENERATORS, GenerateError, Style};
use mazesnake::maze::read::{ReadOptions, read};
use mazesnake::maze::shape::{Measure, Puzzle, Shape};

fn measures(design: &Design, generator: usize, count: u32) -> Vec<Measure> {
    design.series(&GENERATORS[generator], count).unwrap().iter().map(|maze| maze.measure().unwrap()).collect()
}

#[test]
fn the_measure_counts_the_route_its_forks_and_the_depth_of_each_wrong_turn() {
    let drawing = "\
+-+-+-+-+
|S      |
+ + +-+ +
| |   |G|
+ + +-+ +
| |   | |
+-+-+-+-+
";
    let reading = read(drawing.as_bytes(), &ReadOptions::default()).unwrap().reading;
    let measure = Puzzle::from_posts(&reading.maze, &reading.ends.unwrap().cells).unwrap().measure().unwrap();
    assert_eq!((measure, measure.score()), (Measure { length: 4, decisions: 2, depth: 5 }, 13));
}

#[test]
fn a_rising_book_has_a_higher_score_and_a_longer_route_on_every_page() {
    for (seed, shape) in (0..).zip(Shape::ALL) {
        for (size, generator, count) in [(None, 0, 40), (None, 2, 20), (Some(Size::new(16, 20)), 3, 10)] {
            let style = Style { shape, ..Style::default() };
            let design = Design { style, size, difficulty: Some(Difficulty::Rising), seed, loops: 0 };
            let pages = measures(&design, generator, count);
            assert_eq!(pages.len(), count as usize);
            assert!(
                pages.is_sorted_by(|a, b| a.score() < b.score() && a.length < b.length),
                "{design:?}: {pages:?}"
            );
        }
    }
}

#[test]
fn each_level_is_harder_than_the_one_before_with_or_without_a_size() {
    for (seed, size) in (0..6).flat_map(|seed| [(seed, None), (seed, Some(Size::new(20, 20)))]) {
        let levels = Difficulty::ALL[..4].iter().map(|&level| Design {
            size,
            difficulty: Some(level),
            seed,
            ..Design::default()
        });
        let scores: Vec<_> = levels.flat_map(|design| measures(&design, 0, 3)).map(Measure::score).collect();
        assert!(scores.is_sorted() && scores[0] < scores[11], "{scores:?}");
    }
}

#[test]
fn a_book_past_a_limit_is_refused() {
    let refusal = |side, difficulty, count| {
        let design = Design { size: Some(Size::new(side, side)), difficulty, ..Design::default() };
        design.series(&GENERATORS[0], count).unwrap_err()
    };
    assert_eq!(refusal(9, None, 0), GenerateError::BadCount(0));
    assert_eq!(refusal(9, None, 1001), GenerateError::BadCount(1001));
    assert_eq!(refusal(500, None, 17), GenerateError::BookTooLarge(17, Size::new(500, 500)));
    assert_eq!(refusal(2, Some(Difficulty::Rising), 20), GenerateError::CannotRise(20));
}
