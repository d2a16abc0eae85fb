//! Options that take one of a list of names: on the command line, in its help and completions, and in links.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command};

use crate::maze::generate::{GENERATORS, Generator};
use crate::maze::search::{ALGORITHMS, Algorithm, Heuristic, Solver};
use crate::maze::shape::Shape;
use crate::options::{Scene, player_names};
use crate::samples::SAMPLES;
use crate::snake::Effort;

/// Each choice's name, a line on it for `--help`, and what it stands for.
#[derive(Clone)]
pub struct Choices<T>(Vec<(&'static str, Option<&'static str>, T)>);

impl<T: Copy> Choices<T> {
    /// The choice called `text`, in any letter case.
    pub fn named(&self, text: &str) -> Result<T, String> {
        let found = self.0.iter().find(|(name, ..)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|&(.., value)| value).ok_or_else(|| {
            format!("choose from {}", self.0.iter().map(|&(name, ..)| name).collect::<Vec<_>>().join(", "))
        })
    }

    /// The same choices, each standing for its own name.
    pub fn names(self) -> Choices<&'static str> {
        Choices(self.0.into_iter().map(|(name, ..)| (name, None, name)).collect())
    }
}

impl<T: Copy + Send + Sync + 'static> TypedValueParser for Choices<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, text: &OsStr) -> Result<T, clap::Error> {
        let choices = self.clone();
        StringValueParser::new().try_map(move |text| choices.named(&text)).parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let values = self
            .0
            .iter()
            .map(|&(name, about, _)| about.into_iter().fold(PossibleValue::new(name), PossibleValue::help));
        Some(Box::new(values))
    }
}

/// A search by its name or alias, with a heuristic and a weight if it takes them.
#[derive(Clone)]
pub struct SolverParser;

impl TypedValueParser for SolverParser {
    type Value = Solver;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, text: &OsStr) -> Result<Solver, clap::Error> {
        StringValueParser::new().try_map(|text| text.parse::<Solver>()).parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let about = |each: &Algorithm| match each.alias {
            Some(alias) => format!("Also called {alias}. {}", each.about),
            None => each.about.into(),
        };
        Some(Box::new(ALGORITHMS.iter().map(move |each| PossibleValue::new(each.name).help(about(each)))))
    }
}

pub fn heuristic() -> Choices<Heuristic> {
    Choices(Heuristic::ALL.map(|each| (each.name(), Some(each.about()), each)).into())
}

pub fn generator() -> Choices<&'static Generator> {
    Choices(GENERATORS.iter().map(|each| (each.name, Some(each.about), each)).collect())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn strategy() -> Choices<&'static crate::snake::StrategyInfo> {
    Choices(crate::snake::STRATEGIES.iter().map(|each| (each.name, Some(each.about), each)).collect())
}

pub fn player() -> Choices<&'static str> {
    Choices(player_names().map(|name| (name, None, name)).collect())
}

pub fn sample() -> Choices<&'static str> {
    Choices(SAMPLES.iter().map(|each| (each.name, Some(each.about), each.name)).collect())
}

pub fn scene() -> Choices<Scene> {
    Choices(vec![("maze", None, Scene::Maze), ("snake", None, Scene::Snake)])
}

pub fn effort() -> Choices<Effort> {
    Choices(Effort::ALL.map(|effort| (effort.name(), None, effort)).into())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn format() -> Choices<crate::maze::export::Format> {
    Choices(crate::maze::export::Format::ALL.map(|format| (format.extension(), None, format)).into())
}

pub fn shape() -> Choices<Shape> {
    Choices(Shape::ALL.map(|shape| (shape.name(), None, shape)).into())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn difficulty() -> Choices<crate::maze::generate::Difficulty> {
    Choices(crate::maze::generate::Difficulty::ALL.map(|level| (level.name(), None, level)).into())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn paper() -> Choices<crate::maze::export::Paper> {
    Choices(crate::maze::export::Paper::ALL.map(|paper| (paper.name(), None, paper)).into())
}
