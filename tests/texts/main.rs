//! The text reader, on mazes as people write and save them.

mod conventions;
mod legends;
mod random;
mod refusals;
mod surroundings;

use mazesnake::grid::Pos;
use mazesnake::maze::read::{EndsKind, ReadOptions, Reading, read};

/// Rows are written with `/` between them.
fn rows(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

fn read_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Reading {
    let shown = || String::from_utf8_lossy(text.as_ref());
    read(text.as_ref(), options).unwrap_or_else(|error| panic!("{error} in\n{}", shown())).reading
}

fn given(start: [i32; 2], goal: [i32; 2]) -> ReadOptions {
    ReadOptions { start: Some(start.into()), goal: Some(goal.into()), ..ReadOptions::default() }
}

/// The maze in the usual legend, with its ends if they are told.
fn picture(reading: &Reading) -> String {
    let (size, ends) = (reading.maze.size(), reading.ends.as_ref().ok().map(|ends| &ends.cells));
    let character = |pos: Pos| match reading.maze.cell(pos) {
        None => '#',
        _ if ends.is_some_and(|ends| ends.start == pos) => 'S',
        _ if ends.is_some_and(|ends| ends.goals.contains(&pos)) => 'G',
        Some(1) => '.',
        Some(cost) => char::from_digit(cost.into(), 10).unwrap_or('+'),
    };
    let row = |y| (0..size.width as i32).map(|x| character(Pos::new(x, y))).collect::<String>();
    (0..size.height as i32).map(row).collect::<Vec<_>>().join("/")
}

/// The picture of a text, or why it or its ends are refused.
fn outcome(text: impl AsRef<[u8]>, options: &ReadOptions) -> String {
    match read(text.as_ref(), options).map(|document| document.reading) {
        Ok(Reading { ends: Err(error), .. }) => error.to_string(),
        Ok(reading) => picture(&reading),
        Err(error) => error.to_string(),
    }
}

/// Checks every text, and reports all that do not give their picture.
#[track_caller]
fn assert_all<T: AsRef<str>>(options: &ReadOptions, cases: impl IntoIterator<Item = (T, &'static str)>) {
    let misread = |(text, expected): (T, &str)| {
        let actual = outcome(text.as_ref(), options);
        (actual != expected).then(|| format!("{}\ngives {actual}\n  not {expected}\n", text.as_ref()))
    };
    let failures: Vec<_> = cases.into_iter().filter_map(misread).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[track_caller]
fn assert_rows(options: &ReadOptions, cases: &[(&str, &'static str)]) {
    assert_all(options, cases.iter().map(|&(text, expected)| (rows(text), expected)));
}

fn kind(text: &str, options: &ReadOptions) -> EndsKind {
    read_with(rows(text), options).ends.unwrap().kind
}

/// Puts `separator` between the characters of each line.
fn separated(text: &str, separator: &str) -> String {
    let row = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(separator) + "\n";
    text.lines().map(row).collect()
}
