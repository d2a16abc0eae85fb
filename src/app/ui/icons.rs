//! Buttons with a drawn icon, which stays sharp at any scale and needs no icon font.

use bevy_egui::egui::{Align2, Painter, Pos2, Response, Sense, Shape, Stroke, Ui, vec2};

use super::style::bold;
use crate::app::theme;

#[derive(Clone, Copy)]
pub enum Icon {
    Play,
    Pause,
    StepBack,
    StepOn,
    Restart,
    End,
    Minus,
    Plus,
    Fit,
    Panel,
    Help,
    Close,
}

pub fn icon_button(ui: &mut Ui, icon: Icon, hint: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(34.0, 30.0), Sense::click());
    let is_primary = matches!(icon, Icon::Play | Icon::Pause);
    let fill = if is_primary { theme::ACCENT } else { ui.style().interact(&response).bg_fill };
    ui.painter().rect_filled(rect, 6, fill);
    draw(
        ui.painter(),
        icon,
        rect.center(),
        Stroke::new(1.8_f32, if is_primary { theme::BACKDROP } else { theme::TEXT }),
    );
    response.on_hover_text(hint)
}

fn draw(painter: &Painter, icon: Icon, centre: Pos2, pen: Stroke) {
    let points =
        |offsets: &[(f32, f32)]| offsets.iter().map(|&(x, y)| centre + vec2(x, y)).collect::<Vec<_>>();
    let line = |offsets: &[(f32, f32)]| _ = painter.line(points(offsets), pen);
    let solid = |offsets: &[(f32, f32)]| {
        _ = painter.add(Shape::convex_polygon(points(offsets), pen.color, Stroke::NONE))
    };
    match icon {
        Icon::Play => solid(&[(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0)]),
        Icon::Pause => [-5.5, 1.5]
            .into_iter()
            .for_each(|x| solid(&[(x, -6.0), (x + 4.0, -6.0), (x + 4.0, 6.0), (x, 6.0)])),
        Icon::StepBack => line(&[(3.0, -6.0), (-3.0, 0.0), (3.0, 6.0)]),
        Icon::StepOn => line(&[(-3.0, -6.0), (3.0, 0.0), (-3.0, 6.0)]),
        Icon::Restart | Icon::End => {
            let way = if matches!(icon, Icon::End) { 1.0 } else { -1.0 };
            solid(&[(-6.0 * way, -6.0 * way), (3.0 * way, 0.0), (-6.0 * way, 6.0 * way)]);
            line(&[(5.0 * way, -6.0), (5.0 * way, 6.0)]);
        }
        Icon::Minus => line(&[(-6.0, 0.0), (6.0, 0.0)]),
        Icon::Plus => [(6.0, 0.0), (0.0, 6.0)].into_iter().for_each(|(x, y)| line(&[(-x, -y), (x, y)])),
        Icon::Close => [-5.0, 5.0].into_iter().for_each(|y| line(&[(-5.0, -y), (5.0, y)])),
        Icon::Fit => {
            for (x, y) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
                line(&[(2.0 * x, 6.0 * y), (6.0 * x, 6.0 * y), (6.0 * x, 2.0 * y)]);
            }
        }
        Icon::Panel => [-5.0, 0.0, 5.0].into_iter().for_each(|y| line(&[(-7.0, y), (7.0, y)])),
        Icon::Help => _ = painter.text(centre, Align2::CENTER_CENTER, "?", bold(16.0), pen.color),
    }
}
