//! Tile objects and templates. The places are those at which Tiled draws them.

use macroquad::math::{Vec2, vec2};
use pounce::formats::{FormatError, read_field};
use pounce::sim::data::{Field, Kind, Shape, Spawn};

use crate::support::{assert_refused, edited, map_with};

const CAST: &str = r#"<tileset tilewidth="32" tileheight="16">
<tile id="0" type="dog"><image width="16" height="16"/>
<properties><property name="asleep" value="true"/></properties></tile>
<tile id="1" type="rabbit"><image width="32" height="8"/>
<properties><property name="facing" value="left"/></properties></tile>
<tile id="2" type="slope"><image width="16" height="16"/></tile>
</tileset>"#;
const DOG: &str = r#"<template><tileset firstgid="1" source="cast.tsx"/>
<object gid="1" width="16" height="16"/></template>"#;
const ACROSS: u32 = 1 << 31;
const OVER: u32 = 1 << 30;

/// A field with one object at (200, 100), in which the tileset's first tile is 5.
fn read(tileset: Option<&str>, attributes: &str, inner: &str) -> Result<Field, FormatError> {
    let text = map_with(&format!(r#"<object x="200" y="100" {attributes}>{inner}</object>"#));
    let text = edited(&text, "</map>", r#"<tileset firstgid="5" source="cast.tsx"/></map>"#);
    read_field(&text, &mut |path| {
        let text = if path.ends_with("dog.tx") { Some(DOG) } else { tileset };
        text.map(str::to_owned).ok_or_else(|| "missing".to_owned())
    })
}

fn spawn(attributes: &str, inner: &str) -> Spawn {
    read(Some(CAST), attributes, inner).unwrap().spawns[1]
}

#[test]
fn a_tileset_that_cannot_be_read_is_refused_only_if_an_object_shows_it() {
    let faults = [(None, "missing"), (Some("{}"), "JSON"), (Some(&CAST[..99]), "cut short")];
    for (tileset, cause) in faults {
        for attributes in [r#"gid="5""#, r#"template="dog.tx""#] {
            assert_refused(read(tileset, attributes, ""), &["tileset `cast.tsx`", cause]);
        }
        assert!(read(tileset, r#"type="dog""#, "").is_ok());
    }
}

#[test]
fn a_body_stands_at_the_foot_of_its_picture() {
    let offset = r#"><tileoffset x="20" y="-10"/>"#;
    let cases: [(&str, &str, Vec2); 7] = [
        (">", r#"gid="5""#, vec2(208.0, 100.0)),
        (">", r#"gid="6" width="0""#, vec2(216.0, 100.0)),
        (offset, r#"gid="5" width="16" height="16""#, vec2(228.0, 90.0)),
        (offset, r#"gid="5" width="32" height="8""#, vec2(256.0, 95.0)),
        (offset, r#"template="dog.tx" width="40""#, vec2(228.0, 90.0)),
        (r#" objectalignment="topright">"#, r#"gid="6""#, vec2(184.0, 108.0)),
        (r#" fillmode="preserve-aspect-fit">"#, r#"gid="6" height="32""#, vec2(216.0, 88.0)),
    ];
    for (more, attributes, feet) in cases {
        let field = read(Some(&CAST.replacen('>', more, 1)), attributes, "").unwrap();
        assert_eq!(field.spawns[1].feet, feet, "{more} {attributes}");
    }
}

#[test]
fn an_object_that_shows_another_tile_than_its_template_takes_after_that_tile() {
    let (dog, rabbit) =
        (spawn(r#"template="dog.tx""#, ""), spawn(r#"template="dog.tx" gid="6""#, ""));
    assert_eq!((dog.kind, dog.asleep), (Kind::Dog, true));
    assert_eq!(rabbit, Spawn { facing: -1.0, ..Spawn::new(3, Kind::Rabbit, dog.feet) });
}

#[test]
fn a_flipped_picture_points_the_other_way_unless_the_object_says_which() {
    let left = r#"<properties><property name="facing" value="left"/></properties>"#;
    let flipped = |tile: u32| format!(r#"gid="{}""#, tile | ACROSS);
    assert_eq!(spawn(&flipped(5), "").facing, -1.0);
    assert_eq!(spawn(&flipped(6), "").facing, 1.0);
    assert_eq!(spawn(&flipped(5), left).facing, -1.0);
    assert_eq!(spawn(&format!(r#"template="dog.tx" {}"#, flipped(5)), "").facing, -1.0);
    assert_eq!(read(Some(CAST), &flipped(7), "").unwrap().pieces[1].shape, Shape::SlopeRisingLeft);
    assert_refused(read(Some(CAST), &format!(r#"gid="{}""#, 7 | OVER), ""), &["upside down"]);
}
