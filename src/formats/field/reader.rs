//! Turns a map's objects into a field, and refuses a field that cannot be played.

use std::collections::BTreeMap;

use macroquad::math::{DVec2, Vec2, dvec2, vec2};
use roxmltree::Node;

use super::inherit::{ObjectShape, OpenLink};
use super::objects::{MapObject, read_objects};
use super::properties::{MAP_PROPERTIES, Properties};
use super::xml::{error_at, integer, parse};
use crate::formats::error::{FormatError, choose, quoted};
use crate::formats::settings::Settings;
use crate::sim::data::{
    Bounds, Field, Id, Kind, Landmark, LandmarkKind, Place, Shape, Sky, Spawn, TerrainPiece,
};
use crate::sim::space::Stage;

// The limits that docs/fields.md states.
const MAX_SIDE: u64 = 32_768;
/// A piece may overhang the map, but not so far that its corners lose their precision.
const MAX_DISTANCE: f64 = 1_000_000.0;
/// Pixels of ground, all along which there are routes.
const MAX_GROUND: u64 = 27_000_000;
/// Hares × goals × pixels of ground: each hare searches all the ground for each goal.
const MAX_HARE_SEARCH: u64 = 500_000_000;
/// The slabs and bushes that all the bodies together may have to look through each tick.
const MAX_COLLISION_TESTS: usize = 10_000_000;
/// Feet this far into the ground were meant to be on it.
const MAX_BURIED_DEPTH: f32 = 24.0;

const PLACES: [(&str, Place); 3] =
    [("meadow", Place::Meadow), ("farm", Place::Farm), ("crag", Place::Crag)];
const SKIES: [(&str, Sky); 4] =
    [("dusk", Sky::Dusk), ("night", Sky::Night), ("dawn", Sky::Dawn), ("day", Sky::Day)];
const FACINGS: [(&str, f32); 2] = [("right", 1.0), ("left", -1.0)];
const LANDMARKS: [(&str, LandmarkKind); 12] = [
    ("oak", LandmarkKind::Oak),
    ("thicket", LandmarkKind::Thicket),
    ("hut", LandmarkKind::Hut),
    ("stones", LandmarkKind::Stones),
    ("farmhouse", LandmarkKind::Farmhouse),
    ("windmill", LandmarkKind::Windmill),
    ("kennel", LandmarkKind::Kennel),
    ("barn", LandmarkKind::Barn),
    ("waterfall", LandmarkKind::Waterfall),
    ("bridge", LandmarkKind::Bridge),
    ("tower", LandmarkKind::Tower),
    ("cairn", LandmarkKind::Cairn),
];

#[derive(Clone, Copy, PartialEq)]
enum ObjectClass {
    Box,
    Slope,
    Hill,
    Bush,
    Body(Kind),
    Warren,
    Burrow,
    Lantern,
    Landmark,
    Carrots,
}

impl ObjectClass {
    /// Each by its name in Tiled. Every `Kind` of body is a class.
    fn all() -> Vec<(&'static str, Self)> {
        let mut all = vec![
            ("box", Self::Box),
            ("slope", Self::Slope),
            ("hill", Self::Hill),
            ("bush", Self::Bush),
        ];
        all.extend(Kind::ALL.map(|kind| (kind.name(), Self::Body(kind))));
        all.extend([
            ("warren", Self::Warren),
            ("burrow", Self::Burrow),
            ("lantern", Self::Lantern),
            ("carrots", Self::Carrots),
            ("landmark", Self::Landmark),
        ]);
        all
    }

    fn properties(self) -> &'static [&'static str] {
        match self {
            Self::Box => &["bevel"],
            Self::Slope => &["bevel", "rises"],
            Self::Body(Kind::Dog) => &["facing", "asleep"],
            Self::Body(Kind::Hare) => &["facing", "paranoia", "pounces"],
            Self::Body(_) => &["facing"],
            Self::Carrots => &["order"],
            Self::Landmark => &["kind"],
            Self::Hill | Self::Bush | Self::Warren | Self::Burrow | Self::Lantern => &[],
        }
    }

    /// The kind of body that must have room to stand at an object of this class.
    fn occupant(self) -> Option<Kind> {
        match self {
            Self::Body(kind) => Some(kind),
            Self::Burrow | Self::Carrots => Some(Kind::Hare),
            Self::Warren => Some(Kind::Rabbit),
            Self::Box | Self::Slope | Self::Hill | Self::Bush | Self::Lantern | Self::Landmark => {
                None
            }
        }
    }
}

