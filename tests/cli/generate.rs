use mazesnake::maze::generate::GENERATORS;

use crate::Desk;

#[test]
fn the_png_and_the_text_of_a_seed_are_the_same_maze() {
    let desk = Desk::with(&[]);
    for generator in GENERATORS {
        let recipe = format!("generate --generator {} --size 14x9 --loops 20 --seed 3", generator.name);
        desk.run(&format!("{recipe} -o m.png"), 0);
        desk.run(&format!("{recipe} -o m.txt"), 0);
        assert_eq!(desk.run("solve m.png --no-route -o -", 0).0.as_bytes(), desk.read("m.txt"));
        let answers = desk.json("solve m.png m.txt", 0);
        assert_eq!(answers[0]["cost"], answers[1]["cost"]);
        assert_eq!(desk.run(&format!("{recipe} --solution -o -"), 0).0, desk.run("solve m.txt -o -", 0).0);
    }
}

#[test]
fn a_drawn_seed_is_told_and_repeats_the_maze() {
    let desk = Desk::with(&[]);
    let (maze, note) = desk.run("generate -o -", 0);
    let seed = note.split_whitespace().nth(1).unwrap();
    assert_eq!(desk.run(&format!("generate --seed {seed} -o -"), 0), (maze, String::new()));
}

#[test]
fn a_bad_recipe_is_refused() {
    let desk = Desk::with(&[]);
    desk.refuses("generate --size 10001x5 -o m.png", "10000 cells a side");
    desk.refuses("generate --size 0x0 -o m.png", "0x0");
    desk.refuses("generate --size big -o m.png", "WxH");
    desk.refuses("generate --loops 101 -o m.png", "0 to 100");
    desk.refuses("generate --generator maze -o m.png", "backtracker");
    desk.refuses("generate -o m.gif", "solve");
    desk.refuses("generate", "--output");
}
