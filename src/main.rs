//! The program. Only a desktop has a command line.

fn main() -> std::process::ExitCode {
    pounce::cli::main()
}