/// Reads the text of a `.tmx` file. `open` fetches its templates and tilesets.
pub fn read_field(text: &str, open: OpenLink) -> Result<Field, FormatError> {
    let document = parse(text, "map")?;
    let map = document.root_element();
    let map_error = |cause: String| error_at(map, format!("map: {cause}"));
    let mut field = Field { size: map_size(map).map_err(map_error)?, ..Field::default() };
    let objects = read_objects(map, open)?;
    field.last_id = objects.last().map_or(0, |object| object.id);

    let (classes, mut added, mut carrots) = (ObjectClass::all(), Vec::new(), Vec::new());
    for object in objects.iter().filter(|object| !is_note(object)) {
        let error = |cause: String| object.error(cause);
        let class = class_of(object, &classes).map_err(error)?;
        add_object(object, class, &mut field, &mut carrots).map_err(error)?;
        added.push((object, class));
    }
    carrots.sort_by(|a, b| a.0.total_cmp(&b.0));
    field.carrots = carrots.into_iter().map(|(_, at)| at).collect();

    field.remarks = remarks(&added)?;
    check_placement(&field, &added)?;
    if field.spawns_of(Kind::Fox).next().is_none() {
        return Err(map_error("it has no fox; add a point whose class is `fox`".into()));
    }
    check_route_sizes(&field).map_err(map_error)?;
    read_map_properties(map, &mut field).map_err(map_error)?;
    Ok(field)
}

fn map_size(map: Node) -> Result<Vec2, String> {
    if let Some(other) = map.attribute("orientation").filter(|&way| way != "orthogonal") {
        return Err(format!("it is {}; set its orientation to Orthogonal", quoted(other)));
    }
    if map.attribute("infinite").is_some_and(|flag| !["0", "false"].contains(&flag)) {
        return Err("it is infinite; untick Infinite in Map > Map Properties".into());
    }
    let required = |name: &str| match integer(map, name)? {
        None | Some(0) => Err(format!("it has no {name}; make that 1 or more")),
        Some(count) => Ok(u64::from(count)),
    };
    let side = |tiles: &str, tile: &str| match required(tiles)? * required(tile)? {
        pixels @ ..=MAX_SIDE => Ok(pixels as f32),
        pixels => Err(format!("its {tiles} is {pixels} px, over the limit of 32,768; resize it")),
    };
    Ok(vec2(side("width", "tilewidth")?, side("height", "tileheight")?))
}

fn read_map_properties(map: Node, field: &mut Field) -> Result<(), String> {
    let properties = Properties::of(map);
    let remarks = properties.check(&MAP_PROPERTIES)?;
    field.remarks.extend(remarks.iter().map(|remark| format!("map: {remark}")));
    field.name = properties.text("name").unwrap_or_default().replace(char::is_control, " ");
    field.place = properties.choice("place", &PLACES)?;
    field.sky = properties.choice("sky", &SKIES)?;

    let rabbits = field.spawns_of(Kind::Rabbit).count() as f32;
    let least = rabbits.min(1.0);
    let wanted = format!("a whole number from {least} to {rabbits}, the number of rabbits");
    let legal = |quota: f32| quota.fract() == 0.0 && (least..=rabbits).contains(&quota);
    field.quota = properties.number("quota", &wanted, legal)?.unwrap_or(rabbits) as u32;
    field.par = properties.number("par", "a number of seconds, above 0", |par| par > 0.0)?;
    Ok(())
}

/// Text, and a picture with no class, are for the designer alone.
fn is_note(object: &MapObject) -> bool {
    let (shape, class) = (object.data.shape, &object.data.class);
    shape == ObjectShape::Text || shape == ObjectShape::Tile && class.is_empty()
}

fn class_of(object: &MapObject, classes: &[(&str, ObjectClass)]) -> Result<ObjectClass, String> {
    if object.data.class.is_empty() {
        let names = classes.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
        let fix = format!("set its Class (Type, in older Tiled) to one of: {names}");
        return Err(format!("it has no class; {fix}"));
    }
    choose("class", &object.data.class, classes)
}

