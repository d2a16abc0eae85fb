//! The frames of a GIF. Each holds only the pixels that have changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::{Pixel, RgbImage};

use crate::grid::Size;
use crate::maze::Maze;
use crate::maze::export::ExportError;
use crate::maze::export::colours::{self, Colour, mix, terrain};
use crate::maze::export::overlay::Stroke;

const GREYS: u8 = 16;
const SHADES: u8 = 24;

/// An index into [`palette`].
#[derive(Clone, Copy)]
pub struct Ink(u8);

impl Ink {
    const UNCHANGED: Self = Self(0);
    pub const FRONTIER: Self = Self(1);
    const ROUTE: Self = Self(2);
    const START: Self = Self(3);
    const FIRST_SHADE: u8 = 4;
    const FIRST_GREY: u8 = Self::FIRST_SHADE + SHADES;
    const FIRST_TERRAIN: u8 = Self::FIRST_GREY + GREYS;

    /// Explored floor, from 0 near the start to 1 farthest from it.
    pub fn explored(depth: f32) -> Self {
        Self(Self::FIRST_SHADE + (depth * f32::from(SHADES - 1) + 0.5) as u8)
    }
}

fn palette() -> Vec<Colour> {
    let ramp = |[from, to]: [Colour; 2], count: u8| {
        (0..count).map(move |i| mix(from, to, f32::from(i) / f32::from(count - 1)))
    };
    ([colours::PAPER, colours::FRONTIER, colours::ROUTE, colours::START].into_iter())
        .chain(ramp(colours::EXPLORED, SHADES))
        .chain(ramp([colours::WALL, colours::PAPER], GREYS))
        .chain((2..=Maze::MAX_SHADE).map(terrain))
        .collect()
}

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    size: Size,
    /// The next frame.
    pixels: Vec<u8>,
    /// What a viewer shows so far.
    shown: Vec<u8>,
}

impl Film {
    /// Starts on `backdrop`. All but terrain turns grey, so that the search stands out.
    pub fn new(backdrop: &RgbImage) -> Result<Self, ExportError> {
        let (size, palette) = (Size::new(backdrop.width(), backdrop.height()), palette());
        let ink_of = |colour: &Colour| match palette[Ink::FIRST_TERRAIN.into()..]
            .iter()
            .position(|ink| ink == colour)
        {
            Some(dearer) => Ink::FIRST_TERRAIN + dearer as u8,
            None => {
                let darkest = colours::WALL.to_luma()[0];
                let share = f32::from(colour.to_luma()[0].saturating_sub(darkest)) / f32::from(255 - darkest);
                Ink::FIRST_GREY + (share * f32::from(GREYS - 1) + 0.5) as u8
            }
        };
        let table: Vec<u8> = palette.iter().flat_map(|colour| colour.0).collect();
        let mut encoder = Encoder::new(Vec::new(), size.width as u16, size.height as u16, &table)
            .map_err(ExportError::encoding)?;
        encoder.set_repeat(Repeat::Infinite).map_err(ExportError::encoding)?;
        Ok(Self {
            encoder,
            size,
            pixels: backdrop.pixels().map(ink_of).collect(),
            shown: vec![Ink::UNCHANGED.0; size.area()],
        })
    }

    pub fn fill(&mut self, [columns, rows]: [Range<u32>; 2], ink: Ink) {
        for y in rows {
            self.pixels[(y * self.size.width) as usize..][columns.start as usize..columns.end as usize]
                .fill(ink.0);
        }
    }

    pub fn draw(&mut self, stroke: &Stroke) {
        let ink = if stroke.colour == colours::START { Ink::START } else { Ink::ROUTE };
        stroke.trace(self.size, |at, share| {
            if share >= 0.5 {
                self.pixels[self.size.index(at)] = ink.0;
            }
        });
    }

    /// Adds a frame with `on_top` drawn over it, to be shown for `delay` hundredths of a second.
    pub fn shoot(&mut self, on_top: &[Stroke], delay: u16) -> Result<(), ExportError> {
        on_top.iter().for_each(|stroke| self.draw(stroke));
        let width = self.size.width as usize;
        let rows = || self.pixels.chunks(width).zip(self.shown.chunks(width));
        let (mut across, mut down) = (width - 1..0, self.size.height as usize - 1..0);
        for (y, (new, old)) in rows().enumerate().filter(|(_, (new, old))| new != old) {
            let mut changed = (0..width).filter(|&x| new[x] != old[x]);
            let first = changed.next().unwrap_or(0);
            across = across.start.min(first)..across.end.max(changed.next_back().unwrap_or(first) + 1);
            down = down.start.min(y)..y + 1;
        }
        if down.is_empty() {
            (across, down) = (0..1, 0..1);
        }
        let changes = rows().take(down.end).skip(down.start).flat_map(|(new, old)| {
            across.clone().map(|x| if new[x] == old[x] { Ink::UNCHANGED.0 } else { new[x] })
        });
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(Ink::UNCHANGED.0),
            left: across.start as u16,
            top: down.start as u16,
            width: across.len() as u16,
            height: down.len() as u16,
            buffer: changes.collect(),
            ..Frame::default()
        };
        self.shown.copy_from_slice(&self.pixels);
        self.encoder.write_frame(&frame).map_err(ExportError::encoding)
    }

    pub fn finish(self) -> Result<Vec<u8>, ExportError> {
        self.encoder.into_inner().map_err(ExportError::encoding)
    }
}
