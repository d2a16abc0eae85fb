//! The list of keys and gestures, and the button that forgets what is kept.

use bevy::prelude::*;
use bevy_egui::egui::{Frame, Grid, Label, Modal, RichText, ScrollArea, Ui};

use super::style::bold;
use super::{Button, Buttons, Gui, Widgets};
use crate::app::action::{Action, Focus, Pointer};
use crate::app::keys::KEYS;
use crate::app::theme;

const MOUSE_GESTURES: &[(&str, &str)] = &[
    ("drag", "move an end, paint, or pan"),
    ("wheel", "zoom"),
    ("drop a file", "open a maze or a game record"),
];
const FINGER_GESTURES: &[(&str, &str)] = &[
    ("drag", "move an end, paint, or pan"),
    ("two fingers", "zoom and pan"),
    ("swipe", "steer the snake"),
    ("tap a tab again", "put its panel away"),
];
const KEPT: &str = "Your mazes, pictures and games are kept on this device, and never leave it.";

pub fn show(
    (gui, focus, pointer): (Res<Gui>, Res<Focus>, Res<Pointer>),
    mut is_confirming: Local<bool>,
    mut commands: Commands,
) {
    *is_confirming &= focus.is_help_open;
    if !focus.is_help_open {
        return;
    }
    let room = (gui.viewport_rect().size() - [56.0, 104.0].into()).max([40.0, 40.0].into());
    let frame = Frame::window(&gui.global_style()).inner_margin(16);
    let modal = Modal::new("help".into()).frame(frame).show(&gui, |ui| {
        ui.set_width(room.x.min(400.0));
        if *is_confirming {
            ui.label(
                "Forget every maze, drawing, picture and game that is kept here? This cannot be undone.",
            );
            let forget = Button::new("Yes, forget").does(Action::Forget);
            *is_confirming = !ui.buttons([forget, Button::new("Keep them").primary()])[1];
            return;
        }
        ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .show(ui, |ui| list(ui, *pointer));
        [*is_confirming, _] = ui.buttons([
            Button::new("Forget everything"),
            Button::new("Close").primary().does(Action::Dismiss),
        ]);
    });
    if modal.should_close() {
        commands.trigger(Action::Dismiss);
    }
}

fn list(ui: &mut Ui, pointer: Pointer) {
    let (title, keys, gestures) = match pointer {
        Pointer::Mouse => ("Keys and gestures", KEYS, MOUSE_GESTURES),
        Pointer::Finger => ("Gestures", &[][..], FINGER_GESTURES),
    };
    ui.section(title);
    Grid::new("keys").num_columns(2).spacing([16.0, 5.0]).min_row_height(18.0).show(ui, |ui| {
        for &(key, does) in keys.iter().chain(gestures) {
            ui.label(RichText::new(key).font(bold(13.0)).color(theme::ACCENT));
            ui.add(Label::new(does).wrap());
            ui.end_row();
        }
    });
    ui.note(KEPT);
}
