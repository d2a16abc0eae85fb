//! What the maze scene says about its runs: the captions, the table and the legend.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::lineup::Lineup;
use super::plan::Planner;
use super::run::Run;
use super::sheet::{Origin, Sheet};
use super::solve::{Length, Solution};
use crate::app::board::{Board, Caption, figure};
use crate::app::theme;
use crate::app::ui::{Swatch, Widgets};
use crate::maze::read::EndsKind;

pub fn write_captions(
    mut boards: Query<(&Board, &Run, &Planner, &mut Caption)>,
    sheet: Res<Sheet>,
    lineup: Res<Lineup>,
) {
    for (board, run, planner, mut caption) in &mut boards {
        let mut name = lineup.algorithms.get(board.lane).copied().unwrap_or_default();
        let status = match (sheet.origin, run.result()) {
            (Origin::Generated(generator, _), _) if lineup.is_carving => {
                name = generator;
                "carving".into()
            }
            _ if sheet.ends.start.is_none() => "click the start".into(),
            _ if sheet.ends.goals.is_empty() => "now click the goal".into(),
            (_, Some(solution)) => verdict(solution),
            _ if planner.is_mouse => format!("exploring · {} cells visited", figure(run.explored)),
            _ => format!("searching · {} cells explored", figure(run.explored)),
        };
        caption.set_if_neq(Caption { name: name.into(), status, banner: None });
    }
}

fn cost(length: Length) -> String {
    if length.cost.fract() == 0.0 { figure(length.cost as u64) } else { format!("{:.1}", length.cost) }
}

fn verdict(solution: &Solution) -> String {
    let (Some(length), Some(cheapest)) = (solution.length, solution.cheapest) else {
        return solution.outcome.route.as_ref().err().map(ToString::to_string).unwrap_or_default();
    };
    let steps = match solution.walked {
        Some(walked) => format!("{} steps, straightened to {}", figure(walked.steps), figure(length.steps)),
        None => format!("{} steps", figure(length.steps)),
    };
    if [length, cheapest].iter().all(|length| length.cost == length.steps as f64) {
        format!("{steps} · shortest {}", figure(cheapest.steps))
    } else {
        format!("{steps} · cost {} · cheapest {}", cost(length), cost(cheapest))
    }
}

/// The results of `runs`, which come in the order of their lanes.
pub fn show(ui: &mut Ui, runs: &[(&Run, &Planner)], sheet: &Sheet, lineup: &Lineup) {
    if !lineup.is_carving {
        ui.section("Results");
        let row = |((run, _), name): (&(&Run, &Planner), &&str)| {
            let length = run.result().and_then(|solution| solution.length);
            let steps = length.map(|length| figure(length.steps)).or(run.result().map(|_| "no route".into()));
            let explored = run.result().map_or(run.explored, |solution| solution.outcome.explored);
            [
                (*name).into(),
                figure(explored),
                steps.unwrap_or("…".into()),
                length.map(cost).unwrap_or_default(),
            ]
        };
        ui.table(["", "explored", "steps", "cost"], runs.iter().zip(&lineup.algorithms).map(row));
        for caveat in runs.iter().filter_map(|(run, _)| run.solution.as_ref()?.caveat.as_ref()) {
            ui.colored_label(theme::WARNING, format!("{caveat}."));
        }
    }
    ui.section("Legend");
    let [has_mouse, has_search] =
        [true, false].map(|kind| runs.iter().any(|(_, planner)| planner.is_mouse == kind));
    let legend = [
        (true, Swatch::Dot(theme::START), "start"),
        (true, Swatch::Line(theme::ROUTE), "route"),
        (has_mouse, Swatch::Line(theme::PATH), "the mouse's path"),
        (has_mouse, Swatch::Dot(theme::FOOTPRINT), "footprints"),
        (has_mouse, Swatch::Fade(theme::UNSEEN_WALL, theme::WALL), "wall: not yet seen, seen"),
        (has_search, Swatch::Fade(theme::NEAR, theme::FAR), "explored: near to far"),
        (has_search, Swatch::Dot(theme::FRONTIER), "frontier"),
        (lineup.algorithms.contains(&"dead-end"), Swatch::Dot(theme::FILLED), "dead end, filled in"),
        (true, Swatch::Fade(theme::PAPER, theme::MUD), "floor: cost 1 to 9"),
    ];
    ui.legend(legend.into_iter().filter_map(|(applies, swatch, label)| applies.then_some((swatch, label))));
    ui.section("This maze");
    ui.label(&sheet.name);
    let ends = match sheet.ends.kind {
        None | Some(EndsKind::Given) => "where you put them",
        Some(EndsKind::Markers) => "its marks",
        Some(EndsKind::Openings) => "its two openings",
        Some(EndsKind::Centre) => "its opening and its centre",
        Some(EndsKind::Corners) => "its corners",
    };
    ui.note(format!("A grid of {}. The ends are {ends}.", sheet.maze.size()));
}
