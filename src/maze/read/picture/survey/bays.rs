//! Openings that were shut from outside, by a pen stroke or a frame.

use super::openings::MOST_PARTS;
use super::{Gauge, Scene};
use crate::grid::Pos;
use crate::maze::read::picture::ends::Opening;
use crate::maze::read::picture::raster::{Hull, Joints, Mask, Pieces};

impl Scene<'_> {
    /// Adds them to the fewer than two `openings` that show.
    pub fn add_bays(&self, openings: &mut Vec<Opening>) {
        let bays = self.bays();
        if bays.len() == 2 {
            // A bay is plainer evidence than a lump on the wall.
            openings.retain(|opening| !opening.plugged);
        }
        if bays.len() <= 2 {
            self.add_hidden(openings, bays);
        }
    }

    /// The places where the floor reaches through the line of the outer wall, in a four-sided or round maze.
    fn bays(&self) -> Vec<Pos> {
        let Gauge { corridor, wall } = self.sorted.gauge;
        let outline = self.floor.parts.hull_of(self.floor.inner.iter().copied().take(MOST_PARTS));
        let corners = match outline.squareness() {
            0.9.. => outline.extremes().to_vec(),
            ..0.7 => Vec::new(),
            _ => return Vec::new(),
        };
        // The body of the maze is its floor with the inner walls filled in, less whatever is narrow.
        let span = (0.75 * wall + 1.5 * self.floor.seal as f32) as u32 + 2;
        let body = self.open.closed(span).opened(self.sorted.gauge.probe());
        let bodies = Pieces::of(&body, Joints::Corners);
        let rim = Hull::around(bodies.hull_of(0..bodies.all.len()).corners().chain(corners));
        if (body.count() as f32) < 0.85 * rim.area() {
            return Vec::new();
        }
        let slack = (0.2 * corridor).max(0.7 * wall).max(2.0);
        let stubs = Pieces::of(&self.open.clone().minus(&body.dilated(slack as u32)), Joints::Corners);
        let is_bay =
            |&at: &Pos| !rim.contains(at, slack) && self.floor.parts.at(at) == Some(self.floor.inner[0]);
        (0..stubs.all.len()).filter_map(|id| stubs.pixels(id).find(is_bay)).collect()
    }
}
