//! What lies over the boards (captions, messages, the zoom buttons), and the pointer and fingers on them.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::text::{LayoutJob, TextFormat, TextWrapping};
use bevy_egui::egui::{
    self, Align, Align2, Area, FontId, Frame, Layout, PointerButton, Response, RichText, Sense, Ui,
    UiBuilder, vec2,
};

use super::icons::{Icon, icon_button};
use super::layout::{Regions, ui_in};
use super::style::bold;
use super::{from_egui, to_egui};
use crate::app::action::{Action, ZOOM_STEP};
use crate::app::board::{Banner, Board, Caption, Grabbed, Placed, Stroke, StrokePart};
use crate::app::files::Notices;
use crate::app::frame::{Awake, PerScene, Shown};
use crate::app::theme;
use crate::app::view::{CAPTION_HEIGHT, View};

/// The points of scrolling that zoom by a factor of e.
const SCROLL_ZOOM: f32 = 250.0;

/// A board as it lies in the window.
struct Placing<'a> {
    rect: egui::Rect,
    placed: Placed,
    lane: usize,
    caption: &'a Caption,
}

pub fn show(
    mut contexts: EguiContexts,
    boards: Query<(&Board, &Placed, &Caption)>,
    (regions, shown, notices): (Res<Regions>, Res<Shown>, Res<Notices>),
    (mut views, mut grabbed, mut awake): (ResMut<PerScene<View>>, ResMut<Grabbed>, ResMut<Awake>),
    mut stroke: Local<Option<(usize, Stroke)>>,
    mut commands: Commands,
) -> Result {
    let stage = regions.stage;
    let Some(mut ui) = ui_in(contexts.ctx_mut()?, "stage", stage) else { return Ok(()) };
    let placings: Vec<_> = (boards.iter().filter(|(board, ..)| board.scene == shown.0))
        .map(|(board, &placed, caption)| {
            let [min, max] =
                [board.bounds.min, board.bounds.max].map(|corner| to_egui(placed.to_window(corner)));
            Placing { rect: egui::Rect { min, max }, placed, lane: board.lane, caption }
        })
        .collect();

    let response = ui.interact(stage, ui.id().with("boards"), Sense::click_and_drag());
    let has_begun = follow_stroke(&response, &placings, &mut stroke, &mut commands);
    grabbed.0 &= !has_begun && stroke.is_some();
    // Whether the scene takes a stroke is known only a frame after it begins.
    let is_panning = !has_begun && !grabbed.0;
    if steer_view(&response, &mut views[shown.0], is_panning) || stroke.is_some() || has_begun {
        awake.keep();
    }

    for placing in &placings {
        caption(&ui, placing, placings.len() > 1);
    }
    let corner =
        UiBuilder::new().max_rect(stage.shrink2(vec2(14.0, 4.0))).layout(Layout::right_to_left(Align::Min));
    let mut corner = ui.new_child(corner);
    corner.spacing_mut().item_spacing.x = 4.0;
    let zooms = [
        (Icon::Fit, "Fit (F)", Action::Fit),
        (Icon::Plus, "Zoom in (Z)", Action::Zoom(ZOOM_STEP)),
        (Icon::Minus, "Zoom out (X)", Action::Zoom(ZOOM_STEP.recip())),
    ];
    for (icon, hint, action) in zooms {
        if icon_button(&mut corner, icon, hint).clicked() {
            commands.trigger(action);
        }
    }
    messages(&ui, stage, &notices, &mut commands);
    Ok(())
}

/// Hands a press of the first button or of one finger to the scene, and tells whether one has just begun.
fn follow_stroke(
    response: &Response,
    placings: &[Placing],
    stroke: &mut Option<(usize, Stroke)>,
    commands: &mut Commands,
) -> bool {
    let (origin, is_pinching) =
        response.ctx.input(|input| (input.pointer.press_origin(), input.multi_touch().is_some()));
    let (pointer, is_dragged) =
        (response.interact_pointer_pos(), response.dragged_by(PointerButton::Primary) && !is_pinching);
    let begins = stroke.is_none()
        && !is_pinching
        && (response.clicked() || response.drag_started_by(PointerButton::Primary));
    let on = |placing: &Placing, point, part| Stroke {
        part,
        at: placing.placed.to_board(from_egui(point)),
        scale: placing.placed.scale,
    };
    if let Some(point) = origin.or(pointer).filter(|_| begins)
        && let Some(placing) =
            placings.iter().min_by_key(|placing| placing.rect.distance_to_pos(point) as u32)
    {
        commands.trigger(stroke.insert((placing.lane, on(placing, point, StrokePart::Begin))).1);
    }
    if let Some((lane, latest)) = stroke {
        let part = if is_dragged { StrokePart::Drag } else { StrokePart::End };
        let placing = placings.iter().find(|placing| placing.lane == *lane).filter(|_| !is_pinching);
        *latest = placing
            .zip(pointer)
            .map_or(Stroke { part, ..*latest }, |(placing, point)| on(placing, point, part));
        commands.trigger(*latest);
    }
    stroke.take_if(|_| !is_dragged);
    begins
}

