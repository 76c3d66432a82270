//! Draws sprites and plain shapes from one texture, so that they share a draw call.

use std::cell::RefCell;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, UVec2, Vec2, vec2};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, Image, Texture2D};

use super::anim::Anim;
use super::atlas::{self, ArtError, BLANK, Region, SIDE, Sprite};
use super::sheet::SpriteSheet;
use crate::draw::palette;

/// How to draw a sprite.
#[derive(Clone, Copy, Debug)]
pub struct SpriteStyle {
    /// About the anchor. A negative `x` faces left.
    pub scale: Vec2,
    /// Multiplies the sprite's colours and opacity.
    pub tint: Color,
    /// Shears it to stand on ground that falls this much for each pixel to the right.
    pub slope: f32,
}

impl SpriteStyle {
    /// Just as it was drawn.
    pub const PLAIN: Self = Self { scale: Vec2::ONE, tint: palette::WHITE, slope: 0.0 };

    pub fn tinted(tint: Color) -> Self {
        Self { tint, ..Self::PLAIN }
    }

    /// Mirrored if `sign` is negative.
    pub fn facing(self, sign: f32) -> Self {
        Self { scale: self.scale * vec2(sign.signum(), 1.0), ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }
}

/// All the game's pictures. Positions are canvas pixels.
pub struct Art {
    atlas: Texture2D,
    pub(super) regions: Vec<Region>,
    /// The ground's sheet, kept because the terrain is painted from it on the CPU.
    pub(in crate::draw) ground_tiles: Image,
    /// How many sheets have been swapped, so that what was painted from one can be redone.
    pub(in crate::draw) reloads: u32,
    /// Reused for each shape, so that drawing does not allocate.
    mesh: RefCell<Mesh>,
}

impl Art {
    /// The built-in sheets. Needs the window to be open.
    pub fn load() -> Self {
        let atlas = blank_texture(SIDE);
        paste(&atlas, &Image::gen_image_color(BLANK as u16, BLANK as u16, WHITE), UVec2::ZERO);
        let mut ground_tiles = Image::empty();
        let upload = |(sheet, (region, image)): (SpriteSheet, (Region, Image))| {
            paste(&atlas, &image, region.corner);
            if sheet == SpriteSheet::Ground {
                ground_tiles = image;
            }
            region
        };
        let regions = SpriteSheet::ALL.into_iter().zip(atlas::pack()).map(upload).collect();
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self { atlas, regions, ground_tiles, reloads: 0, mesh: RefCell::new(mesh) }
    }

    /// Swaps in an edited sheet. After an error the old one stays.
    pub fn reload(&mut self, sheet: SpriteSheet, png: &[u8]) -> Result<(), ArtError> {
        let region = &mut self.regions[sheet as usize];
        let image = region.replace(sheet, png)?;
        paste(&self.atlas, &image, region.corner);
        if sheet == SpriteSheet::Ground {
            self.ground_tiles = image;
        }
        self.reloads += 1;
        Ok(())
    }

    /// The first frame of `anim`, as it was drawn.
    pub fn icon(&self, anim: Anim, at: Vec2) {
        self.frame(anim, 0, at, SpriteStyle::PLAIN);
    }

    /// The frame that `anim` shows `ticks` after its start.
    pub fn play(&self, anim: Anim, ticks: u32, at: Vec2, style: SpriteStyle) {
        self.frame(anim, anim.frame_at(ticks, self.frames(anim)), at, style);
    }

    /// One frame of `anim`. Past the last, it counts from the first again.
    pub fn frame(&self, anim: Anim, frame: usize, at: Vec2, style: SpriteStyle) {
        if let Some(cell) = self.cell(anim.sheet, anim.row, frame % self.frames(anim).max(1)) {
            self.stamp(cell, at, style);
        }
    }

