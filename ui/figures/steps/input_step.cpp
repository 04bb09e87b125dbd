// From the sentence, or the picture, to X.

#include "ui/figures/numbers.h"
#include "ui/figures/picture.h"
#include "ui/figures/reading_order.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// The tokens as chips in centred lines; those that do not fit are counted.
void drawTokenChips(Canvas& canvas, const Exhibit& exhibit, const StageId& stage, const QRectF& area) {
    const bool asking = stage.is(stages::x);
    const QStringList& tokens = asking ? exhibit.queries : exhibit.keys;
    const auto chipWidth = [&](int token, double size) {
        return std::min(area.width(), textWidth(tokens[token], size, Face::Bold) + 1.3 * size);
    };
    const auto linesOf = [&](double size) {
        std::vector<std::pair<int, double>> lines; // Each line's end and width.
        for (int token = 0; token < tokens.size() && std::ssize(lines) * 2 * size <= area.height(); ++token) {
            if (lines.empty() || lines.back().second + chipWidth(token, size) > area.width()) {
                lines.emplace_back(token, 0);
            }
            lines.back() = {token + 1, lines.back().second + chipWidth(token, size)};
        }
        return lines;
    };
    const double size = std::floor(largestThatFits(
        12, 30, [&](double tried) { return std::ssize(linesOf(tried)) * 2 * tried <= area.height(); }));
    auto lines = linesOf(size);
    const bool cut = std::ssize(lines) * 2 * size > area.height();
    lines.resize(std::max<std::ptrdiff_t>(1, std::ssize(lines) - (cut ? 2 : 0)));
    QRectF rest = centred({area.width(), (std::ssize(lines) + (cut ? 1 : 0)) * 2 * size}, area.center());
    const Tokens& all = asking ? exhibit.result.maps().queries : exhibit.result.maps().keys;
    int first = 0;
    for (const auto& [end, width] : lines) {
        QRectF line = centred({width, 2 * size}, takeTop(rest, 2 * size).center());
        const int start = std::exchange(first, end);
        for (const int place :
             leftToRight(std::span(all).subspan(start, end - start), readsRightToLeft(all))) {
            const int token = start + place;
            const QRectF chip =
                takeLeft(line, chipWidth(token, size)).adjusted(size / 7, size / 7, -size / 7, -size / 7);
            const bool followed = token == (asking ? exhibit.query : exhibit.key);
            const QColor colour = canvas.theme.of(Role::Neutral);
            canvas.box(chip, size / 3, canvas.theme.tint(colour, followed ? 0.2 : 0.06),
                       followed ? colour : canvas.theme.border, followed ? 2 : 1);
            canvas.text(tokens[token], chip, {size, canvas.theme.ink, followed ? Face::Bold : Face::Regular});
            const Cell cell{stage, token, 0};
            canvas.hotspot({"token:" + QString::number(token + 1), chip,
                            [cell](Scene&, View& view) { view = pinning(view, cell); },
                            QString::fromStdString(all[token].detail), cell});
        }
    }
    if (first < tokens.size()) {
        canvas.text(QObject::tr("and %1 more").arg(figure(tokens.size() - first)), rest,
                    {14, canvas.theme.muted});
    }
}

Prose describeDesignedFeatures(const DesignedFeatures& features) {
    QStringList parts;
    int first = 1;
    const auto name = [&](int count, const QString& what) {
        if (count > 0) {
            parts << (count == 1 ? QString::number(first)
                                 : QString("%1–%2").arg(first).arg(first + count - 1)) +
                         ", " + what;
        }
        first += count;
    };
    name(features.words, QObject::tr("the word"));
    name(features.positions, QObject::tr("its position, as cosines and sines"));
    name(features.flags, QObject::tr("a constant and a mark on the first token"));
    return Prose(QObject::tr("Columns: %1."), {parts.join("; ")});
}

