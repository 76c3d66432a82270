//! What an object inherits from other files: its template, and the tile that it shows.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use macroquad::math::{DVec2, dvec2};
use roxmltree::Node;

use super::object::{Object, Outline};
use super::xml::{children, parse, real, whole};
use crate::formats::error::quoted;

/// Gives the text of a file that a map names, by its path from the map's folder.
pub type OpenLink<'a> = &'a mut dyn FnMut(&Path) -> Result<String, String>;

/// All of a map's templates and tilesets together may be as large as a map.
const MOST_LINKED_BYTES: usize = 16 << 20;
/// The bits of a tile's global id that do not say how it is flipped.
const TILE_NUMBER: u32 = 0x0fff_ffff;

/// The `tileset` elements of one file, by the global id of their first tile. Each is read when an
/// object first shows one of its tiles, so those that serve only tile layers are never opened.
pub struct Tilesets<'a> {
    folder: &'a Path,
    by_first_id: BTreeMap<u32, (Node<'a, 'a>, Option<Tileset>)>,
}

impl<'a> Tilesets<'a> {
    pub fn of(root: Node<'a, 'a>, folder: &'a Path) -> Self {
        let entry = |node| Some((whole(node, "firstgid").ok()??, (node, None)));
        Self { folder, by_first_id: children(root, "tileset").filter_map(entry).collect() }
    }
}

struct Tileset {
    plain: Object,
    /// Those that it says more of, by id.
    tiles: HashMap<u32, Object>,
}

impl Tileset {
    fn read(node: Node) -> Result<Self, String> {
        let side = |name: &str| real(node, name).map(Option::unwrap_or_default);
        let plain = tile(node.attribute("objectalignment"));
        let plain = Object { size: dvec2(side("tilewidth")?, side("tileheight")?), ..plain };
        let mut tiles = HashMap::new();
        for element in children(node, "tile") {
            let mut tile = plain.clone();
            tile.take_from(element)?;
            tiles.insert(whole(element, "id")?.unwrap_or_default(), tile);
        }
        Ok(Self { plain, tiles })
    }
}

fn tile(alignment: Option<&str>) -> Object {
    let alignment = alignment.filter(|&word| word != "unspecified").unwrap_or("bottomleft");
    let share = |low: &str, high: &str| match alignment {
        word if word.contains(low) => 0.0,
        word if word.contains(high) => 1.0,
        _ => 0.5,
    };
    let anchor = DVec2::new(share("left", "right"), share("top", "bottom"));
    Object { outline: Outline::Tile, anchor, ..Object::default() }
}

pub struct Links<'a> {
    open: OpenLink<'a>,
    bytes_read: usize,
    templates: HashMap<String, Object>,
}

impl<'a> Links<'a> {
    pub fn new(open: OpenLink<'a>) -> Self {
        Self { open, bytes_read: 0, templates: HashMap::new() }
    }

    /// The object that `node` describes, with all that it inherits.
    pub fn object(&mut self, node: Node, tilesets: &mut Tilesets) -> Result<Object, String> {
        let mut object = match (node.attribute("template"), whole(node, "gid")?) {
            (Some(path), _) => self.template(path)?,
            (None, None | Some(0)) => Object::default(),
            (None, Some(gid)) => self.tile(gid & TILE_NUMBER, tilesets),
        };
        if self.bytes_read > MOST_LINKED_BYTES {
            return Err("the map's templates and tilesets are over 16 MB in all; use fewer".into());
        }
        object.take_from(node)?;
        Ok(object)
    }

    fn template(&mut self, path: &str) -> Result<Object, String> {
        if !self.templates.contains_key(path) {
            let template = self.read_template(path.as_ref());
            let template = template.map_err(|cause| format!("template {}: {cause}", quoted(path)));
            self.templates.insert(path.to_owned(), template?);
        }
        Ok(self.templates[path].clone())
    }

    fn read_template(&mut self, path: &Path) -> Result<Object, String> {
        let text = self
            .fetch(path)
            .map_err(|cause| format!("{cause}; restore it, or detach the object in Tiled"))?;
        let document = parse(&text, "template").map_err(|error| error.to_string())?;
        let root = document.root_element();
        let node = children(root, "object").next().ok_or("it holds no object; save it again")?;
        if node.has_attribute("template") {
            return Err("it refers to a template itself, which Tiled does not allow; \
                        remove that `template` attribute"
                .into());
        }
        self.object(node, &mut Tilesets::of(root, path.parent().unwrap_or(path)))
    }

    fn tile(&mut self, gid: u32, tilesets: &mut Tilesets) -> Object {
        let Some((first_id, (node, read))) = tilesets.by_first_id.range_mut(..=gid).next_back()
        else {
            return tile(None);
        };
        // A field plays without its pictures, so a tileset that cannot be read only gives no classes.
        let tileset = read.get_or_insert_with(|| {
            let blank = || Tileset { plain: tile(None), tiles: HashMap::new() };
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
