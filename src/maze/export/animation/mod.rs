//! An animated GIF: the search spreads, then the route is drawn.

mod film;
mod stage;

use film::{Film, Ink};
use stage::Stage;

use super::overlay::{Point, Stroke};
use super::{Drawing, ExportError};
use crate::grid::Pos;
use crate::maze::search::{Event, Search, cheapest_for};

/// Hundredths of a second a frame: 25 frames a second, which every viewer keeps to.
const FRAME: u16 = 4;
const SEARCH_FRAMES: usize = 100;
const ROUTE_FRAMES: usize = 25;
/// A search of a few steps shows each for longer, up to this.
const SLOWEST_FRAME: u16 = 15;
const OPENING_PAUSE: u16 = 50;
const CLOSING_PAUSE: u16 = 250;

pub fn write(drawing: &Drawing) -> Result<Vec<u8>, ExportError> {
    let problem = drawing.reading.problem(drawing.diagonal).map_err(ExportError::NoEnds)?;
    let solver = drawing.solver.unwrap_or_else(|| (*cheapest_for(&problem)).into());
    // A first run sets the pace and the range of the shades.
    let (mut steps, mut farthest) = (0, 1);
    replay(solver.start(&problem), |events| {
        steps += 1;
        if let Some(&Event::Explored(_, distance)) = events.first() {
            farthest = farthest.max(distance);
        }
        Ok(())
    })?;

    let (stage, backdrop, mut dots) = Stage::new(drawing);
    let line = drawing.route.map(|_| dots.remove(0));
    let mut film = Film::new(&backdrop)?;
    film.shoot(&dots, OPENING_PAUSE)?;
    let frames = steps.min(SEARCH_FRAMES);
    let delay = (FRAME * (SEARCH_FRAMES / frames) as u16).min(SLOWEST_FRAME);
    let (mut done, mut mouse) = (0, problem.ends.start);
    replay(solver.start(&problem), |events| {
        for &event in events {
            let (cell, ink) = mark_of(event, &mut mouse, farthest);
            film.fill(stage.pixels_of(cell), ink);
        }
        done += 1;
        let is_due =
            done as u64 * frames as u64 / steps as u64 > (done as u64 - 1) * frames as u64 / steps as u64;
        if is_due { film.shoot(&dots, delay) } else { Ok(()) }
    })?;

    for piece in line.iter().flat_map(|line| pieces(line, ROUTE_FRAMES)) {
        film.draw(&piece);
        film.shoot(&dots, FRAME)?;
    }
    film.shoot(&dots, CLOSING_PAUSE)?;
    film.finish()
}

/// Runs a search to its end, and hands over the events of each step.
fn replay(
    mut search: Box<dyn Search>,
    mut each: impl FnMut(&[Event]) -> Result<(), ExportError>,
) -> Result<(), ExportError> {
    let mut events = Vec::new();
    loop {
        events.clear();
        let outcome = search.step(&mut events);
        each(&events)?;
        if outcome.is_some() {
            return Ok(());
        }
    }
}

/// The cell that an event colours. A mouse leaves its path dark, and what it has backed out of pale.
fn mark_of(event: Event, mouse: &mut Pos, farthest: u32) -> (Pos, Ink) {
    match event {
        Event::Explored(cell, distance) => (cell, Ink::explored(distance as f32 / farthest as f32)),
        Event::Queued(cell) => (cell, Ink::FRONTIER),
        Event::Filled(cell) => (cell, Ink::explored(0.4)),
        Event::Walked(cell) => {
            *mouse = cell;
            (cell, Ink::explored(0.8))
        }
        Event::Retreated(cell) => (std::mem::replace(mouse, cell), Ink::explored(0.0)),
    }
}

/// `line` cut into about `count` pieces of equal length.
fn pieces(line: &Stroke, count: usize) -> Vec<Stroke> {
    let length =
        |[from, to]: &[Point; 2]| f64::from((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt();
    let each = (line.points.array_windows().map(length).sum::<f64>() / count as f64).max(1.0);
    let (mut pieces, mut room) = (vec![vec![line.points[0]]], each);
    for segment @ &[from, to] in line.points.array_windows() {
        let whole = length(segment);
        while room < whole {
            let cut: Point = std::array::from_fn(|i| from[i] + (to[i] - from[i]) * (room / whole) as f32);
            pieces.last_mut().into_iter().for_each(|piece| piece.push(cut));
            pieces.push(vec![cut]);
            room += each;
        }
        room -= whole;
        pieces.last_mut().into_iter().for_each(|piece| piece.push(to));
    }
    pieces.into_iter().map(|points| Stroke { points, ..*line }).collect()
}
