//! Finds every object of a map, through its layers and groups, with all that the object inherits
//! from its template or its tile.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::rc::Rc;

use macroquad::math::{DVec2, dvec2};
use roxmltree::Node;

use super::properties::Properties;
use super::xml::{children, error_at, float, integer, parse};
use crate::formats::error::{FormatError, quoted};
use crate::sim::data::Id;

const MAX_OBJECTS: usize = 50_000;
/// All of a map's templates and tilesets together may be as large as a map.
const MAX_LINKED_BYTES: usize = 16 << 20;
/// Tiled's own limit, which leaves ids for replacement rabbits.
const MAX_ID: Id = i32::MAX as Id;
/// The bits of a tile's global id that do not say how it is flipped.
const TILE_ID_MASK: u32 = 0x0fff_ffff;

/// Gives the text of a file that a map names, by its path from the map's folder.
pub type OpenLink<'a> = &'a mut dyn FnMut(&Path) -> Result<String, String>;

/// An object in its place on the map.
pub struct MapObject<'a> {
    pub id: Id,
    pub position: DVec2,
    pub data: ObjectData,
    node: Node<'a, 'a>,
}

impl MapObject<'_> {
    pub fn error(&self, cause: String) -> FormatError {
        object_error(self.node, &self.data.class, cause)
    }
}

/// The part of an object that can be inherited.
#[derive(Clone, Default)]
pub struct ObjectData {
    pub class: Rc<str>,
    pub shape: ObjectShape,
    pub size: DVec2,
    /// Where in its rectangle its position is, from (0, 0) at the top left to (1, 1).
    pub anchor: DVec2,
    /// In degrees.
    pub rotation: f64,
    pub properties: Properties,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ObjectShape {
    #[default]
    Rectangle,
    Point,
    Tile,
    Text,
    /// One that the game has no use for, as an error names it.
    Other(&'static str),
}

impl ObjectData {
    /// A tile with no class, anchored as its tileset's `objectalignment` says.
    fn tile(alignment: Option<&str>) -> Self {
        let alignment = alignment.filter(|&word| word != "unspecified").unwrap_or("bottomleft");
        let fraction = |low: &str, high: &str| match alignment {
            word if word.contains(low) => 0.0,
            word if word.contains(high) => 1.0,
            _ => 0.5,
        };
        let anchor = dvec2(fraction("left", "right"), fraction("top", "bottom"));
        Self { shape: ObjectShape::Tile, anchor, ..Self::default() }
    }

    /// Overrides whatever `node` gives.
    fn merge(&mut self, node: Node) -> Result<(), String> {
        let classes = ["type", "class"].map(|name| node.attribute(name).unwrap_or_default().trim());
        if let Some(class) = classes.into_iter().find(|class| !class.is_empty()) {
            self.class = class.into();
        }
        for child in node.children() {
            self.shape = match child.tag_name().name() {
                "point" => ObjectShape::Point,
                "text" => ObjectShape::Text,
                "ellipse" => ObjectShape::Other("an ellipse"),
                "capsule" => ObjectShape::Other("a capsule"),
                "polygon" => ObjectShape::Other("a polygon"),
                "polyline" => ObjectShape::Other("a polyline"),
                _ => self.shape,
            };
        }
        self.size.x = float(node, "width")?.unwrap_or(self.size.x);
        self.size.y = float(node, "height")?.unwrap_or(self.size.y);
        self.rotation = float(node, "rotation")?.unwrap_or(self.rotation);
        self.properties.merge(node)
    }
}

/// In id order, so that the way they are arranged in layers changes nothing.
pub fn read_objects<'a>(
    map: Node<'a, 'a>,
    open: OpenLink,
) -> Result<Vec<MapObject<'a>>, FormatError> {
    let mut linked = LinkedFiles { open, bytes_read: 0, templates: HashMap::new() };
    let mut tilesets = Tilesets::of(map, Path::new(""));
    let mut read = |node: Node<'a, 'a>, offset: DVec2| {
        let id = integer(node, "id")?.unwrap_or(0);
        if id > MAX_ID {
            return Err(format!("its id is too high; make it {MAX_ID} or less"));
        }
        let position = offset + vector(node, "x", "y")?;
        Ok(MapObject { id, position, data: linked.resolve(node, &mut tilesets)?, node })
    };
    let mut all = Vec::new();
    for (node, offset) in object_nodes(map)? {
        all.push(read(node, offset).map_err(|cause| object_error(node, "", cause))?);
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

/// Each `object` element, with the sum of its layers' offsets. Groups may nest to any depth.
fn object_nodes<'a>(map: Node<'a, 'a>) -> Result<Vec<(Node<'a, 'a>, DVec2)>, FormatError> {
    let (mut found, mut layers) = (Vec::new(), vec![(map, DVec2::ZERO)]);
    while let Some((layer, outer)) = layers.pop() {
        let name = || quoted(layer.attribute("name").unwrap_or_default());
        let own = vector(layer, "offsetx", "offsety")
            .map_err(|cause| error_at(layer, format!("layer {}: {cause}", name())))?;
        let inner = |node: &Node| node.has_tag_name("group") || node.has_tag_name("objectgroup");
        layers.extend(layer.children().rev().filter(inner).map(|node| (node, outer + own)));
        found.extend(children(layer, "object").map(|node| (node, outer + own)));
        if let Some(&(extra, _)) = found.get(MAX_OBJECTS) {
            let message = "the map is over the limit of 50,000 objects; remove some";
            return Err(error_at(extra, message.into()));
        }
    }
    Ok(found)
}

/// Two attributes, each 0 if it is absent.
fn vector(node: Node, x: &str, y: &str) -> Result<DVec2, String> {
    Ok(dvec2(float(node, x)?.unwrap_or(0.0), float(node, y)?.unwrap_or(0.0)))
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

/// Opens the templates and tilesets that objects refer to.
struct LinkedFiles<'a> {
    open: OpenLink<'a>,
    bytes_read: usize,
    templates: HashMap<String, ObjectData>,
}

impl LinkedFiles<'_> {
    /// What `node` says of an object, over all that it inherits.
    fn resolve(&mut self, node: Node, tilesets: &mut Tilesets) -> Result<ObjectData, String> {
        let mut data = match (node.attribute("template"), integer(node, "gid")?) {
            (Some(path), _) => self.template(path)?,
            (None, None | Some(0)) => ObjectData::default(),
            (None, Some(gid)) => self.tile(gid & TILE_ID_MASK, tilesets),
        };
        if self.bytes_read > MAX_LINKED_BYTES {
            return Err("the map's templates and tilesets are over 16 MB in all; use fewer".into());
        }
        data.merge(node)?;
        Ok(data)
    }

