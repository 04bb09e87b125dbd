#include "core/scene/saved/maps_reader.h"

#include "core/base/memory.h"
#include "core/model/files/safetensors.h"
#include "core/scene/names.h"
#include "core/text/json_file.h"
#include "core/text/words.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace miradas {
namespace {

struct MapsReader {
    std::string path;
    SafetensorsFile file;

    /// [heads, queries, keys], also where the file has a leading batch of 1.
    std::array<int, 3> shapeOf(const std::string& name) const {
        TensorShape shape = file.at(name).shape;
        if (shape.size() == 4 && shape.front() == 1) {
            shape.erase(shape.begin());
        }
        if (shape.size() != 3 || file.at(name).count == 0 || shape[0] > maxHeads || shape[1] > maxTokens ||
            shape[2] > maxTokens) {
            fail(SceneProblem::BadMaps, path, name);
        }
        return {static_cast<int>(shape[0]), static_cast<int>(shape[1]), static_cast<int>(shape[2])};
    }

    /// Numbered where the file gives no labels.
    Tokens tokens(const std::string& key, int count) const {
        const auto given = file.metadata().find(key);
        const nlohmann::json labels =
            given == file.metadata().end() ? nlohmann::json() : parseBoundedJson(given->second).value_or(0);
        if (!labels.is_null() && (!labels.is_array() || std::ssize(labels) != count ||
                                  !std::ranges::all_of(labels, &nlohmann::json::is_string))) {
            fail(SceneProblem::BadMaps, path, key);
        }
        Tokens made = tokensLabelled(
            labels.is_null() ? std::vector<std::string>() : labels.get<std::vector<std::string>>(), count);
        const std::string idsName = key == "tokens" ? "token_ids" : "target_ids";
        if (file.tensors().contains(idsName) && file.at(idsName).type == "I64" &&
            std::cmp_equal(file.at(idsName).count, count)) {
            const std::vector<std::int64_t> ids = file.readIntegers(idsName);
            for (int index = 0; index < count; ++index) {
                made[index].id = ids[index];
            }
        }
        if (const auto listed = file.metadata().find("special_" + key); listed != file.metadata().end()) {
            const nlohmann::json places = parseBoundedJson(listed->second).value_or(0);
            if (!places.is_array() || std::ssize(places) > count) {
                fail(SceneProblem::BadMaps, path, listed->first);
            }
            for (int index = 0; index < count; ++index) {
                made[index].special = std::ranges::count(places, nlohmann::json(index + 1)) > 0;
            }
        }
        return made;
    }

    Matrix maskOfRuns(const std::string& key, int queries, int keys) const {
        Matrix mask = Matrix::Zero(queries, keys);
        std::istringstream runs(file.metadata().at(key));
        runs.imbue(std::locale::classic());
        bool blocks = false;
        for (long long at = 0, length = 0; runs >> length; at += length, blocks = !blocks) {
            if (length < 0 || length > mask.size() - at) {
                fail(SceneProblem::BadMaps, path, key);
            }
            std::fill_n(mask.data() + at, length, blocks ? blocked : 0);
        }
        return mask;
    }

    /// The one that the file states or else, as blocked, the pairs that have exactly 0 in every head. Empty
    /// if it blocks nothing.
    SharedMatrix mask(Stack stack, bool several, int layers, const Job& job) const {
        const auto [heads, queries, keys] = shapeOf(mapsTensorName(stack, 0, several));
        if (!file.metadata().contains(mapsMaskName(stack, several))) {
            return maskOfZeros(
                layers * heads,
                [&, each = heads](int index) {
                    return weights(mapsTensorName(stack, index / each, several), index % each);
                },
                job);
        }
        Matrix mask = maskOfRuns(mapsMaskName(stack, several), queries, keys);
        return mask.minCoeff() == blocked ? SharedMatrix(std::move(mask)) : SharedMatrix();
    }

    /// The stack's, but for the layers that state their own.
    std::vector<SharedMatrix> masks(Stack stack, bool several, int layers, const Job& job) const {
        std::vector all(layers, mask(stack, several, layers, job));
        const auto [heads, queries, keys] = shapeOf(mapsTensorName(stack, 0, several));
        std::map<std::string, SharedMatrix> byRuns;
        for (int layer = 0; layer < layers; ++layer) {
            const std::string key = mapsTensorName(stack, layer, several) + ".mask";
            if (const auto runs = file.metadata().find(key); runs != file.metadata().end()) {
                SharedMatrix& own = byRuns[runs->second];
                if (own.empty()) {
                    requireMemory(sizeof(float) * queries * keys * layers);
                    own = SharedMatrix(maskOfRuns(key, queries, keys));
                }
                all[layer] = own;
            }
        }
        return all;
    }

