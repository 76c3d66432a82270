//! A chart of a creature's jump arcs, with their numbers.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::draw::animals::appearance::Appearance;
use crate::draw::palette::{CREAM, GOLD, GREEN, GREY, LIME, SHADOW, SILVER, SKY};
use crate::draw::sprites::art::{Art, SpriteStyle};
use crate::draw::sprites::text::TextStyle;
use crate::sim::data::Kind;
use crate::sim::rules::{JumpArc, Takeoff};

const TABLE_ROW: f32 = 9.0;
/// The chart is ruled at multiples of this height.
const GRID_SPACING: f32 = 20.0;
/// Left of the take-off, where the creature stands clear of its arcs.
const LEFT_MARGIN: f32 = 36.0;
/// A chart narrower than this has short headings, closer together.
const FULL_WIDTH: f32 = 160.0;

pub fn arc_color(takeoff: Takeoff) -> Color {
    if takeoff.full { GOLD } else { SKY }
}

impl Art {
    /// Fills `rect` with a creature's `arcs` over level ground, `ghosts` dotted behind them, and
    /// under them a line of numbers for each. It needs 110 px across, and shrinks a large jump.
    pub fn jump_chart(&self, rect: Rect, kind: Kind, arcs: &[JumpArc], ghosts: &[JumpArc]) {
        let table_height = (arcs.len() + 1) as f32 * TABLE_ROW;
        let origin = vec2(rect.x + LEFT_MARGIN, rect.bottom() - table_height - 5.0).round();
        let room = vec2(rect.right() - origin.x - 2.0, origin.y - rect.y - 1.0);
        let size = |arc: &JumpArc| vec2(arc.distance(), arc.height());
        let largest = arcs.iter().chain(ghosts).map(size).fold(Vec2::ONE, Vec2::max);
        let scale = (room / largest).min_element().min(1.0);
        let place = |arc: &JumpArc, at: Vec2| origin + (at - arc.start()) * scale - Vec2::Y;

        let spacing = GRID_SPACING * scale * (0.5 / scale).ceil();
        for line in 1..=(room.y / spacing) as u32 {
            let y = origin.y - 1.0 - spacing * line as f32;
            self.dotted_path([vec2(rect.x, y), vec2(rect.right(), y)].into_iter(), SHADOW);
        }
        self.rect(Rect::new(rect.x, origin.y, rect.w, 1.0), LIME);
        self.rect(Rect::new(rect.x, origin.y + 1.0, rect.w, 1.0), GREEN);
        self.frame(
            Appearance::of(kind).standing,
            0,
            origin - vec2(LEFT_MARGIN / 2.0 - 1.0, 0.0),
            SpriteStyle::PLAIN,
        );
        for ghost in ghosts.iter().filter(|ghost| !arcs.contains(ghost)) {
            self.dotted_path(ghost.points.iter().map(|&at| place(ghost, at)), SILVER);
        }
        for arc in arcs {
            self.path(arc.points.iter().map(|&at| place(arc, at)), arc_color(arc.takeoff));
        }
        self.jump_table(Rect { y: rect.bottom() - table_height, ..rect }, kind, arcs);
    }

    fn jump_table(&self, rect: Rect, kind: Kind, arcs: &[JumpArc]) {
        let (corner, headings, from_right) = if rect.w < FULL_WIDTH {
            ("", ["high", "far", "time"], [62.0, 31.0, 0.0])
        } else {
            (" jump", ["height", "distance", "air time"], [80.0, 38.0, 0.0])
        };
        let columns = from_right.map(|x| rect.right() - x);
        self.text(format_args!("{}{corner}", kind.name()), rect.point(), TextStyle::small(GREY));
        for (x, heading) in columns.into_iter().zip(headings) {
            self.text(heading, vec2(x, rect.y), TextStyle::small(GREY).right());
        }
        for (row, arc) in arcs.iter().enumerate() {
            let (y, style) =
                (rect.y + (row + 1) as f32 * TABLE_ROW, TextStyle::small(CREAM).right());
            self.text(
                arc.takeoff.name(),
                vec2(rect.x, y),
                TextStyle::small(arc_color(arc.takeoff)),
            );
            self.text(format_args!("{:.0} px", arc.height()), vec2(columns[0], y), style);
            self.text(format_args!("{:.0} px", arc.distance()), vec2(columns[1], y), style);
            self.text(format_args!("{:.2} s", arc.air_time()), vec2(columns[2], y), style);
        }
    }
}
