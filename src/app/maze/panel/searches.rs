//! Choosing the searches of a race, with their heuristics and rules.

use bevy_egui::egui::Ui;

use crate::app::maze::document::OpenMaze;
use crate::app::maze::run::Lineup;
use crate::app::ui::{Button, Buttons, Choice, Fields, Pickers, Widgets};
use crate::maze::search::{ALGORITHMS, Heuristic, Solver, algorithm_named};

pub fn lanes(ui: &mut Ui, lineup: &mut Lineup) {
    let choices: Vec<_> =
        ALGORITHMS.iter().map(|each| Choice { name: each.name, about: each.about }).collect();
    let mut names: Vec<_> = lineup.solvers.iter().map(|solver| solver.algorithm.name).collect();
    if let Some(removed) = ui.lineup("Search", &choices, &["bfs", "astar"], &mut names) {
        lineup.solvers.remove(removed);
    }
    let solver = |(lane, name): (usize, &str)| {
        let kept = lineup.solvers.get(lane).copied().filter(|solver| solver.algorithm.name == name);
        kept.or_else(|| Some((*algorithm_named(name)?).into()))
    };
    lineup.solvers = names.into_iter().enumerate().filter_map(solver).collect();
}

pub fn settings(ui: &mut Ui, lineup: &mut Lineup, open: &OpenMaze) {
    let (is_race, problem) = (lineup.solvers.len() > 1, open.problem(lineup.diagonal));
    for (solver, number) in
        lineup.solvers.iter_mut().zip(1..).filter(|(solver, _)| solver.algorithm.takes_heuristic)
    {
        estimate(ui, solver, &if is_race { format!(" {number}") } else { String::new() }, lineup.diagonal);
        if solver.algorithm.is_optimal
            && problem.as_ref().is_some_and(|problem| !solver.finds_cheapest(problem))
        {
            ui.warning("This estimate can be too high, so it may miss the cheapest route.");
        }
    }
    if let [only] = lineup.solvers[..] {
        if only.algorithm.takes_heuristic && ui.buttons([Button::new("Race the heuristics")]) == [true] {
            lineup.solvers =
                Heuristic::ALL.map(|heuristic| Solver { heuristic: Some(heuristic), ..only }).into();
        }
        ui.note(only.algorithm.about);
    }
    ui.switch("Diagonal steps", &mut lineup.diagonal);
    if lineup.diagonal && open.layout.has_corners_to_cut() {
        ui.switch("Cut corners", &mut lineup.cut_corners);
    }
}

/// A row with a search's heuristic and its weight. `suffix` tells the rows of a race apart.
fn estimate(ui: &mut Ui, solver: &mut Solver, suffix: &str, diagonal: bool) {
    let choices = Heuristic::ALL.map(|each| Choice { name: each.name(), about: each.about() });
    let chosen = solver.heuristic.unwrap_or(Heuristic::exact(diagonal));
    ui.columns_const(|[left, right]| {
        if let (Some(picked), _) = left.picker(&format!("Heuristic{suffix}"), chosen.name(), &choices, None) {
            solver.heuristic = Some(Heuristic::ALL[picked]);
        }
        let label = format!("Weight{suffix}");
        match right.field(&label, &solver.weight.to_string(), false).map(|typed| typed.parse()) {
            Some(Ok(weight)) => solver.weight = weight,
            Some(Err(why)) => right.remark(format!("{label} stays {}: {why}.", solver.weight)),
            None => {}
        }
    });
}
