//! Trying ways of reading a picture, and keeping the one that is most like a maze.

use super::Error;
use super::canvas::Canvas;
use super::ink::{Channel, Darkness, Lighting};
use super::source::{Source, brightness};
use super::survey::{Survey, Traits, Treatment};
use crate::grid::BitGrid;
use crate::maze::read::{EndsKind, ReadOptions};

/// The thresholds, in percent of the way from paper to wall.
const THRESHOLDS: [u8; 4] = [22, 38, 55, 78];
const SOFTEST: usize = 3;

/// One way of reading a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Recipe {
    shade: Shade,
    threshold: u8,
    treatment: Treatment,
}

/// The part of a recipe that gives each pixel its darkness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shade {
    /// How many times the canvas is blurred. From the second time on it is halved as well.
    softness: usize,
    channel: Channel,
    inverse: bool,
    lighting: Lighting,
}

pub struct Search<'a> {
    options: &'a ReadOptions,
    canvases: Vec<Canvas>,
    channels: &'static [Channel],
    shades: Vec<(Shade, Darkness)>,
    tried: Vec<(Recipe, f32)>,
    best: Option<(Recipe, f32, Survey)>,
    work: usize,
}

fn score(survey: &Survey, recipe: Recipe, options: &ReadOptions) -> f32 {
    let Traits { coverage, length, unity, loops, openings, evenness, has_thick_rim, evidence, is_joined } =
        survey.traits;
    let evidence: f32 = match evidence {
        Some(EndsKind::Corners) => 0.6,
        Some(_) => 1.0,
        None => 0.45 / (1.0 + 0.05 * openings as f32),
    };
    let is_given = options.start.and(options.goal).is_some() && survey.misplaced.is_none();
    let evidence = if is_given { evidence.sqrt() } else { evidence };
    let factor = |applies: bool, factor: f32| if applies { factor } else { 1.0 };
    coverage.powf(0.35) * unity.sqrt() * evenness.powf(0.3) * (length / 40.0).min(1.0) * evidence
        / (1.0 + 0.12 * (1.0 + loops as f32).ln() + 3.0 * loops as f32 / length)
        * (survey.gauge.corridor / survey.gauge.wall).min(1.0).sqrt()
        * factor(has_thick_rim, 0.85)
        * factor(!is_joined, 0.85)
        * factor(survey.misplaced.is_some(), 0.6)
        * factor(recipe.shade.inverse, 0.95)
        * factor(recipe.threshold > 60, 0.93)
        * factor(recipe.threshold != 38, 0.98)
}

fn is_flawless(survey: &Survey) -> bool {
    let traits = survey.traits;
    traits.loops == 0
        && traits.unity > 0.97
        && traits.is_joined
        && traits.length > 30.0
        && traits.coverage > 0.1
        && survey.misplaced.is_none()
        && survey.gauge.wall <= 1.3 * survey.gauge.corridor
        && !traits.has_thick_rim
        && traits.evidence.is_some_and(|kind| kind != EndsKind::Corners)
}

fn is_maze(survey: &Survey) -> bool {
    let traits = survey.traits;
    traits.length >= 12.0
        && traits.unity >= 0.2
        && traits.evenness >= 0.35
        && traits.coverage >= 0.02
        && (traits.loops as f32) < 0.3 * traits.length
}

