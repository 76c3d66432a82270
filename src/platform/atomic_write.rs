//! Writes a file so that a crash or a full disk leaves the old version whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// A file beside the one that it is to replace. It is removed unless it is committed.
pub struct Draft {
    pub file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// A symbolic link stays one, permissions are kept, and a read-only file is refused.
    pub fn beside(target: &Path) -> io::Result<Self> {
        let target = replaceable(target)?;
        let permissions = fs::metadata(&target).ok().map(|existing| existing.permissions());
        let path = target.with_added_extension(format!("{}.draft", process::id()));
        let draft = Self { file: File::create(&path)?, path, target };
        if let Some(permissions) = permissions {
            draft.file.set_permissions(permissions)?;
        }
        Ok(draft)
    }

    /// Puts it in the other's place.
    pub fn commit(self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // After a commit there is nothing left to remove.
        _ = fs::remove_file(&self.path);
    }
}

/// Makes the file's folder if need be.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let mut draft = Draft::beside(path)?;
    draft.file.write_all(text.as_bytes())?;
    draft.commit()
}

/// The file that `path` leads to, unless that is read-only. Unlike `canonicalize`, it also follows
/// a link to a file that is yet to be made.
pub fn replaceable(path: &Path) -> io::Result<PathBuf> {
    if path.metadata().is_ok_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match path.read_link() {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}
