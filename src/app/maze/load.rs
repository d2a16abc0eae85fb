//! Opening files, samples and new mazes. An edited maze that makes way for one is kept on a shelf.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::sheet::{Origin, Photo, Sheet, SheetReplaced};
use super::solve::LIGHT_CELLS;
use crate::app::Opening;
use crate::app::action::Action;
use crate::app::files::{Notice, Notices, Opened};
use crate::app::frame::{Phase, Shown};
use crate::app::job::{Job, Task};
use crate::app::render::Mipmaps;
use crate::maze::generate::{GENERATORS, Recipe, generator_named};
use crate::maze::read::{Layout, ReadError, ReadOptions, Reading, read};
use crate::options::Scene;
use crate::random::fresh_seed;
use crate::samples::SAMPLES;

/// The longest side of a picture on show. A page copies it twice within one frame, so there it is smaller.
const PREVIEW_SIDE: u32 = if cfg!(target_arch = "wasm32") { 1536 } else { 2048 };

pub fn plugin(app: &mut App) {
    let options = app.world().resource::<Opening>().0.clone();
    let workshop = Workshop {
        generator: options.generator.unwrap_or(GENERATORS[0].name),
        recipe: options.recipe(fresh_seed()),
    };
    let is_sized = options.size.is_some() || options.seed.is_some() || options.loops.is_some();
    let request = match (options.maze.clone(), options.sample) {
        (Some(text), _) => {
            Some(Request::File(Opened { name: "drawn maze".into(), bytes: Arc::new(text.into()) }, default()))
        }
        (None, Some(name)) => Some(Request::Sample(name)),
        _ if options.generator.is_some() || is_sized && options.opening_scene() == Scene::Maze => {
            Some(Request::Generate)
        }
        _ => None,
    };
    let first = read(SAMPLES[0].bytes, &default()).expect("the first sample is a maze").reading;
    let given = ReadOptions { start: options.start, goal: options.goal, ..default() };
    app.insert_resource(Sheet::new(SAMPLES[0].name.into(), Origin::Sample(SAMPLES[0].name), first))
        .insert_resource(workshop)
        .insert_resource(Loading { job: Job::default(), pending: None, given, last_file: None })
        .init_resource::<Shelf>()
        .add_observer(open_file)
        .add_observer(draw_new_seed)
        .add_observer(serve_request)
        .add_systems(Startup, move |mut commands: Commands| {
            request.iter().for_each(|it| commands.trigger(it.clone()))
        })
        .add_systems(Update, receive.in_set(Phase::Input));
}

/// Asks for another maze.
#[derive(Event, Clone)]
pub enum Request {
    Sample(&'static str),
    File(Opened, ReadOptions),
    /// The one that the [`Workshop`] describes.
    Generate,
    /// The edited one that was last put on the [`Shelf`].
    Shelved,
}

/// The settings for new mazes.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Workshop {
    pub generator: &'static str,
    pub recipe: Recipe,
}

/// Edited mazes that made way for others, the latest last.
#[derive(Resource, Default)]
pub struct Shelf(pub VecDeque<Sheet>);

#[derive(Resource)]
pub struct Loading {
    job: Job<Load>,
    /// The name, the origin and the file of the maze that the job is at work on.
    pending: Option<(String, Origin, Arc<Vec<u8>>)>,
    /// What the command line says about its file.
    given: ReadOptions,
    /// The latest file and how it was read, for reading it another way.
    pub last_file: Option<(Opened, ReadOptions)>,
}

#[derive(Default)]
pub struct Load;

#[derive(Serialize, Deserialize)]
pub enum Source {
    File(String, ByteBuf, ReadOptions),
    Generator(String, Recipe),
}

impl Task for Load {
    const NAME: &'static str = "load";
    type Request = Source;
    type Reply = (Reading, Option<Mipmaps>);

    fn answer(&mut self, source: Source) -> Result<Self::Reply, String> {
        match source {
            Source::File(name, bytes, options) => {
                let document = read(&bytes, &options).map_err(|why| {
                    let names_rescue = matches!(why, ReadError::Picture(_));
                    format!(
                        "{name}: {why}{}",
                        if names_rescue { " (see “Misread?” in the panel)" } else { "" }
                    )
                })?;
                Ok((
                    document.reading,
                    document.picture.map(|picture| Mipmaps::new(picture.preview(PREVIEW_SIDE))),
                ))
            }
            Source::Generator(name, recipe) => {
                let reading = generator_named(&name)
                    .ok_or("unknown generator")?
                    .start(recipe)
                    .map_err(|why| why.to_string())?
                    .finish();
                // Steps then count as they do in what `generate` writes.
                Ok((Reading { layout: Layout::Characters, ..reading }, None))
            }
        }
    }

