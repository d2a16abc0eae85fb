//! Text on a page of a PDF, in Inter. It covers the Latin, Greek and Cyrillic alphabets.

use damascene_fonts_inter::INTER_VARIABLE;
use krilla::geom::Point;
use krilla::surface::Surface;
use krilla::text::{Font, Tag, TextDirection};
use rustybuzz::{Face, GlyphBuffer, UnicodeBuffer};

use super::colours::Colour;
use super::pdf;

const WEIGHT_AXIS: &[u8; 4] = b"wght";

/// Inter at one weight.
pub struct Typeface {
    font: Font,
    face: Face<'static>,
}

impl Typeface {
    /// `weight` is 400 for regular and 700 for bold.
    pub fn new(weight: f32) -> Self {
        let mut face = Face::from_slice(INTER_VARIABLE, 0).expect("Inter is a font");
        face.set_variation(rustybuzz::ttf_parser::Tag::from_bytes(WEIGHT_AXIS), weight);
        let font = Font::new_variable(INTER_VARIABLE.into(), 0, &[(Tag::new(WEIGHT_AXIS), weight)]);
        Self { font: font.expect("Inter is a font"), face }
    }

    fn shape(&self, text: &str) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        rustybuzz::shape(&self.face, &[], buffer)
    }

    /// The first character of `text` that has no glyph.
    pub fn missing(&self, text: &str) -> Option<char> {
        let is_missing = |character: char| {
            let glyphs = self.shape(character.encode_utf8(&mut [0; 4]));
            character.is_control() || glyphs.glyph_infos().iter().any(|glyph| glyph.glyph_id == 0)
        };
        text.chars().find(|&character| is_missing(character))
    }

    /// The width of `text` at a size of 1.
    pub fn width(&self, text: &str) -> f32 {
        let advances: i32 = self.shape(text).glyph_positions().iter().map(|glyph| glyph.x_advance).sum();
        advances as f32 / self.font.units_per_em()
    }

    /// Draws `text` with the middle of its baseline at `[x, y]`.
    pub fn draw(&self, surface: &mut Surface, text: &str, [x, y]: [f32; 2], size: f32, colour: Colour) {
        let start = Point::from_xy(x - self.width(text) * size / 2.0, y);
        pdf::fill_with(surface, colour);
        surface.draw_text(start, self.font.clone(), size, text, false, TextDirection::LeftToRight);
    }
}
