//! What the characters of a row stand for, whatever separates them.

use std::fmt::Debug;

use super::Error;
use super::Mark;
use super::lines::Line;
use crate::grid::Pos;

/// Any of these may stand for wall, but only one in a grid.
pub const WALLS: &[u8] = b"#X@%W*";
/// A comma comes last: beside the others it is a decimal comma.
const SEPARATORS: [char; 3] = [';', '\t', ','];

/// The mark that `symbol` stands for, if any.
pub fn mark(symbol: u8, cell: Pos, line: usize) -> Option<Mark> {
    matches!(symbol, b'S' | b'G').then_some(Mark { cell, is_start: symbol == b'S', line })
}

/// The symbol that a typed character stands for: one of [`WALLS`], `.`, a space, a digit, `S` or `G`.
#[inline]
pub fn symbol(typed: char) -> Option<u8> {
    // In a maze the next character cannot be guessed, so a table is several times faster than branches.
    static ASCII: [Option<u8>; 128] = {
        let (mut table, mut code) = ([None; 128], 0);
        while code < table.len() {
            table[code] = meaning(code as u8 as char);
            code += 1;
        }
        table
    };
    ASCII.get(typed as usize).copied().unwrap_or_else(|| meaning(typed))
}

const fn meaning(typed: char) -> Option<u8> {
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

/// Whether a line is meant as a row. One with a stray character is, so that it is reported and not skipped.
pub fn is_row(text: &str) -> bool {
    let is_stray = |c: char| symbol(c).is_none() && !",;\t\r\n'\"".contains(c);
    let text = text.trim();
    if !text.contains(is_stray) {
        return true;
    }
    let has_word = text
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().count() > 1 && word.contains(is_stray));
    let is_fenced = !text.contains(' ') && text.starts_with(['#', '.']) && text.ends_with(['#', '.']);
    let is_mostly_symbols = 2 * text.matches(is_stray).count() < text.chars().count();
    is_mostly_symbols && (is_fenced || !has_word)
}

/// Whether `text` has as many cells as `row`, and most of them are sound.
pub fn resembles(text: &str, row: &str) -> bool {
    let separator = SEPARATORS.into_iter().find(|&c| row.trim().contains(c)).unwrap_or(' ');
    let fields = |text| str::split(text, separator).filter(|field| !field.trim().is_empty());
    let (cells, sound) = (fields(text).count(), fields(text).filter_map(field_symbol).count());
    let has_its_fields = cells > 2 && cells == fields(row).count() && 3 * sound >= 2 * cells;
    let length = text.trim().chars().count();
    let walls = text.chars().filter(|&typed| symbol(typed) == Some(b'#')).count();
    has_its_fields || length == row.trim().chars().count() && 3 * walls > 2 * length
}

/// What stands between the cells of a row.
#[derive(Clone, Copy)]
pub enum Spacing {
    Nothing,
    /// One space, where a cell may be a space too.
    OneSpace,
    Blanks,
    Separator(char),
}

impl Spacing {
    pub fn of(lines: &[&Line]) -> Self {
        let any_has = |c: char| lines.iter().any(|line| line.text.contains(c));
        let most_have =
            |c: &char| 2 * lines.iter().filter(|line| line.text.contains(*c)).count() > lines.len();
        let is_numeric = |line: &&Line| {
            let mut symbols = line.text.chars().filter_map(symbol);
            symbols.clone().any(|s| s.is_ascii_digit()) && !symbols.any(|s| WALLS.contains(&s))
        };
        match SEPARATORS.into_iter().find(most_have) {
            Some(separator) => Self::Separator(separator),
            None if !any_has(' ') => Self::Nothing,
            None if lines.iter().all(is_numeric) => Self::Blanks,
            None if lines.iter().all(|line| line.text.chars().skip(1).step_by(2).all(|c| c == ' ')) => {
                Self::OneSpace
            }
            None => Self::Nothing,
        }
    }

    pub fn symbols(self, line: &Line) -> Result<Vec<u8>, Error> {
        let mut row = Vec::new();
        let unknown = |column: usize, typed: &dyn Debug| {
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
