//! Options that take one of a list of names, which `--help` and the completions show.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::maze::export::Format;
use crate::maze::generate::{GENERATORS, Generator, generator_named};
use crate::maze::search::{ALGORITHMS, Algorithm, algorithm_named};
use crate::snake::{STRATEGIES, StrategyInfo, strategy_named};

fn one_of<T: Clone + Send + Sync + 'static>(
    values: impl IntoIterator<Item = PossibleValue>,
    named: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values)
        .try_map(move |name| named(&name.to_ascii_lowercase()).ok_or("unknown name"))
}

pub fn algorithm() -> impl TypedValueParser<Value = &'static Algorithm> {
    one_of(ALGORITHMS.iter().map(|each| PossibleValue::new(each.name).help(each.about)), algorithm_named)
}

pub fn generator() -> impl TypedValueParser<Value = &'static Generator> {
    one_of(GENERATORS.iter().map(|each| PossibleValue::new(each.name).help(each.about)), generator_named)
}

pub fn strategy() -> impl TypedValueParser<Value = &'static StrategyInfo> {
    one_of(STRATEGIES.iter().map(|each| PossibleValue::new(each.name).help(each.about)), strategy_named)
}

pub fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.map(|format| format.extension().into()), Format::from_extension)
}
