// The page's end of the background jobs: a Web Worker each. `src/app/job/worker.rs` calls these.

import { offer, withdrawOffer } from "./cover.js";
import { Outdated, Stalled, compile, download } from "./download.js";

/** @typedef {{task: string, worker?: Worker, requests: Uint8Array<ArrayBuffer>[], replies: (Uint8Array | Error)[]}} Job */

/** @type {Map<number, Job>} */
const jobs = new Map();
let lastId = 0;
/**
 * What a worker runs. Both are held in memory, so that starting one needs no connection.
 * @type {{script: string, module: WebAssembly.Module} | undefined}
 */
let tasks;
/** Fetches the tasks again, if that has failed and no download is under way. */
let retry = () => {};

/**
 * Resolves once the workers' module is there. Jobs that start before wait for it.
 * @param {number} length
 */
export async function fetchTasks(length) {
  addEventListener("online", () => retry());
  while (!tasks) {
    try {
      const [script, module] = await Promise.all([download("worker.js"), compile("tasks_bg.wasm", { length })]);
      tasks = { script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), module };
    } catch (error) {
      await new Promise((resolve) => {
        retry = () => resolve(undefined);
        const message = `Pictures, saving and the snake need a part that could not be loaded: ${/** @type {Error} */ (error).message}.`;
        if (error instanceof Outdated) offer(message, "Reload", () => location.reload());
        else offer(message, "Try again", retry);
        // A stall often passes, and its own wait keeps the tries apart.
        if (error instanceof Stalled) retry();
      });
    }
  }
  withdrawOffer();
  jobs.forEach(flush);
}

/** @param {Job} job */
function flush(job) {
  if (!tasks) return;
  if (!job.worker) {
    job.worker = new Worker(tasks.script);
    job.worker.onmessage = ({ data }) => job.replies.push(data);
    job.worker.onerror = (event) => {
      event.preventDefault();
      job.replies.push(new Error(event.message));
    };
    job.worker.postMessage({ module: tasks.module, task: job.task });
  }
  for (const request of job.requests.splice(0)) job.worker.postMessage(request, [request.buffer]);
}

/** @param {string} task */
export function start(task) {
  retry();
  jobs.set(++lastId, { task, requests: [], replies: [] });
  return lastId;
}

/**
 * @param {number} id
 * @param {Uint8Array} request A view of the program's memory, valid only during the call.
 */
export function send(id, request) {
  const job = /** @type {Job} */ (jobs.get(id));
  job.requests.push(request.slice());
  flush(job);
}

/** @param {number} id */
export function receive(id) {
  const reply = jobs.get(id)?.replies.shift();
  if (reply instanceof Error) throw reply;
  return reply;
}

/** @param {number} id */
export function stop(id) {
  jobs.get(id)?.worker?.terminate();
  jobs.delete(id);
}
