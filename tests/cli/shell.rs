use std::process::{Command, Stdio};

use crate::{BLOCKED, DETOUR, Desk};

#[test]
fn help_has_examples_and_the_version_is_told() {
    let desk = Desk::with(&[]);
    for command in ["", "solve", "generate"] {
        assert!(desk.run(&format!("{command} --help"), 0).0.contains("Examples:\n  mazesnake"), "{command}");
    }
    assert_eq!(desk.run("--version", 0).0.trim(), concat!("mazesnake ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn completions_know_the_options_and_the_searches() {
    for shell in ["bash", "zsh", "fish"] {
        let (script, _) = Desk::with(&[]).run(&format!("completions {shell}"), 0);
        assert!(script.contains("diagonal") && script.contains("wall-follower"), "{shell}");
    }
}

#[test]
fn no_color_wins_over_a_terminal_that_has_colour() {
    let has_colour = |no_color| {
        let help =
            Desk::with(&[]).command("--help").env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output();
        help.unwrap().stdout.contains(&0x1b)
    };
    assert_eq!(["", "1"].map(has_colour), [true, false]);
}

#[test]
fn a_dash_is_standard_input_and_output() {
    let solved = "#####\n#S9G#\n#o#o#\n#ooo#\n#####\n";
    Desk::with(&[]).command("solve - -o -").write_stdin(DETOUR).assert().success().stdout(solved).stderr("");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let desk = Desk::with(&[("m.txt", DETOUR)]);
    for line in [
        "solve m.txt",
        "solve m.txt m.txt m.txt --json",
        "generate --seed 1 -o -",
        "completions bash",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazesnake"));
        command.args(line.split(' ')).current_dir(desk.path(".")).stdout(writer).stderr(Stdio::piped());
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{line}");
    }
}

#[test]
fn every_file_is_written_though_nobody_reads_the_answers() {
    let desk = Desk::with(&[("m.txt", DETOUR), ("blocked.txt", BLOCKED)]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazesnake"));
    command.arg("solve").args(["m.txt"; 200]).args(["blocked.txt", "-o", "out", "--format", "txt", "--json"]);
    let output = command.current_dir(desk.path(".")).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), desk.names_in("out").len()), (Some(1), 200));
}

#[test]
fn a_dash_sends_the_record_to_standard_output() {
    let desk = Desk::with(&[]);
    let (piped, _) = desk.run("snake --size 4x4 --games 2 --seed 1 --record -", 0);
    assert!(desk.names_in(".").is_empty());
    desk.run("snake --size 4x4 --games 2 --seed 1 --record games.jsonl", 0);
    assert_eq!(piped.as_bytes(), desk.read("games.jsonl"));
    desk.refuses("snake --record - --json", "standard output");
}

#[cfg(unix)]
#[test]
fn a_terminated_command_leaves_no_hidden_file() {
    for (line, folder) in [
        ("snake --size 6x6 --games 100000000 --seed 1 --record games.jsonl".into(), "."),
        (format!("solve {}-o out --format txt", "m.txt ".repeat(20_000)), "out"),
    ] {
        let desk = Desk::with(&[("m.txt", DETOUR)]);
        std::fs::create_dir(desk.path("out")).unwrap();
        let before = desk.names_in(folder).len();
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazesnake"));
        command.args(line.split(' ')).current_dir(desk.path(".")).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        while desk.names_in(folder).len() == before {
            assert_eq!(child.try_wait().unwrap(), None);
        }
        Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
        assert!(!child.wait().unwrap().success());
        assert!(desk.names_in(folder).iter().all(|name| !name.starts_with('.')));
    }
}
