//! The Rust end of the page in `web/`, which does the talking to the browser.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{deliver, deliver_file};
use crate::app::action::Action;
use crate::app::board::{Board, Caption};
use crate::app::clock::Clock;
use crate::app::files::{Address, EditsKept, Notice, Notices, Save, Unsaved};
use crate::app::frame::{PerScene, Shown};
use crate::app::job::Server;
use crate::app::{maze, snake};
use crate::link;
use crate::options::{Options, Scene};

#[wasm_bindgen(js_namespace = ["mazesnake", "page"])]
extern "C" {
    fn pick();
    fn paste();
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(link: &str, confirmation: &str);
    fn reflect(title: &str, link: &str, status: &str, is_unsaved: bool);
}

/// Opens the program on the options in `address`.
#[wasm_bindgen]
pub fn run(address: &str) {
    let options = link::parse(address).unwrap_or_else(|why| {
        deliver(Notice::error(format_args!("This link is damaged, so the defaults are shown: {why}.")));
        Options::default()
    });
    crate::app::window(options).run();
}

/// Opens a file that was picked, dropped or pasted.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: &str, bytes: Vec<u8>) {
    deliver_file(name, bytes);
}

/// Shows a message.
#[wasm_bindgen]
pub fn notify(text: String, is_error: bool) {
    deliver(Notice { text, is_error });
}

/// In a Web Worker, the task called `name`.
#[wasm_bindgen]
pub fn serve(name: &str) -> Option<Server> {
    maze::server(name).or_else(|| snake::server(name))
}

pub fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(save).add_systems(Last, reflect_state);
}

/// A link to the scene on show, which also keeps the other scene's choices. Size and seed serve one scene only.
fn link_to(shown: Scene, addresses: &PerScene<Address>, clocks: &PerScene<Clock>) -> String {
    let [maze, snake, own] = [Scene::Maze, Scene::Snake, shown].map(|scene| &addresses[scene].options);
    link::write(&Options {
        scene: Some(shown),
        speed: clocks[shown].speed,
        size: own.size,
        seed: own.seed,
        strategy: snake.strategy.clone(),
        effort: snake.effort,
        ..maze.clone()
    })
}

fn obey(
    action: On<Action>,
    shown: Res<Shown>,
    addresses: Res<PerScene<Address>>,
    clocks: Res<PerScene<Clock>>,
) {
    match *action {
        Action::Open => pick(),
        Action::Paste => paste(),
        Action::CopyLink => {
            let confirmation = match addresses[shown.0].lacks {
                None => "Link copied.".into(),
                Some(what) => format!(
                    "Link copied, with the settings only: it cannot hold {what}. Save a file to share that."
                ),
            };
            copy_link(&link_to(shown.0, &addresses, &clocks), &confirmation);
        }
        _ => {}
    }
}

fn save(file: On<Save>, mut commands: Commands) {
    download(&file.name, &file.bytes);
    if file.keeps_edits {
        commands.trigger(EditsKept);
    }
}

/// Tells the page its title and address, and what a screen reader should say: the canvas says nothing.
fn reflect_state(
    window: Single<&Window>,
    boards: Query<(&Board, &Caption)>,
    (shown, addresses, clocks): (Res<Shown>, Res<PerScene<Address>>, Res<PerScene<Clock>>),
    (notices, unsaved): (Res<Notices>, Res<Unsaved>),
    (mut link, mut speed): (Local<String>, Local<Option<f64>>),
) {
    let (clock, lanes) = (&clocks[shown.0], boards.iter().sort_by_key::<&Board, _>(|board| board.lane));
    let is_still = clock.paused || clock.waiting || clock.is_at_end();
    let captions =
        lanes.filter(|(board, _)| board.scene == shown.0).map(|(_, Caption { name, status, .. })| {
            format!("{name}: {}", if is_still { status } else { "running" })
        });
    let messages =
        notices.latest.iter().map(|notice| notice.text.clone()).chain(notices.busy.iter().cloned());
    // Packing a drawn maze is too much work for every frame.
    let has_new_speed = std::mem::replace(&mut *speed, clock.speed) != clock.speed;
    if addresses.is_changed() || shown.is_changed() || has_new_speed {
        *link = link_to(shown.0, &addresses, &clocks);
    }
    reflect(&window.title, &link, &messages.chain(captions).collect::<Vec<_>>().join("\n"), unsaved.0);
}
