#include "ui/figures/lessons/passages.h"

namespace miradas {
namespace {

struct PlacedPassage {
    QRectF box;
    QRectF text;
    double size = 0;
    Face face = Face::Regular;
};

/// Buttons and options of one word follow each other along a line.
bool isChip(const Passage& passage) {
    return passage.kind == Passage::Kind::Button ||
           (passage.kind == Passage::Kind::Option && passage.mark.isEmpty());
}

std::vector<PlacedPassage> placePassages(const Passages& passages, double width, double size) {
    using Kind = Passage::Kind;
    std::vector<PlacedPassage> placed;
    for (const Passage& passage : passages) {
        const bool isTitle = passage.kind == Kind::Title;
        const bool boxed = !isTitle && passage.kind != Kind::Text;
        const double type = std::floor(size * (isTitle ? 1.25 : boxed ? 0.92 : 1));
        const Face face = isTitle ? Face::Bold : isChip(passage) ? Face::Medium : Face::Regular;
        const QMarginsF padding =
            boxed ? QMarginsF(passage.mark.isEmpty() ? 0.6 : 1.9, 0.35, 0.6, 0.35) * size : QMarginsF();
        const double room = width - padding.left() - padding.right();
        const QSizeF taken = proseSize(passage.prose, room, type, face);
        const QSizeF outer =
            QSizeF(isChip(passage) ? std::min(room, taken.width() + 2) : room, taken.height())
                .grownBy(padding);
        QPointF corner(0, 0);
        if (!placed.empty()) {
            const Passage& before = passages[placed.size() - 1];
            const QRectF last = placed.back().box;
            const double gap = size * (boxed && before.kind == passage.kind ? 0.35 : 0.6);
            const bool besideIt =
                isChip(passage) && isChip(before) && last.right() + gap + outer.width() <= width;
            corner = besideIt ? last.topRight() + QPointF(gap, 0) : QPointF(0, last.bottom() + gap);
        }
        const QRectF box(corner, outer);
        placed.push_back({box, box.marginsRemoved(padding), type, face});
    }
    return placed;
}

void drawPassage(Canvas& canvas, const Passage& passage, const PlacedPassage& place) {
    using Kind = Passage::Kind;
    const Theme& theme = canvas.theme;
    const QColor colour = passage.tone == Passage::Tone::Right   ? theme.of(Role::Value)
                          : passage.tone == Passage::Tone::Wrong ? theme.danger
                                                                 : theme.accent();
    const bool quiet = passage.kind == Kind::Option && passage.tone == Passage::Tone::Plain;
    const bool pointed = passage.onClick && canvas.hovers(place.box);
    if (passage.kind != Kind::Title && passage.kind != Kind::Text) {
        canvas.box(place.box, 8, theme.tint(colour, (quiet ? 0 : 0.09) + (pointed ? 0.1 : 0)),
                   passage.kind == Kind::Note ? QColor()
                   : quiet && !pointed        ? theme.hatchLine
                                              : colour);
    }
    canvas.text(passage.mark,
                {place.box.topLeft(),
                 place.box.topLeft() + QPointF(place.text.left() - place.box.left(), place.box.height())},
                {place.size, colour, Face::Bold});
    if (passage.onClick) {
        canvas.hotspot({.name = passage.name,
                        .rect = place.box,
                        .action = [onClick = passage.onClick](Scene&, View&) { onClick(); },
                        .label = passage.prose.plain()});
    }
    drawProse(canvas, passage.prose, place.text,
              {place.size, passage.kind == Kind::Button ? colour : theme.ink, place.face},
              Qt::AlignLeft | Qt::AlignTop);
}

} // namespace

void append(Passages& passages, const Passages& more) {
    passages.insert(passages.end(), more.begin(), more.end());
}

double heightOf(const Passages& passages, double width, double size) {
    return passages.empty() ? 0 : placePassages(passages, width, size).back().box.bottom();
}

void drawPassages(Canvas& canvas, const Passages& passages, const QRectF& area, double size) {
    std::vector<PlacedPassage> placed = placePassages(passages, area.width(), size);
    while (!placed.empty() && placed.back().box.bottom() > area.height() && size > canvas.smallestText()) {
        placed = placePassages(passages, area.width(), --size);
    }
    for (std::size_t index = 0; index < placed.size(); ++index) {
        placed[index].box.translate(area.topLeft());
        placed[index].text.translate(area.topLeft());
        drawPassage(canvas, passages[index], placed[index]);
    }
}

} // namespace miradas