/// Zooms and pans, and tells whether it did.
fn steer_view(response: &Response, view: &mut View, is_panning: bool) -> bool {
    let (pinch, zoom, scroll) =
        response.ctx.input(|input| (input.multi_touch(), input.zoom_delta(), input.smooth_scroll_delta.y));
    let pinch = pinch.filter(|pinch| response.rect.contains(pinch.start_pos));
    let (anchor, factor, shift) = match pinch {
        Some(pinch) => (Some(pinch.center_pos), pinch.zoom_delta, pinch.translation_delta),
        None => (
            response.hover_pos(),
            zoom * (scroll / SCROLL_ZOOM).exp(),
            response.drag_delta() * f32::from(is_panning),
        ),
    };
    if let Some(anchor) = anchor {
        view.zoom(factor, from_egui(anchor) - from_egui(response.rect.center()));
    }
    view.pan(from_egui(shift.to_pos2()));
    factor != 1.0 || shift != egui::Vec2::ZERO
}

fn caption(ui: &Ui, placing: &Placing, is_race: bool) {
    let (stage, painter, Caption { name, status, banner }) = (ui.max_rect(), ui.painter(), placing.caption);
    let visible = placing.rect.intersect(stage);
    if !visible.is_positive() {
        return;
    }
    // Zoomed in, it stays in view on a plate of its own.
    let corner = (placing.rect.left_top() + vec2(2.0, 4.0 - CAPTION_HEIGHT)).max(stage.min + vec2(14.0, 4.0));
    let width = if is_race { visible.width().max(120.0) } else { stage.right() - corner.x - 8.0 };
    let colour = if is_race { theme::LANES[placing.lane] } else { theme::TEXT };
    let [name, status] = [(name, bold(16.0), colour), (status, FontId::proportional(14.0), theme::MUTED)]
        .map(|(text, font, colour)| {
            let job = LayoutJob::single_section(text.clone(), TextFormat::simple(font, colour));
            painter.layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..job })
        });
    let plate = egui::Rect::from_min_size(corner, vec2(name.size().x.max(status.size().x), 37.0));
    if plate.intersects(placing.rect) {
        painter.rect_filled(plate.expand2(vec2(8.0, 3.0)), 6, theme::BACKDROP);
    }
    painter.galley(corner, name, colour);
    painter.galley(corner + vec2(0.0, 20.0), status, colour);

    if let Some(Banner { heading, line, is_low }) = banner {
        let size = (visible.width() / 14.0).clamp(15.0, 30.0);
        let heading = painter.layout_no_wrap((*heading).into(), bold(size), theme::TEXT);
        let line =
            painter.layout_no_wrap(line.clone(), FontId::proportional((size * 0.55).max(11.0)), theme::MUTED);
        let extent = vec2(heading.size().x.max(line.size().x), heading.size().y + line.size().y + 4.0);
        let middle = visible.lerp_inside([0.5, if *is_low { 0.76 } else { 0.24 }]);
        let card = egui::Rect::from_center_size(middle, extent);
        painter.rect_filled(card.expand2(vec2(size, size * 0.55)), 12, theme::PANEL);
        painter.galley(card.center_top() - vec2(heading.size().x / 2.0, 0.0), heading, colour);
        painter.galley(card.center_bottom() - vec2(line.size().x / 2.0, line.size().y), line, colour);
    }
}

fn messages(ui: &Ui, stage: egui::Rect, notices: &Notices, commands: &mut Commands) {
    if notices.latest.is_none() && notices.busy.is_empty() {
        return;
    }
    let area = Area::new("messages".into())
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(stage.center_bottom() - vec2(0.0, 8.0));
    area.fade_in(false).show(ui.ctx(), |ui| {
        Frame::window(ui.style()).inner_margin(10).show(ui, |ui| {
            let width = (stage.width() - 100.0).clamp(100.0, 520.0);
            for doing in &notices.busy {
                ui.horizontal(|ui| (ui.spinner(), ui.label(format!("{doing}…"))));
            }
            if let Some(notice) = &notices.latest {
                let text = RichText::new(&notice.text).color(if notice.is_error {
                    theme::WARNING
                } else {
                    theme::TEXT
                });
                let text = egui::WidgetText::from(text).into_galley(
                    ui,
                    Some(egui::TextWrapMode::Wrap),
                    width,
                    egui::TextStyle::Body,
                );
                ui.horizontal(|ui| {
                    ui.label(text);
                    if icon_button(ui, Icon::Close, "Close (Esc)").clicked() {
                        commands.trigger(Action::Dismiss);
                    }
                });
            }
        });
    });
}
