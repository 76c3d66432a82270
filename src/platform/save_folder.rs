//! Keeps saves as files in a folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::atomic_write::{replaceable, write_atomically};

/// A place for a few small named texts.
pub struct Storage {
    folder: PathBuf,
}

impl Storage {
    /// The user's own.
    pub fn of_user() -> Storage {
        Storage::at(super::host::save_folder())
    }

    /// The folder is made when it is first written to.
    pub fn at(folder: PathBuf) -> Storage {
        Storage { folder }
    }

    /// Where `name` is, for a message.
    pub fn describe(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    /// Keeps other copies of the game waiting until the result is dropped.
    pub fn lock(&self) -> io::Result<impl Sized + use<>> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.folder.join("lock"))?;
        // A file system with no locks can still save.
        _ = file.lock();
        Ok(file)
    }

    /// `None` if there is nothing by that name.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    /// Replaces the whole text or none of it. Hold the lock.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write_atomically(&self.folder.join(name), text)
    }

    /// A symbolic link stays, for the next write. What it leads to may be on another disk.
    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let file = replaceable(&self.folder.join(from))?;
        fs::copy(&file, self.folder.join(to))?;
        fs::remove_file(file)
    }
}
