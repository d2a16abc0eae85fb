//! What the scripts in `web/` call.
//!
//! `web/build.sh` makes two modules. Each exports only its own functions, and so holds only what they reach: the
//! page's has no picture reader, and the workers' has no Bevy.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{deliver, deliver_file, not_kept};
use crate::app::action::{Action, HostAction, Pointer, SceneAction};
use crate::app::files::HasShareSheet;
use crate::app::job::Server;
use crate::app::notice::Notice;
use crate::app::store::Store;
use crate::app::ui::Typed;
use crate::app::{maze, snake};
use crate::link;
use crate::options::Options;

thread_local! {
    static KEPT: RefCell<BTreeMap<String, Arc<Vec<u8>>>> = RefCell::default();
    static SERVER: RefCell<Option<Server>> = RefCell::default();
}

/// Hands over an entry of the store, before [`run`].
#[cfg_attr(not(feature = "worker"), wasm_bindgen)]
pub fn restore(key: String, bytes: Vec<u8>) {
    KEPT.with_borrow_mut(|kept| kept.insert(key, Arc::new(bytes)));
}

/// Opens the program on the options in `address`.
#[cfg_attr(not(feature = "worker"), wasm_bindgen)]
pub fn run(address: &str, is_touched: bool, has_share_sheet: bool) {
    let options = link::parse(address).unwrap_or_else(|why| {
        deliver(Notice::error(format_args!("This link is damaged, so it is ignored: {why}.")));
        Options::default()
    });
    let mut app = App::new();
    app.insert_resource(Store::new(KEPT.take()))
        .insert_resource(if is_touched { Pointer::Finger } else { Pointer::Mouse })
        .insert_resource(HasShareSheet(has_share_sheet));
    crate::app::add_window(&mut app, options);
    app.run();
}

/// Opens a file that was picked, dropped or pasted.
#[cfg_attr(not(feature = "worker"), wasm_bindgen(js_name = openFile))]
pub fn open_file(name: &str, bytes: Vec<u8>) {
    deliver_file(name, bytes);
}

/// Shows a message.
#[cfg_attr(not(feature = "worker"), wasm_bindgen)]
pub fn notify(text: String, is_error: bool) {
    deliver(Notice { is_error, ..Notice::info(text) });
}

/// Says that the store cannot be written.
#[cfg_attr(not(feature = "worker"), wasm_bindgen(js_name = reportNotKept))]
pub fn report_not_kept(cause: &str) {
    deliver(not_kept(cause));
}

/// Gives the field with `label` what was typed into it.
#[cfg_attr(not(feature = "worker"), wasm_bindgen(js_name = enterField))]
pub fn enter_field(label: String, text: String) {
    deliver(Typed { label, text });
}

/// Asks for the link, to copy it.
#[cfg_attr(not(feature = "worker"), wasm_bindgen(js_name = askForLink))]
pub fn ask_for_link() {
    deliver(Action::from(HostAction::CopyLink));
}

/// Asks for the solved picture, to share it.
#[cfg_attr(not(feature = "worker"), wasm_bindgen(js_name = askForPicture))]
pub fn ask_for_picture() {
    deliver(Action::from(SceneAction::Share));
}

/// In a Web Worker, the reply of the task called `task` to `request`.
#[cfg_attr(feature = "worker", wasm_bindgen)]
pub fn answer(task: &str, request: &[u8]) -> Vec<u8> {
    let start =
        || maze::server(task).or_else(|| snake::server(task)).expect("the page names one of the tasks");
    SERVER.with_borrow_mut(|server| server.get_or_insert_with(start)(request))
}
