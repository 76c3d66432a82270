//! The commands, and the options that each one takes.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

/// A fox has one night to hunt. With no command, the game starts at its title screen.
#[derive(Parser)]
#[command(name = "pounce", version)]
#[command(override_usage = "pounce [OPTIONS]\n       pounce <COMMAND> [OPTIONS]")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Go straight into one field
    Play {
        #[command(flatten)]
        options: FieldOptions,
        /// Stop after N ticks of 1/60 s
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        ticks: Option<u32>,
        /// Save the last frame as a PNG
        #[arg(long, value_name = "FILE")]
        screenshot: Option<PathBuf>,
    },
    /// Open the workbench: change a value and see every consequence at once
    Tune(TuneOptions),
    /// Play one life on one field with no window, and print the result
    Sim {
        #[command(flatten)]
        options: FieldOptions,
        /// Stop after N ticks of 1/60 s [default: 10800, or the whole of a longer script]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        ticks: Option<u32>,
        /// Write every body's state at every tick, as CSV
        #[arg(long, value_name = "FILE")]
        trace: Option<PathBuf>,
    },
    /// Say whether each field is valid and can be won, with no window
    Check {
        /// Built-in fields' numbers, or paths of .tmx files [default: every built-in field]
        #[arg(value_name = "FIELD")]
        fields: Vec<PathBuf>,
        #[command(flatten)]
        tuning: TuningOptions,
        /// Print the values of KEY, around the present one, at which every field is winnable
        #[arg(long, value_name = "KEY")]
        range: Option<String>,
    },
}

#[derive(Args, Default, PartialEq)]
pub struct TuningOptions {
    /// Lay a whole or partial tuning file over the built-in values
    #[arg(long, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
    /// Lay one value over those, like fox.jump_height=60; repeatable
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

#[derive(Args, Default, PartialEq)]
pub struct GameOptions {
    #[command(flatten)]
    pub tuning: TuningOptions,
    /// The random seed [default: the script's, else 0 for sim, else a new one each time]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct FieldOptions {
    /// A built-in field's number, or the path of a .tmx file
    pub field: PathBuf,
    #[command(flatten)]
    pub game: GameOptions,
    /// Play an input script
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
    /// Let the autopilot play
    #[arg(long, conflicts_with = "inputs")]
    pub autopilot: bool,
    /// Write the play as an input script, with its field, seed, tuning and result
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct TuneOptions {
    /// The field to start on: a built-in field's number, or the path of a .tmx file
    #[arg(default_value = "1")]
    pub field: PathBuf,
    #[command(flatten)]
    pub game: GameOptions,
    /// Play an input script, until you take over
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
    /// Let the autopilot play, until you take over
    #[arg(long, conflicts_with = "inputs")]
    pub autopilot: bool,
    /// Quit after playing N ticks of 1/60 s
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub ticks: Option<u32>,
}
