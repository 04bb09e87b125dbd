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
    double widest = 0;
    for (int option = choice.count > 8 ? choice.count - 1 : 0; option < choice.count; ++option) {
        widest = std::max(widest, textWidth(choice.label(option), size, Face::Bold) + 24);
    }
    const bool spread = choice.count == 1 || widest * choice.count <= room;
    constexpr double arrowWidth = 30;
    const double width = (spread ? widest * choice.count : widest + 2 * arrowWidth) + 6;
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
        canvas.hotspot({choice.name + ":" + name, rect,
                        [choose = choice.choose, index](Scene&, View& view) { choose(view, index); }});
    };
    if (spread) {
        for (int index = 0; index < choice.count; ++index) {
            option(takeLeft(inside, widest), choice.label(index), QString::number(index + 1), index, size);
        }
        return;
    }
    option(takeLeft(inside, arrowWidth), "‹", "previous", (choice.chosen + choice.count - 1) % choice.count,
           20);
    option(takeRight(inside, arrowWidth), "›", "next", (choice.chosen + 1) % choice.count, 20);
    option(inside, chosen, QString::number(choice.chosen + 1), choice.chosen, size);
}

} // namespace miradas
