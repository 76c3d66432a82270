//! Maps that must be refused, and what the message must name.

use pounce::formats::read_field;

use crate::support::{PLAIN, assert_refused, edited, map_with, read};

#[track_caller]
fn assert_object_refused(object: &str, cause: &str) {
    assert_refused(read(&map_with(object)), &["line 4: object 7", cause]);
}

#[test]
fn an_object_that_the_game_cannot_honour_is_named_with_its_line() {
    let cases = [
        (r#"type="rabit""#, "", "did you mean `rabbit`?"),
        (r#"type="wolf""#, "", "use one of: box, slope"),
        (r#"name="rabbit""#, "", "(named `rabbit`): it has no class"),
        (r#"type="box" width="9" height="9" rotation="30""#, "", "rotated by 30"),
        (r#"type="box" width="9" height="9""#, "<ellipse/>", "an ellipse"),
        (r#"type="hill""#, r#"<polygon points="0,0 9,9 0,9"/>"#, "a polygon"),
        (r#"type="bush""#, "<point/>", "it is a point"),
        (r#"type="box" width="9""#, "", "9 by 0 px"),
        (r#"type="box" width="-9" height="9""#, "", "-9 by 9 px"),
        (r#"type="box" width="1e30" height="9""#, "", "shrink it"),
        (r#"type="dog" width="9" height="9""#, "", "Insert Point"),
        (r#"type="dog" x="NaN""#, "", "its x is `NaN`"),
        (r#"type="dog" y="1e999""#, "", "its y is `1e999`"),
        (r#"type="dog" x="1,5""#, "", "its x is `1,5`"),
        (r#"type="dog" x="801""#, "", "outside the map"),
        (r#"type="warren" y="-1""#, "", "outside the map"),
        (r#"type="dog" x="300" y="225""#, "", "buried"),
        (r#"type="carrots" x="300" y="300""#, "", "buried"),
        (r#"type="fox""#, "", "object 2 is another"),
        (r#"type="hare""#, "", "no burrow"),
        (r#"gid="1""#, "", "no tileset has its tile"),
        (r#"template="gone.tx""#, "", "template `gone.tx`"),
    ];
    for (attributes, inner, cause) in cases {
        assert_object_refused(&format!("<object id=\"7\" {attributes}>{inner}</object>"), cause);
    }
}

#[test]
fn a_property_that_would_be_misread_is_refused() {
    let cases = [
        ("value=\"left\"", "value=\"up\"", "use one of: right, left"),
        ("value=\"true\"", "value=\"maybe\"", "`asleep` value `maybe`"),
        ("value=\"0.25\"", "value=\"1.5\"", "from 0 to 1"),
        ("value=\"0.25\"", "value=\"nan\"", "from 0 to 1"),
        ("value=\"4.5\"", "value=\"-1\"", "0 or more"),
        ("value=\"10\"", "value=\"first\"", "`order` is `first`"),
        ("value=\"night\"", "value=\"nigth\"", "did you mean `night`?"),
        ("\"quota\"", "\"SKY\"", "`sky` twice"),
        ("value=\"2\"", "value=\"4\"", "from 1 to 3"),
        ("value=\"2\"", "value=\"0\"", "from 1 to 3"),
        ("value=\"2\"", "value=\"1.5\"", "whole number"),
    ];
    for (from, to, cause) in cases {
        assert_refused(read(&edited(PLAIN, from, to)), &["line ", cause]);
    }
}

#[test]
fn a_map_that_the_game_cannot_honour_is_refused() {
    let cases = [
        ("orthogonal", "isometric", "`isometric`"),
        ("infinite=\"0\"", "infinite=\"1\"", "infinite"),
        ("width=\"100\"", "width=\"4097\"", "32776 px, over the limit"),
        ("tileheight=\"8\"", "tileheight=\"4294967295\"", "over the limit"),
        ("tilewidth=\"8\"", "", "no tilewidth"),
        ("\"fox\"", "\"dog\"", "no fox"),
        ("id=\"9\"", "id=\"7\"", "object 7 (`rabbit`): another object has the same id"),
        ("id=\"9\"", "id=\"4294967295\"", "too high"),
        ("\"warren\"", "\"burrow\"", "object 14 is another"),
        ("name=\"all\"", "parallaxx=\"0.5\"", "its layer has parallax"),
        ("name=\"all\"", "name=\"all\" offsetx=\"inf\"", "layer `all`"),
    ];
    for (from, to, cause) in cases {
        assert_refused(read(&edited(PLAIN, from, to)), &["line ", cause]);
    }
}

#[test]
fn text_that_is_no_map_is_refused() {
    assert_refused(read(""), &["empty"]);
    assert_refused(read(&PLAIN[..PLAIN.find("<point").unwrap()]), &["line 18", "cut short"]);
    assert_refused(read(&edited(PLAIN, "&amp;", "&")), &["line 4", "not valid XML"]);
    assert_refused(read("{\"type\": \"map\"}"), &["it is JSON", "XML format"]);
    assert_refused(read("<tileset/>"), &["`tileset`, not a map"]);
}

#[test]
fn a_template_that_refers_to_itself_is_refused() {
    let template = r#"<template><object template="loop.tx"/></template>"#;
    let text = map_with(r#"<object id="7" template="loop.tx"/>"#);
    assert_refused(read_field(&text, &mut |_| Ok(template.into())), &["object 7", "`loop.tx`"]);
}

#[test]
fn a_template_is_read_once_and_all_of_them_are_limited_in_size() {
    let template = format!("<template><object type=\"dog\"/></template>{}", " ".repeat(9 << 20));
    let read = |second: &str| {
        let text = map_with(&format!(r#"<object template="a.tx"/><object template="{second}"/>"#));
        read_field(&text, &mut |_| Ok(template.clone()))
    };
    assert_eq!(read("a.tx").unwrap().spawns.len(), 3);
    assert_refused(read("./a.tx"), &["16 MB"]);
}

#[test]
fn what_would_take_too_much_time_or_memory_is_refused() {
    assert_refused(read(&map_with(&"<object/>".repeat(49_999))), &["50,000 objects"]);
    assert_refused(read("<!DOCTYPE map [<!ENTITY a 'aa'>]><map>&a;</map>"), &["entity"]);
    let floors = map_with(&r#"<object type="box" y="300" width="32768" height="9"/>"#.repeat(824));
    assert_refused(read(&edited(&floors, "width=\"100\"", "width=\"4096\"")), &["27,000,000"]);
    for class in ["box", "bush"] {
        let pair = format!(
            r#"<object type="{class}" y="200" width="30" height="9"/>
               <object type="dog" x="15" y="200"/>"#
        );
        assert_refused(read(&map_with(&pair.repeat(4000))), &["piled-up"]);
    }
}

#[test]
fn hares_and_their_goals_are_limited_by_the_ground_that_they_must_search() {
    let field = |carrots: usize| {
        let point = |class: &str| format!(r#"<object type="{class}" x="15" y="100"/>"#);
        let ledges = r#"<object type="box" x="100" y="150" width="30" height="9"/>"#.repeat(100);
        let cast = point("hare").repeat(500) + &point("carrots").repeat(carrots) + &point("burrow");
        read(&map_with(&(ledges + &cast)))
    };
    assert!(field(80).is_ok());
    assert_refused(field(100), &["500 × 101", "fewer hares"]);
}

#[test]
fn a_message_repeats_little_of_the_file_and_no_control_character() {
    let class = format!("&#155;2J{}", "x".repeat(10_000));
    let message = read(&map_with(&format!("<object type=\"{class}\"/>"))).unwrap_err().message;
    assert!(message.len() < 400 && !message.contains(char::is_control), "{message}");
}