/// Every sentence of the batch, padded to one length. A click takes one through the steps.
void drawBatch(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    constexpr int mostShown = 9;
    const std::vector<Tokens>& batch = exhibit.result.pass->batch;
    const int length = std::ssize(batch.front());
    const int shown = std::min(length, mostShown);
    const double pitch = std::min(50.0, area.height() / std::ssize(batch));
    area = centred({std::min(area.width(), 96.0 * shown), pitch * std::ssize(batch)}, area.center());
    for (int item = 0; item < std::ssize(batch); ++item) {
        const QRectF whole = takeTop(area, pitch).adjusted(0, 2, 0, -2);
        QRectF line = whole;
        for (int place = 0; place < shown; ++place) {
            const Token& token = batch[item][place == shown - 1 ? length - 1 : place];
            const QRectF cell = takeLeft(line, whole.width() / shown).adjusted(2, 3, -2, -3);
            token.special ? drawHatching(canvas, cell)
                          : canvas.box(cell, 6, canvas.theme.tint(canvas.theme.of(Role::Neutral), 0.1));
            canvas.fittedText(length > shown && place == shown - 2 ? "…"
                                                                   : QString::fromStdString(token.label),
                              cell, {16, canvas.theme.ink});
        }
        if (item == exhibit.result.scene.toy.batchItem || canvas.hovers(whole)) {
            canvas.box(whole.adjusted(-2, 0, 2, 0), 8, {}, canvas.theme.accent(),
                       item == exhibit.result.scene.toy.batchItem ? 2.2 : 1);
        }
        canvas.hotspot({.name = "item:" + QString::number(item + 1),
                        .rect = whole,
                        .action = [item](Scene& scene, View&) { scene.toy.batchItem = item; },
                        .label = QObject::tr("Sentence %1").arg(item + 1)});
    }
}

/// What the rows of X stand for: the picture, the batch or the words.
void drawSource(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Pass& pass = *exhibit.result.pass;
    const bool cross = exhibit.has(stages::xKeyValue);
    if (cross) {
        canvas.text(QObject::tr("These ask"), takeTop(area, 22),
                    {15, canvas.theme.of(Role::Query), Face::Bold});
        drawTokenChips(canvas, exhibit, stages::x, takeTop(area, area.height() * 0.42));
        canvas.text(QObject::tr("These answer"), takeTop(area, 22),
                    {15, canvas.theme.of(Role::Key), Face::Bold});
    }
    const StageId stage = cross ? stages::xKeyValue : stages::x;
    if (pass.picture) {
        const int first = pass.picture->firstToken;
        drawPicture(canvas, *pass.picture,
                    {.marked = (cross ? exhibit.key : exhibit.query) - first,
                     .cellOf = [&](int patch) { return Cell{stage, first + patch}; }},
                    area);
    } else if (!pass.batch.empty()) {
        drawBatch(canvas, exhibit, area);
    } else {
        drawTokenChips(canvas, exhibit, stage, area);
    }
}

/// How X is made, as far as this layer does it.
std::vector<Piece> piecesOfInput(const Exhibit& exhibit) {
    const std::map<StageId, QString> notes{{stages::embedding, QObject::tr("tokens")},
                                           {stages::position, QObject::tr("positions")},
                                           {stages::type, QObject::tr("sentence")}};
    const bool normalized = exhibit.trace.at(stages::x).operation.is<Normalize>();
    const Stage& sum = exhibit.trace.at(exhibit.has(stages::residual) ? stages::residual : stages::x);
    std::vector<Piece> pieces;
    for (const StageId& term : sum.inputs) {
        pieces.insert(pieces.end(),
                      {exhibit.piece(term, notes.at(term)), {&term == &sum.inputs.back() ? "=" : "+"}});
    }
    if (sum.inputs.size() == 1 && exhibit.selected.stage != sum.inputs.front()) {
        pieces.clear(); // A sum of one term is shown only to someone who follows it there.
    }
    if (sum.id.is(stages::residual) && (normalized || exhibit.selected.stage == sum.id)) {
        pieces.insert(pieces.end(), {exhibit.piece(sum.id, QObject::tr("residual stream")),
                                     {normalized ? "\\text{norm}→" : "="}});
    }
    pieces.push_back(exhibit.piece(stages::x, pieces.empty() ? QObject::tr("one row per token") : QString()));
    if (exhibit.has(stages::xKeyValue)) {
        pieces.insert(pieces.end(), {{" "}, exhibit.piece(stages::xKeyValue)});
    }
    return pieces;
}

