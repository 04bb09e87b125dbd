#include "ui/figures/prose.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace miradas {
namespace {

QSizeF layOutLines(QTextLayout& layout, double width, double lineHeight) {
    QSizeF size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition(
            {0, size.height() + lineHeight / 2 + 0.36 * layout.font().pixelSize() - line.ascent()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + lineHeight};
    }
    layout.endLayout();
    return size;
}

void prepareLayout(QTextLayout& layout, const Prose& prose, Qt::Alignment align,
                   const std::function<QColor(const Prose::Run&)>& colourOf) {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const Prose::Run& run : prose.runs) {
        QTextCharFormat format;
        format.setForeground(colourOf(run));
        if (run.bold) {
            format.setFontWeight(QFont::Bold);
        }
        if (run.subscript) {
            format.setVerticalAlignment(QTextCharFormat::AlignSubScript);
        }
        formats.push_back({static_cast<int>(text.size()), static_cast<int>(run.text.size()), format});
        text += run.text;
    }
    QTextOption option(align & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTextDirection(Qt::LeftToRight);
    layout.setText(text);
    layout.setCacheEnabled(true);
    layout.setFormats(formats);
    layout.setTextOption(option);
}

/// Underlines each link, as far as its first line goes, and makes it a hotspot.
void markLinks(Canvas& canvas, const Prose& prose, const QTextLayout& layout, QPointF origin) {
    int end = 0;
    for (const Prose::Run& run : prose.runs) {
        const int start = std::exchange(end, end + static_cast<int>(run.text.size()));
        if (!run.onClick || !canvas.setting.interactive) {
            continue;
        }
        const QTextLine line = layout.lineForTextPosition(start);
        const QRectF rect(origin + QPointF(line.cursorToX(start), line.y()),
                          origin + QPointF(line.cursorToX(end), line.y() + line.ascent() + 3));
        canvas.painter.setPen(canvas.hovers(rect) ? QPen(canvas.theme.accent(), 1.5)
                                                  : QPen(canvas.theme.muted, 1, Qt::DotLine));
        canvas.painter.drawLine(rect.bottomLeft(), rect.bottomRight());
        canvas.hotspot({.name = "term:" + run.text,
                        .rect = rect,
                        .action = [onClick = run.onClick](Scene&, View&) { onClick(); },
                        .label = run.text});
    }
}

/// Spaces that do not break, as in `74 %`, stay as they are.
QString onOneLine(QString text) {
    static const QRegularExpression breaks(R"([\s\x{85}\x{2028}\x{2029}]+)");
    return printable(text.replace(breaks, " ").trimmed());
}

} // namespace

std::optional<Role> roleOfTag(QChar tag) {
    const qsizetype index = QStringView(u"nqkvao").indexOf(tag);
    return index < 0 ? std::nullopt : std::optional(static_cast<Role>(index));
}

Prose::Prose(const QString& pattern, const QStringList& arguments) {
    Run style;
    const auto append = [&](const QString& text) {
        const bool continues = !runs.empty() && runs.back().role == style.role &&
                               runs.back().bold == style.bold && runs.back().subscript == style.subscript;
        (continues ? runs.back() : runs.emplace_back(style)).text += text;
    };
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const QChar character = pattern[at];
        const QChar next = at + 1 < pattern.size() ? pattern[at + 1] : QChar();
        const bool isArgument =
            character == '%' && next.digitValue() > 0 && next.digitValue() <= arguments.size();
        style.subscript = style.subscript && (character.isLetterOrNumber() || isArgument);
        if (isArgument) {
            append(onOneLine(arguments[pattern[++at].digitValue() - 1]));
        } else if (character == '{' && pattern.mid(at + 2, 1) == ":") {
            style = {.role = roleOfTag(next), .bold = true};
            at += 2;
        } else if (character == '}' && style.bold) {
            style = {};
        } else if (character == '_' && at > 0 && pattern[at - 1].isLetter() &&
                   (at < 2 || !pattern[at - 2].isLetter())) {
            style.subscript = true;
        } else {
            append(character);
        }
    }
}

Prose Prose::invitation(const QString& text) {
    Prose prose;
    prose.runs = {{.text = text, .invites = true}};
    return prose;
}

Prose Prose::operator+(const Prose& next) const {
    Prose joined = *this;
    if (!runs.empty() && !next.runs.empty()) {
        joined.runs.push_back({" "});
    }
    joined.runs.insert(joined.runs.end(), next.runs.begin(), next.runs.end());
    return joined;
}

QString Prose::plain() const {
    QString text;
    for (const Run& run : runs) {
        text += run.subscript ? "_" + run.text : run.text;
    }
    return text;
}

QSizeF drawProse(Canvas& canvas, const Prose& whole, const QRectF& rect, const Type& type,
                 Qt::Alignment align) {
    Prose prose = whole;
    std::erase_if(prose.runs,
                  [&](const Prose::Run& run) { return run.invites && !canvas.setting.interactive; });
    for (Prose::Run& run : prose.runs) {
        if (canvas.setting.leastText > 0 && std::exchange(run.subscript, false)) { // It would be too small.
            run.text.prepend('_');
        }
    }
    for (int size = static_cast<int>(type.size);; --size) {
        QTextLayout layout(QString(), fontOf(type.face, size));
        prepareLayout(layout, prose, align, [&](const Prose::Run& run) {
            return run.role ? canvas.theme.of(*run.role) : type.colour;
        });
        const QSizeF taken = layOutLines(layout, rect.width(), 1.36 * size);
        if (taken.height() <= rect.height() + 0.36 * size || size <= canvas.smallestText()) {
            const double slack = align.testFlag(Qt::AlignTop) ? 0 : rect.height() - taken.height();
            const QPointF origin = rect.topLeft() + QPointF(0, slack / 2);
            canvas.painter.setPen(type.colour);
            layout.draw(&canvas.painter, origin);
            drawPictureGlyphs(canvas, layout, origin);
            markLinks(canvas, prose, layout, origin);
            return taken;
        }
    }
}

QSizeF proseSize(const Prose& prose, double width, double size, Face face) {
    QTextLayout layout(QString(), fontOf(face, size));
    prepareLayout(layout, prose, Qt::AlignLeft, [](const Prose::Run&) { return QColor(); });
    return layOutLines(layout, width, 1.36 * static_cast<int>(size));
}

QString quoted(const QString& token) {
    constexpr int longest = 24;
    QString shown = token;
    if (token.size() > longest) {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, token);
        letters.setPosition(longest);
        shown = token.left(std::max<qsizetype>(0, letters.toPreviousBoundary())) + "…";
    }
    // Isolated, or two right-to-left words would swap places around the figures between them.
    return QObject::tr("“%1”").arg(shown.isRightToLeft() ? QChar(0x2067) + shown + QChar(0x2069) : shown);
}

} // namespace miradas
