//! Pictures in two flat colours, with perhaps a few coloured marks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::grid::BitGrid;
use crate::maze::read::picture::raster::{Bounds, Components, pack};
use crate::maze::read::picture::source::{Colour, Source, brightness, contrast, tint};

/// The most pieces of paint: a start, the goals of a micromouse maze, and a route.
const MOST_PIECES: usize = 10;
/// The tint from which a colour is a mark's and no blend of greys.
const VIVID: i16 = 60;

pub struct Flat {
    /// The pixels of the lighter colour.
    pub light: BitGrid,
    pub paint: Option<Painted>,
}

/// What is drawn in other colours.
pub struct Painted {
    pub pixels: BitGrid,
    /// The colour of each piece, and the rectangle around it.
    pub pieces: Vec<(Colour, Bounds)>,
}

impl Flat {
    /// Any picture, with the pixels that are darker than `level` as the dark colour.
    pub fn cut_at(source: Source, level: u8) -> Self {
        let (mut light, mut buffer) = (BitGrid::new(source.size()), Vec::new());
        for y in 0..source.size().height {
            let flags: Vec<u8> = source
                .row(y, &mut buffer)
                .iter()
                .map(|&colour| u8::from(brightness(colour) >= level))
                .collect();
            pack(&flags, light.row_mut(y));
        }
        Self { light, paint: None }
    }

    /// Gives up at the first pixel that is a blend, so a photo costs next to nothing.
    pub fn of(source: Source) -> Option<Self> {
        let [dark, light] = two_colours(source)?;
        let tolerance = contrast(dark, light) / 8;
        let is_mark = |colour: Colour| {
            let unlike =
                |other: Colour| (0..2).any(|axis| (tint(colour)[axis] - tint(other)[axis]).abs() >= VIVID);
            unlike(dark) && unlike(light)
        };
        let size = source.size();
        let (mut lights, mut marked) = (BitGrid::new(size), BitGrid::new(size));
        let (mut buffer, mut flags) = (Vec::new(), vec![0; size.width as usize]);
        for y in 0..size.height {
            let row = source.row(y, &mut buffer);
            let mut is_plain = true;
            for (flag, &colour) in flags.iter_mut().zip(row) {
                *flag = u8::from(colour == light);
                is_plain &= (colour == light) | (colour == dark);
            }
            if !is_plain {
                for (x, (flag, &colour)) in (0..).zip(flags.iter_mut().zip(row)) {
                    *flag = u8::from(contrast(colour, light) <= tolerance);
                    if *flag == 0 && contrast(colour, dark) > tolerance {
                        is_mark(colour).then(|| marked.set([x, y as i32].into(), true))?;
                    }
                }
            }
            pack(&flags, lights.row_mut(y));
        }
        let spots = Components::of(&marked);
        let mark = |id: usize| (source.colour(spots.samples(id, 1)[0]), spots.all[id].bounds);
        let pieces =
            (spots.all.len() <= MOST_PIECES).then(|| (0..spots.all.len()).map(mark).collect::<Vec<_>>())?;
        Some(Self {
            light: lights,
            paint: (!pieces.is_empty()).then_some(Painted { pixels: marked, pieces }),
        })
    }
}

/// The two main colours, the darker first.
fn two_colours(source: Source) -> Option<[Colour; 2]> {
    /// A route that is drawn in a gradient has this many at most.
    const MOST_COLOURS: usize = 520;
    let mut counts = BTreeMap::<Colour, usize>::new();
    for row in source.sample_rows(16) {
        for stretch in row.chunk_by(|a, b| a == b) {
            *counts.entry(stretch[0]).or_default() += stretch.len();
            if counts.len() > MOST_COLOURS {
                return None;
            }
        }
    }
    // In a maze of a few cells a mark covers as much as the floor does.
    let mut colours: Vec<(Colour, usize)> = counts.into_iter().collect();
    colours.sort_by_key(|&(colour, count)| Reverse(count * if tint(colour) == [0, 0] { 8 } else { 1 }));
    let first = colours.first()?.0;
    let second = colours.iter().find(|(colour, _)| contrast(*colour, first) > 16)?.0;
    Some(if brightness(first) < brightness(second) { [first, second] } else { [second, first] })
}
