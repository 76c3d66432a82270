//! The time and memory that the `pounce` program takes, on fields from small to the largest allowed.
//!
//! `cargo bench --bench limits -- [SHAPE...] [COLUMN...]`. It needs a display, and GNU `time` and
//! `timeout`.
//! The fields stay in `target/tmp`, to be tried with other commands.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const COMMANDS: [(&str, &[&str]); 5] = [
    ("sim", &["sim", "--ticks", "600"]),
    ("trace", &["sim", "--ticks", "600", "--trace", "/dev/null"]),
    ("check", &["check"]),
    ("play", &["play", "--ticks", "120"]),
    ("tune", &["tune", "--ticks", "120"]),
];
const GIVE_UP_AFTER: &str = "300";
const MAX_OBJECTS: u32 = 50_000;
const MAX_SIDE: u32 = 32_768;
/// The fox can jump from one storey to the next.
const STOREY: u32 = 48;

/// Adds a shape's `index`th lot to a map.
type Lot = fn(&mut Map, u32);

/// Each shape's name, the objects in one of its lots, and what they are.
const SHAPES: [(&str, u32, Lot); 14] = [
    ("mixed", 10, mixed),
    ("platforms", 1, |map, index| _ = map.platform(index)),
    ("platforms-hare", 1, |map, index| match index {
        0 => map.pile("hare"),
        _ => _ = map.platform(index - 1),
    }),
    ("floors-hare", 61, |map, index| map.floor(index, 0)),
    ("steps-hare", 72, |map, index| map.floor(index, 54)),
    ("animals", 10, |map, index| map.spread(index, ["dog", "rabbit", "rabbit"])),
    ("barrels", 10, |map, index| map.spread(index, ["dog", "barrel", "barrel"])),
    ("warrens", 10, |map, index| map.spread(index, ["dog", "rabbit", "warren"])),
    ("hares", 1, |map, index| map.crowd(index, ["hare", "hare"])),
    ("carrots", 1, |map, index| map.crowd(index, ["hare", "carrots"])),
    ("piled-animals", 1, |map, index| map.pile(["rabbit", "dog"][index as usize % 2])),
    ("piled-hares", 1, |map, index| map.pile(["hare", "barrel", "dog"][index as usize % 3])),
    ("piled-scenery", 1, |map, index| map.pile(["lantern", "warren"][index as usize % 2])),
    ("piled-boxes", 1, |map, index| {
        map.rectangle("box", [300 + index % 16, 36 + index % 7, 60, 24])
    }),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let shapes = chosen(&SHAPES, &wanted, |shape| shape.0);
    let commands = chosen(&COMMANDS, &wanted, |command| command.0);
    print!("{:<14}{:>8}", "shape", "objects");
    commands.iter().for_each(|(label, _)| print!("{label:>20}"));
    println!();
    for (name, objects_a_lot, lot) in shapes {
        let small: &[u32] = if name == "mixed" { &[50, 500] } else { &[] };
        for &objects in small.iter().chain(&[MAX_OBJECTS / 10, MAX_OBJECTS]) {
            let mut map = Map::new(objects / objects_a_lot);
            (0..(objects - map.objects - 1) / objects_a_lot).for_each(|index| lot(&mut map, index));
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{objects}.tmx"));
            std::fs::write(&path, map.finish()).expect("the target folder can be written to");
            print!("{name:<14}{objects:>8}");
            commands.iter().for_each(|(_, command)| print!("{:>20}", measure(command, &path)));
            println!();
        }
    }
}

/// Those of `all` that are `wanted` by name, or every one if none is.
fn chosen<T: Copy>(all: &[T], wanted: &[String], name: fn(&T) -> &str) -> Vec<T> {
    let is_wanted = |item: &T| wanted.iter().any(|word| word == name(item));
    let named: Vec<T> = all.iter().copied().filter(is_wanted).collect();
    if named.is_empty() { all.to_vec() } else { named }
}

/// Processor time and peak memory.
fn measure(command: &[&str], field: &Path) -> String {
    let mut time = Command::new("time");
    time.args(["-f", "%U %S %M", "timeout", GIVE_UP_AFTER, env!("CARGO_BIN_EXE_pounce")]);
    let output = time.args(command).arg(field).stdout(Stdio::null()).output().expect("GNU time");
    let report = String::from_utf8_lossy(&output.stderr);
    let figures = report.lines().last().into_iter().flat_map(str::split_whitespace);
    let figures: Vec<f32> = figures.map(|figure| figure.parse().expect("a number")).collect();
    let (seconds, megabytes) = (figures[0] + figures[1], figures[2] / 1024.0);
    match output.status.code() {
        Some(0 | 1) => format!("{seconds:.2} s {megabytes:>4.0} MB"),
        Some(2) => format!("refused in {seconds:.2} s"),
        Some(124) => format!("gave up {megabytes:>4.0} MB"),
        _ => panic!("{report}"),
    }
}

