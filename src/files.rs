//! Reads the user's files from disk for `formats`. Each error names the file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::formats::{Script, Settings, read_field};
use crate::sim::data::Field;

const MOST_BYTES: u64 = 16 << 20;

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String, String> {
    text_of(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

/// With no name, the field takes the file's. Even after an error, `links` lists the templates and
/// tilesets that it asked for.
pub fn load_field(path: &Path, links: &mut Vec<PathBuf>) -> Result<Field, String> {
    let mut open = |link: &Path| {
        let link = path.with_file_name("").join(link);
        // Opening a pipe or a terminal would wait for ever.
        if link.exists() && !link.is_file() {
            return Err("it is not a file".into());
        }
        let text = text_of(&link).map_err(|error| error.to_string());
        links.push(link);
        text
    };
    let field = read_field(&read_text(path)?, &mut open);
    let mut field = field.map_err(|error| error.in_file(path.display()))?;
    if field.name.is_empty() {
        field.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    Ok(field)
}

/// `base`, with the tuning file laid over it.
pub fn load_tuning(path: &Path, base: &Settings) -> Result<Settings, String> {
    base.overlaid(&read_text(path)?).map_err(|error| error.in_file(path.display()))
}

pub fn load_script(path: &Path) -> Result<Script, String> {
    Script::read(&read_text(path)?).map_err(|error| error.in_file(path.display()))
}

fn text_of(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("it is over the limit of 16 MB; make it smaller"));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
