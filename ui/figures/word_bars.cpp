#include "ui/figures/word_bars.h"

#include "ui/figures/numbers.h"

namespace miradas {
namespace {

std::vector<WordBar> barsOfWords(const Words& words, int emphasised,
                                 const std::function<QString(double)>& caption) {
    std::vector<WordBar> bars;
    for (const ScoredWord& word : words) {
        bars.push_back({shortLabel(word.label), word.score, caption(word.score), word.id == emphasised});
    }
    return bars;
}

} // namespace

QString shortLabel(const std::string& label) {
    return QString::fromStdString(label).section(", ", 0, 0);
}

double typeForRows(const Canvas& canvas, double pitch, double largest) {
    return std::max(canvas.smallestText(), std::floor(std::min({largest, pitch - 3, 7 + pitch * 0.38})));
}

void drawShareBar(Canvas& canvas, QRectF rect, double share, const QColor& colour, const QString& caption,
                  double captionRoom, bool emphasised) {
    const double length = std::fmax(0, std::fmin(1, share)) * std::max(0.0, rect.width() - captionRoom);
    const QRectF bar = takeLeft(rect, std::max(1.5, length));
    canvas.box(centred({bar.width(), std::min(26.0, bar.height() * 0.74)}, bar.center()),
               std::min(3.5, bar.width() / 2), colour);
    canvas.text(
        caption, rect.adjusted(6, 0, 10, 0),
        {typeForRows(canvas, rect.height(), 17), canvas.theme.ink, emphasised ? Face::Bold : Face::Regular},
        Qt::AlignLeft);
}

void drawWordBars(Canvas& canvas, const std::vector<WordBar>& bars, QRectF area, const QColor& colour,
                  double reach) {
    const double pitch = area.height() / std::max<double>(1, std::ssize(bars));
    for (const WordBar& bar : bars) {
        reach = std::fmax(reach, std::abs(bar.value));
    }
    for (const WordBar& bar : bars) {
        QRectF line = takeTop(area, pitch);
        canvas.fittedText(
            bar.word, takeLeft(line, std::min(170.0, line.width() * 0.4)).adjusted(0, 0, -9, 0),
            {typeForRows(canvas, pitch), canvas.theme.ink, bar.emphasised ? Face::Bold : Face::Regular},
            Qt::AlignRight);
        drawShareBar(canvas, line, reach > 0 ? std::abs(bar.value) / reach : 0,
                     bar.emphasised ? colour : canvas.theme.tint(colour, 0.42), bar.caption,
                     3.8 * typeForRows(canvas, pitch, 17), bar.emphasised);
    }
}

std::vector<WordBar> probabilityBars(const Words& words, int emphasised) {
    return barsOfWords(words, emphasised, percent);
}

std::vector<WordBar> amountBars(const Words& words, int emphasised) {
    return barsOfWords(words, emphasised, [](double amount) { return withSign(amount, 2); });
}

QColor colourBefore(const Theme& theme) {
    return theme.tint(theme.muted, 0.5);
}

void drawShifts(Canvas& canvas, const std::vector<Shift>& shifts, QRectF area) {
    const Theme& theme = canvas.theme;
    const double pitch = std::min(56.0, area.height() / std::max<double>(1, std::ssize(shifts)));
    const double size = typeForRows(canvas, pitch, 18);
    double reach = 1e-9;
    for (const Shift& shift : shifts) {
        reach = std::fmax(reach, std::fmax(shift.before, shift.after));
    }
    for (const Shift& shift : shifts) {
        QRectF line = takeTop(area, pitch);
        canvas.fittedText(shortLabel(shift.label),
                          takeLeft(line, std::min(150.0, line.width() * 0.25)).adjusted(0, 0, -9, 0),
                          {size, theme.ink}, Qt::AlignRight);
        canvas.fittedText(percent(shift.after), takeRight(line, 3.5 * size),
                          {size, theme.accent(), Face::Bold}, Qt::AlignRight);
        canvas.fittedText(percent(shift.before) + " →", takeRight(line, 4.8 * size), {size - 1, theme.muted},
                          Qt::AlignRight);
        line.adjust(0, pitch * 0.08, 0, -pitch * 0.08);
        drawShareBar(canvas, takeTop(line, line.height() / 2).adjusted(0, 0, 0, 2), shift.before / reach,
                     colourBefore(theme), {}, 0);
        drawShareBar(canvas, line.adjusted(0, -2, 0, 0), shift.after / reach, theme.accent(), {}, 0);
    }
}

void drawSwatch(Canvas& canvas, const QColor& colour, const QString& meaning, QRectF& line) {
    canvas.box(centred({13, 13}, takeLeft(line, 20).center()), 3, colour);
    takeLeft(line, canvas.fittedText(meaning, line, {14, canvas.theme.muted}, Qt::AlignLeft) + 12);
}

void drawShiftKey(Canvas& canvas, QRectF& line) {
    const QString before = QObject::tr("before");
    const QString after = QObject::tr("after");
    QRectF key = takeRight(line, textWidth(before + after, 14) + 58);
    drawSwatch(canvas, colourBefore(canvas.theme), before, key);
    drawSwatch(canvas, canvas.theme.accent(), after, key);
}

} // namespace miradas
