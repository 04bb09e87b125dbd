// What a model predicts, and how it tells two sentences apart.

#include "core/scene/model_run.h"
#include "ui/figures/chart.h"
#include "ui/figures/controls.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/numbers.h"
#include "ui/figures/word_bars.h"

namespace miradas {
namespace {

/// The height for a continuation under its title, where `columns` of them share an area.
double roomForWritten(const Prediction& prediction, const QRectF& area, int columns) {
    const Prose written("%1", {QString::fromStdString(prediction.continuation.value_or(""))});
    return !prediction.continuation
               ? 0
               : std::clamp(44 + proseSize(written, area.width() / columns - 14, 17, Face::Regular).height(),
                            std::min(92.0, area.height() * 0.6), area.height() * 0.6);
}

void drawContinuation(Canvas& canvas, const Prediction& prediction, const QString& title,
                      const QColor& colour, QRectF area) {
    const QString written = QString::fromStdString(prediction.continuation.value_or("")).simplified();
    if (!written.isEmpty()) {
        canvas.fittedText(title, takeTop(area, 24), {15, colour, Face::Bold}, Qt::AlignLeft);
        drawProse(canvas, Prose("%1", {written.size() > 1000 ? written.left(1000) + "…" : written}), area,
                  {22, canvas.theme.ink}, Qt::AlignLeft | Qt::AlignTop);
    }
}

void drawCandidates(Canvas& canvas, const Prediction& prediction, QRectF area) {
    const double barsHeight = area.height() - roomForWritten(prediction, area, 1);
    QStringList labels;
    std::vector<Bar> bars;
    for (const Candidate& candidate : prediction.candidates) {
        if (bars.size() < 3 || (std::ssize(bars) < barsHeight / 24 - 1 && candidate.probability >= 0.0005)) {
            labels << (prediction.spans.empty() ? shortLabel(candidate.label)
                                                : QString::fromStdString(candidate.label).simplified());
            bars.push_back({candidate.probability, percent(candidate.probability), bars.empty()});
        }
    }
    QRectF rows = takeTop(area, std::min(barsHeight, 40.0 * std::ssize(bars)));
    drawContinuation(canvas, prediction, QObject::tr("What it writes"), canvas.theme.accent(),
                     area.adjusted(0, 8, 0, 0));
    drawBarLabels(
        canvas, labels,
        takeLeft(rows, prediction.spans.empty() ? std::min(150.0, rows.width() * 0.36) : rows.width() / 2),
        0);
    drawBars(canvas, bars, rows, canvas.theme.accent());
}

void drawSimilarity(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const std::vector<SharedWord>& words = exhibit.survey.sharedWords;
    if (words.empty()) {
        drawRemark(canvas, QObject::tr("The two sentences have no word in common."), area);
        return;
    }
    const int chosen = std::clamp<int>(exhibit.view.sharedWord, 0, std::ssize(words) - 1);
    QRectF header = takeTop(area, 34);
    drawChoice(canvas,
               {"word", static_cast<int>(words.size()), chosen,
                [&](int index) { return QString::fromStdString(words[index].word).left(20); },
                [](View& view, int index) { view.sharedWord = index; }},
               header, header.width() / 2);
    canvas.fittedText(QObject::tr("Cosine similarity, layer by layer"), header,
                      {15, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
    const std::vector<double>& similarity = words[chosen].similarity;
    const int last = std::ssize(similarity) - 1;
    LineChart chart{.x = {{}, -0.2, last + 0.2},
                    .y = {{}, std::min(0.9, std::floor(10 * std::ranges::min(similarity)) / 10), 1.02},
                    .curves = {{.colour = canvas.theme.accent(), .markers = true}}};
    for (int layer = 0; layer <= last; ++layer) {
        chart.curves[0].x << layer;
        chart.curves[0].y << similarity[layer];
        if (layer % (last / 16 + 1) == 0) {
            chart.x.ticks[layer] =
                layer == 0 ? QObject::tr("input") : QString::number(shownNumber(layer - 1));
        }
    }
    drawLineChart(canvas, chart, area);
}

} // namespace

QRectF drawRemark(Canvas& canvas, const QString& text, const QRectF& area) {
    QRectF middle = centred({std::min(area.width(), 460.0), 150}, area.center());
    drawProse(canvas, Prose("%1", {text}), takeTop(middle, 100), {17, canvas.theme.muted}, Qt::AlignCenter);
    return middle;
}

void explainNoAnswer(Canvas& canvas, const Result& result, int token, const QRectF& area) {
    const std::shared_ptr<const LoadedModel>& loaded = result.pass->model;
    if (!loaded) {
        drawRemark(canvas,
                   QObject::tr("Only a trained model predicts something. Choose one under “Weights”."), area);
    } else if (const std::vector<std::string> unknown =
                   untranslatable(*loaded, result.pass->stacks.front().keys);
               !unknown.empty()) {
        drawRemark(canvas,
                   QObject::tr("This small model does not know %1, so it cannot translate the sentence. "
                               "Change that word, or choose a larger model.")
                       .arg(quoted(QString::fromStdString(unknown.front()))),
                   area);
    } else if (loaded->model.answers() == Answers::Span && !result.pass->answerPosition) {
        drawButton(
            canvas, "example", QObject::tr("Try an example"),
            drawRemark(
                canvas,
                QObject::tr("This model finds an answer in a passage. Write a question as the sentence, and "
                            "the passage in the second field."),
                area),
            [](Scene& scene, View&) {
                scene.text = "Where did Ana leave the keys?";
                scene.pair = "After lunch, Ana left the keys on the kitchen table and walked to school.";
            });
    } else if (loaded->model.scores()) {
        drawButton(
            canvas, "answer", QObject::tr("See its answer"),
            drawRemark(canvas, QObject::tr("This model does not choose among words or classes."), area),
            [](Scene&, View& view) {
                view.page = Page::Heads;
                view.survey.panel = Panel::Prediction;
            });
    } else if (!loaded->model.head || loaded->model.answers() != Answers::Tokens ||
               !loaded->tokenizer->maskId()) {
        drawRemark(canvas,
                   QObject::tr("This model turns text into vectors and has no part that predicts words."),
                   area);
    } else {
        const std::string mask = loaded->tokenizer->label(*loaded->tokenizer->maskId());
        const Grouping words = groupTokens(result.maps().queries, true, true);
        const int word = words.groupOf[token];
        const std::string hidden = (word < 0 ? words.tokens.back() : words.tokens[word]).label;
        const QRectF room = drawRemark(canvas,
                                       QObject::tr("This model guesses a hidden word: write %1 in its place.")
                                           .arg(QString::fromStdString(mask)),
                                       area);
        if (const std::size_t place = result.scene.text.rfind(hidden); place != std::string::npos) {
            drawButton(canvas, "hide", QObject::tr("Hide %1").arg(quoted(QString::fromStdString(hidden))),
                       room,
                       [text = std::string(result.scene.text).replace(place, hidden.size(), mask)](
                           Scene& scene, View&) { scene.text = text; });
        }
    }
}

void drawPrediction(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const Survey& survey = exhibit.survey;
    if (!survey.prediction || !survey.prediction->unknownWords.empty()) {
        explainNoAnswer(canvas, exhibit.result, exhibit.map.queries.firstOf[exhibit.selected.row], area);
        return;
    }
    const Prediction::Kind kind = survey.prediction->kind;
    const QStringList titles{QObject::tr("Next token"),
                             QObject::tr("Hidden token"),
                             QObject::tr("What the picture shows"),
                             QObject::tr("The text's class"),
                             QObject::tr("Its score"),
                             QObject::tr("A tag for each token"),
                             QObject::tr("The answer, in the passage")};
    QRectF header = takeTop(area, 26);
    if (survey.original && kind != Prediction::Kind::Score && kind != Prediction::Kind::Tags) {
        drawShiftKey(canvas, header);
    }
    canvas.fittedText(canvas.setting.bare ? "" : titles[static_cast<int>(kind)], header,
                      {15, canvas.theme.accent(), Face::Bold}, Qt::AlignLeft);
    if (kind == Prediction::Kind::Score || kind == Prediction::Kind::Tags) {
        kind == Prediction::Kind::Score ? drawScore(canvas, survey, area) : drawTags(canvas, exhibit, area);
        return;
    }
    if (kind == Prediction::Kind::Span) {
        drawPassage(canvas, exhibit, takeTop(area, area.height() * 0.45));
    }
    if (!survey.original) {
        drawCandidates(canvas, *survey.prediction, area);
        return;
    }
    QRectF written = takeBottom(area, std::max(roomForWritten(*survey.original, area, 2),
                                               roomForWritten(*survey.prediction, area, 2)))
                         .adjusted(0, 6, 0, 0);
    drawShifts(canvas, survey.shifts, area);
    drawContinuation(canvas, *survey.original, QObject::tr("What it wrote before"), canvas.theme.muted,
                     takeLeft(written, written.width() / 2).adjusted(0, 0, -14, 0));
    drawContinuation(canvas, *survey.prediction, QObject::tr("What it writes"), canvas.theme.accent(),
                     written);
}

void drawComparison(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const Survey& survey = exhibit.survey;
    if (!exhibit.result.pass->states || !exhibit.result.pass->readsWords()) {
        drawRemark(canvas, QObject::tr("Comparing needs two sentences and the weights to run them."), area);
        return;
    }
    if (!survey.other) {
        const QRectF room = drawRemark(canvas,
                                       QObject::tr("Write a second sentence above, with a word in common, to "
                                                   "see how its context changes that word."),
                                       area);
        drawButton(canvas, "example", QObject::tr("Try two meanings of “bank”"), room,
                   [](Scene& scene, View&) {
                       scene.text = QObject::tr("I sat on the river bank").toStdString();
                       scene.comparison = QObject::tr("I opened an account at the bank").toStdString();
                   });
        return;
    }
    drawSimilarity(canvas, exhibit, takeBottom(area, area.height() * 0.42));
    const ColorMap colors = ColorMap::forWeights(std::max(survey.shown.largest, survey.other->largest),
                                                 survey.shown.weights.columns());
    MatrixPanel first = panelOf(survey.shown, colors);
    MatrixPanel second = panelOf(*survey.other, colors);
    first.stage = exhibit.selected.stage;
    second.rowAxis = second.columnAxis = {};
    drawLargeMap(canvas, first, takeLeft(area, area.width() / 2).adjusted(0, 0, -8, 0));
    drawLargeMap(canvas, second, area);
}

} // namespace miradas
