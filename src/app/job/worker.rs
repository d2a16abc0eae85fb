//! Carries a job's messages to a Web Worker, which runs this same module, and back. See `web/page/jobs.js`.

use std::marker::PhantomData;

use wasm_bindgen::prelude::*;

use super::Task;

#[wasm_bindgen(js_namespace = ["mazesnake", "jobs"])]
extern "C" {
    fn start(task: &str) -> u32;
    fn send(job: u32, request: &[u8]);
    #[wasm_bindgen(catch)]
    fn receive(job: u32) -> Result<Option<Vec<u8>>, JsValue>;
    fn stop(job: u32);
}

/// The worker has died.
pub struct Lost;

pub struct Carrier<T>(u32, PhantomData<fn() -> T>);

impl<T: Task> Carrier<T> {
    pub fn start() -> Self {
        Self(start(T::NAME), PhantomData)
    }

    pub fn send(&mut self, request: T::Request) {
        send(self.0, &postcard::to_allocvec(&request).expect("a request is plain data"));
    }

    pub fn receive(&mut self) -> Result<Option<Result<T::Reply, String>>, Lost> {
        let reply = receive(self.0).map_err(|_| Lost)?;
        Ok(reply.map(|reply| postcard::from_bytes(&reply).expect("the worker runs the same code")))
    }
}

impl<T> Drop for Carrier<T> {
    fn drop(&mut self) {
        stop(self.0);
    }
}

/// The worker's end of a job.
#[wasm_bindgen]
pub struct Server(Box<Answer>);

type Answer = dyn FnMut(&[u8]) -> Vec<u8>;

#[wasm_bindgen]
impl Server {
    /// The reply to one request.
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        self.0(request)
    }
}

/// A server for `T`, if that is the task called `name`.
pub fn server<T: Task>(name: &str) -> Option<Server> {
    let mut task = (name == T::NAME).then(T::default)?;
    Some(Server(Box::new(move |request| {
        let request = postcard::from_bytes(request).expect("the page runs the same code");
        postcard::to_allocvec(&task.answer(request)).expect("a reply is plain data")
    })))
}
