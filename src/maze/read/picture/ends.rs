//! Choosing the start and the goal from what a picture shows.

use super::Error;
use super::raster::distance;
use super::source::Colour;
use crate::grid::Pos;
use crate::maze::Ends;
use crate::maze::read::{End, EndsError, EndsKind, FoundEnds, ReadOptions};

/// The ends are chosen among the clues that are likelier than not.
const LIKELY: f32 = 0.5;
/// Failing that, the two likeliest are taken if they are at least this likely, and no third is nearly as likely.
const POSSIBLE: f32 = 0.38;
const NEARLY: f32 = 0.65;

/// Two plain marks are the ends of a maze that has other clues too, only if they are this likely.
pub const CERTAIN: f32 = 0.8;
const MOST_MARKS: usize = 4;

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

/// The colour of a mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Green,
    Red,
    Other,
}

impl Paint {
    pub fn of(colour: Colour) -> Self {
        let [red, green, blue] = colour.map(u16::from);
        if 3 * green > 4 * red.max(blue) || green > 2 * red && green > blue {
            Self::Green
        } else if red > 2 * green.max(blue) {
            Self::Red
        } else {
            Self::Other
        }
    }
}

/// A place on the floor that may be an end.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub at: Pos,
    pub confidence: f32,
    pub is_door: bool,
    /// Whether a mark, an arrow, a word or a figure points it out.
    pub is_signed: bool,
    pub paint: Option<Paint>,
    /// Which end an arrow or a word says that it is.
    pub role: Option<End>,
    /// Clues that the floor joins have the same number.
    pub part: usize,
}

impl Clue {
    pub fn door(at: Pos) -> Self {
        Self { at, confidence: 1.0, is_door: true, is_signed: false, paint: None, role: None, part: 0 }
    }

