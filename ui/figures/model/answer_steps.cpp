// From the top of the stream to probabilities.

#include "ui/figures/chart.h"
#include "ui/figures/color_map.h"
#include "ui/figures/formula.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

void drawTitledStrip(Canvas& canvas, const QString& title, const SharedMatrix& row, QRectF area) {
    drawPartTitle(canvas, title, canvas.theme.ink, area);
    const QRectF legend = takeBottom(area, 22);
    drawStrip(canvas, row, Role::Neutral, row, area.adjusted(0, 2, 0, -2));
    drawLegend(canvas, stripColors(row, Role::Neutral), legend.adjusted(legend.width() - 220, 0, 0, 0), 12);
}

void drawFinalNorm(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Climb& climb = *exhibit.findings.climb;
    const SharedMatrix& stream = climb.sublayers.back().after;
    const Norm& norm = *exhibit.model.tower(answeringStack(exhibit.model)).finalNorm;
    area = centred({area.width(), std::min(area.height(), 430.0)}, area.center());
    const double third = area.height() / 3;
    drawTitledStrip(canvas, QObject::tr("The stream of %1, after the last block").arg(exhibit.quotedToken()),
                    stream, takeTop(area, third));
    QRectF middle = takeTop(area, third).adjusted(0, 10, 0, -10);
    const QRectF arrow = takeLeft(middle, 60);
    canvas.arrow({arrow.center().x(), arrow.top()}, {arrow.center().x(), arrow.bottom()}, canvas.theme.muted,
                 2.4);
    drawFormula(canvas,
                QString(norm.operation.centred ? R"(\frac{z−μ}{σ}·γ)" : R"(\frac{z}{σ}·γ)") +
                    (norm.bias.empty() ? "" : "+β"),
                takeLeft(middle, middle.width() * 0.4), 32);
    drawProse(
        canvas,
        Prose(norm.operation.centred
                  ? QObject::tr("Its numbers have a mean of μ = {b:%1} and a spread of σ = {b:%2}. The "
                                "factors γ were learned.")
                  : QObject::tr(
                        "Its numbers have a root mean square of σ = {b:%2}. The factors γ were learned."),
              {brief(climb.spread.mean), brief(climb.spread.divisor)}),
        middle, {18, canvas.theme.ink});
    drawTitledStrip(canvas, QObject::tr("Normalised, and rescaled"), climb.state, area);
}

void drawLogits(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Climb& climb = *exhibit.findings.climb;
    const PredictionHead& head = *exhibit.model.head;
    const Asked& asked = *exhibit.findings.asked;
    const double words = std::min(130.0, area.width() * 0.2);
    const double sums = area.width() * 0.3;
    const auto stripOf = [&](const QRectF& line) { return line.adjusted(words, 0, -sums, 0); };
    canvas.fittedText(exhibit.picksSpans()
                          ? QObject::tr("The learned row for “the answer starts here”")
                          : (head.transform ? QObject::tr("The final vector of %1, after one more layer")
                                            : QObject::tr("The final vector of %1"))
                                .arg(exhibit.quotedToken()),
                      stripOf(takeTop(area, 26)), {16, theme.ink, Face::Bold}, Qt::AlignLeft);
    drawStrip(canvas, climb.read, Role::Neutral, climb.read, stripOf(takeTop(area, 44)));
    QRectF titles = takeTop(area, 48).adjusted(0, 18, 0, 0);
    canvas.fittedText(
        exhibit.picksSpans() ? QObject::tr("times each token's final vector, plus a bias")
        : head.cap
            ? QObject::tr("times the row of each answer, capped within ±%1").arg(brief(head.cap->limit))
        : head.bias.empty() ? QObject::tr("times the row of each answer")
                            : QObject::tr("times the row of each answer, plus its bias"),
        stripOf(titles), {16, theme.ink, Face::Bold}, Qt::AlignLeft);
    canvas.text(QObject::tr("Logit"), takeRight(titles, sums - 40), {16, theme.accent(), Face::Bold},
                Qt::AlignLeft);
    const QRectF last = takeBottom(area, 30);
    const double pitch = std::min(56.0, area.height() / std::ssize(climb.likeliest));
    const bool lone = exhibit.model.scores();
    const double mean = lone ? 0 : asked.logits.mean();
    const double best = asked.logits(0, climb.likeliest.front().id);
    for (const ScoredWord& word : climb.likeliest) {
        const bool first = &word == climb.likeliest.data();
        QRectF line = takeTop(area, pitch);
        const SharedMatrix row(Matrix(climb.rows.row(&word - climb.likeliest.data())));
        drawStrip(canvas, row, Role::Neutral, row, stripOf(line).adjusted(0, pitch / 6, 0, -pitch / 6));
        canvas.fittedText(exhibit.nameOfAnswer(word.label), takeLeft(line, words - 10),
                          {typeForRows(canvas, pitch), theme.ink, first ? Face::Bold : Face::Regular},
                          Qt::AlignRight);
        line = takeRight(line, sums);
        canvas.text("=", takeLeft(line, 40), {20, theme.muted});
        drawShareBar(canvas, line, (asked.logits(0, word.id) - mean) / (best - mean),
                     theme.tint(theme.accent(), first ? 1 : 0.42), figure(asked.logits(0, word.id), 2), 72,
                     first);
    }
    canvas.fittedText(lone || canvas.isNarrow() ? QString()
                      : asked.logits.size() == std::ssize(climb.likeliest)
                          ? QObject::tr("The bars start at the mean logit, %1.").arg(figure(mean, 2))
                          : QObject::tr("and so on, for all %1. The bars start at the mean logit, %2.")
                                .arg(figure(asked.logits.size()), figure(mean, 2)),
                      {last.left() + words, area.top(), last.width() - words, last.height()},
                      {15, theme.muted}, Qt::AlignLeft);
}