    /// Like [`Art::play`], but made to end exactly at `bottom`: cut short, or carried on down by
    /// repeating its last `rows` rows. For trunks, foundations and water.
    pub fn play_down_to(
        &self,
        anim: Anim,
        ticks: u32,
        at: Vec2,
        bottom: f32,
        rows: f32,
        tint: Color,
    ) {
        let frames = self.frames(anim);
        let frame = anim.frame_at(ticks, frames) % frames.max(1);
        let Some(Sprite { mut source, mut offset }) = self.cell(anim.sheet, anim.row, frame) else {
            return;
        };
        let (depth, rows) = ((bottom - at.y).round(), rows.min(source.h));
        while offset.y < depth {
            if at.y + offset.y + source.h > 0.0 {
                let source = Rect { h: source.h.min(depth - offset.y), ..source };
                self.stamp(Sprite { source, offset }, at, SpriteStyle::tinted(tint));
            }
            offset.y += source.h;
            source = Rect { y: source.bottom() - rows, h: rows, ..source };
        }
    }

    /// The first frame of `anim`, turned clockwise about its anchor by `angle` radians.
    pub fn rotated(&self, anim: Anim, at: Vec2, angle: f32, tint: Color) {
        if let Some(sprite) = self.cell(anim.sheet, anim.row, 0) {
            let points = corners(sprite.offset, sprite.offset + sprite.source.size());
            let points = points.map(|point| at.round() + Vec2::from_angle(angle).rotate(point));
            self.fan(&self.atlas, points.into_iter().zip(texture_corners(sprite)), tint);
        }
    }

    /// As much of the middle of `anim`'s first frame as fills `area`.
    pub fn cropped(&self, anim: Anim, area: Rect, tint: Color) {
        if let Some(Sprite { source, .. }) = self.cell(anim.sheet, anim.row, 0) {
            let corner = (source.center() - area.size() / 2.0).floor();
            let cell =
                Sprite { source: Rect { x: corner.x, y: corner.y, ..area }, offset: Vec2::ZERO };
            self.stamp(cell, area.point(), SpriteStyle::tinted(tint));
        }
    }

    /// How many frames `anim` has.
    pub fn frames(&self, anim: Anim) -> usize {
        let row = self.regions[anim.sheet as usize].rows.get(anim.row);
        row.map_or(0, |row| row.iter().map_while(Option::as_ref).count())
    }

    pub fn rect(&self, rect: Rect, color: Color) {
        self.polygon(&corners(rect.point().round(), (rect.point() + rect.size()).round()), color);
    }

    /// A border one pixel wide, just inside `rect`.
    pub fn rect_lines(&self, rect: Rect, color: Color) {
        let Rect { x, y, w, h } = rect;
        self.rect(Rect::new(x, y, w, 1.0), color);
        self.rect(Rect::new(x, y + h - 1.0, w, 1.0), color);
        self.rect(Rect::new(x, y + 1.0, 1.0, h - 2.0), color);
        self.rect(Rect::new(x + w - 1.0, y + 1.0, 1.0, h - 2.0), color);
    }

    pub fn pixel(&self, at: Vec2, color: Color) {
        self.rect(Rect::new(at.x, at.y, 1.0, 1.0), color);
    }

    /// A line exactly one pixel thick, whatever its angle.
    pub fn line(&self, from: Vec2, to: Vec2, color: Color) {
        let along = (to - from).abs();
        let across = if along.x >= along.y { Vec2::Y } else { Vec2::X };
        self.polygon(&[from, to, to + across, from + across], color);
    }

    /// A line through `points`.
    pub fn path(&self, points: impl Iterator<Item = Vec2>, color: Color) {
        points.map(Vec2::round).reduce(|from, to| {
            self.line(from, to, color);
            to
        });
    }

    /// Dots evenly spaced along a line through `points`.
    pub fn dotted_path(&self, points: impl Iterator<Item = Vec2>, color: Color) {
        const SPACING: f32 = 3.0;
        let mut due = 0.0;
        points.reduce(|from, to| {
            let length = from.distance(to);
            while due < length {
                self.pixel(from.lerp(to, due / length).round(), color);
                due += SPACING;
            }
            due -= length;
            to
        });
    }

