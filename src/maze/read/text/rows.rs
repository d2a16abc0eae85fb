//! From lines to a rectangle of symbols, one byte a cell.

use super::Error;
use super::lines::{self, Line};
use super::symbols::{Spacing, WALLS, is_row, mark, resembles};
use super::{Mark, size_within_limit};
use crate::grid::{Pos, Size};

/// A grid of what [`symbol`](super::symbols::symbol) gives.
pub struct Rows {
    pub size: Size,
    /// In reading order.
    pub symbols: Vec<u8>,
    /// The line that each row comes from.
    pub lines: Vec<usize>,
}

impl Rows {
    pub fn get(&self, pos: Pos) -> u8 {
        self.symbols[self.size.index(pos)]
    }

    /// The first cell that holds `symbol`.
    pub fn find(&self, symbol: u8) -> Option<Pos> {
        // `contains` is many times faster than `position`, and most symbols that are sought are absent.
        let mut rows = self.symbols.chunks(self.size.width as usize).zip(0..);
        let (row, y) = rows.find(|(row, _)| row.contains(&symbol))?;
        Some(Pos::new(row.iter().position(|&other| other == symbol)? as i32, y))
    }

    pub fn fault(&self, pos: Pos, message: impl std::fmt::Display) -> Error {
        Error::at(self.lines[pos.y as usize], message)
    }

    pub fn marks(&self) -> Vec<Mark> {
        let rows = self.symbols.chunks(self.size.width as usize).zip(0..).zip(&self.lines);
        let marked = rows.filter(|((row, _), _)| row.contains(&b'S') || row.contains(&b'G'));
        let cells = marked.flat_map(|((row, y), &line)| {
            row.iter().zip(0..).filter_map(move |(&symbol, x)| mark(symbol, Pos::new(x, y), line))
        });
        cells.collect()
    }
}

/// The grid among `lines`, if no side is longer than `limit`.
pub fn find(lines: &[Line], limit: u32) -> Result<Rows, Error> {
    let block = lines::block(lines, is_row, resembles)?;
    let block = lines::trimmed(&block[usize::from(opens_with_header(block))..]);
    let typed: Vec<_> = block.iter().filter(|line| !line.is_blank()).collect();
    let spacing = Spacing::of(&typed);
    let mut cells = Vec::new();
    for line in &typed {
        let row = spacing.symbols(line)?;
        size_within_limit(row.len(), typed.len(), limit, line.number)?;
        cells.push(row);
    }
    let lines: Vec<_> = typed.iter().map(|line| line.number).collect();
    // A spreadsheet's grid need not start in its first column.
    let margin = cells.iter().map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0);
    cells.iter_mut().for_each(|row| drop(row.drain(..margin)));
    let size = Size::new(even_width(&cells, &lines)? as u32, cells.len() as u32);
    check_gaps(&cells, &lines)?;
    let mut symbols = Vec::with_capacity(size.area());
    for mut row in cells {
        row.resize(size.width as usize, b' ');
        symbols.extend(row);
    }
    Ok(Rows { size, symbols, lines })
}

/// Whether the first line is a title made of symbols: a word like `Boxes`, a size like `21 15`, or `0,1,2,3`.
fn opens_with_header(block: &[Line]) -> bool {
    fn fields<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> {
        line.text.split([' ', ',', ';', '\t', 'x']).filter(|field| !field.is_empty())
    }
    let typed: Vec<_> = block.iter().filter(|line| !line.is_blank()).collect();
    let [first, next, ..] = typed[..] else { return false };
    let differs_in_length = first.text.trim().len() != next.text.trim().len();
    let is_word = |line: &Line| line.text.trim().chars().all(char::is_alphabetic);
    if is_word(first) && !is_word(next) {
        return differs_in_length && first.text.trim().len() > 2;
    }
    let Ok(numbers) = fields(first).map(str::parse).collect::<Result<Vec<usize>, _>>() else { return false };
    let is_unlike_a_row = differs_in_length || numbers.len() > 1 && numbers.len() != fields(next).count();
    let is_size = numbers.len() <= 2 && numbers.contains(&(typed.len() - 1)) && is_unlike_a_row;
    is_size || numbers.len() > 3 && numbers.iter().copied().eq(0..numbers.len())
}

fn is_wall(symbol: &u8) -> bool {
    WALLS.contains(symbol)
}

fn has_spaces(cells: &[Vec<u8>]) -> bool {
    cells.iter().any(|row| row.contains(&b' '))
}

/// The width of the grid. A row may fall short of it only where an editor can have trimmed its floor.
fn even_width(cells: &[Vec<u8>], lines: &[usize]) -> Result<usize, Error> {
    let mut widths: Vec<_> = cells.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let (usual, widest) = (widths[widths.len() / 2], widths[widths.len() - 1]);
    let is_bare = || cells.iter().flatten().all(|symbol| is_wall(symbol) || b"SG".contains(symbol));
    let odd_row = if widths[0] == widest {
        None
    } else if has_spaces(cells) || is_bare() {
        (0..cells.len()).find(|&y| breaks_frame(cells, y, usual))
    } else {
        cells.iter().position(|row| row.len() != usual)
    };
    match odd_row {
        None if widest > 0 => Ok(widest),
        None => Err(Error::at(lines[0], "the grid has no cells; write rows of # and .")),
        Some(y) => Err(Error::at(
            lines[y],
            format_args!(
                "this row has {} cells where the others have {usual}; make the rows equally long",
                cells[y].len()
            ),
        )),
    }
}

/// Whether the length of row `y` is a slip, where trimmed floor would make a senseless gap in the outer wall.
fn breaks_frame(cells: &[Vec<u8>], y: usize, usual: usize) -> bool {
    let is_whole = |y: usize| cells[y].len() == usual && cells[y].last().is_some_and(is_wall);
    let (row, last) = (&cells[y], cells.len() - 1);
    if y == 0 || y == last {
        // An outer wall that stops well short of its corner.
        row.len() + 2 < usual && row.iter().all(is_wall) && (1..last).all(is_whole) && last > 1
    } else if row.len() > usual {
        // It would open a way round the outside.
        is_whole(0) && is_whole(last)
    } else {
        // An opening with wall on all three sides.
        row.len() + 1 == usual
            && row.last().is_some_and(is_wall)
            && is_whole(y - 1)
            && is_whole(y + 1)
            && is_whole(0)
    }
}

/// Blank lines inside a grid are skipped, unless they may mean something.
fn check_gaps(cells: &[Vec<u8>], lines: &[usize]) -> Result<(), Error> {
    let is_outer_wall = |row: &[u8]| row.len() > 4 && row.iter().filter(|s| !is_wall(s)).count() <= 1;
    let is_unframed = 2 * cells.iter().filter(|row| row.first().is_some_and(is_wall)).count() <= cells.len();
    let closest = lines.array_windows().map(|[above, below]| below - above).min().unwrap_or(1);
    for y in (1..lines.len()).filter(|&y| lines[y] - lines[y - 1] > closest) {
        if is_outer_wall(&cells[y - 1]) && is_outer_wall(&cells[y]) && (2..lines.len() - 1).contains(&y) {
            return Err(Error::at(lines[y], "a second maze seems to start here; keep one maze a file"));
        }
        if is_unframed && has_spaces(cells) {
            let message = "this blank line may be a row of floor; fill it with dots or remove it";
            return Err(Error::at(lines[y] - 1, message));
        }
    }
    Ok(())
}
