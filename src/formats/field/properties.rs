//! Custom properties, read by name and value whatever type Tiled gave them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use roxmltree::Node;

use super::xml::children;
use crate::formats::error::{choose, closest_match, quoted};

pub const MAP_PROPERTIES: [&str; 5] = ["name", "place", "sky", "quota", "par"];
const OBJECT_PROPERTIES: [&str; 8] =
    ["bevel", "rises", "facing", "asleep", "paranoia", "pounces", "order", "kind"];
/// Such common words that a designer may use them on any object for an end of their own.
const COMMON: [&str; 4] = ["name", "place", "kind", "par"];

/// Holds only what concerns the game: a designer may add any property of their own.
#[derive(Clone, Debug, Default)]
pub struct Properties {
    /// Shared, since every object of a template starts with a copy of its properties.
    values: BTreeMap<&'static str, Rc<str>>,
    /// What was typed, by the name that it nearly is.
    lookalikes: BTreeMap<&'static str, Rc<str>>,
    /// Names that one element gives twice, in different capitals, with different values.
    clashes: BTreeSet<&'static str>,
}

impl Properties {
    pub fn of(owner: Node) -> Self {
        let mut own = Self::default();
        for property in children(owner, "properties").flat_map(|list| children(list, "property")) {
            let typed = property.attribute("name").unwrap_or_default().trim();
            // Tiled writes a value of several lines as the element's text.
            let value = property.attribute("value").or(property.text()).unwrap_or_default().trim();
            match closest_match(typed, MAP_PROPERTIES.into_iter().chain(OBJECT_PROPERTIES)) {
                Some(name) if name.eq_ignore_ascii_case(typed) => {
                    let first = own.values.insert(name, value.into());
                    own.clashes.extend(first.filter(|first| **first != *value).map(|_| name));
                }
                // Too many words are one letter from `par` to take them for typos.
                None | Some("par") => {}
                Some(name) => _ = own.lookalikes.insert(name, typed.into()),
            }
        }
        own
    }

    /// Adds `others`, which override these.
    pub fn merge(&mut self, others: Self) {
        self.values.extend(others.values);
        self.lookalikes.extend(others.lookalikes);
        self.clashes.extend(others.clashes);
    }

    /// Whether they say which way their object points.
    pub fn give_direction(&self) -> bool {
        self.text("facing").or(self.text("rises")).is_some()
    }

    /// Refuses any of the `known` that is given twice. Remarks on those that do nothing and may
    /// have been meant to: a possible typo for one of `known`, or a property of another class.
    pub fn check(&self, known: &[&str]) -> Result<Vec<String>, String> {
        if let Some(name) = self.clashes.iter().find(|name| known.contains(name)) {
            return Err(format!("it has the property `{name}` twice; keep one"));
        }
        let missed = |name: &str| known.contains(&name) && !self.values.contains_key(name);
        let typos = self.lookalikes.iter().filter(|(name, _)| missed(name));
        let typos = typos
            .map(|(name, typed)| format!("{} is ignored; did you mean `{name}`?", quoted(typed)));
        let strays = self.values.keys().filter(|it| !known.contains(it) && !COMMON.contains(it));
        let strays = strays.map(|name| {
            let owner = if MAP_PROPERTIES.contains(name) { "the map" } else { "another class" };
            format!("`{name}` is ignored, as it belongs to {owner}")
        });
        Ok(typos.chain(strays).collect())
    }

    /// A blank value is none.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(Rc::as_ref).filter(|value| !value.is_empty())
    }

    /// The first of `choices` is the default.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, String> {
        choose(&format!("`{name}` value"), self.text(name).unwrap_or(choices[0].0), choices)
    }

    pub fn flag(&self, name: &str) -> Result<bool, String> {
        let words = [("false", 0), ("true", 1), ("no", 0), ("yes", 1), ("0", 0), ("1", 1)];
        Ok(self.choice(name, &words)? == 1)
    }

    /// `wanted` describes what is `legal`.
    pub fn number(
        &self,
        name: &str,
        wanted: &str,
        legal: impl Fn(f32) -> bool,
    ) -> Result<Option<f32>, String> {
        let parse = |typed: &str| {
            let value = typed.parse().ok().filter(|&value: &f32| value.is_finite() && legal(value));
            value.ok_or_else(|| format!("`{name}` is {}; make it {wanted}", quoted(typed)))
        };
        self.text(name).map(parse).transpose()
    }
}
