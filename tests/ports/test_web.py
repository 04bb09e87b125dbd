"""The browser's edition, in Chromium and Firefox."""

import io
import json
import time
import zipfile

import pytest
from editions import BUILD, FIXTURES, SENTENCE, eventually, linux, numbers_in, packed
from selenium.webdriver import Keys

SENTENCE_FIELD = (800, 48)
NEXT_STEP = (1258, 738)
ENGLISH = (1124, 48)
STEPS_TAB = (170, 48)
MODEL_NAME = (400, 706)


def scene_link(host, page="", view=None, **scene):
    document = {"format": "miradas", "version": 2, "scene": scene, "view": view or {}}
    return f"{host.site}{page}?scene={packed(document)}"


def retype(visitor, text):
    visitor.click(*SENTENCE_FIELD)
    visitor.press("a", holding=Keys.CONTROL)
    visitor.press(text)
    time.sleep(1.5)


def test_it_starts_small_in_the_browsers_language_and_asks_no_other_host(visitor, host):
    visitor.open(host.site)
    assert visitor.saved_scene()["scene"]["text"] == "el perro ladra"
    fetched = visitor.script(
        "return performance.getEntriesByType('resource').map((each) => [each.name, each.encodedBodySize])"
    )
    assert all(name.startswith(host.site) for name, _ in fetched)
    assert sum(size for _, size in fetched) < 12_000_000
    assert (BUILD / "web/licences/qt6-base.txt").exists()


def test_unsaved_work_outlives_a_reload_without_a_network(visitor, host):
    visitor.open(scene_link(host, text="otra frase"))
    retype(visitor, SENTENCE)
    eventually(lambda: visitor.script("return navigator.serviceWorker.controller !== null"))
    host.shutdown()
    host.server_close()
    visitor.reload()
    assert visitor.saved_scene()["scene"]["text"] == SENTENCE


def test_a_clicker_a_mouse_and_a_finger_all_step(visitor, host):
    visitor.open(scene_link(host, text=SENTENCE))
    visitor.press(Keys.PAGE_DOWN)
    visitor.click(*NEXT_STEP)
    visitor.click(*NEXT_STEP, pointer="touch")
    assert visitor.saved_scene()["view"]["step"] == "scores"


def test_a_scene_of_the_desktop_is_uploaded_and_comes_back_the_same(visitor, host, tmp_path):
    scene = tmp_path / "lección ñ.miradas"
    linux("export", "--text", SENTENCE, "--heads", 4, "--d-model", 8, "--mask", "causal", "-o", scene)
    visitor.open(host.site)
    visitor.press("o", holding=Keys.CONTROL)
    visitor.upload(scene)
    assert visitor.saved_scene() == json.loads(scene.read_text())


def test_it_works_in_a_frame_of_another_site(visitor, host):
    visitor.driver.get(f"http://localhost:{host.server_port}/framed")
    visitor.driver.switch_to.frame(0)
    visitor.wait_for_window()
    visitor.click(600, 400)
    visitor.press(Keys.PAGE_DOWN)
    assert visitor.saved_scene()["view"]["step"] == "projection"


def exported(visitor, subject, suffix):
    """`subject` is the first word of what to export."""
    visitor.press("e", holding=Keys.CONTROL)
    visitor.press(subject)
    visitor.press(Keys.ENTER)
    return visitor.download(suffix)


def test_a_built_in_models_numbers_are_those_of_the_desktop(visitor, host, tmp_path):
    linux("export", "--model", "tiny-next", "--text", SENTENCE, "-o", tmp_path / "linux.csv")
    visitor.open(
        scene_link(host, view={"step": "heatmaps"}, text=SENTENCE, weights="model", model="tiny-next")
    )
    ours = numbers_in(exported(visitor, "Una", ".csv"))
    assert ours == pytest.approx(numbers_in((tmp_path / "linux.csv").read_bytes()), abs=1e-5)


@pytest.mark.parametrize("family", ["gpt2", "qwen3"])
def test_a_model_downloads_on_request_and_gives_the_desktops_numbers(visitor, host, tmp_path, family):
    linux(
        "export",
        "--model",
        FIXTURES / "models" / family,
        "--text",
        SENTENCE,
        "--step",
        "output",
        "-o",
        tmp_path / "linux.csv",
    )
    visitor.open(scene_link(host, "mirrored.html", text=SENTENCE))
    assert not any(path.startswith("/hub/") for path in host.requests)
    visitor.press("m", holding=Keys.CONTROL)
    visitor.click(*MODEL_NAME)
    visitor.press("a", holding=Keys.CONTROL)
    visitor.press(f"test/{family}", Keys.ENTER)
    time.sleep(2)
    visitor.click(*STEPS_TAB)
    visitor.press(Keys.END, holding=Keys.CONTROL)
    ours = numbers_in(exported(visitor, "Una", ".csv"))
    assert ours == pytest.approx(numbers_in((tmp_path / "linux.csv").read_bytes()), abs=1e-5)


def test_words_without_spaces_are_found_as_on_the_desktop(visitor, host):
    text = "我们今天学习注意力"
    visitor.open(scene_link(host, view={"step": "heatmaps"}, text=text))
    header = exported(visitor, "Una", ".csv").decode("utf-8-sig").splitlines()[0]
    assert header.split(",")[1:] == json.loads(linux("trace", "--text", text))["tokens"]


def test_a_file_for_each_head_comes_as_a_zip(visitor, host):
    visitor.open(host.site)
    archive = zipfile.ZipFile(io.BytesIO(exported(visitor, "Un", ".zip")))
    assert archive.namelist() == ["layer01-head01.png", "layer01-head02.png"]


def test_a_dropped_scene_opens_and_its_copied_link_can_be_pasted(visitor, host):
    visitor.open(host.site)
    visitor.script(
        """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], "a.miradas"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));""",
        json.dumps({"format": "miradas", "version": 1, "scene": {"text": SENTENCE}}),
    )
    visitor.click(*NEXT_STEP)
    visitor.press("k", holding=Keys.CONTROL)
    visitor.open(host.site)
    visitor.click(*STEPS_TAB)
    visitor.press("v", holding=Keys.CONTROL)
    saved = visitor.saved_scene()
    assert (saved["scene"]["text"], saved["view"]["step"]) == (SENTENCE, "projection")


def test_the_language_is_remembered(visitor, host):
    visitor.open(host.site)
    visitor.click(*ENGLISH)
    time.sleep(1)
    visitor.open(host.site)
    assert visitor.saved_scene()["scene"]["text"] == "the dog barks"
