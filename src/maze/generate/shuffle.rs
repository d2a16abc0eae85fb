//! A random order without a list, which for the walls of the largest maze would take 800 MB.

/// Fewer bits than this mix too poorly to give a small maze all its shapes.
const MIN_BITS: u32 = 10;
/// Odd, so that multiplying by it can be undone: 2³² over the golden ratio.
const MULTIPLIER: u32 = 0x9E37_79B9;

/// Yields each number below `count` once, in an order that the keys decide.
pub struct Shuffle {
    count: u32,
    bits: u32,
    keys: [u32; 4],
    counter: u32,
}

impl Shuffle {
    /// `count` is at most 2³¹.
    pub fn new(count: u32, keys: [u32; 4]) -> Self {
        Self { count, bits: count.next_power_of_two().ilog2().max(MIN_BITS), keys, counter: 0 }
    }
}

impl Iterator for Shuffle {
    type Item = u32;

    /// Scrambles a counter by steps that can each be undone, so that no number comes twice.
    fn next(&mut self) -> Option<u32> {
        let mask = (1 << self.bits) - 1;
        while self.counter <= mask {
            let number = self.keys.iter().fold(self.counter, |number, &key| {
                let mixed = number.wrapping_add(key).wrapping_mul(MULTIPLIER) & mask;
                mixed ^ mixed >> (self.bits / 2)
            });
            self.counter += 1;
            if number < self.count {
                return Some(number);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_comes_once() {
        for count in [1, 8, 1024, 1025, 70_000] {
            let mut numbers: Vec<u32> = Shuffle::new(count, [count, 1, 2, 3]).collect();
            numbers.sort_unstable();
            assert!(numbers.into_iter().eq(0..count));
        }
    }
}
