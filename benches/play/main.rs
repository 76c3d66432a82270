//! What each way of playing earns on each field: `cargo bench --bench play -- --help`.

mod bots;
#[path = "../../tests/common/random.rs"]
mod random;
mod record;

use std::path::Path;
use std::sync::Arc;

use bots::Judgement;
use clap::{Parser, ValueEnum};
use pounce::files::load_field;
use pounce::formats::{Settings, built_in_fields};
use pounce::sim::data::{Field, TICK};
use record::Record;

#[derive(Parser)]
struct Options {
    /// Built-in fields' numbers, or .tmx files. All the built-in fields by default
    fields: Vec<String>,
    #[arg(long, value_delimiter = ',', default_value = "hopper,rusher,sneaker,autopilot")]
    players: Vec<Player>,
    #[arg(long, default_value_t = 100)]
    seeds: u64,
    /// Fields are drawn and tuned on seeds below 1000, so those do not count
    #[arg(long, default_value_t = 1000)]
    first_seed: u64,
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Player {
    Hopper,
    Rusher,
    Sneaker,
    /// A sneaker that never lies in wait for the hare
    Stalker,
    /// A sneaker that never goes after the hare
    Ambusher,
    Autopilot,
}

impl Player {
    fn judgement(self) -> Option<Judgement> {
        Some(match self {
            Self::Hopper => Judgement::Hopper,
            Self::Rusher => Judgement::Rusher,
            Self::Sneaker => Judgement::Sneaker { stalks: true, cuts_off: true },
            Self::Stalker => Judgement::Sneaker { stalks: true, cuts_off: false },
            Self::Ambusher => Judgement::Sneaker { stalks: false, cuts_off: true },
            Self::Autopilot => return None,
        })
    }
}

fn main() -> Result<(), String> {
    let options = Options::parse();
    let mut settings = Settings::default();
    options.set.iter().try_for_each(|assignment| settings.assign(assignment))?;
    let tuning = settings.tuning();
    let mut fields = options.fields.iter().map(|name| load(name)).collect::<Result<Vec<_>, _>>()?;
    if fields.is_empty() {
        fields = built_in_fields().to_vec();
    }

    println!("Shares are percentages; bites, falls and escapes are totals; the rest are means.");
    println!(
        "field            player    clear  score if-won noticed unseen  secs  wait  view  back \
         bites sudden offscreen falls escapes"
    );
    for field in &fields {
        for &player in &options.players {
            let mut record = Record::default();
            for seed in (options.first_seed..).take(options.seeds as usize) {
                record.play(field, &tuning, player.judgement(), seed);
            }
            println!("{:<16} {:<9} {}", field.name, format!("{player:?}"), row(&record));
        }
    }
    Ok(())
}

fn load(name: &str) -> Result<Arc<Field>, String> {
    let built_in = name.parse().ok().and_then(|n: usize| built_in_fields().get(n - 1).cloned());
    built_in.map_or_else(|| load_field(Path::new(name), &mut Vec::new()).map(Arc::new), Ok)
}

fn row(record: &Record) -> String {
    let Record { games, ticks, bites, sudden_bites, unseen_bites, falls, escapes, .. } = *record;
    let ratio = |part: u32, whole: u32| part as f32 / whole.max(1) as f32;
    format!(
        "{:>5.0} {:>6.0} {:>6.0} {:>7.1} {:>6.0} {:>5.0} {:>5.0} {:>5.0} {:>5.0} \
         {bites:>5} {sudden_bites:>6} {unseen_bites:>9} {falls:>5} {escapes:>7}",
        100.0 * ratio(record.cleared, games),
        ratio(record.score, games),
        ratio(record.cleared_score, record.cleared),
        ratio(record.noticed, games),
        100.0 * ratio(record.unseen, games),
        ratio(record.ticks_to_clear, record.cleared) * TICK,
        100.0 * ratio(record.waiting, ticks),
        100.0 * ratio(record.quarry_in_view, ticks),
        100.0 * ratio(record.getting_back, ticks),
    )
}