/// Patches of carrots go to `carrots` with their order, to be sorted.
fn add_object(
    object: &MapObject,
    class: ObjectClass,
    field: &mut Field,
    carrots: &mut Vec<(f32, Vec2)>,
) -> Result<(), String> {
    let properties = &object.data.properties;
    if object.layer.has_parallax {
        return Err("its layer has parallax; set the layer's Parallax Factor to 1, 1".into());
    }
    match class {
        ObjectClass::Box => field.pieces.push(piece(object, Shape::Box)?),
        ObjectClass::Slope => {
            let rises_right = direction(object, "rises")? > 0.0;
            let shape = if rises_right { Shape::SlopeRisingRight } else { Shape::SlopeRisingLeft };
            field.pieces.push(piece(object, shape)?);
        }
        ObjectClass::Hill => field.pieces.push(piece(object, Shape::Hill)?),
        ObjectClass::Bush => field.bushes.push(rectangle(object)?),
        ObjectClass::Body(kind) => field.spawns.push(spawn(object, kind)?),
        ObjectClass::Warren => field.warrens.push(point(object)?),
        ObjectClass::Burrow => field.burrow = Some(point(object)?),
        ObjectClass::Lantern => field.lanterns.push(point(object)?),
        ObjectClass::Landmark => {
            let kind = properties.choice("kind", &LANDMARKS)?;
            field.landmarks.push(Landmark { kind, foot: point(object)? });
        }
        ObjectClass::Carrots => {
            let order = properties.number("order", "a number", |_| true)?;
            carrots.push((order.unwrap_or(f32::INFINITY), point(object)?));
        }
    }
    Ok(())
}

/// Each remark once, after the objects that it is about.
fn remarks(added: &[(&MapObject, ObjectClass)]) -> Result<Vec<String>, FormatError> {
    const MAX_LISTED: usize = 10;
    let mut about: BTreeMap<String, Vec<Id>> = BTreeMap::new();
    for (object, class) in added {
        let remarks = object.data.properties.check(class.properties());
        let is_hidden = object.data.is_hidden || object.layer.is_hidden;
        let hidden = is_hidden.then(|| "hidden in Tiled, but in play".to_owned());
        for remark in remarks.map_err(|cause| object.error(cause))?.into_iter().chain(hidden) {
            about.entry(remark).or_default().push(object.id);
        }
    }
    let line = |(remark, ids): (String, Vec<Id>)| {
        let listed: Vec<String> = ids.iter().take(MAX_LISTED).map(Id::to_string).collect();
        match (listed.join(", "), ids.len()) {
            (id, 1) => format!("object {id}: {remark}"),
            (ids, ..=MAX_LISTED) => format!("objects {ids}: {remark}"),
            (ids, all) => format!("objects {ids} and {} more: {remark}", all - MAX_LISTED),
        }
    };
    Ok(about.into_iter().map(line).collect())
}

/// -1 for left or 1 for right, as the property `name` says and the object's picture is flipped.
fn direction(object: &MapObject, name: &str) -> Result<f32, String> {
    let given = object.data.properties.choice(name, &FACINGS)?;
    Ok(if object.data.is_mirrored { -given } else { given })
}

fn piece(object: &MapObject, shape: Shape) -> Result<TerrainPiece, String> {
    if shape != Shape::Box && object.data.is_upside_down() {
        return Err("it is upside down; untick Flipping > Vertical".into());
    }
    let properties = &object.data.properties;
    let bevel = match shape {
        Shape::Hill => None,
        _ => properties.number("bevel", "a number of pixels, 0 or more", |px| px >= 0.0)?,
    };
    Ok(TerrainPiece { shape, bounds: rectangle(object)?, bevel })
}

fn spawn(object: &MapObject, kind: Kind) -> Result<Spawn, String> {
    let properties = &object.data.properties;
    let mut spawn = Spawn::new(object.id, kind, point(object)?);
    spawn.facing = direction(object, "facing")?;
    if kind == Kind::Dog {
        spawn.asleep = properties.flag("asleep")?;
    }
    if kind == Kind::Hare {
        let is_share = |paranoia: f32| (0.0..=1.0).contains(&paranoia);
        let paranoia = properties.number("paranoia", "a number from 0 to 1", is_share)?;
        let is_digit = |pounces: f32| (1.0..=9.0).contains(&pounces) && pounces.fract() == 0.0;
        let pounces = properties.number("pounces", "a whole number from 1 to 9", is_digit)?;
        spawn.paranoia = paranoia.unwrap_or(spawn.paranoia);
        spawn.pounces = pounces.map_or(spawn.pounces, |pounces| pounces as u32);
    }
    Ok(spawn)
}

