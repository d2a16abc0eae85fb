//! Measuring a survey.

use super::Scene;
use super::palette::Palette;
use crate::maze::read::picture::canvas::Canvas;
use crate::maze::read::picture::ends::Clues;
use crate::maze::read::picture::raster::Mask;
use crate::maze::read::{EndsKind, FoundEnds};

/// The figures by which one survey is more like a maze than another.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// The share of the picture within the outline.
    pub coverage: f32,
    /// The length of the floor that holds the ends, in corridor widths.
    pub length: f32,
    /// The share of all floor that this is.
    pub unity: f32,
    pub loops: u32,
    /// The pieces of ink within the outline. Walls that break up and grain that shows both add to them.
    pub fragments: usize,
    pub marks: usize,
    /// The gaps in the outer wall that lead to other parts of the floor than the ends are in.
    pub decoys: usize,
    pub openings: usize,
    /// How many of the openings are hidden by a sign.
    pub plugged: usize,
    /// The share of the gaps between walls that is about a corridor wide.
    pub evenness: f32,
    /// The share of the walls that is about as thick as the rest.
    pub regularity: f32,
    /// The outer wall is much thicker than the others, as a margin that was taken for wall is.
    pub has_thick_rim: bool,
    /// The walls have the colour of what surrounds the maze, as the floor usually has.
    pub is_inside_out: bool,
    /// The rule that finds the ends when none are given.
    pub evidence: Option<EndsKind>,
    /// Whether a route joins the ends.
    pub is_joined: bool,
}

impl Scene<'_> {
    pub fn traits(
        &self,
        clues: &Clues,
        ends: &Result<FoundEnds, crate::maze::read::EndsError>,
        canvas: &Canvas,
        palette: Palette,
    ) -> Traits {
        let (Self { sorted, floor, open, .. }, gauge) = (*self, self.sorted.gauge);
        let holding = |found: &FoundEnds| {
            [found.cells.start, found.cells.goals[0]].map(|at| floor.parts.at(at).unwrap_or(floor.inner[0]))
        };
        let mut used = ends.as_ref().map_or([floor.inner[0]; 2], holding).to_vec();
        used.dedup();
        let rim = open.bounds().grown((2.0 * gauge.wall + 0.5 * gauge.corridor) as i32 + 1);
        Traits {
            coverage: sorted.hull.area() / canvas.size().area() as f32,
            length: floor.length(&used) / (2.0 * gauge.corridor),
            unity: floor.share_of(&used),
            loops: used.iter().map(|&id| floor.parts.all[id].holes).sum(),
            fragments: sorted.fragments,
            marks: clues.marks.len(),
            decoys: floor.mouths.iter().filter(|mouth| !used.contains(&mouth.part)).count(),
            openings: clues.openings.len(),
            plugged: clues.openings.iter().filter(|opening| opening.plugged).count(),
            evenness: sorted.evenness,
            regularity: sorted.regularity,
            // Thin walls are no floor, even on a card whose table has their colour.
            is_inside_out: !gauge.has_thin_walls() && palette.is_inside_out(sorted, canvas),
            has_thick_rim: !rim.contains(sorted.walls.bounds()),
            evidence: clues.evidence(),
            is_joined: used.len() == 1,
        }
    }
}
