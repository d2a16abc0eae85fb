//! Saving games, and opening records to replay them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::plan::Planned;
use super::run::{Run, Tape};
use super::setup::{add_board, start_games};
use crate::app::action::Action;
use crate::app::board::{Board, Boards};
use crate::app::files::{Address, Notices, Opened, Save};
use crate::app::frame::{PerScene, Phase, Shown};
use crate::app::job::{Job, Task};
use crate::options::{MAX_RACERS, Scene};
use crate::snake::{self, Record, read_records};

pub fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .add_observer(open)
        .add_observer(save)
        .add_systems(Update, (replay.after(start_games), hand_over).in_set(Phase::Input));
}

/// A board that replays a record: a log with no planner.
#[derive(Component, Clone)]
pub struct Replayed {
    pub file: String,
    /// Which of the file's games it is, from 0.
    pub game: usize,
    pub games: usize,
}

/// The jobs that read and write records.
#[derive(Resource, Default)]
pub struct Records {
    reading: Job<Read>,
    writing: Job<Write>,
}

impl Records {
    /// Replays another game of the file that is open.
    pub fn show_game(&mut self, game: usize) {
        self.reading.ask(Wanted::Game(game));
    }
}

/// Holds the file that is open. Records of the same board and seed count as one game, and race.
#[derive(Default)]
pub struct Read {
    file: String,
    games: Vec<Vec<Record>>,
}

#[derive(Serialize, Deserialize)]
pub enum Wanted {
    File(String, ByteBuf),
    Game(usize),
}

#[derive(Serialize, Deserialize)]
pub struct Replay {
    file: String,
    game: usize,
    games: usize,
    boards: Vec<(Tape, Planned)>,
}

impl Task for Read {
    const NAME: &'static str = "read records";
    type Request = Wanted;
    type Reply = Replay;

    fn answer(&mut self, wanted: Wanted) -> Result<Replay, String> {
        let game = match wanted {
            Wanted::Game(game) => game,
            Wanted::File(file, bytes) => {
                let mut records =
                    read_records(&String::from_utf8_lossy(&bytes)).map_err(|why| format!("{file}: {why}"))?;
                let key = |record: &Record| (record.size.width, record.size.height, record.seed);
                records.sort_by_key(key);
                let races =
                    records.chunk_by(|a, b| key(a) == key(b)).flat_map(|race| race.chunks(MAX_RACERS));
                *self = Self { file, games: races.map(Vec::from).collect() };
                0
            }
        };
        let boards = self.games.get(game).ok_or("open the record again")?.iter().map(split).collect();
        Ok(Replay { file: self.file.clone(), game, games: self.games.len(), boards })
    }
}

/// A record as its first position, and all the rest as moves to come.
fn split(record: &Record) -> (Tape, Planned) {
    let mut first = snake::Board::new(record.size, record.start);
    first.place_food(record.food[0]);
    let (moves, food) = (record.moves.clone().into(), record.food[1..].to_vec().into());
    (Tape::new(&first, record.seed, &record.strategy), Planned { moves, food, outcome: record.outcome })
}

/// Writes a line for each tape, and names the file.
#[derive(Default)]
pub struct Write;

impl Task for Write {
    const NAME: &'static str = "write records";
    type Request = Vec<Tape>;
    type Reply = (String, ByteBuf);

    fn answer(&mut self, tapes: Vec<Tape>) -> Result<Self::Reply, String> {
        let first = tapes.first().ok_or("there is no game to save")?;
        let lines: String = tapes.iter().map(|tape| tape.to_record().to_line() + "\n").collect();
        Ok((format!("snake-{}-{}.jsonl", first.size, first.seed), ByteBuf::from(lines)))
    }
}

fn open(file: On<Opened>, mut records: ResMut<Records>) {
    if file.scene() == Scene::Snake {
        records.reading.ask(Wanted::File(file.name.clone(), ByteBuf::from(file.bytes.to_vec())));
    }
}

fn replay(
    mut records: ResMut<Records>,
    mut boards: Boards<Planned>,
    mut notices: ResMut<Notices>,
    mut addresses: ResMut<PerScene<Address>>,
) {
    let Some(replay) = records.reading.watch("Reading the record", &mut notices, &mut boards.commands) else {
        return;
    };
    boards.clear(Scene::Snake);
    let label = Replayed { file: replay.file, game: replay.game, games: replay.games };
    for (tape, planned) in replay.boards {
        add_board(&mut boards, tape, planned).insert(label.clone());
    }
    addresses[Scene::Snake].lacks = Some("a replay");
    boards.commands.trigger(Action::Show(Scene::Snake));
}

fn save(action: On<Action>, shown: Res<Shown>, runs: Query<(&Board, &Run)>, mut records: ResMut<Records>) {
    if (*action, shown.0) == (Action::Save, Scene::Snake) {
        let lanes = runs.iter().sort_by_key::<&Board, _>(|board| board.lane);
        records.writing.ask(lanes.map(|(_, run)| run.tape.clone()).collect());
    }
}

fn hand_over(mut records: ResMut<Records>, mut notices: ResMut<Notices>, mut commands: Commands) {
    if let Some((name, lines)) = records.writing.watch("Writing the record", &mut notices, &mut commands) {
        commands.trigger(Save { name, bytes: lines.into_vec(), keeps_edits: false });
    }
}
