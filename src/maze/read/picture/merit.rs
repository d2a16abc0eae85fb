//! How like a maze a survey is. The weights and limits were set on the benchmark's first thousand
//! pictures, so that none is read wrongly and few are refused.

use super::survey::{Survey, Traits};
use crate::maze::read::EndsKind;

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
        let unless = |applies: bool, factor: f32| if applies { factor } else { 1.0 };
        let breakage = 1.0 + 2.0 * fragments as f32 / length;
        coverage.powf(0.25)
            * (length / unity / (1.0 + self.gauge.wall / self.gauge.corridor) / 400.0).min(1.0).powf(0.15)
            * unity.sqrt()
            * evenness.powf(0.4)
            * (length / 60.0).min(1.0).sqrt()
            / (leaks * breakage)
            * slenderness
            * self.merit_of_ends()
            * unless(has_thick_rim, 0.9)
            * unless(is_inside_out, 0.75)
            * unless(!is_joined, 0.85 * unity)
            / (1.0 + 0.04 * self.traits.decoys as f32)
    }

    fn merit_of_ends(&self) -> f32 {
        let Traits { openings, plugged, marks, evidence, .. } = self.traits;
        let unaided: f32 = match evidence {
            Some(EndsKind::Corners) => 0.65,
            Some(EndsKind::Centre) => 0.85,
            Some(EndsKind::Markers) if openings > 2 || marks == 0 => 0.75,
            Some(EndsKind::Markers) if marks == 1 => 0.9,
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

    /// A plain maze without loops. That does not come about by accident.
    pub fn is_flawless(&self) -> bool {
        self.is_plain() && self.traits.loops == 0 && self.traits.unity > 0.97
    }

    /// A sound maze of some size, whose ends are evident and joined.
    pub fn is_plain(&self) -> bool {
        let Traits { coverage, length, fragments, loops, openings, plugged, marks, decoys, evenness, .. } =
            self.traits;
        let is_unbroken = (fragments as f32) < 8.0 + 0.04 * length + loops as f32;
        let has_ends = (self.traits.evidence == Some(EndsKind::Openings) || marks == 2)
            && openings <= 2
            && plugged + decoys == 0;
        let is_large = length > 40.0 && coverage > 0.1 && evenness > 0.5;
        self.is_sound()
            && is_unbroken
            && is_large
            && has_ends
            && self.traits.is_joined
            && self.misplaced.is_none()
            && !self.traits.has_thick_rim
    }

    /// Whether nearly all the floor is accounted for, with little sign of noise.
    pub fn is_sound(&self) -> bool {
        let Traits { length, unity, fragments, loops, is_inside_out, .. } = self.traits;
        let is_right_way_round = self.gauge.wall <= 1.3 * self.gauge.corridor && !is_inside_out;
        self.is_maze()
            && is_right_way_round
            && unity > 0.9
            && (fragments as f32) < 0.2 * length
            && (loops as f32) < 0.08 * length
    }

    /// Whether `other` shows much more of the same maze.
    pub fn is_part_of(&self, other: &Self) -> bool {
        let pitch = |survey: &Self| (survey.gauge.corridor + survey.gauge.wall) * survey.scale as f32;
        let (own, others) = (self.traits, other.traits);
        let is_larger = others.coverage > 1.6 * own.coverage
            && others.length * others.evenness > 1.6 * own.length * own.evenness;
        let is_alike = !others.is_inside_out
            && (0.7..1.4).contains(
                &(other.gauge.wall / pitch(other) * other.scale as f32
                    / (self.gauge.wall / pitch(self) * self.scale as f32)),
            );
        is_larger
            && is_alike
            && other.is_maze()
            && others.unity > 0.7
            && (0.75..1.33).contains(&(pitch(self) / pitch(other)))
            && (others.loops as f32) < 0.1 * others.length
            && others.evenness > 0.6
    }

    /// Whether this is a maze at all.
    pub fn is_maze(&self) -> bool {
        let Traits { coverage, length, unity, loops, evenness, .. } = self.traits;
        // The shorter the floor, the likelier it is that clutter forms it by chance.
        let least_evenness = if length > 300.0 {
            0.2
        } else if length > 50.0 {
            0.45
        } else {
            0.6
        };
        length >= 14.0
            && unity >= 0.2
            && evenness >= least_evenness
            && coverage >= 0.02
            && (loops as f32) < 0.25 * length
    }
}
