//! What a link to the site asks for.

use pounce::formats::{Link, Setting};

const MAP: &str = r#"<map orientation="orthogonal" width="80" height="40" tilewidth="8" tileheight="8">
<objectgroup><object id="1" type="box" x="0" y="264" width="640" height="80"/>
<object id="2" template="fox.tx" x="56" y="264"/></objectgroup></map>"#;

fn read(query: &[(&str, &str)]) -> Result<Link, String> {
    Link::read(query, &mut |name| match name {
        "mine.toml" => Ok("[fox]\njump_height = 70\nrun_speed = 99".into()),
        "maps/lane.tmx" => Ok(MAP.into()),
        "maps/fox.tx" => Ok(r#"<template><object type="fox"><point/></object></template>"#.into()),
        _ => Err("the server answered 404".into()),
    })
}

#[test]
fn a_set_lies_over_the_file_wherever_it_stands_and_a_field_brings_its_templates() {
    let query =
        [("set", "fox.jump_height=60"), ("tuning", "mine.toml"), ("field", "maps/lane.tmx")];
    let Link { settings, field } = read(&query).unwrap();
    let value = |key: &str| settings.get(Setting::named(key).unwrap());
    assert_eq!([value("fox.jump_height"), value("fox.run_speed")], [60.0, 99.0]);
    assert_eq!(field.unwrap().0[0].name, "lane");
    assert_eq!(read(&[("field", "3"), ("status", "")]).unwrap().field.unwrap().1, 2);
}

#[test]
fn a_bad_value_or_file_is_named() {
    for (name, value, cause) in [
        ("set", "fox.jump_height=9000", "from 4 to 400"),
        ("tuning", "gone.toml", "cannot read gone.toml: the server answered 404"),
        ("tuning", "maps/lane.tmx", "maps/lane.tmx: line 1"),
        ("field", "mine.toml", "mine.toml: "),
        ("field", "0", "there is no field `0`"),
        ("field", "", "there is no field"),
    ] {
        let message = read(&[(name, value)]).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
