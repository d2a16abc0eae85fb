//! A priority queue for keys that only rise, and by little at a time.

use std::cmp::Reverse;

use super::moves::{Cost, DEAREST_STEP, DIAGONAL, STRAIGHT};
use super::trail::Arrival;

const BUCKETS: usize = 64;
const WIDTH: Cost = STRAIGHT / 4;
// A step raises a key by its cost and by the rise in the estimate, which must not lap the ring.
const _: () = assert!((DEAREST_STEP + DIAGONAL) / WIDTH + 1 < BUCKETS as Cost);

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: Cost,
    pub arrival: Arrival,
}

/// A ring of buckets, of which only the current one is in order. Of equal keys the newest comes first.
pub struct Buckets {
    /// The lowest key is last.
    current: Vec<Entry>,
    current_bucket: u8,
    ring: Box<[Vec<Entry>; BUCKETS]>,
    /// A bit for every bucket of the ring that holds something.
    occupied: u64,
}

impl Buckets {
    /// A queue of entries that all have the same key.
    pub fn new(current: Vec<Entry>) -> Self {
        let current_bucket = Self::bucket_for(current[0].key);
        Self { current, current_bucket, ring: Box::new([const { Vec::new() }; BUCKETS]), occupied: 0 }
    }

    #[inline]
    pub fn bucket_for(key: Cost) -> u8 {
        (key / WIDTH % BUCKETS as Cost) as u8
    }

    /// How many buckets come before this one.
    #[inline]
    pub fn wait(&self, bucket: u8) -> u8 {
        bucket.wrapping_sub(self.current_bucket) % BUCKETS as u8
    }

    /// Adds an entry whose key is no lower than the last one taken.
    #[inline]
    pub fn push(&mut self, entry: Entry) {
        let bucket = Self::bucket_for(entry.key);
        if bucket != self.current_bucket {
            self.ring[usize::from(bucket)].push(entry);
            self.occupied |= 1 << bucket;
        } else if self.current.last().is_none_or(|lowest| entry.key <= lowest.key) {
            self.current.push(entry);
        } else {
            let place = self.current.partition_point(|other| other.key >= entry.key);
            self.current.insert(place, entry);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Entry> {
        if self.current.is_empty() && self.occupied != 0 {
            self.open_next_bucket();
        }
        self.current.pop()
    }

    fn open_next_bucket(&mut self) {
        let skipped = self.occupied.rotate_right(self.current_bucket.into()).trailing_zeros() as u8;
        self.current_bucket = (self.current_bucket + skipped) % BUCKETS as u8;
        self.occupied &= !(1 << self.current_bucket);
        std::mem::swap(&mut self.current, &mut self.ring[usize::from(self.current_bucket)]);
        self.current.sort_by_key(|entry| Reverse(entry.key));
    }
}
