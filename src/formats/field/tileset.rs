//! What a tile gives to an object that shows it: a class, properties, and where it is drawn.

use std::collections::HashMap;
use std::rc::Rc;

use macroquad::math::{DVec2, dvec2};
use roxmltree::Node;

use super::properties::Properties;
use super::xml::{children, class, float, integer, vector};

#[derive(Clone, Default)]
pub struct Tile {
    pub class: Rc<str>,
    pub properties: Properties,
    /// Of its picture.
    pub size: DVec2,
    /// Where in an object's rectangle its position is, from (0, 0) at the top left to (1, 1).
    anchor: DVec2,
    /// How far the picture is moved, in its own pixels.
    offset: DVec2,
    /// The picture is fitted into an object's rectangle, and not stretched over it.
    keeps_shape: bool,
}

impl Tile {
    /// The picture's top left corner, from the position of an object of `size`, and its size.
    pub fn drawn(&self, size: DVec2) -> (DVec2, DVec2) {
        if self.size.min_element() <= 0.0 {
            return (self.offset - size * self.anchor, size);
        }
        let stretch = size / self.size;
        let scale = if self.keeps_shape { DVec2::splat(stretch.min_element()) } else { stretch };
        let drawn = if self.keeps_shape { self.size * scale } else { size };
        ((size - drawn) / 2.0 - size * self.anchor + self.offset * scale, drawn)
    }
}

pub struct Tileset {
    /// What every tile has.
    plain: Rc<Tile>,
    /// The tiles that have more, such as a class or a picture of their own, by id.
    tiles: HashMap<u32, Rc<Tile>>,
}

impl Tileset {
    pub fn read(node: Node) -> Result<Self, String> {
        let offset = children(node, "tileoffset").next().map(|offset| vector(offset, "x", "y"));
        let plain = Tile {
            size: vector(node, "tilewidth", "tileheight")?,
            anchor: anchor(node.attribute("objectalignment")),
            offset: offset.transpose()?.unwrap_or_default(),
            keeps_shape: node.attribute("fillmode") == Some("preserve-aspect-fit"),
            ..Tile::default()
        };
        let mut tiles = HashMap::new();
        for element in children(node, "tile") {
            let mut tile = Tile {
                class: class(element).unwrap_or_default().into(),
                properties: Properties::of(element),
                ..plain.clone()
            };
            // A tile may have a picture of its own, and may show only a part of that.
            for sized in children(element, "image").chain([element]) {
                tile.size.x = float(sized, "width")?.unwrap_or(tile.size.x);
                tile.size.y = float(sized, "height")?.unwrap_or(tile.size.y);
            }
            tiles.insert(integer(element, "id")?.unwrap_or_default(), Rc::new(tile));
        }
        Ok(Self { plain: Rc::new(plain), tiles })
    }

    pub fn tile(&self, id: u32) -> Rc<Tile> {
        self.tiles.get(&id).unwrap_or(&self.plain).clone()
    }
}

fn anchor(alignment: Option<&str>) -> DVec2 {
    let alignment = alignment.filter(|&word| word != "unspecified").unwrap_or("bottomleft");
    let fraction = |low: &str, high: &str| match alignment {
        word if word.contains(low) => 0.0,
        word if word.contains(high) => 1.0,
        _ => 0.5,
    };
    dvec2(fraction("left", "right"), fraction("top", "bottom"))
}
