//! Choosing the start and the goal from what a picture shows.

use super::Error;
use super::raster::distance;
use super::source::{Colour, tint};
use crate::grid::Pos;
use crate::maze::Ends;
use crate::maze::read::{End, EndsError, EndsKind, FoundEnds, ReadOptions};

/// The start and the goal, where the user gave them.
pub type Given = [Option<Pos>; 2];

/// Moves the given ends by `place`, and names the first for which it finds no place.
pub fn place_given(
    options: &ReadOptions,
    place: impl Fn(End, Pos) -> Result<Pos, Error>,
) -> Result<Given, Error> {
    let [start, goal] =
        [(End::Start, options.start), (End::Goal, options.goal)].map(|(end, at)| at.map(|at| place(end, at)));
    Ok([start.transpose()?, goal.transpose()?])
}

/// How far a given end may lie within a wall, in pixels, among corridors of the given width.
pub fn near_miss(corridor: f32) -> f32 {
    (0.3 * corridor).max(1.5)
}

/// A coloured spot in the maze. One that lies in an opening is `at` that opening.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub at: Pos,
    pub colour: Colour,
}

impl Mark {
    /// Whether a colour is as strong as marks are drawn in, and watermarks are not.
    pub fn is_pure([red, green, blue]: Colour) -> bool {
        red.min(green).min(blue) < red.max(green).max(blue) / 3
    }

    fn redness(&self) -> i16 {
        tint(self.colour)[0]
    }

    fn is_green(&self) -> bool {
        let [red, green, blue] = self.colour.map(u16::from);
        3 * green > 4 * red.max(blue)
    }

    fn is_red(&self) -> bool {
        let [red, green, blue] = self.colour.map(u16::from);
        red > 2 * green.max(blue)
    }
}

/// A gap in the outer wall.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub at: Pos,
    /// An arrow, a word or a figure stands beside it.
    pub signed: bool,
    /// No gap shows, but a sign sticks in the wall there.
    pub plugged: bool,
}

/// Everything that may be an end, each on the floor and in reading order.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    pub marks: Vec<Mark>,
    /// Letters and dots in the colour of the walls.
    pub figures: Vec<Pos>,
    pub openings: Vec<Opening>,
    pub central_room: Option<Pos>,
    /// The top-left and bottom-right floor, if the maze is a rectangle.
    pub corners: Option<[Pos; 2]>,
}

impl Clues {
    /// The ends, or why they cannot be told. With one end given, the other is the farther of those found.
    pub fn ends(&self, given: Given) -> Result<FoundEnds, EndsError> {
        let other_than = |given: Pos| {
            let candidates = match self.unaided() {
                Ok(found) => [found.cells.start, found.cells.goals[0]].into(),
                Err(why) => {
                    self.sole_clue().filter(|&clue| clue != given).map(|clue| vec![clue]).ok_or(why)?
                }
            };
            let farther =
                candidates.into_iter().max_by(|&a, &b| distance(a, given).total_cmp(&distance(b, given)));
            Ok::<_, EndsError>(farther.unwrap_or(given))
        };
        let cells = match given {
            [None, None] => return self.unaided(),
            [Some(start), Some(goal)] => Ends::new(start, goal),
            [Some(start), None] => Ends::new(start, other_than(start)?),
            [None, Some(goal)] => Ends::new(other_than(goal)?, goal),
        };
        Ok(FoundEnds { cells, kind: EndsKind::Given })
    }

    /// The rule that finds the ends when none are given.
    pub fn evidence(&self) -> Option<EndsKind> {
        self.unaided().ok().map(|found| found.kind)
    }

    fn sole_clue(&self) -> Option<Pos> {
        match (&self.marks[..], &self.openings[..]) {
            ([mark], _) => Some(mark.at),
            ([], [opening]) => Some(opening.at),
            _ => None,
        }
    }

    fn unaided(&self) -> Result<FoundEnds, EndsError> {
        let found = |kind, start, goal| Ok(FoundEnds { cells: Ends::new(start, goal), kind });
        // One mark in an opening and one elsewhere are a sign and a decoration.
        let is_signed = self.openings.len() == 2
            && self.marks.iter().filter(|mark| self.is_opening(mark.at)).count() == 1;
        if let Some(cells) = self.marked_ends().filter(|_| !is_signed) {
            return Ok(FoundEnds { cells, kind: EndsKind::Markers });
        }
        let inner = |at: &Pos| !self.is_opening(*at);
        let marks: Vec<Pos> = self.marks.iter().map(|mark| mark.at).filter(inner).collect();
        let spots: Vec<Pos> = marks.iter().chain(&self.figures).copied().filter(inner).collect();
        let signed: Vec<&Opening> = self.openings.iter().filter(|opening| opening.signed).collect();
        let why = match self.openings[..] {
            [first, second] => return found(EndsKind::Openings, first.at, second.at),
            [only] => match (&marks[..], self.central_room, &spots[..]) {
                (&[mark], ..) => return found(EndsKind::Markers, only.at, mark),
                (_, Some(room), _) => return found(EndsKind::Centre, only.at, room),
                (_, _, &[figure]) => return found(EndsKind::Markers, only.at, figure),
                _ => EndsError::OneOpening,
            },
            [] => match (&spots[..], self.corners) {
                (&[first, second], _) => return found(EndsKind::Markers, first, second),
                ([], Some([first, second])) => return found(EndsKind::Corners, first, second),
                _ => EndsError::Unmarked,
            },
            _ => match signed[..] {
                [first, second] if !(first.plugged && second.plugged) => {
                    return found(EndsKind::Openings, first.at, second.at);
                }
                _ => EndsError::ManyOpenings { count: self.openings.len() },
            },
        };
        Err(why)
    }

    fn is_opening(&self, at: Pos) -> bool {
        self.openings.iter().any(|opening| opening.at == at)
    }

    /// Any two marks, or else one green mark and red ones where there is no pair of openings to go by.
    fn marked_ends(&self) -> Option<Ends> {
        let of_colour =
            |is: fn(&Mark) -> bool| self.marks.iter().filter(move |mark| is(mark)).map(|mark| mark.at);
        if let [first, second] = self.marks[..] {
            let order = |mark: Mark| (mark.is_red(), !self.is_opening(mark.at), mark.redness() / 64);
            let [start, goal] = if order(second) < order(first) { [second, first] } else { [first, second] };
            return (start.at != goal.at).then(|| Ends::new(start.at, goal.at));
        }
        let (green, goals): (Vec<Pos>, Vec<Pos>) =
            (of_colour(Mark::is_green).collect(), of_colour(Mark::is_red).collect());
        let is_plain = green.len() == 1 && !goals.is_empty() && goals.len() + 1 == self.marks.len();
        (is_plain && self.openings.len() != 2).then(|| Ends { start: green[0], goals })
    }
}
