//! Saving the maze or its solution as a file, and describing it for a link.

use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::lineup::Lineup;
use super::load::Shelf;
use super::sheet::{Origin, Sheet};
use crate::app::action::Action;
use crate::app::files::{Address, EditsKept, Notices, Save, Unsaved};
use crate::app::frame::{PerScene, Phase, Shown};
use crate::app::job::{Job, Task};
use crate::link::MAX_MAZE_BYTES;
use crate::maze::export::{Drawing, Format, export};
use crate::maze::read::{Picture, Reading};
use crate::maze::search::{ALGORITHMS, algorithm_named};
use crate::options::{Options, Scene};

/// The largest grid that a link holds. Its text may take two bytes a cell, and more where ends lie on terrain.
const MOST_LINKED_CELLS: usize = MAX_MAZE_BYTES / 4;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Sheet>.or_eager(resource_changed::<Lineup>);
    app.insert_resource(Export { format: Format::Png, is_solved: true })
        .init_resource::<Drawer>()
        .add_observer(save)
        .add_observer(|_: On<EditsKept>, mut sheet: ResMut<Sheet>| sheet.history.is_unsaved = false)
        .add_systems(Update, hand_over.in_set(Phase::Input))
        .add_systems(PostUpdate, describe.run_if(has_changed));
}

/// What saving writes.
#[derive(Resource, Clone, Copy, Serialize, Deserialize)]
pub struct Export {
    pub format: Format,
    /// Whether the route is drawn.
    pub is_solved: bool,
}

#[derive(Resource, Default)]
struct Drawer(Job<Draw>);

#[derive(Default)]
pub struct Draw;

#[derive(Serialize, Deserialize)]
pub struct Order {
    export: Export,
    name: String,
    reading: Reading,
    /// The file of the picture to draw on.
    picture: Option<ByteBuf>,
    algorithm: String,
    diagonal: bool,
}

impl Task for Draw {
    const NAME: &'static str = "draw";
    type Request = Order;
    /// The name, the format and the bytes of the file.
    type Reply = (String, Format, ByteBuf);

    fn answer(&mut self, order: Order) -> Result<Self::Reply, String> {
        let Order { export: Export { format, is_solved }, reading, diagonal, .. } = &order;
        let picture = order
            .picture
            .as_ref()
            .map(|file| Picture::decode(file))
            .transpose()
            .map_err(|why| why.to_string())?;
        let algorithm = algorithm_named(&order.algorithm);
        let problem = reading.problem(*diagonal).ok().filter(|_| *is_solved);
        let route = algorithm
            .zip(problem)
            .and_then(|(algorithm, problem)| algorithm.start(&problem).finish().route.ok());
        let drawing = Drawing {
            reading,
            picture: picture.as_ref(),
            route: route.as_ref(),
            algorithm,
            diagonal: *diagonal,
        };
        let bytes = export(*format, &drawing).map_err(|why| why.to_string())?;
        // Never the name of the file that was opened, which a hasty Enter would overwrite.
        let stem = Path::new(&order.name).file_stem().unwrap_or_default().display();
        let ending = if route.is_some() { "solved" } else { "maze" };
        Ok((format!("{stem}-{ending}.{}", format.extension()), *format, bytes.into()))
    }
}

fn save(
    action: On<Action>,
    shown: Res<Shown>,
    (sheet, lineup, export): (Res<Sheet>, Res<Lineup>, Res<Export>),
    mut drawer: ResMut<Drawer>,
) {
    if (*action, shown.0) == (Action::Save, Scene::Maze) {
        let photo = sheet.photo.as_ref().filter(|_| !sheet.history.has_paint());
        drawer.0.ask(Order {
            export: *export,
            name: sheet.name.clone(),
            reading: sheet.reading(),
            picture: photo.map(|photo| ByteBuf::from(photo.file.to_vec())),
            algorithm: lineup.algorithms[0].into(),
            diagonal: lineup.diagonal,
        });
    }
}

fn hand_over(mut drawer: ResMut<Drawer>, mut notices: ResMut<Notices>, mut commands: Commands) {
    if let Some((name, format, bytes)) = drawer.0.watch("Drawing the file", &mut notices, &mut commands) {
        commands.trigger(Save { name, bytes: bytes.into_vec(), keeps_edits: format == Format::Text });
    }
}

fn describe(
    (sheet, shelf, lineup): (Res<Sheet>, Res<Shelf>, Res<Lineup>),
    mut addresses: ResMut<PerScene<Address>>,
    mut unsaved: ResMut<Unsaved>,
) {
    unsaved.set_if_neq(Unsaved(shelf.0.iter().chain([&*sheet]).any(|sheet| sheet.history.is_unsaved)));
    if sheet.history.is_open() {
        return;
    }
    let algorithm =
        if lineup.algorithms == [ALGORITHMS[0].name] { Vec::new() } else { lineup.algorithms.clone() };
    let (mut options, mut lacks) = (Options { algorithm, diagonal: lineup.diagonal, ..default() }, None);
    match (sheet.origin, sheet.history.can_undo()) {
        (Origin::Sample(name), false) => options.sample = Some(name),
        (Origin::Generated(generator, recipe), false) => {
            (options.generator, options.size, options.seed) =
                (Some(generator), Some(recipe.size), Some(recipe.seed));
            options.loops = Some(recipe.loops).filter(|&loops| loops > 0);
        }
        _ if sheet.maze.size().area() > MOST_LINKED_CELLS || !sheet.geometry.is_lattice() => {
            lacks = Some("a maze this large")
        }
        _ => {
            let text = export(Format::Text, &Drawing::of(&sheet.reading()));
            options.maze = text.ok().and_then(|text| String::from_utf8(text).ok());
        }
    }
    addresses[Scene::Maze] = Address { options, lacks };
}
