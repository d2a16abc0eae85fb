//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// Writes `bytes` to `path`. On any failure, what was at `path` before is still there.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("maze.txt");
/// mazesnake::files::write_whole(&path, b"S.G\n")?;
/// assert_eq!(std::fs::read(path)?, b"S.G\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::new(path)?;
    draft.file.write_all(bytes)?;
    draft.commit()
}

/// A file that is written bit by bit, and takes its name only on [`commit`](Self::commit).
pub(crate) struct Draft {
    pub file: File,
    /// Where it lies and where it goes; `None` for a device or a pipe, which is written in place.
    rename: Option<(TempPath, PathBuf)>,
}

impl Draft {
    pub fn new(path: &Path) -> io::Result<Self> {
        // A link is followed, so that the file behind it is replaced and the link stays.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // Renaming would replace a device or a pipe with a plain file.
            return Ok(Self { file: File::create(path)?, rename: None });
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // `create_new` gives the permissions of any new file, where tempfile's own would be private.
        let folder = path.parent().unwrap_or(&path);
        let (file, name) =
            tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, rename: Some((name, path)) })
    }

    pub fn commit(self) -> io::Result<()> {
        drop(self.file);
        self.rename.map_or(Ok(()), |(name, path)| Ok(name.persist(path)?))
    }
}
