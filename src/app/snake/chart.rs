//! The live chart of moves against length.

use bevy_egui::egui::Ui;
use egui_plot::{Line, Plot};

use super::run::Run;
use crate::app::theme;

/// About a point for each pixel across.
const MOST_POINTS: usize = 240;

/// A line for each of `runs`, up to its cursor.
pub fn chart(ui: &mut Ui, runs: &[&Run]) {
    let plot = Plot::new("moves against length")
        .height(180.0)
        .x_axis_label("length")
        .y_axis_formatter(|mark, _| short(mark.value))
        .grid_spacing(24.0..=240.0)
        .include_x(10.0)
        .include_y(100.0)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false);
    plot.show(ui, |plot| {
        for (run, colour) in runs.iter().zip(theme::LANES) {
            let meals = &run.meals[..run.board().length() - 1];
            let earlier = meals.iter().zip(2..).step_by(meals.len() / MOST_POINTS + 1);
            let points: Vec<_> = [[1.0, 0.0]]
                .into_iter()
                .chain(earlier.map(|(&moves, length)| [f64::from(length), moves as f64]))
                .chain([[run.board().length() as f64, run.moves() as f64]])
                .collect();
            plot.line(Line::new(run.tape.strategy.as_str(), points).color(colour).width(2.0_f32));
        }
    });
}

fn short(moves: f64) -> String {
    match moves {
        1e6.. => format!("{}M", moves / 1e6),
        1e3.. => format!("{}k", moves / 1e3),
        _ => moves.to_string(),
    }
}