    fn is_light(source: &Source) -> bool {
        match source {
            Source::File(_, bytes, _) => bytes.len() <= LIGHT_CELLS && bytes.is_ascii(),
            Source::Generator(_, recipe) => recipe.size.area() <= LIGHT_CELLS / 4,
        }
    }
}

fn open_file(file: On<Opened>, mut loading: ResMut<Loading>, mut commands: Commands) {
    if file.scene() == Scene::Maze {
        commands.trigger(Action::Show(Scene::Maze));
        commands.trigger(Request::File(file.clone(), mem::take(&mut loading.given)));
    }
}

fn draw_new_seed(
    action: On<Action>,
    shown: Res<Shown>,
    mut workshop: ResMut<Workshop>,
    mut commands: Commands,
) {
    if (*action, shown.0) == (Action::New, Scene::Maze) {
        workshop.recipe.seed = fresh_seed();
        commands.trigger(Request::Generate);
    }
}

fn serve_request(
    request: On<Request>,
    workshop: Res<Workshop>,
    mut loading: ResMut<Loading>,
    (mut sheet, mut shelf): (ResMut<Sheet>, ResMut<Shelf>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    (loading.job, loading.last_file, notices.latest) = (Job::default(), None, None);
    let (file, origin, options) = match request.clone() {
        Request::File(file, options) => {
            loading.last_file = Some((file.clone(), options.clone()));
            (file, Origin::File, options)
        }
        Request::Sample(name) => {
            let bytes =
                SAMPLES.iter().find(|sample| sample.name == name).map_or(&[][..], |sample| sample.bytes);
            (Opened { name: name.into(), bytes: Arc::new(bytes.into()) }, Origin::Sample(name), default())
        }
        Request::Generate => {
            let Workshop { generator, recipe } = *workshop;
            let name = format!("{generator}-{}-{}", recipe.size, recipe.seed);
            loading.pending = Some((name, Origin::Generated(generator, recipe), default()));
            return loading.job.ask(Source::Generator(generator.into(), recipe));
        }
        Request::Shelved => {
            if let Some(shelved) = shelf.0.pop_back() {
                let old = mem::replace(&mut *sheet, shelved);
                // At the far end, so that asking again and again goes through them all.
                shelve(old, |old| shelf.0.push_front(old));
                commands.trigger(SheetReplaced);
            }
            return;
        }
    };
    loading.job.ask(Source::File(file.name.clone(), ByteBuf::from(file.bytes.to_vec()), options));
    loading.pending = Some((file.name, origin, file.bytes));
}

fn shelve(sheet: Sheet, keep: impl FnOnce(Sheet)) {
    if sheet.history.can_undo() || sheet.history.can_redo() {
        keep(sheet);
    }
}

pub fn receive(
    mut loading: ResMut<Loading>,
    (mut sheet, mut shelf): (ResMut<Sheet>, ResMut<Shelf>),
    mut images: Option<ResMut<Assets<Image>>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Loading { job, pending, .. } = &mut *loading;
    let Some((name, ..)) = pending else { return };
    let Some((reading, preview)) = job.watch(&format!("Opening {name}"), &mut notices, &mut commands) else {
        return;
    };
    let Some((name, origin, file)) = pending.take() else { return };
    if reading.ends.is_err() {
        commands.trigger(Notice::info(
            "The ends of this maze cannot be told. Click where it starts, then where it ends.",
        ));
    }
    let mut opened = Sheet::new(name, origin, reading);
    opened.photo = preview.map(|preview| {
        let texture = images.as_mut().map(|images| images.add(preview.into_texture())).unwrap_or_default();
        Photo { file, texture, is_shown: !opened.geometry.is_lattice() || opened.ends.start.is_none() }
    });
    shelve(mem::replace(&mut *sheet, opened), |old| {
        commands.trigger(Notice::info(format_args!(
            "Your edits to {} are kept: Undo brings them back.",
            old.name
        )));
        shelf.0.push_back(old);
    });
    commands.trigger(SheetReplaced);
}
