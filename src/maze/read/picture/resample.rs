//! Scaling rows of bytes, without the whole picture ever being held in another form.

use crate::grid::Size;

/// Scales pixels of `N` bytes: by their mean when shrinking, and by blending when enlarging. `add_row` is given
/// the number of a row and a function to call with that row.
pub fn resample<const N: usize>(
    from: Size,
    to: Size,
    mut with_row: impl FnMut(u32, &mut dyn FnMut(&[[u8; N]])),
) -> Vec<[u8; N]> {
    let columns: Vec<_> = (0..to.width).map(|x| taps(x, from.width, to.width).collect::<Vec<_>>()).collect();
    let (mut scaled, mut sums) = (Vec::with_capacity(to.area()), vec![[0.0f32; N]; from.width as usize]);
    for y in 0..to.height {
        sums.fill([0.0; N]);
        for (row, weight) in taps(y, from.height, to.height) {
            with_row(row, &mut |row| {
                let pairs = sums.as_flattened_mut().iter_mut().zip(row.as_flattened());
                pairs.for_each(|(sum, &value)| *sum += weight * f32::from(value));
            });
        }
        scaled.extend(columns.iter().map(|taps| {
            let add = |total: [f32; N], &(x, weight): &(u32, f32)| {
                std::array::from_fn(|part| total[part] + weight * sums[x as usize][part])
            };
            taps.iter().fold([0.5; N], add).map(|value| value as u8)
        }));
    }
    scaled
}

/// The old pixels under new pixel `index`, with the share that each has of it.
fn taps(index: u32, from: u32, to: u32) -> impl Iterator<Item = (u32, f32)> {
    let step = f64::from(from) / f64::from(to);
    let (middle, reach) = ((f64::from(index) + 0.5) * step, step.max(1.0) / 2.0);
    let (first, last) = ((middle - reach).max(0.0), (middle + reach).min(f64::from(from)));
    let share = move |at: u32| (last.min(f64::from(at + 1)) - first.max(f64::from(at))) / (last - first);
    (first as u32..last.ceil() as u32).map(move |at| (at, share(at) as f32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_takes_means_and_enlarging_blends() {
        let scaled = |row: &[[u8; 1]], width| {
            resample(Size::new(row.len() as u32, 1), Size::new(width, 1), |_, add| add(row))
        };
        assert_eq!(scaled(&[[0], [30], [90], [90], [0], [0]], 2), [[40], [30]]);
        assert_eq!(scaled(&[[0], [100]], 4), [[0], [25], [75], [100]]);
    }
}