impl<'a> Search<'a> {
    pub fn run(source: Source, options: &'a ReadOptions) -> Self {
        let canvas = Canvas::of(source);
        let channels: &[Channel] = match (canvas.tints().is_some(), options.invert) {
            (false, _) => &[Channel::Brightness],
            (true, true) => &[Channel::Any, Channel::Brightness, Channel::All],
            (true, false) => {
                &[Channel::Any, Channel::Brightness, Channel::All, Channel::Hue, Channel::Unusual]
            }
        };
        let area = canvas.size().area();
        let softness = canvas.graininess();
        let mut search = Self {
            options,
            canvases: vec![canvas],
            channels,
            shades: Vec::new(),
            tried: Vec::new(),
            best: None,
            work: 0,
        };
        let mut seeds: Vec<Recipe> = Vec::new();
        for inverse in [false, true].into_iter().filter(|&inverse| inverse || !options.invert) {
            for &channel in channels {
                let shade = Shade { softness, channel, inverse, lighting: Lighting::Shaded };
                seeds.push(Recipe { shade, threshold: 38, treatment: Treatment::Mended });
            }
        }
        for recipe in seeds {
            if search.attempt(recipe) {
                return search;
            }
        }
        while search.work < 100 * area.min(1_000_000) + 5_000_000 {
            let mut ranked = search.tried.clone();
            ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
            let is_good = search
                .best
                .as_ref()
                .is_some_and(|best| is_maze(&best.2) && best.2.ends.is_ok() && best.2.traits.is_joined);
            let untried = |recipe: &Recipe| search.tried.iter().all(|(other, _)| other != recipe);
            let next = ranked
                .iter()
                .take(if is_good { 1 } else { usize::MAX })
                .flat_map(|&(recipe, _)| search.neighbours(recipe))
                .find(untried);
            if next.is_none_or(|recipe| search.attempt(recipe)) {
                break;
            }
        }
        search
    }

    fn neighbours(&self, recipe: Recipe) -> Vec<Recipe> {
        let shade = recipe.shade;
        let mut shades: Vec<Shade> = Vec::new();
        shades.extend(
            [Lighting::Shaded, Lighting::Even, Lighting::Streaked]
                .map(|lighting| Shade { lighting, ..shade }),
        );
        shades.extend(
            [shade.softness.saturating_sub(1), SOFTEST.min(shade.softness + 1)]
                .map(|softness| Shade { softness, ..shade }),
        );
        shades.extend(self.channels.iter().map(|&channel| Shade { channel, ..shade }));
        let treatments =
            [Treatment::Mended, Treatment::Tidied].map(|treatment| Recipe { treatment, ..recipe });
        let thresholds = THRESHOLDS.map(|threshold| Recipe { threshold, ..recipe });
        treatments
            .into_iter()
            .chain(thresholds)
            .chain(shades.into_iter().map(|shade| Recipe { shade, ..recipe }))
            .collect()
    }

    fn ink(&mut self, Recipe { shade, threshold, .. }: Recipe) -> BitGrid {
        while self.canvases.len() <= shade.softness {
            let last = &self.canvases[self.canvases.len() - 1];
            self.canvases.push(if self.canvases.len() == 1 { last.clone() } else { last.halved() }.blurred());
        }
        let canvas = &self.canvases[shade.softness];
        if let Some(level) = self.options.threshold {
            let limits = vec![0; canvas.size().width as usize];
            return canvas
                .project(|colour| u8::from((brightness(colour) < level) != self.options.invert))
                .above(|_| &limits);
        }
        let index = self.shades.iter().position(|(other, _)| *other == shade).unwrap_or_else(|| {
            self.shades
                .push((shade, Darkness::of(shade.channel.plane(canvas, shade.inverse), shade.lighting)));
            self.shades.len() - 1
        });
        self.shades[index].1.ink(threshold)
    }

    /// Reads the picture one way, and says whether that leaves nothing to look for.
    fn attempt(&mut self, recipe: Recipe) -> bool {
        let ink = self.ink(recipe);
        self.work += ink.size().area();
        let survey = Survey::of(&ink, &self.canvases[recipe.shade.softness], recipe.treatment, self.options);
        let score = survey.as_ref().map_or(0.0, |survey| score(survey, recipe, self.options));
        self.tried.push((recipe, score));
        let Some(survey) = survey.filter(|_| self.best.as_ref().is_none_or(|best| score > best.1)) else {
            return false;
        };
        is_flawless(&self.best.insert((recipe, score, survey)).2)
    }

    pub fn best(&self) -> Option<&Survey> {
        self.best.as_ref().map(|best| &best.2)
    }

    pub fn verdict(&self) -> Result<&Survey, Error> {
        let survey = self.best().filter(|survey| is_maze(survey)).ok_or(Error::NoMaze)?;
        survey.misplaced.clone().map_or(Ok(survey), Err)
    }
}
