// Why a model gives its answer: each head's part, the answer after each layer, and one head's work.

#include "core/graph/explanation.h"
#include "ui/figures/chart.h"
#include "ui/figures/controls.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

#include <numeric>

namespace miradas {
namespace {

QString shortLabel(const std::string& label) {
    return QString::fromStdString(label).section(", ", 0, 0);
}

QString quotedAnswer(const Question& question, int id) {
    return quoted(shortLabel(question.asked.label(id)));
}

QString withSign(double value, int decimals) {
    return (rounded(value, decimals) > 0 ? "+" : "") + figure(value, decimals);
}

/// Whether the grid has what a head writes, rather than what changes when it is tampered with.
bool showsShares(const HeadsExhibit& exhibit) {
    const WhyMethod method = exhibit.survey.options.method;
    return method != WhyMethod::Ablation && method != WhyMethod::Patching;
}

QColor colourOfSign(const Theme& theme, double value) {
    return value >= 0 ? theme.accent() : theme.of(Role::Key);
}

void drawPartTitle(Canvas& canvas, const QString& title, const QColor& colour, QRectF& area) {
    canvas.fittedText(title, takeTop(area, 26), {16, colour, Face::Bold}, Qt::AlignLeft);
}

/// Only the larger numbers are written, unless there are few.
void drawSignedSquare(Canvas& canvas, const Matrix& heads, double value, const QRectF& rect) {
    const Theme& theme = canvas.theme;
    const double strength = std::fmin(1, std::abs(value) / std::fmax(1e-3, largestMagnitude(heads)));
    const QColor fill =
        theme.tint(strength < 0.02 ? theme.muted : colourOfSign(theme, value), 0.07 + 0.93 * strength);
    canvas.box(rect, std::min(5.0, rect.height() / 5), fill);
    const double size =
        std::min({18.0, rect.height() * 0.7, (rect.width() - 1) / textWidth("−0.0", 1, Face::Bold)});
    if (size >= canvas.smallestText() && (strength > 0.4 || heads.size() <= 16)) {
        canvas.text(figure(value, rect.width() > 64        ? 2
                                  : std::abs(value) < 9.95 ? 1
                                                           : 0),
                    rect.adjusted(-4, 0, 4, 0), {size, theme.inkOn(fill), Face::Bold});
    }
}

void drawEffect(Canvas& canvas, const HeadsExhibit& exhibit, const HeadAddress& at, const QRectF& rect) {
    const Theme& theme = canvas.theme;
    const Matrix& heads = exhibit.survey.findings->heads;
    const double value = heads(at.layer, at.head);
    drawSignedSquare(canvas, heads, value, rect);
    if (const bool inFocus = at == exhibit.result.focus; inFocus || canvas.hovers(rect)) {
        canvas.box(rect, std::min(5.0, rect.height() / 5), {}, theme.ink, inFocus ? 2.6 : 1.2);
    }
    if (exhibit.result.scene.headsOff.contains(at)) {
        canvas.line(rect.topLeft(), rect.bottomRight(), theme.danger, 2);
        canvas.line(rect.topRight(), rect.bottomLeft(), theme.danger, 2);
    }
    canvas.hotspot({QString("effect:%1:%2").arg(at.layer + 1).arg(at.head + 1), rect,
                    [at](Scene&, View& view) { view.focus = at; },
                    layerName(at.layer) + " · " + headName(at.head) + ": " + withSign(value, 2)});
}

/// What the colours mean, and how the shares add up.
void drawEffectsKey(Canvas& canvas, const Findings& findings, WhyMethod method, QRectF line) {
    const Question& question = findings.question;
    const QString answer = quotedAnswer(question, question.answer);
    std::array entries{QObject::tr("%1 gains").arg(answer), QObject::tr("%1 loses").arg(answer)};
    if (method == WhyMethod::Ablation) {
        entries = {QObject::tr("without it, %1 gains").arg(answer),
                   QObject::tr("without it, %1 loses").arg(answer)};
    } else if (!findings.mlps.empty()) {
        const double heads = rounded(findings.heads.sum(), 2);
        const double mlps = rounded(std::reduce(findings.mlps.begin(), findings.mlps.end()), 2);
        const double measure = rounded(question.measure(), 2);
        canvas.fittedText(QObject::tr("heads %1, MLPs %2, rest %3 = %4")
                              .arg(withSign(heads, 2), withSign(mlps, 2), withSign(measure - heads - mlps, 2),
                                   figure(measure, 2)),
                          takeRight(line, line.width() * (line.width() < 560 ? 0.62 : 0.56)),
                          {14, canvas.theme.ink}, Qt::AlignRight);
        entries = {QObject::tr("towards %1").arg(answer),
                   question.rival ? QObject::tr("towards %1").arg(quotedAnswer(question, *question.rival))
                                  : QObject::tr("against it")};
    }
    for (const QString& entry : entries) {
        QRectF half = takeLeft(line, &entry == entries.data() ? line.width() / 2 : line.width());
        canvas.box(centred({13, 13}, takeLeft(half, 20).center()), 3,
                   colourOfSign(canvas.theme, &entry == entries.data() ? 1 : -1));
        canvas.fittedText(entry, half, {14, canvas.theme.muted}, Qt::AlignLeft);
    }
}

/// The first layer is at the bottom, so the answer rises through them. Returns the room of the rows.
QRectF drawEffects(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Findings& findings = *exhibit.survey.findings;
    const WhyMethod method = exhibit.survey.options.method;
    drawPartTitle(canvas,
                  showsShares(exhibit) ? QObject::tr("How far each head pushes")
                  : method == WhyMethod::Ablation
                      ? QObject::tr("What changes without each head")
                      : QObject::tr("What changes with each head of the other sentence"),
                  theme.ink, area);
    constexpr double tallestRow = 110;
    area.setHeight(
        std::min(area.height(), findings.heads.size() == 0
                                    ? area.height()
                                    : 20 + tallestRow * static_cast<double>(findings.heads.rows())));
    const QRectF numbers = takeBottom(area, 20);
    if (findings.heads.size() == 0) {
        const QRectF room =
            drawRemark(canvas, QObject::tr("There is nothing to show here: the line below says why."), area);
        if (showsShares(exhibit) && exhibit.survey.written.empty()) {
            drawButton(canvas, "ablate", QObject::tr("Switch each head off instead"), room,
                       [](Scene&, View& view) { view.survey.method = WhyMethod::Ablation; });
        }
        return area;
    }
    const QRectF labels = takeLeft(area, 26);
    const QRectF mlps =
        takeRight(area,
                  findings.mlps.empty()
                      ? 0
                      : 10 + std::max(34.0, area.width() / static_cast<double>(findings.heads.cols() + 2)))
            .adjusted(10, 0, 0, 0);
    const QSizeF cell(area.width() / static_cast<double>(findings.heads.cols()),
                      area.height() / static_cast<double>(findings.heads.rows()));
    const double gap = std::min(1.5, cell.height() / 14);
    for (int layer = 0; layer < findings.heads.rows(); ++layer) {
        const double top = area.bottom() - (layer + 1) * cell.height();
        canvas.text(QString::number(layer + 1), {labels.left(), top, labels.width() - 6, cell.height()},
                    {std::min(14.0, cell.height()), theme.muted}, Qt::AlignRight);
        if (!findings.mlps.empty()) {
            const QRectF rect(mlps.left(), top + gap, mlps.width(), cell.height() - 2 * gap);
            // An MLP's share is often far off the heads' scale of colours, so it is only written.
            const double share = findings.mlps[layer];
            canvas.box(rect, std::min(5.0, rect.height() / 5), {}, theme.border);
            canvas.fittedText(figure(share, 1), rect,
                              {std::min(16.0, cell.height() * 0.8),
                               rounded(share, 1) == 0 ? theme.muted : colourOfSign(theme, share)});
            canvas.hotspot({.name = "mlp:" + QString::number(layer + 1),
                            .rect = rect,
                            .tooltip = layerName(layer) + " · MLP: " + withSign(findings.mlps[layer], 2)});
        }
        for (int head = 0; head < findings.heads.cols(); ++head) {
            const QRectF rect({area.left() + head * cell.width(), top}, cell);
            drawEffect(canvas, exhibit, {exhibit.result.focus.stack, layer, head},
                       rect.adjusted(gap, gap, -gap, -gap));
            if (layer == 0) {
                canvas.text(QString::number(head + 1), {rect.left(), numbers.top(), rect.width(), 20},
                            {std::min(14.0, cell.width() * 0.7), theme.muted});
            }
        }
    }
    canvas.text(findings.mlps.empty() ? "" : "MLP", {mlps.left(), numbers.top(), mlps.width(), 20},
                {14, theme.muted});
    return area;
}

void drawLens(Canvas& canvas, const Findings& findings, const QRectF& rows) {
    const Theme& theme = canvas.theme;
    const double pitch = rows.height() / std::ssize(findings.lens);
    const double size = std::min(18.0, pitch * 0.8);
    QRectF left = rows;
    for (const LensLayer& layer : findings.lens) {
        const Candidate& best = layer.candidates.front();
        const bool answers = best.id == findings.question.answer;
        QRectF line = takeBottom(left, pitch).adjusted(0, pitch / 20, 0, -pitch / 20);
        canvas.hotspot({.name = "lens:" + QString::number(&layer - findings.lens.data() + 1),
                        .rect = line,
                        .tooltip = quotedAnswer(findings.question, findings.question.answer) + ": " +
                                   percent(layer.answerProbability)});
        if (findings.heads.size() == 0) { // Otherwise the grid numbers the layers.
            canvas.text(QString::number(&layer - findings.lens.data() + 1),
                        {line.left() - 30, line.top(), 24, line.height()},
                        {std::min(size, 14.0), theme.muted}, Qt::AlignRight);
        }
        canvas.text(percent(best.probability), takeRight(line, 50), {std::min(size, 15.0), theme.muted},
                    Qt::AlignRight);
        canvas.box({line.topLeft(), QSizeF(std::fmax(2, line.width() * best.probability), line.height())}, 4,
                   theme.tint(answers ? theme.accent() : theme.muted, answers ? 0.3 : 0.16));
        canvas.text(shortLabel(best.label), line.adjusted(7, 0, 0, 0),
                    {size, answers ? theme.accent() : theme.ink, answers ? Face::Bold : Face::Regular},
                    Qt::AlignLeft);
    }
}

void drawLabelledBars(Canvas& canvas, const QStringList& labels, const std::vector<Bar>& bars,
                      const QColor& colour, QRectF area) {
    drawBarLabels(canvas, labels, takeLeft(area, area.width() * 0.36),
                  static_cast<int>(std::ranges::find(bars, true, &Bar::emphasised) - bars.begin()));
    drawBars(canvas, bars, area, colour);
}

/// A click on a candidate makes it the answer, and one beside it the rival.
void drawAnswers(Canvas& canvas, const Findings& findings, QRectF area) {
    const Theme& theme = canvas.theme;
    drawPartTitle(canvas, QObject::tr("What it would answer"), theme.ink, area);
    QRectF sides = takeRight(area, canvas.setting.interactive ? 50 : 0);
    QRectF lines = area;
    const double pitch = area.height() / std::ssize(findings.candidates);
    QStringList labels;
    std::vector<Bar> bars;
    for (const Candidate& candidate : findings.candidates) {
        const std::string& text = findings.candidateTexts[bars.size()];
        const bool answers = candidate.id == findings.question.answer;
        const bool rivals = candidate.id == findings.question.rival;
        labels << shortLabel(candidate.label);
        bars.push_back({candidate.probability, percent(candidate.probability), answers});
        const QRectF line = takeTop(lines, pitch);
        const QRectF side = takeTop(sides, pitch).adjusted(5, 2, 0, -2);
        if (canvas.hovers(line)) {
            canvas.box(line, 6, theme.tint(theme.accent(), 0.08));
        }
        canvas.hotspot({.name = "answer:" + QString::number(bars.size()),
                        .rect = line,
                        .action =
                            [text, rivals](Scene& scene, View&) {
                                scene.answer = text;
                                scene.rival = rivals ? "" : scene.rival;
                            },
                        .label = QObject::tr("Explain %1").arg(quoted(labels.back()))});
        if (canvas.setting.interactive && !answers) {
            canvas.box(side, 6, rivals ? theme.of(Role::Key) : QColor(), theme.border);
            canvas.fittedText(QObject::tr("rival"), side, {13, rivals ? theme.card : theme.muted});
            canvas.hotspot(
                {.name = "rival:" + QString::number(bars.size()),
                 .rect = side,
                 .action = [text, rivals](Scene& scene, View&) { scene.rival = rivals ? "" : text; },
                 .label = QObject::tr("Compare with %1").arg(quoted(labels.back()))});
        }
    }
    drawLabelledBars(canvas, labels, bars, theme.ink, area);
}

void drawHeadWork(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Result& result = exhibit.result;
    const Question& question = exhibit.survey.findings->question;
    const bool writes = !exhibit.survey.written.empty() && !result.scene.headsOff.contains(result.focus);
    area.setHeight(std::min(area.height(), writes ? 304.0 : 164.0));
    canvas.box(area, 10, theme.tint(theme.accent(), 0.04), theme.border);
    area.adjust(12, 4, -10, -6);
    const QString name = placeName(*result.pass, result.focus) + " · " + headName(result.focus.head);
    if (result.focus.stack == Stack::Encoder && question.asked.model().generates()) {
        drawRemark(canvas, QObject::tr("%1 works for the decoder, at every place of the text.").arg(name),
                   area);
        return;
    }
    const double pitch = std::min(34.0, (area.height() - 52) / (writes ? 7 : 3));
    const int query = question.asked.position;
    const SharedMatrix weights = result.trace.at(stages::weights(result.focus.head)).values;
    const QStringList keys = toldApart(labelsOf(result.maps().keys));
    std::vector<int> favourites =
        leadingTerms({weights.row(query), weights.row(query) + weights.columns()}, 3).shown;
    std::ranges::stable_sort(favourites, std::greater(), [&](int key) { return weights(query, key); });
    QStringList labels;
    std::vector<Bar> bars;
    for (const int key : favourites) {
        labels << keys[key];
        bars.push_back({weights(query, key), percent(weights(query, key)), bars.empty()});
    }
    drawPartTitle(
        canvas, QObject::tr("%1 looks from %2 at").arg(name, quoted(labelsOf(result.maps().queries)[query])),
        theme.accent(), area);
    drawLabelledBars(canvas, labels, bars, theme.accent(), takeTop(area, pitch * labels.size()));
    if (!writes) {
        return;
    }
    labels.clear();
    bars.clear();
    for (const WrittenWord& word : exhibit.survey.written) {
        labels << shortLabel(word.label);
        bars.push_back({word.logit, withSign(word.logit, 2), word.id == question.answer});
    }
    drawPartTitle(canvas, QObject::tr("and writes for (+) or against (−)"), theme.of(Role::Value), area);
    drawLabelledBars(canvas, labels, bars, theme.of(Role::Value), takeTop(area, pitch * labels.size()));
}

} // namespace

QString whyTitle(const HeadsExhibit& exhibit) {
    const Scene& scene = exhibit.result.scene;
    if (!exhibit.survey.findings ||
        (exhibit.survey.findings->problem && !(scene.answer + scene.rival).empty())) {
        return QObject::tr("Why does it answer that?");
    }
    const Findings& findings = *exhibit.survey.findings;
    const Question& question = findings.question;
    const QString answer = quotedAnswer(question, question.answer);
    if (question.answer != findings.candidates.front().id) {
        return question.rival ? QObject::tr("What speaks for %1 against %2?")
                                    .arg(answer, quotedAnswer(question, *question.rival))
                              : QObject::tr("What speaks for %1?").arg(answer);
    }
    return question.rival
               ? QObject::tr("Why %1, and not %2?").arg(answer, quotedAnswer(question, *question.rival))
               : QObject::tr("Why does it answer %1?").arg(answer);
}

Prose whyCaption(const HeadsExhibit& exhibit) {
    if (!exhibit.survey.findings || exhibit.survey.findings->heads.size() == 0) {
        return Prose(
            QObject::tr("A map shows where a head looks. This shows what each head does to the answer."));
    }
    const Findings& findings = *exhibit.survey.findings;
    const WhyMethod method = exhibit.survey.options.method;
    const HeadAddress& focus = exhibit.result.focus;
    const QStringList figures{
        quotedAnswer(findings.question, findings.question.answer),
        figure(findings.question.measure(), 2),
        withSign(findings.heads(focus.layer, focus.head), 2),
        findings.question.rival ? quotedAnswer(findings.question, *findings.question.rival) : QString(),
        figure(focus.layer + 1),
        figure(focus.head + 1)};
    return Prose(findings.question.rival ? QObject::tr("The logit of %1 minus that of %4 is {b:%2}.")
                                         : QObject::tr("The logit of %1 minus the mean logit is {b:%2}."),
                 figures) +
           Prose(exhibit.result.scene.headsOff.contains(focus)
                     ? QObject::tr("Head %6 of layer %5 is switched off.")
                 : showsShares(exhibit) ? QObject::tr("Head %6 of layer %5 writes {b:%3} straight into that; "
                                                      "what it does through later heads is not counted.")
                 : method == WhyMethod::Ablation
                     ? QObject::tr("Without head %6 of layer %5 that changes by {b:%3}, counting what later "
                                   "heads make of it or make up for.")
                     : QObject::tr(
                           "If head %6 of layer %5 acts as in the other sentence, that changes by {b:%3}."),
                 figures);
}

void drawWhy(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    if (!exhibit.survey.findings) {
        drawPrediction(canvas, exhibit, area); // It says why there is no answer.
        return;
    }
    const Findings& findings = *exhibit.survey.findings;
    QRectF side = takeRight(area, area.width() * 0.33);
    takeRight(area, 18);
    const QRectF key = takeBottom(area, 22);
    QRectF lens = takeRight(area, area.width() * 0.27);
    takeRight(area, 14);
    const QRectF rows = drawEffects(canvas, exhibit, area);
    if (findings.heads.size() > 0) {
        drawEffectsKey(canvas, findings, exhibit.survey.options.method,
                       {key.left(), rows.bottom() + 22, key.width(), key.height()});
    }
    drawPartTitle(canvas, QObject::tr("If it stopped here"), canvas.theme.ink, lens);
    // An encoder's layers are not those that the answer rises through.
    if (exhibit.result.focus.stack != Stack::Encoder || !findings.question.asked.model().generates()) {
        drawLens(canvas, findings, {lens.left(), rows.top(), lens.width(), rows.height()});
    } else {
        drawRemark(canvas, QObject::tr("Only the decoder's layers give an answer."), lens);
    }
    drawAnswers(canvas, findings, takeTop(side, side.height() * 0.38));
    takeTop(side, 8);
    drawHeadWork(canvas, exhibit, side);
}

} // namespace miradas
