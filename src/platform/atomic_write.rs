//! Writes a file so that a crash or a full disk leaves the old version whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes a draft beside the file, and renames it over. A link and permissions are kept.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).ok().map(|existing| existing.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    fs::create_dir_all(path.with_file_name(""))?;
    let draft_path = path.with_added_extension("pounce-draft");
    let write = || {
        let mut draft = File::create(&draft_path)?;
        if let Some(permissions) = permissions {
            draft.set_permissions(permissions)?;
        }
        draft.write_all(text.as_bytes())?;
        draft.sync_all()?;
        fs::rename(&draft_path, &path)
    };
    write().inspect_err(|_| _ = fs::remove_file(&draft_path))
}
