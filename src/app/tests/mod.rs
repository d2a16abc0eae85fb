//! Both scenes, driven with no window by the keys, strokes and files that a user would give them.

mod maze;
mod shell;
mod snake;

use std::sync::Arc;
use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::board::{Board, Caption, Stroke, StrokePart};
use super::files::{Address, Notices, Opened, Save};
use super::frame::Shown;
use super::{Clock, GridPos, MazePlugin, PerScene, ShellPlugin, SnakePlugin};
use crate::grid::Pos;
use crate::link;

/// The frames that make a second.
const FRAMES: u32 = 50;

/// The files that were saved.
#[derive(Resource, Default)]
struct Saved(Vec<(String, Vec<u8>)>);

struct User(App);

impl User {
    /// Opens the program on the options of a link. It starts paused, so that tests count its steps themselves.
    fn open(query: &str) -> Self {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            InputPlugin,
            ShellPlugin(link::parse(query).unwrap()),
            MazePlugin,
            SnakePlugin,
        ))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / FRAMES))
        .init_resource::<Saved>()
        .add_observer(|file: On<Save>, mut saved: ResMut<Saved>| {
            saved.0.push((file.name.clone(), file.bytes.clone()))
        });
        let mut user = Self(app);
        user.keys(" ").settle();
        user
    }

    fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.0.update());
        self
    }

    /// Runs frames until no seek or job is under way.
    fn settle(&mut self) -> &mut Self {
        for _ in 0..200_000 {
            self.frames(2);
            if !self.clock().is_seeking() && self.get::<Notices>().busy.is_empty() {
                return self;
            }
            std::thread::sleep(Duration::from_micros(200));
        }
        panic!("the scene never came to rest: {:?}", self.clock());
    }

    fn send(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = Entity::PLACEHOLDER;
        self.0.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Presses keys that type no character, all within one frame.
    fn press<const N: usize>(&mut self, keys: [KeyCode; N]) -> &mut Self {
        for key in keys {
            self.send(key, Key::Dead(None), ButtonState::Pressed);
            self.send(key, Key::Dead(None), ButtonState::Released);
        }
        self.frames(1)
    }

    /// Types `text` within one frame.
    fn keys(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let code = if character == ' ' {
                KeyCode::Space
            } else {
                KeyCode::Unidentified(NativeKeyCode::Unidentified)
            };
            self.send(code, Key::Character(character.to_string().into()), ButtonState::Pressed);
        }
        self.frames(1)
    }

    fn control(&mut self, text: &str) -> &mut Self {
        self.send(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
        self.keys(text).send(KeyCode::ControlLeft, Key::Control, ButtonState::Released);
        self.settle()
    }

    fn jump_to_end(&mut self) -> &mut Self {
        self.press([KeyCode::End]).settle()
    }

    fn trigger<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) -> &mut Self {
        self.0.world_mut().trigger(event);
        self.settle()
    }

    fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.trigger(Opened { name: name.into(), bytes: Arc::new(bytes.into()) })
    }

    /// Drags through `points` of the board. A single one is a click.
    fn drag(&mut self, points: &[Vec2]) -> &mut Self {
        let drags = points[1..].iter().map(|&at| (StrokePart::Drag, at));
        for (part, at) in [(StrokePart::Begin, points[0])]
            .into_iter()
            .chain(drags)
            .chain([(StrokePart::End, points[points.len() - 1])])
        {
            self.trigger(Stroke { part, at, scale: 40.0 });
        }
        self
    }

    fn save(&mut self) -> (String, Vec<u8>) {
        self.keys("s").settle().get_mut::<Saved>().0.pop().expect("a file was saved")
    }

    fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    fn get_mut<R: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, R> {
        self.0.world_mut().resource_mut()
    }

    fn clock(&self) -> &Clock {
        &self.get::<PerScene<Clock>>()[self.get::<Shown>().0]
    }

    fn link(&self) -> String {
        let scene = self.get::<Shown>().0;
        link::write(&crate::options::Options {
            scene: Some(scene),
            ..self.get::<PerScene<Address>>()[scene].options.clone()
        })
    }

    fn notice(&self) -> &str {
        self.get::<Notices>().latest.as_ref().map_or("", |notice| &notice.text)
    }

    /// The `C` of each board on show, in the order of the lanes.
    fn boards<C: Component>(&mut self) -> Vec<&C> {
        let (scene, world) = (self.get::<Shown>().0, self.0.world_mut());
        let mut boards: Vec<_> =
            world.query::<(&Board, &C)>().iter(world).filter(|(board, _)| board.scene == scene).collect();
        boards.sort_by_key(|(board, _)| board.lane);
        boards.into_iter().map(|(_, component)| component).collect()
    }

    fn status(&mut self) -> String {
        self.boards::<Caption>()[0].status.clone()
    }

    /// The cells of the entities whose `C` is `wanted`.
    fn cells<C: Component>(&mut self, wanted: impl Fn(&C) -> bool) -> Vec<Pos> {
        let world = self.0.world_mut();
        world
            .query::<(&C, &GridPos)>()
            .iter(world)
            .filter(|(it, _)| wanted(it))
            .map(|(_, pos)| pos.0)
            .collect()
    }
}
