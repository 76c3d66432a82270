//! The text of a tuning file: reads its values, and changes them while leaving all else as typed.

use std::cmp::Reverse;
use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value, table};

use super::error::{FormatError, quoted};
use super::settings::{Setting, Settings, number};

/// Parsing TOML takes a hundred times its size in memory, and a whole tuning file is 10 kB.
const MAX_TUNING_BYTES: usize = 1 << 20;

impl Settings {
    /// These, with a whole or partial tuning file laid over them.
    pub fn overlaid(&self, text: &str) -> Result<Self, FormatError> {
        let mut settings = self.clone();
        tuning_entries(text)?.iter().for_each(|entry| settings.set(entry.setting, entry.value));
        Ok(settings)
    }

    /// The text of a tuning file that gives only what differs from the defaults.
    pub fn to_partial_file(&self) -> String {
        rewrite_tuning("", self).expect("an empty file has no fault")
    }
}

/// One value in a tuning file.
pub struct TuningEntry {
    pub setting: &'static Setting,
    pub value: f32,
    /// Where the value is in the text.
    pub span: Range<usize>,
}

/// Every value that a whole or partial tuning file gives.
pub fn tuning_entries(text: &str) -> Result<Vec<TuningEntry>, FormatError> {
    let mut entries = Vec::new();
    collect_entries(parse(text)?.as_table(), "", text, &mut entries)?;
    Ok(entries)
}

pub(super) fn parse(text: &str) -> Result<Document<&str>, FormatError> {
    if text.len() > MAX_TUNING_BYTES {
        let message = "it is over the limit of 1 MB for tuning; is it the right file?".into();
        return Err(FormatError { line: None, message });
    }
    Document::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let start = text[..text.floor_char_boundary(offset)].rfind('\n').map_or(0, |at| at + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let cause = if line.find('=').is_some_and(|sign| start + sign < offset) {
            "after `=` write one plain number, like 60 or 0.5, and start any remark with `#`".into()
        } else {
            format!("{}; write a `[group]` line, then each `key = number` once", error.message())
        };
        FormatError::at(text, offset, format!("{}: {cause}", quoted(line)))
    })
}

fn collect_entries(
    table: &dyn TableLike,
    prefix: &str,
    text: &str,
    entries: &mut Vec<TuningEntry>,
) -> Result<(), FormatError> {
    for (name, item) in table.iter() {
        let key = format!("{prefix}{name}");
        if let Some(inner) = item.as_table_like() {
            collect_entries(inner, &format!("{key}."), text, entries)?;
            continue;
        }
        let span = item.span().unwrap_or_default();
        let error = |message: String| FormatError::at(text, span.start, message);
        let setting = Setting::named(&key).map_err(error)?;
        if entries.iter().any(|entry| entry.setting == setting) {
            return Err(error(format!("{} is given twice; keep one", setting.key)));
        }
        let value = setting.check(number(item), &text[span.clone()]).map_err(error)?;
        entries.push(TuningEntry { setting, value, span });
    }
    Ok(())
}

/// `text`, changed as little as makes it give `wanted` when laid over the defaults.
pub fn rewrite_tuning(text: &str, wanted: &Settings) -> Result<String, FormatError> {
    let (before, mut given) = (Settings::default().overlaid(text)?, tuning_entries(text)?);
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

fn literal(setting: &Setting, settings: &Settings) -> String {
    let value = settings.get(setting);
    if setting.whole { format!("{value}") } else { format!("{value:?}") }
}
