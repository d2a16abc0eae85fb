//! Which games are played, and starting them.

use bevy::prelude::*;

use super::human::Human;
use super::pieces::pieces;
use super::plan::{Planned, Planner};
use super::run::{Run, Tape};
use crate::app::Opening;
use crate::app::action::Action;
use crate::app::board::Boards;
use crate::app::files::Address;
use crate::app::frame::{PerScene, Phase, Shown};
use crate::grid::Size;
use crate::options::{HUMAN, Options, Scene};
use crate::random::fresh_seed;
use crate::snake::{DEFAULT_SIZE, DEFAULT_STRATEGY, Effort, Game, check_size};

/// The thickness of the wall around a board, in cells.
pub const WALL_THICKNESS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Setup>()
        .add_observer(draw_new_seed)
        .add_systems(Update, start_games.run_if(resource_changed::<Setup>).in_set(Phase::Input));
}

/// The games to play. Any change starts them anew.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Setup {
    pub size: Size,
    pub seed: u64,
    /// One for each board.
    pub strategies: Vec<&'static str>,
    pub effort: Effort,
}

impl FromWorld for Setup {
    fn from_world(world: &mut World) -> Self {
        let options = &world.resource::<Opening>().0;
        let strategies = options.strategy.clone();
        Self {
            // A size that is meant for the maze may be too large for a board.
            size: options.size.filter(|&size| check_size(size).is_ok()).unwrap_or(DEFAULT_SIZE),
            seed: options.seed.unwrap_or_else(fresh_seed),
            strategies: if strategies.is_empty() { vec![DEFAULT_STRATEGY] } else { strategies },
            effort: options.effort.unwrap_or_default(),
        }
    }
}

impl Setup {
    pub fn address(&self) -> Address {
        let options = Options {
            size: Some(self.size),
            seed: Some(self.seed),
            strategy: self.strategies.clone(),
            effort: Some(self.effort).filter(|&effort| effort != Effort::default()),
            ..default()
        };
        Address { options, lacks: None }
    }
}

fn draw_new_seed(action: On<Action>, shown: Res<Shown>, mut setup: ResMut<Setup>) {
    if (*action, shown.0) == (Action::New, Scene::Snake) {
        setup.seed = fresh_seed();
    }
}

pub fn start_games(setup: Res<Setup>, mut boards: Boards<Planned>, mut addresses: ResMut<PerScene<Address>>) {
    boards.clear(Scene::Snake);
    let game = Game::new(setup.size, setup.seed);
    for &strategy in &setup.strategies {
        let mut board =
            add_board(&mut boards, Tape::new(game.board(), setup.seed, strategy), Planned::default());
        if strategy == HUMAN {
            board.insert(Human::new(game.clone()));
        } else {
            board.insert(Planner::new(setup.effort));
        }
    }
    addresses[Scene::Snake] = setup.address();
}

/// Adds a board that plays `tape` and then `planned`.
pub fn add_board<'a>(boards: &'a mut Boards<Planned>, tape: Tape, planned: Planned) -> EntityCommands<'a> {
    let floor = Rect::new(0.0, 0.0, tape.size.width as f32, tape.size.height as f32);
    let mut board = boards.add(Scene::Snake, floor.inflate(WALL_THICKNESS), planned);
    board.insert((Run::new(tape), pieces()));
    board
}
