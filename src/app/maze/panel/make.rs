//! The Make tab: generating a maze, and drawing on it.

use bevy::prelude::DetectChangesMut;
use bevy_egui::egui::Ui;

use super::saving;
use crate::app::action::SceneAction;
use crate::app::maze::controls::Controls;
use crate::app::maze::document::{Backdrop, Document};
use crate::app::maze::edit::Tool;
use crate::app::ui::{Button, Buttons, Choice, Fields, Icon, Pickers, Widgets};
use crate::maze::Maze;
use crate::maze::generate::{GENERATORS, Recipe};

pub fn show(ui: &mut Ui, controls: &mut Controls) {
    generating(ui, controls);
    drawing(ui, controls);
    saving::show(ui, controls);
}

fn generating(ui: &mut Ui, controls: &mut Controls) {
    let mut settings = controls.generator.clone();
    let generators: Vec<_> =
        GENERATORS.iter().map(|each| Choice { name: each.name, about: each.about }).collect();
    let new = Button::new("New").icon(Icon::Dice).primary().does(SceneAction::New);
    let (picked, _) = ui.picker("Generator", settings.generator, &generators, Some(new));
    settings.generator = picked.map_or(settings.generator, |picked| GENERATORS[picked].name);

    let Recipe { size, loops, seed } = &mut settings.recipe;
    ui.size_and_seed(size, Recipe::MIN_SIDE..=Recipe::MAX_SIDE, seed);
    ui.columns_const(|[left, right]| {
        left.number("Loops, %", loops, 0..=100);
        right.add_space(2.0);
        right.buttons([Button::new("Watch it carve").icon(Icon::Play).does(SceneAction::Carve)]);
    });
    if controls.generator.set_if_neq(settings) || picked.is_some() {
        controls.generate();
    }
}

fn drawing(ui: &mut Ui, controls: &mut Controls) {
    ui.section("Draw");
    let tools = [
        (Tool::Move, Icon::Move, "Move"),
        (Tool::Wall, Icon::Wall, "Wall"),
        (Tool::Floor, Icon::Eraser, "Floor"),
        (Tool::Mud, Icon::Mud, "Mud"),
    ];
    let mut tool = controls.editor.tool;
    ui.segments(tools.map(|(tool, icon, label)| (tool, Button::new(label).icon(icon).stacked())), &mut tool);
    if tool != controls.editor.tool {
        controls.editor.choose(tool);
    }
    if tool != Tool::Move {
        // On a picture, the same tools would correct the reader.
        controls.backdrop.set_if_neq(Backdrop::Grid);
    }
    if tool == Tool::Mud {
        ui.number("Cost of the mud", &mut controls.editor.mud, 2..=Maze::MAX_DIGIT_COST);
    }
    ui.note(if tool == Tool::Move {
        "Drag the start or the cheese."
    } else {
        "Drag over the maze to paint."
    });
    if ui.buttons([Button::new("Start on an empty floor")]) == [true] {
        controls.loader.open(Document::sample("empty"));
        controls.editor.choose(Tool::Wall);
    }
}
