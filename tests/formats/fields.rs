//! Maps that must be read, and what they must give.

use macroquad::math::vec2;
use pounce::files::load_field;
use pounce::formats::{FIELD_FILES, Settings, built_in_fields};
use pounce::sim::data::{
    Bounds, Field, Kind, Landmark, LandmarkKind, Place, Shape, Sky, Spawn, TerrainPiece,
};
use pounce::sim::rules::World;
use pounce::sim::space::Stage;

use crate::support::{FROM_TILED, PLAIN, assert_refused, edited, map_with, read};

#[test]
fn every_class_and_property_is_read() {
    let field = read(PLAIN).unwrap();
    assert_eq!((field.name.as_str(), field.sky, field.quota), ("Café & Copse", Sky::Night, 2));
    assert_eq!(field.size, vec2(800.0, 240.0));
    let area = |x, y, width, height| Bounds::new(vec2(x, y), vec2(width, height));
    let piece = |shape, bounds, bevel| TerrainPiece { shape, bounds, bevel };
    let pieces = [
        piece(Shape::Box, area(-20.0, 200.0, 840.0, 64.0), None),
        piece(Shape::Box, area(300.0, 140.0, 96.0, 16.0), Some(4.5)),
        piece(Shape::SlopeRisingLeft, area(500.0, 168.0, 80.0, 32.0), None),
        piece(Shape::Hill, area(600.0, 180.0, 120.0, 20.0), None),
    ];
    assert_eq!(field.pieces, pieces);
    assert_eq!(field.bushes, [area(24.0, 176.0, 32.0, 24.0)]);
    let ground = |x: f32| vec2(x, 200.0);
    let spawns = [
        Spawn::new(6, Kind::Fox, ground(40.0)),
        Spawn::new(7, Kind::Rabbit, ground(150.25)),
        Spawn { facing: -1.0, ..Spawn::new(8, Kind::Rabbit, vec2(340.0, 140.0)) },
        Spawn::new(9, Kind::Rabbit, ground(260.0)),
        Spawn { asleep: true, ..Spawn::new(10, Kind::Dog, ground(440.0)) },
        Spawn { paranoia: 0.25, ..Spawn::new(11, Kind::Hare, ground(740.0)) },
        Spawn::new(16, Kind::Barrel, ground(410.0)),
    ];
    assert_eq!(field.spawns, spawns);
    assert_eq!(field.goals().collect::<Vec<_>>(), [780.0, 380.0, 90.0].map(ground));
    assert_eq!((field.warrens, field.lanterns), (vec![ground(200.0)], vec![ground(120.0)]));
}

