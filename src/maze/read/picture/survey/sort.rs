//! Sorting ink into walls and things that only stand in the way.

use super::walls::{self, Outline};
use super::{Gauge, Treatment, widths};
use crate::grid::{BitGrid, Pos};
use crate::maze::read::picture::canvas::Canvas;
use crate::maze::read::picture::raster::{Bounds, Hull, Joints, Mask, Piece, Pieces};

/// The ink in and around a maze. The masks cover `frame`.
pub struct Sorted {
    /// The maze and a margin, in pixels of the canvas.
    pub frame: Bounds,
    pub gauge: Gauge,
    /// The share of the gaps between walls that is about a corridor wide.
    pub evenness: f32,
    /// The share of the walls that is about as thick as the rest.
    pub regularity: f32,
    /// The pieces of ink within the outline, specks included.
    pub fragments: usize,
    pub hull: Hull,
    pub walls: BitGrid,
    /// All other ink: letters, arrows, figures, and walls that may be none.
    pub loose: BitGrid,
    /// All ink, specks included.
    pub ink: BitGrid,
}

/// A maze is at least this many corridors across.
const LEAST_EXTENT: f32 = 3.5;

/// A larger picture with corridors of one pixel is either read exactly or noise, and slow to survey.
const LARGEST_FINE_AREA: usize = 4_500_000;

impl Sorted {
    pub fn of(ink: &BitGrid, canvas: &Canvas, treatment: Treatment) -> Option<Self> {
        if treatment == Treatment::Peeled {
            let framed =
                Self::of(ink, canvas, Treatment::Tidied).filter(|framed| framed.hull.squareness() > 0.88)?;
            let rim = super::floor::outside(&framed.walls, framed.gauge)
                .dilated((framed.gauge.wall + 0.4 * framed.gauge.corridor) as u32);
            let within = framed
                .ink
                .minus(&rim)
                .window(Bounds::of(ink.size()).moved(framed.frame.inward(Pos::default())));
            return Self::of(&within, canvas, Treatment::Tidied)
                .filter(|peeled| peeled.hull.area() > 0.5 * framed.hull.area());
        }
        if treatment == Treatment::Boxed {
            let mut boxed = ink.clone();
            ink.size().border().into_iter().for_each(|at| boxed.set(at, true));
            return Self::of(&boxed, canvas, Treatment::Mended);
        }
        let is_tidied = treatment == Treatment::Tidied;
        let pieces = Pieces::of(ink, Joints::Corners);
        let first = walls::likeliest(&pieces, canvas.size())?;
        let (bounds, hull) = (pieces.all[first].bounds, pieces.hull(first));
        let limit = bounds.extent() / LEAST_EXTENT;
        let strokes = pieces.mask(|_, piece| piece.bounds.extent() * 20.0 >= bounds.extent());
        let places = bounds.scatter(900).filter(|&at| hull.contains(at, 0.0));
        let (corridor, evenness) = widths::corridor(&strokes, places, limit)?;
        if corridor < 2.0 && ink.size().area() > LARGEST_FINE_AREA {
            return None;
        }
        let (wall, regularity) = widths::wall(ink, &pieces.samples(first, 150), limit);
        let gauge = Gauge { corridor, wall };
        let centres: Vec<Pos> = pieces.all.iter().map(|piece| piece.bounds.centre()).collect();
        let heart = pieces.samples(first, 15);

        let is_speck = |piece: &Piece| {
            piece.bounds.extent() < (0.2 * corridor).min(0.7 * gauge.wall).max(0.1 * corridor)
        };
        let clean = pieces.mask(|_, piece| !is_speck(piece));
        let grouped = match (is_tidied, gauge.hairline()) {
            (false, _) => Pieces::of(&clean.dilated(gauge.seal()), Joints::Corners),
            (true, 0) => pieces,
            (true, hairline) => Pieces::of(&clean.closed(hairline).opened(hairline), Joints::Corners),
        };
        let first =
            heart.iter().filter_map(|&at| grouped.at(at)).max_by_key(|&id| grouped.all[id].perimeter)?;
        let outline = Outline::grow(&grouped, first, gauge, is_tidied);
        let is_wall = |id: usize, piece: &Piece| {
            let extent = piece.bounds.extent();
            // An arrow sticks out of the outline, and a loose length of wall does not.
            let is_within =
                || grouped.samples(id, 16).into_iter().all(|at| outline.hull.contains(at, 0.15 * corridor));
            let is_long = || extent >= 2.5 * corridor || extent >= corridor && is_within();
            outline.members.contains(&id) || outline.holds(piece, gauge) && (!is_tidied || is_long())
        };
        let fragments = centres.into_iter().filter(|&at| outline.hull.contains(at, 0.0)).count();

        let frame = outline.bounds.grown(gauge.probe() as i32 + 2);
        let (walls, clean) = (grouped.mask(is_wall).window(frame), clean.window(frame));
        let (loose, walls) = (clean.clone().minus(&walls), if is_tidied { walls } else { clean.and(&walls) });
        let hull = Hull::around(outline.hull.corners().map(|at| frame.inward(at)));
        Some(Self {
            frame,
            gauge,
            evenness,
            regularity,
            fragments,
            hull,
            walls,
            loose,
            ink: ink.window(frame),
        })
    }

    /// The loose ink that keeps away from the outside, and so is no sign.
    pub fn loose_within(&self, outside: &BitGrid) -> BitGrid {
        let edge = outside.dilated((self.gauge.wall + 0.5 * self.gauge.corridor) as u32);
        let loose = Pieces::of(&self.loose, Joints::Corners);
        loose.mask(|id, _| !loose.samples(id, 16).into_iter().any(|at| edge.get(at)))
    }
}
