// Why a model gives its answer: each head's part, the answer after each layer, and one head's work.

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

void drawLensColumn(Canvas& canvas, const ModelExhibit& exhibit, QRectF rows) {
    const Theme& theme = canvas.theme;
    const std::vector<LensLayer>& lens = exhibit.findings.lens;
    const int answer = exhibit.question().answer;
    const double pitch = rows.height() / std::ssize(lens);
    const double size = typeForRows(canvas, pitch, 19);
    for (int layer = 0; layer < std::ssize(lens); ++layer) {
        const Candidate& best = lens[layer].candidates.front();
        const bool answers = best.id == answer;
        QRectF line = takeBottom(rows, pitch).adjusted(0, pitch / 20, 0, -pitch / 20);
        canvas.hotspot(
            {.name = "lens:" + QString::number(layer + 1),
             .rect = line,
             .tooltip = exhibit.quotedAnswer(answer) + ": " + percent(lens[layer].answerProbability)});
        if (exhibit.findings.effects->heads.size() == 0) { // Otherwise the grid numbers the layers.
            canvas.text(QString::number(shownNumber(layer)),
                        {line.left() - 30, line.top(), 24, line.height()},
                        {std::min(size, 14.0), theme.muted}, Qt::AlignRight);
        }
        canvas.text(percent(best.probability), takeRight(line, 50), {std::min(size, 15.0), theme.muted},
                    Qt::AlignRight);
        canvas.box({line.topLeft(), QSizeF(std::fmax(2, line.width() * best.probability), line.height())}, 4,
                   theme.tint(answers ? theme.accent() : theme.muted, answers ? 0.3 : 0.16));
        canvas.text(exhibit.model.scores() ? figure(lens[layer].measure, 2) : shortLabel(best.label),
                    line.adjusted(7, -2, 0, 2),
                    {size, answers ? theme.accent() : theme.ink, answers ? Face::Bold : Face::Regular},
                    Qt::AlignLeft);
    }
}

/// A click on a candidate makes it the answer, and one beside it the rival.
void drawAnswers(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Posed& posed = *exhibit.findings.posed;
    drawPartTitle(canvas, QObject::tr("What it would answer"), theme.ink, area);
    QRectF sides = takeRight(area, canvas.setting.interactive ? 50 : 0);
    QRectF lines = area;
    const double pitch = area.height() / std::ssize(posed.candidates);
    std::vector<WordBar> bars;
    for (const Candidate& candidate : posed.candidates) {
        const std::string& text = posed.candidateTexts[bars.size()];
        const bool answers = candidate.id == posed.question.answer;
        const bool rivals = candidate.id == posed.question.rival;
        bars.push_back(
            {shortLabel(candidate.label), candidate.probability, percent(candidate.probability), answers});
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
                        .label = QObject::tr("Explain %1").arg(quoted(bars.back().word))});
        if (canvas.setting.interactive && !answers) {
            canvas.box(side, 6, rivals ? theme.of(Role::Key) : QColor(), theme.border);
            canvas.fittedText(QObject::tr("rival"), side, {13, rivals ? theme.card : theme.muted});
            canvas.hotspot(
                {.name = "rival:" + QString::number(bars.size()),
                 .rect = side,
                 .action = [text, rivals](Scene& scene, View&) { scene.rival = rivals ? "" : text; },
                 .label = QObject::tr("Compare with %1").arg(quoted(bars.back().word))});
        }
    }
    drawWordBars(canvas, bars, area, theme.ink);
}

void drawHeadInBrief(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    constexpr std::size_t shown = 3;
    const Theme& theme = canvas.theme;
    const HeadWork& work = *exhibit.findings.work;
    const StackMaps& maps = exhibit.result.maps();
    const bool writes = !work.push.favoured.empty();
    area.setHeight(std::min(area.height(), writes ? 310.0 : 172.0));
    canvas.box(area, 10, theme.tint(theme.accent(), canvas.hovers(area) ? 0.08 : 0.04), theme.border);
    canvas.hotspot({.name = "headWork",
                    .rect = area,
                    .action =
                        [focus = exhibit.result.focus](Scene&, View& view) {
                            view = atChosenHead(view, focus);
                            view.model.step = ModelStep::Head;
                        },
                    .label = exhibit.headInFocus()});
    area.adjust(12, 4, -10, -8);
    drawPartTitle(canvas, exhibit.headInFocus(), theme.ink, area);
    const double pitch = std::min(34.0, (area.height() - (writes ? 52 : 26)) / (writes ? 2 * shown : shown));
    const QStringList keys = toldApart(labelsOf(maps.keys));
    std::vector<int> favourites = leadingTerms(work.weights, shown).shown;
    std::ranges::stable_sort(favourites, std::greater(),
                             [&](int key) { return std::fmax(0, work.weights[key]); });
    std::vector<WordBar> bars;
    bars.reserve(shown);
    for (const int key : favourites) {
        bars.push_back({keys[key], work.weights[key], percent(work.weights[key]), bars.empty()});
    }
    drawPartTitle(canvas, QObject::tr("From %1, it looks at").arg(quoted(labelsOf(maps.queries)[work.query])),
                  theme.accent(), area);
    drawWordBars(canvas, bars, takeTop(area, pitch * std::ssize(bars)), theme.accent());
    if (writes) {
        const bool against = std::reduce(work.shares.begin(), work.shares.end()) < 0;
        bars = amountBars(against ? work.push.opposed : work.push.favoured, exhibit.question().answer);
        bars.resize(std::min(bars.size(), shown));
        const QColor colour = theme.of(against ? Role::Key : Role::Value);
        drawPartTitle(canvas,
                      against ? QObject::tr("and writes against") : QObject::tr("and writes in favour of"),
                      colour, area);
        drawWordBars(canvas, bars, takeTop(area, pitch * std::ssize(bars)), colour);
    }
}

