//! The map as a whole: its size, its properties, and what it must and must not have.

use macroquad::math::{Vec2, vec2};
use roxmltree::Node;

use super::classes::{Thing, thing};
use super::footing::Footing;
use super::layers::{Placed, objects};
use super::links::OpenLink;
use super::properties::{OF_MAP, Properties};
use super::xml::{parse, refusal, whole};
use crate::formats::error::{FormatError, quoted};
use crate::sim::data::{Field, Kind, Sky, TerrainPiece};

const MOST_HARE_WORK: u64 = 500_000_000;
/// A narrower piece still gives the hare as many places to jump from.
const NARROWEST_GROUND: f32 = 100.0;
const LONGEST_SIDE: u64 = 32_768;
const SKIES: [(&str, Sky); 4] =
    [("dusk", Sky::Dusk), ("night", Sky::Night), ("dawn", Sky::Dawn), ("day", Sky::Day)];

/// Reads the text of a `.tmx` file. `open` fetches its templates and tilesets.
pub fn read_field(text: &str, open: OpenLink) -> Result<Field, FormatError> {
    let document = parse(text, "map")?;
    let map = document.root_element();
    let refuse = |cause: String| refusal(map, format!("map: {cause}"));
    let mut field = Field { size: size(map).map_err(refuse)?, ..Field::default() };
    let objects = objects(map, open)?;
    let read = |placed: &Placed| thing(placed).map_err(|cause| placed.refusal(cause));
    let things = objects.iter().map(read).collect::<Result<Vec<Thing>, _>>()?;
    furnish(&mut field, &things);
    field.last_id = objects.last().map_or(0, |placed| placed.id);
    check_cast(&field, objects.iter().zip(things))?;
    if field.spawns_of(Kind::Fox).next().is_none() {
        return Err(refuse("it has no fox; add a point whose class is `fox`".into()));
    }
    check_hare_work(&field).map_err(refuse)?;
    take_properties(&mut field, map).map_err(refuse)?;
    Ok(field)
}

fn size(map: Node) -> Result<Vec2, String> {
    if let Some(other) = map.attribute("orientation").filter(|&way| way != "orthogonal") {
        return Err(format!("it is {}; set its orientation to Orthogonal", quoted(other)));
    }
    if map.attribute("infinite").is_some_and(|flag| !["0", "false"].contains(&flag)) {
        return Err("it is infinite; untick Infinite in Map > Map Properties".into());
    }
    let needed = |name: &str| match whole(map, name)? {
        None | Some(0) => Err(format!("it has no {name}; make that 1 or more")),
        Some(count) => Ok(u64::from(count)),
    };
    let side = |tiles: &str, tile: &str| match needed(tiles)? * needed(tile)? {
        pixels @ ..=LONGEST_SIDE => Ok(pixels as f32),
        pixels => Err(format!("its {tiles} is {pixels} px, over the limit of 32,768; resize it")),
    };
    Ok(vec2(side("width", "tilewidth")?, side("height", "tileheight")?))
}

fn furnish(field: &mut Field, things: &[Thing]) {
    let mut patches = Vec::new();
    for &thing in things {
        match thing {
            Thing::TerrainPiece(piece) => field.pieces.push(piece),
            Thing::Bush(bounds) => field.bushes.push(bounds),
            Thing::Body(spawn) => field.spawns.push(spawn),
            Thing::Warren(at) => field.warrens.push(at),
            Thing::Burrow(at) => field.burrow = Some(at),
            Thing::Lantern(at) => field.lanterns.push(at),
            Thing::Carrots { at, order } => patches.push((order.unwrap_or(f32::INFINITY), at)),
            Thing::Remark => {}
        }
    }
    patches.sort_by(|a, b| a.0.total_cmp(&b.0));
    field.carrots = patches.into_iter().map(|(_, at)| at).collect();
}

/// Checks each body, and each place that one must stand in.
fn check_cast<'a>(
    field: &Field,
    things: impl Iterator<Item = (&'a Placed<'a>, Thing)>,
) -> Result<(), FormatError> {
    let mut footing = Footing::new(field);
    let (mut fox, mut burrow) = (None, None);
    for (placed, thing) in things {
        let (kind, feet, first) = match thing {
            Thing::Body(spawn) if spawn.kind == Kind::Fox => {
                (spawn.kind, spawn.feet, fox.replace(placed.id))
            }
            Thing::Body(spawn) if spawn.kind == Kind::Hare && field.burrow.is_none() => {
                let cause = "it has no burrow to run to; add a point whose class is `burrow`";
                return Err(placed.refusal(cause.into()));
            }
            Thing::Body(spawn) => (spawn.kind, spawn.feet, None),
            Thing::Burrow(at) => (Kind::Hare, at, burrow.replace(placed.id)),
            Thing::Carrots { at, .. } => (Kind::Hare, at, None),
            Thing::Warren(at) => (Kind::Rabbit, at, None),
            _ => continue,
        };
        if let Some(first) = first {
            let cause = format!("a field has only one, and object {first} is another; remove one");
            return Err(placed.refusal(cause));
        }
        footing.check(kind, feet).map_err(|cause| placed.refusal(cause))?;
    }
    Ok(())
}

/// Each hare searches all the ground for its way to each goal, and keeps what it found.
fn check_hare_work(field: &Field) -> Result<(), String> {
    let (hares, goals) = (field.spawns_of(Kind::Hare).count(), field.goals().count());
    let width =
        |piece: &TerrainPiece| piece.bounds.size().x.min(field.size.x).max(NARROWEST_GROUND);
    let ground: u64 = field.pieces.iter().map(|piece| width(piece) as u64).sum();
    if hares as u64 * goals as u64 * ground > MOST_HARE_WORK {
        let product = format!("hares × goals × px of ground is {hares} × {goals} × {ground}");
        return Err(format!(
            "{product}, over the limit of 500,000,000; use fewer hares or carrots"
        ));
    }
    Ok(())
}

fn take_properties(field: &mut Field, map: Node) -> Result<(), String> {
    let mut properties = Properties::default();
    properties.take_from(map)?;
    properties.allow_only(&OF_MAP)?;
    let name = properties.text("name").unwrap_or_default();
    if name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(format!("its name {} is not in UTF-8; save the file as UTF-8", quoted(name)));
    }
    field.name = name.replace(char::is_control, " ");
    field.sky = properties.choice("sky", &SKIES)?;

    let rabbits = field.spawns_of(Kind::Rabbit).count() as f32;
    let least = rabbits.min(1.0);
    let wanted = format!("a whole number from {least} to {rabbits}, the number of rabbits");
    let legal = |quota: f32| quota.fract() == 0.0 && (least..=rabbits).contains(&quota);
    field.quota = properties.number("quota", &wanted, legal)?.unwrap_or(rabbits) as u32;
    Ok(())
}
