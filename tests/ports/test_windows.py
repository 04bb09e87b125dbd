"""The Windows edition, under Wine."""

import json
import os
import re
import subprocess
import time
import zipfile

import pytest
from editions import BUILD, FIXTURES, ROOT, SENTENCE, eventually, linux, numbers_in

NOT_FOR_WINDOWS = [
    line for line in (ROOT / "tests/ports/not_for_windows.txt").read_text().splitlines() if line[:1].isalpha()
]


class Wine:
    def __init__(self, prefix):
        self.drive = prefix / "drive_c"
        self.environment = os.environ | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "LC_ALL": "C.UTF-8",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        subprocess.run(["wineboot", "--init"], env=self.environment, check=True, capture_output=True)

        self.classes = self.drive / "users/José Núñez/Mis clases"
        self.classes.mkdir(parents=True)

    def run(self, *words, **variables):
        return subprocess.run(
            ["wine", *map(str, words)],
            env=self.environment | variables,
            cwd=self.classes,
            capture_output=True,
            timeout=1500,
        )

    def registered(self, key):
        listing = self.run("reg", "query", rf"HKCU\Software\Classes\{key}", "/ve").stdout.decode()
        return listing.partition("REG_SZ")[2].strip()

    def start(self, *words):
        return subprocess.Popen(["wine", *map(str, words)], env=self.environment, cwd=self.classes)


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    with subprocess.Popen(["openbox"]) as manager:
        made = Wine(tmp_path_factory.mktemp("wine"))
        yield made
        subprocess.run(["wineserver", "-k"], env=made.environment)
        manager.terminate()


@pytest.fixture(scope="module")
def portable(wine):
    zipfile.ZipFile(next(BUILD.glob("miradas-*-windows.zip"))).extractall(wine.classes)
    return wine.classes / "Miradas"


@pytest.mark.parametrize(
    "name", ["attention", "text", "table", "model", "training", "messages", "scene", "hub", "ui"]
)
def test_the_suite_passes(wine, name):
    outcome = wine.run(
        BUILD / f"ports/windows/tests/test_{name}.exe",
        "--gtest_brief=1",
        "--gtest_filter=-" + ":".join(NOT_FOR_WINDOWS),
    )
    assert outcome.returncode == 0, outcome.stdout.decode(errors="replace")[-6000:]


def test_commands_print_and_write_in_a_folder_with_accents(wine, portable):
    scene = ["--text", SENTENCE, "--model", "tiny-next", "--layer", 2, "--head", 1]
    target = r"C:\users\José Núñez\Mis clases\atención.csv"
    assert wine.run(portable / "miradas.com", "export", *scene, "-o", target).returncode == 0
    linux("export", *scene, "-o", wine.classes / "linux.csv")
    ours, theirs = ((wine.classes / name).read_bytes() for name in ("atención.csv", "linux.csv"))
    assert numbers_in(ours) == pytest.approx(numbers_in(theirs), abs=1e-5)
    assert (
        "niña" in json.loads(wine.run(portable / "miradas.exe", "trace", "--text", SENTENCE).stdout)["tokens"]
    )
    refused = wine.run(portable / "miradas.com", "trace", "--lang", "es", "añadido.miradas")
    assert (refused.returncode, "«añadido.miradas»" in refused.stderr.decode()) == (2, True)
    assert (portable / "licences/qt6-base.txt").exists()


def test_a_downloaded_model_needs_no_links(wine, portable, host):
    hub = {"HF_ENDPOINT": f"http://127.0.0.1:{host.server_port}/hub", "HF_HOME": r"C:\users\José Núñez\caché"}
    assert wine.run(portable / "miradas.com", "models", "get", "test/gpt2", **hub).returncode == 0
    (weights,) = wine.classes.parent.glob("caché/hub/models--test--gpt2/snapshots/*/model.safetensors")
    assert weights.read_bytes() == (FIXTURES / "models/gpt2/model.safetensors").read_bytes()
    ours = json.loads(
        wine.run(
            portable / "miradas.com", "predict", "--model", "test/gpt2", "--text", SENTENCE, **hub
        ).stdout
    )
    theirs = json.loads(linux("predict", "--model", FIXTURES / "models/gpt2", "--text", SENTENCE))
    assert ours["continuation"] == theirs["continuation"]


def test_the_installed_program_opens_a_scene_and_is_removed(wine):
    assert wine.run(next(BUILD.glob("miradas-*-windows-setup.exe")), "/S").returncode == 0
    (home,) = wine.drive.glob("users/*/AppData/Local/Programs/Miradas")
    (shortcut,) = wine.drive.glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Miradas.lnk")
    scene = wine.classes / "lección.miradas"
    linux("export", "--text", SENTENCE, "-o", scene)
    # Wine's shell does not read a user's own file types, so this follows them as Explorer would.
    kind = wine.registered(".miradas")
    program, argument = re.findall('"(.*?)"', wine.registered(rf"{kind}\shell\open\command"))
    wine.start(program, argument.replace("%1", r"C:\users\José Núñez\Mis clases\lección.miradas"))

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.split()

    window = eventually(lambda: xdotool("search", "--onlyvisible", "--name", "miradas.*Miradas"))[0]
    xdotool("windowactivate", "--sync", window)
    for keys in ("Next", "Next", "Next", "ctrl+s"):
        time.sleep(1)
        xdotool("key", keys)
    eventually(lambda: json.loads(scene.read_text())["view"].get("step") == "scores")
    assert json.loads(scene.read_text())["scene"]["text"] == SENTENCE
    xdotool("key", "ctrl+q")
    eventually(lambda: not xdotool("search", "--onlyvisible", "--name", "Miradas"))

    (home / "mine.miradas").write_text("")
    wine.run(home / "uninstall.exe", "/S")
    eventually(lambda: not shortcut.exists() and [each.name for each in home.iterdir()] == ["mine.miradas"])
    eventually(lambda: not wine.registered(".miradas"))
