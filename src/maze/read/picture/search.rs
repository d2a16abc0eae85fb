//! Trying ways of reading a picture, and keeping the one that is most like a maze.
//!
//! Among many readings a wrong one may look good by chance: a gap in a wall opens a way, or makes a
//! second opening. So a reading also needs others that agree with it, and its route is audited.

use super::raster::{distance, runs};
use super::recipe::{Recipe, Shade};
use super::source::Source;
use super::studio::Studio;
use super::survey::Survey;
use super::{Error, audit, shrink};
use crate::grid::Size;
use crate::maze::read::{ReadOptions, Reading};

/// What is left of a reading's merit if it is no maze, or fails the audit.
const DOUBT: f32 = 0.3;
/// What is left of it when one, two, or more thresholds and blurs give the same answer.
const AGREEMENT: [f32; 3] = [0.8, 0.93, 1.0];
/// The search ends after surveying this many pixels, which takes most of a second.
const MOST_WORK: usize = 110_000_000;

/// With a believable answer in hand it ends after this many for each pixel of the picture, counting a
/// small picture as a megapixel.
const USUAL_WORK: usize = 20;

/// The best survey, and the reading that it gives or why it is not believed.
pub fn best_reading(source: Source, options: &ReadOptions) -> (Option<Survey>, Result<Reading, Error>) {
    let studio = Studio::new(source, options);

    let mut search = Search { picture: source.size(), options, studio, trials: Vec::new(), work: 0 };
    while let Some(recipe) = search.next_recipe() {
        search.attempt(recipe);
        if search.work > MOST_WORK || search.is_settled() {
            break;
        }
    }
    search.conclude()
}

struct Search<'a> {
    picture: Size,
    options: &'a ReadOptions,
    studio: Studio<'a>,
    trials: Vec<Trial>,
    /// The pixels surveyed.
    work: usize,
}

struct Trial {
    recipe: Recipe,
    survey: Option<Survey>,
    merit: f32,
    /// How many thresholds and blurs give the same answer, this one included.
    agreement: usize,
    /// The reading, once it has been audited.
    reading: Option<Result<Reading, Error>>,
}

impl Trial {
    fn standing(&self) -> f32 {
        self.merit * AGREEMENT[self.agreement.clamp(1, AGREEMENT.len()) - 1]
    }

