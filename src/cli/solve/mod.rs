//! `mazesnake solve`.

mod advice;
mod answer;
mod job;
mod plan;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use answer::Answer;
use job::{Job, Report};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::error::{Exit, Result, note};
use super::output;
use crate::choices;
use crate::grid::Pos;
use crate::maze::export::Format;
use crate::maze::search::Algorithm;

const EXAMPLES: &str = "\
Examples:
  mazesnake solve photo.jpg -o solved.png               draw the route on the picture
  mazesnake solve maze.png --start 12,3 --goal 400,380  choose the ends, in pixels
  mazesnake solve maze.txt --algorithm bfs,astar,mouse  compare searches
  mazesnake solve maze.txt -a astar -o search.gif       watch one spread
  mazesnake solve scans/*.png -o solved --json          many files, on all cores
  cat maze.txt | mazesnake solve - -o -                 the route as text

Exit codes: 0 solved, 1 no route, 2 bad usage or input. With several files, the highest.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Pictures (PNG, JPEG, GIF, BMP, WebP, TIFF) or text grids; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Searches to run, separated by commas [default: the fastest that finds a cheapest route]
    #[arg(short, long = "algorithm", value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = choices::algorithm())]
    algorithms: Vec<&'static Algorithm>,
    /// Where to start: a pixel, a character or a cell of a drawing, from 0,0 at the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<Pos>,
    /// Where to end
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    goal: Option<Pos>,
    /// Allow diagonal steps, which cost √2 and never cut a corner
    #[arg(long)]
    diagonal: bool,
    /// Write the solution: .png, .svg, .txt or .gif, - for standard output, or a folder
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format for a folder [default: png] or for standard output [default: txt]
    #[arg(long, requires = "output", value_parser = choices::format())]
    format: Option<Format>,
    /// Leave the route out of what is written, to print or convert a maze
    #[arg(long, requires = "output")]
    no_route: bool,
    /// Print a line of JSON for each file and search, in place of the table
    #[arg(long)]
    json: bool,
    /// Write a picture of what was taken as wall, outside and ends
    #[arg(long, value_name = "OUT.png", help_heading = "When a file is misread")]
    explain: Option<PathBuf>,
    /// Take pixels darker than this, from 0 to 255, as wall
    #[arg(long, value_name = "LEVEL", help_heading = "When a file is misread")]
    threshold: Option<u8>,
    /// The walls are the light part of the picture, or the zeros of the matrix
    #[arg(long, help_heading = "When a file is misread")]
    invert: bool,
}

pub fn run(arguments: Arguments) -> Result {
    let jobs = plan::jobs(&arguments)?;
    let is_piping = jobs.iter().flat_map(Job::targets).any(|target| target.is_standard_output());
    let (mut exit, mut rows) = (Exit::Done, Vec::new());
    let printed = run_in_order(&jobs, &arguments, |Report { answers, notes, outcome }| {
        for answer in &answers {
            if arguments.json { output::print_json(answer)? } else { rows.push(answer.row()) }
        }
        notes.iter().for_each(note);
        exit = exit.max(outcome.unwrap_or_else(|error| error.report()));
        Ok(())
    });
    let printed = match printed {
        Ok(()) if !rows.is_empty() && !is_piping => {
            output::print_table(Answer::HEADER, &rows, Answer::TEXT_COLUMNS)
        }
        other => other,
    };
    Ok(printed.map_or_else(|error| error.report().max(exit), |()| exit))
}

/// Runs the jobs on all cores, and hands over each report as soon as those before it have been.
fn run_in_order(
    jobs: &[Job],
    arguments: &Arguments,
    mut show: impl FnMut(Report) -> Result<()>,
) -> Result<()> {
    if let [only] = jobs {
        return show(only.run(arguments));
    }
    let bar = output::progress_bar(jobs.len() as u64, "files");
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        // Once the receiver is gone, sending fails and no further job starts.
        scope.spawn(move || {
            jobs.iter()
                .enumerate()
                .par_bridge()
                .try_for_each(|(index, job)| sender.send((index, job.run(arguments))).ok())
        });
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        for (index, report) in receiver {
            bar.inc(1);
            waiting.insert(index, report);
            while let Some(report) = waiting.remove(&next) {
                bar.suspend(|| show(report))?;
                next += 1;
            }
        }
        Ok(())
    })
}
