// The page's end of the background jobs: a Web Worker each. `src/app/job/worker.rs` calls these.

/** @param {WebAssembly.Module} module The program, which each worker runs without fetching or compiling it again. */
export function createJobs(module) {
  /** @type {Map<number, {worker: Worker, replies: (Uint8Array | Error)[]}>} */
  const jobs = new Map();
  let lastId = 0;
  return {
    /** @param {string} task */
    start(task) {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      /** @type {(Uint8Array | Error)[]} */
      const replies = [];
      worker.onmessage = ({ data }) => replies.push(data);
      worker.onerror = (event) => {
        event.preventDefault();
        replies.push(new Error(event.message));
      };
      worker.postMessage({ module, task });
      jobs.set(++lastId, { worker, replies });
      return lastId;
    },

    /**
     * @param {number} id
     * @param {Uint8Array} request A view of the program's memory, valid only during the call.
     */
    send(id, request) {
      const copy = request.slice();
      jobs.get(id)?.worker.postMessage(copy, [copy.buffer]);
    },

    /** @param {number} id */
    receive(id) {
      const reply = jobs.get(id)?.replies.shift();
      if (reply instanceof Error) throw reply;
      return reply;
    },

    /** @param {number} id */
    stop(id) {
      jobs.get(id)?.worker.terminate();
      jobs.delete(id);
    },
  };
}
