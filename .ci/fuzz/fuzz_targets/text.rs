//! Any text is refused in one line, or gives a maze with its ends on the floor that survives saving.

#![no_main]

use std::collections::BTreeSet;

use mazesnake::grid::Pos;
use mazesnake::maze::export::{Drawing, Format, export};
use mazesnake::maze::read::{ReadOptions, Reading, read};

fn ends(reading: &Reading) -> Option<(Pos, BTreeSet<Pos>)> {
    let ends = reading.ends.clone().ok()?.cells;
    Some((ends.start, ends.goals.into_iter().collect()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that every input stays a file that can be opened.
    let given = Some(Pos::new(bytes.len() as i32 % 5, bytes.len() as i32 % 3));
    let options = match bytes.len() % 8 {
        0 => ReadOptions { start: given, ..ReadOptions::default() },
        1 => ReadOptions { goal: given, invert: true, ..ReadOptions::default() },
        2 => ReadOptions { wall: Some("1,X".into()), ..ReadOptions::default() },
        3 => ReadOptions { floor: Some("0".into()), ..ReadOptions::default() },
        _ => ReadOptions::default(),
    };
    let reading = match read(bytes, &options) {
        Ok(document) => document.reading,
        Err(error) => return assert!(!error.to_string().contains('\n')),
    };
    let Some((start, goals)) = ends(&reading) else { return };
    assert!(!goals.is_empty() && goals.iter().chain([&start]).all(|&end| reading.maze.is_floor(end)));
    let saved = export(Format::Text, &Drawing::of(&reading)).expect("what was read can be saved");
    let again = read(&saved, &ReadOptions::default()).expect("what was saved can be read").reading;
    assert_eq!((ends(&again), again.maze), (Some((start, goals)), reading.maze));
});
