//! An object as Tiled describes it, built up from its tile, its template and its own element.

use macroquad::math::DVec2;
use roxmltree::Node;

use super::properties::{Properties, clipped};
use super::xml::real;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outline {
    #[default]
    Rectangle,
    Point,
    Tile,
    Text,
    /// One that the game has no use for, by name.
    Other(&'static str),
}

const OUTLINES: [(&str, Outline); 6] = [
    ("point", Outline::Point),
    ("text", Outline::Text),
    ("ellipse", Outline::Other("an ellipse")),
    ("capsule", Outline::Other("a capsule")),
    ("polygon", Outline::Other("a polygon")),
    ("polyline", Outline::Other("a polyline")),
];

#[derive(Clone, Debug, Default)]
pub struct Object {
    pub class: String,
    pub outline: Outline,
    pub size: DVec2,
    /// Where in its rectangle its position is, from (0, 0) at the top left to (1, 1).
    pub anchor: DVec2,
    /// In degrees.
    pub rotation: f64,
    pub properties: Properties,
}

impl Object {
    /// Lays whatever `node` says over this.
    pub fn take_from(&mut self, node: Node) -> Result<(), String> {
        let classes = ["type", "class"].map(|name| clipped(node.attribute(name)));
        if let Some(class) = classes.into_iter().find(|class| !class.is_empty()) {
            self.class = class;
        }
        for child in node.children() {
            if let Some(&(_, outline)) = OUTLINES.iter().find(|(tag, _)| child.has_tag_name(*tag)) {
                self.outline = outline;
            }
        }
        self.size.x = real(node, "width")?.unwrap_or(self.size.x);
        self.size.y = real(node, "height")?.unwrap_or(self.size.y);
        self.rotation = real(node, "rotation")?.unwrap_or(self.rotation);
        self.properties.take_from(node)
    }
}
