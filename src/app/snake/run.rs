//! A game on a board: a compact log of its moves, a checkpoint now and then, and a cursor into the log.

use std::collections::VecDeque;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::{Dir, Pos, Size};
use crate::snake::{Board, Outcome, Record, Step};

/// Checkpoints lie this many moves apart for each cell. They then take about as much memory as the log, and
/// a seek on the largest board replays for about a millisecond.
const CHECKPOINT_MOVES_PER_CELL: u64 = 16;

/// Moves that are planned and not yet taken.
#[derive(Default, Serialize, Deserialize)]
pub struct Planned {
    pub moves: VecDeque<Dir>,
    /// The food that appears as they are taken.
    pub food: VecDeque<Pos>,
    /// The moves that bring that food, as far as a job has noted them. Like the checkpoints, they spare the window
    /// from playing every move itself.
    pub meals: VecDeque<u64>,
    pub checkpoints: VecDeque<Checkpoint>,
    /// How the game ends with the last of them.
    pub outcome: Option<Outcome>,
}

/// The board after a number of moves.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub moves: u64,
    pub board: Board,
}

impl Checkpoint {
    /// How many moves apart they lie.
    pub fn interval(size: Size) -> u64 {
        CHECKPOINT_MOVES_PER_CELL * size.area() as u64
    }
}

/// A game's moves as they are kept on the device: two bits each, in Base64.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PackedMoves {
    pub count: u64,
    bits: String,
}

impl PackedMoves {
    pub fn unpack(&self) -> impl Iterator<Item = Dir> + use<> {
        let bytes = STANDARD.decode(&self.bits).unwrap_or_default();
        (0..self.count.min(4 * bytes.len() as u64)).map(move |index| move_at(&bytes, index))
    }
}

#[inline]
fn move_at(packed: &[u8], index: u64) -> Dir {
    Dir::ALL[usize::from(packed[(index / 4) as usize] >> (index % 4 * 2) & 3)]
}

/// All that has been played of a game, at two bits a move.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tape {
    pub size: Size,
    pub seed: u64,
    pub strategy: String,
    start: Pos,
    food: Vec<Pos>,
    #[serde(with = "serde_bytes")]
    packed: Vec<u8>,
    length: u64,
    /// How the game ends with the last of these moves.
    outcome: Option<Outcome>,
}

impl Tape {
    /// No moves yet, from the position of `first`.
    pub fn new(first: &Board, seed: u64, strategy: &str) -> Self {
        let (size, start, food) = (first.size(), first.head(), first.food().into_iter().collect());
        Self {
            size,
            seed,
            strategy: strategy.into(),
            start,
            food,
            packed: Vec::new(),
            length: 0,
            outcome: None,
        }
    }

    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// The moves from number `first` on, counted from 0.
    pub fn moves(&self, first: u64) -> impl Iterator<Item = Dir> {
        (first..self.length).map(|index| self.get(index))
    }

    pub fn pack(&self) -> PackedMoves {
        PackedMoves {
            count: self.length,
            bits: STANDARD.encode(&self.packed[..self.length.div_ceil(4) as usize]),
        }
    }

    pub fn to_record(&self) -> Record {
        let Self { size, seed, start, outcome, .. } = *self;
        let (strategy, food) = (self.strategy.clone(), self.food.clone());
        Record { size, seed, strategy, start, food, moves: self.moves(0).collect(), outcome }
    }

    #[inline]
    fn get(&self, index: u64) -> Dir {
        move_at(&self.packed, index)
    }

    #[inline]
    fn push(&mut self, dir: Dir) {
        let (index, shift) = ((self.length / 4) as usize, self.length % 4 * 2);
        if index == self.packed.len() {
            self.packed.push(0);
        }
        self.packed[index] = self.packed[index] & !(3 << shift) | (dir as u8) << shift;
        self.length += 1;
    }

    fn extend(&mut self, moves: &[Dir]) {
        let (odd, rest) = moves.split_at(((self.length.wrapping_neg() % 4) as usize).min(moves.len()));
        odd.iter().for_each(|&dir| self.push(dir));
        let (fours, last) = rest.as_chunks::<4>();
        self.packed.truncate(self.length.div_ceil(4) as usize);
        self.packed
            .extend(fours.iter().map(|four| four.iter().rev().fold(0, |byte, &dir| byte << 2 | dir as u8)));
        self.length += 4 * fours.len() as u64;
        last.iter().for_each(|&dir| self.push(dir));
    }
}

