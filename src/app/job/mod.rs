//! Work too long for a frame, done through plain messages: by a thread natively, by a Web Worker in a browser.

#[cfg_attr(target_arch = "wasm32", path = "worker.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "thread.rs")]
mod carrier;

use bevy::prelude::Commands;
#[cfg(target_arch = "wasm32")]
pub use carrier::{Server, server};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{Notice, Notices};

/// What a job does, and what it remembers between requests.
pub trait Task: Default + 'static {
    /// Tells a Web Worker which task to run.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    const NAME: &'static str;
    type Request: Serialize + DeserializeOwned + Send + Sync;
    type Reply: Serialize + DeserializeOwned + Send + Sync;

    fn answer(&mut self, request: Self::Request) -> Result<Self::Reply, String>;

    /// Whether `request` needs no memory of earlier ones and so little time that it is best answered within the frame.
    fn is_light(_request: &Self::Request) -> bool {
        false
    }
}

/// A task in the background, which answers each request once and in order. Dropping it abandons the work.
pub struct Job<T: Task> {
    /// Started by the first request.
    carrier: Option<carrier::Carrier<T>>,
    unanswered: usize,
    /// The reply to a light request.
    at_hand: Option<Result<T::Reply, String>>,
}

impl<T: Task> Default for Job<T> {
    fn default() -> Self {
        Self { carrier: None, unanswered: 0, at_hand: None }
    }
}

impl<T: Task> Job<T> {
    pub fn ask(&mut self, request: T::Request) {
        if self.unanswered == 0 && T::is_light(&request) {
            self.at_hand = Some(T::default().answer(request));
        } else {
            self.carrier.get_or_insert_with(carrier::Carrier::start).send(request);
        }
        self.unanswered += 1;
    }

    /// How many requests wait for their reply.
    pub fn unanswered(&self) -> usize {
        self.unanswered
    }

    /// The next reply, if it has come.
    pub fn reply(&mut self) -> Option<Result<T::Reply, String>> {
        let reply = self.at_hand.take().or_else(|| {
            self.carrier.as_mut()?.receive().unwrap_or_else(|carrier::Lost| {
                (self.carrier, self.unanswered) = (None, 1);
                Some(Err("the work stopped short, perhaps for lack of memory: try something smaller".into()))
            })
        })?;
        self.unanswered -= 1;
        Some(reply)
    }

    /// The next reply, if it has come and is no error. An error is shown, and so is `doing` until the reply comes.
    pub fn watch(&mut self, doing: &str, notices: &mut Notices, commands: &mut Commands) -> Option<T::Reply> {
        let reply = self.reply();
        if self.unanswered > 0 {
            notices.busy.push(doing.into());
        }
        reply?.map_err(|why| commands.trigger(Notice::error(why))).ok()
    }
}
