//! Type, spacing and the colours of widgets.

use bevy::prelude::Result;
use bevy_egui::EguiContexts;
use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::style::{HandleShape, ScrollStyle};
use bevy_egui::egui::{
    FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, TextStyle, Theme, vec2,
};

use crate::app::theme;

const BOLD: &str = "bold";

/// The heavier weight of the typeface.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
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

pub fn apply(mut contexts: EguiContexts) -> Result {
    let context = contexts.ctx_mut()?;
    context.set_fonts(fonts());
    context.set_theme(Theme::Dark);
    // A finger that rests before it drags would otherwise be a right click, and lose its hold.
    context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    context.all_styles_mut(|style| {
        let sizes = [
            (TextStyle::Small, 12.5),
            (TextStyle::Body, 14.0),
            (TextStyle::Button, 14.0),
            (TextStyle::Monospace, 14.0),
        ];
        style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(9.0, 4.0);
        style.spacing.interact_size.y = 26.0;
        style.spacing.icon_width = 17.0;
        style.spacing.icon_width_inner = 10.0;
        style.spacing.scroll = ScrollStyle { dormant_handle_opacity: 0.25, ..ScrollStyle::floating() };

        let visuals = &mut style.visuals;
        (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) =
            (theme::PANEL, theme::PANEL, theme::BACKDROP);
        (visuals.window_stroke, visuals.window_corner_radius) =
            (Stroke::new(1.0_f32, theme::HOVERED), 10.into());
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (theme::ACCENT, theme::BACKDROP);
        (visuals.handle_shape, visuals.slider_trailing_fill) = (HandleShape::Circle, true);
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
    Ok(())
}