    fn template(&mut self, path: &str) -> Result<ObjectData, String> {
        if !self.templates.contains_key(path) {
            let template = self.read_template(path.as_ref());
            let template = template.map_err(|cause| format!("template {}: {cause}", quoted(path)));
            self.templates.insert(path.to_owned(), template?);
        }
        Ok(self.templates[path].clone())
    }

    fn read_template(&mut self, path: &Path) -> Result<ObjectData, String> {
        let fix = "restore it, or detach the object in Tiled";
        let text = self.fetch(path).map_err(|cause| format!("{cause}; {fix}"))?;
        let document = parse(&text, "template").map_err(|error| error.to_string())?;
        let root = document.root_element();
        let node = children(root, "object").next().ok_or("it holds no object; save it again")?;
        if node.has_attribute("template") {
            let cause = "it refers to a template itself, which Tiled does not allow";
            return Err(format!("{cause}; remove that `template` attribute"));
        }
        self.resolve(node, &mut Tilesets::of(root, path.parent().unwrap_or(path)))
    }

    fn tile(&mut self, gid: u32, tilesets: &mut Tilesets) -> ObjectData {
        let Some((first_id, (node, read))) = tilesets.by_first_id.range_mut(..=gid).next_back()
        else {
            return ObjectData::tile(None);
        };
        // A field plays without its pictures, so a tileset that cannot be read only gives no classes.
        let tileset = read.get_or_insert_with(|| {
            let blank = || Tileset { plain: ObjectData::tile(None), tiles: HashMap::new() };
            self.read_tileset(*node, tilesets.folder).unwrap_or_else(blank)
        });
        tileset.tiles.get(&(gid - first_id)).unwrap_or(&tileset.plain).clone()
    }

    fn read_tileset(&mut self, node: Node, folder: &Path) -> Option<Tileset> {
        let Some(source) = node.attribute("source") else { return Tileset::read(node).ok() };
        let text = self.fetch(&folder.join(source)).ok()?;
        let document = parse(&text, "tileset").ok()?;
        Tileset::read(document.root_element()).ok()
    }

    fn fetch(&mut self, path: &Path) -> Result<String, String> {
        (self.open)(path).inspect(|text| self.bytes_read += text.len())
    }
}

/// The `tileset` elements of one file, by the global id of their first tile. Each is read when an
/// object first shows one of its tiles, so those that serve only tile layers are never opened.
struct Tilesets<'a> {
    folder: &'a Path,
    by_first_id: BTreeMap<u32, (Node<'a, 'a>, Option<Tileset>)>,
}

impl<'a> Tilesets<'a> {
    fn of(root: Node<'a, 'a>, folder: &'a Path) -> Self {
        let entry = |node| Some((integer(node, "firstgid").ok()??, (node, None)));
        Self { folder, by_first_id: children(root, "tileset").filter_map(entry).collect() }
    }
}

struct Tileset {
    /// What every tile has.
    plain: ObjectData,
    /// The tiles that have more, such as a class, by id.
    tiles: HashMap<u32, ObjectData>,
}

impl Tileset {
    fn read(node: Node) -> Result<Self, String> {
        let size = vector(node, "tilewidth", "tileheight")?;
        let plain = ObjectData { size, ..ObjectData::tile(node.attribute("objectalignment")) };
        let mut tiles = HashMap::new();
        for element in children(node, "tile") {
            let mut tile = plain.clone();
            tile.merge(element)?;
            tiles.insert(integer(element, "id")?.unwrap_or_default(), tile);
        }
        Ok(Self { plain, tiles })
    }
}
