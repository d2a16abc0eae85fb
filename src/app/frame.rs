//! What every frame is made of: its four phases, the scene on show, planned moves and the time to spend.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use bevy::ecs::entity::EntityHashMap;
use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::clock::Clock;
use crate::options::Scene;

/// The time for planning and moving in a frame at an ordinary pace.
const STEADY_BUDGET: Duration = Duration::from_micros(1500);
/// The length of a frame when seeking or flat out: safely over 30 frames a second.
const HURRIED_FRAME: Duration = Duration::from_millis(28);

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Input, Phase::Plan, Phase::Move, Phase::Render).chain())
        .init_resource::<Awake>()
        .insert_resource(Budget { opened: Instant::now(), length: STEADY_BUDGET, spent: Duration::ZERO })
        .add_systems(Update, open_budget.after(Phase::Input).before(Phase::Plan))
        .add_systems(Update, close_budget.after(Phase::Move).before(Phase::Render));
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Keys, files and finished jobs change the settings and the clock.
    Input,
    /// Searches and strategies fill [`NextMoves`].
    Plan,
    /// Each run takes the steps that are due, and its pieces get their `GridPos`.
    Move,
    /// Sprites and textures follow. No game state changes, and without a window nothing runs.
    Render,
}

/// The scene on show. The other keeps its state and stands still.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Shown(pub Scene);

/// The run condition of a scene's systems.
pub fn showing(scene: Scene) -> impl Fn(Res<Shown>) -> bool + Clone {
    move |shown| shown.0 == scene
}

/// A `T` for each scene, indexed by [`Scene`].
#[derive(Resource, Default)]
pub struct PerScene<T>([T; 2]);

impl<T> Index<Scene> for PerScene<T> {
    type Output = T;

    fn index(&self, scene: Scene) -> &T {
        &self.0[scene as usize]
    }
}

impl<T> IndexMut<Scene> for PerScene<T> {
    fn index_mut(&mut self, scene: Scene) -> &mut T {
        &mut self.0[scene as usize]
    }
}

/// For each board, the queue of moves that are planned and not yet taken.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct NextMoves<Queue>(EntityHashMap<Queue>);

/// The time that planning and moving may take in this frame.
#[derive(Resource)]
pub struct Budget {
    opened: Instant,
    length: Duration,
    spent: Duration,
}

impl Budget {
    /// Whether less than `share` of the time is used up.
    pub fn is_within(&self, share: f32) -> bool {
        self.opened.elapsed() < self.length.mul_f32(share)
    }
}

fn open_budget(
    mut budget: ResMut<Budget>,
    time: Res<Time<Real>>,
    clocks: Res<PerScene<Clock>>,
    shown: Res<Shown>,
) {
    let drawing = time.delta().saturating_sub(budget.spent);
    let spare = if !clocks[shown.0].is_hurrying() {
        Duration::ZERO
    } else if drawing > HURRIED_FRAME.mul_f32(1.5) {
        // Drawing alone misses 30 frames a second, so the time is shared evenly instead.
        drawing.min(HURRIED_FRAME * 2)
    } else {
        HURRIED_FRAME.saturating_sub(drawing)
    };
    budget.length = spare.max(STEADY_BUDGET);
    budget.opened = Instant::now();
}

fn close_budget(mut budget: ResMut<Budget>) {
    budget.spent = budget.opened.elapsed();
}

/// The frames that the window still owes. With none, it sleeps until the next input.
#[derive(Resource, Default)]
pub struct Awake(u8);

impl Awake {
    /// Asks for more frames. A change takes a few to pass through the panel, the boards and the renderer.
    pub fn keep(&mut self) {
        self.0 = 4;
    }

    /// Whether a frame is owed, which is then counted as given.
    pub fn take(&mut self) -> bool {
        let is_owed = self.0 > 0;
        self.0 = self.0.saturating_sub(1);
        is_owed
    }
}