#[test]
fn a_field_is_in_the_meadow_unless_it_names_a_place() {
    assert_eq!(read(PLAIN).unwrap().place, Place::Meadow);
    let crag = edited(PLAIN, r#""sky" value="night""#, r#""place" value="Crag""#);
    assert_eq!(read(&crag).unwrap().place, Place::Crag);
}

#[test]
fn kind_chooses_a_landmark_and_is_the_designers_own_word_on_anything_else() {
    let with_kind = |class: &str| {
        let kind = r#"<properties><property name="kind" value="barn"/></properties>"#;
        let object = format!(r#"<object id="3" type="{class}" x="90" y="200">{kind}</object>"#);
        read(&map_with(&object)).unwrap().landmarks
    };
    let barn = Landmark { kind: LandmarkKind::Barn, foot: vec2(90.0, 200.0) };
    assert_eq!(with_kind("landmark"), [barn]);
    assert_eq!(with_kind("lantern"), []);
}

#[test]
fn a_map_saved_by_tiled_reads_the_same_as_a_plain_one() {
    let mut plain = read(PLAIN).unwrap();
    // One rabbit's picture is flipped.
    plain.spawns[1].facing = -1.0;
    plain.remarks = vec!["objects 2, 4, 8, 9: hidden in Tiled, but in play".into()];
    assert_eq!(read(FROM_TILED), Ok(plain));
}

#[test]
fn the_ways_of_other_versions_and_editors_change_nothing() {
    let own_class = r#"<property name="review" type="class" propertytype="Review">
        <properties><property name="sky" value="too dark"/></properties></property></properties>"#;
    let edits = [
        (" type=\"rabbit\"", " class=\"rabbit\""),
        (" type=\"dog\"", " type=\"\" class=\" Dog \""),
        ("\n", "\r\n"),
        ("<map ", "<!DOCTYPE map SYSTEM \"map.dtd\"><!-- draft --><map class=\"Level\" "),
        ("value=\"night\"/>", "propertytype=\"Sky\">night</property>"),
        ("type=\"int\" value=\"2\"", "type=\"float\" value=\"2.0\""),
        ("type=\"bool\" value=\"true\"", "type=\"int\" value=\"1\""),
        ("type=\"hill\"", "type=\"hill\" rotation=\"-360\""),
        ("</properties>", own_class),
    ];
    for (from, to) in edits {
        assert_eq!(read(&edited(PLAIN, from, to)), Ok(read(PLAIN).unwrap()), "{to}");
    }
}

#[test]
fn groups_nest_as_deep_as_the_xml_reader_goes() {
    let nested = |pairs: usize| {
        let opening = "<group offsetx=\"1\"><group offsetx=\"-1\">".repeat(pairs);
        let text = edited(PLAIN, "<objectgroup", &format!("{opening}<objectgroup"));
        read(&edited(&text, "</map>", &format!("{}</map>", "</group>".repeat(2 * pairs))))
    };
    assert_eq!(nested(32_760), Ok(read(PLAIN).unwrap()));
    assert_refused(nested(32_768), &["nested over 65,535 deep"]);
}

#[test]
fn a_designers_own_property_changes_nothing_and_is_remarked_on_if_it_is_like_one_of_ours() {
    let cases = [
        (
            r#"type="box" width="9" height="9""#,
            "level",
            "`level` is ignored; did you mean `bevel`?",
        ),
        (
            r#"type="hill" width="9" height="9""#,
            "bevel",
            "`bevel` is ignored, as it belongs to another class",
        ),
        (r#"type="rabbit""#, "asleep", "`asleep` is ignored, as it belongs to another class"),
        (r#"type="dog""#, "pounces", "`pounces` is ignored, as it belongs to another class"),
        (r#"type="dog""#, "sky", "`sky` is ignored, as it belongs to the map"),
    ];
    for (attributes, name, remark) in cases {
        let with = |inner: &str| read(&map_with(&format!("<object {attributes}>{inner}</object>")));
        let own = format!(r#"<properties><property name="{name}" value="deep"/></properties>"#);
        let remarks = vec![format!("object 3: {remark}")];
        assert_eq!(with(&own), Ok(Field { remarks, ..with("").unwrap() }));
    }
    let typo = read(&edited(PLAIN, "\"quota\"", "\"qouta\"")).unwrap();
    assert_eq!(typo.remarks, ["map: `qouta` is ignored; did you mean `quota`?"]);
}

#[test]
fn a_blank_property_takes_the_default() {
    let blank = read(&edited(&edited(PLAIN, "\"4.5\"", "\"\""), "\"night\"", "\" \"")).unwrap();
    assert_eq!((blank.pieces[1].bevel, blank.sky), (None, Sky::Dusk));
}

#[test]
fn every_kind_of_body_is_a_class() {
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::Fox) {
        let objects = format!(r#"<object type="{}"/><object type="burrow"/>"#, kind.name());
        assert_eq!(read(&map_with(&objects)).unwrap().spawns[1].kind, kind);
    }
}

#[test]
fn a_note_may_hold_any_text() {
    let text = r#"xmlns="a" "#.repeat(300);
    let note = format!(r#"<object id="1000"><text>{text}</text></object>"#);
    assert_eq!(read(&map_with(&note)).unwrap().spawns.len(), 1);
}

#[test]
fn bytes_that_are_not_utf_8_are_refused_in_the_name_and_harmless_in_a_comment() {
    let folder = tempfile::tempdir().unwrap();
    let load_as_latin_1 = |text: &str| {
        let path = folder.path().join("old.tmx");
        std::fs::write(&path, text.chars().map(|letter| letter as u8).collect::<Vec<_>>()).unwrap();
        load_field(&path, &mut Vec::new())
    };
    assert!(load_as_latin_1(PLAIN).unwrap_err().contains("old.tmx: map: its name is not in UTF-8"));
    assert_eq!(load_as_latin_1(&map_with("<!-- Café -->")).unwrap().name, "old");
}

#[test]
fn the_par_is_read_and_a_word_like_it_is_the_designers_own() {
    let with = |name| read(&edited(PLAIN, "\"quota\"", name)).unwrap().par;
    assert_eq!([with("\"par\""), with("\"part\"")], [Some(2.0), None]);
}

#[test]
fn the_quota_is_every_rabbit_unless_it_is_given() {
    assert_eq!(read(&edited(PLAIN, "\"quota\"", "\"was\"")).unwrap().quota, 3);
    assert_eq!(read(&map_with("")).unwrap().quota, 0);
}

#[test]
fn carrots_with_no_order_come_last_in_id_order() {
    let patches = r#"<object id="5" type="carrots" x="5"/><object id="4" type="carrots" x="4"/>
        <object id="6" type="carrots" x="6">
        <properties><property name="order" value="7"/></properties></object>"#;
    let carrots = read(&map_with(patches)).unwrap().carrots;
    assert_eq!(carrots.iter().map(|at| at.x).collect::<Vec<_>>(), [6.0, 4.0, 5.0]);
}

#[test]
fn a_body_a_little_inside_the_ground_stands_on_it() {
    let field = read(&map_with(r#"<object type="rabbit" x="300" y="224"/>"#)).unwrap();
    let rabbit = World::new(Stage::new(field, Settings::default().tuning()), 0).bodies()[1];
    assert_eq!((rabbit.feet, rabbit.grounded), (vec2(300.0, 200.0), true));
}

#[test]
fn a_map_at_the_limits_is_read() {
    let text = map_with(&r#"<object type="lantern"/>"#.repeat(49_998));
    let field = read(&edited(&text, "width=\"100\"", "width=\"4096\"")).unwrap();
    assert_eq!((field.size.x, field.lanterns.len()), (32_768.0, 49_998));
}

#[test]
fn every_file_in_the_fields_folder_is_built_in_in_order_and_named() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fields")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut files: Vec<String> = names.filter(|name| name.ends_with(".tmx")).collect();
    files.sort();
    assert_eq!(files, FIELD_FILES.iter().map(|file| file.0).collect::<Vec<_>>());
    assert!(built_in_fields().iter().all(|field| !field.name.is_empty()));
}
