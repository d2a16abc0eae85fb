//! Trying ways of reading a picture, and keeping the one that is most like a maze.
//!
//! Among many readings a wrong one may look good by chance: a gap in a wall opens a way, or makes a
//! second opening. So a reading also needs others that agree with it, and its route is audited.

mod merit;
mod recipe;
mod studio;
mod trial;

use self::recipe::{Recipe, Shade};
use self::studio::Studio;
use self::trial::Trial;
use super::raster::runs;
use super::source::Source;
use super::survey::Survey;
use super::{Error, audit, shrink};
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::read::{EndsError, ReadOptions, Reading};

/// The search ends after this much work, which takes most of a second.
const MOST_WORK: usize = 90_000_000;
/// A leader that nothing backs yet gets this many trials, whatever the work.
const LEAST_TRIALS: usize = 8;
/// With a reliable answer in hand it ends after this much for each pixel of the picture, counting a
/// small picture as a megapixel.
const USUAL_WORK: usize = 20;

/// The best survey, and the reading that it gives or why it is not believed.
pub fn best_reading(source: Source, options: &ReadOptions) -> (Option<Survey>, Result<Reading, Error>) {
    let studio = Studio::new(source, options);
    let mut next = studio.first_recipes().first().copied();
    let mut search = Search { picture: source.size(), options, studio, trials: Vec::new(), work: 0 };
    let mut leader = 0;
    while let Some(recipe) = next {
        search.attempt(recipe);
        leader = search.leader();
        next = search.next_recipe(&search.trials[leader]);
    }
    search.conclude(leader)
}

struct Search<'a> {
    picture: Size,
    options: &'a ReadOptions,
    studio: Studio<'a>,
    trials: Vec<Trial>,
    work: usize,
}

impl Search<'_> {
    fn attempt(&mut self, recipe: Recipe) {
        let ink = self.studio.ink(recipe);
        self.work += work_of(&ink);
        let survey = match self.trials.iter().find(|trial| trial.has_surveyed(&ink, recipe)) {
            Some(twin) => twin.survey.clone(),
            None => Survey::of(&ink, self.studio.canvas(recipe), recipe.treatment, self.options),
        };
        self.trials.push(Trial::new(recipe, ink, survey));
        for index in 0..self.trials.len() {
            self.trials[index].agreement = self.trials[index].agreement_among(&self.trials);
        }
    }

    /// The trials' numbers, from the highest standing down.
    fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..self.trials.len()).collect();
        ranking.sort_by(|&a, &b| self.trials[b].standing().total_cmp(&self.trials[a].standing()));
        ranking
    }

    /// The trial that still stands highest once it is audited.
    fn leader(&mut self) -> usize {
        loop {
            let index = self.ranking()[0];
            let trial = &mut self.trials[index];
            let (None, Some(survey)) = (&trial.reading, &trial.survey) else { return index };
            let reading = shrink::reading(survey, self.picture);
            // Whoever gives a threshold has said what a wall is.
            let (canvas, inverse) = (self.studio.sharpest(trial.recipe), trial.recipe.shade.inverse);
            if self.options.threshold.is_some() || audit::passes(survey, &reading, canvas, inverse) {
                trial.reading = Some(survey.misplaced.clone().map_or(Ok(reading), Err));
            } else {
                trial.reject(unclear(self.picture));
            }
        }
    }

    /// A neighbour of the leader while that is sound. Otherwise the net is cast wider.
    fn next_recipe(&self, leader: &Trial) -> Option<Recipe> {
        let is_late = self.work / USUAL_WORK > self.picture.area().max(1_000_000);
        // One survey of a huge maze takes much of the allowance, and is no use without a second.
        let lacks_backing = leader.has_passed() && leader.agreement == 1 && self.trials.len() < LEAST_TRIALS;
        if leader.is_evident() || is_late && leader.is_reliable() || self.work > MOST_WORK && !lacks_backing {
            return None;
        }
        let is_new = |recipe: &Recipe| self.trials.iter().all(|trial| trial.recipe != *recipe);
        let nearby = || self.neighbours(leader).filter(|_| leader.has_passed());
        let mut near = nearby()
            .filter(|_| leader.is(Survey::is_sound))
            .chain(self.studio.first_recipes())
            .chain(nearby());
        near.find(is_new).or_else(|| {
            let runners_up = self.runners_up().take(if leader.has_passed() { 3 } else { 6 });
            let far =
                self.studio.further_recipes().chain(runners_up.flat_map(|trial| self.neighbours(trial)));
            far.take_while(|_| !leader.is_reliable()).find(is_new)
        })
    }

    fn neighbours(&self, trial: &Trial) -> impl Iterator<Item = Recipe> {
        let (recipe, traits) = (trial.recipe, trial.survey.as_ref().map(|survey| survey.traits));
        let may_help =
            move |other: &Recipe| other.treatment == recipe.treatment || other.treatment.may_mend(traits);
        self.studio.neighbours(recipe).filter(may_help)
    }

    /// The best trial of each channel, side and lighting, the best first. The others would lead nowhere new.
    fn runners_up(&self) -> impl Iterator<Item = &Trial> {
        let mut families = Vec::new();
        self.ranking().into_iter().map(|index| &self.trials[index]).filter(move |trial| {
            let family = Shade { softness: 0, ..trial.recipe.shade };
            let is_first = !families.contains(&family);
            families.push(family);
            is_first
        })
    }

    fn conclude(mut self, leader: usize) -> (Option<Survey>, Result<Reading, Error>) {
        let trial = self.trials.swap_remove(leader);
        let is_believed = self.options.threshold.is_some() || trial.is_believed_beside(&self.trials);
        // Clutter that fails the audit is no maze. Even lines over much of the picture are an unclear one.
        let is_near_miss =
            trial.is(|survey| survey.traits.regularity > 0.85 && survey.traits.coverage > 0.08);
        let misses_ends = trial.is(Survey::may_miss_ends);
        let reading = match trial.reading {
            Some(Ok(reading)) if is_believed && misses_ends => {
                Ok(Reading { ends: Err(EndsError::Unjoined), ..reading })
            }
            Some(Ok(reading)) if is_believed => Ok(reading),
            Some(Err(error @ Error::OffFloor { .. })) => Err(error),
            Some(Ok(_) | Err(Error::Unclear { .. })) if is_near_miss => Err(unclear(self.picture)),
            _ => Err(Error::NoMaze),
        };
        (trial.survey, reading)
    }
}

fn unclear(picture: Size) -> Error {
    Error::Unclear { at: Pos::new(picture.width as i32 / 2, picture.height as i32 / 2) }
}

/// The work of a survey, in pixels. A run of ink costs about ten, and taking samples a small picture.
fn work_of(ink: &BitGrid) -> usize {
    let sampled_runs: usize = (0..ink.size().height).step_by(8).map(|y| runs(ink.row(y)).count()).sum();
    ink.size().area() + 10 * 8 * sampled_runs + 200_000
}
