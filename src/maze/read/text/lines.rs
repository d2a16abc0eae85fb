//! Finding the lines that hold the grid, among titles, captions and blank lines.

use std::ops::Range;

use super::Error;
use super::MAX_TEXT_SIDE;

/// Room for the tallest drawing with double spacing, and for a matrix of a million cells with one on each line.
pub const MAX_LINES: usize = 200 * MAX_TEXT_SIDE as usize;

/// A line of the file, or what stands between a pair of list brackets.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Spreadsheets save an empty row as its separators.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || c == ',' || c == ';')
    }

    pub fn fault(&self, message: impl std::fmt::Display) -> Error {
        Error::at(self.number, message)
    }
}

/// The lines of `text`, however they end.
pub fn split(text: &str) -> Result<Vec<Line<'_>>, Error> {
    let lines: Vec<_> = (text.split(if text.contains('\n') { '\n' } else { '\r' }).zip(1..=MAX_LINES))
        .map(|(text, number)| Line { number, text: text.trim_end_matches('\r') })
        .collect();
    if lines.len() == MAX_LINES {
        return Err(Error::new("the text has too many lines for the limit of 10,000 cells a side; crop it"));
    }
    Ok(lines)
}

/// The one run of lines that are rows, with the blank lines between them.
///
/// A line beside the run that `resembles` its row is a damaged row and not a title, so it is taken too.
pub fn block<'a, 'b>(
    lines: &'b [Line<'a>],
    is_row: impl Fn(&str) -> bool,
    resembles: impl Fn(&str, &str) -> bool,
) -> Result<&'b [Line<'a>], Error> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut is_broken = true;
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        let is_row = is_row(line.text);
        match runs.last_mut() {
            Some(run) if is_row && !is_broken => run.end = index + 1,
            _ => runs.extend(is_row.then_some(index..index + 1)),
        }
        is_broken = !is_row;
    }
    let length = |index: usize| lines[index].text.trim().len();
    let no_maze =
        || Error::new("no maze in this text; write rows of # and ., a 0/1 matrix or a +---+ drawing");
    let grid = runs.iter().max_by_key(|&run| run.clone().map(length).sum::<usize>()).ok_or_else(no_maze)?;
    // A lone line of another length is part of the title: a year, say, or a rule.
    let is_more_maze =
        |run: &&Range<usize>| *run != grid && (run.len() > 1 || length(run.start) == length(grid.start));
    if let Some(other) = runs.iter().find(is_more_maze) {
        let between = lines[other.end.min(grid.end)..].iter().find(|line| !line.is_blank());
        let message =
            "this is not a row, yet rows stand above and below it; mend it, or keep one maze a file";
        return Err(between.unwrap_or(&lines[other.start]).fault(message));
    }
    if is_part_of_prose(&lines[grid.clone()], lines) {
        return Err(no_maze());
    }
    let is_damaged =
        |beside: Option<&Line>, row: &Line| beside.is_some_and(|line| resembles(line.text, row.text));
    let start = grid.start - usize::from(is_damaged(lines[..grid.start].last(), &lines[grid.start]));
    Ok(&lines[start..grid.end + usize::from(is_damaged(lines.get(grid.end), &lines[grid.end - 1]))])
}

/// Whether rows are too slight to be a maze when other text surrounds them: an ellipsis, say, or a year.
fn is_part_of_prose(rows: &[Line], all: &[Line]) -> bool {
    let typed = |lines: &[Line]| lines.iter().filter(|line| !line.is_blank()).count();
    let holds = |letters: &[char]| rows.iter().any(|row| row.text.contains(letters));
    let is_slight = typed(rows) < 3 || rows.iter().all(|row| row.text.trim().len() < 3);
    is_slight && typed(all) > typed(rows) + 1 && !(holds(&['S', 's']) && holds(&['G', 'g', 'E', 'e']))
}

/// The lines without trailing space, and without the indent that all but the blank ones share.
pub fn trimmed<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let indent_of = |line: &Line| line.text.chars().take_while(|c| c.is_whitespace()).count();
    let indent = lines.iter().filter(|line| !line.is_blank()).map(indent_of).min().unwrap_or(0);
    let trim = |text: &'a str| text.char_indices().nth(indent).map_or("", |(at, _)| text[at..].trim_end());
    lines.iter().map(|line| Line { text: trim(line.text), ..*line }).collect()
}
