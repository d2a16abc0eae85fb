//! Writing mazes and their routes as files.
