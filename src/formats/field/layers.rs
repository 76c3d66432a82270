//! Finds every object of a map, through its layers and groups.

use std::path::Path;

use macroquad::math::{DVec2, dvec2};
use roxmltree::Node;

use super::links::{Links, OpenLink, Tilesets};
use super::object::Object;
use super::xml::{children, real, refusal, whole};
use crate::formats::error::{FormatError, quoted};
use crate::sim::data::Id;

const MOST_OBJECTS: usize = 50_000;
/// Tiled's own limit, which leaves ids for replacement rabbits.
const HIGHEST_ID: Id = i32::MAX as Id;

/// An object in its place on the map.
pub struct Placed<'a> {
    pub id: Id,
    pub position: DVec2,
    pub object: Object,
    node: Node<'a, 'a>,
}

impl Placed<'_> {
    pub fn refusal(&self, cause: String) -> FormatError {
        object_refusal(self.node, &self.object.class, cause)
    }
}

/// In id order, so that the way they are arranged in layers changes nothing.
pub fn objects<'a>(map: Node<'a, 'a>, open: OpenLink) -> Result<Vec<Placed<'a>>, FormatError> {
    let (mut links, mut tilesets) = (Links::new(open), Tilesets::of(map, Path::new("")));
    let mut place = |node: Node<'a, 'a>, offset: DVec2| {
        let id = whole(node, "id")?.unwrap_or(0);
        if id > HIGHEST_ID {
            return Err(format!("its id is too high; make it {HIGHEST_ID} or less"));
        }
        let position = offset + pair(node, "x", "y")?;
        Ok(Placed { id, position, object: links.object(node, &mut tilesets)?, node })
    };
    let mut all = Vec::new();
    for (node, offset) in elements(map)? {
        all.push(place(node, offset).map_err(|cause| object_refusal(node, "", cause))?);
    }
    // As Tiled does, number any that have no id after the rest.
    let highest = all.iter().map(|placed| placed.id).max().unwrap_or(0);
    for (placed, id) in all.iter_mut().filter(|placed| placed.id == 0).zip(highest + 1..) {
        placed.id = id;
    }
    all.sort_by_key(|placed| placed.id);
    match all.windows(2).find(|pair| pair[0].id == pair[1].id) {
        Some(pair) => Err(pair[1].refusal("another object has the same id; change one".into())),
        None => Ok(all),
    }
}

/// Each `object` element, with the sum of its layers' offsets. Groups may nest to any depth.
fn elements<'a>(map: Node<'a, 'a>) -> Result<Vec<(Node<'a, 'a>, DVec2)>, FormatError> {
    let (mut found, mut layers) = (Vec::new(), vec![(map, DVec2::ZERO)]);
    while let Some((layer, outer)) = layers.pop() {
        let name = || quoted(layer.attribute("name").unwrap_or_default());
        let own = pair(layer, "offsetx", "offsety")
            .map_err(|cause| refusal(layer, format!("layer {}: {cause}", name())))?;
        let inner = |node: &Node| node.has_tag_name("group") || node.has_tag_name("objectgroup");
        layers.extend(layer.children().rev().filter(inner).map(|node| (node, outer + own)));
        found.extend(children(layer, "object").map(|node| (node, outer + own)));
        if let Some(&(extra, _)) = found.get(MOST_OBJECTS) {
            let message = "the map is over the limit of 50,000 objects; remove some";
            return Err(refusal(extra, message.into()));
        }
    }
    Ok(found)
}

fn pair(node: Node, x: &str, y: &str) -> Result<DVec2, String> {
    Ok(dvec2(real(node, x)?.unwrap_or(0.0), real(node, y)?.unwrap_or(0.0)))
}

fn object_refusal(node: Node, class: &str, cause: String) -> FormatError {
    let id = whole(node, "id").ok().flatten().map(|id| format!(" {id}")).unwrap_or_default();
    let class = (!class.is_empty()).then(|| quoted(class));
    let name = node.attribute("name").map(|name| format!("named {}", quoted(name)));
    let known: Vec<String> = class.into_iter().chain(name).collect();
    let known = if known.is_empty() { String::new() } else { format!(" ({})", known.join(" ")) };
    refusal(node, format!("object{id}{known}: {cause}"))
}