    SharedMatrix weights(const std::string& name, int head) const {
        const auto [heads, queries, keys] = shapeOf(name);
        Matrix values(queries, keys);
        file.readFloats(name, head * values.size(), {values.data(), static_cast<std::size_t>(values.size())});
        // Some of the deliberate mistakes give NaN.
        const bool broken =
            file.metadata().contains("source") && file.metadata().at("source").contains("mistake");
        if (!(broken ? areWeights(values.array().isNaN().select(0, values)) : areWeights(values))) {
            fail(SceneProblem::BadMaps, path, name);
        }
        return SharedMatrix(std::move(values));
    }
};

} // namespace

Tokens tokensLabelled(const std::vector<std::string>& labels, int count) {
    Tokens made;
    for (int index = 0; index < count; ++index) {
        made.push_back(labelToken(labels.empty() ? std::to_string(index + 1) : labels[index], index));
        const std::string& label = made.back().label;
        made.back().special = label.size() > 2 && ((label.front() == '[' && label.back() == ']') ||
                                                   (label.front() == '<' && label.back() == '>'));
    }
    return made;
}

SharedMatrix maskOfZeros(int maps, const std::function<SharedMatrix(int)>& mapAt, const Job& job) {
    Matrix mask;
    for (int index = 0; index < maps; ++index) {
        job.throwIfStopped();
        const SharedMatrix map = mapAt(index);
        if (index == 0) {
            mask.setConstant(map.rows(), map.columns(), blocked);
        }
        mask = (map.view().array() == 0).select(mask, 0);
        if (mask.minCoeff() != blocked) {
            return {};
        }
    }
    return SharedMatrix(std::move(mask));
}

std::string mapsTensorName(Stack stack, int layer, bool severalStacks) {
    return (severalStacks ? std::string(nameOf(stack)) + "." : "") + "layer" + std::to_string(layer + 1);
}

std::string mapsMaskName(Stack stack, bool severalStacks) {
    return (severalStacks ? std::string(nameOf(stack)) + "." : "") + "mask";
}

Pass readMaps(const std::string& path, const Job& job) {
    const auto reader =
        std::make_shared<const MapsReader>(MapsReader{path, SafetensorsFile(Sources().locate(path))});
    const auto has = [&](const std::string& name) { return reader->file.tensors().contains(name); };
    const bool several = !has("layer1");
    Pass pass;
    pass.readMap = [reader, several](Stack stack, int layer, int head) {
        return reader->weights(mapsTensorName(stack, layer, several), head);
    };
    const Stack only = reader->file.metadata().contains("target_tokens") ? Stack::Cross : Stack::Encoder;
    std::set<std::string> read;
    for (const Stack stack :
         several ? std::vector{Stack::Encoder, Stack::Decoder, Stack::Cross} : std::vector{only}) {
        int layers = 0;
        for (; has(mapsTensorName(stack, layers, several)); ++layers) {
            if (layers == maxMapsLayers || reader->shapeOf(mapsTensorName(stack, layers, several)) !=
                                               reader->shapeOf(mapsTensorName(stack, 0, several))) {
                fail(SceneProblem::BadMaps, path, mapsTensorName(stack, layers, several));
            }
            read.insert(mapsTensorName(stack, layers, several));
        }
        if (layers == 0) {
            continue;
        }
        const auto [heads, queries, keys] = reader->shapeOf(mapsTensorName(stack, 0, several));
        if (stack != Stack::Cross && queries != keys) {
            fail(SceneProblem::BadMaps, path, "target_tokens");
        }
        pass.stacks.emplace_back(
            stack, reader->tokens(stack == Stack::Encoder ? "tokens" : "target_tokens", queries),
            reader->tokens(stack == Stack::Decoder ? "target_tokens" : "tokens", keys),
            reader->masks(stack, several, layers, job), heads);
        pass.recordReadMaps(job);
    }
    if (pass.stacks.empty()) {
        fail(SceneProblem::BadMaps, path, "layer1");
    }
    for (const auto& [name, tensor] : reader->file.tensors()) {
        if (name.substr(name.find('.') + 1).starts_with("layer") && !read.contains(name)) {
            fail(SceneProblem::StrayLayer, path, name);
        }
    }
    return pass;
}

} // namespace miradas
