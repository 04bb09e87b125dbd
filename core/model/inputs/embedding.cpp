#include "core/model/inputs/embedding.h"

#include "core/attention/tape.h"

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
    if (model.image) {
        const Embedding& embedding = model.encoder.embedding;
        if (input.patches.rows() != embedding.positions.rows() - 1 ||
            input.patches.columns() != 3 * model.image->patchSide * model.image->patchSide) {
            fail(ModelProblem::NeedsImage);
        }
        return;
    }
    if (!input.patches.empty()) {
        fail(ModelProblem::NeedsText);
    }
    for (const Stack stack : model.stacks()) {
        const std::vector<int>& ids = queryIds(model, input, stack);
        if (ids.empty()) {
            fail(ModelProblem::NoTokens);
        }
        requireWithinContext(model,
                             std::ranges::max(textsOf(model, input, stack), {}, &Band::queries).queries);
        const Embedding& embedding = model.tower(stack).embedding;
        requireIdsBelow(ids, embedding.tokens.rows());
    }
}

const std::vector<int>& queryIds(const Model& model, const ModelInput& input, Stack stack) {
    return model.kind == ModelKind::EncoderDecoder && stack != Stack::Encoder ? input.targetIds : input.ids;
}

int queryCount(const Model& model, const ModelInput& input, Stack stack) {
    return model.image ? 1 + input.patches.rows() : static_cast<int>(queryIds(model, input, stack).size());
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

SharedMatrix embed(const Model& model, const ModelInput& input, Stack stack, int first, Trace* trace,
                   Tape* tape) {
    const Embedding& embedding = model.tower(stack).embedding;
    const std::vector<int>& ids = queryIds(model, input, stack);
    const int count = queryCount(model, input, stack);
    Matrix sum = Matrix::Zero(count - first, embedding.tokens.columns());
    std::vector<StageId> terms;
    const auto rowsOf = [&](const SharedMatrix& table, const std::vector<int>& indices, float scale = 1) {
        return SharedMatrix(lookUp(table, std::span(indices).subspan(first), scale, tape));
    };
    const auto addTerm = [&](const char* name, const SharedMatrix& term) {
        add(term, sum, tape);
        terms.push_back({name});
        if (trace != nullptr) {
            trace->add({.id = {name}, .operation = Given{}, .values = term});
        }
    };
    addTerm("embedding",
            embedding.patches
                ? stacked(embedding.tokens, SharedMatrix(apply(*embedding.patches, input.patches.view())))
                : rowsOf(embedding.tokens, ids, embedding.tokenScale));
    if (!embedding.types.empty()) {
        addTerm("type", rowsOf(embedding.types, std::vector(count, 0))); // All is BERT's first sentence.
    }
    if (!embedding.positions.empty()) {
        addTerm("position",
                rowsOf(embedding.positions, positionIndices(embedding, ids, textsOf(model, input, stack))));
    }
    const SharedMatrix residual(std::move(sum));
    if (trace != nullptr) {
        trace->add({.id = {"residual"}, .operation = Add{}, .inputs = terms, .values = residual});
    }
    return embedding.norm ? normalized(*embedding.norm, residual, "x", "residual", trace, tape) : residual;
}

} // namespace miradas