    pub fn disc(&self, centre: Vec2, radius: f32, color: Color) {
        let points: [Vec2; 32] =
            std::array::from_fn(|index| centre + unit_circle(index as f32 / 32.0) * radius);
        self.polygon(&points, color);
    }

    /// The outline of an ellipse.
    pub fn ring(&self, centre: Vec2, radii: Vec2, color: Color) {
        // A larger one needs more sides, or its corners would show.
        let sides = (radii.max_element() / 3.0).round().max(32.0);
        let corner = |index: u32| centre + unit_circle(index as f32 / sides) * radii;
        for index in 0..sides as u32 {
            self.line(corner(index), corner(index + 1), color);
        }
    }

    /// Fills a polygon, all of which can be seen from its first point.
    pub fn polygon(&self, points: &[Vec2], color: Color) {
        let blank = Vec2::splat(BLANK as f32 / 2.0 / SIDE as f32);
        self.fan(&self.atlas, points.iter().map(|&point| (point, blank)), color);
    }

    /// Fills `rect` with the colour of a strip's bottom left pixel.
    pub fn extend_down(&self, strip: Anim, rect: Rect, tint: Color) {
        if let Some(Sprite { source, .. }) = self.cell(strip.sheet, strip.row, 0)
            && rect.h > 0.0
        {
            let texel = vec2(source.x + 0.5, source.bottom() - 0.5) / SIDE as f32;
            let points = corners(rect.point(), rect.point() + rect.size());
            self.fan(&self.atlas, points.into_iter().map(|point| (point, texel)), tint);
        }
    }

    pub fn cell(&self, sheet: SpriteSheet, row: usize, column: usize) -> Option<Sprite> {
        self.regions[sheet as usize].rows.get(row)?[column]
    }

    pub fn stamp(&self, cell: Sprite, at: Vec2, style: SpriteStyle) {
        let place = |offset: Vec2| at.round() + (offset * style.scale).round();
        let points = corners(place(cell.offset), place(cell.offset + cell.source.size()));
        let points = points.map(|point| point + Vec2::Y * (point.x - at.x.round()) * style.slope);
        self.fan(&self.atlas, points.into_iter().zip(texture_corners(cell)), style.tint);
    }

    /// Fills a triangle fan of points, each paired with its place in `texture`.
    pub fn fan(
        &self,
        texture: &Texture2D,
        points: impl Iterator<Item = (Vec2, Vec2)>,
        color: Color,
    ) {
        let mesh = &mut *self.mesh.borrow_mut();
        mesh.vertices.clear();
        mesh.vertices.extend(points.map(|(at, uv)| Vertex::new2(at.extend(0.0), uv, color)));
        mesh.indices.clear();
        mesh.indices.extend((2..mesh.vertices.len() as u16).flat_map(|last| [0, last - 1, last]));
        mesh.texture = Some(texture.weak_clone());
        draw_mesh(mesh);
    }
}

fn texture_corners(Sprite { source, .. }: Sprite) -> [Vec2; 4] {
    corners(source.point(), source.point() + source.size()).map(|corner| corner / SIDE as f32)
}

/// A clear, square texture with hard pixels.
pub fn blank_texture(side: u32) -> Texture2D {
    let pixels = vec![0; (side * side * 4) as usize];
    let texture = Texture2D::from_rgba8(side as u16, side as u16, &pixels);
    texture.set_filter(FilterMode::Nearest);
    texture
}

pub fn paste(texture: &Texture2D, image: &Image, corner: UVec2) {
    let corner = corner.as_ivec2();
    texture.update_part(image, corner.x, corner.y, image.width.into(), image.height.into());
}

pub fn corners(min: Vec2, max: Vec2) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

/// The point this many `turns` round a circle of radius 1.
fn unit_circle(turns: f32) -> Vec2 {
    Vec2::from_angle(turns * std::f32::consts::TAU)
}
