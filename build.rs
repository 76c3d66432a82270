//! Lets Linux link sound against ALSA's runtime library, so that players need no `-dev` package.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        let out_dir = env::var("OUT_DIR")?;
        fs::write(Path::new(&out_dir).join("libasound.so"), "INPUT(libasound.so.2)\n")?;
        println!("cargo::rustc-link-search=native={out_dir}");
    }
    Ok(())
}
