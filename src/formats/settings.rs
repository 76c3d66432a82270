//! The tuning as a list of named numbers, whose defaults and ranges come from the built-in file.

use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::value::MapDeserializer;
use toml_edit::{Document, Item, Value};

use super::error::{closest_match, quoted, suggestion};
use crate::sim::data::Tuning;

/// The built-in tuning file, comments and all.
pub const DEFAULT_TUNING: &str = include_str!("../../assets/tuning.toml");

static ALL: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    let document = Document::parse(DEFAULT_TUNING).expect("the built-in tuning is TOML");
    let mut all = Vec::new();
    for (group, table) in document.iter() {
        let table = table.as_table().expect("every built-in value is in a group");
        for (name, value) in table {
            let start = value.span().map_or(0, |span| span.start);
            let comment = DEFAULT_TUNING[..start].lines().nth_back(1).unwrap_or_default();
            let setting = Setting::from_comment(all.len(), group, name, value, comment);
            all.push(setting.unwrap_or_else(|| {
                panic!("{group}.{name} needs a number under `# Meaning. (unit, MIN to MAX)`")
            }));
        }
    }
    all
});

/// What the built-in file says of one number.
#[derive(Debug, PartialEq)]
pub struct Setting {
    /// Such as `fox.jump_height`.
    pub key: String,
    pub group: String,
    pub name: String,
    pub meaning: &'static str,
    pub unit: &'static str,
    pub min: f32,
    pub max: f32,
    /// Whether only whole numbers are legal: its default is written with no decimal point.
    pub whole: bool,
    pub default: f32,
    index: usize,
}

impl Setting {
    /// In the order of the built-in file.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The setting with this key, or a message that suggests one.
    pub fn named(key: &str) -> Result<&'static Self, String> {
        let found = ALL.iter().find(|setting| setting.key.eq_ignore_ascii_case(key));
        found.ok_or_else(|| format!("unknown key {}; {}", quoted(key), suggest_key(key)))
    }

    /// The setting and the legal value that one `KEY=VALUE` gives.
    pub fn parse_assignment(assignment: &str) -> Result<(&'static Self, f32), String> {
        let (key, typed) = assignment.split_once('=').ok_or_else(|| {
            format!("{} has no `=`; write KEY=VALUE, like fox.jump_height=60", quoted(assignment))
        })?;
        let (setting, typed) = (Self::named(key.trim())?, typed.trim());
        Ok((setting, setting.check(typed.parse().ok(), typed)?))
    }

    /// The least change worth trying: a power of ten that suits the default.
    pub fn step(&self) -> f64 {
        let finest = if self.whole { 1.0 } else { 0.01 };
        10_f64.powf((f64::from(self.default) / 15.0).log10().floor()).max(finest)
    }

    /// The multiple of `step` nearest to `value`.
    pub fn rounded(&self, value: f32) -> f32 {
        ((f64::from(value) / self.step()).round() * self.step()) as f32
    }

    /// Reads a comment of the form `# Meaning. (unit, MIN to MAX)`.
    fn from_comment(
        index: usize,
        group: &str,
        name: &str,
        value: &Item,
        comment: &'static str,
    ) -> Option<Self> {
        let (meaning, limits) = comment.strip_prefix("# ")?.strip_suffix(')')?.rsplit_once(" (")?;
        let (unit, range) = limits.split_once(", ")?;
        let (min, max) = range.split_once(" to ")?;
        Some(Self {
            key: format!("{group}.{name}"),
            group: group.to_owned(),
            name: name.to_owned(),
            meaning,
            unit,
            min: min.parse().ok()?,
            max: max.parse().ok()?,
            whole: value.is_integer(),
            default: number(value)?,
            index,
        })
    }

    /// `value` if it is legal. `typed` is how the user wrote it.
    pub(super) fn check(&self, value: Option<f32>, typed: &str) -> Result<f32, String> {
        let Self { key, unit, min, max, whole, .. } = self;
        let legal = |value: &f32| (min..=max).contains(&value) && (!whole || value.fract() == 0.0);
        value.filter(legal).ok_or_else(|| {
            let number = if *whole { "a whole number" } else { "a number" };
            format!("{key} is {}; make it {number} from {min} to {max} ({unit})", quoted(typed))
        })
    }
}

/// A legal value for every `Setting`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    values: Vec<f32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { values: ALL.iter().map(|setting| setting.default).collect() }
    }
}

impl Settings {
    pub fn get(&self, setting: &Setting) -> f32 {
        self.values[setting.index]
    }

    /// Takes the legal value nearest to `value`.
    pub fn set(&mut self, setting: &Setting, value: f32) {
        let value = if setting.whole { value.round() } else { value };
        self.values[setting.index] = value.max(setting.min).min(setting.max);
    }

    /// Every setting with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, f32)> {
        ALL.iter().zip(self.values.iter().copied())
    }

    /// Those that differ from their defaults.
    pub fn changed(&self) -> impl Iterator<Item = (&'static Setting, f32)> {
        self.iter().filter(|(setting, value)| *value != setting.default)
    }

    /// Applies one `KEY=VALUE`.
    pub fn assign(&mut self, assignment: &str) -> Result<(), String> {
        let (setting, value) = Setting::parse_assignment(assignment)?;
        self.set(setting, value);
        Ok(())
    }

    /// The same numbers, as the struct that the rules read.
    pub fn tuning(&self) -> Tuning {
        let entry = |setting: &'static Setting| {
            let value = self.get(setting);
            let value = if setting.whole { (value as i64).into() } else { f64::from(value).into() };
            (setting.name.as_str(), value)
        };
        let groups = ALL.chunk_by(|a, b| a.group == b.group).map(|group| {
            let entries = group.iter().map::<(&str, Value), _>(entry);
            (group[0].group.as_str(), MapDeserializer::new(entries))
        });
        Tuning::deserialize(MapDeserializer::new(groups))
            .expect("the built-in tuning has a value for every field of `Tuning`")
    }
}

/// A number typed as a string counts.
pub(super) fn number(item: &Item) -> Option<f32> {
    match item.as_value()? {
        Value::Float(float) => Some(*float.value() as f32),
        Value::Integer(integer) => Some(*integer.value() as f32),
        Value::String(typed) => typed.value().trim().parse().ok(),
        _ => None,
    }
}

/// Offers the keys of the same group, or else those of that name in any group, or else the groups.
fn suggest_key(key: &str) -> String {
    let (group, name) = key.split_once('.').unwrap_or(("", key));
    let keys = |wanted: &dyn Fn(&Setting) -> bool| -> Vec<&str> {
        ALL.iter().filter(|setting| wanted(setting)).map(|setting| setting.key.as_str()).collect()
    };
    let siblings = keys(&|setting| setting.group.eq_ignore_ascii_case(group));
    let namesakes = keys(&|setting| closest_match(name, [setting.name.as_str()]).is_some());
    if let Some(choices) = [siblings, namesakes].iter().find(|choices| !choices.is_empty()) {
        return suggestion(key, choices);
    }
    let mut groups: Vec<&str> = ALL.iter().map(|setting| setting.group.as_str()).collect();
    groups.dedup();
    format!("a key is GROUP.NAME, like fox.jump_height, and the groups are {}", groups.join(", "))
}