fn rectangle(object: &MapObject) -> Result<Bounds, String> {
    let (_, size) = object.data.drawn();
    match object.data.shape {
        ObjectShape::Point => Err("it is a point; draw it with Insert Rectangle".into()),
        ObjectShape::Other(name) => Err(format!("it is {name}; draw it with Insert Rectangle")),
        _ if size.min_element() < 0.1 => {
            Err(format!("it is {} by {} px; give it a width and a height", size.x, size.y))
        }
        _ => Ok(Bounds { min: point_in(object, DVec2::ZERO)?, max: point_in(object, DVec2::ONE)? }),
    }
}

/// A picture stands on the middle of its lower edge.
fn point(object: &MapObject) -> Result<Vec2, String> {
    match object.data.shape {
        ObjectShape::Tile => point_in(object, dvec2(0.5, 1.0)),
        ObjectShape::Other(name) => Err(format!("it is {name}; place it with Insert Point")),
        ObjectShape::Rectangle if object.data.drawn().1 != DVec2::ZERO => {
            Err("it is a rectangle; place it with Insert Point, at its feet".into())
        }
        _ => within_range(object.position),
    }
}

/// The point that is `fraction` of the way across and down an object's rectangle.
fn point_in(object: &MapObject, fraction: DVec2) -> Result<Vec2, String> {
    let rotation = object.data.rotation();
    if rotation % 360.0 != 0.0 {
        return Err(format!("it is rotated by {rotation} degrees; set its rotation to 0"));
    }
    let (corner, size) = object.data.drawn();
    within_range(object.position + corner + size * fraction)
}

fn within_range(at: DVec2) -> Result<Vec2, String> {
    if at.abs().cmple(DVec2::splat(MAX_DISTANCE)).all() {
        return Ok(at.as_vec2());
    }
    Err(format!("it reaches over {MAX_DISTANCE} px from the map's corner; move or shrink it"))
}

/// Checks each body, and each place where one must stand. It goes by the built-in tuning, so that
/// a field is valid or not whatever tuning is being tried.
fn check_placement(field: &Field, added: &[(&MapObject, ObjectClass)]) -> Result<(), FormatError> {
    let stage = Stage::new(field.clone(), Settings::default().tuning());
    let (mut fox, mut burrow, mut collision_tests) = (None, None, 0);
    for &(object, class) in added {
        let Some(kind) = class.occupant() else { continue };
        let error = |cause: String| object.error(cause);
        let earlier = match class {
            ObjectClass::Body(Kind::Fox) => fox.replace(object.id),
            ObjectClass::Burrow => burrow.replace(object.id),
            _ => None,
        };
        if let Some(id) = earlier {
            let cause = format!("a field has only one, and object {id} is another; remove one");
            return Err(error(cause));
        }
        if class == ObjectClass::Body(Kind::Hare) && field.burrow.is_none() {
            let cause = "it has no burrow to run to; add a point whose class is `burrow`";
            return Err(error(cause.into()));
        }
        let feet = point(object).map_err(error)?;
        check_room(&stage, kind, feet).map_err(error)?;
        let here = Bounds::point(feet);
        collision_tests +=
            stage.terrain.slabs_near(here).count() + stage.bushes.within(here).count();
        if collision_tests > MAX_COLLISION_TESTS {
            let cause = "too many bodies are on too many piled-up pieces; thin them out";
            return Err(error(cause.into()));
        }
    }
    Ok(())
}

/// A body has room if it fits there or up to its own width to either side, once lifted clear.
fn check_room(stage: &Stage, kind: Kind, feet: Vec2) -> Result<(), String> {
    let (terrain, size) = (&stage.terrain, stage.tuning.size(kind));
    let (Vec2 { x, y }, map) = (feet, terrain.size);
    if feet.clamp(Vec2::ZERO, map) != feet {
        let map = format!("{} by {} px", map.x, map.y);
        return Err(format!("at {x}, {y} it is outside the map of {map}; move it inside"));
    }
    let fits = |widths: f32| {
        let beside = vec2(terrain.within_sides(x + widths * size.x, size), y);
        terrain.lift_clear(beside, size, MAX_BURIED_DEPTH).is_some()
    };
    if ![0.0, -0.5, 0.5, -1.0, 1.0].into_iter().any(fits) {
        return Err(format!("at {x}, {y} it is buried in terrain; move it to open ground"));
    }
    Ok(())
}

