#include "core/scene/open_model.h"

#include "core/model/inputs/embedding.h"
#include "core/text/json_file.h"
#include "core/training/built_in.h"
#include "core/training/descriptions.h"

#include <future>
#include <mutex>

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

/// A model is made again only when its files are other ones.
std::shared_ptr<const LoadedModel> openCarried(const CarriedCheckpoint& checkpoint) {
    thread_local std::pair<CarriedCheckpoint, std::shared_ptr<const LoadedModel>> last;
    if (last.first.files != checkpoint.files) {
        const BuiltInModel made = modelOfFiles(*checkpoint.files);
        last = {checkpoint,
                std::make_shared<const LoadedModel>(LoadedModel{made.model, made.tokenizer, true})};
    }
    return last.second;
}

LoadedModel loadFolder(const std::filesystem::path& folder, const Scene& scene, const Job& job) {
    const Model outline = readOutline(folder);
    if (outline.kind == ModelKind::Image) {
        return {loadModel(folder, job)};
    }
    const std::shared_future tokenizer =
        std::async(std::launch::async, [&] { return Tokenizer::load(folder, {job.stop}); }).share();
    // Only a text with more bytes than the context has tokens is worth keeping the weights waiting.
    for (const std::string& text :
         {scene.text, outline.kind == ModelKind::EncoderDecoder ? scene.target : ""}) {
        if (std::ssize(text) > outline.contextLimit) {
            requireWithinContext(outline, std::ssize(tokenizer.get().encode(text)));
        }
    }
    return {loadModel(folder, job), tokenizer.get(), hasOwnTokenizer(folder)};
}

} // namespace

std::shared_ptr<const LoadedModel> openModel(const Scene& scene, const Job& job, const Sources& sources) {
    if (scene.checkpoint.files) {
        return openCarried(scene.checkpoint);
    }
    using Key = std::pair<std::filesystem::path, std::filesystem::file_time_type>;
    static std::mutex mutex;
    static std::map<Key, std::weak_ptr<const LoadedModel>> inUse;
    static std::shared_ptr<const LoadedModel> last;
    const bool builtIn = std::ranges::count(builtInModelNames, scene.model) > 0;
    const std::filesystem::path folder =
        builtIn ? std::filesystem::path(scene.model) : sources.locate(scene.model);
    std::error_code ignored; // A folder that cannot be read fails below, with its cause.
    const Key key(folder, std::filesystem::last_write_time(folder, ignored));
    const std::scoped_lock lock(mutex);
    last = inUse[key].lock(); // Any other is let go before this one takes its memory.
    if (!last && builtIn) {
        const BuiltInModel shipped = *builtInModel(scene.model);
        last = std::make_shared<const LoadedModel>(LoadedModel{shipped.model, shipped.tokenizer, true});
    } else if (!last) {
        last = std::make_shared<const LoadedModel>(loadFolder(folder, scene, job));
    }
    inUse[key] = last;
    std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
    return last;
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
