//! The program. Only a desktop has a command line, and Android loads the library instead.

#[cfg(not(any(target_os = "android", target_family = "wasm")))]
fn main() -> std::process::ExitCode {
    pounce::cli::main()
}

#[cfg(any(target_os = "android", target_family = "wasm"))]
fn main() {
    #[cfg(target_family = "wasm")]
    pounce::packaged::main();
}
