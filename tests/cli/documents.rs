//! PDF, SVG and Netpbm files, and books of several pages.

use std::fmt::Write;

use image::{GrayImage, Luma};
use krilla::geom::{PathBuilder, Rect};
use krilla::page::PageSettings;
use mazesnake::maze::read::OpenFile;
use serde_json::{Value, json};

use crate::Desk;

/// A maze of 21x21 squares, which is entered at 1,0 and left at 19,20.
fn squares(desk: &Desk, seed: u64) -> Vec<[u32; 2]> {
    let (text, _) = desk.run(&format!("generate --size 10x10 --seed {seed} -o -"), 0);
    let rows = text.lines().zip(0..);
    rows.flat_map(|(row, y)| {
        row.chars().zip(0..).filter(|&(symbol, _)| symbol == '#').map(move |(_, x)| [x, y])
    })
    .collect()
}

/// Each page has the maze of a seed, or is blank. A square is 20 points, and the first lies at 90,100.
fn book(desk: &Desk, seeds: &[Option<u64>]) -> Vec<u8> {
    let mut document = krilla::Document::new();
    for seed in seeds {
        let mut page = document.start_page_with(PageSettings::from_wh(600.0, 880.0).unwrap());
        let mut path = PathBuilder::new();
        for [x, y] in seed.iter().flat_map(|&seed| squares(desk, seed)) {
            path.push_rect(
                Rect::from_xywh(90.0 + 20.0 * x as f32, 100.0 + 20.0 * y as f32, 20.0, 20.0).unwrap(),
            );
        }
        path.finish().iter().for_each(|path| page.surface().draw_path(path));
    }
    document.finish().unwrap()
}

fn assert_near(position: &Value, expected: [i64; 2], slack: i64) {
    let is_near = (0..2).all(|axis| (position[axis].as_i64().unwrap() - expected[axis]).abs() <= slack);
    assert!(is_near, "{position} is not near {expected:?}");
}

#[test]
fn every_page_that_holds_a_maze_is_solved() {
    let desk = Desk::with(&[]);
    desk.write("book.pdf", book(&desk, &[None, Some(1), Some(2)]));
    let answers = desk.json("solve book.pdf -o answers.pdf", 0);
    assert_eq!(answers.iter().map(|answer| &answer["page"]).collect::<Vec<_>>(), [2, 3]);
    for answer in &answers {
        assert_eq!(answer["size"], json!([1500, 2200]));
        assert_near(&answer["start"], [300, 275], 50);
        assert_near(&answer["goal"], [1200, 1275], 50);
    }
    assert_ne!(answers[0]["route"], answers[1]["route"]);
    assert_eq!(desk.json("solve book.pdf --page 3", 0), answers[1..]);

    let written = OpenFile::new(desk.read("answers.pdf")).unwrap();
    assert_eq!(written.page_count(), 2);
    for (number, answer) in (1..).zip(&answers) {
        let page = written.page(number).unwrap();
        assert_eq!(page.paper(), Some([600.0, 880.0]));
        let pixels = page.picture().unwrap().preview(u32::MAX);
        for point in answer["route"].as_array().unwrap() {
            let [red, _, blue, _] = pixels[[0, 1].map(|axis| point[axis].as_u64().unwrap() as u32).into()].0;
            assert!(red.abs_diff(blue) > 60, "no route is drawn at {point}");
        }
    }
}

#[test]
fn a_book_goes_to_a_folder_page_by_page_and_says_what_one_picture_leaves_out() {
    let desk = Desk::with(&[]);
    desk.write("book.pdf", book(&desk, &[Some(1), None, Some(2)]));
    desk.run("solve book.pdf -o out/ --format jpg", 0);
    assert_eq!(desk.names_in("out"), ["book-solved-page-1.jpg", "book-solved-page-3.jpg"]);
    desk.refuses("solve book.pdf out/book-solved-page-3.jpg -o out --format jpg", "overwrite an input");
    assert!(desk.run("solve book.pdf -o one.png", 0).1.contains("not every maze"));
}

#[test]
fn a_page_without_a_maze_is_named() {
    let desk = Desk::with(&[]);
    desk.write("blank.pdf", book(&desk, &[None, None]));
    desk.refuses("solve blank.pdf", "any of its 2 pages");
    desk.refuses("solve blank.pdf --page 2", "blank.pdf page 2: no maze");
    desk.refuses("solve blank.pdf --page 3", "the file has 2");
    desk.refuses("solve blank.pdf --page 0", "--page");
    desk.refuses("solve blank.pdf --explain why.png", "pass --page");
}

#[test]
fn an_svg_is_solved_in_its_own_pixels_however_it_is_saved() {
    let desk = Desk::with(&[]);
    let mut svg =
        String::from("<?xml version='1.0'?>\n<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 420 420'>");
    for [x, y] in squares(&desk, 1) {
        write!(svg, "<rect x='{}' y='{}' width='20' height='20'/>", 20 * x, 20 * y).unwrap();
    }
    svg += "</svg>";
    for file in saved_three_ways(&svg) {
        desk.write("m.svg", file);
        let answer = &desk.json("solve m.svg", 0)[0];
        assert_eq!((&answer["size"], answer.get("page")), (&json!([420, 420]), None));
        assert_near(&answer["goal"], [390, 410], 20);
    }
}

#[test]
fn netpbm_files_are_pictures() {
    let desk = Desk::with(&[]);
    let walls = squares(&desk, 1);
    let image = GrayImage::from_fn(21, 21, |x, y| Luma([if walls.contains(&[x, y]) { 0 } else { 254 }]));
    let plain = |header: &str, wall: &str, floor: &str| {
        let row = |row: &[u8]| {
            row.iter().map(|&level| if level == 0 { wall } else { floor }).collect::<String>() + "\n"
        };
        header.to_owned() + &image.chunks(21).map(row).collect::<String>()
    };
    let mut files = saved_three_ways(&plain("P1\n# a maze\n21 21\n", "1 ", "0 ")).to_vec();
    files.push(plain("P1 21 21\n", "1", "0").into());
    files.push(plain("P2\n21 21\n15\n", "0 ", "15 ").into());
    files.push(plain("P3\n21 21\n255\n", "0 0 80 ", "255 255 255 ").into());
    files.push([b"P5\n# CREATOR: map_saver\n21 21\n255\n", &image.as_raw()[..]].concat());
    image.save(desk.path("m.png")).unwrap();
    let expected = desk.json("solve m.png", 0)[0]["route"].clone();
    for file in files {
        desk.write("m.pnm", &file);
        assert_eq!(desk.json("solve m.pnm", 0)[0]["route"], expected, "{}", file[..20].escape_ascii());
    }
}

/// Plain, as Notepad saves it, and as Windows PowerShell does.
fn saved_three_ways(text: &str) -> [Vec<u8>; 3] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [text.into(), windows.clone().into(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()]
}
