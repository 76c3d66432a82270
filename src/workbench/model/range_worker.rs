//! Keeps the range of the chosen value in which every field is winnable, found in the background.

use std::sync::Arc;

use super::range::{Proof, RangeSearch};
use super::worker::{Outbox, Worker};
use crate::formats::{Setting, Settings};
use crate::sim::data::Field;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Range {
    #[default]
    Unknown,
    /// Neither the value in play nor the saved one wins every field.
    Empty,
    Found([f32; 2]),
}

#[derive(Default)]
pub struct RangeWorker {
    pub range: Range,
    /// Indices of the fields, with those that have ended a range first.
    pub tightest: Vec<usize>,
    /// What `range` is about. The chosen value itself is left at its default, so a drag keeps it.
    subject: Option<(&'static Setting, Settings, Vec<Arc<Field>>)>,
    is_started: bool,
    worker: Worker<(Range, Vec<Arc<Field>>)>,
}

impl RangeWorker {
    pub fn new(field_count: usize) -> Self {
        Self { tightest: (0..field_count).collect(), ..Self::default() }
    }

    /// Once a frame. It searches around the `live` value, or else the `saved` one.
    pub fn follow(
        &mut self,
        setting: &'static Setting,
        live: &Settings,
        saved: &Settings,
        fields: &[Arc<Field>],
        may_start: bool,
    ) {
        let mut settings = live.clone();
        settings.set(setting, setting.default);
        let subject = Some((setting, settings.clone(), fields.to_vec()));
        if self.subject != subject {
            self.worker.cancel();
            (self.subject, self.range, self.is_started) = (subject, Range::Unknown, false);
        }
        while let Some((range, tightest)) = self.worker.take_reply() {
            self.range = range;
            let rank = |index: &usize| tightest.iter().position(|it| *it == fields[*index]);
            self.tightest.sort_by_cached_key(rank);
        }
        if may_start && !std::mem::replace(&mut self.is_started, true) {
            let anchors = [live.get(setting), saved.get(setting)];
            let fields = self.tightest.iter().map(|&index| fields[index].clone()).collect();
            self.worker.start(move |outbox| {
                let is_wanted = &|| outbox.is_wanted();
                search(RangeSearch { setting, settings, fields, is_wanted }, anchors, outbox)
            });
        }
    }

    /// Looks again if it found nothing, for when the value in play has come to win every field.
    pub fn retry_if_empty(&mut self) {
        self.subject.take_if(|_| self.range == Range::Empty);
    }

    pub fn is_busy(&self) -> bool {
        !self.is_started || self.worker.is_busy()
    }
}

/// Replies with what the routes prove, and later with what the autopilot adds.
fn search(
    mut search: RangeSearch,
    anchors: [f32; 2],
    outbox: &Outbox<(Range, Vec<Arc<Field>>)>,
) -> Option<()> {
    let proofs = [Proof::Routes, Proof::RoutesOrAutopilot];
    let mut starts = proofs.into_iter().flat_map(|proof| anchors.map(|value| (value, proof)));
    let start = starts.find(|&(value, proof)| search.holds_at(value, proof) == Some(true));
    let Some((value, _)) = start else { return outbox.send((Range::Empty, search.fields)) };
    let mut range = [value; 2];
    for proof in proofs {
        range = search.widen(range, proof)?;
        outbox.send((Range::Found(range), search.fields.clone()))?;
    }
    Some(())
}
