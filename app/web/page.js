// Loads the program, and gives it what only the page can do. See core/base/web/fibers.h for the suspending.
const spanish = navigator.languages.find((name) => /^e[sn]\b/.test(name))?.startsWith("es") ?? false;
const screenBox = document.getElementById("screen");
const canSuspend = "Suspending" in WebAssembly;

// Timers wait 4 ms when nested, and far longer in a hidden tab.
function delay(milliseconds) {
  return new Promise((resolve) => {
    if (milliseconds > 0) return setTimeout(resolve, milliseconds);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    return port2.postMessage(null);
  });
}

async function compileProgram() {
  const response = await fetch("program.bin?@EDITION@");
  if (!response.ok) throw new Error(`program.bin: ${response.status}`);
  const bar = document.querySelector("progress");
  const counting = new TransformStream({
    transform(part, next) {
      bar.value += part.length;
      next.enqueue(part);
    },
  });
  const code = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
  const [code, storage] = await Promise.all([compileProgram(), openStorage()]);
  let awaited;
  let prepared; // Work waits for the dictionaries, which decide its words.
  const extras = new Map([
    ["NotoColorEmoji.ttf", /\p{Emoji_Presentation}|\uFE0F/u],
    ["wqy-microhei.ttc", /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u],
    ["words.bin", /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u],
  ]);
  const program = {
    qtContainerElements: [screenBox],
    instantiateWasm(imports, done) {
      if (canSuspend) imports.env.miradas_suspend = new WebAssembly.Suspending(() => awaited);
      WebAssembly.instantiate(code, imports).then((instance) => done(instance, code), giveUp);
      return {};
    },
    preRun() {
      program.ENV.HF_ENDPOINT = new URL(document.querySelector("meta[name=miradas-hub]").content, location).href;
      program.FS.mkdirTree(userFiles);
      if (storage) attachStorage(storage, program.FS);
    },
    page: {
      files: userFiles,
      resumes: storage?.resumes ?? false,
      delay,
      request,
      startFiber(entry, fiber) {
        const enter = program.wasmTable.get(entry);
        queueMicrotask(async () => {
          await prepared;
          (canSuspend ? WebAssembly.promising(enter) : enter)(fiber, canSuspend);
        });
      },
      expect(promise) {
        const outcome = {};
        awaited = promise.then((value) => (outcome.value = value));
        return outcome;
      },
      pick: (accept, folder) => pickFiles(program, accept, folder),
      written: (path) => download(program, path),
      setFullScreen(on) {
        if (on) document.documentElement.requestFullscreen?.().catch(() => {});
        else if (document.fullscreenElement) document.exitFullscreen();
      },
      coverText(text) {
        for (const [name, characters] of extras) {
          if (!characters.test(text)) continue;
          extras.delete(name);
          const isFont = name !== "words.bin";
          const added = fetch(name).then((response) => response.arrayBuffer())
            .then((bytes) => (isFont ? program.addFont : program.addDictionaries)(new Uint8Array(bytes)))
            .catch(() => extras.set(name, characters));
          if (!isFont) prepared = added;
        }
      },
    },
  };
  await createMiradas(program);
  acceptDrops(program);
  document.onfullscreenchange = () => document.fullscreenElement || program.leftFullScreen();
  // F5 presents, and clickers send it.
  addEventListener("keydown", (event) => event.key === "F5" && !event.ctrlKey && event.preventDefault(), true);
  document.getElementById("loading").remove();
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

function giveUp(failure) {
  document.querySelector("progress").remove();
  const advice = location.protocol === "file:"
    ? (spanish ? "Esta carpeta debe abrirse desde un sitio web, no desde el disco." : "This folder must be opened from a web site, not from the disk.")
    : (spanish ? "Miradas no pudo arrancar. Revisa la conexión, o prueba con un navegador más reciente."
               : "Miradas could not start. Check the connection, or try a newer browser.");
  document.getElementById("status").textContent = `${advice} (${failure.message})`;
}

document.documentElement.lang = spanish ? "es" : "en";
document.getElementById("status").textContent = spanish ? "Cargando… Solo la primera vez hace falta conexión." : "Loading… Only the first visit needs a connection.";
start().catch(giveUp);
