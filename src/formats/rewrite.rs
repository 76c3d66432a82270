//! Changes values in the text of a tuning file, and leaves all else as the user typed it.

use std::cmp::Reverse;

use toml_edit::{DocumentMut, Item, Value, table};

use super::error::FormatError;
use super::settings::{Setting, Settings, given_in};

/// `text`, changed as little as makes it give `wanted` when laid over the defaults.
pub fn rewrite_tuning(text: &str, wanted: &Settings) -> Result<String, FormatError> {
    let (before, mut given) = (Settings::default().overlaid(text)?, given_in(text)?);
    let differs = |setting: &Setting| before.get(setting) != wanted.get(setting);
    let mut text = text.to_owned();
    given.sort_by_key(|entry| Reverse(entry.span.start));
    for entry in given.iter().filter(|entry| differs(entry.setting)) {
        text.replace_range(entry.span.clone(), &literal(entry.setting, wanted));
    }
    let is_absent = |setting: &Setting| given.iter().all(|entry| entry.setting != setting);
    let additions: Vec<&Setting> =
        Setting::all().iter().filter(|setting| differs(setting) && is_absent(setting)).collect();
    Ok(if additions.is_empty() { text } else { with_additions(&text, &additions, wanted) })
}

fn with_additions(text: &str, additions: &[&Setting], wanted: &Settings) -> String {
    let mut document: DocumentMut = text.parse().expect("only numbers have changed");
    for setting in additions {
        let group = document.entry(&setting.group).or_insert_with(table);
        let value: Value = literal(setting, wanted).parse().expect("it is a number");
        group[&setting.name] = Item::Value(value);
    }
    // toml_edit writes plain line feeds, whatever it read.
    let lines = document.to_string();
    if text.contains("\r\n") { lines.replace('\n', "\r\n") } else { lines }
}

/// In the built-in file, a decimal point is what makes a setting take fractions.
fn literal(setting: &Setting, settings: &Settings) -> String {
    let value = settings.get(setting);
    if setting.whole { format!("{value}") } else { format!("{value:?}") }
}
