//! Reading pictures: exact grids, generated photos and worksheets, and what is no maze.

mod drawn;
mod exact;
mod lookalikes;
mod refusals;
mod samples;
