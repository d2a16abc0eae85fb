//! Files on their way in and out, and messages about them. `platform` does the carrying.

use std::fmt::Display;
use std::sync::Arc;

use bevy::prelude::*;

use super::action::Action;
use super::frame::{Awake, PerScene};
use crate::options::{Options, Scene};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .init_resource::<Unsaved>()
        .init_resource::<PerScene<Address>>()
        .add_observer(dismiss)
        .add_observer(post)
        .add_systems(First, |mut notices: ResMut<Notices>| notices.busy.clear())
        .add_systems(PostUpdate, stay_awake_while_busy);
}

/// A file that the user opened, dropped or pasted.
#[derive(Event, Clone)]
pub struct Opened {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
}

impl Opened {
    /// The scene that it belongs to: game records are JSON objects, and no maze is.
    pub fn scene(&self) -> Scene {
        let head = String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(256)]);
        let is_record = head.trim_start_matches('\u{feff}').trim_start().starts_with('{');
        if is_record || self.name.ends_with(".jsonl") { Scene::Snake } else { Scene::Maze }
    }
}

/// A file for the user to keep.
#[derive(Event)]
pub struct Save {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Whether it can be opened again to bring back the user's edits.
    pub keeps_edits: bool,
}

/// The user's edits are in a file now.
#[derive(Event)]
pub struct EditsKept;

/// Whether closing the window would lose edits.
#[derive(Resource, Default, PartialEq)]
pub struct Unsaved(pub bool);

/// The options that would open a scene as it stands, for a link.
#[derive(Default)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has an address"))]
pub struct Address {
    pub options: Options,
    /// What a link cannot hold of it.
    pub lacks: Option<&'static str>,
}

/// A message to the user.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

impl Notice {
    pub fn info(text: impl Display) -> Self {
        Self { text: text.to_string(), is_error: false }
    }

    pub fn error(text: impl Display) -> Self {
        Self { text: text.to_string(), is_error: true }
    }
}

/// What is on show above the boards.
#[derive(Resource, Default)]
pub struct Notices {
    pub latest: Option<Notice>,
    /// The long jobs that the user is waiting for, listed anew in every frame.
    pub busy: Vec<String>,
}

fn post(notice: On<Notice>, mut notices: ResMut<Notices>, mut awake: ResMut<Awake>) {
    notices.latest = Some(notice.clone());
    awake.keep();
}

fn stay_awake_while_busy(notices: Res<Notices>, mut awake: ResMut<Awake>) {
    if !notices.busy.is_empty() {
        awake.keep();
    }
}

/// A message stays until the user moves on, so that no timer has to wake the window.
fn dismiss(action: On<Action>, mut notices: ResMut<Notices>) {
    if !matches!(*action, Action::Steer(_) | Action::Zoom(_) | Action::Fit | Action::Help) {
        notices.latest = None;
    }
}
