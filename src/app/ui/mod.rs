//! The panels around the boards. This folder and each scene's panel are all that know egui.

mod header;
mod help;
mod icons;
mod layout;
mod stage;
mod style;
mod transport;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use bevy_egui::{
    EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass,
};
pub use layout::{Panels, Part};
pub use widgets::{Swatch, Widgets};

use super::action::Typing;

/// The system that fills the panels for the scene on show.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScenePanels;

pub fn plugin(app: &mut App) {
    let before_scene =
        (style::apply.run_if(run_once), layout::divide_window, header::show, transport::show, stage::show);
    // With input methods on, a tap on a phone would raise its keyboard.
    let settings = EguiGlobalSettings { auto_create_primary_context: false, enable_ime: false, ..default() };
    app.add_plugins((EguiPlugin::default(), help::plugin))
        .insert_resource(settings)
        .init_resource::<layout::Regions>()
        // Otherwise a glyph is missing from the first frame that uses it.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(
            PreUpdate,
            withhold_keys.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, before_scene.chain().before(ScenePanels));
}

/// Keys go to egui only while a field is being typed in. `Tab` would otherwise hand it the keyboard.
fn withhold_keys(mut input: Single<&mut EguiInput>, typing: Res<Typing>) {
    input.events.retain(|event| match event {
        egui::Event::Key { key, .. } => typing.0 && *key != Key::Tab,
        _ => true,
    });
}

fn from_egui(point: egui::Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

fn to_egui(point: Vec2) -> egui::Pos2 {
    egui::pos2(point.x, point.y)
}