/// A game, and the moment of it that is on show.
#[derive(Component)]
pub struct Run {
    pub tape: Tape,
    /// The move that brought each meal.
    pub meals: Vec<u64>,
    board: Board,
    cursor: u64,
    /// In order, about an interval apart. The first is of no moves.
    checkpoints: Vec<Checkpoint>,
    last_step: Option<Step>,
    vacated: Option<Pos>,
}

impl Run {
    pub fn new(tape: Tape) -> Self {
        let mut board = Board::new(tape.size, tape.start);
        board.place_food(tape.food[0]);
        let checkpoints = vec![Checkpoint { moves: 0, board: board.clone() }];
        Self { tape, meals: Vec::new(), board, cursor: 0, checkpoints, last_step: None, vacated: None }
    }

    /// The snake and the food at the cursor.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves made up to the cursor.
    pub fn moves(&self) -> u64 {
        self.cursor
    }

    /// How the game ended, if the cursor is at its end.
    pub fn outcome(&self) -> Option<Outcome> {
        self.tape.outcome.filter(|_| self.cursor == self.tape.length)
    }

    /// What the move before the cursor did.
    pub fn last_step(&self) -> Option<Step> {
        self.last_step
    }

    /// The direction of the move before the cursor.
    pub fn heading(&self) -> Option<Dir> {
        self.cursor.checked_sub(1).map(|index| self.tape.get(index))
    }

    /// The cell that the tail last left.
    pub fn vacated(&self) -> Option<Pos> {
        self.vacated
    }

    /// Moves the cursor to `step`, or as far as the log and then the `planned` moves go.
    pub fn go_to(&mut self, step: u64, planned: &mut Planned) {
        let step = step.min(self.tape.length + planned.moves.len() as u64);
        // At least one move is replayed, because the pieces show where they came from.
        while let Some(checkpoint) = planned.checkpoints.pop_front_if(|checkpoint| checkpoint.moves < step) {
            if checkpoint.moves > self.tape.length {
                self.skip_to(checkpoint, planned);
            }
        }
        let nearest =
            &self.checkpoints[self.checkpoints.partition_point(|it| it.moves < step).saturating_sub(1)];
        if step < self.cursor || nearest.moves > self.cursor {
            self.board.clone_from(&nearest.board);
            (self.cursor, self.last_step, self.vacated) = (nearest.moves, None, None);
        }
        let interval = Checkpoint::interval(self.tape.size);
        let mut checkpoint_due = self.checkpoints.last().map_or(0, |last| last.moves + interval);
        while self.cursor < step {
            if self.cursor == checkpoint_due {
                self.checkpoints.push(Checkpoint { moves: self.cursor, board: self.board.clone() });
                checkpoint_due += interval;
            }
            if self.cursor == self.tape.length {
                self.tape.push(planned.moves.pop_front().expect("the step is within the plan"));
            }
            self.play(planned);
        }
        if planned.moves.is_empty() {
            self.tape.outcome = planned.outcome;
        }
    }

    /// Takes the planned moves up to `checkpoint` on to the tape, without playing them.
    fn skip_to(&mut self, checkpoint: Checkpoint, planned: &mut Planned) {
        let count = (checkpoint.moves - self.tape.length) as usize;
        let (front, back) = planned.moves.as_slices();
        let in_front = count.min(front.len());
        self.tape.extend(&front[..in_front]);
        self.tape.extend(&back[..count - in_front]);
        planned.moves.drain(..count);
        let meals = checkpoint.board.length() - 1 - self.meals.len();
        self.meals.extend(planned.meals.drain(..meals));
        self.tape.food.extend(planned.food.drain(..meals));
        self.checkpoints.push(checkpoint);
    }

    #[inline]
    fn play(&mut self, planned: &mut Planned) {
        let tail = self.board.tail();
        let step = self.board.advance(self.tape.get(self.cursor));
        (self.cursor, self.last_step) = (self.cursor + 1, Some(step));
        match step {
            Step::Moved => self.vacated = Some(tail),
            Step::Crashed => {}
            Step::Ate | Step::Won => self.serve_food(planned),
        }
    }

    fn serve_food(&mut self, planned: &mut Planned) {
        let eaten = self.board.length() - 1;
        if eaten > self.meals.len() {
            self.meals.push(self.cursor);
            planned.meals.pop_front();
            self.tape.food.extend(planned.food.pop_front());
        }
        if let Some(&food) = self.tape.food.get(eaten) {
            self.board.place_food(food);
        }
    }

    /// Forgets what was played beyond the cursor.
    pub fn cut(&mut self) {
        self.checkpoints.retain(|checkpoint| checkpoint.moves <= self.cursor);
        self.meals.truncate(self.board.length() - 1);
        self.tape.food.truncate(self.board.length());
        (self.tape.length, self.tape.outcome) = (self.cursor, None);
    }
}
