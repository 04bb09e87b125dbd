// From the sentence to each head's queries, keys and values.

#include "ui/figures/formula.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/head_blocks.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

constexpr std::array<const char*, 3> projections{"q", "k", "v"};

/// The tokens as chips in centred lines; those that do not fit are counted.
void drawTokenChips(Canvas& canvas, const Exhibit& exhibit, const QRectF& area) {
    const QStringList& tokens = exhibit.queries;
    const auto chipWidth = [&](int token, double size) {
        return std::min(area.width(), textWidth(tokens[token], size, Face::Bold) + 1.3 * size);
    };
    const auto linesOf = [&](double size) {
        std::vector<std::pair<int, double>> lines; // Each line's end and width.
        for (int token = 0; token < tokens.size() && std::ssize(lines) * 2 * size <= area.height(); ++token) {
            if (lines.empty() || lines.back().second + chipWidth(token, size) > area.width()) {
                lines.emplace_back(token, 0);
            }
            lines.back() = {token + 1, lines.back().second + chipWidth(token, size)};
        }
        return lines;
    };
    const double size = std::floor(largestThatFits(
        12, 30, [&](double tried) { return std::ssize(linesOf(tried)) * 2 * tried <= area.height(); }));
    auto lines = linesOf(size);
    const bool cut = std::ssize(lines) * 2 * size > area.height();
    lines.resize(std::max<std::ptrdiff_t>(1, std::ssize(lines) - (cut ? 2 : 0)));
    QRectF rest = centred({area.width(), (std::ssize(lines) + (cut ? 1 : 0)) * 2 * size}, area.center());
    int token = 0;
    for (const auto& [end, width] : lines) {
        QRectF line = centred({width, 2 * size}, takeTop(rest, 2 * size).center());
        for (; token < end; ++token) {
            const QRectF chip =
                takeLeft(line, chipWidth(token, size)).adjusted(size / 7, size / 7, -size / 7, -size / 7);
            const bool followed = token == exhibit.query;
            const QColor colour = canvas.theme.of(Role::Neutral);
            canvas.box(chip, size / 3, canvas.theme.tint(colour, followed ? 0.2 : 0.06),
                       followed ? colour : canvas.theme.border, followed ? 2 : 1);
            canvas.text(tokens[token], chip, {size, canvas.theme.ink, followed ? Face::Bold : Face::Regular});
            const Cell cell{{"x"}, token, 0};
            canvas.hotspot({"token:" + QString::number(token + 1), chip,
                            [cell](Scene&, View& view) { view = pinning(view, cell); },
                            QString::fromStdString(exhibit.result.maps().queries[token].detail), cell});
        }
    }
    if (token < tokens.size()) {
        canvas.text(QObject::tr("and %1 more").arg(figure(tokens.size() - token)), rest,
                    {14, canvas.theme.muted});
    }
}

/// Two rows of three matrices, for Q, K and V, with room on the left for labels or for another matrix.
struct Triptych {
    QRectF side;
    std::array<QRectF, 3> top;
    std::array<QRectF, 3> bottom;
};

/// `margin` is left of each column of matrices, and `between` separates the two rows.
Triptych triptychIn(QRectF area, int topRows, int bottomRows, int columns, double sideColumns, double labels,
                    double margin, double between) {
    const double height = area.height() - between;
    const double cellHeight = std::min(64.0, height / (topRows + bottomRows));
    const double share = std::clamp(1.0 * topRows / (topRows + bottomRows), cellHeight < 16 ? 0.4 : 0.0,
                                    cellHeight < 16 ? 0.55 : 1.0);
    const double topHeight =
        std::min(topRows * 64.0, cellHeight < 16 ? height * share : topRows * cellHeight);
    const double bottomHeight = std::min(bottomRows * std::max(cellHeight, 44.0), height - topHeight);
    const double width = std::min(columns * 68.0, (area.width() - labels - 3 * margin) / (3 + sideColumns));
    area = centred({labels + 3 * margin + (3 + sideColumns) * width, topHeight + between + bottomHeight},
                   area.center());
    takeLeft(area, labels);
    Triptych triptych;
    QRectF side = takeLeft(area, sideColumns * width);
    triptych.side = takeBottom(side, bottomHeight);
    for (std::size_t index = 0; index < 3; ++index) {
        takeLeft(area, margin);
        QRectF column = takeLeft(area, width);
        triptych.top.at(index) = takeTop(column, topHeight);
        triptych.bottom.at(index) = takeBottom(column, bottomHeight);
    }
    return triptych;
}

QRectF leftOf(const QRectF& matrix, double width) {
    return {matrix.left() - width - 7, matrix.top(), width, matrix.height()};
}

void drawProjections(Canvas& canvas, const Exhibit& exhibit, const QRectF& area) {
    const MatrixPanel x = exhibit.panel({"x"});
    const double margin = std::min(70.0, area.width() / 15);
    const double labels = sideLabelWidth(canvas, x.rowLabels, std::min(x.rows * 44.0, area.height() * 0.6));
    const Triptych places =
        triptychIn(area.adjusted(0, 0, 0, -40), x.columns, x.rows, x.columns, 1, labels, margin, 14);
    drawMatrixNote(canvas, x, drawMatrix(canvas, x, places.side), QObject::tr("input"),
                   places.side.width() + 30);
    drawFormula(canvas, symbolOf({"x"}),
                {places.side.left(), places.side.top() - 38, places.side.width(), 32}, 27);
    const std::array notes{QObject::tr("queries"), QObject::tr("keys"), QObject::tr("values")};
    for (std::size_t index = 0; index < 3; ++index) {
        const StageId id{projections.at(index)};
        const StageId weight{"w_" + id.name};
        MatrixPanel projected = exhibit.panel(id);
        projected.showRowLabels = false;
        drawMatrix(canvas, exhibit.panel(weight), places.top.at(index));
        drawFormula(canvas, symbolOf(weight), leftOf(places.top.at(index), margin - 10), 25, Qt::AlignRight);
        drawMatrixNote(canvas, projected, drawMatrix(canvas, projected, places.bottom.at(index)),
                       notes.at(index), places.bottom.at(index).width() + 30);
        drawFormula(canvas, symbolOf(id), leftOf(places.bottom.at(index), margin - 10), 27, Qt::AlignRight);
    }
}

