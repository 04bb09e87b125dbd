#include "core/scene/open_model.h"

#include "core/model/embedding.h"
#include "core/text/json_file.h"
#include "core/training/built_in.h"
#include "core/training/descriptions.h"

#include <future>
#include <mutex>

namespace miradas {
namespace {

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
    LoadedModel loaded{loadModel(folder, job), tokenizer.get()};
    loaded.knowsSmallGrammar = std::ranges::any_of(
        std::array{Task::Reverse, Task::Repeat, Task::Next, Task::Translate}, [&](Task task) {
            return loaded.tokenizer->size() < 5000 &&
                   readWholeFile(folder / "tokenizer.json", 1 << 20).bytes == tokenizerJson(task);
        });
    return loaded;
}

} // namespace

std::shared_ptr<const LoadedModel> openModel(const Scene& scene, const Job& job, const Sources& sources) {
    if (sources.model) {
        return sources.model;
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

} // namespace miradas
