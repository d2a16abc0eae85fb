//! From lines to a rectangle of symbols, one ASCII byte a cell, whatever separates the cells.

use super::lines::{self, Line};
use super::{Mark, size_within_limit};
use crate::grid::{Pos, Size};
use crate::maze::read::ReadError;

/// Any of these may stand for wall, but only one in a grid.
pub const WALLS: &[u8] = b"#X@%W*";

/// A rectangle of symbols: one of [`WALLS`], `.`, a space, a digit, `S` or `G`.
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

    pub fn fault(&self, pos: Pos, message: impl std::fmt::Display) -> ReadError {
        ReadError::at(self.lines[pos.y as usize], message)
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

/// The mark that `symbol` stands for, if any.
pub fn mark(symbol: u8, cell: Pos, line: usize) -> Option<Mark> {
    matches!(symbol, b'S' | b'G').then_some(Mark { cell, is_start: symbol == b'S', line })
}

/// The symbol that a typed character stands for.
#[inline]
pub fn symbol(typed: char) -> Option<u8> {
    Some(match typed.to_ascii_uppercase() {
        same @ ('#' | '.' | ' ' | '0'..='9' | 'X' | '@' | '%' | 'W' | '*') => same as u8,
        '█' | '▓' | '■' | '⬛' => b'#',
        'O' | '·' | '░' | '□' | '⬜' => b'.',
        '\u{a0}' => b' ',
        'S' | 'A' => b'S',
        'G' | 'E' | 'B' => b'G',
        _ => return None,
    })
}

/// The grid among `lines`.
pub fn rows(lines: &[Line]) -> Result<Rows, ReadError> {
    let block = lines::block(lines, is_row)?;
    let block = lines::trimmed(&block[headers(block)..]);
    let typed: Vec<_> = block.iter().filter(|line| !line.is_blank()).collect();
    size_within_limit(0, typed.len(), block[0].number).map_err(|_| {
        typed[0].fault(format_args!("the grid has {} rows, past the limit of 10,000; crop it", typed.len()))
    })?;
    let spacing = Spacing::of(&typed);
    let mut cells = Vec::new();
    for line in &typed {
        let row = spacing.symbols(line)?;
        size_within_limit(row.len(), typed.len(), line.number)?;
        cells.push(row);
    }
    let lines: Vec<_> = typed.iter().map(|line| line.number).collect();
    let margin = cells.iter().map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0);
    cells.iter_mut().for_each(|row| drop(row.drain(..margin)));
    let width = even_width(&cells, &lines)?;
    check_gaps(&cells, &lines)?;
    let size = Size::new(width as u32, cells.len() as u32);
    let mut symbols = Vec::with_capacity(size.area());
    for mut row in cells {
        row.resize(width, b' ');
        symbols.extend(row);
    }
    Ok(Rows { size, symbols, lines })
}

/// Whether a line is meant as a row. One with a stray character is, so that it is reported and not skipped.
fn is_row(text: &str) -> bool {
    let is_stray = |c: char| symbol(c).is_none() && !",;\t\r\n'\"".contains(c);
    let text = text.trim();
    if !text.contains(is_stray) {
        return true;
    }
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 1 && word.contains(is_stray));
    let is_fenced = !text.contains(' ') && text.starts_with(['#', '.']) && text.ends_with(['#', '.']);
    let is_mostly_symbols = 2 * text.matches(is_stray).count() < text.chars().count();
    is_mostly_symbols && (is_fenced || !has_word)
}

/// How many lines open the block with its size, as in `21 15`, or with the column numbers `0,1,2,3`.
fn headers(block: &[Line]) -> usize {
    let [first, rest @ ..] = block else { return 0 };
    let rest: Vec<_> = rest.iter().filter(|line| !line.is_blank()).collect();
    let fields = |line: &Line| line.text.split([' ', ',', ';', '\t', 'x']).filter(|field| !field.is_empty()).count();
    let numbers = first.text.split([' ', ',', ';', '\t', 'x']).filter(|field| !field.is_empty());
    let (Ok(numbers), Some(next)) = (numbers.map(str::parse).collect::<Result<Vec<usize>, _>>(), rest.first()) else {
        return 0;
    };
    let is_unlike_a_row = fields(first) != fields(next) || first.text.trim().len() != next.text.trim().len();
    let is_size = numbers.len() <= 2 && numbers.contains(&rest.len()) && is_unlike_a_row;
    let is_numbering = numbers.len() > 3 && numbers.iter().copied().eq(0..numbers.len());
    usize::from(is_size || is_numbering)
}

/// What stands between the cells of a row.
#[derive(Clone, Copy)]
enum Spacing {
    Nothing,
    /// One space, where a cell may be a space too.
    OneSpace,
    Blanks,
    Separator(char),
}

