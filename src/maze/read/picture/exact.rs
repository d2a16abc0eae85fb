//! Mazes that a program drew cell by cell. They are read word by word, exactly as they stand.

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

/// A grid of cells that a two-colour picture shows.
pub struct Exact {
    /// The floor, unless the picture's bits are the floor already.
    floor: Option<BitGrid>,
    placement: Placement,
    clues: Clues,
}

impl Exact {
    /// The grid that `light` shows, if there is no doubt of it.
    pub fn of(light: &BitGrid, marks: &[(Mark, Bounds)], options: &ReadOptions) -> Option<Self> {
        let with_walls = |are_light: bool| Self::with_walls(light, are_light, marks, options);
        if options.invert {
            return with_walls(true);
        }
        match with_walls(false) {
            // Light walls in a dark margin look like the corridors of a closed maze.
            Some(dark) if dark.clues.openings.is_empty() => {
                let margin_is_wall = |light: &Self| dark.size().width == light.size().width + 2;
                let is_better = |light: &Self| match light.clues.openings.len() {
                    0 => !margin_is_wall(light),
                    openings => openings <= 2 && (light.size().area() > 400 || !margin_is_wall(light)),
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
        marks: &[(Mark, Bounds)],
        options: &ReadOptions,
    ) -> Option<Self> {
        let mut redrawn = are_light.then(|| light.clone().complement());
        for (_, bounds) in marks {
            let floor = redrawn.get_or_insert_with(|| light.clone());
            (bounds.top..bounds.bottom)
                .for_each(|y| floor.fill(y as u32, bounds.left as u32..bounds.right as u32));
        }
        let pixels = redrawn.as_ref().unwrap_or(light);
        let [columns, rows] = cell_edges(pixels)?;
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
        let floor = shrunk.or(redrawn);
        let cells = floor.as_ref().unwrap_or(light);

        let cell_of = |bounds: &Bounds| {
            let last = Pos::new(bounds.right - 1, bounds.bottom - 1);
            placement.cell(bounds.corner()).filter(|&cell| placement.cell(last) == Some(cell))
        };
        let marks: Vec<Mark> = marks
            .iter()
            .map(|(mark, bounds)| Some(Mark { at: cell_of(bounds)?, ..*mark }))
            .collect::<Option<_>>()?;
        let gaps = gaps_in_rim(cells);
        let open_rim: usize = gaps.iter().map(Vec::len).sum();
        let rim = Bounds::of(size).perimeter() as usize;
        let is_walled = open_rim * 4 <= rim && (gaps.len() <= 2 || open_rim * 10 <= rim);
        let has_ends = marks.len() >= 2 || options.start.and(options.goal).is_some();
        let leads_in = |gap: &Vec<Pos>| gap[0].neighbours().into_iter().any(|at| cells.get(at));
        let is_sure = if roominess(cells) <= ROOMY {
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
        let clues = Clues { marks, openings, corners: Some(corners.into()), ..Clues::default() };
        is_sure.then_some(Self { floor, placement, clues })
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
            maze: Maze::new(floor),
            ends: self.clues.ends(given),
            layout: Layout::Picture(placement),
        })
    }
}

/// The edges of the columns and of the rows, within the margin.
fn cell_edges(floor: &BitGrid) -> Option<[Vec<u32>; 2]> {
    let Size { width, height } = floor.size();
    // The columns that differ from the one before, in any row. Beyond the picture is floor.
    let mut changes = BitGrid::new(Size::new(width + 1, 1));
    let mut rows = Vec::new();
    let margin = BitGrid::new(Size::new(width, 1)).complement();
    for y in 0..=height {
        let row_or_margin = |y: u32| if y < height { floor.row(y) } else { margin.row(0) };
        let row = row_or_margin(y);
        if row == row_or_margin(y.wrapping_sub(1)) {
            continue;
        }
        rows.push(y);
        let (changed, mut carry) = (changes.row_mut(0), 0);
        for (index, (&word, &all)) in row.iter().zip(margin.row(0)).enumerate() {
            let walls = word ^ all;
            changed[index] |= walls ^ (walls << 1 | carry);
            carry = walls >> 63;
        }
        changed[changed.len() - 1] |= carry;
    }
    let edges = [runs(changes.row(0)).flatten().collect::<Vec<u32>>(), rows];
    let steps =
        edges.each_ref().map(|edges| edges.array_windows().map(|[from, to]| to - from).collect::<Vec<u32>>());
    // Walls of one width and corridors of another, give or take a pixel of rounding.
    let alternates = |steps: &Vec<u32>| {
        let is_even = |first: usize| {
            let every_other = || steps.iter().skip(first).step_by(2);
            every_other()
                .max()
                .zip(every_other().min())
                .is_some_and(|(&most, &least)| most - least <= u32::from(most + steps[1 - first] > 4))
        };
        steps.len() >= 5 && steps.len() % 2 == 1 && is_even(0) && is_even(1)
    };
    if steps.iter().any(|steps| steps.len() < 3) {
        return None;
    }
    if steps.iter().all(alternates) && steps[0][1].abs_diff(steps[1][1]) <= steps[0][1] / 2 {
        return Some(edges);
    }
    let all_steps = || steps.iter().flatten();
    let side = (1..=*all_steps().min()?).rfind(|&side| all_steps().all(|step| step.is_multiple_of(side)))?;
    Some(edges.map(|edges| (edges[0]..=edges[edges.len() - 1]).step_by(side as usize).collect()))
}

/// The cells around `bounds`, clockwise from its corner.
fn rim(bounds: Bounds) -> impl Iterator<Item = Pos> {
    let Bounds { left, top, right, bottom } = bounds;
    let (right, bottom) = (right - 1, bottom - 1);
    let there =
        (left..right).map(move |x| Pos::new(x, top)).chain((top..bottom).map(move |y| Pos::new(right, y)));
    there.clone().chain(there.map(move |at| Pos::new(left + right - at.x, top + bottom - at.y)))
}

/// The stretches of floor in the outermost cells.
fn gaps_in_rim(floor: &BitGrid) -> Vec<Vec<Pos>> {
    let mut cells: Vec<Pos> = rim(Bounds::of(floor.size())).collect();
    let first_wall = cells.iter().position(|&at| !floor.get(at)).unwrap_or(0);
    cells.rotate_left(first_wall);
    cells.split(|&at| !floor.get(at)).filter(|gap| !gap.is_empty()).map(<[Pos]>::to_vec).collect()
}

/// Whether nothing touches the outer wall from within, so that it may be a frame around the real one.
fn is_frame(floor: &BitGrid) -> bool {
    rim(floor.bounds()).all(|at| floor.get(at))
}

/// The share of the floor that is the corner of an open two-by-two square, in a sample of rows.
fn roominess(floor: &BitGrid) -> f32 {
    let height = floor.size().height;
    let (mut squares, mut cells) = (0, 1);
    for y in (1..height).step_by((height as usize / 200) | 1) {
        for (&upper, &lower) in floor.row(y - 1).iter().zip(floor.row(y)) {
            squares += (upper & lower & (upper & lower) >> 1).count_ones();
            cells += lower.count_ones();
        }
    }
    squares as f32 / cells as f32
}
