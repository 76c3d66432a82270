//! Notices that a file has been saved. It follows the path, since editors replace the file.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Two saves can share a time stamp, so this much of the file is compared as well.
const BYTES_COMPARED: u64 = 1 << 16;

pub struct FileWatch {
    pub path: PathBuf,
    /// `None` while it is missing or unreadable.
    seen: Option<Fingerprint>,
}

#[derive(PartialEq)]
struct Fingerprint {
    modified: SystemTime,
    length: u64,
    head: Vec<u8>,
}

impl FileWatch {
    /// Make it before reading the file, or a save in between would be missed.
    pub fn new(path: PathBuf) -> Self {
        Self { seen: fingerprint(&path), path }
    }

    /// Whether the file has changed, come or gone since the last call.
    pub fn changed(&mut self) -> bool {
        let before = std::mem::replace(&mut self.seen, fingerprint(&self.path));
        before != self.seen
    }
}

fn fingerprint(path: &Path) -> Option<Fingerprint> {
    // Opening a pipe would wait for ever.
    let facts = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let mut head = Vec::with_capacity(facts.len().min(BYTES_COMPARED) as usize);
    File::open(path).ok()?.take(BYTES_COMPARED).read_to_end(&mut head).ok()?;
    Some(Fingerprint { modified: facts.modified().ok()?, length: facts.len(), head })
}
