//! Input scripts: a seed, changes to the tuning, and the buttons held at each tick.

use std::io::{self, Write};

use super::error::{FormatError, choose, closest_match, quoted};
use super::settings::Settings;
use crate::sim::data::Buttons;

/// Picks one button out of the four.
type ButtonField = fn(&mut Buttons) -> &mut bool;

const BUTTONS: [(&str, ButtonField); 4] = [
    ("left", |buttons| &mut buttons.left),
    ("right", |buttons| &mut buttons.right),
    ("jump", |buttons| &mut buttons.jump),
    ("dive", |buttons| &mut buttons.dive),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub seed: Option<u64>,
    /// The defaults, with the script's `set` lines laid over them.
    pub settings: Settings,
    /// For each line, the tick at which it ends and the buttons that it holds.
    holds: Vec<(u32, Buttons)>,
}

impl Script {
    pub fn read(text: &str) -> Result<Self, FormatError> {
        let mut script = Self::default();
        for (index, line) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
            let line = line.split('#').next().unwrap_or_default().trim();
            let error = |message: String| FormatError { line: Some(index + 1), message };
            script.parse_line(line).map_err(error)?;
        }
        Ok(script)
    }

    /// What is held for the step that follows `ticks_played` others: nothing, after the end.
    pub fn buttons(&self, ticks_played: u32) -> Buttons {
        let line = self.holds.partition_point(|&(end, _)| end <= ticks_played);
        self.holds.get(line).map_or_else(Buttons::default, |&(_, buttons)| buttons)
    }

    /// How long it lasts.
    pub fn ticks(&self) -> u32 {
        self.holds.last().map_or(0, |&(end, _)| end)
    }

    fn parse_line(&mut self, line: &str) -> Result<(), String> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match first.to_ascii_lowercase().as_str() {
            "" => Ok(()),
            word @ ("seed" | "set") if !self.holds.is_empty() => {
                Err(format!("`{word}` holds for the whole play; move it above the first buttons"))
            }
            "seed" => self.parse_seed(rest.trim()),
            "set" => self.settings.assign(rest),
            _ => self.parse_hold(first, rest),
        }
    }

    fn parse_seed(&mut self, typed: &str) -> Result<(), String> {
        let seed = typed.parse().map_err(|_| {
            format!("the seed is {}; make it a whole number from 0 to {}", quoted(typed), u64::MAX)
        })?;
        match self.seed.replace(seed) {
            Some(first) if first != seed => Err(format!("the seed is already {first}; keep one")),
            _ => Ok(()),
        }
    }

    fn parse_hold(&mut self, count: &str, names: &str) -> Result<(), String> {
        if !count.trim_start_matches('+').bytes().all(|byte| byte.is_ascii_digit()) {
            let word = count.split(['=', ':']).next().unwrap_or_default();
            let fix = match closest_match(word, ["seed", "set"]) {
                Some(word) => format!("did you mean `{word}`? Put a space after it"),
                None => "start the line with a whole number, as in `30 right jump`".into(),
            };
            return Err(format!("{} is not a number of ticks; {fix}", quoted(count)));
        }
        let end = count.parse().ok().and_then(|ticks: u32| self.ticks().checked_add(ticks));
        let end = end.ok_or_else(|| {
            format!("{} ticks is too many; a script lasts {} at most", quoted(count), u32::MAX)
        })?;
        let mut buttons = Buttons::default();
        for name in names.split_whitespace() {
            *choose("button", name, &BUTTONS)?(&mut buttons) = true;
        }
        self.holds.push((end, buttons));
        Ok(())
    }
}

/// Writes play as a script. Each line goes out in one write, so what is written is always whole.
pub struct Recorder<W: Write> {
    out: W,
    held: Buttons,
    /// For how many ticks, not yet written.
    ticks: u32,
}

impl<W: Write> Recorder<W> {
    /// Writes the seed and the changed settings at once.
    pub fn new(mut out: W, seed: u64, settings: &Settings) -> io::Result<Self> {
        let sets = settings.changed().map(|(setting, to)| format!("set {}={to}\n", setting.key));
        out.write_all(format!("seed {seed}\n{}", sets.collect::<String>()).as_bytes())?;
        Ok(Self { out, held: Buttons::default(), ticks: 0 })
    }

    /// Adds one tick. A line is written whenever the buttons change.
    pub fn push(&mut self, buttons: Buttons) -> io::Result<()> {
        if buttons != self.held {
            self.end_line()?;
            self.held = buttons;
        }
        self.ticks += 1;
        Ok(())
    }

    /// Writes every tick so far. Call it at the end, and as often before as you like.
    pub fn flush(&mut self) -> io::Result<()> {
        self.end_line()?;
        self.out.flush()
    }

    fn end_line(&mut self) -> io::Result<()> {
        let ticks = std::mem::take(&mut self.ticks);
        if ticks == 0 {
            return Ok(());
        }
        let held = BUTTONS.iter().filter(|(_, button)| *button(&mut self.held));
        let names: String = held.flat_map(|&(name, _)| [" ", name]).collect();
        self.out.write_all(format!("{ticks}{names}\n").as_bytes())
    }
}
