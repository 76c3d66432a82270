//! Builds in every field of `assets/fields`, and lets Linux link sound with no `-dev` package.

use std::path::Path;
use std::{env, error::Error, fs, io};

const FIELDS: &str = "assets/fields";

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = env::var("OUT_DIR")?;
    println!("cargo::rerun-if-changed={FIELDS}");
    fs::write(Path::new(&out_dir).join("fields.rs"), format!("fields! {:?}", field_files()?))?;
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        // The linker takes this script for the library, and follows it to ALSA's runtime one.
        fs::write(Path::new(&out_dir).join("libasound.so"), "INPUT(libasound.so.2)\n")?;
        println!("cargo::rustc-link-search=native={out_dir}");
    }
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