void drawSplit(Canvas& canvas, const Exhibit& exhibit, const QRectF& area) {
    const Attention& attention = exhibit.result.attention;
    const int rows = static_cast<int>(std::max(exhibit.queries.size(), exhibit.keys.size()));
    const double labels =
        sideLabelWidth(canvas, exhibit.queries, std::min(rows * 64.0, area.height() / 2 - 50));
    const double spread = std::min(22.0 * (attention.heads - 1), 40.0);
    const Triptych places = triptychIn(area.adjusted(0, 32, -spread / 2, -30), rows, rows,
                                       attention.query.outputs(), 0, labels - 30, spread + 24, 34);
    for (std::size_t index = 0; index < 3; ++index) {
        const StageId id{projections.at(index)};
        const QRectF top = places.top.at(index);
        MatrixPanel whole = exhibit.panel(id);
        whole.showRowLabels = index == 0;
        whole.columnBand = attention.headWidth();
        drawFormula(canvas, symbolOf(id), {top.left(), top.top() - 35, top.width(), 30}, 27);
        const HeadBlocks blocks{id.name, top, places.bottom.at(index).adjusted(-spread / 2, 0, spread / 2, 0),
                                spread, index == 0};
        drawHeadLinks(canvas, exhibit, blocks);
        drawMatrix(canvas, whole, top);
        drawHeadBlocks(canvas, exhibit, blocks, true);
    }
}

Prose describeDesignedFeatures(const DesignedFeatures& features) {
    QStringList parts;
    int first = 1;
    const auto name = [&](int count, const QString& what) {
        if (count > 0) {
            parts << (count == 1 ? QString::number(first)
                                 : QString("%1–%2").arg(first).arg(first + count - 1)) +
                         ", " + what;
        }
        first += count;
    };
    name(features.words, QObject::tr("the word"));
    name(features.positions, QObject::tr("its position, as cosines and sines"));
    name(features.flags, QObject::tr("a constant and a mark on the first token"));
    return Prose(QObject::tr("Columns: %1."), {parts.join("; ")});
}

} // namespace

StepPage inputPage(const Exhibit& exhibit) {
    const SharedMatrix& x = exhibit.trace.at({"x"}).values;
    const std::optional<DesignedFeatures>& designed = exhibit.result.pass->designed;
    const Prose opening(QObject::tr("The text is cut into tokens (words and signs), and each becomes a row "
                                    "of %1 numbers, its embedding."),
                        {figure(x.columns())});
    return {.title = QObject::tr("What goes into attention?"),
            .formula = QString("\\n{X}∈ℝ^{N×d_{\\text{model}}}=ℝ^{%1×%2}").arg(x.rows()).arg(x.columns()),
            .caption = opening + (designed ? describeDesignedFeatures(*designed)
                                           : Prose(QObject::tr("Wherever %1 appears, it gets the same row."),
                                                   {exhibit.quotedQuery()})),
            .picture = [&exhibit](Canvas& canvas, QRectF area) {
                drawTokenChips(canvas, exhibit, takeLeft(area, area.width() * 0.38));
                const QRectF gap = takeLeft(area, 64);
                canvas.arrow(gap.center() - QPointF(16, 0), gap.center() + QPointF(22, 0), canvas.theme.muted,
                             2);
                drawEquation(canvas, {exhibit.piece({"x"}, QObject::tr("one row per token"))}, area);
            }};
}

StepPage projectionPage(const Exhibit& exhibit) {
    return {.title = QObject::tr("What does each token seek and offer?"),
            .formula = R"(\q{Q}=\n{X}\q{W_Q}    \k{K}=\n{X}\k{W_K}    \v{V}=\n{X}\v{W_V})",
            .caption =
                Prose(QObject::tr(
                          "A row of X times the column above gives each result. So %1 gets a {q:Query} (what "
                          "it seeks), a {k:Key} (what it offers) and a {v:Value} (what it passes on)."),
                      {exhibit.quotedQuery()}),
            .picture = [&exhibit](Canvas& canvas, const QRectF& area) {
                drawProjections(canvas, exhibit, area);
            }};
}

StepPage splitPage(const Exhibit& exhibit) {
    const Attention& attention = exhibit.result.attention;
    const QStringList sizes{figure(attention.query.outputs()), figure(attention.heads),
                            figure(attention.headWidth())};
    return {
        .title = QObject::tr("How are the columns shared out?"),
        .formula = QString(R"(d_k=\frac{%1}{%2}=%3)").arg(sizes[0], sizes[1], sizes[2]),
        .caption =
            attention.heads == 1
                ? Prose(
                      QObject::tr("With a single head there is nothing to share out: it takes all %1 columns "
                                  "of {q:Q}, {k:K} and {v:V}. Move the heads slider to split them."),
                      sizes)
                : Prose(QObject::tr("The %1 columns of {q:Q}, {k:K} and {v:V} are shared among %2 heads, %3 "
                                    "to each. No number changes: each head will work on its own slice."),
                        sizes),
        .perHead = true,
        .picture = [&exhibit](Canvas& canvas, const QRectF& area) { drawSplit(canvas, exhibit, area); }};
}

} // namespace miradas