void drawSigmoid(Canvas& canvas, double logit, const QRectF& area) {
    constexpr int points = 120;
    const double reach = std::fmax(6, std::ceil(1.2 * std::abs(logit)));
    LineChart chart{.x = {QObject::tr("Logit"), -reach, reach},
                    .y = {.least = -0.02,
                          .greatest = 1.03,
                          .ticks = {{0, percent(0)}, {0.5, percent(0.5)}, {1, percent(1)}}},
                    .curves = {{.colour = canvas.theme.accent()}},
                    .cursor = logit};
    for (int point = 0; point <= points; ++point) {
        Curve& curve = chart.curves.front();
        curve.x << reach * (2.0 * point / points - 1);
        curve.y << 1 / (1 + std::exp(-curve.x.back()));
    }
    drawLineChart(canvas, chart, area);
}

void drawProbabilities(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Climb& climb = *exhibit.findings.climb;
    const Matrix& logits = exhibit.findings.asked->logits;
    const bool rivals = exhibit.model.head->reading == PredictionHead::Reading::Rivals;
    const ScoredWord& best = climb.likeliest.front();
    const double pitch = std::min(52.0, area.height() / (std::ssize(climb.likeliest) + 3));
    const double size = typeForRows(canvas, pitch, canvas.isNarrow() ? 14 : 22);
    const auto drawRow = [&](const QStringList& cells, const Type& type) {
        QRectF line = takeTop(area, pitch);
        for (const QString& cell : cells) {
            canvas.fittedText(cell, takeLeft(line, area.width() * (&cell == cells.data() ? 0.2 : 0.15)), type,
                              Qt::AlignRight);
        }
        return line.adjusted(28, 0, 0, 0);
    };
    const QRectF titles = drawRow({"", QObject::tr("Logit"),
                                   !rivals             ? ""
                                   : canvas.isNarrow() ? "− max"
                                                       : QObject::tr("− the largest"),
                                   ""},
                                  {16, theme.muted, Face::Bold});
    drawFormula(canvas, rivals ? "e^x" : "", titles.adjusted(-100, 0, -titles.width() - 30, 0), 22,
                Qt::AlignRight);
    // The likeliest has an exponential of 1, so its probability is 1 over their sum.
    canvas.text(rivals ? "÷ " + figure(1 / best.score, 3) : QObject::tr("Sigmoid"), titles,
                {16, theme.accent(), Face::Bold}, Qt::AlignLeft);
    const double rest =
        std::fmax(0, std::transform_reduce(climb.likeliest.begin(), climb.likeliest.end(), 1.0, std::plus(),
                                           [](const ScoredWord& word) { return -word.score; }));
    const double reach = std::max<double>(best.score, rivals ? rest : 1);
    for (const ScoredWord& word : climb.likeliest) {
        const bool first = &word == &best;
        const float logit = logits(0, word.id);
        const QRectF bar = drawRow({exhibit.nameOfAnswer(word.label), figure(logit, 2),
                                    rivals ? figure(logit - logits(0, best.id), 2) : "",
                                    rivals ? figure(word.score / best.score, 3) : ""},
                                   {size, theme.ink, first ? Face::Bold : Face::Regular});
        drawShareBar(canvas, bar, word.score / reach, theme.tint(theme.accent(), first ? 1 : 0.42),
                     percent(word.score), 60, first);
    }
    if (rivals && logits.size() > std::ssize(climb.likeliest)) {
        const QRectF bar =
            drawRow({QObject::tr("%1 more").arg(figure(logits.size() - std::ssize(climb.likeliest))), "", "",
                     figure(rest / best.score, 3)},
                    {size - 2, theme.muted});
        drawShareBar(canvas, bar, rest / reach, colourBefore(theme), percent(rest), 60);
    }
    if (rivals) {
        canvas.line({area.left() + area.width() * 0.52, area.top()}, area.topRight(), theme.ink, 1.4);
        canvas.text(
            percent(1),
            drawRow({"", "", QObject::tr("sum"), figure(1 / best.score, 3)}, {size, theme.ink, Face::Medium}),
            {size - 3, theme.ink, Face::Medium}, Qt::AlignLeft);
    } else if (area.height() > 200) {
        drawSigmoid(canvas, logits(0, best.id), area.adjusted(0, 16, 0, 0));
    }
}

} // namespace

