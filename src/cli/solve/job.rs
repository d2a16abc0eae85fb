//! Solving one file.

use std::io::{self, Cursor};
use std::path::PathBuf;
use std::time::Instant;

use image::ImageFormat;

use super::answer::Answer;
use super::{Arguments, advice};
use crate::cli::error::{Error, Exit, Result};
use crate::cli::target::{STANDARD_STREAM, Target};
use crate::files;
use crate::maze::export::{Drawing, Format};
use crate::maze::read::{self, Document, ReadOptions};
use crate::maze::search::cheapest_for;

pub struct Job {
    pub input: PathBuf,
    pub output: Option<Target>,
    pub explanation: Option<Target>,
}

/// What there is to say about a file. It is kept until the files before it are done.
pub struct Report {
    pub answers: Vec<Answer>,
    /// For standard error.
    pub notes: Vec<String>,
    pub outcome: Result,
}

impl Job {
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.output.iter().chain(&self.explanation)
    }

    pub fn run(&self, arguments: &Arguments) -> Report {
        let mut report = Report { answers: Vec::new(), notes: Vec::new(), outcome: Ok(Exit::Done) };
        report.outcome =
            self.read(arguments).and_then(|document| self.solve(&document, arguments, &mut report));
        report
    }

    fn read(&self, &Arguments { start, goal, threshold, invert, .. }: &Arguments) -> Result<Document> {
        let options = ReadOptions { start, goal, threshold, invert, ..ReadOptions::default() };
        let is_piped = self.input.as_os_str() == STANDARD_STREAM;
        let bytes =
            if is_piped { files::read_stream(io::stdin(), 0) } else { files::read_whole(&self.input) };
        let bytes = bytes.map_err(|cause| Error::new(files::why_unread(&self.input, &cause)))?;
        // First, because it is wanted most when the reading fails.
        if let Some(target) = &self.explanation {
            let image = read::explain(&bytes, &options)
                .map_err(|why| Error::about(&self.input, format_args!("--explain: {why}")))?;
            let mut png = Cursor::new(Vec::new());
            image.write_to(&mut png, ImageFormat::Png).map_err(|why| Error::about(&target.path, why))?;
            target.write(png.get_ref())?;
        }
        read::read(&bytes, &options).map_err(|why| Error::about(&self.input, advice::for_file(&why)))
    }

    fn solve(
        &self,
        Document { reading, picture }: &Document,
        arguments: &Arguments,
        report: &mut Report,
    ) -> Result {
        let problem = reading
            .problem(arguments.diagonal)
            .map_err(|why| Error::about(&self.input, advice::for_ends(&why)))?;
        let algorithms = if arguments.algorithms.is_empty() {
            &[cheapest_for(&problem)]
        } else {
            &arguments.algorithms[..]
        };
        // The first route that is found is the one that is drawn.
        let (mut drawn, mut exit) = (None, Exit::Done);
        for &algorithm in algorithms {
            let began = Instant::now();
            let outcome = algorithm.start(&problem).finish();
            let mut answer =
                Answer::new(&self.input, algorithm, reading, &problem, &outcome, began.elapsed());
            let remarks = answer.caveat.iter().chain(&answer.failure);
            report.notes.extend(remarks.map(|remark| format!("{}: {remark}", self.input.display())));
            match outcome.route {
                Ok(route) => {
                    if arguments.json {
                        answer.route = reading.layout.polyline(&reading.maze, &route);
                    }
                    drawn.get_or_insert((algorithm, route));
                }
                Err(_) => exit = Exit::NoRoute,
            }
            report.answers.push(answer);
        }
        report.notes.dedup();
        // A search that fails is still worth watching.
        let is_wanted =
            |target: &&Target| drawn.is_some() || arguments.no_route || target.format == Format::Gif;
        if let Some(target) = self.output.as_ref().filter(is_wanted) {
            target.draw(&Drawing {
                reading,
                picture: picture.as_ref(),
                route: drawn.as_ref().map(|(_, route)| route).filter(|_| !arguments.no_route),
                algorithm: Some(drawn.as_ref().map_or(algorithms[0], |(algorithm, _)| algorithm)),
                diagonal: arguments.diagonal,
            })?;
        }
        Ok(exit)
    }
}