fn check_route_sizes(field: &Field) -> Result<(), String> {
    let (hares, goals) = (field.spawns_of(Kind::Hare).count(), field.goals().count());
    // A narrow piece gives the hare as many places to jump from as one of 100 px.
    let width = |piece: &TerrainPiece| piece.bounds.size().x.min(field.size.x).max(100.0);
    let ground: u64 = field.pieces.iter().map(|piece| width(piece) as u64).sum();
    if ground > MAX_GROUND {
        let fix = "remove or shorten some";
        return Err(format!(
            "its pieces are {ground} px wide in all, over the limit of 27,000,000; {fix}"
        ));
    }
    if hares as u64 * goals as u64 * ground > MAX_HARE_SEARCH {
        let product = format!("hares × goals × px of ground is {hares} × {goals} × {ground}");
        let fix = "use fewer hares or carrots";
        return Err(format!("{product}, over the limit of 500,000,000; {fix}"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::{FACINGS, LANDMARKS, MAP_PROPERTIES, ObjectClass, PLACES, SKIES, read_field};

    /// The custom types of the Tiled project that are enums, or that are classes.
    fn project_types(kind: &str) -> Vec<Value> {
        let text = include_str!("../../../assets/fields/pounce.tiled-project");
        let project: Value = serde_json::from_str(text).unwrap();
        list(&project["propertyTypes"]).filter(|it| it["type"] == kind).cloned().collect()
    }

    fn list(array: &Value) -> impl Iterator<Item = &Value> {
        array.as_array().unwrap().iter()
    }

    fn word(value: &Value) -> &str {
        value.as_str().unwrap()
    }

    #[test]
    fn the_tiled_project_lists_exactly_the_classes_properties_and_choices_that_are_read() {
        let (classes, enums) = (project_types("class"), project_types("enum"));
        let members = |class| list(class).map(|it| word(&it["name"])).collect::<Vec<&str>>();
        let listed: Vec<_> =
            classes.iter().map(|it| (word(&it["name"]), members(&it["members"]))).collect();
        let mut known = vec![("field", MAP_PROPERTIES.to_vec())];
        known.extend(ObjectClass::all().iter().map(|&(name, it)| (name, it.properties().to_vec())));
        assert_eq!(listed, known);

        let listed: Vec<Vec<&str>> =
            enums.iter().map(|it| list(&it["values"]).map(word).collect()).collect();
        let known: [&[&str]; 4] = [
            &PLACES.map(|it| it.0),
            &SKIES.map(|it| it.0),
            &FACINGS.map(|it| it.0),
            &LANDMARKS.map(|it| it.0),
        ];
        assert_eq!(listed, known);
    }

    /// Tiled does not save a default, so one that differed would show one thing and play another.
    #[test]
    fn each_default_in_the_tiled_project_is_what_a_map_gets_without_it() {
        let read = |class: &str, property: &str| {
            let [of_map, of_object] =
                if class == "field" { [property, ""] } else { ["", property] };
            let class = if class == "field" { "bush" } else { class };
            let size = if ["box", "slope", "bush"].contains(&class) { 9 } else { 0 };
            let fox = if class == "fox" { "" } else { r#"<object type="fox" x="9" y="9"/>"# };
            let map = format!(
                r#"<map width="9" height="9" tilewidth="9" tileheight="9">
                <properties>{of_map}</properties><objectgroup>{fox}<object type="burrow"/>
                <object type="{class}" x="50" y="50" width="{size}" height="{size}">
                <properties>{of_object}</properties></object></objectgroup></map>"#
            );
            read_field(&map, &mut |_| unreachable!()).unwrap()
        };
        for class in project_types("class") {
            for member in list(&class["members"]).filter(|member| member["value"] != "") {
                let (name, value) = (word(&member["name"]), member["value"].to_string());
                let property =
                    format!(r#"<property name="{name}" value="{}"/>"#, value.trim_matches('"'));
                let class = word(&class["name"]);
                assert_eq!(read(class, &property), read(class, ""), "{class} {name}");
            }
        }
    }
}
