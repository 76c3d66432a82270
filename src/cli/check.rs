//! `pounce check`: whether each field is valid, and can be won.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::TuningOptions;
use super::console::{ExitStatus, print, refuse, with_progress};
use super::setup::{NamedField, settings, usual_settings};
use crate::formats::{FIELD_FILES, Setting};
use crate::sim::data::Kind;
use crate::sim::players::{Judge, Rating};
use crate::sim::space::Stage;
use crate::workbench::model::{Proof, RangeSearch};

/// Goes on past a bad field, and gives the worst status of them all.
pub fn check_fields(names: Vec<PathBuf>, tuning: &TuningOptions) -> Result<ExitStatus, String> {
    let tuning = settings(tuning, usual_settings()?)?.tuning();
    let mut worst = ExitStatus::Ran;
    for name in &or_all(names) {
        let status = match NamedField::load_latest(name) {
            Ok(named) => check_field(name, &Stage::new(named.field, tuning.clone()))?,
            Err(message) => refuse(&message),
        };
        worst = worst.max(status);
    }
    Ok(worst)
}

pub fn check_range(
    names: Vec<PathBuf>,
    tuning: &TuningOptions,
    key: &str,
) -> Result<ExitStatus, String> {
    let setting = Setting::named(key).map_err(|cause| format!("--range: {cause}"))?;
    let settings = settings(tuning, usual_settings()?)?;
    let load = |name: PathBuf| NamedField::load_latest(&name).map(|named| Arc::new(named.field));
    let fields = or_all(names).into_iter().map(load).collect::<Result<_, _>>()?;
    let (key, present) = (&setting.key, settings.get(setting));
    let mut search = RangeSearch { setting, settings, fields, is_wanted: &|| true };
    let range = with_progress(format!("trying values of {key}"), || {
        search.holds_at(present, Proof::RoutesOrAutopilot)?.then_some(())?;
        let by_routes = search.widen([present; 2], Proof::Routes)?;
        search.widen(by_routes, Proof::RoutesOrAutopilot)
    });
    match range {
        Some([low, high]) => print(format_args!("{key} {low} to {high}")).map(|()| ExitStatus::Ran),
        None => {
            let field = &search.fields[0].name;
            print(format_args!("{key} has no range: {field} is not surely winnable at {present}"))?;
            Ok(ExitStatus::Unwinnable)
        }
    }
}

/// With none named, every built-in field.
fn or_all(names: Vec<PathBuf>) -> Vec<PathBuf> {
    let numbers = (1..=FIELD_FILES.len()).map(|number| number.to_string().into());
    if names.is_empty() { numbers.collect() } else { names }
}

fn check_field(name: &Path, stage: &Arc<Stage>) -> Result<ExitStatus, String> {
    let (name, field) = (name.display(), &stage.field);
    let judge = with_progress(format!("checking {name}"), || Judge::new(stage).finish());
    let is_playground = field.spawns_of(Kind::Rabbit).next().is_none() && !field.has_hare();
    let (word, status) = match judge.rating {
        Rating::Unwinnable | Rating::InDoubt => ("unwinnable", ExitStatus::Unwinnable),
        Rating::NeedsLuck => ("needs luck", ExitStatus::Ran),
        Rating::Winnable if is_playground => {
            ("a playground, with nothing to catch", ExitStatus::Ran)
        }
        Rating::Winnable => ("winnable", ExitStatus::Ran),
    };
    print(format_args!("{name} ({}): {word}", field.name))?;
    for finding in judge.findings {
        print(format_args!("  {finding}"))?;
    }
    if judge.has_cleared {
        let when = if judge.rating == Rating::Winnable { "every time" } else { "at times" };
        print(format_args!("  so say the routes, but the autopilot clears it {when}"))?;
    }
    for remark in &field.remarks {
        print(format_args!("  {remark}"))?;
    }
    Ok(status)
}
