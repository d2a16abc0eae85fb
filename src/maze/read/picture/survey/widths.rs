//! How wide the corridors and the walls are.

use crate::grid::{BitGrid, Pos};

/// Widths within this ratio of each other count as the same.
const ALIKE: f32 = 1.2;

/// The shortest of four chords through `at` over the pixels that are `inside`, unless all exceed `limit`.
pub fn width_at(at: Pos, limit: f32, inside: impl Fn(Pos) -> bool) -> Option<f32> {
    let mut shortest = limit;
    for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let step = if dx * dy == 0 { 1.0 } else { std::f32::consts::SQRT_2 };
        let most = (shortest / step) as i32;
        let reach = |sign: i32| {
            (1..=most)
                .take_while(|count| inside(Pos::new(at.x + sign * dx * count, at.y + sign * dy * count)))
                .count()
        };
        shortest = shortest.min((reach(1) + reach(-1) + 1) as f32 * step);
    }
    (shortest < limit).then_some(shortest)
}

/// The commonest width of the gaps in `ink` at some `places`, and the share of them that is near that width.
pub fn corridor(ink: &BitGrid, places: impl Iterator<Item = Pos>, limit: f32) -> Option<(f32, f32)> {
    let is_gap = |at: Pos| ink.size().contains(at) && !ink.get(at);
    let gaps: Vec<Pos> = places.filter(|&at| is_gap(at)).collect();
    let mut widths: Vec<f32> = gaps.iter().filter_map(|&at| width_at(at, limit, is_gap)).collect();
    widths.sort_unstable_by(f32::total_cmp);
    let between = |least: f32, most: f32| {
        let rest = &widths[widths.partition_point(|&w| w < least)..];
        &rest[..rest.partition_point(|&w| w <= most)]
    };
    let alike = |width: f32| between(width / ALIKE, width * ALIKE);
    // By area a room outweighs the corridors, and by length the hollow of an outlined wall equals them.
    let weight = |width: f32| alike(width).len() as f32 / width.powf(0.2);
    let peak_of =
        |widths: &[f32]| widths.iter().copied().max_by(|&a, &b| weight(a).total_cmp(&weight(b))).map(alike);
    let peak = peak_of(&widths)?;
    // Gaps that are far narrower and longer, and cover a good share too, are the corridors beside a room or margin.
    let length = |gaps: &[f32]| gaps.len() as f32 / gaps[gaps.len() / 2];
    let are_corridors =
        |narrow: &&[f32]| 3 * narrow.len() > peak.len() && length(narrow) > 1.3 * length(peak);
    let peak = peak_of(between(4.0, peak[0] / 2.5)).filter(are_corridors).unwrap_or(peak);
    let width = peak[peak.len() / 2];
    // A room counts for less than its area, since it stands in for one stretch of corridor.
    let weights = widths.iter().map(|&other| (1.6 * width / other).min(1.0).sqrt());
    Some((width, between(width * 0.6, width * 1.6).len() as f32 / weights.sum::<f32>()))
}

/// The median thickness of `ink` at some of its pixels, and the share of them that is near it.
pub fn wall(ink: &BitGrid, places: &[Pos], limit: f32) -> (f32, f32) {
    let mut widths: Vec<f32> =
        places.iter().map(|&at| width_at(at, limit, |at| ink.get(at)).unwrap_or(limit)).collect();
    widths.sort_unstable_by(f32::total_cmp);
    let median = widths.get(widths.len() / 2).copied().unwrap_or(limit);
    let near = widths.iter().filter(|&&width| (width - median).abs() <= 0.3 * median + 1.0).count();
    (median, near as f32 / widths.len().max(1) as f32)
}
