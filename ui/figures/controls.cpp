#include "ui/figures/controls.h"

namespace miradas {

void drawChoice(Canvas& canvas, const Choice& choice, QRectF& line, double room) {
    constexpr double size = 14;
    constexpr double height = 34;
    const Theme& theme = canvas.theme;
    const QString chosen = choice.label(choice.chosen);
    if (!canvas.setting.interactive) {
        canvas.text(chosen, takeRight(line, textWidth(chosen, 17, Face::Bold) + 18),
                    {17, theme.accent(), Face::Bold}, Qt::AlignRight);
        return;
    }
    const auto widthOf = [&](int option) { return textWidth(choice.label(option), size, Face::Bold) + 20; };
    double widest = 0;
    double total = 0;
    for (int option = choice.count > 8 ? choice.count - 1 : 0; option < choice.count; ++option) {
        widest = std::max(widest, widthOf(option));
        total += widthOf(option);
    }
    const bool spread = choice.count == 1 || (choice.count <= 8 && total <= room);
    constexpr double arrowWidth = 30;
    const double width = (spread ? total : widest + 2 * arrowWidth) + 6;
    const QRectF frame = centred({width, height}, takeRight(line, width).center());
    takeRight(line, 14);
    canvas.box(frame, 9, theme.page, theme.border);
    QRectF inside = frame.adjusted(3, 3, -3, -3);
    const auto option = [&](const QRectF& rect, const QString& text, const QString& name, int index,
                            double textSize) {
        const bool current = index == choice.chosen;
        if (current || canvas.hovers(rect)) {
            canvas.box(rect, 7, theme.card, current ? theme.border : QColor());
        }
        canvas.text(text, rect,
                    {textSize, current ? theme.accent() : theme.muted, current ? Face::Bold : Face::Medium});
        canvas.hotspot({choice.name + ":" + name,
                        rect,
                        [choose = choice.choose, index](Scene&, View& view) { choose(view, index); },
                        {},
                        {},
                        choice.label(index)});
    };
    if (spread) {
        for (int index = 0; index < choice.count; ++index) {
            option(takeLeft(inside, widthOf(index)), choice.label(index), QString::number(index + 1), index,
                   size);
        }
        return;
    }
    option(takeLeft(inside, arrowWidth), "‹", "previous", (choice.chosen + choice.count - 1) % choice.count,
           20);
    option(takeRight(inside, arrowWidth), "›", "next", (choice.chosen + 1) % choice.count, 20);
    option(inside, chosen, QString::number(choice.chosen + 1), choice.chosen, size);
}

void drawSwitch(Canvas& canvas, const QString& name, const QString& label, bool on, bool View::* flag,
                QRectF& line) {
    if (!canvas.setting.interactive) {
        return;
    }
    const Theme& theme = canvas.theme;
    const double width = textWidth(label, 13, Face::Bold) + 20;
    const QRectF pill = centred({width, std::min(30.0, line.height() + 2)}, takeRight(line, width).center());
    takeRight(line, 12);
    canvas.box(pill, 8, on ? theme.accent() : theme.tint(theme.accent(), canvas.hovers(pill) ? 0.13 : 0),
               on ? theme.accent() : theme.border);
    canvas.text(label, pill, {13, on ? theme.card : theme.muted, on ? Face::Bold : Face::Medium});
    canvas.hotspot({.name = name,
                    .rect = pill,
                    .action = [flag](Scene&, View& view) { view.*flag = !(view.*flag); },
                    .label = label});
}

void crossOut(Canvas& canvas, const QRectF& rect) {
    canvas.line(rect.topLeft(), rect.bottomRight(), canvas.theme.danger, 2);
    canvas.line(rect.topRight(), rect.bottomLeft(), canvas.theme.danger, 2);
}

void drawButton(Canvas& canvas, const QString& name, const QString& label, const QRectF& area,
                const std::function<void(Scene&, View&)>& action) {
    if (!canvas.setting.interactive) {
        return;
    }
    const QRectF rect =
        centred({std::min(area.width(), textWidth(label, 15, Face::Medium) + 32), 36}, area.center());
    canvas.box(rect, 8, canvas.theme.tint(canvas.theme.accent(), canvas.hovers(rect) ? 0.22 : 0.12),
               canvas.theme.accent());
    canvas.fittedText(label, rect, {15, canvas.theme.accent(), Face::Medium});
    canvas.hotspot({.name = name, .rect = rect, .action = action, .label = label});
}

} // namespace miradas
