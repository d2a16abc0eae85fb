//! Operations on bits and grey levels that know nothing of mazes.
//!
//! A picture is read dozens of ways, so these work on whole words and runs. `imageproc`'s morphology and
//! labelling work on a byte or more a pixel, which is too slow for that.

mod bounds;
mod mask;
mod pieces;
mod plane;
mod walk;

pub use bounds::{Bounds, Hull, distance, distance_to_segment};
pub use mask::{Mask, runs};
pub use pieces::{Joints, Piece, Pieces};
pub use plane::Plane;
pub use walk::{nearest, walk};

/// Steps that widen a window of one pixel to `radius` each way, and leave no gap in it.
fn tripling_steps(radius: u32) -> Vec<usize> {
    let (mut steps, mut reached) = (Vec::new(), 0);
    while reached < radius as usize {
        let step = (2 * reached + 1).min(radius as usize - reached);
        steps.push(step);
        reached += step;
    }
    steps
}
