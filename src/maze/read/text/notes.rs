//! The notes under a saved grid. `@cost 5 3,0` and `@goal 3,0` tell what lies hidden under a letter or a route.

use super::Error;
use super::lines::Line;
use super::{Mark, Sketch};
use crate::grid::Pos;
use crate::maze::Maze;

pub fn is_note(line: &Line) -> bool {
    ["@cost", "@goal", "@large"].iter().any(|name| opens_with(line, name))
}

/// Whether the note marks a generated maze, which has two characters for each of its cells.
pub fn lifts_limit(note: &Line) -> bool {
    opens_with(note, "@large")
}

fn opens_with(line: &Line, name: &str) -> bool {
    line.text.trim_start().get(..name.len()).is_some_and(|opening| opening.eq_ignore_ascii_case(name))
}

pub fn apply(notes: &[Line], sketch: &mut Sketch) -> Result<(), Error> {
    for note in notes.iter().filter(|note| !lifts_limit(note)) {
        let mut words = note.text.split_whitespace().skip(1);
        let mut cost = None;
        if opens_with(note, "@cost") {
            let typed = words.next().and_then(|word| word.parse().ok());
            cost = typed.filter(|cost| (1..=Maze::MAX_DIGIT_COST).contains(cost));
            cost.ok_or_else(|| note.fault("a cost runs from 1 to 9, as in `@cost 5 3,0`"))?;
        }
        for word in words {
            let cell: Pos = word.parse().map_err(|why| note.fault(why))?;
            if !sketch.maze.is_floor(cell) {
                return Err(note.fault(format_args!("{cell} is not floor; mend or remove this note")));
            }
            match cost {
                Some(_) => sketch.maze.set_cell(cell, cost),
                None => sketch.marks.push(Mark { cell, is_start: false, line: note.number }),
            }
        }
    }
    Ok(())
}
