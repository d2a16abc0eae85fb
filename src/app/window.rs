//! The window itself: its title, and sleeping whenever nothing moves.

use std::time::Duration;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache};
use bevy::render::{ExtractSchedule, MainWorld, RenderApp};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::frame::{Awake, Shown};

pub fn plugin(app: &mut App) {
    let window = Window {
        title: "mazesnake".into(),
        name: Some("mazesnake".into()),
        canvas: Some("#mazesnake".into()),
        fit_canvas_to_parent: true,
        // The page decides which keys are the browser's, so that pasting and reloading work.
        prevent_default_event_handling: false,
        ..default()
    };
    let windows = WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.add_plugins(DefaultPlugins.set(windows).set(LogPlugin {
        level: Level::ERROR,
        filter: String::new(),
        ..default()
    }))
    .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
    .add_systems(PostUpdate, name_scene.run_if(resource_changed::<Shown>))
    .add_systems(Last, ask_for_frames);
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, wait_for_shaders);
}

fn name_scene(shown: Res<Shown>, mut window: Single<&mut Window>) {
    window.title = format!("mazesnake - {}", shown.0.name());
}

fn ask_for_frames(mut awake: ResMut<Awake>, mut redraws: MessageWriter<RequestRedraw>) {
    if awake.take() {
        redraws.write(RequestRedraw);
    }
}

/// What waits for a shader is not drawn, and would stay missing from a window that fell asleep.
fn wait_for_shaders(pipelines: Res<PipelineCache>, mut main: ResMut<MainWorld>) {
    if pipelines.pipelines().any(|pipeline| !matches!(pipeline.state, CachedPipelineState::Ok(_))) {
        main.resource_mut::<Awake>().keep();
    }
}

/// One line on why the window did not open, from the message of the panic.
#[cfg(not(target_arch = "wasm32"))]
pub fn explain_failure(panic: &str) -> String {
    let cause = match panic.lines().next().unwrap_or_default() {
        line if line.contains("event loop") => {
            "there is no display to connect to (check DISPLAY or WAYLAND_DISPLAY)"
        }
        line if line.contains("GPU") => "there is no graphics driver (on Linux, install mesa-vulkan-drivers)",
        line => line,
    };
    format!("cannot open the window: {cause}; `solve`, `generate` and `snake` need none")
}
