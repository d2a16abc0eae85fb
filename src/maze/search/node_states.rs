//! What a wavefront knows of each cell, in a byte.

use super::floor_bits::{Cell, FloorBits};
use super::parents::{self, Arrival};
use super::query::Query;
use crate::grid::Pos;

const QUEUED: u8 = 0x40;
const SETTLED: u8 = 0x80;

/// A cell is untouched, then queued in one of 64 buckets, then settled with the move that reached it.
pub struct NodeStates(Vec<u8>);

impl NodeStates {
    pub fn new(floor: FloorBits) -> Self {
        Self(vec![0; floor.span()])
    }

    #[inline]
    pub fn is_touched(&self, cell: Cell) -> bool {
        self.0[cell] != 0
    }

    #[inline]
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.0[cell] >= SETTLED
    }

    /// The bucket of a cell that is touched and not settled.
    #[inline]
    pub fn bucket(&self, cell: Cell) -> u8 {
        self.0[cell] - QUEUED
    }

    #[inline]
    pub fn queue(&mut self, cell: Cell, bucket: u8) {
        self.0[cell] = QUEUED | bucket;
    }

    #[inline]
    pub fn settle(&mut self, arrival: Arrival) {
        self.0[arrival.cell()] = SETTLED | arrival.mark();
    }

    /// The cells from a settled one back to where the search began.
    pub fn way_back(&self, query: &Query, from: Cell) -> Vec<Pos> {
        parents::way_back(query, from, |cell| self.0[cell] & !SETTLED)
    }
}
