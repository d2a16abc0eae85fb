//! The settings for new mazes. They travel as a link's options: to a job, into a document and to the store.

use bevy::prelude::*;

use crate::app::job::Cancel;
use crate::app::store::Store;
use crate::grid::Pos;
use crate::link;
use crate::maze::generate::{Carving, GENERATORS, Generator, Recipe, ShapedCarving, Style, generator_named};
use crate::maze::read::{Layout, Reading};
use crate::options::Options;
use crate::random::fresh_seed;

const KEY: &str = "generator";

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct GeneratorSettings {
    pub generator: &'static str,
    pub recipe: Recipe,
    pub style: Style,
}

/// A maze being made.
pub enum AnyCarving {
    Square(Carving),
    Shaped(ShapedCarving),
}

impl AnyCarving {
    /// Takes one short step and appends the cells that it altered. Returns whether there are more.
    pub fn step(&mut self, changed: &mut Vec<Pos>) -> bool {
        match self {
            Self::Square(carving) => carving.step(changed),
            Self::Shaped(carving) => carving.step(changed),
        }
    }
}

pub fn install(app: &mut App, options: &Options) {
    let kept = app.world().resource::<Store>().get::<String>(KEY).filter(|_| !options.asks_for_new_maze());
    let settings =
        kept.map_or_else(|| GeneratorSettings::of(options), |kept| GeneratorSettings::of_link(&kept));
    app.insert_resource(settings);
}

impl GeneratorSettings {
    /// What `options` leave out gets its default, and the seed a fresh one.
    pub fn of(options: &Options) -> Self {
        Self {
            generator: options.generator.unwrap_or(GENERATORS[0].name),
            recipe: options.recipe(fresh_seed()),
            style: options.style(),
        }
    }

    pub fn of_link(link: &str) -> Self {
        Self::of(&link::parse(link).unwrap_or_default())
    }

    pub fn options(&self) -> Options {
        let Recipe { size, loops, seed } = self.recipe;
        let loops = Some(loops).filter(|&loops| loops > 0);
        let shape = Some(self.style.shape).filter(|&shape| shape != default());
        let weave = Some(self.style.weave).filter(|&weave| weave > 0);
        Options {
            generator: Some(self.generator),
            shape,
            weave,
            size: Some(size),
            seed: Some(seed),
            loops,
            ..default()
        }
    }

    pub fn link(&self) -> String {
        link::write(&self.options())
    }

    /// Has them outlast a restart, even if another maze is then on show.
    pub fn keep(&self, store: &mut Store) {
        store.put(KEY, &self.link());
    }

    /// The name of its maze.
    pub fn name(&self) -> String {
        let kind = match self.style {
            Style { weave: 1.., .. } => "woven-".into(),
            Style { shape, .. } if shape != default() => format!("{}-", shape.name()),
            _ => String::new(),
        };
        format!("{kind}{}-{}-{}", self.generator, self.recipe.size, self.recipe.seed)
    }

    pub fn generator(&self) -> &'static Generator {
        generator_named(self.generator).expect("a link and the panel name only generators")
    }

    pub fn start(&self) -> AnyCarving {
        match self.style.is_plain() {
            true => self.generator().start(self.recipe).map(AnyCarving::Square),
            false => self.generator().start_shaped(self.recipe, &self.style).map(AnyCarving::Shaped),
        }
        .expect("a link and the panel keep to the limits")
    }

    /// The maze, unless `cancel` is set first.
    pub fn generate(&self, cancel: &Cancel) -> Option<Reading> {
        let (mut carving, mut changed) = (self.start(), Vec::new());
        while carving.step(&mut changed) {
            changed.clear();
            if cancel.is_set() {
                return None;
            }
        }
        Some(match carving {
            // Steps then count as they do in what `generate` writes.
            AnyCarving::Square(carving) => Reading { layout: Layout::Characters, ..carving.finish() },
            AnyCarving::Shaped(carving) => carving.finish().into_reading(),
        })
    }
}
