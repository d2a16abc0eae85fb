//! The window and the web page.
//!
//! A board on screen is an entity that holds a run: a log of steps and a cursor into it. Every frame goes through
//! the four sets of [`Phase`]. The two scenes share the shell in this folder and never import each other.

mod action;
mod board;
mod clock;
mod files;
mod frame;
mod job;
mod maze;
mod platform;
mod render;
mod snake;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod view;
mod window;

use bevy::prelude::*;

pub use self::action::Action;
pub use self::board::GridPos;
pub use self::clock::Clock;
pub use self::frame::{NextMoves, PerScene, Phase};
pub use self::maze::MazePlugin;
pub use self::snake::SnakePlugin;
use crate::options::Options;

/// Opens the window, and returns when it closes. Where none can be opened, it says why and exits with code 2.
#[cfg(not(target_arch = "wasm32"))]
pub fn open(options: Options) {
    // winit and wgpu report a missing display or graphics driver only by panicking.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("error: {}", window::explain_failure(panic.payload_as_str().unwrap_or_default()));
        std::process::exit(2);
    }));
    let mut app = window(options);
    app.add_systems(Startup, || drop(std::panic::take_hook()));
    if app.run().is_error() {
        std::process::exit(2);
    }
}

/// The whole program, ready to [`run`](App::run).
pub fn window(options: Options) -> App {
    let mut app = App::new();
    app.add_plugins((window::plugin, ShellPlugin(options), MazePlugin, SnakePlugin)).add_plugins((
        render::plugin,
        maze::material_plugin,
        ui::plugin,
        platform::plugin,
    ));
    app
}

/// What both scenes stand on: the keys, the clocks, the view and the files. It needs no window.
pub struct ShellPlugin(pub Options);

impl Plugin for ShellPlugin {
    fn build(&self, app: &mut App) {
        let (options, scene) = (self.0.clone(), self.0.opening_scene());
        app.add_plugins((frame::plugin, action::plugin, clock::plugin, files::plugin, view::plugin))
            .configure_sets(Update, Phase::Render.run_if(resource_exists::<render::Sprites>))
            .insert_resource(frame::Shown(scene))
            .init_resource::<board::Grabbed>();
        app.world_mut().resource_mut::<PerScene<Clock>>()[scene].speed = options.speed;
        app.insert_resource(Opening(options));
    }
}

/// The options that the program was opened with.
#[derive(Resource)]
struct Opening(Options);
