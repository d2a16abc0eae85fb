//! Type, spacing and the colours of widgets.

use std::sync::Arc;

use bevy::prelude::Res;
use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Galley, Painter, Stroke,
    SurrenderFocusOn, TextStyle, Theme, Vec2, vec2,
};

use super::Gui;
use crate::app::theme;

/// The height of a button: enough for a finger.
pub const ROW_HEIGHT: f32 = 40.0;
/// Text is made no smaller than this to fit.
const SMALLEST_TEXT: f32 = 9.0;
/// The height of a line of Inter, over its size.
const LINE_SPACING: f32 = 1.21;
const BOLD: &str = "bold";

/// The heavier weight of the typeface.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// `text` within `room`, made smaller if it must be, and cut short only if that is not enough.
pub fn fitted(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    room: Vec2,
    wraps: bool,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.into(), font, colour, room.x);
    loop {
        let Some(size) = job.sections.first().map(|section| section.format.font_id.size) else {
            return painter.layout_job(job);
        };
        job.wrap.max_rows = if wraps { ((room.y / (size * LINE_SPACING)) as usize).max(1) } else { 1 };
        job.wrap.break_anywhere = !wraps;
        let galley = painter.layout_job(job.clone());
        if !galley.elided || size <= SMALLEST_TEXT {
            return galley;
        }
        job.sections[0].format.font_id.size = (size - 1.0).max(SMALLEST_TEXT);
    }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let families =
        [(FontFamily::Proportional, 430.0), (FontFamily::Monospace, 430.0), (bold(0.0).family, 640.0)];
    for (family, weight) in families {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let data = FontData::from_static(include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"))).tweak(tweak);
        fonts.font_data.insert(weight.to_string(), data.into());
        fonts.families.insert(family, vec![weight.to_string()]);
    }
    fonts
}

pub fn apply(context: Res<Gui>) {
    context.set_fonts(fonts());
    context.set_theme(Theme::Dark);
    context.options_mut(|options| {
        // A finger that rests before it drags would otherwise be a right click, and lose its hold.
        options.input_options.max_click_duration = f64::INFINITY;
        // A field then has its new value before the click that leaves it does anything.
        options.input_options.surrender_focus_on = SurrenderFocusOn::Presses;
    });
    context.all_styles_mut(|style| {
        let sizes = [
            (TextStyle::Small, 12.5),
            (TextStyle::Body, 14.0),
            (TextStyle::Button, 14.0),
            (TextStyle::Monospace, 14.0),
        ];
        style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
        style.text_styles.insert(TextStyle::Heading, bold(20.0));
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 7.0);
        style.spacing.scroll = ScrollStyle { dormant_handle_opacity: 0.4, ..ScrollStyle::floating() };

        let visuals = &mut style.visuals;
        (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) =
            (theme::PANEL, theme::PANEL, theme::BACKDROP);
        (visuals.window_stroke, visuals.window_corner_radius) =
            (Stroke::new(1.0_f32, theme::HOVERED), 14.into());
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (theme::CHOSEN, theme::TEXT);
        let widgets = &mut visuals.widgets;
        for (widget, fill) in [
            (&mut widgets.noninteractive, theme::RAISED),
            (&mut widgets.inactive, theme::RAISED),
            (&mut widgets.hovered, theme::HOVERED),
            (&mut widgets.active, theme::HOVERED),
            (&mut widgets.open, theme::HOVERED),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) = (fill, fill, 6.into());
            (widget.bg_stroke, widget.fg_stroke, widget.expansion) =
                (Stroke::NONE, Stroke::new(1.5_f32, theme::TEXT), 0.0);
        }
    });
}
