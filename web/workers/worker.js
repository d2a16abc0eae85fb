// A background job. The first message names its task, and each later one is a request.
// `web/assemble.sh` puts the script of the workers' module before this.

onmessage = ({ data: { module, task } }) => {
  Reflect.get(wasm_bindgen, "initSync")({ module });
  onmessage = ({ data }) => {
    const reply = wasm_bindgen.answer(task, data);
    postMessage(reply, { transfer: [reply.buffer] });
  };
};
