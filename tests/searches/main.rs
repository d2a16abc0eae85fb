//! The searches and generators, checked against the `pathfinding` crate and against naive versions.

mod generators;
mod heuristics;
mod mice;
mod problems;
mod routes;
mod trace;
