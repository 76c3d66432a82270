//! An object's own values, laid over those of its template and its tile as Tiled lays them.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::rc::Rc;

use macroquad::math::DVec2;
use roxmltree::Node;

use super::properties::Properties;
use super::tileset::{Tile, Tileset};
use super::xml::{children, class, float, integer, is_shown, parse, vector};
use crate::formats::error::quoted;

/// All of a map's templates and tilesets together may be as large as a map.
const MAX_LINKED_BYTES: usize = 16 << 20;
// The top bits of a tile's global id say how it is flipped.
const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_OVER: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
const TILE_ID_MASK: u32 = 0x0fff_ffff;

/// Gives the text of a file that a map names, by its path from the map's folder.
pub type OpenLink<'a> = &'a mut dyn FnMut(&Path) -> Result<String, String>;

/// The part of an object that can be inherited.
#[derive(Clone, Default)]
pub struct ObjectData {
    pub class: Rc<str>,
    pub shape: ObjectShape,
    pub properties: Properties,
    pub is_hidden: bool,
    /// Its picture has been flipped across since it was given a direction, or has the default one.
    pub is_mirrored: bool,
    size: DVec2,
    rotation: f64,
    tile: Option<Rc<Tile>>,
    flips: u32,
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
    /// Its top left corner as it is drawn, from its position, and its size.
    pub fn drawn(&self) -> (DVec2, DVec2) {
        self.tile.as_ref().map_or((DVec2::ZERO, self.size), |tile| tile.drawn(self.size))
    }

    /// In degrees.
    pub fn rotation(&self) -> f64 {
        self.rotation + if self.flips & FLIPPED_DIAGONALLY == 0 { 0.0 } else { 90.0 }
    }

    pub fn is_upside_down(&self) -> bool {
        self.flips & FLIPPED_OVER != 0
    }

    fn show(&mut self, tile: Rc<Tile>, gid: u32) {
        self.is_mirrored ^= (self.flips ^ gid) & FLIPPED_ACROSS != 0;
        (self.tile, self.flips) = (Some(tile), gid & !TILE_ID_MASK);
    }

    /// Overrides whatever `node` gives.
    fn merge(&mut self, node: Node) -> Result<(), String> {
        if let Some(class) = class(node) {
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
        // Only a whole size overrides a template's.
        let size = vector(node, "width", "height")?;
        if size.min_element() > 0.0 || !node.has_attribute("template") {
            self.size = size;
        }
        self.rotation = float(node, "rotation")?.unwrap_or(self.rotation);
        self.is_hidden = is_shown(node).map_or(self.is_hidden, |shown| !shown);
        let own = Properties::of(node);
        self.is_mirrored &= !own.give_direction();
        self.properties.merge(own);
        Ok(())
    }

    /// A tile counts last, since an object may show another than its template does.
    fn over_tile(mut self) -> Self {
        if let Some(tile) = &self.tile {
            self.shape = ObjectShape::Tile;
            self.size = DVec2::select(self.size.cmpeq(DVec2::ZERO), tile.size, self.size);
            if self.class.is_empty() {
                self.class = tile.class.clone();
            }
            let own = std::mem::replace(&mut self.properties, tile.properties.clone());
            self.properties.merge(own);
        }
        self
    }
}

/// Opens the templates and tilesets that objects refer to.
pub struct LinkedFiles<'a> {
    open: OpenLink<'a>,
    bytes_read: usize,
    templates: HashMap<String, ObjectData>,
}

impl<'a> LinkedFiles<'a> {
    pub fn new(open: OpenLink<'a>) -> Self {
        Self { open, bytes_read: 0, templates: HashMap::new() }
    }

    /// What `node` says of an object, over all that it inherits.
    pub fn resolve(&mut self, node: Node, tilesets: &mut Tilesets) -> Result<ObjectData, String> {
        self.over_template(node, tilesets).map(ObjectData::over_tile)
    }

    fn over_template(&mut self, node: Node, tilesets: &mut Tilesets) -> Result<ObjectData, String> {
        let template = node.attribute("template").map(|path| self.template(path));
        let mut data = template.transpose()?.unwrap_or_default();
        if let Some(gid) = integer(node, "gid")?.filter(|gid| gid & TILE_ID_MASK != 0) {
            data.show(self.tile(gid & TILE_ID_MASK, tilesets)?, gid);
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
        let text = self.fetch(path, "restore it, or detach the object in Tiled")?;
        let document = parse(&text, "template").map_err(|error| error.to_string())?;
        let root = document.root_element();
        let node = children(root, "object").next().ok_or("it holds no object; save it again")?;
        if node.has_attribute("template") {
            let cause = "it refers to a template itself, which Tiled does not allow";
            return Err(format!("{cause}; remove that `template` attribute"));
        }
        self.over_template(node, &mut Tilesets::of(root, path.parent().unwrap_or(path)))
    }

    fn tile(&mut self, gid: u32, tilesets: &mut Tilesets) -> Result<Rc<Tile>, String> {
        let found = tilesets.by_first_id.range_mut(..=gid).next_back();
        let (first_id, (node, read)) =
            found.ok_or_else(|| format!("no tileset has its tile, {gid}; give it another"))?;
        let tileset = match read {
            Some(tileset) => tileset,
            None => read.insert(self.read_tileset(*node, tilesets.folder).map_err(|cause| {
                let name = node.attribute("source").or(node.attribute("name"));
                format!("tileset {}: {cause}", quoted(name.unwrap_or_default()))
            })?),
        };
        Ok(tileset.tile(gid - first_id))
    }

    fn read_tileset(&mut self, node: Node, folder: &Path) -> Result<Tileset, String> {
        let Some(source) = node.attribute("source") else { return Tileset::read(node) };
        let text = self.fetch(&folder.join(source), "restore it, or remove its tile objects")?;
        Tileset::read(parse(&text, "tileset").map_err(|error| error.to_string())?.root_element())
    }

    fn fetch(&mut self, path: &Path, fix: &str) -> Result<String, String> {
        let text = (self.open)(path).map_err(|cause| format!("{cause}; {fix}"))?;
        self.bytes_read += text.len();
        if self.bytes_read > MAX_LINKED_BYTES {
            return Err("the map's templates and tilesets are over 16 MB in all; use fewer".into());
        }
        Ok(text)
    }
}

/// The `tileset` elements of one file, by the global id of their first tile. Each is read when an
/// object first shows one of its tiles, so those that serve only tile layers are never opened.
pub struct Tilesets<'a> {
    folder: &'a Path,
    by_first_id: BTreeMap<u32, (Node<'a, 'a>, Option<Tileset>)>,
}

impl<'a> Tilesets<'a> {
    pub fn of(root: Node<'a, 'a>, folder: &'a Path) -> Self {
        let entry = |node| Some((integer(node, "firstgid").ok()??, (node, None)));
        Self { folder, by_first_id: children(root, "tileset").filter_map(entry).collect() }
    }
}
