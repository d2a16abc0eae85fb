use crate::{DETOUR, Desk};

#[test]
fn a_file_that_is_no_maze_is_named_with_the_cause() {
    let desk = Desk::with(&[]);
    desk.run("generate --seed 1 -o whole.png", 0);
    let whole = desk.read("whole.png");
    let files: [(&[u8], _); 9] = [
        (b"", "empty"),
        (b" \n\n", "no maze"),
        (b"BMX bikes are not mazes.\n", "no maze"),
        (b"#####\n#S.#\n#..G#\n#####\n", "line 2"),
        (&whole[..whole.len() / 2], "cut off"),
        (&whole[..5], "cut off"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x7fELF\0\0", "neither a picture"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
    ];
    for (bytes, cause) in files {
        desk.write("bad", bytes);
        desk.refuses("solve bad -o out.png", cause);
    }
    desk.refuses("solve absent.png", "absent.png: no such file");
}

#[test]
fn bad_usage_is_one_line() {
    let desk = Desk::with(&[("m.txt", DETOUR)]);
    desk.refuses("solve m.txt --start 0,0", "inside a wall");
    desk.refuses("solve m.txt --goal -3,1", "off the grid");
    desk.refuses("solve m.txt --start 1", "X,Y");
    desk.refuses("solve m.txt --algorithm bfs,psychic", "astar");
    desk.refuses("solve m.txt -o out.doc", ".png, .svg, .txt, .gif");
    desk.refuses("solve m.txt -o absent/out.png", "create its folder");
    desk.refuses("solve m.txt m.txt -o out.png", "names a folder");
    desk.refuses("solve m.txt m.txt -o absent/out", "create its folder");
    desk.refuses("solve m.txt --json -o -", "standard output");
    desk.refuses("solve m.txt --explain why.png", "picture");
    desk.refuses("solve m.txt --crop 0,0,3,3", "picture");
    desk.refuses("solve m.txt --crop 0,0,3", "width and height");
    desk.refuses("solve m.txt --explain o.png -o ./o.png", "two results");
    desk.refuses("solve - -", "only once");
}

#[test]
fn an_input_is_never_overwritten() {
    let desk = Desk::with(&[("m.txt", DETOUR), ("m-solved.txt", DETOUR)]);
    std::fs::create_dir(desk.path("sub")).unwrap();
    desk.refuses("solve m.txt -o sub/../m.txt", "overwrite an input");
    desk.refuses("solve m.txt m-solved.txt -o . --format txt", "overwrite an input");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("m.txt", desk.path("link.txt")).unwrap();
        desk.refuses("solve m.txt -o link.txt", "overwrite an input");
    }
    assert_eq!([desk.read("m.txt"), desk.read("m-solved.txt")], [DETOUR.as_bytes(); 2]);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let desk = Desk::with(&[("m.txt", "precious")]);
    // A cap on the size of files stands in for a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" generate --size 50x50 --seed 1 -o m.txt"#;
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_mazesnake")]).current_dir(desk.path(".")).assert().code(2);
    assert_eq!((desk.names_in("."), desk.read("m.txt")), (vec!["m.txt".into()], b"precious".into()));
}
