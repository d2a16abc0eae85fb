// A background job. The first message names its task, and each later one is a request.

import { initSync, serve } from "./mazesnake.js";

onmessage = ({ data: { module, task } }) => {
  initSync({ module });
  const server = serve(task);
  if (!server) throw new Error(`there is no task called ${task}`);
  onmessage = ({ data }) => {
    const reply = server.answer(data);
    postMessage(reply, { transfer: [reply.buffer] });
  };
};
