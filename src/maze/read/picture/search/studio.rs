//! Turns recipes into masks of ink, and keeps what several of them share.

use super::recipe::{Recipe, Shade};
use crate::grid::BitGrid;
use crate::maze::read::ReadOptions;
use crate::maze::read::picture::canvas::Canvas;
use crate::maze::read::picture::ink::{Channel, Darkness, Lighting};
use crate::maze::read::picture::source::{Source, brightness};
use crate::maze::read::picture::survey::Treatment;

pub struct Studio<'a> {
    options: &'a ReadOptions,
    /// The canvas at each softness that was needed so far.
    canvases: Vec<Canvas>,
    /// The softness that the picture's grain calls for.
    softness: usize,
    shades: Vec<(Shade, Darkness)>,
}

impl<'a> Studio<'a> {
    pub fn new(source: Source, options: &'a ReadOptions) -> Self {
        let canvas = Canvas::of(source);
        Self { options, softness: canvas.graininess(), canvases: vec![canvas], shades: Vec::new() }
    }

    /// The canvas of a recipe whose ink was made before.
    pub fn canvas(&self, recipe: Recipe) -> &Canvas {
        &self.canvases[recipe.shade.softness]
    }

    /// The sharpest canvas that is free of grain, or that of `recipe` if it is sharper still.
    pub fn sharpest(&self, recipe: Recipe) -> &Canvas {
        &self.canvases[self.softness.min(recipe.shade.softness)]
    }

    fn channels(&self) -> &'static [Channel] {
        match (self.canvases[0].tints().is_some() && self.options.threshold.is_none(), self.options.invert) {
            (false, _) => &[Channel::Brightness],
            (true, true) => &[Channel::Any, Channel::All, Channel::Brightness],
            (true, false) => {
                &[Channel::Any, Channel::All, Channel::Hue, Channel::Unusual, Channel::Brightness]
            }
        }
    }

    /// The recipes to start from, the likeliest first.
    pub fn first_recipes(&self) -> Vec<Recipe> {
        let usual = |channel, inverse, lighting| {
            Recipe::usual(Shade { softness: self.softness, channel, inverse, lighting })
        };
        let (first, others) = (self.channels()[0], &self.channels()[1..]);
        if self.options.threshold.is_some() {
            return vec![usual(first, self.options.invert, Lighting::Even)];
        }
        let sides = || [false, true].into_iter().filter(|&inverse| inverse || !self.options.invert);
        let plain = [Lighting::Shaded, Lighting::Streaked]
            .into_iter()
            .flat_map(|lighting| sides().map(move |inverse| usual(first, inverse, lighting)));
        // Brightness lies between `Any` and `All`, and is reached from either.
        let others = others.iter().filter(|&&channel| channel != Channel::Brightness);
        // What passes for grain may be the walls of a very fine maze.
        plain
            .chain((self.softness > 0).then(|| self.sharp_recipe()))
            .chain(
                others.flat_map(|&channel| {
                    sides().map(move |inverse| usual(channel, inverse, Lighting::Shaded))
                }),
            )
            .collect()
    }

    fn sharp_recipe(&self) -> Recipe {
        let (channel, inverse) = (self.channels()[0], self.options.invert);
        Recipe::usual(Shade { softness: 0, channel, inverse, lighting: Lighting::Shaded })
    }

    /// Recipes to try if the first lead nowhere: for hairlines, rulings, coarse textures, broad walls and no outer wall.
    pub fn further_recipes(&self) -> impl Iterator<Item = Recipe> {
        let firsts = self.first_recipes().into_iter().filter(|_| self.options.threshold.is_none());
        let firsts = firsts.filter(|recipe| recipe.shade.lighting == Lighting::Shaded);
        let softer = firsts.clone().flat_map(|recipe| {
            [Lighting::Streaked, Lighting::Shaded].map(|lighting| Recipe {
                threshold: 55,
                ..Recipe::usual(Shade { softness: recipe.shade.softness + 1, lighting, ..recipe.shade })
            })
        });
        let even = firsts.map(|recipe| Recipe {
            shade: Shade { lighting: Lighting::Even, ..recipe.shade },
            threshold: 55,
            treatment: Treatment::Tidied,
        });
        let boxed = even.clone().take(1).map(|recipe| Recipe { treatment: Treatment::Boxed, ..recipe });
        let faint = self.options.threshold.is_none().then(|| Recipe { threshold: 22, ..self.sharp_recipe() });
        faint.into_iter().chain(softer).chain(even).chain(boxed)
    }

    /// The recipes that differ from one in a single setting which the user left open.
    pub fn neighbours(&self, recipe: Recipe) -> impl Iterator<Item = Recipe> {
        let is_open =
            move |other: &Recipe| self.options.threshold.is_none() || other.treatment != recipe.treatment;
        recipe.neighbours(self.channels()).into_iter().filter(is_open)
    }

    pub fn ink(&mut self, Recipe { shade, threshold, .. }: Recipe) -> BitGrid {
        while self.canvases.len() <= shade.softness {
            let last = &self.canvases[self.canvases.len() - 1];
            self.canvases.push(if self.canvases.len() == 1 { last.clone() } else { last.halved() }.blurred());
        }
        let canvas = &self.canvases[shade.softness];
        if let Some(level) = self.options.threshold {
            return canvas
                .project(|colour| u8::from((brightness(colour) < level) != self.options.invert))
                .above(0);
        }
        let index = self.shades.iter().position(|(other, _)| *other == shade).unwrap_or_else(|| {
            self.shades.push((shade, Darkness::of(canvas, shade.channel, shade.inverse, shade.lighting)));
            self.shades.len() - 1
        });
        self.shades[index].1.ink(threshold)
    }
}
