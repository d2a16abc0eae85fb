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

#[test]
fn a_shaped_maze_is_solved_the_same_from_its_png_and_its_text() {
    let desk = Desk::with(&[]);
    for style in ["hex", "triangle", "round", "square --weave 80"] {
        let recipe = format!("generate --shape {style} --size 14x12 --loops 20 --seed 3");
        desk.run(&format!("{recipe} -o m.png"), 0);
        desk.run(&format!("{recipe} -o m.txt"), 0);
        assert_eq!(desk.run("solve m.png --no-route -o -", 0).0.as_bytes(), desk.read("m.txt"));
        let answers = desk.json("solve m.png m.txt", 0);
        let key = desk.run(&format!("{recipe} --solution -o -"), 0).0;
        let steps = key.lines().last().unwrap().split(' ').count() - 2;
        assert_eq!([&answers[0]["steps"], &answers[1]["steps"]], [steps; 2]);
    }
}

#[test]
fn a_book_has_a_page_for_each_maze_and_then_the_answers() {
    let desk = Desk::with(&[]);
    desk.run(
        "generate --count 9 --difficulty rising --title Łódź-Λαβύρινθοι-Київ --paper letter -o b.pdf",
        0,
    );
    let book = hayro::hayro_syntax::Pdf::new(desk.read("b.pdf")).unwrap();
    assert_eq!(book.pages().len(), 9 + 3);
    assert!(book.pages().iter().all(|page| page.render_dimensions() == (612.0, 792.0)));
}

#[test]
fn a_mask_or_a_book_that_cannot_be_made_is_refused() {
    let desk =
        Desk::with(&[("blank.pbm", "P1 2 2 0 0 0 0"), ("two.pbm", "P1 3 1 1 0 1"), ("words.txt", "hello")]);
    desk.refuses("generate --mask blank.pbm -o m.png", "no dark part");
    desk.refuses("generate --mask two.pbm -o m.png", "2 separate dark parts");
    desk.refuses("generate --mask words.txt -o m.png", "not a picture");
    desk.refuses("generate --shape hex --size 3000 -o m.png", "4 million");
    desk.refuses("generate --shape round --weave 20 -o m.png", "only square");
    desk.refuses("generate --count 3 -o m.png", ".pdf");
    desk.refuses("generate --count 5000 -o m.pdf", "1 to 1000");
    desk.refuses("generate --difficulty rising -o m.pdf", "--count");
    desk.refuses("generate --count 2 --title Maze迷路 -o m.pdf", "迷 (U+8FF7)");
    desk.refuses(&format!("generate --title {} -o m.pdf", "W".repeat(300)), "too long");
}
