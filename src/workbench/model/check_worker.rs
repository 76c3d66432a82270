//! Keeps a judgement on every field, worked out in the background.

use std::collections::VecDeque;
use std::sync::Arc;

use super::worker::{Outbox, Worker};
use crate::sim::data::{Field, Tuning};
use crate::sim::players::{Judge, Rating};
use crate::sim::rules::Finding;
use crate::sim::space::Stage;

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub rating: Rating,
    pub findings: Vec<Finding>,
}

#[derive(Default)]
pub struct CheckWorker {
    /// The latest stage whose routes are ready.
    pub prepared: Option<Arc<Stage>>,
    /// By field, under the values in play. `None` until its routes have been worked out.
    pub judgements: Vec<Option<Judgement>>,
    /// By field, the last that was final before the latest change.
    pub(super) before: Vec<Option<Judgement>>,
    /// What `judgements` are about.
    tuning: Option<Tuning>,
    fields: Vec<Arc<Field>>,
    worker: Worker<Reply>,
}

enum Reply {
    Prepared(Arc<Stage>),
    Judged(usize, Judgement),
}

impl CheckWorker {
    /// Has `fields` judged under the tuning of `stage`: its own field first, and then by `order`.
    /// Changes within one drag are all compared with the judgements from before it.
    pub fn request(
        &mut self,
        stage: Arc<Stage>,
        fields: &[Arc<Field>],
        order: &[usize],
        same_gesture: bool,
    ) {
        self.poll();
        self.judgements.resize(fields.len(), None);
        self.before.resize(fields.len(), None);
        let is_outdated = |index: &usize| {
            self.tuning.as_ref() != Some(&stage.tuning)
                || !Arc::ptr_eq(&self.fields[*index], &fields[*index])
        };
        let outdated: Vec<usize> = (0..fields.len()).filter(is_outdated).collect();
        let is_final = |it: &&Judgement| it.rating != Rating::InDoubt;
        if !same_gesture && !outdated.is_empty() {
            for (before, now) in self.before.iter_mut().zip(&self.judgements) {
                *before = now.as_ref().filter(is_final).cloned().or(before.take());
            }
        }
        outdated.into_iter().for_each(|index| self.judgements[index] = None);
        (self.tuning, self.fields) = (Some(stage.tuning.clone()), fields.to_vec());

        let is_open = |index: &&usize| self.judgements[**index].as_ref().filter(is_final).is_none();
        let open = order.iter().filter(is_open).map(|&index| (index, fields[index].clone()));
        let mut open: Vec<(usize, Arc<Field>)> = open.collect();
        open.sort_by_key(|(_, field)| !Arc::ptr_eq(field, &stage.field));
        self.worker.start(move |outbox| judge_all(&stage, open, outbox));
    }

    /// Takes in whatever is ready.
    pub fn poll(&mut self) {
        while let Some(reply) = self.worker.take_reply() {
            match reply {
                Reply::Prepared(stage) => self.prepared = Some(stage),
                Reply::Judged(index, judgement) => self.judgements[index] = Some(judgement),
            }
        }
    }

    /// Whether some field's routes are yet to be worked out.
    pub fn is_stale(&self) -> bool {
        self.judgements.contains(&None)
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }
}

fn judge_all(
    in_play: &Arc<Stage>,
    fields: Vec<(usize, Arc<Field>)>,
    outbox: &Outbox<Reply>,
) -> Option<()> {
    in_play.prepare();
    outbox.send(Reply::Prepared(in_play.clone()))?;
    let tell = |index: usize, judge: &Judge| {
        let judgement = Judgement { rating: judge.rating, findings: judge.findings.clone() };
        outbox.send(Reply::Judged(index, judgement))
    };
    let mut in_doubt = VecDeque::new();
    for (index, field) in fields {
        let judge = match Arc::ptr_eq(&field, &in_play.field) {
            true => Judge::new(in_play),
            false => Judge::new(&Stage::new(field, in_play.tuning.clone())),
        };
        tell(index, &judge)?;
        in_doubt.extend((judge.rating == Rating::InDoubt).then_some((index, judge)));
    }
    // In turn, so that a long game holds up no other field.
    while let Some((index, mut judge)) = in_doubt.pop_front() {
        outbox.is_wanted().then(|| judge.step())?;
        match judge.rating {
            Rating::InDoubt => in_doubt.push_back((index, judge)),
            _ => tell(index, &judge)?,
        }
    }
    Some(())
}
