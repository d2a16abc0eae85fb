//! The widgets that both scenes' panels are made of.

use std::ops::RangeInclusive;

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Align, Align2, Button, Color32, DragValue, FontId, Layout, Rect, Response, RichText, Sense, TextEdit, Ui,
    emath, pos2, vec2,
};

use super::style::bold;
use crate::app::action::Action;
use crate::app::theme;
use crate::grid::Size;
use crate::options::MAX_RACERS;

/// The sample of a colour in a legend.
pub enum Swatch {
    Dot(Color32),
    Line(Color32),
    Fade(Color32, Color32),
}

pub trait Widgets {
    fn ui(&mut self) -> &mut Ui;

    fn section(&mut self, title: &str) {
        let ui = self.ui();
        if ui.cursor().top() > ui.max_rect().top() + 1.0 {
            ui.add_space(8.0);
        }
        ui.label(heading(title));
    }

    /// Small, quiet text.
    fn note(&mut self, text: impl Into<String>) {
        self.ui().label(RichText::new(text).small().color(theme::MUTED));
    }

    fn action(&mut self, label: &str, action: Action, commands: &mut Commands) {
        if self.ui().button(label).clicked() {
            commands.trigger(action);
        }
    }

    /// Only a page has an address.
    fn link_button(&mut self, commands: &mut Commands) {
        if cfg!(target_arch = "wasm32") {
            self.action("Copy a link to this", Action::CopyLink, commands);
        }
    }

    fn chip(&mut self, label: &str, is_chosen: bool) -> Response {
        self.ui().add(Button::new(label).selected(is_chosen).corner_radius(13))
    }

    /// Chips of which one is chosen.
    fn chips<T: PartialEq>(&mut self, choices: impl IntoIterator<Item = (T, &'static str)>, chosen: &mut T) {
        self.ui().horizontal_wrapped(|ui| {
            for (choice, label) in choices {
                if ui.chip(label, choice == *chosen).clicked() {
                    *chosen = choice;
                }
            }
        });
    }

    /// Chips that choose one of `names`, or several to race. A race starts against the first of `rivals` that is another.
    fn lineup(
        &mut self,
        title: &str,
        names: impl Iterator<Item = &'static str>,
        rivals: [&'static str; 2],
        about: impl Fn(&str) -> &'static str,
        chosen: &mut Vec<&'static str>,
    ) {
        let (ui, mut is_race) = (self.ui(), chosen.len() > 1);
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            ui.label(heading(title));
            if ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| ui.checkbox(&mut is_race, "Race"))
                .inner
                .changed()
            {
                let rival = rivals.into_iter().find(|&rival| is_race && rival != chosen[0]);
                chosen.splice(1.., rival);
            }
        });
        ui.horizontal_wrapped(|ui| {
            for name in names {
                if !ui.chip(name, chosen.contains(&name)).on_hover_text(about(name)).clicked() {
                    continue;
                }
                match chosen.iter().position(|&racer| racer == name).filter(|_| chosen.len() > 1) {
                    Some(lane) => _ = chosen.remove(lane),
                    None if is_race && chosen.len() < MAX_RACERS => chosen.push(name),
                    None => *chosen.last_mut().expect("one is always chosen") = name,
                }
            }
        });
        ui.note(if chosen.len() > 1 { "Choose up to four to race side by side." } else { about(chosen[0]) });
    }

    /// A number that changes only when a drag lets go, since each change starts heavy work.
    fn settled_number<N: emath::Numeric + Send + Sync>(
        &mut self,
        name: &str,
        value: &mut N,
        range: RangeInclusive<N>,
    ) {
        let ui = self.ui();
        let id = ui.id().with(name);
        let mut draft = ui.data(|data| data.get_temp(id)).unwrap_or(*value);
        if ui.add(DragValue::new(&mut draft).range(range).update_while_editing(false)).dragged() {
            ui.data_mut(|data| data.insert_temp(id, draft));
        } else {
            ui.data_mut(|data| data.remove::<N>(id));
            *value = draft;
        }
    }

    fn size_and_seed(&mut self, size: &mut Size, sides: RangeInclusive<u32>, seed: &mut u64) {
        self.ui().horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.settled_number("width", &mut size.width, sides.clone());
            ui.label("×");
            ui.settled_number("height", &mut size.height, sides);
            ui.label("  Seed");
            // As text, because a drag value would round a seed of more than 53 bits.
            let id = ui.id().with("seed");
            let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(seed.to_string());
            if ui.add(TextEdit::singleline(&mut text).margin(vec2(6.0, 4.0))).has_focus() {
                text.retain(|character| character.is_ascii_digit());
                ui.data_mut(|data| data.insert_temp(id, text));
            } else {
                *seed = text.parse().unwrap_or(*seed);
            }
        });
    }

    /// A row for each lane: its name, then three figures.
    fn table(&mut self, header: [&str; 4], rows: impl ExactSizeIterator<Item = [String; 4]>) {
        let (ui, is_race) = (self.ui(), rows.len() > 1);
        let names = theme::LANES.map(|lane| if is_race { lane } else { theme::TEXT });
        let body = rows.zip(names).map(|(row, name)| (row, name, theme::TEXT));
        for ([name, figures @ ..], name_colour, colour) in
            [(header.map(String::from), theme::MUTED, theme::MUTED)].into_iter().chain(body)
        {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
            ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name, bold(12.5), name_colour);
            for (text, share) in figures.into_iter().zip([0.53, 0.775, 1.0]) {
                let font = FontId::proportional(if text.len() > 7 { 11.0 } else { 12.5 });
                ui.painter().text(rect.lerp_inside([share, 0.5]), Align2::RIGHT_CENTER, text, font, colour);
            }
        }
    }

    fn legend(&mut self, entries: impl Iterator<Item = (Swatch, &'static str)>) {
        let ui = self.ui();
        for (swatch, label) in entries {
            let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
            let (painter, paper) = (ui.painter(), row.with_max_x(row.left() + 30.0));
            painter.rect_filled(paper, 4, theme::PAPER);
            let inner = paper.shrink(2.5);
            match swatch {
                Swatch::Dot(colour) => _ = painter.circle_filled(inner.center(), 5.0, colour),
                Swatch::Line(colour) => _ = painter.rect_filled(inner.shrink2(vec2(1.0, 3.5)), 2, colour),
                Swatch::Fade(from, to) => {
                    for part in [0.0, 1.0, 2.0, 3.0, 4.0] {
                        let band = Rect::from_min_size(
                            inner.lerp_inside([part / 5.0, 0.0]),
                            vec2(inner.width() / 5.0, inner.height()),
                        );
                        painter.rect_filled(band, 0, from.lerp_to_gamma(to, part / 4.0));
                    }
                }
            }
            painter.text(
                pos2(paper.right() + 9.0, row.center().y),
                Align2::LEFT_CENTER,
                label,
                FontId::proportional(13.0),
                theme::TEXT,
            );
        }
    }
}

impl Widgets for Ui {
    fn ui(&mut self) -> &mut Ui {
        self
    }
}

fn heading(title: &str) -> RichText {
    RichText::new(title.to_uppercase()).font(bold(11.0)).extra_letter_spacing(0.8).color(theme::MUTED)
}
