//! The maze scene.

mod edit;
mod geometry;
mod history;
mod lineup;
mod load;
mod marks;
mod panel;
mod plan;
mod play;
mod render;
mod results;
mod run;
mod save;
mod sheet;
mod solve;

#[cfg(test)]
pub(super) use self::{
    edit::*, lineup::Lineup, load::Request, play::Mouse, run::Run, save::Export, sheet::Sheet,
};
use bevy::prelude::*;

pub(super) use self::render::material_plugin;
use super::frame::{NextMoves, Phase, showing};
use crate::options::Scene;

/// The maze scene: searches and races between them, on mazes that are opened, generated or drawn.
pub struct MazePlugin;

impl Plugin for MazePlugin {
    fn build(&self, app: &mut App) {
        let moving = (play::take_due_steps, play::follow_runs, results::write_captions).chain();
        app.init_resource::<NextMoves<plan::Planned>>()
            .add_plugins((load::plugin, lineup::plugin, solve::plugin, edit::plugin, save::plugin))
            .add_plugins((render::plugin, panel::plugin))
            .add_systems(
                Update,
                (plan::plan_ahead.in_set(Phase::Plan), moving.in_set(Phase::Move))
                    .run_if(showing(Scene::Maze)),
            );
    }
}

/// The scene's task called `name`, for a Web Worker.
#[cfg(target_arch = "wasm32")]
pub(super) fn server(name: &str) -> Option<super::job::Server> {
    use super::job::server;
    server::<load::Load>(name).or_else(|| server::<solve::Solve>(name)).or_else(|| server::<save::Draw>(name))
}
