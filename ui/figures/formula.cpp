#include "ui/figures/formula.h"

#include "ui/figures/prose.h"

#include <QPainterPath>

namespace miradas {
namespace {

/// A piece of a formula, measured from the left end of its baseline.
struct Box {
    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::function<void(Canvas&, QPointF origin, const QColor&)> draw = [](auto&&...) {};

    /// Adds `part` with its origin at `offset`.
    void place(const Box& part, QPointF offset) {
        width = std::max(width, offset.x() + part.width);
        ascent = std::max(ascent, part.ascent - offset.y());
        descent = std::max(descent, part.descent + offset.y());
        draw = [before = std::move(draw), after = part.draw, offset](Canvas& canvas, QPointF origin,
                                                                     const QColor& colour) {
            before(canvas, origin, colour);
            after(canvas, origin + offset, colour);
        };
    }
};

Box glyphBox(const QString& text, double size, Face face, double margin = 0) {
    return {textWidth(text, size, face) + 2 * margin, 0.7 * size, 0.12 * size,
            [=](Canvas& canvas, QPointF origin, const QColor& colour) {
                canvas.painter.setFont(fontOf(face, size));
                canvas.painter.setPen(colour);
                canvas.painter.drawText(origin + QPointF(margin, 0), text);
            }};
}

Box strokeBox(const QPainterPath& path, double size) {
    const QRectF bounds = path.boundingRect();
    return {bounds.right(), -bounds.top(), bounds.bottom(),
            [=](Canvas& canvas, QPointF origin, const QColor& colour) {
                canvas.painter.strokePath(path.translated(origin), QPen(colour, size / 20, Qt::SolidLine,
                                                                        Qt::RoundCap, Qt::RoundJoin));
            }};
}

Box fractionBox(const Box& over, const Box& under, double size) {
    const double width = std::max(over.width, under.width) + 0.3 * size;
    const double axis = -0.26 * size;
    QPainterPath bar({0.05 * size, axis});
    bar.lineTo(width, axis);
    Box box = strokeBox(bar, size);
    box.place(over, {(width - over.width) / 2, axis - 0.16 * size - over.descent});
    box.place(under, {(width - under.width) / 2, axis + 0.16 * size + under.ascent});
    box.width += 0.1 * size;
    return box;
}

Box radicalBox(const Box& inner, double size) {
    const double top = -inner.ascent - 0.14 * size;
    QPainterPath sign({0.05 * size, -0.28 * size});
    sign.lineTo(0.17 * size, -0.35 * size);
    sign.lineTo(0.36 * size, inner.descent);
    sign.lineTo(0.62 * size, top);
    sign.lineTo(0.74 * size + inner.width, top);
    Box box = strokeBox(sign, size);
    box.place(inner, {0.66 * size, 0});
    return box;
}

Box bracketBox(const Box& inner, double size) {
    const double top = -inner.ascent - 0.05 * size;
    const double bottom = inner.descent + 0.08 * size;
    const double side = 0.22 * size + 0.12 * (bottom - top);
    QPainterPath brackets({side, top});
    brackets.quadTo(-side / 4, (top + bottom) / 2, side, bottom);
    const double right = side + inner.width + 0.1 * size;
    brackets.moveTo(right, top);
    brackets.quadTo(right + 1.25 * side, (top + bottom) / 2, right, bottom);
    Box box = strokeBox(brackets, size);
    box.place(inner, {side + 0.04 * size, 0});
    box.width += 0.08 * size;
    return box;
}

class FormulaParser {
public:
    explicit FormulaParser(QString source) : m_source(std::move(source)) {}

    Box row(double size, bool script = false) {
        Box box;
        while (m_at < m_source.size() && !accept('}')) {
            box.place(scripted(size, script), {box.width, 0});
        }
        return box;
    }

private:
    bool accept(QChar character) {
        const bool found = m_at < m_source.size() && m_source[m_at] == character;
        m_at += found ? 1 : 0;
        return found;
    }

    QString upTo(QChar end) {
        const QString text = m_source.mid(m_at, m_source.indexOf(end, m_at) - m_at);
        m_at += text.size();
        return text;
    }

    Box scripted(double size, bool script) {
        Box box = atom(size, script);
        const double edge = box.width + 0.03 * size;
        if (accept('_')) {
            box.place(atom(0.66 * size, true), {edge, 0.22 * size});
        }
        if (accept('^')) {
            box.place(atom(0.66 * size, true), {edge + 0.06 * size, -0.42 * size});
        }
        if (accept('\'')) {
            box.place(glyphBox(accept('\'') ? "″" : "′", 1.1 * size, Face::Math), {edge + 0.06 * size, 0});
        }
        return box;
    }

    Box atom(double size, bool script) {
        if (accept('{')) {
            return row(size, script);
        }
        if (accept('\\')) {
            return command(upTo('{'), size, script);
        }
        const QString character = m_source.mid(m_at++, 1);
        const bool isOperator = QStringView(u"=+−·×÷∈→←≈⊙∝").contains(character);
        const bool isVariable =
            !character.isEmpty() && character[0].isLetter() && character[0].unicode() < 0x2000;
        return glyphBox(character, size, isVariable ? Face::MathItalic : Face::Math,
                        isOperator && !script ? 0.22 * size : 0);
    }

    Box command(const QString& name, double size, bool script) {
        if (name == "text" && accept('{')) {
            const QString text = upTo('}');
            accept('}');
            return glyphBox(text, size, Face::Math);
        }
        if (name == "frac") {
            const Box over = atom(0.86 * size, script);
            return fractionBox(over, atom(0.86 * size, script), size);
        }
        Box inner = atom(size, script);
        if (name == "sqrt") {
            return radicalBox(inner, size);
        }
        if (name == "paren") {
            return bracketBox(inner, size);
        }
        if (const std::optional<Role> role = name.size() == 1 ? roleOfTag(name[0]) : std::nullopt) {
            inner.draw = [draw = inner.draw, role](Canvas& canvas, QPointF origin, const QColor&) {
                draw(canvas, origin, canvas.theme.of(*role));
            };
        }
        return inner;
    }

    QString m_source;
    qsizetype m_at = 0;
};

} // namespace

double formulaWidth(const QString& source, double size) {
    return FormulaParser(source).row(size).width;
}

double drawFormula(Canvas& canvas, const QString& source, const QRectF& rect, double size,
                   Qt::Alignment align) {
    Box box = FormulaParser(source).row(size);
    if (box.width > rect.width()) {
        size = std::max(6.0, std::floor(size * rect.width() / box.width));
        box = FormulaParser(source).row(size);
    }
    const double slack = rect.width() - box.width;
    const double x = align.testFlag(Qt::AlignLeft) ? 0 : align.testFlag(Qt::AlignRight) ? slack : slack / 2;
    box.draw(canvas, {rect.left() + x, rect.center().y() + 0.28 * size}, canvas.theme.ink);
    return box.width;
}

} // namespace miradas
