//! The snake scene's controls and results.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{DragValue, Ui};

use super::chart::chart;
use super::records::{Records, Replayed};
use super::render::Overlays;
use super::run::Run;
use super::setup::Setup;
use crate::app::action::Action;
use crate::app::board::{Board, figure};
use crate::app::frame::showing;
use crate::app::theme;
use crate::app::ui::{Panels, Part, ScenePanels, Swatch, Widgets};
use crate::options::{HUMAN, Scene, player_names};
use crate::snake::{DEFAULT_STRATEGY, Effort, SIDES, strategy_named};

const ABOUT_HUMAN: &str =
    "You steer, with the arrow keys or by swiping. After a crash, rewind and try again.";

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(ScenePanels).run_if(showing(Scene::Snake)));
}

fn show(
    mut panels: Panels,
    boards: Query<(&Board, &Run, Option<&Replayed>)>,
    mut setup: ResMut<Setup>,
    mut overlays: ResMut<Overlays>,
    mut records: ResMut<Records>,
    mut commands: Commands,
) -> Result {
    let runs: Vec<_> =
        boards.iter().sort_by_key::<&Board, _>(|board| board.lane).map(|(_, run, _)| run).collect();
    let replayed = boards.iter().find_map(|(.., replayed)| replayed);
    let mut chosen = setup.clone();
    panels.show(|ui, part| match part {
        Part::Main => {
            ui.horizontal_wrapped(|ui| {
                ui.action("New game", Action::New, &mut commands);
                ui.action("Open…", Action::Open, &mut commands);
                ui.action("Save", Action::Save, &mut commands);
            });
            if let Some(replayed) = replayed {
                replay(ui, replayed, &mut records);
            }
            strategies(ui, &mut chosen);
        }
        Part::Results => results(ui, &runs, &overlays),
        Part::More => {
            ui.section("Board");
            ui.size_and_seed(&mut chosen.size, SIDES, &mut chosen.seed);
            ui.section("Show");
            ui.checkbox(&mut overlays.plan, "The planned route");
            ui.checkbox(&mut overlays.guide, "Its one-way streets or cycle");
            ui.link_button(&mut commands);
        }
    })?;
    setup.set_if_neq(chosen);
    Ok(())
}

fn replay(ui: &mut Ui, replayed: &Replayed, records: &mut Records) {
    ui.section("Replay");
    ui.label(&replayed.file);
    ui.horizontal(|ui| {
        let mut number = replayed.game + 1;
        ui.label("Game");
        if ui.add(DragValue::new(&mut number).range(1..=replayed.games).update_while_editing(false)).changed()
        {
            records.show_game(number - 1);
        }
        ui.label(format!("of {}", figure(replayed.games)));
    });
}

fn strategies(ui: &mut Ui, setup: &mut Setup) {
    let about = |name: &str| strategy_named(name).map_or(ABOUT_HUMAN, |strategy| strategy.about);
    let rivals =
        if setup.strategies == [HUMAN] { [DEFAULT_STRATEGY; 2] } else { ["shortcut", DEFAULT_STRATEGY] };
    ui.lineup("Strategy", player_names(), rivals, about, &mut setup.strategies);
    ui.section("Effort");
    ui.add_enabled_ui(setup.strategies.contains(&DEFAULT_STRATEGY), |ui| {
        ui.chips(Effort::ALL.map(|effort| (effort, effort.name())), &mut setup.effort);
    });
}

fn results(ui: &mut Ui, runs: &[&Run], overlays: &Overlays) {
    ui.section("Results");
    let row = |run: &&Run| {
        let state = run.outcome().map_or("playing".into(), |outcome| format!("{outcome:?}").to_lowercase());
        [
            run.tape.strategy.chars().take(12).collect(),
            figure(run.board().length()),
            figure(run.moves()),
            state,
        ]
    };
    ui.table(["", "length", "moves", ""], runs.iter().map(row));
    ui.section("Moves against length");
    chart(ui, runs);
    ui.section("Legend");
    let legend = [
        Some((Swatch::Dot(theme::ROUTE), "food")),
        Some((Swatch::Fade(theme::LANES[0], theme::WALL), "head to tail")),
        overlays.plan.then_some((Swatch::Line(theme::PLAN), "planned route")),
        overlays.guide.then_some((Swatch::Line(theme::GUIDE), "one-way streets or cycle")),
    ];
    ui.legend(legend.into_iter().flatten());
}
