// Switching heads off and blocking words, with the probabilities before and after.

#include "core/scene/blocked_words.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

void drawWordsToBlock(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Tokens& text = exhibit.result.pass->stacks.front().keys;
    const std::vector<BlockedWord> words = wordsToBlock(text);
    drawPartTitle(canvas,
                  canvas.setting.interactive ? QObject::tr("Click a word to block it for every head")
                                             : QObject::tr("The text"),
                  theme.ink, area);
    const int kept =
        exhibit.result.pass->stacks.size() > 1 ? std::ssize(text) - 1 : queryOfFindings(exhibit.result);
    drawChips(canvas, text, kept, area, area.height() > 50 ? 2 : 1, 17, [&](int token) {
        Chip chip = exhibit.result.scene.blockedWords.contains(words[token])
                        ? Chip{theme.danger, theme.card, true}
                        : plainChip(theme, text[token]);
        chip.spot = {
            .name = "block:" + QString::number(token + 1),
            .action = [word = words[token]](Scene& scene, View&) { toggle(scene.blockedWords, word); },
            .label = QString::fromStdString(words[token].word)};
        return chip;
    });
}

void drawPositions(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Shifts& shifts = *exhibit.findings.shifts;
    drawPartTitle(canvas,
                  exhibit.model.generates()
                      ? QObject::tr("The probability of each token after those before it, in %")
                  : exhibit.model.answers() == Answers::Tags
                      ? QObject::tr("The probability of each token's tag, in %")
                      : QObject::tr("The probability of each token in its place, in %"),
                  theme.ink, area);
    const double width = std::min(110.0, area.width() / shifts.stretch.count);
    for (int index = 0; index < shifts.stretch.count; ++index) {
        const Shift& shift = shifts.positions[index];
        const int position = shifts.stretch.first + index;
        const bool here = position == exhibit.findings.position;
        QRectF column = takeLeft(area, width);
        Hotspot spot = position < exhibit.labels.size()
                           ? askingAt(exhibit, position)
                           : Hotspot{.name = "shift:" + QString::number(position + 1)};
        spot.rect = column;
        spot.tooltip =
            quoted(shortLabel(shift.label)) + ": " + percent(shift.before) + " → " + percent(shift.after);
        if (here || canvas.hovers(column)) {
            canvas.box(column, 6, theme.tint(theme.accent(), 0.07));
        }
        canvas.fittedText(shortLabel(shift.label), takeBottom(column, 24),
                          {15, theme.ink, here ? Face::Bold : Face::Regular});
        canvas.line(column.bottomLeft(), column.bottomRight(), theme.hatchLine);
        column.adjust(width * 0.06, 18, -width * 0.06, 0);
        for (const bool before : {true, false}) {
            const double probability = std::fmin(1, std::fmax(0, before ? shift.before : shift.after));
            QRectF half = takeLeft(column, width * 0.44);
            const QRectF bar =
                takeBottom(half, std::max(1.0, probability * half.height())).adjusted(1, 0, -1, 0);
            canvas.box(bar, std::min(2.0, bar.height() / 2), before ? colourBefore(theme) : theme.accent());
            const bool same =
                rounded(shift.before, 2) == rounded(shift.after, 2); // Then one number serves both.
            canvas.text(same && before ? "" : figure(100 * probability, 0),
                        {bar.left() - 6 - (same ? bar.width() / 2 : 0), bar.top() - 17, bar.width() + 12, 16},
                        {width > 60 ? 14.0 : 12.0, before || same ? theme.muted : theme.accent(),
                         before || same ? Face::Regular : Face::Bold});
        }
        canvas.hotspot(std::move(spot));
    }
}

void drawInterventions(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    QRectF heads = takeFirst(canvas, area, 0.43, 26);
    drawPartTitle(canvas,
                  canvas.setting.interactive ? QObject::tr("Click heads to switch them off")
                                             : QObject::tr("Each head's part, with all of them on"),
                  theme.ink, heads);
    drawEffects(canvas, exhibit, heads, [](Scene& scene, View& view, const HeadAddress& head) {
        toggle(scene.headsOff, head);
        view = atChosenHead(view, head);
    });
    if (exhibit.result.pass->readsWords()) {
        drawWordsToBlock(canvas, exhibit, takeTop(area, area.height() > 440 ? 92 : 58));
    }
    if (exhibit.model.answers() != Answers::Class && !exhibit.picksSpans()) {
        drawPositions(canvas, exhibit, takeBottom(area, area.height() * 0.47).adjusted(0, 6, 0, 0));
    }
    QRectF title = takeTop(area, 28);
    drawShiftKey(canvas, title);
    drawPartTitle(canvas, QObject::tr("What it would answer"), theme.ink, title);
    std::vector<Shift> answers = exhibit.findings.shifts->answers;
    for (Shift& each : answers) {
        each.label = exhibit.nameOfAnswer(each.label).toStdString();
    }
    drawShifts(canvas, answers, area);
}

Prose interveneCaption(const ModelExhibit& exhibit) {
    const Scene& scene = exhibit.result.scene;
    if (!scene.intervenes()) {
        return Prose(QObject::tr("The way to test an explanation is to break what it blames. The grid is of "
                                 "the intact model, and stays as it is."));
    }
    const Shifts& shifts = *exhibit.findings.shifts;
    const auto sizeOf = [](const Shift& shift) { return std::fmax(0, std::abs(shift.after - shift.before)); };
    const auto told = [&](const QString& pattern, const Shift& shift) {
        return Prose(pattern, {quoted(exhibit.nameOfAnswer(shift.label)), percent(shift.before),
                               percent(shift.after)});
    };
    const Shift& answer = shifts.answer;
    const Shift largest =
        std::ranges::max(shifts.positions.empty() ? shifts.answers : shifts.positions, {}, sizeOf);
    return told(QObject::tr("%1 goes from %2 to {a:%3}."), answer) +
           (sizeOf(largest) > sizeOf(answer) + 0.05
                ? told(QObject::tr("What changes most is %1: from %2 to {a:%3}."), largest)
            : !scene.headsOff.empty() ? Prose(QObject::tr("Other heads may make up for what is missing, so "
                                                          "the change need not be the sum of the squares."))
                                      : Prose());
}

} // namespace

ModelPage intervenePage(const ModelExhibit& exhibit) {
    return {.title = QObject::tr("What if we take something away?"),
            .caption = interveneCaption(exhibit),
            .picture = [&exhibit](Canvas& canvas,
                                  const QRectF& area) { drawInterventions(canvas, exhibit, area); },
            .offersTokens = false};
}

} // namespace miradas
