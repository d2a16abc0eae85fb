//! The maze scene's controls.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Slider, Ui};

use super::edit::{Brush, Tool};
use super::lineup::Lineup;
use super::load::{Loading, Request, Shelf, Workshop};
use super::plan::Planner;
use super::results;
use super::run::Run;
use super::save::Export;
use super::sheet::{Origin, Sheet};
use crate::app::action::Action;
use crate::app::board::Board;
use crate::app::frame::showing;
use crate::app::ui::{Panels, Part, ScenePanels, Widgets};
use crate::maze::Maze;
use crate::maze::export::Format;
use crate::maze::generate::{GENERATORS, Recipe};
use crate::maze::search::{ALGORITHMS, algorithm_named};
use crate::options::Scene;
use crate::samples::SAMPLES;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(ScenePanels).run_if(showing(Scene::Maze)));
}

#[derive(SystemParam)]
struct Controls<'w, 's> {
    sheet: Res<'w, Sheet>,
    shelf: Res<'w, Shelf>,
    loading: Res<'w, Loading>,
    lineup: ResMut<'w, Lineup>,
    workshop: ResMut<'w, Workshop>,
    brush: ResMut<'w, Brush>,
    export: ResMut<'w, Export>,
    commands: Commands<'w, 's>,
}

fn show(mut panels: Panels, mut controls: Controls, boards: Query<(&Board, &Run, &Planner)>) -> Result {
    let lanes = boards.iter().sort_by_key::<&Board, _>(|board| board.lane);
    let runs: Vec<_> = lanes.map(|(_, run, planner)| (run, planner)).collect();
    panels.show(|ui, part| match part {
        Part::Main => {
            controls.opening(ui);
            controls.searches(ui);
        }
        Part::Results => {
            results::show(ui, &runs, &controls.sheet, &controls.lineup);
            controls.picture(ui);
            controls.saving(ui);
        }
        Part::More => {
            controls.tools(ui);
            controls.generators(ui);
        }
    })
}

impl Controls<'_, '_> {
    fn opening(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.action("Open a picture…", Action::Open, &mut self.commands);
            ui.action("Paste", Action::Paste, &mut self.commands);
            ui.action("New", Action::New, &mut self.commands);
        });
        ui.horizontal_wrapped(|ui| {
            for sample in SAMPLES {
                if ui
                    .chip(sample.name, self.sheet.origin == Origin::Sample(sample.name))
                    .on_hover_text(sample.about)
                    .clicked()
                {
                    self.commands.trigger(Request::Sample(sample.name));
                }
            }
        });
    }

    fn searches(&mut self, ui: &mut Ui) {
        let mut lineup = self.lineup.clone();
        let about = |name: &str| algorithm_named(name).map_or("", |algorithm| algorithm.about);
        ui.lineup(
            "Search",
            ALGORITHMS.iter().map(|algorithm| algorithm.name),
            ["bfs", "astar"],
            about,
            &mut lineup.algorithms,
        );
        ui.checkbox(&mut lineup.diagonal, "Diagonal steps");
        if lineup != *self.lineup {
            *self.lineup = Lineup { is_carving: false, ..lineup };
        }
    }

    fn tools(&mut self, ui: &mut Ui) {
        ui.section("Edit");
        let tools = [(Tool::Move, "move"), (Tool::Wall, "wall"), (Tool::Floor, "floor"), (Tool::Mud, "mud")];
        ui.chips(tools, &mut self.brush.tool);
        if self.brush.tool == Tool::Mud {
            ui.add(Slider::new(&mut self.brush.mud, 2..=Maze::MAX_DIGIT_COST).text("cost"));
        }
        ui.horizontal_wrapped(|ui| {
            let history = &self.sheet.history;
            let can_undo = history.can_undo() || !self.shelf.0.is_empty();
            ui.add_enabled_ui(can_undo, |ui| ui.action("Undo", Action::Undo, &mut self.commands));
            ui.add_enabled_ui(history.can_redo(), |ui| ui.action("Redo", Action::Redo, &mut self.commands));
            ui.note(if self.brush.tool == Tool::Move { "Drag either end." } else { "Drag to paint." });
        });
        if let Some(shelved) = self.shelf.0.back()
            && ui.button(format!("Back to your edits of {}", shelved.name)).clicked()
        {
            self.commands.trigger(Request::Shelved);
        }
    }

    fn generators(&mut self, ui: &mut Ui) {
        ui.section("Generate");
        let (mut workshop, mut is_asked) = (*self.workshop, false);
        ui.horizontal_wrapped(|ui| {
            for generator in GENERATORS {
                if ui
                    .chip(generator.name, workshop.generator == generator.name)
                    .on_hover_text(generator.about)
                    .clicked()
                {
                    (workshop.generator, is_asked) = (generator.name, true);
                }
            }
        });
        let Recipe { size, loops, seed } = &mut workshop.recipe;
        ui.size_and_seed(size, Recipe::MIN_SIDE..=Recipe::MAX_SIDE, seed);
        ui.horizontal(|ui| {
            ui.label("Loops");
            ui.settled_number("loops", loops, 0..=100);
            ui.label("%");
            ui.action("Watch it carve", Action::Carve, &mut self.commands);
        });
        if self.workshop.set_if_neq(workshop) || is_asked {
            self.commands.trigger(Request::Generate);
        }
    }

    /// The switch to the picture, and the ways to rescue a file that was misread.
    fn picture(&mut self, ui: &mut Ui) {
        if let Some(photo) = &self.sheet.photo {
            let mut is_shown = photo.is_shown;
            ui.chips([(true, "the picture"), (false, "what was read")], &mut is_shown);
            if is_shown != photo.is_shown {
                self.commands.trigger(Action::TogglePicture);
            }
        }
        let Some((file, read_as)) = &self.loading.last_file else { return };
        let (mut options, mut is_manual) = (read_as.clone(), read_as.threshold.is_some());
        let mut level = options.threshold.unwrap_or(128);
        ui.collapsing("Misread?", |ui| {
            ui.checkbox(&mut options.invert, "Invert: the walls are light");
            ui.horizontal(|ui| {
                ui.checkbox(&mut is_manual, "Threshold");
                ui.add_enabled_ui(is_manual, |ui| ui.settled_number("threshold", &mut level, 0..=255));
            });
        });
        options.threshold = is_manual.then_some(level);
        if (options.invert, options.threshold) != (read_as.invert, read_as.threshold) {
            self.commands.trigger(Request::File(file.clone(), options));
        }
    }

    fn saving(&mut self, ui: &mut Ui) {
        ui.section("Save");
        ui.chips(Format::ALL.map(|format| (format, format.extension())), &mut self.export.format);
        ui.horizontal(|ui| {
            ui.action("Save", Action::Save, &mut self.commands);
            ui.checkbox(&mut self.export.is_solved, "with the route");
        });
        ui.link_button(&mut self.commands);
    }
}
