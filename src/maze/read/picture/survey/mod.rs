//! Finding a maze in one mask of ink: its walls, its outside, its floor and its ends.

mod bays;
mod clues;
mod figures;
mod floor;
mod marks;
mod openings;
mod palette;
mod sort;
mod traits;
mod walls;
mod widths;

use self::floor::Floor;
use self::palette::Palette;
use self::sort::Sorted;
pub use self::traits::Traits;
use super::Error;
use super::canvas::Canvas;
use super::ends::{near_miss, place_given};
use super::raster::{Bounds, Mask, nearest, walk};
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::read::{EndsKind, FoundEnds, ReadOptions};

/// What to make of small pieces of ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// They are parts of broken walls.
    Mended,
    /// At the edge of the maze they are arrows, words or guide lines.
    Tidied,
    /// As `Tidied`, and the outermost line is a frame that touches the maze.
    Peeled,
    /// As `Mended`, and the edge of the picture is the outer wall.
    Boxed,
}

impl Treatment {
    pub const ALL: [Self; 4] = [Self::Mended, Self::Tidied, Self::Peeled, Self::Boxed];

    /// Whether this is worth trying on a mask of which another treatment gave `traits`.
    pub fn may_mend(self, traits: Option<Traits>) -> bool {
        match self {
            Self::Mended | Self::Tidied => true,
            Self::Peeled => traits.is_some_and(|traits| traits.openings - traits.plugged < 2),
            Self::Boxed => {
                traits.is_some_and(|traits| traits.openings + traits.decoys > 3 && traits.coverage > 0.6)
            }
        }
    }
}

/// The widths of a maze's corridors and walls, in pixels of the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Gauge {
    pub corridor: f32,
    pub wall: f32,
}

impl Gauge {
    pub fn has_thin_walls(self) -> bool {
        self.wall < 0.25 * self.corridor
    }

    /// How much walls are thickened to close their pinholes.
    fn seal(self) -> u32 {
        (Floor::SEAL * self.corridor) as u32
    }

    /// The radius of the disc that feels its way round the outside. Openings of two corridors occur.
    fn probe(self) -> u32 {
        (2.0 * self.corridor).ceil() as u32 + 1
    }

    /// Half the width of a line that is too thin to be one of these walls.
    fn hairline(self) -> u32 {
        (self.wall / 6.0).min(0.15 * self.corridor) as u32
    }
}

/// A maze as one mask shows it. Positions and masks are relative to `frame`.
#[derive(Clone)]
pub struct Survey {
    /// The maze and a margin, in pixels of the canvas.
    pub frame: Bounds,
    pub canvas: Size,
    /// Picture pixels to a pixel of the canvas.
    pub scale: u32,
    pub gauge: Gauge,
    /// Marks, figures, and signs in the openings: ink that the route may cross.
    pub cleared: BitGrid,
    /// All that the mask shows.
    pub ink: BitGrid,
    /// The ink that bars the way.
    pub obstacles: BitGrid,
    pub outside: BitGrid,
    /// The floor, less a strip of `seal` pixels along every wall.
    pub open: BitGrid,
    pub seal: u32,
    pub ends: Result<FoundEnds, crate::maze::read::EndsError>,
    /// A given end that is not on the floor.
    pub misplaced: Option<Error>,
    pub traits: Traits,
}

/// What the search for ends has to go on.
#[derive(Clone, Copy)]
struct Scene<'a> {
    sorted: &'a Sorted,
    floor: &'a Floor,
    /// The floor's pixels.
    open: &'a BitGrid,
    outside: &'a BitGrid,
    spots: &'a [marks::Spot],
}

