//! PDF files.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::PathBuilder;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{self, LineCap, LineJoin};
use krilla::surface::Surface;

use super::overlay::Stroke;
use super::{Drawing, ExportError, answers, raster};

/// A PDF that is written a page at a time.
pub struct Writer(Document);

impl Writer {
    pub fn new(title: &str) -> Self {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title.into()).creator("mazesnake".into()));
        Self(document)
    }

    /// Adds a page of this width and height in points. Its origin is at the top left.
    pub fn page(&mut self, [width, height]: [f32; 2], draw: impl FnOnce(&mut Surface)) {
        let mut page =
            self.0.start_page_with(PageSettings::from_wh(width, height).expect("a page has an area"));
        draw(&mut page.surface());
    }

    pub fn finish(self) -> Result<Vec<u8>, ExportError> {
        self.0.finish().map_err(ExportError::encoding)
    }
}

/// A page with a drawing of the grid.
pub fn write(drawing: &Drawing) -> Result<Vec<u8>, ExportError> {
    let chart = image::load_from_memory(&raster::write(drawing)?).map_err(ExportError::encoding)?;
    let mut answers = answers::AnswerPages::default();
    answers.add_picture(&chart.into_rgb8().into(), &[], None)?;
    answers.finish()
}

pub fn draw_strokes(surface: &mut Surface, strokes: &[Stroke]) {
    surface.set_fill(None);
    for Stroke { points, width, colour } in strokes {
        let [red, green, blue] = colour.0;
        surface.set_stroke(Some(paint::Stroke {
            paint: rgb::Color::new(red, green, blue).into(),
            width: *width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Default::default()
        }));
        let mut path = PathBuilder::new();
        path.move_to(points[0][0], points[0][1]);
        // A dot is a line of no length, which shows its caps.
        points.iter().skip(usize::from(points.len() > 1)).for_each(|&[x, y]| path.line_to(x, y));
        path.finish().iter().for_each(|path| surface.draw_path(path));
    }
}
