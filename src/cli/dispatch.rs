//! Runs the command that was asked for, and gives the exit status.

use std::process::ExitCode;

use clap::Parser;

use super::arguments::{Arguments, CliCommand, GameOptions};
use super::check::{check_fields, check_range};
use super::console::{ExitStatus, refuse};
use super::play;
use super::simulate::simulate;
use super::tune::tune;
use crate::formats::Setting;

pub fn main() -> ExitCode {
    ExitCode::from(run(Arguments::parse()).unwrap_or_else(|message| refuse(&message)) as u8)
}

fn run(Arguments { command, game }: Arguments) -> Result<ExitStatus, String> {
    Setting::try_all()?;
    match command {
        Some(_) if game != GameOptions::default() => {
            return Err("options go after the command, as in `pounce sim 1 --seed 7`".into());
        }
        Some(CliCommand::Check { fields, tuning, range }) => {
            return match range {
                Some(key) => check_range(fields, &tuning, &key),
                None => check_fields(fields, &tuning),
            };
        }
        Some(CliCommand::Sim { options, ticks, trace }) => {
            simulate(&options, ticks, trace.as_deref())?;
        }
        Some(CliCommand::Play { options, ticks, screenshot }) => {
            play::one_field(&options, ticks, screenshot.as_deref())?;
        }
        Some(CliCommand::Tune(options)) => tune(&options)?,
        None => play::from_title(&game)?,
    }
    Ok(ExitStatus::Ran)
}
