#include "core/scene/open_model.h"

#include "core/base/parallel.h"
#include "core/model/inputs/embedding.h"
#include "core/model/load.h"
#include "core/text/json_file.h"
#include "core/training/built_in.h"
#include "core/training/descriptions.h"

#include <future>

namespace miradas {
namespace {

bool hasOwnTokenizer(const std::filesystem::path& folder) {
    constexpr std::size_t largestOwn = 1 << 20;
    std::error_code absent;
    if (std::filesystem::file_size(folder / "tokenizer.json", absent) > largestOwn) {
        return false;
    }
    const auto file = readWholeFile(folder / "tokenizer.json", largestOwn);
    return std::ranges::any_of(std::array{Task::Reverse, Task::Repeat, Task::Next, Task::Translate},
                               [&](Task task) { return file.bytes == tokenizerJson(task); });
}

LoadedModel loadFolder(const std::filesystem::path& folder, const Scene& scene, const Job& job,
                       Tables tables) {
    const Model outline = readOutline(folder);
    if (outline.modality == Modality::Image) {
        return {loadModel(folder, job)};
    }
    const std::shared_future tokenizer =
        std::async(threadCount() > 1 ? std::launch::async : std::launch::deferred, [&] {
            return Tokenizer::load(folder, {job.stop});
        }).share();
    // Only a text with more bytes than the context has tokens is worth keeping the weights waiting.
    for (const std::string& text : {outline.modality == Modality::Text ? scene.text : "", scene.pair,
                                    outline.topology == Topology::EncoderDecoder ? scene.target : ""}) {
        if (std::ssize(text) > outline.contextLimit) {
            requireWithinContext(outline, std::ssize(tokenizer.get().encode(text)));
        }
    }
    return {loadModel(folder, job, tables), tokenizer.get(), hasOwnTokenizer(folder)};
}

} // namespace

std::shared_ptr<const LoadedModel> openModel(const Scene& scene, const Job& job, const Sources& sources) {
    const auto trainedHere = [](const BuiltInModel& made) {
        return LoadedModel{made.model, made.tokenizer, true};
    };
    if (const auto& files = scene.checkpoint.files) {
        return sources.models->obtain({{}, {}, files}, [&] { return trainedHere(modelOfFiles(*files)); });
    }
    if (std::ranges::count(builtInModelNames, scene.model) > 0) {
        return sources.models->obtain({scene.model, {}, {}},
                                      [&] { return trainedHere(*builtInModel(scene.model)); });
    }
    const std::filesystem::path folder = sources.locate(scene.model);
    std::error_code ignored; // A folder that cannot be read fails in loading, with its cause.
    return sources.models->obtain({folder, std::filesystem::last_write_time(folder, ignored), {}},
                                  [&] { return loadFolder(folder, scene, job, sources.models->tables); });
}

CarriedCheckpoint trainedCheckpointIn(const std::filesystem::path& folder) {
    constexpr std::size_t largestTrained = 60'000'000;
    std::vector<CheckpointFile> files;
    for (const std::string_view name : CarriedCheckpoint::fileNames) {
        std::error_code absent;
        if (std::filesystem::file_size(folder / name, absent) > largestTrained || !hasOwnTokenizer(folder)) {
            return {};
        }
        files.push_back({std::string(name), std::string(readWholeFile(folder / name, largestTrained).bytes)});
    }
    return {std::make_shared<const std::vector<CheckpointFile>>(std::move(files))};
}

} // namespace miradas
