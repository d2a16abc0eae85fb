//! A person at the arrow keys, or swiping.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::plan::{Planned, Planner};
use super::records::Replayed;
use super::run::Run;
use super::setup::Setup;
use crate::app::action::Action;
use crate::app::board::{Grabbed, Stroke, StrokePart};
use crate::app::clock::Clock;
use crate::app::files::{Address, Notice};
use crate::app::frame::{NextMoves, PerScene, Shown};
use crate::grid::Dir;
use crate::options::{HUMAN, Scene};
use crate::snake::{Game, Step};

/// Enough for a U-turn and a jink, and too few to steer blind.
const BUFFERED_TURNS: usize = 3;
/// How far a finger travels for a turn, in points.
const SWIPE: f32 = 22.0;

pub fn plugin(app: &mut App) {
    app.add_observer(take_over).add_observer(steer).add_observer(restart).add_observer(swipe);
}

/// The planner of a board that a person steers.
#[derive(Component)]
pub struct Human {
    game: Game,
    /// Nothing until the first turn: the game waits for it.
    heading: Option<Dir>,
    turns: VecDeque<Dir>,
}

impl Human {
    pub fn new(game: Game) -> Self {
        Self { game, heading: None, turns: VecDeque::new() }
    }

    /// Carries on from the cursor of `run`, whose later moves are forgotten.
    fn resume(run: &mut Run, planned: &mut Planned, clock: &mut Clock) -> Self {
        run.cut();
        *planned = Planned::default();
        clock.branch();
        let mut game = Game::new(run.tape.size, run.tape.seed);
        for dir in run.tape.moves(0) {
            game.play(dir);
        }
        Self { heading: run.heading(), ..Self::new(game) }
    }

    /// Whether the game waits for its first turn.
    pub fn is_ready(&self) -> bool {
        self.heading.is_none() && self.turns.is_empty()
    }

    fn buffer(&mut self, turn: Dir) {
        let heading = self.turns.back().copied().or(self.heading);
        let reverses = heading == Some(turn.opposite()) && self.game.board().length() > 1;
        if heading != Some(turn) && !reverses && self.turns.len() < BUFFERED_TURNS {
            self.turns.push_back(turn);
        }
    }

    fn next_move(&mut self) -> Option<Dir> {
        // A meal since the turn was buffered may have grown a neck in its way.
        let board = self.game.board();
        let turn =
            self.turns.pop_front().filter(|&turn| board.body().nth(1) != Some(board.head().step(turn)));
        self.heading = turn.or(self.heading);
        self.heading
    }
}

pub fn plan_next_move(
    mut humans: Query<(Entity, &Run, &mut Human)>,
    mut next_moves: ResMut<NextMoves<Planned>>,
    mut clocks: ResMut<PerScene<Clock>>,
) {
    let clock = &mut clocks[Scene::Snake];
    clock.waiting = false;
    for (board, run, mut human) in humans.iter_mut().filter(|(.., human)| human.game.outcome().is_none()) {
        let played = human.game.moves();
        clock.waiting = human.is_ready();
        // Nobody can steer through a seek, so it ends where the person has got to.
        if clock.is_seeking() && clock.target() > played + u64::from(!clock.waiting) {
            clock.seek(played);
        }
        if clock.target() > played
            && run.moves() == played
            && let Some(dir) = human.next_move()
        {
            let planned = next_moves.entry(board).or_default();
            planned.moves.push_back(dir);
            if human.game.play(dir) == Step::Ate {
                planned.food.extend(human.game.board().food());
            }
            planned.outcome = human.game.outcome();
        }
    }
}

/// After a rewind, a turn starts a new future.
fn steer(
    action: On<Action>,
    shown: Res<Shown>,
    human: Single<(Entity, &mut Run, &mut Human)>,
    mut next_moves: ResMut<NextMoves<Planned>>,
    mut clocks: ResMut<PerScene<Clock>>,
) {
    let (Action::Steer(turn), Scene::Snake) = (*action, shown.0) else { return };
    let (board, mut run, mut human) = human.into_inner();
    if run.moves() < run.tape.length() {
        *human = Human::resume(&mut run, next_moves.entry(board).or_default(), &mut clocks[Scene::Snake]);
    }
    human.buffer(turn);
}

/// An arrow key takes a game over from its strategy.
fn take_over(
    action: On<Action>,
    shown: Res<Shown>,
    mut boards: Query<(Entity, &mut Run, Has<Replayed>)>,
    mut next_moves: ResMut<NextMoves<Planned>>,
    mut clocks: ResMut<PerScene<Clock>>,
    (mut setup, mut addresses): (ResMut<Setup>, ResMut<PerScene<Address>>),
    mut commands: Commands,
) {
    let (Action::Steer(turn), Scene::Snake) = (*action, shown.0) else { return };
    if boards.iter().any(|(_, run, is_replayed)| run.tape.strategy == HUMAN && !is_replayed) {
        return;
    }
    let Some((board, mut run, _)) =
        boards.single_mut().ok().filter(|(_, run, is_replayed)| run.outcome().is_none() && !is_replayed)
    else {
        return commands.trigger(Notice::info("To steer a snake of your own, choose human in the panel."));
    };
    let clock = &mut clocks[Scene::Snake];
    let mut human = Human::resume(&mut run, next_moves.entry(board).or_default(), clock);
    human.buffer(turn);
    commands.entity(board).remove::<Planner>().insert(human);
    (run.tape.strategy, clock.speed) = (HUMAN.into(), None);
    setup.bypass_change_detection().strategies = vec![HUMAN];
    addresses[Scene::Snake] = setup.address();
    commands.trigger(Notice::info(
        "You have taken over the snake. Choose a strategy in the panel to hand it back.",
    ));
}

/// A strategy would play the same game again, so it only rewinds. A person starts over.
fn restart(action: On<Action>, shown: Res<Shown>, _: Single<&Human>, mut setup: ResMut<Setup>) {
    if (*action, shown.0) == (Action::Restart, Scene::Snake) {
        setup.set_changed();
    }
}

fn swipe(
    stroke: On<Stroke>,
    shown: Res<Shown>,
    _: Single<&Human>,
    mut grabbed: ResMut<Grabbed>,
    mut from: Local<Vec2>,
    mut commands: Commands,
) {
    if shown.0 != Scene::Snake {
        return;
    }
    let travel = (stroke.at - *from) * stroke.scale;
    if stroke.part == StrokePart::Begin {
        (grabbed.0, *from) = (true, stroke.at);
    } else if travel.length() >= SWIPE {
        let along = |dir: &Dir| IVec2::from(dir.offset()).as_vec2().dot(travel) as i32;
        commands
            .trigger(Action::Steer(Dir::ALL.into_iter().max_by_key(along).expect("there are directions")));
        *from = stroke.at;
    }
}
