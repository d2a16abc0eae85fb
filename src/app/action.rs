//! What the user can ask for, and the keys that ask for it. The panel triggers the same actions.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::frame::{Awake, Phase, Shown};
use crate::grid::Dir;
use crate::options::Scene;

/// Every key and what it does, for the help.
pub const KEYS: &[(&str, &str)] = &[
    ("1   2   Tab", "maze, snake, the other scene"),
    ("Space", "pause or play"),
    (",   .", "one step back, one step on"),
    ("Home   End", "jump to the start, to the end"),
    ("−   +", "slower, faster"),
    ("R   N", "restart, new maze or game"),
    ("O   Ctrl+V", "open a file, paste a maze"),
    ("S", "save the maze or the game"),
    ("Z   X   F", "zoom in, zoom out, fit"),
    ("P", "the picture, or what was read from it"),
    ("G", "watch the generator carve"),
    ("Ctrl+Z   Ctrl+Y", "undo, redo"),
    ("arrows", "steer the snake"),
    ("H   ?", "this help"),
];
/// How much one press zooms.
pub const ZOOM_STEP: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .add_observer(switch_scene)
        .add_systems(Update, press_keys.before(Phase::Input));
}

/// A request to the scene on show.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Show this scene.
    Show(Scene),
    /// Show the other scene.
    OtherScene,
    /// Pause, or play on.
    TogglePause,
    /// Pause, and go this many steps on or back.
    Step(i64),
    /// Go to this step, or to the end if that comes first.
    Seek(u64),
    /// Go to the next higher speed.
    Faster,
    /// Go to the next lower speed.
    Slower,
    /// Take this many steps a second, or the scene's own pace.
    Speed(Option<f64>),
    /// Play the same maze or game from the start.
    Restart,
    /// Make a new maze or game.
    New,
    /// Ask for a file to open.
    Open,
    /// Open what is on the clipboard.
    Paste,
    /// Save the maze or the game.
    Save,
    /// Copy the page's address.
    CopyLink,
    /// Magnify by this factor.
    Zoom(f32),
    /// Show the boards whole.
    Fit,
    /// Turn the snake.
    Steer(Dir),
    /// Take back the last edit.
    Undo,
    /// Make an undone edit again.
    Redo,
    /// Switch between the picture and what was read from it.
    TogglePicture,
    /// Watch the generator carve.
    Carve,
    /// Show or hide the help.
    Help,
    /// Close the help and the message.
    Dismiss,
}

/// Whether a field of the panel has the keyboard.
#[derive(Resource, Default)]
pub struct Typing(pub bool);

fn press_keys(
    mut presses: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    typing: Res<Typing>,
    mut commands: Commands,
) {
    // A quick chord is pressed and released within one frame.
    let is_down = |keys: &[KeyCode]| keys.iter().any(|&key| held.pressed(key) || held.just_released(key));
    let control =
        is_down(&[KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight]);
    let shift = is_down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let is_switching_windows = is_down(&[KeyCode::AltLeft]);
    for press in presses.read().filter(|press| press.state.is_pressed() && !typing.0 && !is_switching_windows)
    {
        let action = match &press.logical_key {
            Key::Character(text) if control => chord(&text.to_lowercase(), shift),
            Key::Character(text) => character(&text.to_lowercase()),
            _ => None,
        };
        let action = action.or_else(|| place(press.key_code).filter(|_| !control));
        if let Some(action) = action.filter(|action| !press.repeat || action.repeats()) {
            commands.trigger(action);
        }
    }
}

impl Action {
    /// Whether holding its key does it again and again.
    fn repeats(self) -> bool {
        matches!(self, Self::Step(_) | Self::Zoom(_) | Self::Faster | Self::Slower | Self::Undo | Self::Redo)
    }
}

/// Keys that go by the character they type, so that they work in any keyboard layout.
fn character(text: &str) -> Option<Action> {
    Some(match text {
        "1" => Action::Show(Scene::Maze),
        "2" => Action::Show(Scene::Snake),
        "." => Action::Step(1),
        "," => Action::Step(-1),
        "+" | "=" => Action::Faster,
        "-" | "_" => Action::Slower,
        "r" => Action::Restart,
        "n" => Action::New,
        "o" => Action::Open,
        "s" => Action::Save,
        "z" => Action::Zoom(ZOOM_STEP),
        "x" => Action::Zoom(ZOOM_STEP.recip()),
        "f" => Action::Fit,
        "p" => Action::TogglePicture,
        "g" => Action::Carve,
        "h" | "?" => Action::Help,
        _ => return None,
    })
}

fn chord(text: &str, shift: bool) -> Option<Action> {
    Some(match text {
        "z" if !shift => Action::Undo,
        "z" | "y" => Action::Redo,
        "o" => Action::Open,
        "s" => Action::Save,
        // In a browser these keys make a paste event, which the page hands over.
        "v" if cfg!(not(target_arch = "wasm32")) => Action::Paste,
        _ => return None,
    })
}

/// Keys that go by their place on the keyboard.
fn place(key: KeyCode) -> Option<Action> {
    Some(match key {
        KeyCode::Digit1 => Action::Show(Scene::Maze),
        KeyCode::Digit2 => Action::Show(Scene::Snake),
        KeyCode::Tab => Action::OtherScene,
        KeyCode::Space => Action::TogglePause,
        KeyCode::Home => Action::Seek(0),
        KeyCode::End => Action::Seek(u64::MAX),
        KeyCode::Escape => Action::Dismiss,
        KeyCode::ArrowUp => Action::Steer(Dir::Up),
        KeyCode::ArrowDown => Action::Steer(Dir::Down),
        KeyCode::ArrowLeft => Action::Steer(Dir::Left),
        KeyCode::ArrowRight => Action::Steer(Dir::Right),
        _ => return None,
    })
}

fn switch_scene(action: On<Action>, mut shown: ResMut<Shown>, mut awake: ResMut<Awake>) {
    awake.keep();
    let scene = match *action {
        Action::Show(scene) => scene,
        Action::OtherScene => Scene::ALL[1 - shown.0 as usize],
        _ => return,
    };
    shown.set_if_neq(Shown(scene));
}
