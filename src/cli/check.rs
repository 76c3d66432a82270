//! `pounce check`: whether each field is valid, and can be won.

use std::path::{Path, PathBuf};

use super::arguments::TuningOptions;
use super::console::{ExitStatus, print, refuse, with_progress};
use super::setup::{NamedField, settings};
use crate::formats::{FIELD_FILES, Settings};
use crate::sim::data::Kind;
use crate::sim::rules::check;
use crate::sim::space::Stage;

/// Goes on past a bad field, and gives the worst status of them all.
pub fn check_fields(mut names: Vec<PathBuf>, tuning: &TuningOptions) -> Result<ExitStatus, String> {
    let tuning = settings(tuning, Settings::default())?.tuning();
    if names.is_empty() {
        names.extend((1..=FIELD_FILES.len()).map(|number| number.to_string().into()));
    }
    let mut worst = ExitStatus::Ran;
    for name in &names {
        let status = match NamedField::load(name) {
            Ok(named) => check_field(name, &Stage::new(named.field, tuning.clone()))?,
            Err(message) => refuse(&message),
        };
        worst = worst.max(status);
    }
    Ok(worst)
}

fn check_field(name: &Path, stage: &Stage) -> Result<ExitStatus, String> {
    let (name, field) = (name.display(), &stage.field);
    let verdict = with_progress(format!("checking {name}"), || check(stage));
    let is_playground = field.spawns_of(Kind::Rabbit).next().is_none() && !field.has_hare();
    let (word, status) = match verdict.winnable {
        false => ("unwinnable", ExitStatus::Unwinnable),
        true if is_playground => ("a playground, with nothing to catch", ExitStatus::Ran),
        true => ("winnable", ExitStatus::Ran),
    };
    print(format_args!("{name} ({}): {word}", field.name))?;
    for finding in verdict.findings {
        print(format_args!("  {finding}"))?;
    }
    Ok(status)
}
