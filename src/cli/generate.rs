//! `mazesnake generate`.

use std::path::PathBuf;

use super::error::{Error, Exit, Result};
use super::output;
use super::target::Target;
use crate::choices;
use crate::grid::Size;
use crate::maze::Route;
use crate::maze::export::{Drawing, Format};
use crate::maze::generate::{GENERATORS, Generator, Recipe};
use crate::maze::read::{Layout, Reading};
use crate::maze::search::cheapest_for;
use crate::random::fresh_seed;

const EXAMPLES: &str = "\
Examples:
  mazesnake generate -o maze.svg                        a maze to print
  mazesnake generate --seed 7 --solution -o key.svg     the answer to the maze of seed 7
  mazesnake generate --size 40x30 --loops 10 -o m.png   several ways through
  mazesnake generate --generator caves -o -             as text on standard output";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Cells across and down, up to 10,000 each
    #[arg(long, value_name = "WxH", default_value = "20x20")]
    size: Size,
    /// How to carve it
    #[arg(long, value_name = "NAME", default_value = GENERATORS[0].name)]
    #[arg(value_parser = choices::generator())]
    generator: &'static Generator,
    /// How many extra passages to open, from 0 to 100
    #[arg(long, value_name = "PERCENT", default_value = "0", value_parser = percent)]
    loops: u8,
    /// The same seed gives the same maze [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Draw a cheapest route too
    #[arg(long)]
    solution: bool,
    /// The file to write: .png, .svg or .txt, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Its format, where the name does not tell
    #[arg(long, value_parser = choices::format())]
    format: Option<Format>,
}

fn percent(text: &str) -> std::result::Result<u8, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|&percent| percent <= 100).ok_or("a percentage is a whole number from 0 to 100")
}

pub fn run(arguments: Arguments) -> Result {
    let Arguments { size, generator, loops, seed, solution, output, format } = arguments;
    let target = Target::new(&output, format)?;
    if target.format == Format::Gif {
        return Err(Error::about(
            &output,
            "a GIF shows a search; write a .png or .txt, and `solve` that to a .gif",
        ));
    }
    let recipe = Recipe { size, loops, seed: seed.unwrap_or_else(fresh_seed) };
    let carving = generator.start(recipe).map_err(Error::new)?;
    if seed.is_none() {
        output::tell_seed(recipe.seed);
    }
    let mut reading = carving.finish();
    // More programs read a grid of `#` than a drawing, and its steps count the same as those of the PNG.
    reading.layout = Layout::Characters;
    let route = solution.then(|| cheapest_route(&reading)).flatten();
    target.draw(&Drawing { route: route.as_ref(), ..Drawing::of(&reading) })?;
    Ok(Exit::Done)
}

fn cheapest_route(reading: &Reading) -> Option<Route> {
    let problem = reading.problem(false).ok()?;
    cheapest_for(&problem).start(&problem).finish().route.ok()
}
