//! The list of keys and gestures.

use bevy::prelude::*;
use bevy_egui::egui::{Frame, Grid, Label, Modal, RichText, ScrollArea};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::style::bold;
use super::{ScenePanels, Widgets};
use crate::app::action::{Action, KEYS};
use crate::app::theme;

const GESTURES: &[(&str, &str)] = &[
    ("drag", "move an end, paint, or pan"),
    ("wheel, pinch", "zoom"),
    ("swipe", "steer the snake"),
    ("drop a file", "open a maze or a game record"),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<IsOpen>().add_observer(obey).add_systems(
        EguiPrimaryContextPass,
        show.after(ScenePanels).run_if(|is_open: Res<IsOpen>| is_open.0),
    );
}

#[derive(Resource, Default)]
struct IsOpen(bool);

fn obey(action: On<Action>, mut is_open: ResMut<IsOpen>) {
    is_open.0 = match *action {
        Action::Help => !is_open.0,
        Action::Dismiss => false,
        _ => is_open.0,
    };
}

fn show(mut contexts: EguiContexts, mut commands: Commands) -> Result {
    let context = contexts.ctx_mut()?;
    let room = (context.viewport_rect().size() - [70.0, 130.0].into()).max([40.0, 40.0].into());
    let modal = Modal::new("help".into())
        .frame(Frame::window(&context.global_style()).inner_margin(18))
        .show(context, |ui| {
            ui.set_width(room.x.min(400.0));
            ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
                ui.section("Keys and gestures");
                Grid::new("keys").num_columns(2).spacing([16.0, 5.0]).min_row_height(18.0).show(ui, |ui| {
                    for &(key, does) in KEYS.iter().chain(GESTURES) {
                        ui.label(RichText::new(key).font(bold(13.0)).color(theme::ACCENT));
                        ui.add(Label::new(does).wrap());
                        ui.end_row();
                    }
                });
            });
            ui.add_space(8.0);
            ui.action("Close", Action::Dismiss, &mut commands);
        });
    if modal.should_close() {
        commands.trigger(Action::Dismiss);
    }
    Ok(())
}
