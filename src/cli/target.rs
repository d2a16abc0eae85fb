//! Where a command's file goes, and in which format.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::output;
use crate::files::write_whole;
use crate::maze::export::{Drawing, Format, export};

/// The name that stands for standard input or standard output.
pub const STANDARD_STREAM: &str = "-";

/// A file to write.
pub struct Target {
    pub path: PathBuf,
    pub format: Format,
}

impl Target {
    /// The format is `chosen`, or else that of the extension. Standard output gets text.
    ///
    /// What is sure to fail is refused here, before any work is done.
    pub fn new(path: &Path, chosen: Option<Format>) -> Result<Self> {
        let named = path.extension().and_then(|extension| Format::from_extension(extension.to_str()?));
        let is_stream = path == Path::new(STANDARD_STREAM);
        let format = (chosen.or(named).or(is_stream.then_some(Format::Text))).ok_or_else(|| {
            Error::about(path, "the name must end in .png, .svg, .txt or .gif; rename it, or pass --format")
        })?;
        if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            fs::metadata(folder).map_err(|cause| Error::writing(path, &cause))?;
        }
        Ok(Self { path: path.into(), format })
    }

    pub fn is_standard_output(&self) -> bool {
        self.path == Path::new(STANDARD_STREAM)
    }

    pub fn draw(&self, drawing: &Drawing) -> Result<()> {
        self.write(&export(self.format, drawing).map_err(|why| Error::about(&self.path, why))?)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        if self.is_standard_output() {
            return output::print(bytes);
        }
        write_whole(&self.path, bytes).map_err(|cause| Error::writing(&self.path, &cause))
    }
}
