#include "core/formats/maps_file.h"

#include "core/model/files/safetensors_writer.h"
#include "core/scene/model_run.h"
#include "core/scene/names.h"
#include "core/scene/saved/maps_reader.h"

#include <nlohmann/json.hpp>

#include <mutex>
#include <utility>

namespace miradas {
namespace {

std::string specialPlacesJson(const Tokens& tokens) {
    nlohmann::json places = nlohmann::json::array();
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        if (tokens[place].special) {
            places.push_back(place + 1);
        }
    }
    return places.dump();
}

/// The lengths of the runs of allowed and of blocked cells, in turn and row after row.
std::string maskRunsText(const SharedMatrix& mask) {
    std::string text;
    bool blocks = false;
    int length = 0;
    for (int row = 0; row < mask.rows(); ++row) {
        for (int column = 0; column < mask.columns(); ++column, ++length) {
            if ((mask(row, column) == blocked) != blocks) {
                text += std::to_string(std::exchange(length, 0)) + " ";
                blocks = !blocks;
            }
        }
    }
    return text + std::to_string(length);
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
        metadata[std::string("special_") + labelsName] = specialPlacesJson(tokens);
    };
    planTokens("token_ids", "tokens", stacks.front().keys);
    if (stacks.back().stack == Stack::Cross) {
        planTokens("target_ids", "target_tokens", stacks.back().queries);
    }
    for (const StackMaps& maps : stacks) {
        metadata[mapsMaskName(maps.stack, stacks.size() > 1)] = maskRunsText(maps.layerMasks.front());
        for (int layer = 1; layer < maps.layerCount(); ++layer) {
            if (maps.layerMasks[layer] != maps.layerMasks.front()) {
                metadata[mapsTensorName(maps.stack, layer, stacks.size() > 1) + ".mask"] =
                    maskRunsText(maps.layerMasks[layer]);
            }
        }
    }
    const auto planLayer = [&](const StackMaps& maps, int layer) {
        plan.push_back({mapsTensorName(maps.stack, layer, stacks.size() > 1),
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

/// Writes a layer's heads in their order while other threads still compute the later ones.
class HeadQueue {
public:
    HeadQueue(SafetensorsWriter& writer, int mostHeads)
        : m_writer(writer), m_heads(mostHeads), m_ready(mostHeads) {}

    void add(int head, const MatrixView& weights) {
        std::unique_lock turn(m_writing, std::try_to_lock);
        if (turn && std::cmp_equal(head, m_next)) {
            m_writer.append(weights);
            ++m_next;
        } else {
            m_heads[head] = weights;
            m_ready[head] = true;
        }
        if (turn || turn.try_lock()) {
            writeReady();
        }
    }

    void finishLayer() {
        writeReady();
        m_next = 0;
    }

private:
    void writeReady() {
        for (; m_next < m_heads.size() && m_ready[m_next].exchange(false); ++m_next) {
            m_writer.append(MatrixView(m_heads[m_next]));
        }
    }

    SafetensorsWriter& m_writer;
    std::vector<Matrix> m_heads;
    std::vector<std::atomic<bool>> m_ready;
    std::mutex m_writing;
    std::size_t m_next = 0;
};

} // namespace

void writeMaps(const Scene& scene, const ByteSink& sink, const Job& job, const Sources& sources) {
    if (scene.weights == WeightSource::Maps) {
        fail(SceneProblem::OnlyMaps);
    }
    if (scene.isToy()) {
        const Result result = evaluate(scene, {}, {job, nullptr, sources});
        const std::string mistake =
            scene.toy.mistake == Mistake::None ? "" : ", mistake: " + std::string(nameOf(scene.toy.mistake));
        SafetensorsWriter writer =
            startMaps(result.pass->stacks, std::string(nameOf(scene.weights)) + mistake, sink);
        result.pass->forEachHead(result.focus.stack, 0, job,
                                 [&](int, const SharedMatrix& weights) { writer.append(weights.view()); });
        return;
    }
    validate(scene);
    const PreparedInput run = prepareInput(scene, job, sources);
    SafetensorsWriter writer = startMaps(run.stacks, run.loaded->model.type, sink);
    HeadQueue heads(writer, std::ranges::max_element(run.stacks, {}, &StackMaps::headCount)->headCount());
    extend(
        run.loaded->model, run.started, run.input,
        {.job = job,
         .interventions = run.interventions,
         .onWeights = [&](const HeadAddress& at, const MatrixView& weights) { heads.add(at.head, weights); },
         .onLayer = [&](Stack, int) { heads.finishLayer(); },
         .mapsOnly = true,
         .givesAllWeights = true});
}

} // namespace miradas
