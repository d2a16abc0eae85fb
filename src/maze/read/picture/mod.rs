//! From decoded pixels to walls, outside and ends. `docs/pictures.md` describes the method.

mod audit;
mod canvas;
mod ends;
mod error;
mod exact;
mod explain;
mod ink;
mod lattice;
mod middle;
mod raster;
mod reader;
mod search;
mod shrink;
mod source;
mod survey;

use image::{DynamicImage, RgbImage};

pub use self::error::Error;
use self::exact::{Exact, Flat};
pub(super) use self::middle::middle_line;
pub use self::reader::Reader;
use self::search::best_reading;
use self::source::Source;
use super::{ReadOptions, Reading};
use crate::grid::{BitGrid, Size};

/// An exact grid with more pixels than this is not surveyed for the ends that it lacks.
const SECOND_LOOK_AREA: usize = 4_000_000;

/// Reads a picture that is already turned the way a viewer shows it.
///
/// ```
/// use image::{GrayImage, Luma};
/// use mazesnake::grid::Pos;
/// use mazesnake::maze::read::{ReadOptions, picture};
///
/// let rows = ["#.###", "#...#", "###.#", "#...#", "#.###"];
/// let shade = |x: u32, y: u32| if rows[y as usize / 8].as_bytes()[x as usize / 8] == b'#' { 0 } else { 255 };
/// let image = GrayImage::from_fn(40, 40, |x, y| Luma([shade(x, y)]));
///
/// let reading = picture::from_image(&image.into(), &ReadOptions::default())?;
/// let start = reading.ends?.cells.start;
/// assert_eq!(start, Pos::new(1, 0));
/// assert_eq!(reading.layout.to_file(start), Pos::new(12, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn from_image(image: &DynamicImage, options: &ReadOptions) -> Result<Reading, Error> {
    let source = Source::of(image);
    check(source.size(), options)?;
    let exact = exact_of(source, options);
    match second_look(source, exact.as_ref().map(|(exact, _)| exact), options) {
        Some(surveyed) => surveyed,
        None => exact.map_or(Err(Error::NoMaze), |(exact, light)| exact.into_reading(light, options)),
    }
}

/// Reads a picture of two colours, given a set bit for every pixel of the lighter one.
pub fn from_bits(light: BitGrid, options: &ReadOptions) -> Result<Reading, Error> {
    check(light.size(), options)?;
    let exact = Exact::of(&light, None, options);
    match second_look(Source::Bits(&light), exact.as_ref(), options) {
        Some(surveyed) => surveyed,
        None => exact.map_or(Err(Error::NoMaze), |exact| exact.into_reading(light, options)),
    }
}

/// The picture, tinted to show what is taken as wall (black), floor (white), sealed off (yellow), outside
/// (blue), start (green) and goal (orange). Where no maze is found, it shows the best attempt.
pub fn explain(image: &DynamicImage, options: &ReadOptions) -> RgbImage {
    let source = Source::of(image);
    if check(source.size(), &ReadOptions::default()).is_err() {
        return explain::of_survey(source, None);
    }
    let exact =
        exact_of(source, options).filter(|(exact, _)| second_look(source, Some(exact), options).is_none());
    match exact.and_then(|(exact, light)| exact.into_reading(light, options).ok()) {
        Some(reading) => explain::of_reading(source, &reading),
        None => explain::of_survey(source, best_reading(source, options).0.as_ref()),
    }
}

fn check(size: Size, options: &ReadOptions) -> Result<(), Error> {
    ends::place_given(options, |end, at| {
        size.contains(at).then_some(at).ok_or(Error::OffPicture { end, at, size })
    })?;
    if size.width.min(size.height) < 3 { Err(Error::NoMaze) } else { Ok(()) }
}

fn exact_of(source: Source, options: &ReadOptions) -> Option<(Exact, BitGrid)> {
    let Flat { light, paint } =
        options.threshold.map_or_else(|| Flat::of(source), |level| Some(Flat::cut_at(source, level)))?;
    let exact = Exact::of(&light, paint.as_ref(), options)?;
    // A threshold hides the marks that a survey would see, but a large one-pixel maze is beyond surveying.
    (options.threshold.is_none() || source.size().area() > SECOND_LOOK_AREA).then_some((exact, light))
}

/// Surveys the picture, unless an `exact` reading of it is as good.
fn second_look(
    source: Source,
    exact: Option<&Exact>,
    options: &ReadOptions,
) -> Option<Result<Reading, Error>> {
    if exact.is_some_and(|exact| exact.has_ends(options) || source.size().area() > SECOND_LOOK_AREA) {
        return None;
    }
    let surveyed = best_reading(source, options).1;
    (exact.is_none() || surveyed.as_ref().is_ok_and(|reading| reading.ends.is_ok())).then_some(surveyed)
}