/// Ten objects, in about the mix of a built-in field.
fn mixed(map: &mut Map, index: u32) {
    let [x, y] = map.platform(index);
    map.rectangle("hill", [x + 20, y - 12, 80, 12]);
    map.rectangle("box", [x + 200, y - 8, 24, 16]);
    map.rectangle("bush", [x + 110, y - 20, 40, 20]);
    map.rectangle("bush", [x + 160, y - 20, 30, 20]);
    let points = [("rabbit", 10), ("rabbit", 120), ("dog", 180), ("warren", 105), ("lantern", 155)];
    points.into_iter().for_each(|(class, across)| map.point(class, [x + across, y]));
}

/// A Tiled map in the making. The fox starts alone on the top storey, and can reach all the rest.
struct Map {
    text: String,
    objects: u32,
    columns: u32,
    /// The corner of the last platform.
    last: [u32; 2],
}

impl Map {
    const PITCH: u32 = 320;

    /// As near square as holds `lots` platforms.
    fn new(lots: u32) -> Self {
        let columns = (lots * STOREY / Self::PITCH).isqrt().max(2);
        let mut map = Self { text: String::new(), objects: 0, columns, last: [600, STOREY] };
        map.rectangle("box", [0, STOREY, 640, 8]);
        map.rectangle("box", [120, STOREY - 30, 24, 34]);
        map.point("fox", [40, STOREY]);
        map
    }

    /// The top left corner of a platform. They are laid like bricks.
    fn corner(&self, index: u32) -> [u32; 2] {
        let (row, column) = (index / self.columns, index % self.columns);
        [600 + column * Self::PITCH + row % 2 * Self::PITCH / 2, (row + 2) * STOREY]
    }

    fn platform(&mut self, index: u32) -> [u32; 2] {
        let [x, y] = self.corner(index);
        self.rectangle("box", [x, y, Self::PITCH - 48, 8]);
        self.last = [x, y];
        self.last
    }

    /// A platform with nine points on it: one each of the first two classes, and then the third.
    fn spread(&mut self, index: u32, classes: [&str; 3]) {
        let [x, y] = self.platform(index);
        (0..9).for_each(|n| self.point(classes[n.min(2) as usize], [x + 20 + 28 * n, y]));
    }

    /// As many platforms as the most hares may have, with one of a class and then all of another.
    fn crowd(&mut self, index: u32, [first, rest]: [&str; 2]) {
        const PLATFORMS: u32 = 32;
        let Some(number) = index.checked_sub(PLATFORMS) else {
            self.platform(index);
            return;
        };
        let [x, y] = self.corner(number % PLATFORMS);
        self.point(if number == 0 { first } else { rest }, [x + 20 + number % 229, y]);
    }

    /// A floor nearly as wide as a map can be, with low `steps` along it and a hare on the first.
    fn floor(&mut self, index: u32, steps: u32) {
        const WIDTH: u32 = MAX_SIDE - 64;
        let [x, y] = [index % 2 * 64, 2 * STOREY + index * 35];
        self.rectangle("box", [x, y, WIDTH, 4]);
        (1..=steps).for_each(|step| self.rectangle("slope", [step * 590, y - 8, 10, 8]));
        if index == 0 {
            self.point("hare", [900, y]);
        }
        (self.columns, self.last) = (MAX_SIDE / Self::PITCH, [200, y]);
    }

    fn pile(&mut self, class: &str) {
        self.point(class, [400, STOREY]);
    }

    fn point(&mut self, class: &str, [x, y]: [u32; 2]) {
        self.object(class, &format!(r#"x="{x}" y="{y}"><point/></object>"#));
    }

    fn rectangle(&mut self, class: &str, [x, y, width, height]: [u32; 4]) {
        self.object(class, &format!(r#"x="{x}" y="{y}" width="{width}" height="{height}"/>"#));
    }

    fn object(&mut self, class: &str, rest: &str) {
        self.objects += 1;
        writeln!(self.text, r#"<object id="{}" type="{class}" {rest}"#, self.objects).unwrap();
    }

    fn finish(mut self) -> String {
        if self.text.contains("hare") {
            self.point("burrow", [self.last[0] + 10, self.last[1]]);
        } else if !self.text.contains("rabbit") {
            self.point("rabbit", [500, STOREY]);
        }
        let [width, height] = [800 + self.columns * Self::PITCH, self.last[1] + 2 * STOREY]
            .map(|side| side.min(MAX_SIDE) / 8);
        format!(
            r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="8" tileheight="8">
<properties><property name="sky" value="night"/></properties>
<objectgroup>
{}</objectgroup></map>"#,
            self.text
        )
    }
}