impl Survey {
    pub fn of(ink: &BitGrid, canvas: &Canvas, treatment: Treatment, options: &ReadOptions) -> Option<Self> {
        let mut sorted = Sorted::of(ink, canvas, treatment)?;
        let palette = Palette::of(&sorted, canvas);
        let (spots, lifted) = marks::lift(&mut sorted, canvas, palette);
        let (gauge, frame) = (sorted.gauge, sorted.frame);
        let off_picture = BitGrid::full(canvas.size()).window(frame).complement();
        let outside = floor::outside(&sorted.walls, gauge).or(&off_picture);
        let obstacles = match treatment {
            Treatment::Mended | Treatment::Boxed => sorted.walls.clone(),
            Treatment::Tidied | Treatment::Peeled => sorted.loose_within(&outside).or(&sorted.walls),
        };
        let floor = Floor::of(&obstacles, &outside, gauge);
        floor.inner.first()?;
        let open = floor.mask();
        let scene = Scene { sorted: &sorted, floor: &floor, open: &open, outside: &outside, spots: &spots };
        let clues = scene.clues();

        let given = place_given(options, |end, pixel| {
            let at = frame.inward(Pos::new(pixel.x / canvas.scale as i32, pixel.y / canvas.scale as i32));
            onto_floor(at, &sorted, &open, floor.seal).ok_or(Error::OffFloor { end, at: pixel })
        });
        let ends = clues.ends(given.clone().unwrap_or_default());
        let traits = scene.traits(&clues, &ends, canvas, palette);
        let is_pointed_out =
            ends.as_ref().is_ok_and(|found| found.kind == EndsKind::Given || traits.marks == 2);
        if treatment == Treatment::Peeled && traits.openings > 2
            || treatment == Treatment::Boxed && !is_pointed_out
        {
            return None;
        }
        let mut entrances = BitGrid::new(frame.size());
        clues.openings.iter().for_each(|opening| entrances.set(opening.at, true));
        let cleared = sorted
            .ink
            .clone()
            .minus(&obstacles)
            .and(&entrances.dilated((1.5 * gauge.corridor + gauge.wall) as u32))
            .or(&lifted);
        let has_large_figure = spots.iter().any(|spot| spot.bounds.extent() > 2.0 * gauge.corridor);
        let detour = ends
            .as_ref()
            .ok()
            .filter(|_| has_large_figure)
            .and_then(|found| floor::avoiding(&open, &lifted.dilated(floor.seal), &found.cells));
        let (scale, seal, misplaced) = (canvas.scale, floor.seal, given.err());
        Some(Self {
            frame,
            canvas: canvas.size(),
            scale,
            gauge,
            cleared,
            ink: sorted.ink,
            obstacles,
            outside,
            open: detour.unwrap_or(open),
            seal,
            ends,
            misplaced,
            traits,
        })
    }

    /// The position in this survey of a pixel of the picture.
    pub fn position(&self, pixel: Pos) -> Pos {
        self.frame.inward(Pos::new(pixel.x / self.scale as i32, pixel.y / self.scale as i32))
    }

    /// The pixel of the picture at a position of this survey.
    pub fn pixel(&self, at: Pos) -> Pos {
        let (at, scale) = (self.frame.outward(at), self.scale as i32);
        Pos::new(at.x * scale + scale / 2, at.y * scale + scale / 2)
    }
}

/// The floor that an end given `at` means: reached without crossing a wall, or else very near.
fn onto_floor(at: Pos, sorted: &Sorted, open: &BitGrid, seal: u32) -> Option<Pos> {
    let (corridor, size) = (sorted.gauge.corridor, open.size());
    let within = Pos::new(at.x.clamp(0, size.width as i32 - 1), at.y.clamp(0, size.height as i32 - 1));
    let steps = ((6.0 * corridor) as u32).checked_sub(at.manhattan(within))?;
    // The walk leaves the nearest wall first, and then slips through no pinhole.
    let clear = sorted.walls.dilated(seal).complement();
    let from = walk(&sorted.walls.clone().complement(), within, 2 * seal + 2, |at| clear.get(at));
    let walked = from.and_then(|(from, _)| walk(&clear, from, steps, |at| open.get(at)));
    walked.map(|(at, _)| at).or_else(|| nearest(at, near_miss(corridor) + seal as f32, |at| open.get(at)))
}
