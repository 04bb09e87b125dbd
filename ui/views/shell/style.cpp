#include "ui/views/shell/style.h"

#include "ui/state/files.h"

#include <QRegularExpression>

namespace miradas {

QString styleSheetFor(const Theme& theme, double scale) {
    const QMap<QString, QColor> colours{
        {"page", theme.page},
        {"card", theme.card},
        {"border", theme.border},
        {"ink", theme.ink},
        {"muted", theme.muted},
        {"accent", theme.accent()},
        {"danger", theme.danger},
        {"faint", theme.tint(theme.ink, 0.38)},
        {"soft", theme.tint(theme.accent(), 0.13)},
        {"pressed", theme.tint(theme.accent(), 0.85)},
        {"alarm", theme.tint(theme.danger, 0.1)},
    };
    const QString source = readTextFile(":/style.qss", 1 << 16);
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(@(\w+)|(\d+)u\b)").globalMatch(source)) {
        sheet += source.mid(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1) ? colours[match.captured(1)].name()
                                      : QString("%1px").arg(qRound(match.captured(2).toInt() * scale));
        copied = match.capturedEnd();
    }
    return sheet + source.mid(copied);
}

QPalette paletteFor(const Theme& theme) {
    QPalette palette(theme.ink, theme.card, theme.card, theme.border, theme.border, theme.ink, theme.ink,
                     theme.card, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.page);
    palette.setColor(QPalette::Highlight, theme.accent());
    palette.setColor(QPalette::HighlightedText, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.accent());
    palette.setColor(QPalette::ToolTipBase, theme.ink);
    palette.setColor(QPalette::ToolTipText, theme.card);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, theme.tint(theme.ink, 0.38));
    }
    return palette;
}

} // namespace miradas
