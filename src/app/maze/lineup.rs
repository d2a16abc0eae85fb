//! What plays on the maze, and starting its boards.

use bevy::prelude::*;

use super::load;
use super::plan::{Planned, Planner};
use super::play::Mouse;
use super::run::Run;
use super::sheet::{Origin, Sheet, SheetEdited, SheetReplaced};
use super::solve::Solving;
use crate::app::Opening;
use crate::app::action::Action;
use crate::app::board::{Board, Boards};
use crate::app::clock::Clock;
use crate::app::files::Notice;
use crate::app::frame::{PerScene, Phase, Shown};
use crate::app::view::View;
use crate::maze::generate::generator_named;
use crate::maze::search::{ALGORITHMS, algorithm_named};
use crate::options::Scene;

/// The largest grid that is carved on screen. A generator that starts from open floor shows all of it in one step.
const MOST_CARVED_CELLS: usize = 1001 * 1001;

pub fn plugin(app: &mut App) {
    let starting = (stop_carving, start_boards.run_if(resource_changed::<Lineup>), restart_edited).chain();
    app.init_resource::<Lineup>()
        .init_resource::<Edited>()
        .add_observer(start_carving)
        .add_observer(on_replaced)
        .add_observer(on_edited)
        .add_systems(Update, starting.after(load::receive).in_set(Phase::Input).in_set(Starting));
}

/// The systems that start runs.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Starting;

/// What plays on the maze. Any change starts the boards anew.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Lineup {
    /// One for each board.
    pub algorithms: Vec<&'static str>,
    pub diagonal: bool,
    /// Whether the maze's generator plays first.
    pub is_carving: bool,
}

impl FromWorld for Lineup {
    fn from_world(world: &mut World) -> Self {
        let options = &world.resource::<Opening>().0;
        let algorithms =
            if options.algorithm.is_empty() { vec![ALGORITHMS[0].name] } else { options.algorithm.clone() };
        Self { algorithms, diagonal: options.diagonal, is_carving: false }
    }
}

impl Lineup {
    /// The planner for the board in `lane`.
    pub fn planner(&self, sheet: &Sheet, lane: usize) -> Planner {
        match (sheet.origin, self.is_carving) {
            (Origin::Generated(name, recipe), true) => {
                let generator = generator_named(name).expect("the maze came from it");
                Planner::carving(generator.start(recipe).expect("the maze came from it"))
            }
            _ => match sheet.problem(self.diagonal).zip(algorithm_named(self.algorithms[lane])) {
                Some((problem, algorithm)) => Planner::search(algorithm, &problem),
                None => Planner::idle(),
            },
        }
    }
}

/// Whether the maze has been edited since the runs started.
#[derive(Resource, Default)]
struct Edited(bool);

fn on_replaced(_: On<SheetReplaced>, mut lineup: ResMut<Lineup>, mut views: ResMut<PerScene<View>>) {
    lineup.is_carving = false;
    views[Scene::Maze] = View::default();
}

fn on_edited(_: On<SheetEdited>, mut lineup: ResMut<Lineup>, mut edited: ResMut<Edited>) {
    edited.0 = true;
    if lineup.is_carving {
        lineup.is_carving = false;
    }
}

fn start_carving(
    action: On<Action>,
    shown: Res<Shown>,
    sheet: Res<Sheet>,
    mut lineup: ResMut<Lineup>,
    mut commands: Commands,
) {
    if (*action, shown.0) != (Action::Carve, Scene::Maze) {
        return;
    }
    if sheet.maze.size().area() > MOST_CARVED_CELLS {
        commands.trigger(Notice::info("Carving is shown for mazes of up to 500 by 500 cells."));
    } else if matches!(sheet.origin, Origin::Generated(..)) && !sheet.history.can_undo() {
        lineup.is_carving = true;
    } else {
        // Only a generated maze can be carved again. A small one is there before the frame is out.
        commands.trigger(Action::New);
        commands.run_system_cached(load::receive);
        commands.queue(|world: &mut World| world.resource_mut::<Lineup>().is_carving = true);
    }
}

fn stop_carving(mut lineup: ResMut<Lineup>, sheet: Res<Sheet>, clocks: Res<PerScene<Clock>>) {
    let clock = &clocks[Scene::Maze];
    let is_done = clock.is_at_end() && !clock.paused && !lineup.is_changed();
    if lineup.is_carving && (is_done || !matches!(sheet.origin, Origin::Generated(..))) {
        lineup.is_carving = false;
    }
}

fn start_boards(
    lineup: Res<Lineup>,
    sheet: Res<Sheet>,
    mut boards: Boards<Planned>,
    mut solving: ResMut<Solving>,
) {
    boards.clear(Scene::Maze);
    for lane in 0..if lineup.is_carving { 1 } else { lineup.algorithms.len() } {
        let (run, planner) = (Run::new(sheet.maze.size()), lineup.planner(&sheet, lane));
        boards.add(Scene::Maze, sheet.bounds(), Planned::default()).insert((run, planner, children![Mouse]));
    }
    solving.start_afresh();
}

/// The boards stay, so that nothing flickers, and go straight to the new route.
fn restart_edited(
    mut edited: ResMut<Edited>,
    (lineup, sheet): (Res<Lineup>, Res<Sheet>),
    mut runs: Query<(Entity, &Board, &mut Run, &mut Planner)>,
    mut boards: Boards<Planned>,
    mut solving: ResMut<Solving>,
) {
    if !std::mem::take(&mut edited.0) {
        return;
    }
    for (entity, board, mut run, mut planner) in &mut runs {
        (*run, *planner) = (Run::new(sheet.maze.size()), lineup.planner(&sheet, board.lane));
        boards.next_moves.insert(entity, Planned::default());
    }
    let clock = &mut boards.clocks[Scene::Maze];
    clock.reset();
    clock.seek(u64::MAX);
    solving.outdate();
}
