#include "core/scene/output/maps_file.h"

#include "core/model/safetensors_writer.h"
#include "core/scene/model_run.h"
#include "core/scene/names.h"
#include "core/text/json_file.h"
#include "core/text/words.h"

#include <nlohmann/json.hpp>

namespace miradas {
namespace {

std::string tensorName(Stack stack, int layer, bool severalStacks) {
    return (severalStacks ? std::string(nameOf(stack)) + "." : "") + "layer" + std::to_string(layer + 1);
}

/// Starts the file with the tokens; the layers must follow in the order in which a model computes them.
SafetensorsWriter startMaps(const std::vector<StackMaps>& stacks, const std::string& source,
                            const ByteSink& sink) {
    std::vector<PlannedTensor> plan;
    std::vector<std::int64_t> ids;
    std::map<std::string, std::string> metadata{{"source", source}};
    const auto planTokens = [&](const char* idsName, const char* labelsName, const Tokens& tokens) {
        plan.push_back({idsName, {std::ssize(tokens)}, PlannedTensor::Type::I64});
        std::ranges::transform(tokens, std::back_inserter(ids), &Token::id);
        metadata[labelsName] = labelsJson(tokens);
    };
    planTokens("token_ids", "tokens", stacks.front().keys);
    if (stacks.back().stack == Stack::Cross) {
        planTokens("target_ids", "target_tokens", stacks.back().queries);
    }
    const auto planLayer = [&](const StackMaps& maps, int layer) {
        plan.push_back({tensorName(maps.stack, layer, stacks.size() > 1),
                        {maps.headCount(), std::ssize(maps.queries), std::ssize(maps.keys)}});
    };
    const std::size_t idTensors = plan.size();
    for (int layer = 0; layer < stacks.front().layerCount(); ++layer) {
        planLayer(stacks.front(), layer);
    }
    for (int layer = 0; layer < stacks.back().layerCount(); ++layer) {
        std::for_each(stacks.begin() + 1, stacks.end(),
                      [&](const StackMaps& maps) { planLayer(maps, layer); });
    }
    SafetensorsWriter writer(plan, metadata, sink);
    const std::size_t first = stacks.front().keys.size();
    writer.append(std::span<const std::int64_t>(ids).first(first));
    if (idTensors > 1) {
        writer.append(std::span<const std::int64_t>(ids).subspan(first));
    }
    return writer;
}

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
        Tokens made;
        for (int index = 0; index < count; ++index) {
            made.push_back(labelToken(
                labels.is_null() ? std::to_string(index + 1) : labels[index].get<std::string>(), index));
            const std::string& label = made.back().label;
            made.back().special = label.size() > 2 && ((label.front() == '[' && label.back() == ']') ||
                                                       (label.front() == '<' && label.back() == '>'));
        }
        return made;
    }

    SharedMatrix weights(const std::string& name, int head) const {
        const auto [heads, queries, keys] = shapeOf(name);
        Matrix values(queries, keys);
        file.readFloats(name, head * values.size(), {values.data(), static_cast<std::size_t>(values.size())});
        if (!((values.array() >= 0) && (values.array() <= 10)).all()) {
            fail(SceneProblem::BadMaps, path, name);
        }
        return SharedMatrix(std::move(values));
    }
};

} // namespace

void writeMaps(const Scene& scene, const ByteSink& sink, const Job& job, const Sources& sources) {
    if (scene.weights == WeightSource::Maps) {
        fail(SceneProblem::OnlyMaps);
    }
    if (scene.isToy()) {
        const Result result = evaluate(scene, {}, {job, nullptr, sources});
        const std::string mistake =
            scene.mistake == Mistake::None ? "" : ", mistake: " + std::string(nameOf(scene.mistake));
        SafetensorsWriter writer =
            startMaps(result.pass->stacks, std::string(nameOf(scene.weights)) + mistake, sink);
        result.pass->forEachHead(result.focus.stack, 0, job,
                                 [&](int, const SharedMatrix& weights) { writer.append(weights.view()); });
        return;
    }
    validate(scene);
    const ModelRun run = prepareModelRun(scene, job, sources);
    SafetensorsWriter writer = startMaps(run.stacks, run.loaded->model.type, sink);
    std::vector<Matrix> heads(std::ranges::max_element(run.stacks, {}, &StackMaps::headCount)->headCount());
    forward(run.loaded->model, run.input,
            {.job = job,
             .interventions = run.interventions,
             .onWeights = [&](Stack, int, int head, const MatrixView& weights) { heads[head] = weights; },
             .onLayer =
                 [&](Stack stack, int) {
                     for (const Matrix& weights : std::span(heads).first(run.loaded->model.heads(stack))) {
                         writer.append(std::span(weights.data(), weights.size()));
                     }
                 },
             .mapsOnly = true});
}

Pass readMaps(const std::string& path, const Job& job) {
    const auto reader =
        std::make_shared<const MapsReader>(MapsReader{path, SafetensorsFile(Sources().locate(path))});
    const auto has = [&](const std::string& name) { return reader->file.tensors().contains(name); };
    const bool several = !has("layer1");
    Pass pass;
    pass.readMap = [reader, several](Stack stack, int layer, int head) {
        return reader->weights(tensorName(stack, layer, several), head);
    };
    const Stack only = reader->file.metadata().contains("target_tokens") ? Stack::Cross : Stack::Encoder;
    std::set<std::string> read;
    for (const Stack stack :
         several ? std::vector{Stack::Encoder, Stack::Decoder, Stack::Cross} : std::vector{only}) {
        int layers = 0;
        for (; has(tensorName(stack, layers, several)); ++layers) {
            if (layers == maxMapsLayers || reader->shapeOf(tensorName(stack, layers, several)) !=
                                               reader->shapeOf(tensorName(stack, 0, several))) {
                fail(SceneProblem::BadMaps, path, tensorName(stack, layers, several));
            }
            read.insert(tensorName(stack, layers, several));
        }
        if (layers == 0) {
            continue;
        }
        const auto [heads, queries, keys] = reader->shapeOf(tensorName(stack, 0, several));
        if (stack != Stack::Cross && queries != keys) {
            fail(SceneProblem::BadMaps, path, "target_tokens");
        }
        StackMaps& maps = pass.stacks.emplace_back(
            stack, reader->tokens(stack == Stack::Encoder ? "tokens" : "target_tokens", queries),
            reader->tokens(stack == Stack::Decoder ? "target_tokens" : "tokens", keys), layers, heads,
            SharedMatrix());
        for (int index = 0; index < layers * heads; ++index) {
            job.report(static_cast<float>(index) / static_cast<float>(layers * heads));
            maps.record(index / heads, index % heads,
                        pass.readMap(stack, index / heads, index % heads).view());
        }
    }
    if (pass.stacks.empty()) {
        fail(SceneProblem::NotMaps, path);
    }
    for (const auto& [name, tensor] : reader->file.tensors()) {
        if (name.substr(name.find('.') + 1).starts_with("layer") && !read.contains(name)) {
            fail(SceneProblem::StrayLayer, path, name);
        }
    }
    return pass;
}

} // namespace miradas
