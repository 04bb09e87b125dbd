#include "core/formats/trace_json.h"

#include "core/scene/names.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>
#include <set>

namespace miradas {
namespace {

void writeRows(const SharedMatrix& values, const ByteSink& sink) {
    constexpr int longestNumber = 17;
    std::string line(values.columns() * longestNumber + 4, ' ');
    for (int row = 0; row < values.rows(); ++row) {
        char* end = line.data();
        *end++ = row == 0 ? '[' : ',';
        for (int column = 0; column < values.columns(); ++column) {
            *end++ = column == 0 ? '[' : ',';
            const float value = values(row, column);
            end = std::isfinite(value) ? std::to_chars(end, end + longestNumber, value).ptr
                                       : std::copy_n("null", 4, end);
        }
        *end++ = ']';
        sink({line.data(), end});
    }
    sink("]");
}

} // namespace

std::string labelsJson(const Tokens& tokens) {
    nlohmann::json labels = nlohmann::json::array();
    for (const Token& token : tokens) {
        labels.push_back(token.label);
    }
    return labels.dump();
}

void writeTraceJson(const Result& result, const ByteSink& sink) {
    if (!result.pass->traces()) {
        fail(SceneProblem::OnlyMaps);
    }
    sink("{\"tokens\": " + labelsJson(result.maps().queries) +
         ",\n\"key_tokens\": " + labelsJson(result.maps().keys) + ",\n\"stages\": {");
    std::set<StageId> written;
    for (int head = 0; head < result.attention.heads; ++head) {
        Trace trace = result.trace;
        if (trace.find(stages::weights(head)) == nullptr) {
            traceHead(*result.layer, head, trace);
        }
        for (const Stage& stage : trace.stages()) {
            if (written.insert(stage.id).second) {
                sink((written.size() == 1 ? "\n\"" : ",\n\"") + stage.id.text() + "\": ");
                writeRows(stage.values, sink);
            }
        }
    }
    sink("\n}");
    if (result.pass->isEditable() && result.scene.toy.mistake != Mistake::None) {
        sink(",\n\"mistake\": \"" + std::string(nameOf(result.scene.toy.mistake)) + "\"");
    }
    if (result.scene.weights == WeightSource::Meaning && !result.pass->wordsWithoutRow.empty()) {
        sink(",\n\"unknown_words\": " + nlohmann::json(result.pass->wordsWithoutRow).dump());
    }
    sink("}\n");
}

} // namespace miradas
