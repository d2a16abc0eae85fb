//! Post-and-wall drawings: `+---+`, the micromouse `o---o`, and box-drawing characters.

use super::Error;
use super::lines::{self, Line};
use super::symbols::{mark, symbol};
use super::{MAX_TEXT_SIDE, Sketch, size_within_limit};
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::Maze;
use crate::maze::read::Layout;

const POST: u8 = b'+';
const ACROSS: u8 = b'-';
const UPRIGHT: u8 = b'|';

/// What a typed character stands for: a post, a wall, a space, a digit, `S` or `G`.
fn stroke(typed: char) -> Option<u8> {
    match typed {
        '+' | 'o' | 'O' => Some(POST),
        '-' | '─' | '━' | '═' => Some(ACROSS),
        '|' | '│' | '┃' | '║' => Some(UPRIGHT),
        '\u{2500}'..='\u{257f}' => Some(POST),
        '.' | '*' => Some(b' '),
        _ => symbol(typed).filter(|symbol| matches!(symbol, b' ' | b'1'..=b'9' | b'S' | b'G')),
    }
}

/// Whether a line can be the top or the bottom of a drawing.
fn is_outer_wall(text: &str) -> bool {
    let text = text.trim();
    let is_post = |end: Option<char>| end.and_then(stroke) == Some(POST);
    is_post(text.chars().next())
        && is_post(text.chars().next_back())
        && text.chars().count() > 2
        && text.chars().all(|c| stroke(c).is_some())
}

/// Whether a line is meant as a row. One with a stray character is, so that it is reported and not skipped.
fn is_drawn(line: &Line) -> bool {
    let strokes = || line.text.trim().chars().map(stroke);
    let is_walled = matches!(strokes().next(), Some(Some(POST | UPRIGHT)))
        && strokes().any(|stroke| matches!(stroke, Some(ACROSS | UPRIGHT)));
    is_outer_wall(line.text) || is_walled && 4 * strokes().filter(Option::is_none).count() < strokes().count()
}

pub fn is_in(lines: &[Line]) -> bool {
    lines.iter().any(|line| is_outer_wall(line.text) && line.text.contains(|c| stroke(c) == Some(ACROSS)))
}

pub fn read(lines: &[Line]) -> Result<Sketch, Error> {
    let rows = rows(lines)?;
    let (top, first_line) = (&rows[0].0, rows[0].1);
    let pitch = pitch(&rows)?;
    let cells = size_within_limit((top.len() - 1) / pitch, rows.len() / 2, MAX_TEXT_SIDE, first_line)?;
    let size = Size::new(2 * cells.width + 1, 2 * cells.height + 1);
    let mut sketch = Sketch { maze: Maze::new(BitGrid::new(size)), marks: Vec::new(), layout: Layout::Posts };
    for ((row, line), y) in rows.iter().zip(0..) {
        for x in (0..size.width as i32).filter(|x| (x | y) & 1 == 1) {
            let post = x as usize / 2 * pitch;
            let span = if x & 1 == 0 { post..post + 1 } else { post + 1..post + pitch };
            let strokes = &row[span.start.min(row.len())..span.end.min(row.len())];
            if !strokes.iter().any(|stroke| matches!(*stroke, ACROSS | UPRIGHT)) {
                let (cell, digit) = (Pos::new(x, y), strokes.iter().find(|stroke| stroke.is_ascii_digit()));
                sketch.maze.set_cell(cell, Some(digit.map_or(1, |digit| u16::from(digit - b'0'))));
                sketch.marks.extend(strokes.iter().find_map(|&stroke| mark(stroke, cell, *line)));
            }
        }
    }
    Ok(sketch)
}

/// The strokes of each row, and its line. Rows of posts and rows of cells take turns.
fn rows(lines: &[Line]) -> Result<Vec<(Vec<u8>, usize)>, Error> {
    let top = lines.iter().position(is_drawn).unwrap_or(0);
    let block = lines::trimmed(&lines[top..=lines.iter().rposition(is_drawn).unwrap_or(top)]);
    let mut rows: Vec<(Vec<u8>, usize)> = Vec::new();
    for line in block.iter().filter(|line| !line.is_blank()) {
        let row = strokes(line)?;
        let width = rows.first().map_or(row.len(), |(top, _)| top.len());
        // In box-drawing characters, a row of posts may hold nothing but uprights.
        let has_posts = row.contains(&POST) || rows.len().is_multiple_of(2) && line.text.contains('│');
        if row.len() > width || has_posts && row.len() < width {
            let message =
                format!("this row is {} characters wide where the first is {width}; line them up", row.len());
            return Err(line.fault(message));
        }
        if !has_posts && row.contains(&ACROSS) {
            return Err(line.fault("a wall runs through a cell; draw it on a row of posts"));
        }
        match rows.last() {
            // A corridor that is open at both ends leaves nothing on its line.
            Some(&(_, above)) if has_posts && rows.len() % 2 == 1 && line.number > above + 1 => {
                rows.push((Vec::new(), line.number - 1));
            }
            _ if has_posts != rows.len().is_multiple_of(2) => {
                return Err(
                    line.fault("rows of posts and rows of cells must take turns; add the row above this one")
                );
            }
            _ => {}
        }
        rows.push((row, line.number));
    }
    if rows.len() < 3 || rows.len().is_multiple_of(2) {
        return Err(
            block[block.len() - 1].fault("the drawing stops here; add the rest, down to its bottom wall")
        );
    }
    Ok(rows)
}

fn strokes(line: &Line) -> Result<Vec<u8>, Error> {
    let unknown = |typed: char, column: usize| {
        line.fault(format_args!(
            "{typed:?} in column {column} is not part of a drawing; use + - | S G and spaces"
        ))
    };
    line.text
        .chars()
        .zip(1..)
        .map(|(typed, column)| stroke(typed).ok_or_else(|| unknown(typed, column)))
        .collect()
}

/// The fewest characters from one post to the next. Posts may be left out where no walls meet.
fn pitch(rows: &[(Vec<u8>, usize)]) -> Result<usize, Error> {
    let closest = |row| columns(row, &[POST]).array_windows().map(|[left, right]| right - left).min();
    let pitch = rows.iter().filter_map(|(row, _)| closest(row)).min().unwrap_or(2).max(2);
    for (row, line) in rows {
        if let Some(column) = columns(row, &[POST, UPRIGHT]).iter().find(|&column| column % pitch != 0) {
            let message = format!("the wall in column {} is not in line with the posts; move it", column + 1);
            return Err(Error::at(*line, message));
        }
    }
    Ok(pitch)
}

fn columns(row: &[u8], strokes: &[u8]) -> Vec<usize> {
    (0..row.len()).filter(|&column| strokes.contains(&row[column])).collect()
}
