//! Mazes that a program drew cell by cell. They are read word by word, exactly as they stand.

mod cells;
mod flat;
mod shape;

pub use self::flat::Flat;
use self::flat::Paint;
use self::shape::{gaps_in_rim, is_frame, roominess, unity};
use super::Error;
use super::ends::{Clues, Mark, Opening, near_miss, place_given};
use super::raster::{Bounds, Mask, nearest, runs};
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::Maze;
use crate::maze::read::{Layout, Placement, ReadOptions, Reading};

/// With more of its floor than this in open two-by-two squares, a grid has rooms and not only corridors.
/// Random noise has an eighth.
const ROOMY: f32 = 0.08;
/// A grid of rooms this small is no scan, even at a pixel a cell.
const SMALL_SIDE: u32 = 130;

/// One pixel is hard to see and to paint, so a mark on a one-pixel maze may be this many across.
const WIDEST_DAB: u32 = 24;
/// A larger grid is not split into its parts, which would take longer than solving it.
const CHECKED_AREA: usize = 1_000_000;

/// A grid of cells that a two-colour picture shows.
pub struct Exact {
    /// The floor, unless the picture's bits are the floor already.
    floor: Option<BitGrid>,
    placement: Placement,
    clues: Clues,
}

impl Exact {
    /// The grid that `light` shows, if there is no doubt of it.
    pub fn of(light: &BitGrid, paint: Option<&Paint>, options: &ReadOptions) -> Option<Self> {
        let with_walls = |are_light: bool| Self::with_walls(light, are_light, paint, options);
        if options.invert || options.threshold.is_some() {
            return with_walls(options.invert);
        }
        match with_walls(false) {
            // Light walls in a dark margin look like the corridors of a closed maze.
            Some(dark) if dark.clues.openings.is_empty() => {
                let margin_is_wall = |light: &Self| dark.size().width == light.size().width + 2;
                let is_split = dark.size().area() <= CHECKED_AREA
                    && unity(dark.floor.as_ref().unwrap_or(light), 1) < 1.0;
                let is_better = |light: &Self| match light.clues.openings.len() {
                    0 => !margin_is_wall(light),
                    // Two openings cut the light walls in two, and no closed maze has its floor so.
                    2 => light.size().area() > CHECKED_AREA || is_split,
                    1 => !margin_is_wall(light) || light.size().area() > 400,
                    _ => false,
                };
                with_walls(true).filter(is_better).or(Some(dark))
            }
            dark => dark.or_else(|| with_walls(true)),
        }
    }

    fn size(&self) -> Size {
        Size::new(self.placement.columns.len() as u32 - 1, self.placement.rows.len() as u32 - 1)
    }

    fn with_walls(
        light: &BitGrid,
        are_light: bool,
        paint: Option<&Paint>,
        options: &ReadOptions,
    ) -> Option<Self> {
        let mut redrawn = are_light.then(|| light.clone().complement());
        if let Some(paint) = paint {
            redrawn = Some(redrawn.unwrap_or_else(|| light.clone()).or(&paint.pixels));
        }
        let pixels = redrawn.as_ref().unwrap_or(light);
        let [columns, rows] = cells::edges(pixels)?;
        let size = Size::new(columns.len() as u32 - 1, rows.len() as u32 - 1);
        let is_magnified = rows[rows.len() - 1] - rows[0] > size.height;
        let shrunk = if size == pixels.size() {
            None
        } else if !is_magnified {
            Some(pixels.window(Bounds::of(size).moved(Pos::new(columns[0] as i32, rows[0] as i32))))
        } else {
            let corner = |at: Pos| Pos::new(columns[at.x as usize] as i32, rows[at.y as usize] as i32);
            Some(BitGrid::from_fn(size, |at| pixels.get(corner(at))))
        };
        let [columns, rows] =
            [columns, rows].map(|edges| edges.into_iter().map(|edge| edge as f32).collect());
        let placement = Placement { picture: light.size(), columns, rows, corridor: 1.0 };
        // Thin dark walls also look like narrow corridors between broad light ones.
        let is_line_work = are_light && pixels.count() * 5 < pixels.size().area() * 2;
        let floor = shrunk.or(redrawn);
        let cells = floor.as_ref().unwrap_or(light);

        let is_roomy = roominess(cells) > ROOMY;
        let is_fine = !is_magnified && !is_roomy && size.width.min(size.height) > SMALL_SIDE;
        let (marks, has_route) =
            paint.map_or(Some((Vec::new(), false)), |paint| marks_in(paint, &placement, is_fine))?;
        let gaps = gaps_in_rim(cells);
        let open_rim: usize = gaps.iter().map(Vec::len).sum();
        let rim = Bounds::of(size).perimeter() as usize;
        let is_walled = open_rim * 4 <= rim && (gaps.len() <= 2 || open_rim * 10 <= rim);
        let has_ends = marks.len() >= 2 || options.start.and(options.goal).is_some();
        let leads_in = |gap: &Vec<Pos>| gap[0].neighbours().into_iter().any(|at| cells.get(at));
        let is_sure = if !is_roomy {
            is_walled || has_ends && open_rim * 4 <= rim * 3 && !is_magnified
        } else {
            let is_drawn = is_magnified || size.width.max(size.height) <= SMALL_SIDE;
            is_walled
                && (marks.len() >= 2
                    || gaps.len() == 2 && open_rim == 2 && gaps.iter().all(leads_in)
                    || is_drawn && !is_frame(cells))
        };

        let mut openings: Vec<Opening> = gaps
            .iter()
            .map(|gap| Opening { at: gap[gap.len() / 2], signed: false, plugged: false })
            .collect();
        openings.sort_by_key(|opening| size.index(opening.at));
        let corners = size.cells().find(|&at| cells.get(at)).zip(size.cells().rfind(|&at| cells.get(at)))?;
        let clues =
            Clues { marks, openings, corners: (!has_route).then_some(corners.into()), ..Clues::default() };
        // A closed grid has no openings to show that it is a maze, so its floor must hang together.
        let is_closed_maze = || !is_line_work && (size.area() > CHECKED_AREA || unity(cells, 2) > 0.66);
        let is_whole = || !clues.openings.is_empty() || has_ends || is_closed_maze();
        (is_sure && is_whole()).then_some(Self { floor, placement, clues })
    }

