//! Files, the clipboard and closing on a desktop. Whatever may block has a thread of its own.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use arboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::window::WindowCloseRequested;
use image::{ImageFormat, RgbaImage};
use rfd::{AsyncFileDialog, FileHandle};

use super::{deliver, deliver_file};
use crate::app::Opening;
use crate::app::action::Action;
use crate::app::files::{EditsKept, Notice, Notices, Save, Unsaved};
use crate::files::{read_whole, why_unread, why_unwritten, write_whole};

/// `rfd` reports a missing dialog as a cancelled one. No person cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// Held while a dialog is on show. A file to save waits its turn, and a second request to open one is dropped.
static DIALOG: Mutex<()> = Mutex::new(());

pub fn plugin(app: &mut App) {
    app.world().resource::<Opening>().0.file.clone().into_iter().for_each(open_in_background);
    app.add_observer(obey)
        .add_observer(save)
        .add_observer(echo_errors)
        .add_systems(Update, (take_drops, close));
}

fn open(path: &Path) {
    match read_whole(path) {
        Ok(bytes) => deliver_file(&path.file_name().unwrap_or_default().to_string_lossy(), bytes),
        Err(cause) => deliver(Notice::error(why_unread(path, &cause))),
    }
}

fn open_in_background(path: PathBuf) {
    thread::spawn(move || open(&path));
}

/// The desktop has neither a portal nor zenity.
struct NoDialog;

fn ask(dialog: impl Future<Output = Option<FileHandle>>) -> Result<Option<PathBuf>, NoDialog> {
    let began = Instant::now();
    match block_on(dialog) {
        None if began.elapsed() < QUICKEST_CANCEL => Err(NoDialog),
        answer => Ok(answer.map(|file| file.path().into())),
    }
}

fn open_by_dialog() {
    let Ok(_turn) = DIALOG.try_lock() else { return };
    match ask(AsyncFileDialog::new().set_title("Open a maze or a game record").pick_file()) {
        Ok(path) => path.iter().for_each(|path| open(path)),
        Err(NoDialog) => deliver(Notice::error(
            "This desktop offers no file dialog. Install zenity, or drop a file on the window, or paste one.",
        )),
    }
}

fn paste() {
    let pasted = Clipboard::new().and_then(|mut clipboard| {
        // A file that was copied in a file manager is also on offer as its name or its icon, so it comes first.
        if let Some(path) = clipboard.get().file_list().ok().and_then(|paths| paths.into_iter().next()) {
            open(&path);
        } else if let Ok(picture) = clipboard.get_image() {
            let mut png = Cursor::new(Vec::new());
            RgbaImage::from_raw(picture.width as u32, picture.height as u32, picture.bytes.into())
                .and_then(|picture| picture.write_to(&mut png, ImageFormat::Png).ok())
                .ok_or(arboard::Error::ConversionFailure)?;
            deliver_file("pasted picture", png.into_inner());
        } else {
            deliver_file("pasted text", clipboard.get_text()?.into());
        }
        Ok(())
    });
    if pasted.is_err() {
        deliver(Notice::error("The clipboard holds no picture, text or file. Copy a maze first."));
    }
}

fn obey(action: On<Action>) {
    match *action {
        Action::Open => drop(thread::spawn(open_by_dialog)),
        Action::Paste => drop(thread::spawn(paste)),
        _ => {}
    }
}

fn save(mut file: On<Save>) {
    let (name, bytes, keeps_edits) = (file.name.clone(), std::mem::take(&mut file.bytes), file.keeps_edits);
    thread::spawn(move || {
        let _turn = DIALOG.lock();
        let path = match ask(AsyncFileDialog::new().set_file_name(&name).save_file()) {
            Ok(Some(path)) => path,
            Ok(None) => return,
            // Work that cannot be saved would be lost, so it goes to the current folder under a free name.
            Err(NoDialog) => {
                let names = [name.clone()].into_iter().chain((2..).map(|number| format!("{number}-{name}")));
                names
                    .map(PathBuf::from)
                    .find(|path| path.symlink_metadata().is_err())
                    .expect("the names never run out")
            }
        };
        match write_whole(&path, &bytes) {
            Ok(()) if keeps_edits => deliver(EditsKept),
            Ok(()) => {}
            Err(cause) => return deliver(Notice::error(why_unwritten(&path, &cause))),
        }
        deliver(Notice::info(format_args!("Saved {}", std::path::absolute(&path).unwrap_or(path).display())));
    });
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    dropped.last().into_iter().for_each(open_in_background);
}

/// Whoever started the window from a terminal sees errors there too.
fn echo_errors(notice: On<Notice>) {
    if notice.is_error {
        eprintln!("error: {}", notice.text.replace(char::is_control, " "));
    }
}

fn close(
    mut requests: MessageReader<WindowCloseRequested>,
    (unsaved, notices): (Res<Unsaved>, Res<Notices>),
    mut commands: Commands,
) {
    if requests.read().count() == 0 {
        return;
    }
    let warning =
        Notice::info("Your edits are not saved. Save the maze as txt to keep them, or close again to quit.");
    if unsaved.0 && notices.latest.as_ref() != Some(&warning) {
        commands.trigger(warning);
    } else {
        commands.write_message(AppExit::Success);
    }
}
