//! The tuning as a list of named numbers, whose defaults and ranges come from the built-in file.

use std::sync::LazyLock;

use toml_edit::{Item, Value};

use super::error::{FormatError, closest_match, quoted, suggestion};
use super::tuning_source::{build_tuning, read_settings};
use crate::sim::data::{Kind, Tuning};

/// The built-in tuning file, comments and all.
pub const DEFAULT_TUNING: &str = include_str!("../../assets/tuning.toml");

static BUILT_IN: LazyLock<Result<Vec<Setting>, FormatError>> =
    LazyLock::new(|| read_settings(DEFAULT_TUNING));

/// What the built-in file says of one number.
#[derive(Debug, PartialEq)]
pub struct Setting {
    /// Such as `fox.jump_height`.
    pub key: String,
    pub group: String,
    pub name: String,
    pub meaning: String,
    pub unit: String,
    pub min: f32,
    pub max: f32,
    /// Whether only whole numbers are legal, which the type of its field in `Tuning` decides.
    pub whole: bool,
    pub default: f32,
    pub(super) index: usize,
}

impl Setting {
    /// In the order of the built-in file, or else the error in it. Call this before `all`.
    pub fn try_all() -> Result<&'static [Self], String> {
        BUILT_IN.as_deref().map_err(|error| error.in_file("assets/tuning.toml, as it was built in"))
    }

    pub fn all() -> &'static [Self] {
        Self::try_all().unwrap_or_else(|error| panic!("{error}"))
    }

    /// The setting with this key, or a message that suggests one.
    pub fn named(key: &str) -> Result<&'static Self, String> {
        let found = Setting::all().iter().find(|setting| setting.key.eq_ignore_ascii_case(key));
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

    /// The creature that its group is named for, if there is one.
    pub fn creature(&self) -> Option<Kind> {
        let mut creatures = Kind::ALL.into_iter().filter(|kind| kind.species().movement.is_some());
        creatures.find(|kind| kind.name() == self.group)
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

    /// The value for a number, a change to `present` such as `+20%` or `*1.2`, or a product.
    pub fn evaluate(&self, typed: &str, present: f32) -> Result<f32, String> {
        let (typed, number) = (typed.trim(), |text: &str| text.trim().parse::<f64>().ok());
        let scaled = |value: f64, factor: f64| {
            let grain = if self.whole { 1.0 } else { 1e4 };
            (value * factor * grain).round() / grain
        };
        let value = match (typed.strip_suffix('%'), typed.split_once('*')) {
            (Some(change), _) if change.starts_with(['+', '-']) => {
                number(change).map(|percent| scaled(present.into(), 1.0 + percent / 100.0))
            }
            (_, Some(("", factor))) => number(factor).map(|by| scaled(present.into(), by)),
            (_, Some((value, by))) => number(value).zip(number(by)).map(|(a, b)| scaled(a, b)),
            // It might mean 5, or 5 more.
            _ if typed.starts_with('+') => None,
            _ => number(typed),
        };
        self.check(value.map(|value| value as f32), typed)
            .map_err(|cause| format!("{cause}, or a change like +20% or *1.2"))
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
        Self { values: Setting::all().iter().map(|setting| setting.default).collect() }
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
        Setting::all().iter().zip(self.values.iter().copied())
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
        build_tuning(Setting::all(), &self.values, &Default::default())
            .expect("the built-in tuning was checked as it was read")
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
        Setting::all()
            .iter()
            .filter(|setting| wanted(setting))
            .map(|setting| setting.key.as_str())
            .collect()
    };
    let siblings = keys(&|setting| setting.group.eq_ignore_ascii_case(group));
    let namesakes = keys(&|setting| closest_match(name, [setting.name.as_str()]).is_some());
    if let Some(choices) = [siblings, namesakes].iter().find(|choices| !choices.is_empty()) {
        return suggestion(key, choices);
    }
    let mut groups: Vec<&str> =
        Setting::all().iter().map(|setting| setting.group.as_str()).collect();
    groups.dedup();
    format!("a key is GROUP.NAME, like fox.jump_height, and the groups are {}", groups.join(", "))
}
