//! The sample mazes that ship in the program.

/// A maze file that is embedded in the program.
pub struct Sample {
    /// What `--sample` calls it.
    pub name: &'static str,
    /// What it is good for showing.
    pub about: &'static str,
    /// The file.
    pub bytes: &'static [u8],
}

/// Every sample. The window opens on the first.
pub const SAMPLES: &[Sample] = &[
    Sample {
        name: "rooms",
        about: "Open rooms, where the mouse's path has many loops to lose",
        bytes: include_bytes!("../assets/mazes/rooms.txt"),
    },
    Sample {
        name: "marsh",
        about: "Mud that costs more to cross: compare bfs with dijkstra and astar",
        bytes: include_bytes!("../assets/mazes/marsh.txt"),
    },
    Sample {
        name: "island",
        about: "A micromouse maze whose goal touches no outer wall: try wall-follower and flood-fill",
        bytes: include_bytes!("../assets/mazes/island.txt"),
    },
    Sample {
        name: "round",
        about: "A picture of a round maze, read with no settings",
        bytes: include_bytes!("../assets/mazes/round.png"),
    },
    Sample {
        name: "empty",
        about: "An open floor, to paint your own walls and mud on",
        bytes: include_bytes!("../assets/mazes/empty.txt"),
    },
];