    fn is(&self, test: fn(&Survey) -> bool) -> bool {
        self.survey.as_ref().is_some_and(test)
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

impl Search<'_> {
    fn attempt(&mut self, recipe: Recipe) {
        let ink = self.studio.ink(recipe);
        // The work grows with the runs of ink, and even a small mask has its samples taken.
        let sampled_runs: usize = (0..ink.size().height).step_by(8).map(|y| runs(ink.row(y)).count()).sum();
        self.work += ink.size().area() + 80 * sampled_runs + 200_000;
        let survey = Survey::of(&ink, self.studio.canvas(recipe), recipe.treatment, self.options);
        let is_maze = survey.as_ref().is_some_and(|survey| survey.is_maze() && recipe.suits(survey));
        let merit =
            survey.as_ref().map_or(0.0, Survey::merit) * recipe.credit() * if is_maze { 1.0 } else { DOUBT };
        self.trials.push(Trial {
            recipe,
            survey,
            merit,
            agreement: 1,
            reading: (!is_maze).then_some(Err(Error::NoMaze)),
        });
        for index in 0..self.trials.len() {
            let backers = self.trials.iter().filter(|other| self.trials[index].is_backed_by(other));
            let mut settings: Vec<_> =
                backers.map(|trial| (trial.recipe.threshold, trial.recipe.shade.softness)).collect();
            settings.sort_unstable();
            settings.dedup();
            self.trials[index].agreement = settings.len();
        }
    }

    /// The trial that stands highest once it is audited.
    fn leader(&mut self) -> usize {
        loop {
            let standing = |index: usize| self.trials[index].standing();
            let index = (0..self.trials.len())
                .rev()
                .max_by(|&a, &b| standing(a).total_cmp(&standing(b)))
                .unwrap_or(0);
            let trial = &mut self.trials[index];
            let (None, Some(survey)) = (&trial.reading, &trial.survey) else { return index };
            let reading = shrink::reading(survey, self.picture);
            // Whoever gives a threshold has said what a wall is.
            if self.options.threshold.is_some() || audit::passes(survey, &reading, self.studio.sharpest()) {
                trial.reading = Some(survey.misplaced.clone().map_or(Ok(reading), Err));
            } else {
                (trial.reading, trial.merit) = (Some(Err(Error::Unclear)), trial.merit * DOUBT);
            }
        }
    }

    /// Whether the leader leaves nothing to look for.
    fn is_settled(&mut self) -> bool {
        let leader = self.leader();
        let trial = &self.trials[leader];
        let is_usual = trial.recipe == Recipe::usual(trial.recipe.shade) && trial.recipe.credit() > 0.88;
        let agreement_needed = if !trial.is(Survey::is_flawless) {
            3
        } else if is_usual {
            1
        } else {
            2
        };
        let is_evident =
            trial.is(Survey::is_sound) && trial.is(Survey::is_plain) && trial.agreement >= agreement_needed;
        let is_late = self.work / USUAL_WORK > self.picture.area().max(1_000_000);
        matches!(trial.reading, Some(Ok(_)))
            && (is_evident
                || is_late
                    && trial.agreement >= 3
                    && trial.is(|survey| survey.is_sound() && survey.ends.is_ok()))
    }

    /// While the leader is sound, one of its neighbours. Otherwise the net is cast wider.
    fn next_recipe(&mut self) -> Option<Recipe> {
        if self.trials.is_empty() {
            return self.studio.first_recipes().first().copied();
        }
        let leader = self.leader();
        let leader = &self.trials[leader];
        let is_new = |recipe: &Recipe| self.trials.iter().all(|trial| trial.recipe != *recipe);
        let neighbours = |trial: &Trial| {
            let (recipe, traits) = (trial.recipe, trial.survey.as_ref().map(|survey| survey.traits));
            let suits =
                move |other: &Recipe| other.treatment == recipe.treatment || other.treatment.may_mend(traits);
            self.studio.neighbours(recipe).filter(suits)
        };
        let is_believed = matches!(leader.reading, Some(Ok(_) | Err(Error::OffFloor { .. })));
        let is_sound = is_believed && leader.is(Survey::is_sound);
        let near = neighbours(leader)
            .filter(|_| is_sound)
            .chain(self.studio.first_recipes())
            .chain(neighbours(leader).filter(|_| is_believed));
        if let next @ Some(_) = { near }.find(is_new) {
            return next;
        }
        if is_sound && leader.agreement >= 3 && leader.is(|survey| survey.ends.is_ok()) {
            return None;
        }
        // Runners-up that differ only a little from a better trial would lead nowhere new.
        let mut ranked: Vec<&Trial> = self.trials.iter().collect();
        ranked.sort_by(|a, b| b.standing().total_cmp(&a.standing()));
        let family = |trial: &Trial| Shade { softness: 0, ..trial.recipe.shade };
        let heads = ranked
            .iter()
            .enumerate()
            .filter(|&(rank, trial)| ranked[..rank].iter().all(|better| family(better) != family(trial)));
        let heads = heads.take(if is_believed { 3 } else { 6 }).flat_map(|(_, trial)| neighbours(trial));
        self.studio.further_recipes().chain(heads).find(is_new)
    }

    fn conclude(mut self) -> (Option<Survey>, Result<Reading, Error>) {
        let leader = self.leader();
        let trial = self.trials.swap_remove(leader);
        let is_part = trial.survey.as_ref().is_some_and(|own| {
            self.trials.iter().flat_map(|trial| &trial.survey).any(|other| own.is_part_of(other))
        });
        let is_believed = trial.agreement > 1 && !is_part
            || trial.is(|survey| survey.is_plain() && survey.traits.loops == 0)
            || self.options.threshold.is_some();
        let is_near_miss =
            trial.is(|survey| survey.traits.regularity > 0.85 && survey.traits.coverage > 0.08);
        let reading = match trial.reading {
            Some(Ok(reading)) if is_believed => Ok(reading),
            Some(Err(error @ Error::OffFloor { .. })) => Err(error),
            Some(Ok(_) | Err(Error::Unclear)) if is_near_miss => Err(Error::Unclear),
            _ => Err(Error::NoMaze),
        };
        (trial.survey, reading)
    }
}
