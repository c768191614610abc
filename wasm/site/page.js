// Loads the program behind a progress bar, and says plainly what went wrong if it cannot run.
(() => {
  "use strict";
  const element = (id) => document.getElementById(id);
  const cover = element("cover");

  function showProblem({ title, advice, detail = "", retry = false }) {
    element("problem-title").textContent = title;
    element("problem-advice").textContent = advice;
    element("problem-detail").textContent = detail;
    element("retry").hidden = !retry;
    element("loading").hidden = true;
    element("problem").hidden = cover.hidden = false;
    const canvas = document.querySelector("body > canvas");
    if (canvas) canvas.hidden = true;
  }

  function hasWebGL2() {
    const context = document.createElement("canvas").getContext("webgl2");
    const loser = context && context.getExtension("WEBGL_lose_context");
    if (loser) loser.loseContext(); // A page may only have a few.
    return Boolean(context);
  }

  function loadRuntime() {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = cover.dataset.runtime;
      script.onload = resolve;
      script.onerror = () => reject(new Error(`${cover.dataset.runtime} could not be loaded`));
      document.head.append(script);
    });
  }

  // Compiles the program while it downloads. The bar counts unpacked bytes, whose total the page was built with.
  async function loadProgram() {
    const response = await fetch(cover.dataset.program);
    if (!response.ok) throw new Error(`${cover.dataset.program}: ${response.status} ${response.statusText}`);
    const bar = element("bar");
    let received = 0;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, next) {
        bar.value = received += chunk.length;
        element("percent").textContent = `${Math.floor(100 * bar.position)} %`;
        next.enqueue(chunk);
      },
      flush() { element("stage").textContent = "Starting"; },
    }));
    // Not every host knows this type, without which a browser will not compile as it goes.
    return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
  }

  // Runs the program, which ends only if it fails, and returns the first thing that it printed.
  async function run(program) {
    let printed = "";
    const write = globalThis.fs.writeSync;
    globalThis.fs.writeSync = (descriptor, bytes) => {
      if (printed.length < 400) printed += new TextDecoder().decode(bytes);
      return write.call(globalThis.fs, descriptor, bytes);
    };
    const go = new Go();
    await go.run(await WebAssembly.instantiate(program, go.importObject));
    return printed.split("\n")[0];
  }

  async function start() {
    if (typeof WebAssembly !== "object") {
      return showProblem({
        title: "This browser has no WebAssembly",
        advice: "Lag Lab needs it to run. Try a recent Firefox, Chrome, Edge or Safari. A lockdown or strict security mode can also turn it off.",
      });
    }
    if (!hasWebGL2()) {
      return showProblem({
        title: "This browser has no WebGL2",
        advice: "Lag Lab needs it to draw. Turn on graphics acceleration in the browser's settings, or try a recent Firefox, Chrome, Edge or Safari.",
      });
    }
    element("loading").hidden = false;
    let program;
    try {
      [program] = await Promise.all([loadProgram(), loadRuntime()]);
    } catch (error) {
      return showProblem({
        title: "The download failed",
        advice: "Lag Lab did not arrive in one piece. Check your connection and try again.",
        detail: error.message,
        retry: true,
      });
    }
    showProblem({
      title: "Lag Lab has stopped",
      advice: "This is our fault, not yours. Your settings are still in the address bar.",
      detail: await run(program).catch((error) => error.message),
      retry: true,
    });
  }

  element("retry").onclick = () => location.reload();
  addEventListener("laglab-ready", () => { cover.hidden = true; });
  start();
})();
