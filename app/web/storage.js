// Keeps the program's own files (settings, progress, drafts, unsaved work and saved scenes) in IndexedDB.
// Each file is a record, so that two tabs do not undo each other's work.
const home = "/home/web_user";

function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// Null where the browser forbids storage, as some do in a frame.
async function openStorage() {
  try {
    const opening = indexedDB.open("miradas");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    const database = await settled(opening);
    const reloaded = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
    const tab = (reloaded && sessionStorage.getItem("miradas")) || String(Math.random());
    sessionStorage.setItem("miradas", tab);
    const open = (await navigator.locks?.query())?.held.map((lock) => lock.name) ?? [];
    navigator.locks?.request(tab, () => new Promise(() => {}));
    const all = await settled(database.transaction("files").objectStore("files").getAll());
    const isUnsaved = (record) => record.path.includes("/recovery/");
    const resumes = all.some((record) => isUnsaved(record) && record.tab === tab);
    // A tab takes up its own unsaved work or, failing that, the work of one that was closed.
    const records = all.filter((record) => !isUnsaved(record) || (resumes ? record.tab === tab : !open.includes(record.tab)));
    return { database, tab, records, resumes, isUnsaved };
  } catch {
    return null;
  }
}

// Restores the files, and from then on stores those that change.
function attachStorage({ database, tab, records, isUnsaved }, FS) {
  const times = new Map();
  const timeOf = (path) => Number(FS.stat(path).mtime);
  const restore = ({ path, bytes, time }) => {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes);
    FS.utime(path, time, time);
    times.set(path, timeOf(path));
  };
  records.forEach(restore);
  const otherTabs = new BroadcastChannel("miradas");
  otherTabs.onmessage = (message) => restore(message.data);

  const filesIn = (folder) => FS.readdir(folder).filter((name) => ![".", "..", ".cache"].includes(name))
    .map((name) => `${folder}/${name}`).flatMap((path) => (FS.isDir(FS.lstat(path).mode) ? filesIn(path) : [path]));
  const isKept = (path) => (path.startsWith(userFiles) ? /\.miradas(-lesson)?$/.test(path) : !path.endsWith(".lock"));
  const keep = () => {
    const present = filesIn(home).filter(isKept);
    const changed = present.filter((path) => times.get(path) !== timeOf(path));
    const gone = [...times.keys()].filter((path) => !present.includes(path));
    if (changed.length + gone.length === 0) return;
    const store = database.transaction("files", "readwrite").objectStore("files");
    for (const path of changed) {
      const record = { path, tab, bytes: FS.readFile(path), time: timeOf(path) };
      times.set(path, record.time);
      store.put(record);
      if (!isUnsaved(record)) otherTabs.postMessage(record);
    }
    for (const path of gone) {
      times.delete(path);
      store.delete(path);
    }
    store.transaction.commit();
  };
  setInterval(keep, 250);
  addEventListener("pagehide", keep);
}