Prose inputCaption(const Exhibit& exhibit) {
    const Result& result = exhibit.result;
    const Pass& pass = *result.pass;
    const QStringList figures{figure(exhibit.trace.at(stages::x).values.columns()), exhibit.quotedQuery(),
                              figure(exhibit.queries.size()), figure(exhibit.keys.size())};
    if (exhibit.has(stages::xKeyValue) && pass.sound) {
        return Prose(
            QObject::tr("Here the transcript asks and the sound answers: {q:Queries} come from X, and "
                        "{k:Keys} and {v:Values} from the frames, X_KV. The maps will be %3×%4."),
            figures);
    }
    if (exhibit.has(stages::xKeyValue)) {
        return Prose(QObject::tr("In cross-attention one sentence asks and another answers: {q:Queries} come "
                                 "from X, and {k:Keys} and {v:Values} from X_KV. The maps will be %3×%4."),
                     figures);
    }
    if (!pass.batch.empty()) {
        return Prose(
            QObject::tr(
                "A batch fills its sentences with [PAD] up to one length, %3, and masks those as keys. Real "
                "tokens get the same output as alone; [PAD] rows get one too, which is ignored."),
            figures);
    }
    if (result.pass->isLearned() && result.focus.layer > 0) {
        return Prose(
            QObject::tr(
                "The residual stream, R, carries each token from layer to layer. By now the %1 numbers of "
                "%2 also hold what the earlier layers gathered from the other tokens."),
            figures);
    }
    if (pass.picture) {
        return Prose(QObject::tr("The picture is cut into %1 patches, and each patch's pixels become a row "
                                 "of %2 numbers. From here on, a patch is a token like any other."),
                     {figure(pass.picture->perSide * pass.picture->perSide), figures[0]});
    }
    if (result.scene.weights == WeightSource::Meaning) {
        return Prose(
            QObject::tr(
                "Here each of the %1 columns is a feature with a name, and a word's row is the same in every "
                "sentence. In a trained model the columns have no names."),
            figures);
    }
    if (pass.designed) {
        return Prose(QObject::tr("Each token becomes a row of %1 numbers."), figures) +
               describeDesignedFeatures(*pass.designed);
    }
    const Prose opening(result.pass->isEditable()
                            ? QObject::tr("A model can only compute, so each token (a word or a punctuation "
                                          "mark) becomes a row of %1 numbers, its "
                                          "embedding.")
                            : QObject::tr("The model cuts the text into tokens (a · marks a piece of a word) "
                                          "and looks up %1 numbers for each, its embedding."),
                        figures);
    return opening + Prose(exhibit.has(stages::position)
                               ? QObject::tr("Adding a row for its position tells attention where %2 stands.")
                               : QObject::tr("Wherever %2 appears, it gets the same row."),
                           figures);
}

} // namespace

StepPage inputPage(const Exhibit& exhibit) {
    const SharedMatrix& x = exhibit.trace.at(stages::x).values;
    const QString batch =
        exhibit.result.pass->batch.empty() ? "" : QString("%1×").arg(exhibit.result.pass->batch.size());
    return {.title = QObject::tr("What goes into attention?"),
            .formula = QString("\\n{X}∈ℝ^{%1N×d_{\\text{model}}}=ℝ^{%2%3}")
                           .arg(batch.isEmpty() ? "" : "B×", batch, shape({x.rows(), x.columns()})),
            .caption = inputCaption(exhibit),
            .picture = [&exhibit](Canvas& canvas, QRectF area) {
                const std::vector<Piece> pieces = piecesOfInput(exhibit);
                const double share = pieces.size() == 1   ? (pieces[0].panel->columns > 8 ? 0.26 : 0.42)
                                     : pieces.size() <= 3 ? 0.3
                                                          : 0.19;
                drawSource(
                    canvas, exhibit,
                    takeLeft(area, area.width() *
                                       (exhibit.result.pass->batch.empty() ? share : std::max(share, 0.32))));
                const QRectF gap = takeLeft(area, pieces.size() == 1 ? 64 : 36);
                canvas.arrow({gap.left() + gap.width() / 4, gap.center().y()},
                             {gap.right() - 6, gap.center().y()}, canvas.theme.muted, 2);
                drawEquation(canvas, pieces, area);
            }};
}

} // namespace miradas