impl Spacing {
    fn of(lines: &[&Line]) -> Self {
        let any_has = |c: char| lines.iter().any(|line| line.text.contains(c));
        let most_have = |c: &char| 2 * lines.iter().filter(|line| line.text.contains(*c)).count() > lines.len();
        let is_numeric = |line: &&Line| {
            let mut symbols = line.text.chars().filter_map(symbol);
            symbols.clone().any(|s| s.is_ascii_digit()) && !symbols.any(|s| WALLS.contains(&s))
        };
        // A comma comes last: beside the others it is a decimal comma.
        match [';', '\t', ','].into_iter().find(|c| most_have(c) && !lines[0].text.trim_end_matches(*c).split(*c).nth(1).is_none()) {
            Some(separator) => Self::Separator(separator),
            None if !any_has(' ') => Self::Nothing,
            None if lines.iter().all(is_numeric) => Self::Blanks,
            None if lines.iter().all(|line| line.text.chars().skip(1).step_by(2).all(|c| c == ' ')) => Self::OneSpace,
            None => Self::Nothing,
        }
    }

    fn symbols(self, line: &Line) -> Result<Vec<u8>, ReadError> {
        let mut row = Vec::new();
        let unknown = |column: usize, typed: &dyn std::fmt::Debug| {
            line.fault(format_args!(
                "{typed:?} in column {} is not part of a maze; use # for wall, . for floor, 1 to 9 for terrain, S and G",
                column + 1
            ))
        };
        let fields: Box<dyn Iterator<Item = &str>> = match self {
            Self::Blanks => Box::new(line.text.split_whitespace()),
            Self::Separator(separator) => Box::new(line.text.split(separator)),
            Self::Nothing | Self::OneSpace => {
                let stride = if matches!(self, Self::OneSpace) { 2 } else { 1 };
                row.reserve(line.text.len() / stride);
                for typed in line.text.chars().step_by(stride) {
                    row.push(symbol(typed).ok_or_else(|| unknown(row.len() * stride, &typed))?);
                }
                return Ok(row);
            }
        };
        for field in fields {
            let excerpt = || field.chars().take(20).collect::<String>();
            row.push(field_symbol(field).ok_or_else(|| unknown(row.len(), &excerpt()))?);
        }
        row.truncate(row.trim_ascii_end().len());
        Ok(row)
    }
}

/// The symbol in a field, which may be quoted, empty, or a number such as `1.0`.
fn field_symbol(field: &str) -> Option<u8> {
    let field = field.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
    let mut characters = field.chars();
    match (characters.next(), characters.next()) {
        (only, None) => symbol(only.unwrap_or(' ')),
        // Several digits with nothing between them are a row that lost its separators, not a number.
        _ if field.bytes().all(|byte| byte.is_ascii_digit()) => None,
        _ => {
            let number: f64 = field.replace(',', ".").parse().ok()?;
            (0..=9).find(|&digit| f64::from(digit) == number).map(|digit| b'0' + digit)
        }
    }
}

fn has_spaces(cells: &[Vec<u8>]) -> bool {
    cells.iter().any(|row| row.contains(&b' '))
}

/// The width of the grid. A row may fall short of it only where an editor can have trimmed its floor.
fn even_width(cells: &[Vec<u8>], lines: &[usize]) -> Result<usize, ReadError> {
    let mut widths: Vec<_> = cells.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let (usual, widest) = (widths[widths.len() / 2], widths[widths.len() - 1]);
    let (first, last) = (&cells[0], &cells[cells.len() - 1]);
    let has_other_floor = || cells.iter().flatten().any(|&symbol| matches!(symbol, b'.' | b'0'));
    let odd_row = if widths[0] == widest {
        None
    } else if has_spaces(cells) || !has_other_floor() && cells.iter().flatten().any(|s| WALLS.contains(s)) {
        // A row that juts out of a frame would open a way round the outside.
        let is_framed = first.len() == usual && last.len() == usual && !first.ends_with(b" #");
        cells.iter().position(|row| is_framed && row.len() > usual)
    } else {
        cells.iter().position(|row| row.len() != usual)
    };
    match odd_row {
        None if widest > 0 => Ok(widest),
        None => Err(ReadError::at(lines[0], "the grid has no cells; write rows of # and .")),
        Some(y) => Err(ReadError::at(
            lines[y],
            format_args!("this row has {} cells where the others have {usual}; make the rows equally long", cells[y].len()),
        )),
    }
}

/// Blank lines inside a grid are skipped, unless they may mean something.
fn check_gaps(cells: &[Vec<u8>], lines: &[usize]) -> Result<(), ReadError> {
    let is_wall = |symbol: &u8| WALLS.contains(symbol);
    let is_outer_wall = |row: &[u8]| row.len() > 4 && row.iter().filter(|s| !is_wall(s)).count() <= 1;
    let is_unframed = 2 * cells.iter().filter(|row| row.first().is_some_and(is_wall)).count() <= cells.len();
    let closest = lines.array_windows().map(|[above, below]| below - above).min().unwrap_or(1);
    for y in (1..lines.len()).filter(|&y| lines[y] - lines[y - 1] > closest.max(1)) {
        if is_outer_wall(&cells[y - 1]) && is_outer_wall(&cells[y]) && (2..lines.len() - 1).contains(&y) {
            return Err(ReadError::at(lines[y], "a second maze seems to start here; keep one maze a file"));
        }
        if is_unframed && has_spaces(cells) {
            let message = "this blank line may be a row of floor; fill it with dots or remove it";
            return Err(ReadError::at(lines[y] - 1, message));
        }
    }
    Ok(())
}
