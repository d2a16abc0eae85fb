use std::fs;
use std::path::Path;

use serde_json::json;

use crate::{BLOCKED, DETOUR, Desk};

#[test]
fn the_default_route_is_a_cheapest_one() {
    let mut answer = Desk::with(&[("m.txt", DETOUR)]).json("solve m.txt", 0).remove(0);
    assert!(answer["explored"].take().as_u64() >= Some(6) && answer["algorithm"].take().is_string());
    let expected = json!({
        "file": "m.txt", "algorithm": null, "solved": true, "ends": "markers", "start": [1, 1], "goal": [3, 1],
        "steps": 6, "cost": 6.0, "explored": null, "route": [[1, 1], [1, 3], [3, 3], [3, 1]],
    });
    assert_eq!(answer, expected);
}

#[test]
fn searches_stand_side_by_side_and_say_what_they_ignore() {
    let (table, notes) = Desk::with(&[("m.txt", DETOUR)]).run("solve m.txt --algorithm BFS,dijkstra", 0);
    let rows: Vec<_> =
        table.lines().map(|row| row.split_whitespace().take(7).collect::<Vec<_>>().join(" ")).collect();
    let expected = [
        "file algorithm ends start goal steps cost",
        "m.txt bfs markers 1,1 3,1 2 10",
        "m.txt dijkstra markers 1,1 3,1 6 6",
    ];
    assert_eq!(rows, expected);
    assert!(notes.starts_with("m.txt: bfs ignores terrain") && notes.lines().count() == 1, "{notes}");
}

#[test]
fn a_drawing_is_measured_in_cells() {
    let desk = Desk::with(&[("m.txt", "o---o---o\n| G   G |\no---o   o\n| S     |\no---o---o\n")]);
    let answer = &desk.json("solve m.txt", 0)[0];
    assert_eq!((&answer["steps"], &answer["cost"]), (&json!(2), &json!(2.0)));
    assert_eq!((&answer["goal"], &answer["route"]), (&json!([1, 0]), &json!([[0, 1], [1, 1], [1, 0]])));
}

#[test]
fn given_ends_and_diagonals_are_honoured() {
    let answer = &Desk::with(&[("m.txt", "...\n...\n...\n")])
        .json("solve m.txt --start 2,0 --goal=0,2 --diagonal", 0)[0];
    assert_eq!((&answer["ends"], &answer["route"]), (&json!("given"), &json!([[2, 0], [0, 2]])));
    assert!((answer["cost"].as_f64().unwrap() - 8f64.sqrt()).abs() < 1e-9);
}

#[test]
fn no_route_is_exit_1_and_writes_nothing() {
    let desk = Desk::with(&[("m.txt", BLOCKED)]);
    let answer = &desk.json("solve m.txt -o out.png", 1)[0];
    assert_eq!((&answer["solved"], &answer["route"]), (&json!(false), &json!([])));
    assert_eq!(desk.names_in("."), ["m.txt"]);
}

#[test]
fn the_extension_chooses_the_format() {
    let desk = Desk::with(&[("m.txt", DETOUR)]);
    let expected: [(_, &[u8]); 6] = [
        ("o.jpeg", b"\xff\xd8"),
        ("o.pdf", b"%PDF"),
        ("o.PNG", b"\x89PNG"),
        ("o.svg", b"<svg"),
        ("o.gif", b"GIF89a"),
        ("o.txt", b"#####\n#S9G#\n#o#o#"),
    ];
    for (name, opening) in expected {
        desk.run(&format!("solve m.txt -o {name}"), 0);
        assert!(desk.read(name).starts_with(opening), "{name}");
    }
    assert_eq!(desk.run("solve o.PNG --no-route -o -", 0).0, DETOUR);
}

#[test]
fn several_files_go_to_a_folder_in_order_and_a_bad_one_stops_nothing() {
    let desk = Desk::with(&[("a.txt", DETOUR), ("A.map", DETOUR), ("b.txt", BLOCKED), ("c.txt", "")]);
    let answers = desk.json("solve c.txt a.txt b.txt A.map -o out --format svg", 2);
    assert_eq!(answers.iter().map(|answer| &answer["file"]).collect::<Vec<_>>(), ["a.txt", "b.txt", "A.map"]);
    assert_eq!(desk.names_in("out"), ["A-solved-2.svg", "a-solved.svg"]);
    desk.run("solve a.txt b.txt", 1);
}

#[test]
fn explain_writes_a_picture_even_when_the_reading_fails() {
    let desk = Desk::with(&[]);
    image::RgbImage::new(40, 30).save(desk.path("blank.png")).unwrap();
    desk.run("solve blank.png --explain why.png", 2);
    assert!(desk.read("why.png").starts_with(b"\x89PNG"));
}

/// These files were saved by the first release. They must always open.
#[test]
fn saved_mazes_still_open() {
    let desk = Desk::with(&[]);
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/fixtures");
    for name in ["saved-1.txt", "saved-1.png"] {
        desk.write(name, fs::read(fixtures.join(name)).unwrap());
        let (text, _) = desk.run(&format!("solve {name} --no-route -o -"), 0);
        assert_eq!(text, "#S#####\n#.27..G\n#.###.#\n#3..G.#\n#######\n@cost 4 1,0\n@cost 9 4,3\n", "{name}");
    }
}

#[test]
fn corners_are_said_to_be_a_guess() {
    let desk = Desk::with(&[("m.txt", "#######\n#...#.#\n###.#.#\n#.....#\n#######\n")]);
    assert!(desk.run("solve m.txt", 0).1.contains("a guess"));
    assert_eq!(desk.run("solve m.txt --start 1,1 --goal 5,3", 0).1, "");
}

#[test]
fn a_legend_is_asked_for_stated_and_shown() {
    let desk = Desk::with(&[("m.txt", "S 1 0\n0 1 0\n0 1 G\n"), ("closed.txt", "#.###\n#...#\n#####\n")]);
    desk.refuses("solve m.txt", "`0` and `1` are wall; name them with --wall");
    assert!(!desk.run("solve m.txt --wall 1", 1).0.contains("legend"));
    assert!(desk.run("solve m.txt --floor 1", 0).0.contains("legend: wall 0, floor 1"));
    desk.refuses("solve closed.txt --start 1,1", "; pass --goal X,Y");
}
