//! A thread that does one job at a time, so that the picture never waits. A new job ends the last.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Weak};
use std::thread;

/// `T` is what its jobs reply with. The thread ends when it is dropped.
pub struct Worker<T> {
    jobs: Sender<Box<dyn FnOnce() + Send>>,
    /// The replies of the job under way, and the token whose loss tells that job to stop.
    job: Option<(Receiver<T>, Arc<()>)>,
}

/// A job's side of its `Worker`.
pub struct Outbox<T> {
    replies: Sender<T>,
    token: Weak<()>,
}

impl<T> Outbox<T> {
    pub fn is_wanted(&self) -> bool {
        self.token.strong_count() > 0
    }

    /// `None` if the job is no longer wanted.
    pub fn send(&self, reply: T) -> Option<()> {
        self.replies.send(reply).ok()
    }
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        let (jobs, inbox) = channel::<Box<dyn FnOnce() + Send>>();
        thread::spawn(move || inbox.into_iter().for_each(|job| job()));
        Self { jobs, job: None }
    }
}

impl<T: Send + 'static> Worker<T> {
    /// `job` should return soon after it is no longer wanted, with `None`.
    pub fn start(&mut self, job: impl FnOnce(&Outbox<T>) -> Option<()> + Send + 'static) {
        let ((replies, inbox), token) = (channel(), Arc::new(()));
        let outbox = Outbox { replies, token: Arc::downgrade(&token) };
        self.job = Some((inbox, token));
        let run = move || _ = outbox.is_wanted().then(|| job(&outbox));
        self.jobs.send(Box::new(run)).expect("the thread outlives its sender");
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Until the last reply of the job has been taken.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn take_reply(&mut self) -> Option<T> {
        let reply = self.job.as_ref()?.0.try_recv();
        self.job.take_if(|_| matches!(reply, Err(TryRecvError::Disconnected)));
        reply.ok()
    }
}
