//! The bar along the top: the name, the scenes, and the keys.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Layout, RichText, UiBuilder, vec2};

use super::Widgets;
use super::icons::{Icon, icon_button};
use super::layout::{Regions, ui_in};
use super::style::bold;
use crate::app::action::Action;
use crate::app::frame::Shown;
use crate::app::theme;
use crate::options::Scene;

/// The most useful first, since a narrow window shows only some.
const HINTS: [(&str, &str); 8] = [
    ("Tab", "scene"),
    ("Space", "pause"),
    (", .", "step"),
    ("− +", "speed"),
    ("R", "restart"),
    ("N", "new"),
    ("O", "open"),
    ("H", "help"),
];
const HINT_WIDTH: f32 = 96.0;

pub fn show(
    mut contexts: EguiContexts,
    mut regions: ResMut<Regions>,
    shown: Res<Shown>,
    mut commands: Commands,
) -> Result {
    let region = regions.header;
    let Some(mut ui) = ui_in(contexts.ctx_mut()?, "header", region) else { return Ok(()) };
    ui.painter().rect_filled(region, 0, theme::PANEL);
    ui.painter().hline(region.x_range(), region.bottom() - 0.5, (1.0, theme::BACKDROP));
    let row = |layout| UiBuilder::new().max_rect(region.shrink2(vec2(14.0, 8.0))).layout(layout);

    let mut left = ui.new_child(row(Layout::left_to_right(Align::Center)));
    if region.width() > 370.0 {
        left.label(RichText::new("mazesnake").font(bold(18.0)));
        left.add_space(10.0);
    }
    for (scene, key) in Scene::ALL.into_iter().zip(1..) {
        let label =
            if region.width() > 500.0 { format!("{key}  {}", scene.name()) } else { scene.name().into() };
        if left.chip(&label, scene == shown.0).clicked() {
            commands.trigger(Action::Show(scene));
        }
    }

    let mut right = ui.new_child(row(Layout::right_to_left(Align::Center)));
    if icon_button(&mut right, Icon::Help, "Help (H)").clicked() {
        commands.trigger(Action::Help);
    }
    regions.has_panels ^= icon_button(&mut right, Icon::Panel, "Show or hide the panels").clicked();
    let room = ((right.cursor().right() - left.cursor().left()) / HINT_WIDTH) as usize;
    for &(key, does) in HINTS.iter().take(room).rev() {
        right.add_space(8.0);
        right.note(does);
        right.label(RichText::new(key).font(bold(12.5)).color(theme::ACCENT));
    }
    Ok(())
}
