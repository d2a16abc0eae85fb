//! A robot's occupancy map, as ROS saves it.

use crate::grid::{BitGrid, Pos};
use crate::maze::read::ReadOptions;
use crate::maze::read::picture::source::Source;

const OCCUPIED: u8 = 0;
const UNKNOWN: u8 = 205;
const FREE: u8 = 254;

/// The free pixels, if both ends are given and the picture has only a map's greys. Unknown space is not free.
pub fn free_space(source: Source, options: &ReadOptions) -> Option<BitGrid> {
    options.start.and(options.goal).filter(|_| options.threshold.is_none() && !options.invert)?;
    let (mut free, mut buffer, mut is_map) = (BitGrid::new(source.size()), Vec::new(), false);
    if matches!(source, Source::Bits(_)) {
        return None;
    }
    for y in 0..source.size().height {
        for (x, &[level, green, blue]) in (0..).zip(source.row(y, &mut buffer)) {
            (level == green && level == blue && matches!(level, OCCUPIED | UNKNOWN | FREE..)).then_some(())?;
            is_map |= level == UNKNOWN || level == FREE;
            free.set(Pos::new(x, y as i32), level >= FREE);
        }
    }
    is_map.then_some(free)
}
