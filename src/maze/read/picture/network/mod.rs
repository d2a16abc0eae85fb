//! A small U-Net that says what each pixel of a picture shows. `training/` makes its weights.

mod features;
mod tensor;

use std::sync::LazyLock;

use self::features::features;
use self::tensor::{Convolution, Tensor};
use super::maps::{MAPS, Pixel};
use super::source::Colour;
use crate::grid::{Pos, Size};

/// The void that is put round a picture, so that its edge does not pass for more of the same.
const RIM: usize = 8;
/// The network halves its input four times.
const GRAIN: usize = 16;
/// A large picture is taken in tiles of this side, which bounds the memory that is needed.
const TILE: usize = 768;
/// How far a tile sees into its neighbours.
const OVERLAP: usize = 48;
/// These maps have a value for each pixel, and the others one for two by two.
const FINE_MAPS: usize = 2;

static LAYERS: LazyLock<Vec<Convolution>> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("../../../../../assets/reader.weights")[..];
    std::iter::from_fn(|| Convolution::take(&mut bytes)).collect()
});

/// What each pixel of a picture of `size` shows.
pub fn run(colours: &[Colour], size: Size) -> Vec<Pixel> {
    let mut pixels = vec![[0; MAPS]; size.area()];
    let tiles = |side: u32| {
        let padded = (side as usize + 2 * RIM).next_multiple_of(GRAIN);
        let step = padded.div_ceil(padded.div_ceil(TILE)).next_multiple_of(GRAIN);
        let kept = (0..padded).step_by(step).map(move |first| first..(first + step).min(padded));
        kept.map(move |kept| (kept.start.saturating_sub(OVERLAP)..(kept.end + OVERLAP).min(padded), kept))
    };
    let index = |x: usize, y: usize| {
        let at = Pos::new(x as i32 - RIM as i32, y as i32 - RIM as i32);
        size.contains(at).then(|| size.index(at))
    };
    for (rows, kept_rows) in tiles(size.height) {
        for (columns, kept_columns) in tiles(size.width) {
            let colour = |x, y| index(columns.start + x, rows.start + y).map(|index| colours[index]);
            let [fine, coarse] = forward(&features(columns.len(), rows.len(), colour));
            for y in kept_rows.clone() {
                for x in kept_columns.clone() {
                    if let Some(index) = index(x, y) {
                        pixels[index] = unpack(&fine, &coarse, x - columns.start, y - rows.start);
                    }
                }
            }
        }
    }
    pixels
}

/// The same steps as `Network.forward` in `training/network.py`.
fn forward(input: &Tensor) -> [Tensor; 2] {
    let mut layers = LAYERS.iter();
    let mut next =
        |tensor: &Tensor| layers.next().expect("the weights are those of this network").apply(tensor);
    let half = next(input);
    let [quarter, eighth] = {
        let mut down = |tensor: &Tensor| {
            let halved = next(tensor);
            next(&halved)
        };
        let quarter = down(&half);
        let eighth = down(&quarter);
        [quarter, eighth]
    };
    let mut deep = next(&eighth);
    for _ in 0..3 {
        deep = next(&deep).plus(&deep, 1);
    }
    let mut rising = deep;
    for skip in [eighth, quarter] {
        let joined = skip.plus(&next(&rising), 2);
        rising = next(&joined);
    }
    let coarse = next(&rising);
    let joined = half.plus(&next(&rising), 2);
    let last = next(&joined);
    [next(&last), coarse]
}

/// Each pixel of an output holds two by two of every map.
#[inline]
fn unpack(fine: &Tensor, coarse: &Tensor, x: usize, y: usize) -> Pixel {
    /// Probabilities for logits from -8 to 8, in 256 steps.
    static SIGMOID: LazyLock<[u8; 256]> = LazyLock::new(|| {
        std::array::from_fn(|step| (255.0 / (1.0 + (8.0 - step as f32 / 16.0).exp())).round() as u8)
    });
    let (fine, coarse) = (
        &fine.pixel(x / 2, y / 2)[(y & 1) * 2 + (x & 1)..],
        &coarse.pixel(x / 4, y / 4)[(y & 2) + (x >> 1 & 1)..],
    );
    let sigmoid = &*SIGMOID;
    std::array::from_fn(|map| {
        let value = if map < FINE_MAPS { fine[4 * map] } else { coarse[4 * (map - FINE_MAPS)] };
        // The last map is the logarithm of a width, less its mean in training.
        if map == MAPS - 1 {
            ((value + 3.5) * 32.0) as u8
        } else {
            sigmoid[usize::from((value * 16.0 + 128.5) as u8)]
        }
    })
}
