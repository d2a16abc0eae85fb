//! Dividing the window among the header, the panels, the timeline and the stage, from a phone's size to 4K.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{DetectChangesMut, Res, ResMut, Resource, Result, Single, Vec2, Window};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Context, Frame, Id, LayerId, Margin, Rect, ScrollArea, Ui, UiBuilder};

use super::from_egui;
use super::style::bold;
use crate::app::action::Typing;
use crate::app::frame::{Awake, Shown};
use crate::app::render::WindowPoints;
use crate::app::theme;
use crate::app::view::Stage;

const HEADER_HEIGHT: f32 = 48.0;
const PANEL_WIDTH: f32 = 288.0;
/// Below this width the panel lies under the boards and not beside them.
const NARROW: f32 = 640.0;
/// From this width on the results have a panel of their own.
const WIDE: f32 = 1180.0;
/// In a window with a side below this there is room for the boards only.
const TINY: f32 = 240.0;
/// Beyond this size everything grows with the window, to be read on a projector or a 4K screen.
const LARGEST_UNSCALED: [f32; 2] = [1600.0, 900.0];

/// The parts of the window, in points. One that is left out is [`Rect::NOTHING`].
#[derive(Resource)]
pub struct Regions {
    pub header: Rect,
    pub transport: Rect,
    pub stage: Rect,
    controls: Rect,
    results: Rect,
    pub has_panels: bool,
}

impl Default for Regions {
    fn default() -> Self {
        let none = Rect::NOTHING;
        Self { header: none, transport: none, stage: none, controls: none, results: none, has_panels: true }
    }
}

impl Regions {
    fn divide(window: Rect, has_panels: bool) -> Self {
        let mut regions = Self { stage: window, has_panels, ..Self::default() };
        let Self { header, transport, stage, controls, results, .. } = &mut regions;
        if window.size().min_elem() < TINY {
            return regions;
        }
        (*header, *stage) = stage.split_top_bottom_at_y(HEADER_HEIGHT);
        if has_panels && window.width() < NARROW {
            (*stage, *controls) = stage.split_top_bottom_at_fraction(0.68);
        } else if has_panels {
            (*controls, *stage) = stage.split_left_right_at_x(PANEL_WIDTH);
            if window.width() >= WIDE {
                (*stage, *results) = stage.split_left_right_at_x(window.right() - PANEL_WIDTH);
            }
        }
        (*stage, *transport) = stage.split_top_bottom_at_y(stage.bottom() - super::transport::HEIGHT);
        regions
    }
}

pub fn divide_window(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    mut regions: ResMut<Regions>,
    (mut stage, mut points): (ResMut<Stage>, ResMut<WindowPoints>),
    (mut typing, mut awake): (ResMut<Typing>, ResMut<Awake>),
) -> Result {
    let context = contexts.ctx_mut()?;
    typing.0 = context.egui_wants_keyboard_input();
    let growth = (window.size() / Vec2::from(LARGEST_UNSCALED)).min_element();
    // In quarters, so that the glyphs are not drawn anew at every step of a resize.
    context.set_zoom_factor(((growth * 4.0).round() / 4.0).max(1.0));

    let whole = context.viewport_rect();
    let has_fonts = context.fonts(|fonts| fonts.definitions().families.contains_key(&bold(0.0).family));
    *regions = if has_fonts { Regions::divide(whole, regions.has_panels) } else { Regions::default() };
    let area = if regions.stage.is_positive() { regions.stage } else { whole };
    let area = bevy::math::Rect::from_corners(from_egui(area.min), from_egui(area.max));
    if stage.0 != area {
        stage.0 = area;
        awake.keep();
    }
    points.set_if_neq(WindowPoints(from_egui(whole.max).max(Vec2::ONE)));
    Ok(())
}

/// Somewhere to put widgets in `region`, unless it is left out.
pub fn ui_in(context: &Context, name: &'static str, region: Rect) -> Option<Ui> {
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(region);
    region.is_positive().then(|| {
        let mut ui = Ui::new(context.clone(), Id::new(name), builder);
        ui.set_clip_rect(region);
        ui
    })
}

/// The parts of a scene's panels, in the order they come where one panel holds all.
#[derive(Clone, Copy)]
pub enum Part {
    Main,
    Results,
    More,
}

/// The panels that a scene fills.
#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    regions: Res<'w, Regions>,
    shown: Res<'w, Shown>,
}

impl Panels<'_, '_> {
    pub fn show(&mut self, mut fill: impl FnMut(&mut Ui, Part)) -> Result {
        let Regions { controls, results, .. } = *self.regions;
        let parts: &[_] = if results.is_positive() {
            &[Part::Main, Part::More]
        } else {
            &[Part::Main, Part::Results, Part::More]
        };
        for (name, region, parts) in [("controls", controls, parts), ("results", results, &[Part::Results])] {
            let Some(mut ui) = ui_in(self.contexts.ctx_mut()?, name, region) else { continue };
            ui.painter().rect_filled(region, 0, theme::PANEL);
            ScrollArea::vertical().id_salt(self.shown.0.name()).auto_shrink(false).show(&mut ui, |ui| {
                Frame::new()
                    .inner_margin(Margin::symmetric(14, 12))
                    .show(ui, |ui| parts.iter().for_each(|&part| fill(ui, part)));
            });
        }
        Ok(())
    }
}
