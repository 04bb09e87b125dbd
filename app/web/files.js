// Files between the user's computer and the program's own file system.
const userFiles = `${home}/files`;
const mostBytes = 2 ** 31;

// Copies one file, or a model's folder, and tells the program. What cannot fit is not read: the program refuses it.
async function takeFiles(program, files, folder, tell) {
  const wanted = folder ? files.filter((file) => /\.(json|txt|safetensors|spm|jinja)$/.test(file.name)) : files.slice(0, 1);
  const bytes = wanted.reduce((sum, file) => sum + file.size, 0);
  const place = folder ? `/tmp/${folder}` : userFiles;
  program.FS.mkdirTree(place);
  if (folder) program.FS.readdir(place).slice(2).forEach((name) => program.FS.unlink(`${place}/${name}`));
  for (const file of bytes < mostBytes ? wanted : []) {
    program.FS.writeFile(`${place}/${file.name}`, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
  }
  tell(folder ? place : `${place}/${wanted[0].name}`, bytes);
}

function pickFiles(program, accept, webkitdirectory) {
  document.getElementById("picker")?.remove();
  const input = Object.assign(document.createElement("input"), { id: "picker", type: "file", hidden: true, accept, webkitdirectory });
  input.onchange = () => {
    const files = [...input.files];
    const folder = files[0].webkitRelativePath.split("/")[0];
    takeFiles(program, files.filter((file) => file.webkitRelativePath.split("/").length <= 2), folder, program.picked);
  };
  document.body.append(input);
  input.click();
}

function acceptDrops(program) {
  const claim = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("dragover", claim, true);
  addEventListener("drop", async (event) => {
    claim(event);
    const entry = event.dataTransfer.items[0]?.webkitGetAsEntry();
    const files = [...event.dataTransfer.files];
    if (entry?.isDirectory) {
      const inside = await new Promise((resolve) => entry.createReader().readEntries(resolve));
      const asFile = (each) => new Promise((resolve) => each.file(resolve));
      takeFiles(program, await Promise.all(inside.filter((each) => each.isFile).map(asFile)), entry.name, program.dropped);
    } else if (files.length > 0) {
      takeFiles(program, files, "", program.dropped);
    }
  }, true);
}

function download(program, path) {
  const name = path.slice(userFiles.length + 1);
  if (!path.startsWith(`${userFiles}/`) || name.includes("/")) return;
  const href = URL.createObjectURL(new Blob([program.FS.readFile(path)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Never rejected: a status of 0 says that the request failed, and a part that is null that the connection broke.
async function request(address, method) {
  try {
    const response = await fetch(address, { method, credentials: "omit" });
    const reader = response.body?.getReader();
    return {
      status: response.status,
      length: Number(response.headers.get("Content-Length")),
      next: () => reader.read().then((part) => part.value, () => null),
      close: () => reader.cancel().catch(() => {}),
    };
  } catch (failure) {
    return { status: 0, fault: failure.message };
  }
}
