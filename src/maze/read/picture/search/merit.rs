//! How like a maze a survey is. The weights and limits were set on real pictures, on non-mazes and on
//! the generated pictures of seeds below 20,000, for few wrong readings first and few refusals second.

use crate::maze::read::EndsKind;
use crate::maze::read::picture::raster::distance;
use crate::maze::read::picture::survey::{Gauge, Survey, Traits};

impl Survey {
    /// From 0 to 1, for comparing surveys of the same picture.
    pub fn merit(&self) -> f32 {
        let Traits {
            coverage,
            length,
            unity,
            loops,
            fragments,
            evenness,
            has_thick_rim,
            is_inside_out,
            is_joined,
            ..
        } = self.traits;
        // A hole in a wall makes a loop. The first few count most, since a maze may have many by design.
        let leaks = 1.0 + 0.1 * (1.0 + loops as f32).ln() + 3.0 * loops as f32 / length;
        // Walls and floor swapped also make a maze, with thick walls and the margin as its outer wall.
        let slenderness = (1.15 * self.gauge.corridor / self.gauge.wall).min(1.0);
        let factor_if = |applies: bool, factor: f32| if applies { factor } else { 1.0 };
        // The nook beside a sign that hides an opening is no decoy.
        let decoys = self.traits.decoys.saturating_sub(self.traits.plugged);
        let breakage = 1.0 + 2.0 * fragments as f32 / length;
        coverage.powf(0.25)
            * (length / unity / (1.0 + self.gauge.wall / self.gauge.corridor) / 400.0).min(1.0).powf(0.15)
            * unity.sqrt()
            * evenness.powf(0.4)
            * (length / 60.0).min(1.0).sqrt()
            / (leaks * breakage)
            * slenderness
            * self.merit_of_ends()
            * factor_if(has_thick_rim, 0.9)
            * factor_if(is_inside_out, 0.75)
            * factor_if(!is_joined, 0.85 * unity)
            / (1.0 + 0.04 * decoys as f32)
    }

    fn merit_of_ends(&self) -> f32 {
        let Traits { openings, plugged, marks, evidence, .. } = self.traits;
        let unaided: f32 = match evidence {
            Some(EndsKind::Corners) => 0.65,
            Some(EndsKind::Centre) => 0.85,
            Some(EndsKind::Markers) if openings > 2 || marks == 0 => 0.75,
            Some(EndsKind::Markers) if marks == 1 => 0.9,
            Some(EndsKind::Openings) if plugged == 2 => 0.82,
            Some(_) if openings > 2 || plugged > 0 => 0.87,
            Some(_) => 1.0,
            None => 0.55 / (1.0 + 0.04 * openings as f32),
        };
        match self.ends.as_ref().map(|found| found.kind) {
            _ if self.misplaced.is_some() => 0.6 * unaided,
            Ok(EndsKind::Given) => unaided.sqrt(),
            _ => unaided,
        }
    }

    /// Whether this is a maze at all.
    pub fn is_maze(&self) -> bool {
        let Traits { coverage, length, unity, loops, evenness, regularity, openings, decoys, .. } =
            self.traits;
        let is_crisp =
            self.gauge.has_thin_walls() && evenness + regularity >= 1.78 && loops == 0 && unity > 0.97;
        let has_weak_ends =
            self.ends.as_ref().is_ok_and(|found| matches!(found.kind, EndsKind::Corners | EndsKind::Centre));
        let may_be_letter = has_weak_ends && !self.gauge.has_thin_walls();
        // The shorter the floor, the likelier it is that a letter or clutter forms it by chance.
        let least_length = if self.traits.has_thick_rim {
            60.0
        } else if self.traits.marks == 2 {
            8.0
        } else if coverage > 0.25 && !may_be_letter || is_crisp {
            14.0
        } else {
            30.0
        };
        let is_large = length >= least_length && coverage >= 0.02;
        let is_neat = length > 100.0
            || is_crisp
            || self.traits.marks == 2 && evenness > 0.85
            || evenness + regularity >= 1.45 && (self.traits.fragments as f32) < 4.0 + 0.15 * length;
        let least_order = if length > 500.0 { 1.1 } else { 1.2 };
        let is_drawn =
            is_neat && evenness + regularity >= least_order && self.gauge.wall < 3.5 * self.gauge.corridor;
        let winds = length > 1.5 * (self.frame.extent() / self.gauge.corridor - 4.0) || unity < 0.9;
        let is_labyrinth = winds
            && unity >= 0.3
            && (decoys as f32) < 12.0 + length / 2000.0
            && (loops as f32) < 0.25 * length;
        // Blotches and grain also make ways and walls, but no outer wall.
        let is_enclosed = openings <= 4 || self.is_unbroken() && evenness + regularity >= 1.5;
        // Through an opening, the floor would be one with what lies around.
        let is_swapped = self.traits.is_inside_out
            && matches!(self.traits.evidence, Some(EndsKind::Openings | EndsKind::Centre));
        is_large && is_drawn && is_labyrinth && is_enclosed && !is_swapped && !self.is_guess()
    }

