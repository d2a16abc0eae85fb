//! Pictures that hold no maze.

use image::imageops::FilterType;
use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage};
use mazesnake::grid::{BitGrid, Pos, Size};
use mazesnake::maze::read::{ReadOptions, picture};
use mazesnake::random::seeded;
use rand::RngExt;

use crate::drawing::{Brief, Extra};

fn assert_refused(name: &str, image: &DynamicImage) {
    let ends = picture::from_image(image, &ReadOptions::default()).ok().and_then(|reading| reading.ends.ok());
    assert_eq!(ends, None, "{name}");
}

#[test]
fn blanks_and_patterns_are_refused() {
    type Pattern = fn(u32, u32) -> bool;
    let patterns: [(&str, Pattern); 8] = [
        ("white", |_, _| true),
        ("black", |_, _| false),
        ("stripes", |x, _| x % 20 > 9),
        ("one band", |_, y| !(140..160).contains(&y)),
        ("a letter", |x, y| {
            !((70..230).contains(&x) && (40..260).contains(&y) && (x < 100 || (y - 40) % 95 < 30))
        }),
        ("checks", |x, y| (x / 20 + y / 20) % 2 == 0),
        ("squared paper", |x, y| x % 20 > 0 && y % 20 > 0),
        ("rings", |x, y| (x.abs_diff(150).pow(2) + y.abs_diff(150).pow(2)).isqrt() % 24 > 5),
    ];
    for (name, is_white) in patterns {
        assert_refused(
            name,
            &GrayImage::from_fn(301, 301, |x, y| Luma([255 * u8::from(is_white(x, y))])).into(),
        );
    }
}

#[test]
fn noise_text_and_heaps_of_things_are_refused() {
    let random = &mut seeded(1);
    for side in [10, 25, 60, 300] {
        let noise = DynamicImage::from(RgbImage::from_fn(side, side, |_, _| Rgb(random.random())));
        assert_refused(&format!("noise of {side}"), &noise.resize(300, 300, FilterType::CatmullRom));
    }
    for seed in 0..30 {
        let brief = Brief { extras: vec![Extra::NoMaze], ..Brief::draw(seed) };
        assert_refused(&format!("{brief:?}"), &brief.paint(None).image.into());
    }
}

#[test]
fn no_small_picture_causes_a_panic_or_an_end_in_a_wall() {
    let random = &mut seeded(2);
    for _ in 0..100 {
        let size = Size::new(random.random_range(0..70), random.random_range(0..40));
        let (density, grain) = (random.random_range(0.0..1.0), random.random_range(1..6));
        let cells = BitGrid::from_fn(size, |_| random.random_bool(density));
        let light = BitGrid::from_fn(size, |at| cells.get(Pos::new(at.x / grain, at.y / grain)));
        let [start, goal] = [(); 2].map(|()| {
            random.random_bool(0.4).then(|| Pos::new(random.random_range(0..30), random.random_range(0..20)))
        });
        let options = ReadOptions {
            start,
            goal,
            threshold: random.random_bool(0.2).then_some(128),
            invert: random.random_bool(0.2),
            ..ReadOptions::default()
        };
        if let Ok(reading) = picture::from_bits(light, &options)
            && let Ok(found) = reading.ends
        {
            assert!(reading.maze.is_floor(found.cells.start) && reading.maze.is_floor(found.cells.goals[0]));
        }
    }
}