void drawWhy(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Effects& effects = *exhibit.findings.effects;
    QRectF side = takeLast(canvas, area, canvas.isNarrow() ? 0.42 : 0.325, 20);
    const QRectF sums = takeBottom(area, effects.mlps.empty() ? 0 : 22);
    QRectF lens = takeRight(area, area.width() * 0.27);
    takeRight(area, 14);
    drawPartTitle(canvas,
                  (exhibit.result.pass->stacks.size() > 1 ? stackName(effects.stack) + " · " : "") +
                      (effects.method == WhyMethod::Attribution
                           ? canvas.isNarrow()
                                 ? QObject::tr("How far each head pushes")
                                 : QObject::tr("How far each head pushes (layers up, heads across)")
                       : effects.method == WhyMethod::Ablation
                           ? QObject::tr("What changes without each head")
                           : QObject::tr("What changes with each head of the other sentence")),
                  canvas.theme.ink, area);
    const QRectF rows = drawEffects(canvas, exhibit, area, [](Scene&, View& view, const HeadAddress& head) {
        view = atChosenHead(view, head);
    });
    if (!effects.mlps.empty()) {
        const double heads = rounded(effects.heads.sum(), 2);
        const double mlps = rounded(std::reduce(effects.mlps.begin(), effects.mlps.end()), 2);
        const double measure = rounded(exhibit.question().measure(), 2);
        canvas.fittedText(QObject::tr("heads %1, MLPs %2, rest %3 = %4")
                              .arg(withSign(heads, 2), withSign(mlps, 2), withSign(measure - heads - mlps, 2),
                                   figure(measure, 2)),
                          {sums.left() + 23, rows.bottom() + 44, sums.width() - 23, sums.height()},
                          {15, canvas.theme.ink, Face::Medium}, Qt::AlignLeft);
    }
    drawPartTitle(canvas, QObject::tr("If it stopped here"), canvas.theme.ink, lens);
    // An encoder's layers are not those that the answer rises through.
    if (effects.stack != Stack::Encoder || !exhibit.model.generates()) {
        drawLensColumn(canvas, exhibit, {lens.left(), rows.top(), lens.width(), rows.height()});
    } else {
        drawRemark(canvas, QObject::tr("Only the decoder's layers give an answer."), lens);
    }
    if (!exhibit.model.scores()) {
        drawAnswers(canvas, exhibit,
                    canvas.isNarrow() ? takeLeft(side, side.width() / 2).adjusted(0, 0, -8, -60)
                                      : takeTop(side, side.height() * 0.37 + 8).adjusted(0, 0, 0, -8));
    }
    drawHeadInBrief(canvas, exhibit, side);
}

QString whyTitle(const ModelExhibit& exhibit) {
    const Question& question = exhibit.question();
    const QString answer = exhibit.quotedAnswer(question.answer);
    if (exhibit.model.scores()) {
        return QObject::tr("Why this score?");
    }
    if (exhibit.picksSpans() && !question.rival &&
        question.answer == exhibit.findings.posed->candidates.front().id) {
        return QObject::tr("Why does the answer start at %1?").arg(answer);
    }
    if (question.answer != exhibit.findings.posed->candidates.front().id) {
        return question.rival ? QObject::tr("What speaks for %1 against %2?")
                                    .arg(answer, exhibit.quotedAnswer(*question.rival))
                              : QObject::tr("What speaks for %1?").arg(answer);
    }
    return question.rival
               ? QObject::tr("Why %1, and not %2?").arg(answer, exhibit.quotedAnswer(*question.rival))
               : QObject::tr("Why does it answer %1?").arg(answer);
}

Prose whyCaption(const ModelExhibit& exhibit) {
    const Effects& effects = *exhibit.findings.effects;
    const Question& question = exhibit.question();
    const HeadAddress& focus = exhibit.result.focus;
    const bool known = effects.has(focus.layer, focus.head);
    const QStringList figures{exhibit.quotedAnswer(question.answer),
                              figure(question.measure(), 2),
                              withSign(known ? effects.heads(focus.layer, focus.head) : 0, 2),
                              question.rival ? exhibit.quotedAnswer(*question.rival) : QString(),
                              figure(shownNumber(focus.layer)),
                              figure(shownNumber(focus.head))};
    const Prose measure(question.rival ? QObject::tr("The logit of %1 minus that of %4 is {b:%2}.")
                        : exhibit.model.scores()
                            ? QObject::tr("Its score is {b:%2}.")
                            : QObject::tr("The logit of %1 minus the mean logit is {b:%2}."),
                        figures);
    if (!known) {
        return measure +
               Prose(QObject::tr(
                   "A map shows where a head looks. This shows what each head does to the answer."));
    }
    return measure + Prose(exhibit.result.scene.headsOff.contains(focus)
                               ? QObject::tr("Head %6 of layer %5 is switched off.")
                           : effects.method == WhyMethod::Attribution
                               ? QObject::tr("Head %6 of layer %5 writes {b:%3} straight into that; what it "
                                             "does through later heads is not counted.")
                           : effects.method == WhyMethod::Ablation
                               ? QObject::tr("Without head %6 of layer %5 that changes by {b:%3}, counting "
                                             "what later heads make of it or make up for.")
                               : QObject::tr("If head %6 of layer %5 acts as in the other sentence, that "
                                             "changes by {b:%3}: only what differs between the two shows."),
                           figures);
}

} // namespace

ModelPage whyPage(const ModelExhibit& exhibit) {
    return {whyTitle(exhibit), whyCaption(exhibit),
            [&exhibit](Canvas& canvas, const QRectF& area) { drawWhy(canvas, exhibit, area); }};
}

} // namespace miradas
