//! Custom properties, read by name and value whatever type Tiled gave them.

use std::collections::BTreeMap;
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
    typos: BTreeMap<&'static str, String>,
}

impl Properties {
    /// Adds the properties of `owner`, which override these.
    pub fn merge(&mut self, owner: Node) -> Result<(), String> {
        let mut own = BTreeMap::new();
        for property in children(owner, "properties").flat_map(|list| children(list, "property")) {
            let typed = property.attribute("name").unwrap_or_default().trim();
            let Some(name) =
                closest_match(typed, MAP_PROPERTIES.into_iter().chain(OBJECT_PROPERTIES))
            else {
                continue;
            };
            if !name.eq_ignore_ascii_case(typed) {
                // Too many words are one letter from `par` to take them for slips.
                self.typos.extend((name != "par").then(|| (name, typed.to_owned())));
                continue;
            }
            // Tiled writes a value of several lines as the element's text.
            let value = property.attribute("value").or(property.text()).unwrap_or_default().trim();
            if own.insert(name, value).is_some_and(|first| first != value) {
                return Err(format!("it has the property `{name}` twice; keep one"));
            }
        }
        self.values.extend(own.into_iter().map(|(name, value)| (name, value.into())));
        Ok(())
    }

    /// Refuses what would otherwise do nothing: a typo for one of `known`, or a property of
    /// another class.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), String> {
        let missed = |name: &str| known.contains(&name) && !self.values.contains_key(name);
        if let Some((name, typed)) = self.typos.iter().find(|(name, _)| missed(name)) {
            return Err(format!("unknown property {}; did you mean `{name}`?", quoted(typed)));
        }
        match self.values.keys().find(|&&name| !known.contains(&name) && !COMMON.contains(&name)) {
            Some(name) if MAP_PROPERTIES.contains(name) => {
                Err(format!("`{name}` belongs to the map; move it to Map > Map Properties"))
            }
            Some(name) => Err(format!("it cannot have the property `{name}`; remove that")),
            None => Ok(()),
        }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(Rc::as_ref)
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