    /// Whether the ends rest on weak evidence that the rest of the survey does not bear out.
    fn is_guess(&self) -> bool {
        let Ok(found) = &self.ends else { return false };
        let Traits { length, unity, plugged, is_inside_out, .. } = self.traits;
        match found.kind {
            EndsKind::Corners => is_inside_out || unity < 0.8,
            // Lumps on a wall come in clusters, and the ends of a maze seldom lie side by side.
            EndsKind::Openings if plugged > 0 => {
                distance(found.cells.start, found.cells.goals[0]) < 0.2 * self.frame.extent()
                    || length < 60.0 && !self.gauge.has_thin_walls()
            }
            _ => false,
        }
    }

    /// A maze of which nearly all the floor is accounted for, with little sign of noise.
    pub fn is_sound(&self) -> bool {
        let Traits { length, unity, fragments, loops, is_inside_out, .. } = self.traits;
        let is_right_way_round = self.gauge.wall <= 1.3 * self.gauge.corridor && !is_inside_out;
        let is_quiet = (fragments as f32) < 0.2 * length && (loops as f32) < 0.08 * length;
        self.is_maze() && is_right_way_round && is_quiet && unity > 0.9
    }

    /// A maze of some size with whole walls, whose ends are evident and joined.
    pub fn is_plain(&self) -> bool {
        let Traits { coverage, length, openings, plugged, marks, decoys, evidence, is_joined, .. } =
            self.traits;
        let is_marked = evidence == Some(EndsKind::Markers) && (marks == 2 || marks == 1 && openings == 0);
        let is_open = evidence == Some(EndsKind::Openings) && plugged == 0;
        let has_ends = (is_open || is_marked) && openings <= 2 && decoys == 0;
        let is_large = length > 40.0 && coverage > 0.1 && !self.traits.has_thick_rim;
        self.is_unbroken() && is_large && has_ends && is_joined && self.misplaced.is_none()
    }

    /// A sound, plain maze without loops. That does not come about by accident.
    pub fn is_flawless(&self) -> bool {
        self.is_sound() && self.is_plain() && self.traits.loops == 0 && self.traits.unity > 0.97
    }

    pub fn ends_in_corners(&self) -> bool {
        self.ends.as_ref().is_ok_and(|found| found.kind == EndsKind::Corners)
    }

    /// Whether ends that no route joins are more likely mistaken than walled off.
    pub fn may_miss_ends(&self) -> bool {
        let Traits { is_joined, plugged, has_thick_rim, .. } = self.traits;
        let are_openings = self.ends.as_ref().is_ok_and(|found| found.kind == EndsKind::Openings);
        are_openings && !is_joined && (plugged > 0 || has_thick_rim)
    }

    fn is_unbroken(&self) -> bool {
        let Traits { length, fragments, loops, .. } = self.traits;
        (fragments as f32) < 8.0 + 0.04 * length + (loops as f32).min(0.05 * length)
    }

    /// Whether `other` shows much more of the same maze, while this one has loose ends.
    pub fn is_part_of(&self, other: &Self) -> bool {
        let (own, others) = (self.traits, other.traits);
        let is_alike = |width: fn(Gauge) -> f32| {
            (0.7..1.4).contains(
                &(width(self.gauge) * self.scale as f32 / (width(other.gauge) * other.scale as f32)),
            )
        };
        let is_same_hand =
            is_alike(|gauge| gauge.corridor) && is_alike(|gauge| gauge.wall) && !others.is_inside_out;
        let is_larger = others.coverage > 1.6 * own.coverage
            && others.length * others.evenness > 1.6 * own.length * own.evenness;
        (own.decoys > 0 || own.unity < 0.97)
            && is_same_hand
            && is_larger
            && other.is_maze()
            && others.unity > 0.7
    }
}
