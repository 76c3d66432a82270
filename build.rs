//! Builds in every field of `assets/fields`.

use std::path::Path;
use std::{env, error::Error, fs, io};

const FIELDS: &str = "assets/fields";

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = env::var("OUT_DIR")?;
    println!("cargo::rerun-if-changed={FIELDS}");
    fs::write(Path::new(&out_dir).join("fields.rs"), format!("fields! {:?}", field_files()?))?;
    Ok(())
}

/// In order of name. Hidden files are an editor's or a file manager's, and no fields.
fn field_files() -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(FIELDS)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| name.to_lowercase().ends_with(".tmx") && !name.starts_with('.'));
    names.sort();
    Ok(names)
}
