//! Maze generators.
