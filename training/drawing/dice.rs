//! Short ways to draw random numbers and colours.

use std::f64::consts::TAU;

use kurbo::Vec2;
use mazesnake::random::{Random, seeded};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

/// Red, green and blue, from 0 to 1.
pub type Colour = [f64; 3];

pub const BLACK: Colour = [0.0; 3];
pub const WHITE: Colour = [1.0; 3];

pub fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|part| from[part] + (to[part] - from[part]) * share)
}

/// How different two colours look. Brightness counts for more than hue, as it survives JPEG better.
pub fn contrast(a: Colour, b: Colour) -> f64 {
    let [red, green, blue] = [0, 1, 2].map(|part| a[part] - b[part]);
    (0.3 * red + 0.55 * green + 0.15 * blue).abs().max(0.5 * red.abs().max(green.abs()).max(blue.abs()))
}

pub struct Dice(Random);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seeded(seed))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.random_bool(probability)
    }

    pub fn range(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.0.random::<f64>()
    }

    pub fn within(&mut self, reach: f64) -> f64 {
        self.range(-reach, reach)
    }

    /// Each doubling is as likely as any other.
    pub fn scale(&mut self, least: f64, most: f64) -> f64 {
        self.range(least.ln(), most.ln()).exp()
    }

    /// From `least` to `most`, both included.
    pub fn count(&mut self, least: usize, most: usize) -> usize {
        self.0.random_range(least as u32..=most as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.0).expect("there is a choice")
    }

    pub fn weighted<T: Copy>(&mut self, choices: &[(T, u32)]) -> T {
        choices.choose_weighted(&mut self.0, |choice| choice.1).expect("there is a choice").0
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0, TAU))
    }

    pub fn offset(&mut self, reach: f64) -> Vec2 {
        Vec2::new(self.within(reach), self.within(reach))
    }

    pub fn colour(&mut self) -> Colour {
        match self.count(0, 5) {
            0 => [self.range(0.0, 1.0); 3],
            1 | 2 => self.vivid(),
            _ => [(); 3].map(|()| self.range(0.0, 1.0)),
        }
    }

    pub fn vivid(&mut self) -> Colour {
        let middle = if self.chance(0.5) { self.range(0.0, 1.0) } else { self.pick(&[0.0, 0.1, 1.0]) };
        let mut colour = [self.range(0.65, 1.0), middle, self.range(0.0, 0.2)];
        self.shuffle(&mut colour);
        colour
    }

    pub fn near(&mut self, colour: Colour, reach: f64) -> Colour {
        colour.map(|part| (part + self.within(reach)).clamp(0.0, 1.0))
    }

    /// A colour that stands out from all the `others`, or the best that a few tries give.
    pub fn unlike(&mut self, others: &[Colour], least: f64) -> Colour {
        let gap =
            |colour: &Colour| others.iter().map(|&other| contrast(*colour, other)).fold(least, f64::min);
        (0..24).map(|_| self.colour()).max_by(|a, b| gap(a).total_cmp(&gap(b))).expect("there are tries")
    }

    /// A colour at about `distance` from `colour`, in any direction.
    pub fn apart(&mut self, colour: Colour, distance: f64) -> Colour {
        let other = self.unlike(&[colour], distance);
        mix(colour, other, (distance / contrast(colour, other)).min(1.0))
    }
}
