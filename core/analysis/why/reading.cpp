#include "core/analysis/why/reading.h"

#include "core/base/parallel.h"
#include "core/model/layer_run.h"

namespace miradas {
namespace {

bool addsAsItIs(const Branch& branch) {
    return !branch.afterSum && !branch.afterBranch && branch.scale.empty();
}

void readWholeTable(const Model& model) {
    if (model.readTables) {
        model.readTables({});
    }
}

Words wordsAt(const LoadedModel& loaded, const std::vector<int>& ids, const Matrix& scores) {
    Words words;
    std::ranges::transform(ids, std::back_inserter(words),
                           [&](int id) { return ScoredWord{id, labelOfAnswer(loaded, id), scores(0, id)}; });
    return words;
}

} // namespace

void labelForPlace(Words& words, const Pass& pass, int position) {
    for (ScoredWord& word : words) {
        word.label = labelOfAnswer(*pass.model, word.id,
                                   idsBeforeAnswer(pass.model->model, pass.kept->input, position));
    }
}

bool leadsToWords(const LoadedModel& loaded, Stack stack) {
    const Model& model = loaded.model;
    return model.head && model.head->reading != PredictionHead::Reading::Amounts &&
           model.answers() != Answers::Span &&
           (stack != Stack::Encoder || model.topology == Topology::Encoder);
}

std::vector<Words> wordsOfStream(const LoadedModel& loaded, const SharedMatrix& rows, int count,
                                 const Job& job) {
    const Model& model = loaded.model;
    readWholeTable(model);
    const SharedMatrix logits =
        logitsOfRows({job}, *model.head, withFinalNorm({job}, model.tower(answeringStack(model)), {rows}))
            .values;
    std::vector<Words> words(rows.rows());
    parallelFor(rows.rows(), [&](int row) {
        const Matrix ofRow = logits.view().row(row);
        words[row] = wordsAt(loaded, rankedIds(ofRow, count), probabilitiesOf(ofRow, model.head->reading));
    });
    return words;
}

std::optional<WhyProblem> obstacleToDirectPath(const Model& model, Stack stack) {
    if (stack == Stack::Encoder && model.topology == Topology::EncoderDecoder) {
        return WhyProblem::NoDirectPath;
    }
    for (const LayerPlace place : layersOfTower(model, stack)) {
        const Block& block = model.blocks(place.stack)[place.layer];
        if (!addsAsItIs(*block.branch) || (block.mlp && !addsAsItIs(block.mlp->branch)) ||
            model.head->transform || model.head->cap) {
            return WhyProblem::NormAfterHeads;
        }
    }
    return std::nullopt;
}

DirectPath::DirectPath(const LoadedModel& loaded, const SharedMatrix& stream)
    : m_loaded(loaded), m_gains(Eigen::RowVectorXf::Ones(loaded.model.width())) {
    if (const std::optional<Norm>& norm = loaded.model.tower(answeringStack(loaded.model)).finalNorm) {
        m_centred = norm->operation.centred;
        m_gains = norm->gain.view() / (stream.empty() ? 1 : norm->operation.spreadOf(stream.view()).divisor);
    }
}

Matrix DirectPath::logitsOf(const MatrixView& rows, PredictionHead head, const Job& job) const {
    Matrix normed = rows;
    if (m_centred) {
        normed.colwise() -= rows.rowwise().mean();
    }
    normed.array().rowwise() *= m_gains.array();
    head.bias = {};
    return logitsOfRows({job}, head, {SharedMatrix(std::move(normed))}).values.view();
}

Eigen::VectorXf DirectPath::sharesOf(const MatrixView& rows, const Question& question) const {
    return logitsOf(rows, question.reader(), {});
}

std::vector<DirectPath::Push> DirectPath::pushesOf(const MatrixView& rows, int count, const Job& job) const {
    readWholeTable(m_loaded.model);
    const Matrix logits = logitsOf(rows, *m_loaded.model.head, job);
    std::vector<Push> pushes(rows.rows());
    parallelFor(rows.rows(), [&](int row) {
        const Matrix change = logits.row(row).array() - logits.row(row).mean();
        if (largestMagnitude(change) > 0) { // A head that is off has no words.
            pushes[row] = {wordsAt(m_loaded, rankedIds(change, count), change),
                           wordsAt(m_loaded, rankedIds(-change, count), change)};
        }
    });
    return pushes;
}

} // namespace miradas
