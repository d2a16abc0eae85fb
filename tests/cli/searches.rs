//! The options of `solve` that choose a search and show what it did.

use serde_json::json;

use crate::{BLOCKED, DETOUR, Desk};

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n";

#[test]
fn corners_are_cut_only_when_asked() {
    let desk = Desk::with(&[("m.txt", "S#.\n#.#\n.#G\n")]);
    assert_eq!(desk.json("solve m.txt --diagonal", 1)[0]["solved"], false);
    let line =
        "solve m.txt --diagonal --cut-corners --moves -a bfs,ucs,astar,greedy,bidirectional,jps,dead-end";
    let answers = desk.json(line, 0);
    assert!(
        answers.len() == 7 && answers.iter().all(|answer| answer["steps"] == 2 && answer["moves"] == "drdr")
    );
    let mouse = &desk.json("solve m.txt --diagonal --cut-corners -a dfs", 1)[0];
    assert!(
        mouse["algorithm"] == "mouse"
            && mouse["failure"].as_str().unwrap().contains("never steps diagonally")
    );
    desk.refuses("solve m.txt --cut-corners", "--diagonal");
}

#[test]
fn a_drawing_has_no_corners_to_cut_and_moves_from_cell_to_cell() {
    let desk = Desk::with(&[("m.txt", "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n")]);
    let answer = &desk.json("solve m.txt --diagonal --cut-corners --moves", 0)[0];
    assert_eq!((&answer["steps"], &answer["moves"]), (&json!(3), &json!("RDL")));
}

#[test]
fn a_search_races_itself_with_each_heuristic_and_weight() {
    let desk = Desk::with(&[("m.txt", DETOUR)]);
    let answers = desk.json("solve m.txt -a bfs,astar --heuristic zero,Manhattan --weight 1,9", 0);
    let summary: Vec<_> = answers
        .iter()
        .map(|it| json!([it["algorithm"], it["heuristic"], it["weight"], it["cost"]]))
        .collect();
    let expected = json!([
        ["bfs", null, null, 10.0],
        ["astar", "zero", null, 6.0],
        ["astar", "zero", 9.0, 6.0],
        ["astar", "manhattan", null, 6.0],
        ["astar", "manhattan", 9.0, 10.0],
    ]);
    assert_eq!(json!(summary), expected);
    let (table, notes) = desk.run("solve m.txt --weight 9", 0);
    assert!(table.contains("astar:9") && notes.contains("up to 9 times the cheapest"), "{table}{notes}");

    desk.refuses("solve m.txt -a bfs --heuristic zero", "unused");
    desk.refuses("solve m.txt -a astar:2 --weight 3", "unused");
    desk.refuses("solve m.txt --weight -1", "from 0 to 1000");
    desk.refuses("solve m.txt --weight nan", "from 0 to 1000");
    desk.refuses("solve m.txt -a jps:zero", "astar and greedy");
}

#[test]
fn a_scenario_is_run_and_checked_against_its_costs() {
    let rows = "version 1\n0\tmaps/a.map\t4\t3\t0\t0\t3\t0\t3\n0\tmaps/a.map\t4\t3\t0\t1\t3\t1\t5\n";
    let desk = Desk::with(&[
        ("a.map", MAP),
        ("even-1.scen", rows),
        ("wrong.scen", &rows.replace("\t5\n", "\t4.41421\n")),
    ]);
    let (table, notes) = desk.run("solve even-1.scen -a astar,jps", 0);
    let row: Vec<_> = table.lines().nth(2).unwrap().split_whitespace().collect();
    assert_eq!((&row[..4], row[6], &*notes), (&["even-1.scen", "jps", "2", "0"][..], "ms", ""));

    let answers = desk.json("solve wrong.scen", 1);
    let summary: Vec<_> =
        answers.iter().map(|it| json!([it["row"], it["cost"], it["published"], it["agrees"]])).collect();
    assert_eq!(json!(summary), json!([[1, 3.0, 3.0, true], [2, 5.0, 4.41421, false]]));
    assert!(desk.run("solve wrong.scen", 1).1.contains("line 3: astar found a cost of 5.00000"));
    desk.run("solve wrong.scen -a greedy", 0);
}

#[test]
fn a_scenario_that_cannot_be_run_says_why() {
    let row = |map: &str, width: u32| format!("version 1\n0 {map} {width} 3 0 0 3 0 3\n");
    let desk =
        Desk::with(&[("a.map", MAP), ("lost.scen", &row("x/b.map", 4)), ("wide.scen", &row("a.map", 9))]);
    desk.write("cut.scen", "version 1\n0 a.map 4 3 0 0");
    desk.refuses("solve lost.scen", "put b.map beside it");
    desk.refuses("solve wide.scen", "a map of 9x3");
    desk.refuses("solve cut.scen", "line 2");
    desk.refuses("solve wide.scen -o a.png", "draws nothing");
}

#[test]
fn a_figure_has_a_labelled_panel_for_each_search() {
    let open =
        format!("S{}\n{}{}G\n", ".".repeat(19), format!("{}\n", ".".repeat(20)).repeat(18), ".".repeat(19));
    let desk = Desk::with(&[("m.txt", &open), ("shut.txt", BLOCKED)]);
    desk.run("solve m.txt -a bfs,astar:manhattan --explored -o f.svg", 0);
    let svg = String::from_utf8(desk.read("f.svg")).unwrap();
    for label in [">bfs<", ">400 explored · 38 steps<", ">astar:manhattan<", ">39 explored · 38 steps<"] {
        assert!(svg.contains(label), "{label}");
    }

    desk.run("solve m.txt -a bfs,astar --explored -o f.png", 0);
    let image = image::load_from_memory(&desk.read("f.png")).unwrap().into_rgb8();
    let blue_in = |half: u32| {
        let pixels = image.enumerate_pixels().filter(|(x, ..)| x * 2 / image.width() == half);
        pixels.filter(|(.., pixel)| pixel[2] > pixel[0].saturating_add(30)).count()
    };
    assert!(blue_in(0) > 5 * blue_in(1) && blue_in(1) > 1000, "bfs explores far more");

    desk.run("solve shut.txt --explored -o shut.svg", 1);
    assert!(String::from_utf8(desk.read("shut.svg")).unwrap().contains("no route found"));
    desk.refuses("solve m.txt --explored -o f.txt", ".png or an .svg");
}
