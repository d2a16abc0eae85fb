//! From a survey to the coarsest grid that has the same ways through it.

use super::lattice;
use super::raster::{Bounds, Joints, Mask, Pieces, walk};
use super::survey::Survey;
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::read::{FoundEnds, Layout, Placement, Reading};
use crate::maze::{Ends, Maze};

/// A grid over a survey, with the edges of its columns and rows in the survey's pixels.
struct Grid {
    floor: BitGrid,
    placement: Placement,
}

pub fn reading(survey: &Survey, picture: Size) -> Reading {
    let parts = Pieces::of(&survey.open, Joints::Sides);
    let on_lattice = lattice::fit(survey).map(|(floor, edges)| Grid::new(floor, edges, 1.0, survey));
    // A cell that is no wider than this lies clear of the walls if its middle is on the sealed floor.
    let clear = 1.4 * survey.seal as f32 + 1.0;
    let coarsest = clear.min(0.6 * (survey.gauge.corridor - 2.0 * survey.seal as f32)) as u32;
    let sides =
        std::iter::successors(Some(coarsest), |&side| Some(side * 2 / 3)).take_while(|&side| side > 1);
    let mut coarse = on_lattice.into_iter().chain(sides.map(|side| Grid::even(survey, side)));
    let grid = coarse.find(|grid| grid.matches(&parts, survey)).unwrap_or_else(|| Grid::even(survey, 1));

    let place =
        |found: &FoundEnds| grid.ends(found, survey).expect("a matching grid has a cell for each end");
    let ends = survey.ends.as_ref().map(place).map_err(Clone::clone);
    let to_picture = |edges: Vec<f32>, offset: i32| {
        edges.into_iter().map(|edge| (edge + offset as f32) * survey.scale as f32).collect()
    };
    let Placement { columns, rows, corridor, .. } = grid.placement;
    let (columns, rows) = (to_picture(columns, survey.frame.left), to_picture(rows, survey.frame.top));
    Reading {
        legend: None,
        maze: Maze::new(grid.floor),
        ends,
        layout: Layout::Picture(Placement { picture, columns, rows, corridor }),
    }
}

impl Grid {
    fn new(floor: BitGrid, [columns, rows]: [Vec<f32>; 2], corridor: f32, survey: &Survey) -> Self {
        Self { floor, placement: Placement { picture: survey.open.size(), columns, rows, corridor } }
    }

    /// Square cells of `side` pixels.
    fn even(survey: &Survey, side: u32) -> Self {
        let bounds = survey.open.bounds();
        let size = Size::new(bounds.size().width.div_ceil(side), bounds.size().height.div_ceil(side));
        let middle = |index: i32| index * side as i32 + side as i32 / 2;
        let floor = BitGrid::from_fn(size, |cell| {
            survey.open.get(bounds.outward(Pos::new(middle(cell.x), middle(cell.y))))
        });
        let edges = |first: i32, count: u32| {
            (0..=count).map(|index| (first + (index * side) as i32) as f32).collect()
        };
        let corridor = (survey.gauge.corridor / side as f32).max(1.01);
        Self::new(floor, [edges(bounds.left, size.width), edges(bounds.top, size.height)], corridor, survey)
    }

    /// The cell whose middle is the fewest steps from `at`.
    fn cell_near(&self, at: Pos, survey: &Survey) -> Option<Pos> {
        let cell_at = |at: Pos| {
            self.placement.cell(at).filter(|&cell| self.floor.get(cell) && self.placement.pixel(cell) == at)
        };
        let own =
            self.placement.cell(at).filter(|&cell| self.floor.get(cell) && self.placement.corridor == 1.0);
        own.or_else(|| {
            cell_at(walk(&survey.open, at, 3 * survey.gauge.corridor as u32, |at| cell_at(at).is_some())?.0)
        })
    }

    fn ends(&self, found: &FoundEnds, survey: &Survey) -> Option<FoundEnds> {
        let inner = Bounds::of(self.floor.size()).grown(-1);
        let place = |&at: &Pos| {
            let cell = self.cell_near(at, survey)?;
            // On a lattice an opening is a cell of the outer wall.
            let is_opening = |&door: &Pos| self.floor.get(door) && !inner.contains(Bounds::pixel(door));
            let is_at_edge =
                self.placement.corridor == 1.0 && at.neighbours().iter().any(|&at| survey.outside.get(at));
            Some(cell.neighbours().into_iter().find(is_opening).filter(|_| is_at_edge).unwrap_or(cell))
        };
        let cells = Ends {
            start: place(&found.cells.start)?,
            goals: found.cells.goals.iter().map(place).collect::<Option<_>>()?,
        };
        Some(FoundEnds { cells, kind: found.kind })
    }

    /// Whether each part of the survey's floor is one part here, with the same loops. Crumbs may break off.
    fn matches(&self, survey_parts: &Pieces, survey: &Survey) -> bool {
        let parts = Pieces::of(&self.floor, Joints::Sides);
        let source =
            |id: usize| parts.pixels(id).find_map(|cell| survey_parts.at(self.placement.pixel(cell)));
        let ends = survey.ends.iter().flat_map(|found| found.cells.goals.iter().chain([&found.cells.start]));
        let Some(ends) =
            ends.map(|&at| parts.at(self.cell_near(at, survey)?)).collect::<Option<Vec<usize>>>()
        else {
            return false;
        };
        let is_crumb =
            |id: usize| (parts.all[id].area as f32) < self.placement.corridor && !ends.contains(&id);
        let mut seen = vec![false; survey_parts.all.len()];
        (0..parts.all.len()).filter(|&id| !is_crumb(id)).all(|id| {
            source(id).is_some_and(|source| {
                !std::mem::replace(&mut seen[source], true)
                    && survey_parts.all[source].holes == parts.all[id].holes
            })
        })
    }
}
