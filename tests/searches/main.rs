//! The searches and generators, checked against the `pathfinding` crate and against naive versions.

mod generators;
mod mice;
mod problems;
mod routes;
mod scenario;
