#include "core/model/inputs/embedding.h"

#include "core/graph/ops/add.h"
#include "core/graph/ops/append.h"
#include "core/graph/ops/look_up.h"

#include <algorithm>

namespace miradas {
namespace {

void requireIdsBelow(const std::vector<int>& ids, int count) {
    for (const int id : ids) {
        if (id < 0 || id >= count) {
            fail(ModelProblem::TokenBeyondVocabulary, id, count);
        }
    }
}

std::vector<int> positionIndices(const Embedding& embedding, const std::vector<int>& ids,
                                 const std::vector<Band>& texts) {
    std::vector<int> positions;
    for (const Band& text : texts) {
        int last = embedding.paddingId.value_or(-1);
        for (int token = text.first; token < text.first + text.queries; ++token) {
            positions.push_back(embedding.paddingId && ids[token] == embedding.paddingId ? ids[token]
                                                                                         : ++last);
        }
    }
    return positions;
}

/// Those of a batch, or the one text.
std::vector<Band> textsOf(const Model& model, const ModelInput& input, Stack stack) {
    return input.lengths.empty() ? std::vector{Band{0, queryCount(model, input, stack)}}
                                 : sentencesOf(model, input, stack);
}

} // namespace

void requireWithinContext(const Model& model, int tokens) {
    if (tokens > model.contextLimit) {
        fail(ModelProblem::TooManyTokens, tokens, model.contextLimit);
    }
}

void requireFit(const Model& model, const ModelInput& input) {
    if (model.modality == Modality::Image) {
        const Embedding& embedding = model.encoder.embedding;
        if (input.patches.rows() != embedding.positions.rows() - 1 ||
            input.patches.columns() != 3 * model.image->patchSide * model.image->patchSide) {
            fail(ModelProblem::NeedsImage);
        }
        return;
    }
    if (model.sound && (input.patches.rows() != SoundFormat::stride * model.sound->frames ||
                        input.patches.columns() != model.sound->bands)) {
        fail(ModelProblem::NeedsSound);
    }
    if (!model.sound && !input.patches.empty()) {
        fail(ModelProblem::NeedsText);
    }
    for (const Stack stack : model.sound ? std::vector{Stack::Decoder} : model.stacks()) {
        const std::vector<int>& ids = queryIds(model, input, stack);
        if (ids.empty()) {
            fail(ModelProblem::NoTokens);
        }
        requireWithinContext(model,
                             std::ranges::max(textsOf(model, input, stack), {}, &Band::queries).queries);
        const Embedding& embedding = model.tower(stack).embedding;
        requireIdsBelow(ids, embedding.tokens.rows());
        if (!embedding.types.empty() && !input.types.empty() &&
            std::ranges::max(input.types) >= embedding.types.rows()) {
            fail(ModelProblem::UnsupportedOption, "type_vocab_size", embedding.types.rows());
        }
    }
}

const std::vector<int>& queryIds(const Model& model, const ModelInput& input, Stack stack) {
    return model.topology == Topology::EncoderDecoder && stack != Stack::Encoder ? input.targetIds
                                                                                 : input.ids;
}

int queryCount(const Model& model, const ModelInput& input, Stack stack) {
    const Embedding& embedding = model.tower(stack).embedding;
    return embedding.patches || !embedding.convolutions.empty()
               ? embedding.positions.rows()
               : static_cast<int>(queryIds(model, input, stack).size());
}

std::vector<Band> sentencesOf(const Model& model, const ModelInput& input, Stack stack) {
    const bool asksTarget = &queryIds(model, input, stack) == &input.targetIds;
    const std::vector<int>& queries = asksTarget ? input.targetLengths : input.lengths;
    const std::vector<int>& keys = stack == Stack::Cross ? input.lengths : queries;
    std::vector<Band> sentences;
    Band last;
    for (std::size_t text = 0; text < input.lengths.size(); ++text) {
        last = {last.first + last.queries, queries.at(text), last.firstKey + last.keys, keys.at(text)};
        sentences.push_back(last);
    }
    return sentences;
}

Node embed(const Recorder& record, const Model& model, const ModelInput& input, Stack stack, int first,
           Site sum) {
    const Embedding& embedding = model.tower(stack).embedding;
    const std::vector<int>& ids = queryIds(model, input, stack);
    if (model.readTables && !ids.empty()) {
        model.readTables(ids);
    }
    const auto rowsOf = [&](const StageValues& table, const std::vector<int>& indices, float scale = 1) {
        return record({}, LookUp{{indices.begin() + first, indices.end()}, scale}, {record.given({}, table)});
    };
    const Node tokens = embedding.patches ? record({}, Append{embedding.tokens.widened()},
                                                   {project(record, {}, *embedding.patches, {input.patches})})
                        : !embedding.convolutions.empty()
                            ? convolveFrames(record, embedding.convolutions, input.patches)
                            : rowsOf(embedding.tokens, ids, embedding.tokenScale);
    if (embedding.isInput && embedding.positions.empty()) {
        return record.adopt(sum, tokens);
    }
    std::vector<Node> terms{record.adopt(stages::embedding, tokens)};
    if (!embedding.types.empty()) {
        terms.push_back(record.adopt(
            stages::type,
            rowsOf(embedding.types, input.types.empty() ? std::vector(ids.size(), 0) : input.types)));
    }
    if (!embedding.positions.empty()) {
        terms.push_back(record.adopt(
            stages::position,
            rowsOf(embedding.positions, positionIndices(embedding, ids, textsOf(model, input, stack)))));
    }
    const Node total = record(sum, Add(), terms);
    return embedding.norm
               ? normalize(record, {stages::x, stages::xGain, stages::xBias}, *embedding.norm, total)
               : total;
}

} // namespace miradas
