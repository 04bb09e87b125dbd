#include "ui/figures/follow/follow_parts.h"

#include "ui/figures/numbers.h"
#include "ui/figures/picture.h"
#include "ui/figures/reading_order.h"
#include "ui/figures/steps/heatmaps.h"

namespace miradas {
namespace {

/// A click also goes to the head whose question the word asks.
void offerWord(Canvas& canvas, const Exhibit& exhibit, const QString& name, const QRectF& rect, int word) {
    const int head = headAskedBy(exhibit.result, word).value_or(exhibit.head);
    canvas.hotspot({.name = name,
                    .rect = rect,
                    .action = [word, head](Scene&, View& view) { view = atHead(atWord(view, word), head); },
                    .label = QObject::tr("Follow %1").arg(quoted(exhibit.queries[word]))});
}

/// As many words around the followed one as fit on a line.
void drawSentenceLine(Canvas& canvas, const Exhibit& exhibit, QRectF line) {
    const Theme& theme = canvas.theme;
    const QStringList& words = exhibit.queries;
    const int count = static_cast<int>(words.size());
    const auto widthOf = [&](int word, double size) {
        return std::min(9.0, textWidth(words[word], 1, word == exhibit.query ? Face::Bold : Face::Regular)) *
                   size +
               0.75 * size;
    };
    double whole = 0;
    for (int word = 0; count < 32 && word < count; ++word) {
        whole += widthOf(word, 1);
    }
    const double size = count < 32 ? std::floor(std::min(19.0, line.width() / whole)) : 16;
    const double room = line.width() - (count < 32 ? -1 : 60);
    int first = exhibit.query;
    int end = first + 1;
    double taken = widthOf(first, size);
    for (bool grew = true; std::exchange(grew, false);) {
        for (const int word : {first - 1, end}) {
            if (word >= 0 && word < count && taken + widthOf(word, size) <= room) {
                taken += widthOf(word, size);
                word < first ? --first : ++end;
                grew = true;
            }
        }
    }
    line = centred({taken, line.height()}, line.center());
    const std::span tokens = std::span(exhibit.result.maps().queries).subspan(first, end - first);
    const bool rightToLeft = readsRightToLeft(exhibit.result.maps().queries);
    for (const int beyond : {first - 1, end}) {
        if (beyond >= 0 && beyond < count) {
            const QRectF more((beyond < first) != rightToLeft ? line.left() - 28 : line.right(), line.top(),
                              28, line.height());
            canvas.text("…", more, {size, theme.muted});
            offerWord(canvas, exhibit, beyond < first ? "follow:earlier" : "follow:later", more, beyond);
        }
    }
    for (const int place : leftToRight(tokens, rightToLeft)) {
        const int word = first + place;
        const QRectF chip = takeLeft(line, widthOf(word, size));
        const bool followed = word == exhibit.query;
        const QColor colour = theme.of(Role::Query);
        if (followed || canvas.hovers(chip)) {
            canvas.box(chip.adjusted(1, 0, -1, 0), 7, theme.tint(colour, 0.1), followed ? colour : QColor(),
                       1.6);
        }
        canvas.text(words[word], chip,
                    {size, followed ? colour : theme.muted, followed ? Face::Bold : Face::Regular});
        offerWord(canvas, exhibit, "follow:" + QString::number(word + 1), chip, word);
    }
}

} // namespace

std::vector<int> pickedDimensionsOf(const Exhibit& exhibit) {
    return exhibit.view.follows && exhibit.result.attention.headWidth() > mostInFull
               ? decidingDimensions(exhibit.result, exhibit.query, 3)
               : std::vector<int>();
}

MatrixPanel excerptOf(const Exhibit& exhibit, const StageId& stage, const std::vector<int>& rows,
                      const std::vector<int>& columns) {
    MatrixPanel part = exhibit.panel(stage).excerpt(rows, columns);
    part.wantedType = followedType;
    return part;
}

void drawColumnNames(Canvas& canvas, const QStringList& names, QRectF line, Role role) {
    const double width = line.width() / std::max<qsizetype>(1, names.size());
    double size = 15;
    for (const QString& name : names) {
        size = std::min(size, (width - 5) / std::max(1.0, textWidth(name, 1)));
    }
    for (const QString& name : names) {
        canvas.text(name, takeLeft(line, width).adjusted(1, 0, -1, 0),
                    {std::max(size, canvas.smallestText()), canvas.theme.of(role)});
    }
}

double WordRows::labelWidth(const QStringList& labels) const {
    double widest = others > 0 ? 5 : 3;
    for (const int row : shown) {
        widest = std::max(widest, textWidth(labels[row], 1, Face::Bold));
    }
    return std::min(widest, 8.0) * typeSize() + 20;
}

void drawRowWords(Canvas& canvas, const Exhibit& exhibit, const WordRows& rows, const QStringList& labels,
                  const QRectF& column, bool followable) {
    const Theme& theme = canvas.theme;
    for (int index = 0; index < rows.count(); ++index) {
        const QRectF line = rows.line(index, column).adjusted(0, 0, -10, 0);
        if (index == std::ssize(rows.shown)) {
            canvas.fittedText(QObject::tr("%1 more").arg(figure(rows.others)), line,
                              {rows.typeSize(), theme.muted}, Qt::AlignRight);
            break;
        }
        const int word = rows.shown[index];
        const bool marked = followable && (word == exhibit.query || canvas.hovers(line));
        canvas.text(labels[word], line,
                    {rows.typeSize(), marked ? theme.of(Role::Query) : theme.ink,
                     followable && word == exhibit.query ? Face::Bold : Face::Regular},
                    Qt::AlignRight);
        if (followable) {
            offerWord(canvas, exhibit, "word:" + QString::number(word + 1), line, word);
        }
    }
}

void drawWeightBars(Canvas& canvas, const Exhibit& exhibit, const MatrixPanel& weights, const WordRows& rows,
                    const QRectF& column, double reach, const std::vector<double>& starting) {
    const Theme& theme = canvas.theme;
    const double size = std::min(rows.typeSize(), std::max(followedType, column.width() / 6));
    const double longest = column.width() - textWidth(percent(1), size, Face::Bold) - 12;
    const double thickness = std::min(26.0, rows.pitch * 0.62);
    const double stretched = starting.empty() ? 1 : canvas.phase(0.3, 0.85);
    const double opacity = canvas.painter.opacity();
    const double most = weights.values.view().row(exhibit.query).maxCoeff();
    double unlisted = weights.values.view().row(exhibit.query).sum();
    for (int index = 0; index < rows.count(); ++index) {
        const int key = index < std::ssize(rows.shown) ? rows.shown[index] : -1;
        const double weight = key < 0 ? std::max(0.0, unlisted) : weights.values(exhibit.query, key);
        unlisted -= weight;
        QRectF line = rows.line(index, column);
        if (weights.concealed && (key < 0 || weights.concealed(exhibit.query, key))) {
            canvas.text("?", line, {size, theme.muted, Face::Bold}, Qt::AlignLeft);
            continue;
        }
        const bool barred =
            key >= 0 && weight == 0 && !weights.mask.empty() && weights.mask(exhibit.query, key) == blocked;
        const double share = std::isfinite(weight) ? std::min(1.0, weight / reach) : 0;
        const double length = barred
                                  ? thickness
                                  : longest * std::lerp(key < 0 || starting.empty() ? share : starting[index],
                                                        share, stretched);
        const QRectF bar =
            centred({std::max(1.5, length), thickness}, takeLeft(line, std::max(1.5, length)).center());
        const bool leads = key >= 0 && weight >= 0.98 * most && most * weights.columns > 1.2;
        barred ? drawHatching(canvas, bar)
               : canvas.box(bar, std::min(4.0, bar.width() / 2),
                            key < 0 ? theme.hatchLine
                                    : theme.tint(theme.accent(), leads ? std::lerp(0.5, 1, stretched) : 0.5));
        if (column.width() < 120 &&
            weight < 0.03) { // Side by side, so many small figures would hide the large.
            continue;
        }
        canvas.painter.setOpacity(opacity * (starting.empty() ? 1 : canvas.phase(0.75, 0.95)));
        canvas.text(
            percent(weight), line.adjusted(6, 0, 4, 0),
            {size, barred || key < 0 ? theme.muted : theme.accent(), leads ? Face::Bold : Face::Regular},
            Qt::AlignLeft);
        canvas.painter.setOpacity(opacity);
    }
    MatrixPanel row = weights.excerpt({exhibit.query}, rows.shown);
    row.transposed = true;
    row.entrance = Entrance::None;
    placeMatrix(canvas, row, rows.cells(column));
}

void drawWordChooser(Canvas& canvas, const Exhibit& exhibit, QRectF& area, bool listsQueries) {
    const Result& result = exhibit.result;
    const std::optional<PatchedPicture>& picture = result.pass->picture;
    if (picture) {
        const QRectF place =
            takeLeft(area, std::min(area.height(), area.width() * (area.width() < 900 ? 0.16 : 0.2)));
        takeLeft(area, 10);
        if (exhibit.view.step >= Step::Softmax && !exhibit.guessing) {
            drawPictureOfRow(canvas, exhibit, stages::weights, place);
            drawProse(
                canvas,
                Prose(QObject::tr("Light: the weights in head %1"), {figure(shownNumber(exhibit.head))}),
                {place.left(), place.center().y() + place.width() / 2 + 4, place.width(), 40},
                {14, canvas.theme.muted});
        } else {
            const bool asks = result.focus.stack != Stack::Cross;
            drawPicture(canvas, *picture,
                        {.marked = asks ? exhibit.query - picture->firstToken : -1,
                         .cellOf =
                             [&](int patch) {
                                 return Cell{asks ? stages::x : stages::xKeyValue,
                                             picture->firstToken + patch};
                             }},
                        place);
        }
    }
    if (!listsQueries) {
        drawSentenceLine(canvas, exhibit, takeTop(area, 32));
        takeTop(area, 8);
    }
}

} // namespace miradas
