//! The one source of seeded randomness.

use rand::rngs::SysRng;
use rand::{SeedableRng, TryRng};

/// A named generator, so that a seed gives the same numbers on every processor and in the browser.
///
/// Draw `u32` or `u64` values from it: `usize` has another width in the browser.
pub type Random = rand_pcg::Pcg64;

/// The generator for `seed`.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A seed from the operating system, short enough to read out and type again.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().expect("the system provides random numbers") % 1_000_000
}
