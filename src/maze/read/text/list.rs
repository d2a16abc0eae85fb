//! Grids pasted from a program, such as `maze = [[0, 1], [1, 0]]`.

use super::Error;
use super::lines::{Line, MAX_LINES};
use super::symbols::is_row;

const OPENERS: [char; 3] = ['[', '{', '('];

/// The rows of the list in `text`, however they are spread over its `lines`. `None` if the grid is not a list.
pub fn rows<'a>(text: &'a str, lines: &[Line<'a>]) -> Result<Option<Vec<Line<'a>>>, Error> {
    if !OPENERS.iter().any(|&opener| text.contains(opener)) {
        return Ok(None);
    }
    let strings: Vec<_> = lines.iter().filter_map(quoted).collect();
    let (rows, unclosed) = if strings.len() > 1 { (strings, 0) } else { innermost(text) };
    // Brackets in a caption, as in `from (1, 1) to (5, 7)`, hold less than the grid beside them.
    let weight = |lines: &[Line]| {
        let rows = lines.iter().filter(|line| !line.text.contains(OPENERS) && is_row(line.text));
        rows.map(|line| line.text.trim().trim_matches([',', '"', '\'', ']', '}', ')']).len()).sum::<usize>()
    };
    match rows[..] {
        [_, _, ..] if weight(&rows) < weight(lines).max(1) => Ok(None),
        [_, .., last] if unclosed > 0 => Err(last.fault("the list stops after this row; close its brackets")),
        [_, _, ..] => Ok(Some(rows)),
        _ => Ok(None),
    }
}

/// The string on a line such as `"#S..#",`.
fn quoted<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    match line.text.split(['"', '\'']).take(4).collect::<Vec<_>>()[..] {
        [_, text, _] if text.len() > 1 && is_row(text) => Some(Line { text, ..*line }),
        _ => None,
    }
}

/// What the innermost brackets hold, and how many brackets are never closed.
fn innermost(text: &str) -> (Vec<Line<'_>>, usize) {
    let (mut rows, mut number, mut open, mut depth) = (Vec::new(), 1, None, 0usize);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => number += 1,
            b'[' | b'{' | b'(' => (open, depth) = (Some((at + 1, number)), depth + 1),
            b']' | b'}' | b')' if rows.len() < MAX_LINES => {
                depth = depth.saturating_sub(1);
                let inner = open.take().map(|(from, number)| Line { number, text: text[from..at].trim() });
                // The lone number of `int maze[5][5]` is not a row.
                rows.extend(inner.filter(|row| row.text.contains([',', ';', ' '])));
            }
            _ => {}
        }
    }
    (rows, depth)
}
