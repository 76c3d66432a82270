//! Works out routes and verdicts on a thread of its own, so that the picture never waits.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crate::sim::data::Field;
use crate::sim::rules::{Verdict, check};
use crate::sim::space::Stage;

pub struct CheckWorker {
    /// The latest stage whose routes are ready.
    pub prepared: Option<Arc<Stage>>,
    /// By field. Empty until the first have come.
    pub verdicts: Vec<Verdict>,
    /// As they were before the latest change.
    before: Vec<Verdict>,
    asked: u64,
    answered: u64,
    requests: Sender<Request>,
    replies: Receiver<Reply>,
}

struct Request {
    number: u64,
    stage: Arc<Stage>,
    fields: Vec<Arc<Field>>,
}

enum Reply {
    Prepared(Arc<Stage>),
    Verdicts(u64, Vec<Verdict>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// What the latest change did to the fields.
#[derive(Debug, PartialEq)]
pub struct Report {
    pub tone: Tone,
    pub headline: String,
    /// Empty if there is nothing to explain.
    pub why: String,
}

impl CheckWorker {
    /// Its thread ends when it is dropped.
    pub fn start() -> Self {
        let (requests, inbox) = channel();
        let (outbox, replies) = channel();
        thread::spawn(move || serve(&inbox, &outbox));
        Self {
            prepared: None,
            verdicts: Vec::new(),
            before: Vec::new(),
            asked: 0,
            answered: 0,
            requests,
            replies,
        }
    }

    /// Has `fields` checked under the tuning of `stage`, in place of any earlier request.
    /// Changes within one drag are all compared with the verdicts from before it.
    pub fn request(&mut self, stage: Arc<Stage>, fields: Vec<Arc<Field>>, same_gesture: bool) {
        if !same_gesture {
            self.before = self.verdicts.clone();
        }
        self.asked += 1;
        let request = Request { number: self.asked, stage, fields };
        self.requests.send(request).expect("the thread outlives its sender");
    }

    /// Takes in whatever is ready.
    pub fn poll(&mut self) {
        for reply in self.replies.try_iter() {
            match reply {
                Reply::Prepared(stage) => self.prepared = Some(stage),
                Reply::Verdicts(number, all) => {
                    self.answered = number;
                    self.verdicts = all;
                }
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.answered != self.asked
    }

    /// It explains the field in play, `current`, if that is among those that it names first.
    pub fn report(&self, fields: &[Arc<Field>], current: usize) -> Report {
        let having = |was: bool, is: bool| -> Vec<usize> {
            let change = |index: usize| {
                let now = &self.verdicts[index];
                (self.before.get(index).unwrap_or(now).winnable, now.winnable)
            };
            (0..self.verdicts.len()).filter(|&index| change(index) == (was, is)).collect()
        };
        let mut groups = vec![
            ("No longer winnable", having(true, false)),
            ("Winnable again", having(false, true)),
            ("Not winnable", having(false, false)),
        ];
        groups.retain(|(_, members)| !members.is_empty());
        let first_named = groups.first().map(|(_, members)| members);
        let subject =
            first_named.filter(|all| !all.contains(&current)).map_or(current, |all| all[0]);
        let Some(verdict) = self.verdicts.get(subject) else {
            return Report {
                tone: Tone::Plain, headline: "Checking…".into(), why: String::new()
            };
        };
        let mended = verdict.winnable && !groups.is_empty();
        let cause = if mended { &self.before[subject] } else { verdict }.findings.first();
        let tense = if mended { " no longer has this fault" } else { "" };
        let why = cause.map(|cause| format!("{}{tense}: {cause}", fields[subject].name));

        let sentence = |(what, members): &(&str, Vec<usize>)| {
            let numbers: Vec<String> =
                members.iter().map(|index| (index + 1).to_string()).collect();
            format!("{what}: {}.", numbers.join(", "))
        };
        let headline = match groups.len() {
            0 => format!("All {} fields are winnable.", fields.len()),
            _ => groups.iter().map(sentence).collect::<Vec<String>>().join(" "),
        };
        let tone = if verdict.winnable { Tone::Good } else { Tone::Bad };
        Report { tone, headline, why: why.unwrap_or_default() }
    }
}

/// Returns once the `CheckWorker` has been dropped.
fn serve(requests: &Receiver<Request>, replies: &Sender<Reply>) -> Option<()> {
    let mut newer = None;
    loop {
        let first = newer.take().or_else(|| requests.recv().ok())?;
        let Request { number, stage, fields } = requests.try_iter().last().unwrap_or(first);
        stage.prepare();
        replies.send(Reply::Prepared(stage.clone())).ok()?;
        let check_field = |field: Arc<Field>| {
            newer = requests.try_recv().ok();
            newer.is_none().then(|| match Arc::ptr_eq(&field, &stage.field) {
                true => check(&stage),
                false => check(&Stage::new(field, stage.tuning.clone())),
            })
        };
        if let Some(verdicts) = fields.into_iter().map(check_field).collect() {
            replies.send(Reply::Verdicts(number, verdicts)).ok()?;
        }
    }
}
