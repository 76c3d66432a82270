//! Keeps saves in the browser's local storage, through packaging/web/pounce.js.

use std::io::{self, ErrorKind};

const NOTHING: isize = -1;
const FULL: isize = -2;

// Each gives a length or one of those, and any other negative number if the browser refuses.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn storage_read(key: *const u8, key_length: usize, buffer: *mut u8, room: usize) -> isize;
    fn storage_write(key: *const u8, key_length: usize, text: *const u8, length: usize) -> isize;
    fn storage_remove(key: *const u8, key_length: usize) -> isize;
}

/// A place for a few small named texts.
pub struct Storage;

impl Storage {
    pub fn of_user() -> Storage {
        Storage
    }

    /// Where `name` is, for a message.
    pub fn describe(&self, name: &str) -> String {
        format!("pounce/{name} in local storage")
    }

    /// Local storage has no lock. A hidden tab gets no frames, so two tabs do not write at once.
    pub fn lock(&self) -> io::Result<impl Sized + use<>> {
        Ok(())
    }

    /// `None` if there is nothing by that name.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        loop {
            // SAFETY: the page reads the name, and writes no more than there is room for.
            match unsafe {
                storage_read(name.as_ptr(), name.len(), bytes.as_mut_ptr(), bytes.len())
            } {
                NOTHING => return Ok(None),
                answer if checked(answer)? == bytes.len() => return Ok(Some(bytes)),
                length => bytes.resize(length as usize, 0),
            }
        }
    }

    /// Replaces the whole text or none of it.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        // SAFETY: the page only reads these bytes.
        checked(unsafe { storage_write(name.as_ptr(), name.len(), text.as_ptr(), text.len()) })?;
        Ok(())
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from)?.ok_or(ErrorKind::NotFound)?;
        self.write(to, &String::from_utf8_lossy(&bytes))?;
        // SAFETY: the page only reads the name.
        checked(unsafe { storage_remove(from.as_ptr(), from.len()) })?;
        Ok(())
    }
}

fn checked(answer: isize) -> io::Result<usize> {
    let kind = if answer == FULL { ErrorKind::StorageFull } else { ErrorKind::PermissionDenied };
    usize::try_from(answer).map_err(|_| kind.into())
}
