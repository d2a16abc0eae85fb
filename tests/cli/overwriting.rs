//! No slip destroys a file that the command did not write.

use image::RgbImage;

use crate::{DETOUR, Desk};

const REFUSAL: &str = "did not write";

#[test]
fn a_wildcard_after_an_output_option_destroys_nothing() {
    let desk = Desk::with(&[("a.txt", DETOUR), ("b.txt", DETOUR), ("a.md", "notes")]);
    desk.run("generate --seed 1 -o b.png", 0);
    desk.run("generate --seed 2 -o generated.png", 0);
    RgbImage::new(9, 9).save(desk.path("photo.png")).unwrap();
    for (option, first, second) in [
        ("--explain", "photo.png", "b.png"),
        ("--explain", "generated.png", "b.png"),
        ("-o", "photo.png", "b.png"),
        ("-o", "a.txt", "b.txt"),
        ("--format txt -o", "a.md", "b.txt"),
    ] {
        let before = desk.read(first);
        desk.refuses(&format!("solve {option} {first} {second}"), REFUSAL);
        assert_eq!(desk.read(first), before);
    }
}

#[test]
fn a_picture_or_a_maze_from_elsewhere_is_never_an_output() {
    let desk = Desk::with(&[("m.txt", DETOUR), ("typed.txt", "S x\nx e\n")]);
    // Saved by an editor, a solution becomes the user's own work.
    desk.run("solve m.txt -o edited.png", 0);
    image::open(desk.path("edited.png")).unwrap().save(desk.path("edited.png")).unwrap();
    for line in [
        "solve m.txt -o edited.png",
        "solve m.txt -o typed.txt",
        "generate -o edited.png",
        "snake --size 4x4 --record edited.png",
        "snake --size 4x4 --record typed.txt",
    ] {
        desk.refuses(line, REFUSAL);
    }
}

#[test]
fn a_command_replaces_what_it_wrote() {
    let desk = Desk::with(&[("drawn.txt", "+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\n"), ("empty.png", "")]);
    for seed in [1, 2] {
        for format in ["png", "svg", "txt", "jpg", "pdf"] {
            desk.run(&format!("generate --generator caves --size 8 --seed {seed} -o m.{format}"), 0);
        }
        for format in ["png", "svg", "txt", "gif", "jpg", "pdf"] {
            desk.run(&format!("solve -o solved.{format} m.txt"), 0);
        }
        desk.run("solve -o route.txt drawn.txt", 0);
        desk.run("generate --size 4 --seed 1 -o plain.png", 0);
        desk.run("solve --explain why.png plain.png --no-route -o bare.txt", 0);
        desk.run("solve m.png -o empty.png", 0);
        desk.run(&format!("snake --size 4x4 --seed {seed} --record games.jsonl"), 0);
    }
    for name in ["solved.png", "solved.gif", "solved.jpg"] {
        image::open(desk.path(name)).expect("the comment leaves the picture sound");
    }
}
