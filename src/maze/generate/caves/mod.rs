//! Caves: random rock, smoothed by a cellular automaton, joined by tunnels and covered with terrain.

mod rock;
mod terrain;
mod tunnels;

use super::site::{Site, Stage};

/// After four rounds the walls hardly change any more.
const SMOOTHING_ROUNDS: usize = 4;

pub fn stages(site: &mut Site, loops: u8) -> Vec<Box<dyn Stage>> {
    let mut stages = vec![rock::scatter()];
    stages.extend((0..SMOOTHING_ROUNDS).map(|_| rock::smooth(site)));
    stages.extend([tunnels::join(site), tunnels::shortcuts(loops)]);
    stages
}