    /// The start comes first.
    fn order(&self) -> (i32, i32, bool) {
        let by_role = self.role.map_or(0, |role| if role == End::Start { -1 } else { 1 });
        let by_paint =
            i32::from(self.paint == Some(Paint::Red)) - i32::from(self.paint == Some(Paint::Green));
        (by_role, by_paint, !self.is_door)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Clues {
    /// In reading order.
    pub all: Vec<Clue>,
    /// In a thick wall, the network mistakes the ends of corridors for doors.
    pub are_doors_unreliable: bool,
    pub central_room: Option<Pos>,
    /// The floor in the four corners, clockwise from the top left, if the maze is a closed rectangle.
    pub corners: Option<[Pos; 4]>,
}

impl Clues {
    /// The ends, or why they cannot be told. With one end given, the other is the farther of those found.
    pub fn ends(&self, given: Given) -> Result<FoundEnds, EndsError> {
        let other_than = |given: Pos| {
            let (candidates, kind) = match (self.unaided(), &self.above(LIKELY)[..]) {
                (Ok(FoundEnds { cells, kind }), _) => ([cells.start, cells.goals[0]], kind),
                (Err(_), [only]) if only.at != given => ([only.at; 2], kind_of(&[*only])),
                (Err(why), _) => return Err(why),
            };
            let is_second = distance(candidates[1], given) >= distance(candidates[0], given);
            Ok((candidates[usize::from(is_second)], kind))
        };
        let (cells, kind) = match given {
            [None, None] => return self.unaided(),
            [Some(start), Some(goal)] => (Ends::new(start, goal), EndsKind::Given),
            [Some(start), None] => other_than(start).map(|(goal, kind)| (Ends::new(start, goal), kind))?,
            [None, Some(goal)] => other_than(goal).map(|(start, kind)| (Ends::new(start, goal), kind))?,
        };
        Ok(FoundEnds { cells, kind })
    }

    fn above(&self, confidence: f32) -> Vec<Clue> {
        self.all.iter().copied().filter(|clue| clue.confidence > confidence).collect()
    }

    fn unaided(&self) -> Result<FoundEnds, EndsError> {
        let likeliest = || {
            let mut confidences: Vec<f32> = self.all.iter().map(|clue| clue.confidence).collect();
            confidences.sort_by(|a, b| b.total_cmp(a));
            Some(self.above((NEARLY * confidences.get(1)?).max(POSSIBLE))).filter(|clues| {
                clues.len() == 2
                    && clues
                        .iter()
                        .all(|clue| clue.is_door || clue.paint.is_some() || clue.confidence > CERTAIN)
                    && (confidences[0] > LIKELY || self.all.len() == 2)
            })
        };
        let likely = self.above(LIKELY);
        // Among many marks, none is an end for being a little likelier than the rest.
        let is_littered = self.all.iter().filter(|clue| !clue.is_door).count() > MOST_MARKS;
        let is_clear = |chosen: &Vec<Clue>| {
            !is_littered
                || chosen
                    .iter()
                    .all(|clue| clue.confidence > CERTAIN || clue.is_door && clue.confidence > NEARLY)
        };
        // Nor is an unreliable door one of the two, while a third is nearly as likely.
        let is_unrivalled = |chosen: &Vec<Clue>| {
            let rivals = self
                .all
                .iter()
                .filter(|rival| rival.is_door && chosen.iter().all(|clue| clue.at != rival.at));
            let rival = rivals.map(|rival| rival.confidence).fold(0.0, f32::max);
            chosen.iter().all(|clue| {
                clue.confidence > CERTAIN
                    || !(clue.is_door && self.are_doors_unreliable)
                    || rival < NEARLY * clue.confidence
            })
        };
        if let Some(mut chosen) = choose(&likely).or_else(likeliest).filter(is_clear).filter(is_unrivalled) {
            chosen.sort_by_key(Clue::order);
            let goals = chosen[1..].iter().map(|clue| clue.at).collect();
            return Ok(FoundEnds { cells: Ends { start: chosen[0].at, goals }, kind: kind_of(&chosen) });
        }
        let found = |kind, start, goal| Ok(FoundEnds { cells: Ends::new(start, goal), kind });
        let clues = self.above(POSSIBLE);
        match (&clues[..], self.central_room, self.corners) {
            ([door], Some(room), _) if door.is_door => found(EndsKind::Centre, door.at, room),
            ([door], ..) if door.is_door => Err(EndsError::OneOpening),
            ([], _, Some(corners)) if self.all.is_empty() => found(EndsKind::Corners, corners[0], corners[2]),
            // A lone mark in a corner is one end of the way across.
            ([mark], _, Some(corners)) if self.all.len() == 1 => {
                let is_in = |&corner: &usize| {
                    4.0 * distance(corners[corner], mark.at)
                        < distance(corners[corner], corners[(corner + 1) % 4])
                };
                found(
                    EndsKind::Corners,
                    mark.at,
                    corners[((0..4).find(is_in).ok_or(EndsError::Unmarked)? + 2) % 4],
                )
            }
            _ => match clues.iter().filter(|clue| clue.is_door).count() {
                0..=2 => Err(EndsError::Unmarked),
                count => Err(EndsError::ManyOpenings { count }),
            },
        }
    }
}

fn kind_of(clues: &[Clue]) -> EndsKind {
    let are_marks = clues.iter().any(|clue| !clue.is_door) || clues.iter().all(|clue| clue.paint.is_some());
    if are_marks { EndsKind::Markers } else { EndsKind::Openings }
}

/// The clues that the first of these tests leaves exactly two of. Or else one green mark and several red ones.
fn choose(clues: &[Clue]) -> Option<Vec<Clue>> {
    let only = |test: &dyn Fn(&Clue) -> bool| clues.iter().copied().filter(test).collect::<Vec<Clue>>();
    let [green, red] = [Paint::Green, Paint::Red].map(|paint| only(&|clue| clue.paint == Some(paint)));
    let has_partner = |clue: &Clue| {
        clues.iter().all(|clue| clue.is_door)
            && clues.iter().any(|other| other.part == clue.part && other.at != clue.at)
    };
    let is_green_to_red = green.len() == 1 && !red.is_empty();
    let tests: [&dyn Fn(&Clue) -> bool; 8] = [
        &|clue| is_green_to_red && matches!(clue.paint, Some(Paint::Green | Paint::Red)),
        &|clue| clue.paint.is_some() && !clue.is_door,
        &|clue| clue.is_door,
        &|clue| clue.role.is_some(),
        &|clue| {
            clue.is_signed
                && clues
                    .iter()
                    .all(|other| other.is_door && (other.is_signed || other.confidence < clue.confidence))
        },
        &|clue| !clue.is_door && clue.confidence > CERTAIN,
        &|clue| clue.confidence > CERTAIN || clue.is_door || clue.paint.is_some(),
        &has_partner,
    ];
    // No pair is taken that leaves out a clue much likelier than one of its own.
    let highest = clues.iter().map(|clue| clue.confidence).fold(0.0, f32::max);
    let is_pair = |chosen: &Vec<Clue>| {
        chosen.len() == 2
            && (clues.len() == 2 || chosen.iter().all(|clue| clue.confidence > NEARLY * highest))
    };
    let pair = tests.into_iter().map(only).find(is_pair);
    pair.or_else(|| {
        (is_green_to_red && only(&|clue| clue.paint.is_some()).len() == 1 + red.len())
            .then(|| [green, red].concat())
    })
}
