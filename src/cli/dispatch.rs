//! Runs the command that was asked for, and gives the exit status.

use std::process::ExitCode;

use clap::Parser;

use super::arguments::{Arguments, Command, GameOptions};
use super::console::remark;
use super::simulate::simulate;

/// As clap's own, for a bad argument.
const REFUSED: u8 = 2;

pub fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|message| {
        remark(format_args!("error: {message}\n"));
        ExitCode::from(REFUSED)
    })
}

fn run(Arguments { command, game }: Arguments) -> Result<ExitCode, String> {
    match command {
        Some(_) if game != GameOptions::default() => {
            return Err("options go after the command, as in `pounce sim 1 --seed 7`".into());
        }
        Some(Command::Sim { options, ticks, trace }) => {
            simulate(&options, ticks, trace.as_deref())?;
        }
        None | Some(Command::Play { .. }) => return Err("the window is not built yet".into()),
    }
    Ok(ExitCode::SUCCESS)
}
