//! Finding the cells in a picture that repeats each one over several pixels.

use crate::grid::{BitGrid, Size};
use crate::maze::read::picture::raster::runs;

/// The edges of the columns and of the rows, within the margin.
pub fn edges(floor: &BitGrid) -> Option<[Vec<u32>; 2]> {
    let Size { width, height } = floor.size();
    // The columns that differ from the one before, in any row. Beyond the picture is floor.
    let mut changes = BitGrid::new(Size::new(width + 1, 1));
    let mut rows = Vec::new();
    let margin = BitGrid::full(Size::new(width, 1));
    for y in 0..=height {
        let row_or_margin = |y: u32| if y < height { floor.row(y) } else { margin.row(0) };
        let row = row_or_margin(y);
        if row == row_or_margin(y.wrapping_sub(1)) {
            continue;
        }
        rows.push(y);
        let (changed, mut carry) = (changes.row_mut(0), 0);
        for (index, (&word, &all)) in row.iter().zip(margin.row(0)).enumerate() {
            let walls = word ^ all;
            changed[index] |= walls ^ (walls << 1 | carry);
            carry = walls >> 63;
        }
        changed[changed.len() - 1] |= carry;
    }
    let edges = [runs(changes.row(0)).flatten().collect::<Vec<u32>>(), rows];
    let steps =
        edges.each_ref().map(|edges| edges.array_windows().map(|[from, to]| to - from).collect::<Vec<u32>>());
    // Walls of one width and corridors of another, give or take a pixel of rounding.
    let alternates = |steps: &Vec<u32>| {
        let is_even = |first: usize| {
            let every_other = || steps.iter().skip(first).step_by(2);
            every_other()
                .max()
                .zip(every_other().min())
                .is_some_and(|(&most, &least)| most - least <= u32::from(most + steps[1 - first] > 4))
        };
        steps.len() >= 5 && steps.len() % 2 == 1 && is_even(0) && is_even(1)
    };
    if steps.iter().any(|steps| steps.len() < 3) {
        return None;
    }
    if steps.iter().all(alternates) && steps[0][1].abs_diff(steps[1][1]) <= steps[0][1] / 2 {
        return Some(edges);
    }
    let all_steps = || steps.iter().flatten();
    let side = (1..=*all_steps().min()?).rfind(|&side| all_steps().all(|step| step.is_multiple_of(side)))?;
    Some(edges.map(|edges| (edges[0]..=edges[edges.len() - 1]).step_by(side as usize).collect()))
}
