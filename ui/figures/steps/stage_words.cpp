// Under a real model's step, the words that the followed row stands for.

#include "core/analysis/steps.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/word_bars.h"

namespace miradas {
namespace {

void drawWordRun(Canvas& canvas, const QString& lead, const Words& words, const QColor& colour, bool probable,
                 QRectF& line) {
    const Theme& theme = canvas.theme;
    takeLeft(line, canvas.fittedText(lead, line, {16, theme.muted}, Qt::AlignLeft) + 8);
    for (const ScoredWord& word : words) {
        const QString text = shortLabel(word.label) + (probable ? "  " + percent(word.score) : "");
        const double width = textWidth(text, 17, Face::Medium) + 16;
        if (width > line.width()) {
            break;
        }
        const QRectF chip = takeLeft(line, width + 4).adjusted(0, 0, -4, 0);
        canvas.box(chip, 6, theme.tint(colour, 0.14));
        canvas.text(text, chip, {17, colour, Face::Medium});
    }
    takeLeft(line, 10);
}

} // namespace

void drawStageWords(Canvas& canvas, const Exhibit& exhibit, QRectF line) {
    const Theme& theme = canvas.theme;
    const StageWords& words = *exhibit.result.words;
    const int query =
        words.rows.has(exhibit.query) ? exhibit.query : followedWord(exhibit.result, exhibit.view);
    if (!words.rows.has(query)) {
        return;
    }
    const QString word = quoted(exhibit.queries[query]);
    const int row = query - words.rows.first;
    if (exhibit.view.step == Step::Input) {
        drawWordRun(canvas, QObject::tr("Read as words, the row of %1 would say").arg(word),
                    words.stream[row], theme.ink, true, line);
        return;
    }
    const bool ofHead = exhibit.view.step == Step::Values;
    const DirectPath::Push& push = (ofHead ? words.head : words.output)[row];
    if (!push.favoured.empty()) {
        drawWordRun(
            canvas,
            (ofHead ? QObject::tr("The mix for %1 favours") : QObject::tr("The output for %1 favours"))
                .arg(word),
            push.favoured, theme.of(Role::Value), false, line);
        drawWordRun(canvas, QObject::tr("and opposes"), push.opposed, theme.of(Role::Key), false, line);
    }
}

} // namespace miradas