ModelPage finalNormPage(const ModelExhibit& exhibit) {
    return {
        .title = QObject::tr("What is left at the top?"),
        .caption = Prose(
            QObject::tr("Every block has added to the stream. A last norm divides its size away, so that "
                        "only its direction counts, and then rescales each number by a learned factor.")),
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) { drawFinalNorm(canvas, exhibit, area); }};
}

ModelPage logitsPage(const ModelExhibit& exhibit) {
    if (!exhibit.findings.asked) {
        return {.title = QObject::tr("What comes out?"),
                .caption = Prose(
                    QObject::tr("The model gives one vector for each token, which now holds its context.")),
                .picture = [&exhibit](Canvas& canvas, QRectF area) {
                    const SharedMatrix& state = exhibit.findings.climb->state;
                    drawTitledStrip(canvas, QObject::tr("The final vector of %1").arg(exhibit.quotedToken()),
                                    state, takeTop(area, 130));
                    explainNoAnswer(canvas, exhibit.result, exhibit.findings.position, area);
                }};
    }
    return {.title = QObject::tr("How is each answer scored?"),
            .caption = Prose(
                exhibit.picksSpans()
                    ? QObject::tr("Any token of the passage could start the answer. Its {a:logit} is the dot "
                                  "product of its final vector with one learned row. A second row scores the "
                                  "answer's end in the same way.")
                    : QObject::tr(
                          "Every possible answer has a learned row. Its dot product with the final vector "
                          "is that answer's {a:logit}: the more they point the same way, the higher.")),
            .picture = [&exhibit](Canvas& canvas, const QRectF& area) { drawLogits(canvas, exhibit, area); }};
}

ModelPage probabilitiesPage(const ModelExhibit& exhibit) {
    const ScoredWord& best = exhibit.findings.climb->likeliest.front();
    const QStringList figures{exhibit.quotedAnswer(best.id), percent(best.score), exhibit.quotedToken()};
    return {
        .title =
            exhibit.model.generates() ? QObject::tr("What comes next?") : QObject::tr("What does it answer?"),
        .caption =
            exhibit.model.scores()
                ? Prose(QObject::tr("A sigmoid turns the score into a number between 0 and 1: here, {a:%1}. "
                                    "Texts are ranked by it."),
                        {percent(best.score)})
                : Prose(exhibit.model.head->reading == PredictionHead::Reading::Rivals
                            ? QObject::tr("The same softmax as in attention turns the logits into "
                                          "probabilities that add up to 1.")
                            : QObject::tr("These classes are not rivals: a sigmoid turns each logit into a "
                                          "probability of its own.")) +
                      Prose(exhibit.model.generates()
                                ? QObject::tr("After %3, the likeliest is %1, with {a:%2}.")
                            : exhibit.picksSpans()
                                ? QObject::tr("The answer most likely starts at %1, with {a:%2}.")
                                : QObject::tr("The likeliest is %1, with {a:%2}."),
                            figures),
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) {
            drawProbabilities(canvas, exhibit, area);
        }};
}

} // namespace miradas
