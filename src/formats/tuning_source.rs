//! Reads `assets/tuning.toml` as the source of every setting, comments and all, and ties its keys
//! to the fields of `Tuning`.

use std::cell::RefCell;

use serde::de::value::{Error, MapDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};
use toml_edit::Item;

use super::error::FormatError;
use super::settings::{Setting, number};
use super::tuning_text::parse;
use crate::sim::data::Tuning;

/// Every setting that `text` describes, or the first error in it.
pub fn read_settings(text: &str) -> Result<Vec<Setting>, FormatError> {
    let (document, mut all, mut spans) = (parse(text)?, Vec::new(), Vec::new());
    for (group, item) in document.iter() {
        let start = |item: &Item| item.span().unwrap_or_default().start;
        let table = item.as_table().ok_or_else(|| {
            FormatError::at(text, start(item), format!("put {group} under a `[group]` line"))
        })?;
        for (name, value) in table {
            let comment = text[..start(value)].lines().nth_back(1).unwrap_or_default();
            all.push(describe(all.len(), group, name, value, comment).ok_or_else(|| {
                let form = "# Meaning. (unit, MIN to MAX)";
                let message = format!("{group}.{name} needs a comment just above it, as `{form}`");
                FormatError::at(text, start(value), message)
            })?);
            spans.push(value.span().unwrap_or_default());
        }
    }
    let (asked, values) = (Asked::default(), vec![0.0; all.len()]);
    let built = build_tuning(&all, &values, &asked);
    let asked = asked.into_inner();
    let error = |index: usize, message: String| {
        FormatError::at(text, spans.get(index).map_or(0, |span| span.start), message)
    };
    if let Some(&(index, _)) = asked.iter().find(|(_, wanted)| *wanted == Wanted::Nothing) {
        let message = format!("{} is no field of `Tuning`; fix its spelling", all[index].key);
        return Err(error(index, message));
    }
    if let Err(cause) = built {
        let last = asked.last().map_or(0, |&(index, _)| index);
        return Err(error(last, format!("{cause} above here; add it, or fix its spelling")));
    }
    for (index, wanted) in asked {
        let (setting, typed) = (&mut all[index], &text[spans[index].clone()]);
        setting.whole = wanted == Wanted::Whole;
        setting.check(Some(setting.default), typed).map_err(|cause| error(index, cause))?;
    }
    Ok(all)
}

/// Reads a comment of the form `# Meaning. (unit, MIN to MAX)`.
fn describe(index: usize, group: &str, name: &str, value: &Item, comment: &str) -> Option<Setting> {
    let (meaning, limits) =
        comment.trim().strip_prefix('#')?.strip_suffix(')')?.rsplit_once('(')?;
    let (unit, range) = limits.split_once(',')?;
    let (min, max) = range.split_once(" to ")?;
    let [min, max] = [min, max].map(|end| end.trim().parse().ok().filter(|it| f32::is_finite(*it)));
    let (min, max) = min.zip(max).filter(|(min, max)| min < max)?;
    Some(Setting {
        key: format!("{group}.{name}"),
        group: group.to_owned(),
        name: name.to_owned(),
        meaning: meaning.trim().to_owned(),
        unit: unit.trim().to_owned(),
        min,
        max,
        whole: false,
        // No range holds this, so it is refused with the rest.
        default: number(value).unwrap_or(f32::NAN),
        index,
    })
}

/// What `Tuning` wants of a setting.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Fraction,
    Whole,
    Nothing,
}

/// The index of each setting that `Tuning` has asked for, in order.
type Asked = RefCell<Vec<(usize, Wanted)>>;

/// `values` has one for each of `all`.
pub(super) fn build_tuning(
    all: &[Setting],
    values: &[f32],
    asked: &Asked,
) -> Result<Tuning, Error> {
    let groups = all.chunk_by(|a, b| a.group == b.group).map(|group| {
        let entries = group.iter().map(|Setting { name, index, .. }| {
            (name.as_str(), Number { index: *index, value: values[*index], asked })
        });
        (group[0].group.as_str(), MapDeserializer::new(entries))
    });
    Tuning::deserialize(MapDeserializer::new(groups))
}

/// Becomes whichever type its field has, and notes which that was.
struct Number<'a> {
    index: usize,
    value: f32,
    asked: &'a Asked,
}

impl Number<'_> {
    fn take(self, wanted: Wanted) -> f32 {
        self.asked.borrow_mut().push((self.index, wanted));
        self.value
    }
}

impl<'de> Deserializer<'de> for Number<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f32(self.take(Wanted::Fraction))
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u32(self.take(Wanted::Whole) as u32)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f32(self.take(Wanted::Nothing))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier
    }
}

impl IntoDeserializer<'_> for Number<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
