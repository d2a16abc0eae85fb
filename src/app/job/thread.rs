//! Carries a job's messages to a thread and back.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use bevy::platform::cell::SyncCell;

use super::Task;

/// The thread has died.
pub struct Lost;

pub struct Carrier<T: Task> {
    requests: Sender<T::Request>,
    replies: SyncCell<Receiver<Result<T::Reply, String>>>,
}

impl<T: Task> Carrier<T> {
    pub fn start() -> Self {
        let ((requests, inbox), (outbox, replies)) = (channel(), channel());
        std::thread::spawn(move || {
            let mut task = T::default();
            inbox.iter().all(|request| outbox.send(task.answer(request)).is_ok())
        });
        Self { requests, replies: SyncCell::new(replies) }
    }

    pub fn send(&mut self, request: T::Request) {
        // A thread that has died is reported by `receive`.
        let _ = self.requests.send(request);
    }

    pub fn receive(&mut self) -> Result<Option<Result<T::Reply, String>>, Lost> {
        match self.replies.get().try_recv() {
            Ok(reply) => Ok(Some(reply)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Lost),
        }
    }
}
