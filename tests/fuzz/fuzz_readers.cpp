// libFuzzer's entry to each reader, chosen by MIRADAS_READER. A reader may refuse its input with one of our
// errors; anything else is a finding. `tests/fuzz/run` gives each its seeds.

#include "core/analysis/evaluate.h"
#include "core/formats/table/table.h"
#include "core/model/load.h"
#include "core/scene/saved/maps_reader.h"
#include "core/text/tokenizer/tokenizer.h"
#include "ui/state/files.h"
#include "ui/state/lessons/lesson.h"
#include "ui/state/messages/messages.h"
#include "ui/state/scene_file.h"

#include <QTemporaryDir>

#include <fstream>

namespace miradas::test {
namespace {

/// A copy of a tiny checkpoint in which one file is the fuzzer's.
std::filesystem::path checkpointWith(const char* file, std::string_view bytes) {
    static const QTemporaryDir folder;
    const std::filesystem::path path = QDir(folder.path()).filesystemPath();
    if (std::filesystem::is_empty(path)) {
        std::filesystem::copy("tests/fixtures/models/llama", path);
    }
    std::ofstream(path / file, std::ios::binary) << bytes;
    return QDir(folder.path()).filesystemPath();
}

void readScene(std::string_view bytes) {
    const Snapshot snapshot =
        parseSceneFile(QByteArray::fromRawData(bytes.begin(), std::ssize(bytes)), "fuzz");
    const Scene& scene = snapshot.scene;
    // Only what stays inside this process, and is quick: no model is looked for.
    if (scene.isToy() && scene.toy.reading == Reading::Words && scene.toy.modelWidth <= 16 &&
        paddingOf(scene.toy.mask) < 32 && scene.text.size() < 200 && snapshot.view.lab.draw == 0) {
        evaluate(scene, snapshot.view);
    }
}

const std::map<std::string, void (*)(std::string_view)> readers{
    {"scene", readScene},
    {"lesson",
     [](std::string_view bytes) {
         parseLessonFile(QByteArray::fromRawData(bytes.begin(), std::ssize(bytes)), "fuzz");
     }},
    {"matrix",
     [](std::string_view bytes) {
         readTable(bytes, bytes.size() % 2 == 0 ? TableContent::Numbers : TableContent::Mask);
     }},
    {"tokenizer",
     [](std::string_view bytes) { Tokenizer::parse(bytes).encode("¿El niño  ladra 12? 😀 <s>"); }},
    {"config",
     [](std::string_view bytes) { forward(loadModel(checkpointWith("config.json", bytes)), {{1, 2, 3}}); }},
    {"safetensors",
     [](std::string_view bytes) {
         const std::filesystem::path folder = checkpointWith("model.safetensors", bytes);
         !bytes.contains("layer1") ? void(loadModel(folder))
                                   : void(readMaps((folder / "model.safetensors").string()));
     }},
};

} // namespace
} // namespace miradas::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto read = miradas::test::readers.at(qgetenv("MIRADAS_READER").toStdString());
    try {
        read({data, size});
    } catch (const miradas::Error& refusal) {
        miradas::describe(refusal);
    } catch (const miradas::WordedError& refusal) {
        miradas::describe(refusal);
    }
    return 0;
}
