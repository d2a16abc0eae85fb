//! The timeline, and the buttons that pause, step and set the speed.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Button, Layout, Sense, Ui, UiBuilder, pos2, vec2};

use super::Widgets;
use super::icons::{Icon, icon_button};
use super::layout::{Regions, ui_in};
use crate::app::action::Action;
use crate::app::board::figure;
use crate::app::clock::Clock;
use crate::app::frame::{PerScene, Shown};
use crate::app::theme;

pub const HEIGHT: f32 = 76.0;
const THUMB_RADIUS: f32 = 7.0;

/// How steps are spread along the timeline.
#[derive(Clone, Copy)]
pub struct Scale {
    extent: f64,
    /// While the end is a guess, the early steps get more room, or the thumb would stand still for minutes.
    power: f64,
}

impl Scale {
    fn of(clock: &Clock) -> Self {
        let extent = clock.end.unwrap_or(clock.expected_end.max(clock.played() + 1)).max(1) as f64;
        Self { extent, power: if clock.end.is_some() { 1.0 } else { 2.0 } }
    }

    fn share(self, step: u64) -> f32 {
        (step as f64 / self.extent).min(1.0).powf(self.power.recip()) as f32
    }

    /// The far right is the end, wherever that turns out to be.
    fn step(self, share: f32) -> u64 {
        if share >= 1.0 {
            u64::MAX
        } else {
            (f64::from(share.max(0.0)).powf(self.power) * self.extent).round() as u64
        }
    }
}

pub fn show(
    mut contexts: EguiContexts,
    (regions, shown, clocks): (Res<Regions>, Res<Shown>, Res<PerScene<Clock>>),
    mut held: Local<Option<Scale>>,
    mut commands: Commands,
) -> Result {
    let (region, clock) = (regions.transport, &clocks[shown.0]);
    let Some(mut ui) = ui_in(contexts.ctx_mut()?, "transport", region) else { return Ok(()) };
    ui.painter().rect_filled(region, 0, theme::BACKDROP);
    let (track, row) = region.shrink2(vec2(14.0, 0.0)).split_top_bottom_at_y(region.top() + 32.0);
    let row = |layout| UiBuilder::new().max_rect(row.with_max_y(row.top() + 32.0)).layout(layout);
    let mut actions: Vec<_> = timeline(&ui, track, clock, &mut held).into_iter().collect();

    let mut left = ui.new_child(row(Layout::left_to_right(Align::Center)));
    let play = match (clock.is_at_end(), clock.paused) {
        (true, true) => (Icon::Play, "Play again", &[Action::TogglePause, Action::Restart][..]),
        (true, false) => (Icon::Play, "Play again (R)", &[Action::Restart][..]),
        (false, true) => (Icon::Play, "Play (Space)", &[Action::TogglePause][..]),
        (false, false) => (Icon::Pause, "Pause (Space)", &[Action::TogglePause][..]),
    };
    left.spacing_mut().item_spacing.x = 4.0;
    for (icon, hint, asks) in [
        (Icon::Restart, "Restart (R)", &[Action::Restart][..]),
        (Icon::StepBack, "One step back (,)", &[Action::Step(-1)]),
        play,
        (Icon::StepOn, "One step on (.)", &[Action::Step(1)]),
        (Icon::End, "Jump to the end (End)", &[Action::Seek(u64::MAX)]),
    ] {
        if icon_button(&mut left, icon, hint).clicked() {
            actions.extend(asks);
        }
    }

    let mut right = ui.new_child(row(Layout::right_to_left(Align::Center)));
    right.spacing_mut().item_spacing.x = 0.0;
    actions.extend(icon_button(&mut right, Icon::Plus, "Faster (+)").clicked().then_some(Action::Faster));
    let speed = if clock.rate().is_finite() {
        format!("{}/s", figure(clock.rate().ceil() as u64))
    } else {
        "flat out".into()
    };
    let speed = right.add_sized([80.0, 30.0], Button::new(speed).frame(false));
    actions.extend(
        speed
            .on_hover_text("Steps a second. Click for the default pace.")
            .clicked()
            .then_some(Action::Speed(None)),
    );
    actions.extend(icon_button(&mut right, Icon::Minus, "Slower (−)").clicked().then_some(Action::Slower));

    if right.cursor().right() - left.cursor().left() > 190.0 {
        let total = clock.end.map_or(String::new(), |end| format!(" of {}", figure(end)));
        left.add_space(8.0);
        left.note(format!(
            "{} {}{total}",
            if clock.is_seeking() { "seeking…" } else { "step" },
            figure(clock.position())
        ));
    }
    actions.into_iter().for_each(|action| commands.trigger(action));
    Ok(())
}

/// `held` keeps the scale from shifting under the pointer during a drag.
fn timeline(ui: &Ui, area: egui::Rect, clock: &Clock, held: &mut Option<Scale>) -> Option<Action> {
    let response = ui.interact(area, ui.id().with("timeline"), Sense::click_and_drag());
    let pointer = response.interact_pointer_pos();
    let scale = held.unwrap_or(Scale::of(clock));
    *held = pointer.map(|_| scale);

    let (track, y) = (area.x_range().shrink(THUMB_RADIUS), area.center().y);
    let at = |share: f32| pos2(track.min + track.span() * share, y);
    let [played, position, target] =
        [clock.played(), clock.position(), clock.target()].map(|step| scale.share(step));
    for (share, colour) in [(1.0, theme::RAISED), (played, theme::HOVERED), (position, theme::ACCENT)] {
        ui.painter().rect_filled(egui::Rect::from_two_pos(at(0.0), at(share)).expand(3.0), 3, colour);
    }
    // In a long seek the thumb waits at the target, and the bar shows the progress towards it.
    ui.painter().circle_filled(
        at(if clock.is_seeking() { target } else { position }),
        THUMB_RADIUS,
        theme::TEXT,
    );
    pointer.map(|pointer| Action::Seek(scale.step((pointer.x - track.min) / track.span())))
}
