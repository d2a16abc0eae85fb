//! One recipe tried, and how far its outcome is believed.

use super::recipe::Recipe;
use crate::grid::BitGrid;
use crate::maze::read::Reading;
use crate::maze::read::picture::Error;
use crate::maze::read::picture::raster::distance;
use crate::maze::read::picture::survey::Survey;

/// What is left of a trial's merit if it shows no maze, or fails the audit.
const DOUBT: f32 = 0.3;
/// What is left of it when one, two, or more thresholds and blurs give the same answer.
const AGREEMENT: [f32; 3] = [0.8, 0.93, 1.0];

pub struct Trial {
    pub recipe: Recipe,
    ink: BitGrid,
    pub survey: Option<Survey>,
    merit: f32,
    /// How many thresholds and blurs give the same answer, this one included.
    pub agreement: usize,
    /// The reading once it has been audited, or why there is none.
    pub reading: Option<Result<Reading, Error>>,
}

impl Trial {
    pub fn new(recipe: Recipe, ink: BitGrid, survey: Option<Survey>) -> Self {
        let merit = survey.as_ref().map_or(0.0, Survey::merit) * recipe.credit();
        let mut trial = Self { recipe, ink, survey, merit, agreement: 1, reading: None };
        if !trial.is(|survey| survey.is_maze() && recipe.suits(survey)) {
            trial.reject(Error::NoMaze);
        }
        trial
    }

    /// Whether surveying `ink` by `recipe` would give this survey again, as it often does in a clean picture.
    pub fn has_surveyed(&self, ink: &BitGrid, recipe: Recipe) -> bool {
        let setting = |recipe: Recipe| (recipe.treatment, recipe.shade.softness);
        setting(self.recipe) == setting(recipe) && self.ink == *ink
    }

    pub fn reject(&mut self, why: Error) {
        self.merit *= DOUBT;
        self.reading = Some(Err(why));
    }

    pub fn standing(&self) -> f32 {
        self.merit * AGREEMENT[self.agreement.clamp(1, AGREEMENT.len()) - 1]
    }

    pub fn is(&self, test: impl FnOnce(&Survey) -> bool) -> bool {
        self.survey.as_ref().is_some_and(test)
    }

    /// Whether its walls passed the audit, wherever the given ends may lie.
    pub fn has_passed(&self) -> bool {
        matches!(self.reading, Some(Ok(_) | Err(Error::OffFloor { .. })))
    }

    /// Whether no other recipe could do better.
    pub fn is_evident(&self) -> bool {
        let agreement_needed = match self.is(Survey::is_flawless) {
            true if self.recipe.is_ordinary() => 1,
            true => 2,
            false => AGREEMENT.len(),
        };
        self.has_passed()
            && self.agreement >= agreement_needed
            && self.is(|survey| survey.is_sound() && survey.is_plain())
    }

    /// Whether it would do, though another recipe might find plainer ends or a way through.
    pub fn is_reliable(&self) -> bool {
        self.has_passed()
            && self.agreement >= AGREEMENT.len()
            && self.is(|survey| survey.is_sound() && survey.ends.is_ok())
    }

    /// Whether its answer stands, given what the `others` show.
    pub fn is_believed_beside(&self, others: &[Self]) -> bool {
        let Some(own) = &self.survey else { return false };
        let any = |test: &dyn Fn(&Self, &Survey) -> bool| {
            others.iter().any(|trial| trial.is(|survey| test(trial, survey)))
        };
        // The walls of a maze are a maze too, which is left over when the true reading fails its audit.
        let is_negative = any(&|trial, other| {
            trial.recipe.shade.channel == self.recipe.shade.channel
                && trial.recipe.shade.inverse != self.recipe.shade.inverse
                && other.is_sound()
                && other.merit() > 1.4 * own.merit()
        });
        let is_part = any(&|_, other| own.is_part_of(other));
        // Corners are a last resort, and none if some reading shows marks, or an ordinary one an opening.
        let overlooks_ends = own.ends_in_corners()
            && any(&|trial, other| {
                other.is_sound()
                    && trial.recipe.suits(other)
                    && (other.traits.marks > 0
                        || trial.recipe.is_ordinary() && other.traits.openings > other.traits.plugged)
            });
        let is_outvoted = any(&|trial, other| {
            trial.agreement >= AGREEMENT.len()
                && other.is_sound()
                && other.traits.loops == 0
                && other.ends.is_ok()
                && other.traits.is_joined
                && !self.is_backed_by(trial)
        });
        let stands_alone = own.is_plain() && own.traits.loops == 0 && (self.agreement > 1 || !is_outvoted);
        // Blurring shuts the narrowest doors.
        let may_be_open = !own.traits.is_joined
            && any(&|trial, other| {
                trial.recipe.shade.softness < self.recipe.shade.softness
                    && other.ends.is_ok()
                    && other.traits.is_joined
                    && trial.merit > 0.9 * self.merit
            });
        !is_negative && !may_be_open && (self.agreement > 1 && !is_part && !overlooks_ends || stands_alone)
    }

    /// How many different thresholds and blurs among `trials` give this one's answer.
    pub fn agreement_among(&self, trials: &[Self]) -> usize {
        let backers = trials.iter().filter(|other| self.is_backed_by(other));
        let mut settings: Vec<_> =
            backers.map(|trial| (trial.recipe.threshold, trial.recipe.shade.softness)).collect();
        settings.sort_unstable();
        settings.dedup();
        settings.len()
    }

    fn is_backed_by(&self, other: &Self) -> bool {
        let (Some(own), Some(others)) = (&self.survey, &other.survey) else { return false };
        let ends = |survey: &Survey| {
            survey
                .ends
                .as_ref()
                .ok()
                .map(|found| [found.cells.start, found.cells.goals[0]].map(|at| survey.pixel(at)))
        };
        let is_near = |a, b| distance(a, b) <= 2.0 * (own.gauge.corridor + own.gauge.wall) * own.scale as f32;
        let same_ends = match (ends(own), ends(others)) {
            (Some([a, b]), Some([c, d])) => is_near(a, c) && is_near(b, d) || is_near(a, d) && is_near(b, c),
            (own_ends, other_ends) => own_ends == other_ends && own.traits.openings == others.traits.openings,
        };
        same_ends && own.traits.is_joined == others.traits.is_joined && other.merit > 0.7 * self.merit
    }
}
