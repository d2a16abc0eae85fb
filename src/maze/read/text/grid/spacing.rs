//! What stands between the cells of a row.

use crate::maze::read::text::Fault;
use crate::maze::read::text::lines::Line;
use crate::maze::read::text::symbol::{is_known_word, is_modifier};
use crate::maze::read::text::symbol_grid::{Alphabet, Id};

/// A comma comes last: beside the others it is a decimal comma.
pub const SEPARATORS: [char; 3] = [';', '\t', ','];
const ZERO_WIDTH_JOINER: char = '\u{200d}';

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    Nothing,
    /// Nothing, and two spaces are one cell, as wide as the emoji beside them.
    Wide,
    /// One space, where a cell may be a space too.
    OneSpace,
    Blanks,
    /// Each cell is in quotes, as numpy prints characters.
    Quotes,
    Separator(char),
}

impl Spacing {
    pub fn of(rows: &[Line]) -> Self {
        let all = |test: &dyn Fn(&str) -> bool| rows.iter().all(|row| test(row.text));
        let is_even = |measure: &dyn Fn(&str) -> usize| {
            let first = measure(rows[0].text);
            all(&|text| measure(text) == first)
        };
        let is_rectangle = is_even(&|text| text.chars().count());
        let separates = |&separator: &char| {
            let has_it = |row: &&Line| row.text.trim_start_matches(separator).contains(separator);
            let count = rows.iter().filter(has_it).count();
            // In a rectangle where some rows have no commas, they are cells.
            count == rows.len() || 2 * count > rows.len() && !is_rectangle
        };
        if let Some(separator) = SEPARATORS.into_iter().find(separates) {
            return Self::Separator(separator);
        }
        if all(&|text| text.matches('|').nth(2).is_some() && text.split('|').all(is_cell)) {
            return Self::Separator('|');
        }
        if all(&|text| !text.contains(' ')) {
            return Self::Nothing;
        }
        if all(&|text| text.starts_with('\'') && text.ends_with('\'')) {
            return Self::Quotes;
        }
        let has_cells = |text: &str| text.split_whitespace().all(is_cell);
        // Walls of 1 round spaces make words such as 111, which are no numbers.
        let is_of_one_digit = || {
            let mut digits = rows.iter().flat_map(|row| row.text.bytes()).filter(u8::is_ascii_digit);
            digits.next().is_some_and(|first| digits.all(|digit| digit == first))
                && rows.iter().any(|row| {
                    row.text
                        .split_whitespace()
                        .any(|word| word.len() > 2 && word.bytes().all(|b| b.is_ascii_digit()))
                })
        };
        let are_words_cells = all(&has_cells) && !is_of_one_digit();
        if are_words_cells && is_even(&|text| text.split_whitespace().count()) {
            Self::Blanks
        } else if all(&|text| characters(text).skip(1).step_by(2).all(|c| c == " ")) {
            Self::OneSpace
        } else if are_words_cells && rows.iter().any(|row| row.text.contains(|c: char| c.is_ascii_digit())) {
            Self::Blanks
        } else if all(&|text| text.replace("  ", "").chars().all(|c| c > '\u{2600}' || is_invisible(c))) {
            Self::Wide
        } else if is_even(&|text| text.split_whitespace().count())
            && !is_rectangle
            && all(&|text| text.contains(' ') && !text.contains("  ") && text.contains(char::is_alphabetic))
        {
            Self::Blanks
        } else {
            Self::Nothing
        }
    }

    /// Appends the cells of a row.
    pub fn read(self, text: &str, alphabet: &mut Alphabet, cells: &mut Vec<Id>) -> Result<(), Fault> {
        if self == Self::Nothing && text.is_ascii() {
            return alphabet.extend_ascii(text, cells);
        }
        let mut add = |typed: &str| alphabet.id(typed).map(|id| cells.push(id));
        match self {
            Self::Nothing => characters(text).try_for_each(add),
            Self::Wide => characters(&text.replace("  ", " ")).try_for_each(add),
            Self::OneSpace => characters(text).step_by(2).try_for_each(add),
            Self::Blanks => text.split_whitespace().try_for_each(|word| add(unquoted(word))),
            Self::Quotes => text.split('\'').skip(1).step_by(2).try_for_each(add),
            Self::Separator(separator) => text.split(separator).try_for_each(|field| add(unquoted(field))),
        }
    }
}

fn is_invisible(character: char) -> bool {
    is_modifier(character) || character == ZERO_WIDTH_JOINER
}

/// Each character as it is seen: an emoji is its first part, without its skin tone or what is joined to it.
fn characters(text: &str) -> impl Iterator<Item = &str> {
    let mut is_joined = false;
    text.char_indices().filter_map(move |(at, character)| {
        let is_seen =
            !std::mem::replace(&mut is_joined, character == ZERO_WIDTH_JOINER) && !is_invisible(character);
        is_seen.then(|| &text[at..at + character.len_utf8()])
    })
}

fn unquoted(field: &str) -> &str {
    match *field.as_bytes() {
        [_] => field,
        _ => field.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']),
    }
}

/// Whether a word can be one cell: a character, a number, or a word such as `wall`.
pub fn is_cell(word: &str) -> bool {
    let word = unquoted(word);
    characters(word).nth(1).is_none() || word.replace(',', ".").parse::<f64>().is_ok() || is_known_word(word)
}
