//! Custom properties, read by name and value whatever type Tiled gave them.

use std::collections::BTreeMap;

use roxmltree::Node;

use super::xml::children;
use crate::formats::error::{choose, nearest, quoted};

pub const OF_MAP: [&str; 3] = ["name", "sky", "quota"];
const OF_OBJECTS: [&str; 6] = ["bevel", "rises", "facing", "asleep", "paranoia", "order"];

/// Text is cut to this many characters, as a template's is copied into each of its objects.
const LONGEST_TEXT: usize = 200;

/// Holds only what concerns the game: a designer may add any property of their own.
#[derive(Clone, Debug, Default)]
pub struct Properties {
    values: BTreeMap<&'static str, String>,
    /// For a name of the game's, what was typed that is nearly it.
    slips: BTreeMap<&'static str, String>,
}

impl Properties {
    /// Lays the properties of `owner` over these.
    pub fn take_from(&mut self, owner: Node) -> Result<(), String> {
        let mut own = BTreeMap::new();
        for property in children(owner, "properties").flat_map(|list| children(list, "property")) {
            let typed = property.attribute("name").unwrap_or_default().trim();
            let Some(name) = nearest(typed, OF_MAP.into_iter().chain(OF_OBJECTS)) else { continue };
            if !name.eq_ignore_ascii_case(typed) {
                self.slips.insert(name, typed.to_owned());
                continue;
            }
            // Tiled writes a value of several lines as the element's text.
            let value = clipped(property.attribute("value").or(property.text()));
            if own.insert(name, value.clone()).is_some_and(|first| first != value) {
                return Err(format!("it has the property `{name}` twice; keep one"));
            }
        }
        self.values.extend(own);
        Ok(())
    }

    /// Refuses what would otherwise do nothing: a slip for one of `known`, or another's property.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), String> {
        let missed = |name: &str| known.contains(&name) && !self.values.contains_key(name);
        if let Some((name, typed)) = self.slips.iter().find(|(name, _)| missed(name)) {
            return Err(format!("unknown property {}; did you mean `{name}`?", quoted(typed)));
        }
        match self.values.keys().find(|&&name| !known.contains(&name) && name != "name") {
            Some(name) if OF_MAP.contains(name) => {
                Err(format!("`{name}` belongs to the map; move it to Map > Map Properties"))
            }
            Some(name) => Err(format!("it cannot have the property `{name}`; remove that")),
            None => Ok(()),
        }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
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

/// Trimmed, and if too long, marked so that it cannot pass for a number or a known word.
pub fn clipped(text: Option<&str>) -> String {
    let text = text.unwrap_or_default().trim();
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
