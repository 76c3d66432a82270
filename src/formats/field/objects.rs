//! Finds every object of a map, through its layers and groups.

use std::path::Path;

use macroquad::math::DVec2;
use roxmltree::Node;

use super::inherit::{LinkedFiles, ObjectData, OpenLink, Tilesets};
use super::xml::{children, error_at, float, integer, is_shown, vector};
use crate::formats::error::{FormatError, quoted};
use crate::sim::data::Id;

const MAX_OBJECTS: usize = 50_000;
/// Tiled's own limit, which leaves ids for replacement rabbits.
const MAX_ID: Id = i32::MAX as Id;

/// An object in its place on the map.
pub struct MapObject<'a> {
    pub id: Id,
    pub position: DVec2,
    pub data: ObjectData,
    pub layer: Layer,
    node: Node<'a, 'a>,
}

impl MapObject<'_> {
    pub fn error(&self, cause: String) -> FormatError {
        object_error(self.node, &self.data.class, cause)
    }
}

/// What a layer and the groups around it do to its objects.
#[derive(Clone, Copy, Default)]
pub struct Layer {
    offset: DVec2,
    pub is_hidden: bool,
    /// Where Tiled shows it depends on the view.
    pub has_parallax: bool,
}

impl Layer {
    fn within(self, node: Node) -> Result<Self, String> {
        let factors = [float(node, "parallaxx")?, float(node, "parallaxy")?];
        Ok(Self {
            offset: self.offset + vector(node, "offsetx", "offsety")?,
            is_hidden: self.is_hidden || is_shown(node) == Some(false),
            has_parallax: self.has_parallax || factors.into_iter().flatten().any(|by| by != 1.0),
        })
    }
}

/// In id order, so that the way they are arranged in layers changes nothing.
pub fn read_objects<'a>(
    map: Node<'a, 'a>,
    open: OpenLink,
) -> Result<Vec<MapObject<'a>>, FormatError> {
    let mut linked = LinkedFiles::new(open);
    let mut tilesets = Tilesets::of(map, Path::new(""));
    let mut read = |node: Node<'a, 'a>, layer: Layer| {
        let id = integer(node, "id")?.unwrap_or(0);
        if id > MAX_ID {
            return Err(format!("its id is too high; make it {MAX_ID} or less"));
        }
        let position = layer.offset + vector(node, "x", "y")?;
        Ok(MapObject { id, position, data: linked.resolve(node, &mut tilesets)?, layer, node })
    };
    let mut all = Vec::new();
    for (node, layer) in object_nodes(map)? {
        all.push(read(node, layer).map_err(|cause| object_error(node, "", cause))?);
    }
    // As Tiled does, number any that have no id after the rest.
    let highest = all.iter().map(|object| object.id).max().unwrap_or(0);
    for (object, id) in all.iter_mut().filter(|object| object.id == 0).zip(highest + 1..) {
        object.id = id;
    }
    all.sort_by_key(|object| object.id);
    match all.windows(2).find(|pair| pair[0].id == pair[1].id) {
        Some(pair) => Err(pair[1].error("another object has the same id; change one".into())),
        None => Ok(all),
    }
}

/// Each `object` element, with its layer. There is no recursion, however deep the groups nest.
fn object_nodes<'a>(map: Node<'a, 'a>) -> Result<Vec<(Node<'a, 'a>, Layer)>, FormatError> {
    let (mut found, mut layers) = (Vec::new(), vec![(map, Layer::default())]);
    while let Some((element, outer)) = layers.pop() {
        let name = || quoted(element.attribute("name").unwrap_or_default());
        let layer = (outer.within(element))
            .map_err(|cause| error_at(element, format!("layer {}: {cause}", name())))?;
        let inner = |node: &Node| node.has_tag_name("group") || node.has_tag_name("objectgroup");
        layers.extend(element.children().rev().filter(inner).map(|node| (node, layer)));
        found.extend(children(element, "object").map(|node| (node, layer)));
        if let Some(&(extra, _)) = found.get(MAX_OBJECTS) {
            let message = "the map is over the limit of 50,000 objects; remove some";
            return Err(error_at(extra, message.into()));
        }
    }
    Ok(found)
}

/// Names the object as far as it is known, as in "object 7 (`dog` named `Rex`)".
fn object_error(node: Node, class: &str, cause: String) -> FormatError {
    let id = integer(node, "id").ok().flatten().map(|id| format!(" {id}")).unwrap_or_default();
    let class = (!class.is_empty()).then(|| quoted(class));
    let name = node.attribute("name").map(|name| format!("named {}", quoted(name)));
    let known: Vec<String> = class.into_iter().chain(name).collect();
    let known = if known.is_empty() { String::new() } else { format!(" ({})", known.join(" ")) };
    error_at(node, format!("object{id}{known}: {cause}"))
}
