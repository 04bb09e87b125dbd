#include "core/model/embedding.h"

namespace miradas {
namespace {

void requireIdsBelow(const std::vector<int>& ids, int count) {
    for (const int id : ids) {
        if (id < 0 || id >= count) {
            fail(ModelProblem::TokenBeyondVocabulary, id, count);
        }
    }
}

SharedMatrix lookUpRows(const SharedMatrix& table, const std::vector<int>& indices, int first,
                        float scale = 1) {
    Matrix rows(std::ssize(indices) - first, table.columns());
    for (int row = 0; row < rows.rows(); ++row) {
        rows.row(row) = table.view().row(indices[first + row]) * scale;
    }
    return SharedMatrix(std::move(rows));
}

std::vector<int> positionIndices(const Embedding& embedding, const std::vector<int>& ids, int count) {
    std::vector<int> positions(count);
    int last = embedding.paddingId.value_or(-1);
    for (int token = 0; token < count; ++token) {
        positions[token] = embedding.paddingId && ids[token] == embedding.paddingId ? ids[token] : ++last;
    }
    return positions;
}

} // namespace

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
        if (std::ssize(ids) > model.contextLimit) {
            fail(ModelProblem::TooManyTokens, ids.size(), model.contextLimit);
        }
        const Embedding& embedding = model.tower(stack).embedding;
        requireIdsBelow(ids, embedding.tokens.rows());
        if (!embedding.types.empty()) {
            requireIdsBelow(input.typeIds, embedding.types.rows());
        }
    }
}

const std::vector<int>& queryIds(const Model& model, const ModelInput& input, Stack stack) {
    return model.kind == ModelKind::EncoderDecoder && stack != Stack::Encoder ? input.targetIds : input.ids;
}

int queryCount(const Model& model, const ModelInput& input, Stack stack) {
    return model.image ? 1 + input.patches.rows() : static_cast<int>(queryIds(model, input, stack).size());
}

SharedMatrix embed(const Model& model, const ModelInput& input, Stack stack, int first, Trace* trace) {
    const Embedding& embedding = model.tower(stack).embedding;
    const std::vector<int>& ids = queryIds(model, input, stack);
    const int count = queryCount(model, input, stack);
    Matrix sum = Matrix::Zero(count - first, embedding.tokens.columns());
    std::vector<StageId> terms;
    const auto addTerm = [&](const char* name, const SharedMatrix& term) {
        add(term.view(), sum);
        terms.push_back({name});
        if (trace != nullptr) {
            trace->add({.id = {name}, .operation = Given{}, .values = term});
        }
    };
    addTerm("embedding",
            embedding.patches
                ? stacked(embedding.tokens, SharedMatrix(apply(*embedding.patches, input.patches.view())))
                : lookUpRows(embedding.tokens, ids, first, embedding.tokenScale));
    if (!embedding.types.empty()) {
        std::vector<int> typeIds = input.typeIds;
        typeIds.resize(count);
        addTerm("type", lookUpRows(embedding.types, typeIds, first));
    }
    if (!embedding.positions.empty()) {
        addTerm("position", lookUpRows(embedding.positions, positionIndices(embedding, ids, count), first));
    }
    const SharedMatrix residual(std::move(sum));
    if (trace != nullptr) {
        trace->add({.id = {"residual"}, .operation = Add{}, .inputs = terms, .values = residual});
    }
    return embedding.norm ? normalized(*embedding.norm, residual, "x", "residual", trace) : residual;
}

} // namespace miradas
