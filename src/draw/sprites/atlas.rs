//! The texture atlas: packs every sheet into one picture (skyline packing), and trims each cell to
//! what is drawn in it.

use macroquad::math::{Rect, UVec2, Vec2, uvec2};
use macroquad::prelude::ImageFormat;
use macroquad::texture::Image;

use super::sheet::SpriteSheet;

/// The atlas's width and height.
pub const SIDE: u32 = 2048;
/// The corner of the atlas is a white square this wide, for plain shapes.
pub const BLANK: u32 = 4;

/// Why a PNG cannot stand in for a sheet.
#[derive(Debug, thiserror::Error)]
pub enum ArtError {
    #[error("{file} is not a readable PNG: {cause}")]
    Unreadable { file: &'static str, cause: String },
    #[error("{file} is {}x{} px, but must stay {}x{}", found.x, found.y, wanted.x, wanted.y)]
    WrongSize { file: &'static str, found: UVec2, wanted: UVec2 },
}

/// The drawn part of one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Where it is in the atlas.
    pub source: Rect,
    /// Its top left corner, from the sheet's anchor.
    pub offset: Vec2,
}

/// One sheet's place in the atlas.
#[derive(Default)]
pub struct Region {
    pub corner: UVec2,
    size: UVec2,
    /// Row by row, with `None` for an empty cell.
    pub rows: Vec<Vec<Option<Sprite>>>,
}

impl Region {
    /// Takes the cells from a new version of the sheet, and returns its pixels.
    pub fn replace(&mut self, sheet: SpriteSheet, png: &[u8]) -> Result<Image, ArtError> {
        let image = decode(sheet, png)?;
        let found = size_of(&image);
        if found != self.size {
            return Err(ArtError::WrongSize { file: sheet.file_name(), found, wanted: self.size });
        }
        *self = Self::measure(sheet, &image, self.corner);
        Ok(image)
    }

    fn measure(sheet: SpriteSheet, image: &Image, corner: UVec2) -> Self {
        let (layout, size) = (sheet.layout(), size_of(image));
        let cell_at = |column: u32, row: u32| {
            let origin = uvec2(column, row) * layout.cell;
            let (min, max) = drawn_bounds(image, origin, layout.cell)?;
            let (at, extent) = ((corner + min).as_vec2(), (max - min).as_vec2());
            let source = Rect::new(at.x, at.y, extent.x, extent.y);
            Some(Sprite { source, offset: (min - origin).as_vec2() - layout.anchor })
        };
        let count = size / layout.cell;
        let rows = (0..count.y).map(|y| (0..count.x).map(|x| cell_at(x, y)).collect()).collect();
        Self { corner, size, rows }
    }
}

/// The built-in sheets, each with its place, in the order of [`SpriteSheet::ALL`].
pub fn pack() -> Vec<(Region, Image)> {
    let decode =
        |sheet: SpriteSheet| decode(sheet, sheet.layout().png).expect("built-in sheets are PNGs");
    // The lowest free row above each column of the atlas.
    let mut skyline = vec![0; SIDE as usize];
    skyline[..BLANK as usize].fill(BLANK);
    let place = |sheet: SpriteSheet| {
        let image = decode(sheet);
        let size = size_of(&image);
        let span = |x: u32| x as usize..(x + size.x) as usize;
        let top = |x: u32| skyline[span(x)].iter().copied().max().unwrap_or(0);
        let x = (0..=SIDE - size.x).step_by(8).min_by_key(|&x| top(x)).unwrap_or(0);
        let corner = uvec2(x, top(x));
        skyline[span(x)].fill(corner.y + size.y);
        (Region::measure(sheet, &image, corner), image)
    };
    SpriteSheet::ALL.into_iter().map(place).collect()
}

fn decode(sheet: SpriteSheet, png: &[u8]) -> Result<Image, ArtError> {
    Image::from_file_with_format(png, Some(ImageFormat::Png)).map_err(|error| {
        let cause = match error {
            macroquad::Error::ImageError(cause) => cause.to_string(),
            other => other.to_string(),
        };
        ArtError::Unreadable { file: sheet.file_name(), cause }
    })
}

fn size_of(image: &Image) -> UVec2 {
    uvec2(image.width.into(), image.height.into())
}

/// The corners of the smallest box round the visible pixels of one cell.
fn drawn_bounds(image: &Image, origin: UVec2, cell: UVec2) -> Option<(UVec2, UVec2)> {
    let pixels = image.get_image_data();
    let rows = (origin.y..origin.y + cell.y).filter_map(|y| {
        let row = &pixels[(y * u32::from(image.width) + origin.x) as usize..][..cell.x as usize];
        let first = row.iter().position(|pixel| pixel[3] > 0)? as u32;
        let last = row.iter().rposition(|pixel| pixel[3] > 0)? as u32;
        Some((uvec2(origin.x + first, y), uvec2(origin.x + last + 1, y + 1)))
    });
    rows.reduce(|all, row| (all.0.min(row.0), all.1.max(row.1)))
}

#[cfg(test)]
mod tests {

    use macroquad::math::UVec2;

    use super::super::sheet::SpriteSheet;
    use super::{BLANK, SIDE, pack};

    #[test]
    fn sheets_fit_the_atlas_and_do_not_overlap() {
        let mut taken = vec![(UVec2::ZERO, UVec2::splat(BLANK))];
        for (index, (region, _)) in pack().iter().enumerate() {
            let sheet = SpriteSheet::ALL[index];
            let (min, max) = (region.corner, region.corner + region.size);
            assert_eq!(sheet as usize, index);
            assert_eq!(region.size % sheet.layout().cell, UVec2::ZERO, "{sheet:?} is whole cells");
            assert!(max.max_element() <= SIDE, "{sheet:?} fits");
            assert!(taken.iter().all(|&(a, b)| b.cmple(min).any() || max.cmple(a).any()));
            taken.push((min, max));
        }
    }

    #[test]
    fn a_broken_or_resized_sheet_is_refused_and_changes_nothing() {
        let (mut region, _) = pack().swap_remove(SpriteSheet::Fox as usize);
        let (before, png) = (region.rows.clone(), SpriteSheet::Fox.layout().png);
        for broken in [&[][..], b"not a picture", &png[..png.len() / 2]] {
            let error = region.replace(SpriteSheet::Fox, broken).unwrap_err().to_string();
            assert!(error.starts_with("fox.png is not a readable PNG"), "{error}");
        }
        let error = region
            .replace(SpriteSheet::Fox, SpriteSheet::Logo.layout().png)
            .unwrap_err()
            .to_string();
        assert!(error.starts_with("fox.png is 256x88 px, but must stay"), "{error}");
        assert_eq!(region.rows, before);
        assert!(region.replace(SpriteSheet::Fox, png).is_ok());
    }
}
