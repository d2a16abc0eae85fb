//! The real window under random keys, clicks, drags and resizes, with its entities, assets and memory each minute.
//!
//! It needs Linux, a display and `xdotool`: `xvfb-run -s "-screen 0 1280x720x24" cargo bench --bench soak [-- MINUTES]`.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use bevy::ecs::entity::Entities;
use bevy::prelude::*;
use mazesnake::app;
use mazesnake::random::{Random, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

const KEYS: &str = "1 2 Tab space period comma plus plus minus r n s z x f p g h Escape Home End Return \
    Up Down Left Right ctrl+z ctrl+y ctrl+v";
const SIZES: [[u32; 2]; 8] =
    [[1280, 720], [1280, 720], [1280, 720], [900, 700], [390, 720], [640, 250], [60, 400], [1, 1]];

fn main() {
    let minutes: u64 = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(20);
    // With no file dialog, saving writes to the current folder.
    let folder = tempfile::tempdir().unwrap();
    env::set_current_dir(&folder).unwrap();
    thread::spawn(fiddle);
    println!(
        "| minute | fewest entities | most | images | meshes | MB |\n| --- | --- | --- | --- | --- | --- |"
    );
    let (began, mut minute, mut counts) = (Instant::now(), 0, Vec::new());
    let watch = move |entities: &Entities,
                      (images, meshes): (Res<Assets<Image>>, Res<Assets<Mesh>>),
                      mut commands: Commands| {
        counts.push(entities.count_spawned());
        if began.elapsed().as_secs() / 60 > minute {
            minute += 1;
            counts.sort();
            let (fewest, most, images, meshes) =
                (counts[0], counts[counts.len() - 1], images.len(), meshes.len());
            println!("| {minute} | {fewest} | {most} | {images} | {meshes} | {} |", megabytes());
            counts.clear();
        }
        if minute >= minutes {
            commands.write_message(AppExit::Success);
        }
    };
    assert!(app::window(default()).add_systems(Last, watch).run().is_success());
}

fn megabytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let mut words = status.split_whitespace().skip_while(|&word| word != "VmRSS:");
    words.nth(1).unwrap().parse::<u64>().unwrap() / 1024
}

fn xdotool(words: &str) -> String {
    let output =
        Command::new("xdotool").args(words.split_whitespace()).output().expect("xdotool is installed");
    String::from_utf8(output.stdout).unwrap()
}

fn fiddle() {
    let window = xdotool("search --sync --onlyvisible --name ^mazesnake");
    let (mut random, mut size, keys) = (seeded(1), SIZES[0], Vec::from_iter(KEYS.split_whitespace()));
    xdotool(&format!("windowfocus {window}"));
    loop {
        let point = move |random: &mut Random| {
            // Half of them in the panel, where the controls are.
            let width = if random.random() { size[0].min(288) } else { size[0] };
            format!(
                "mousemove {} {} sleep 0.05",
                random.random_range(0..width),
                random.random_range(0..size[1])
            )
        };
        let [from, to] = [(); 2].map(|()| point(&mut random));
        xdotool(&match random.random_range(0..40) {
            0 => {
                size = *SIZES.choose(&mut random).unwrap();
                format!("windowsize {window} {} {}", size[0], size[1])
            }
            1..16 => format!("key {}", keys.choose(&mut random).unwrap()),
            16..32 => format!("{from} click 1"),
            32..35 => format!("{from} click {}", random.random_range(4..=5)),
            _ => format!("{from} mousedown 1 sleep 0.1 {to} mouseup 1"),
        });
        thread::sleep(Duration::from_millis(50));
    }
}
