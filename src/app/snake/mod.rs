//! The snake scene.

mod chart;
mod human;
mod panel;
mod pieces;
mod plan;
mod play;
mod records;
mod render;
mod run;
mod setup;

#[cfg(test)]
pub(super) use self::{pieces::*, run::Run, setup::Setup};
use bevy::prelude::*;

use super::frame::{NextMoves, Phase, showing};
use crate::options::Scene;

/// The snake scene: strategies and people at play, races between them, and replays.
pub struct SnakePlugin;

impl Plugin for SnakePlugin {
    fn build(&self, app: &mut App) {
        let moving = (play::take_due_moves, pieces::follow_runs, play::write_captions).chain();
        app.init_resource::<NextMoves<plan::Planned>>()
            .add_plugins((setup::plugin, human::plugin, records::plugin, render::plugin, panel::plugin))
            .add_systems(
                Update,
                ((plan::plan_ahead, human::plan_next_move).in_set(Phase::Plan), moving.in_set(Phase::Move))
                    .run_if(showing(Scene::Snake)),
            );
    }
}

/// The scene's task called `name`, for a Web Worker.
#[cfg(target_arch = "wasm32")]
pub(super) fn server(name: &str) -> Option<super::job::Server> {
    use super::job::server;
    server::<plan::Play>(name)
        .or_else(|| server::<records::Read>(name))
        .or_else(|| server::<records::Write>(name))
}
