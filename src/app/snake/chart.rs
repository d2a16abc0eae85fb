//! The live chart of moves against length.

use bevy_egui::egui::{FontId, Ui};
use egui_plot::{AxisHints, GridInput, Line, Plot, uniform_grid_spacer};

use super::run::Run;
use crate::app::theme;

/// About a point for each pixel across.
const MOST_POINTS: usize = 240;

/// A line for each of `runs`, up to its cursor.
pub fn chart(ui: &mut Ui, runs: &[&Run]) {
    let axis = |hints: AxisHints<'static>| {
        let hints = hints.tick_label_font(FontId::proportional(12.0)).tick_label_color(theme::MUTED);
        vec![hints.formatter(|mark, _| short(mark.value)).label_spacing(0.0..=1.0)]
    };
    let plot = Plot::new("moves against length")
        .height(180.0)
        .custom_x_axes(axis(AxisHints::new_x().label("length")))
        .custom_y_axes(axis(AxisHints::new_y().min_thickness(34.0)))
        .x_grid_spacer(uniform_grid_spacer(round_steps))
        .y_grid_spacer(uniform_grid_spacer(round_steps))
        .grid_color(theme::HOVERED)
        .grid_fade(0.0)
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

/// The step of 1, 2 or 5 times a power of ten that gives two to five marks. The default leaves a small chart with none.
fn round_steps(GridInput { bounds: (low, high), .. }: GridInput) -> [f64; 3] {
    let least = ((high - low) / 5.0).max(1.0);
    let power = 10_f64.powi(least.log10() as i32);
    [[1.0, 2.0, 5.0].into_iter().find(|digit| digit * power >= least).unwrap_or(10.0) * power; 3]
}

fn short(moves: f64) -> String {
    match moves {
        1e6.. => format!("{}M", moves / 1e6),
        1e3.. => format!("{}k", moves / 1e3),
        _ => moves.to_string(),
    }
}
