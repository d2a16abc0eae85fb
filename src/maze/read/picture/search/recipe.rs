//! The settings that make up one way of reading a picture.

use crate::maze::read::picture::ink::{Channel, Lighting};
use crate::maze::read::picture::survey::{Survey, Treatment};

/// One way of reading a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub shade: Shade,
    /// In percent of the way from paper to wall.
    pub threshold: u8,
    pub treatment: Treatment,
}

/// The part of a recipe that gives each pixel its darkness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    /// How many times the canvas is blurred. From the second time on it is halved as well.
    pub softness: usize,
    pub channel: Channel,
    /// The walls are the lighter part.
    pub inverse: bool,
    pub lighting: Lighting,
}

impl Recipe {
    /// Below a half, since a thin wall is paler between two pixels than on one.
    const USUAL_THRESHOLD: u8 = 38;
    /// The others catch faint walls, drop rulings and watermarks, and drop a grey frame.
    const THRESHOLDS: [u8; 4] = [Self::USUAL_THRESHOLD, 55, 22, 78];
    const SOFTEST: usize = 3;

    pub fn usual(shade: Shade) -> Self {
        Self { shade, threshold: Self::USUAL_THRESHOLD, treatment: Treatment::Mended }
    }

    /// Whether this is one of the first recipes, which see all the ink of an ordinary picture.
    pub fn is_ordinary(self) -> bool {
        self == Self::usual(self.shade) && self.credit() > 0.88
    }

    /// The recipes that differ in one setting, the cheapest to try first.
    pub fn neighbours(self, channels: &[Channel]) -> Vec<Self> {
        let shade = self.shade;
        let softness = [Self::SOFTEST.min(shade.softness + 1), shade.softness.saturating_sub(1)];
        let shades = (Lighting::ALL.into_iter().map(|lighting| Shade { lighting, ..shade }))
            .chain(softness.map(|softness| Shade { softness, ..shade }))
            .chain(channels.iter().map(|&channel| Shade { channel, ..shade }));
        (Treatment::ALL.into_iter().map(|treatment| Self { treatment, ..self }))
            .chain(Self::THRESHOLDS.map(|threshold| Self { threshold, ..self }))
            .chain(shades.map(|shade| Self { shade, ..self }))
            .collect()
    }

    /// Whether a maze of the size that `survey` found can be seen truly in this way.
    pub fn suits(self, survey: &Survey) -> bool {
        // Blurring makes a labyrinth of any texture, with corridors a few pixels wide.
        let is_sharp = self.shade.softness == 0 || survey.gauge.corridor >= 4.5;
        // A wall passes for a shadow where it fills the square in which paper is looked for, and at the
        // edge of the picture half of that square is enough.
        let reach = if survey.traits.coverage > 0.6 { 0.9 } else { 1.7 };
        is_sharp
            && self
                .shade
                .lighting
                .radius(survey.canvas)
                .is_none_or(|radius| survey.gauge.wall <= reach * radius as f32)
    }

    /// How readily the recipe is believed, up to 1. The less of the ink it sees, the less.
    pub fn credit(self) -> f32 {
        let channel = match self.shade.channel {
            Channel::Any | Channel::Brightness => 1.0,
            Channel::All | Channel::Unusual => 0.95,
            Channel::Hue => 0.88,
        };
        let threshold = match self.threshold {
            Self::USUAL_THRESHOLD => 1.0,
            ..60 => 0.98,
            _ => 0.9,
        };
        // Where both serve, the ends are placed better without the signs around them.
        let treatment = if self.treatment == Treatment::Mended { 0.98 } else { 1.0 };
        channel
            * threshold
            * treatment
            * (1.0 - 0.025 * self.shade.softness as f32)
            * if self.shade.inverse { 0.95 } else { 1.0 }
    }
}