    /// Whether the ends can be told. If not, a survey may still find a central room or signs.
    pub fn has_ends(&self, options: &ReadOptions) -> bool {
        self.clues.ends([options.start, options.goal]).is_ok()
    }

    pub fn into_reading(self, light: BitGrid, options: &ReadOptions) -> Result<Reading, Error> {
        let (floor, placement) = (self.floor.unwrap_or(light), self.placement);
        let widest = placement.columns.array_windows().map(|[left, right]| right - left).fold(0.0, f32::max);
        let given = place_given(options, |end, at| {
            let floor_at = |pixel: Pos| placement.cell(pixel).filter(|&cell| floor.get(cell));
            // From the margin, an opening a little way off is meant.
            let reach = if placement.cell(at).is_some() { near_miss(widest) } else { 3.0 * widest };
            nearest(at, reach, |pixel| floor_at(pixel).is_some())
                .and_then(floor_at)
                .ok_or(Error::OffFloor { end, at })
        })?;
        Ok(Reading {
            legend: None,
            maze: Maze::new(floor),
            ends: self.clues.ends(given),
            layout: Layout::Picture(placement),
        })
    }
}

/// The marks, and whether there is a route drawn besides. A mark fills at most a cell, or is a dab on a grid
/// that `is_fine`. Gives nothing if the longer paint may be wall: unlike a route, a wall covers posts, in even
/// rows and columns.
fn marks_in(paint: &Paint, placement: &Placement, is_fine: bool) -> Option<(Vec<Mark>, bool)> {
    let as_mark = |(mark, bounds): &(Mark, Bounds)| {
        let Size { width, height } = bounds.size();
        let is_dab = is_fine && width.max(height) <= WIDEST_DAB && width.max(height) < 2 * width.min(height);
        let is_in_one_cell =
            placement.cell(Pos::new(bounds.right - 1, bounds.bottom - 1)) == placement.cell(bounds.corner());
        let at = placement
            .cell(mark.at)
            .filter(|&at| is_in_one_cell || is_dab && paint.pixels.get(placement.pixel(at)))?;
        Some(Mark { at, ..*mark })
    };
    let marks: Vec<Mark> = paint.pieces.iter().filter_map(as_mark).collect();
    let has_route = marks.len() < paint.pieces.len();
    let covers_post = |&y: &f32| {
        let mut painted = runs(paint.pixels.row(y as u32)).flatten();
        painted.any(|x| placement.cell(Pos::new(x as i32, y as i32)).is_none_or(|cell| cell.x % 2 == 0))
    };
    (!has_route || !placement.rows[..placement.rows.len() - 1].iter().step_by(2).any(covers_post))
        .then_some((marks, has_route))
}
