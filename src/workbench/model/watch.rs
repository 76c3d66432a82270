//! Notices that a file has been saved. It follows the path, since editors replace the file.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Two saves this close can share a time stamp, on the coarsest file system. So for this long
/// after one, the file's first bytes are compared as well.
const STAMP_STEP: Duration = Duration::from_secs(2);
const BYTES_COMPARED: u64 = 1 << 16;

pub struct FileWatch {
    pub path: PathBuf,
    /// `None` while it is missing.
    stamp: Option<Stamp>,
    /// Only while the stamp is too new to go by.
    head: Option<Vec<u8>>,
}

#[derive(PartialEq)]
struct Stamp {
    modified: SystemTime,
    created: Option<SystemTime>,
    length: u64,
    permissions: Permissions,
}

impl FileWatch {
    /// Make it before reading the file, or a save in between would be missed.
    pub fn new(path: PathBuf) -> Self {
        let mut watch = Self { path, stamp: None, head: None };
        watch.changed();
        watch
    }

    /// Whether the file has changed, come or gone since the last call.
    pub fn changed(&mut self) -> bool {
        let stamp = stamp(&self.path);
        if stamp == self.stamp && self.head.is_none() {
            return false;
        }
        let is_new = |it: &Stamp| it.modified.elapsed().unwrap_or_default() < STAMP_STEP;
        let keep_head = stamp.as_ref().is_some_and(is_new);
        let head = stamp.as_ref().and_then(|_| head(&self.path));
        let changed = stamp != self.stamp || head != self.head;
        (self.stamp, self.head) = (stamp, head.filter(|_| keep_head));
        changed
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    // Opening a pipe would wait for ever.
    let facts = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let (modified, created) = (facts.modified().ok()?, facts.created().ok());
    Some(Stamp { modified, created, length: facts.len(), permissions: facts.permissions() })
}

fn head(path: &Path) -> Option<Vec<u8>> {
    let mut head = Vec::new();
    File::open(path).ok()?.take(BYTES_COMPARED).read_to_end(&mut head).ok()?;
    Some(head)
}
