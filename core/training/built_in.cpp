#include "core/training/built_in.h"

#include "core/model/files/checkpoint.h"
#include "core/model/files/model_config.h"
#include "core/training/embedded_files.h"

#include <algorithm>

namespace miradas {

std::optional<BuiltInModel> builtInModel(std::string_view name) {
    if (std::ranges::count(builtInModelNames, name) == 0) {
        return std::nullopt;
    }
    const std::string folder = "models/" + std::string(name) + "/";
    return modelOfFiles(
        folder, [&](std::string_view file) { return embeddedFile(folder + std::string(file)).value(); });
}

BuiltInModel modelOfFiles(const std::string& folder,
                          const std::function<std::string_view(std::string_view file)>& contents) {
    const ModelConfig config(folder, contents("config.json"));
    Checkpoint checkpoint(folder, {SafetensorsFile(folder, contents("model.safetensors"))},
                          tensorPrefix(config));
    Model model = assembleModel(config, checkpoint);
    checkpoint.read({});
    return BuiltInModel{std::move(model), Tokenizer::parse(contents("tokenizer.json"))};
}

BuiltInModel modelOfFiles(const std::vector<CheckpointFile>& files) {
    return modelOfFiles("training", [&](std::string_view name) -> std::string_view {
        return std::ranges::find(files, name, &CheckpointFile::name)->bytes;
    });
}

} // namespace miradas
