//! Mazes of every shape: their geometry, their generators, and the files that they are saved in.

mod difficulty;
mod generators;
mod geometry;
mod photos;
mod saving;
mod seeds;
