// One word's Query against every word, in columns that build up from the Keys to its new vector.

#include "ui/figures/follow/follow_parts.h"
#include "ui/figures/formula.h"
#include "ui/figures/numbers.h"

#include <QPainterPath>

namespace miradas {
namespace {

class KeyTable {
public:
    KeyTable(Canvas& canvas, const Exhibit& exhibit, QRectF area)
        : m_canvas(canvas), m_theme(canvas.theme), m_exhibit(exhibit), m_attention(exhibit.result.attention),
          m_step(exhibit.view.step), m_rows{keysThatMatter(exhibit.result, exhibit.query, {exhibit.head})},
          m_plane(showsValuePlane(exhibit)), m_picked(pickedDimensionsOf(exhibit)) {
        m_rows.others = static_cast<int>(exhibit.keys.size() - std::ssize(m_rows.shown));
        m_named = !m_picked.empty() || !namesOf(stages::headK).empty() || !namesOf(stages::headV).empty();
        drawWordChooser(canvas, exhibit, area,
                        asksItself() && (m_rows.others == 0 || exhibit.result.pass->picture));
        if (m_plane) {
            drawValuePlane(canvas, exhibit, takeLast(canvas, area, 0.48, 24));
        }
        layOut(area);
    }

    void draw() {
        drawBand();
        drawRowWords(m_canvas, m_exhibit, m_rows, m_exhibit.keys, m_labels, asksItself());
        drawQueryAndKeys();
        const QString divisor = m_attention.scalesAsUsual()
                                    ? QString("\\sqrt{%1}").arg(m_attention.headWidth())
                                    : brief(m_attention.scale().divisor);
        drawScores(m_scores, stages::scores, Step::Scores, R"(\q{q}·\k{k})");
        drawScores(m_scaled, stages::scaled, Step::Scaling, R"(\a{÷)" + divisor + "}");
        drawScores(m_capped, stages::capped, Step::Capping,
                   QString(R"(\a{\text{%1}})").arg(QObject::tr("cap")));
        drawScores(m_masked, m_plane ? stages::bias : stages::masked, Step::Mask,
                   QString(R"(\a{+\text{%1}})").arg(isBiased() ? QObject::tr("bias") : QObject::tr("mask")));
        if (heads(m_weights, Step::Softmax, m_plane ? QObject::tr("Weight") : "softmax", Role::Attention)) {
            drawWeights();
        }
        if (heads(m_values, Step::Values, "Values", Role::Value)) {
            drawValues();
        }
    }

private:
    bool asksItself() const { return m_exhibit.result.focus.stack != Stack::Cross; }
    QStringList namesOf(const HeadStage& stage) const {
        return m_exhibit.panel(m_exhibit.ofHead(stage)).columnLabels;
    }
    auto rowOf(const HeadStage& stage) const {
        return Eigen::RowVectorXf(
            m_exhibit.trace.at(m_exhibit.ofHead(stage)).values.view().row(m_exhibit.query));
    }
    bool isBiased() const {
        return m_exhibit.has(m_exhibit.ofHead(stages::bias)) && !rowOf(stages::bias).isZero(0);
    }

    void layOut(QRectF area) {
        const double heading = m_named ? 44 : 28;
        const int lines = m_rows.count() + (m_plane ? 2 : 1); // With the Query's, and perhaps the sum's.
        m_rows.pitch = std::min(62.0, (area.height() - heading - 10) / lines);
        area = centred({area.width(), lines * m_rows.pitch + heading + 10}, area.center());
        m_query = takeTop(area, m_rows.pitch);
        takeTop(area, 6);
        m_heading = takeTop(area, heading);
        m_rows.top = area.top();
        m_labels = takeLeft(area, m_rows.labelWidth(m_exhibit.keys));

        // Widths, in cells. A mask that changes nothing has a column only in its own step.
        const bool masks = m_step == Step::Mask || rowOf(stages::masked) != rowOf(m_attention.unmasked());
        const double score = m_plane ? 0 : m_picked.empty() ? 1.35 : 1.25;
        const int valueWidth = m_attention.valueWidth();
        const bool tight = area.width() < 640; // The strips then give way to the numbers.
        const double values = valueWidth <= mostInFull ? valueWidth : tight ? 1.7 : 2.8;
        const std::array<std::tuple<QRectF*, double, double>, 9> columns{{
            {&m_keyStrip, 0,
             m_picked.empty() ? 0
             : tight          ? 1.1
                              : 2.4},
            {&m_keys, m_picked.empty() ? 0 : 0.15,
             m_picked.empty() ? m_attention.headWidth() : std::ssize(m_picked)},
            {&m_scores, m_plane ? 0 : 0.35, score},
            {&m_scaled, 0.08, score},
            {&m_capped, m_attention.cap ? 0.08 : 0, m_attention.cap ? score : 0},
            {&m_masked, 0.08,
             m_plane ? (isBiased() ? 1.2 : 0)
             : masks ? score
                     : 0},
            {&m_weights, 0.3, m_plane || tight ? 2.2 : 2.9},
            {&m_values, 0.1, values},
            {&m_result, m_plane ? 0 : 1.15, m_plane ? 0 : values * 1.12},
        }};
        double total = 0;
        for (const auto& [column, gap, width] : columns) {
            total += gap + width;
        }
        const double cell = std::min(80.0, (area.width() - 4) / total);
        for (const auto& [column, gap, width] : columns) {
            takeLeft(area, gap * cell);
            *column = takeLeft(area, width * cell);
        }
    }

    QRectF headingOf(const QRectF& column) const {
        return {column.left(), m_heading.top(), column.width(), 28};
    }

    /// Says whether the column's step has come. Until then it is a faint promise.
    bool reached(const QRectF& column, Step step) {
        if (m_step < step) {
            m_canvas.painter.setOpacity(0.45);
            m_canvas.box(m_rows.cells(column).adjusted(1.4, 1.4, -1.4, -1.4), 6, m_theme.page);
        }
        m_canvas.painter.setOpacity(m_step < step ? 0.25 : 1);
        return m_step >= step;
    }

    bool heads(const QRectF& column, Step step, const QString& title, Role role) {
        const bool now = reached(column, step);
        m_canvas.text(title, headingOf(column), {16, m_theme.of(role), Face::Bold});
        m_canvas.painter.setOpacity(1);
        return now;
    }

    void drawNames(const QStringList& names, const QRectF& column, Role role) {
        drawColumnNames(m_canvas, names.size() <= mostInFull ? names : QStringList(),
                        {column.left(), m_heading.bottom() - 20, column.width(), 18}, role);
    }

    /// Around the selected key, as far as the table has come.
    void drawBand() {
        const auto index = std::ranges::find(m_rows.shown, m_exhibit.key) - m_rows.shown.begin();
        if (index == std::ssize(m_rows.shown) || m_exhibit.guessing || m_step < Step::Scores) {
            return;
        }
        const QRectF& last = m_step >= Step::Values    ? m_values
                             : m_step >= Step::Softmax ? m_weights
                             : m_step == Step::Mask    ? m_masked
                             : m_step == Step::Capping ? m_capped
                             : m_step == Step::Scaling ? m_scaled
                                                       : m_scores;
        m_canvas.box(m_rows.line(index, m_labels | last).adjusted(0, -0.5, 4, 0.5), 8,
                     m_theme.tint(m_theme.accent(), 0.07), m_theme.tint(m_theme.accent(), 0.7), 1.4);
    }

    void drawQueryAndKeys() {
        const QColor colour = m_theme.of(Role::Query);
        const auto inQueryLine = [&](const QRectF& column) {
            return QRectF(column.left(), m_query.top(), column.width(), m_query.height());
        };
        const QRectF both = m_keyStrip | m_keys;
        m_canvas.text("Query", inQueryLine(m_labels).adjusted(-10, 0, -10, 0),
                      {std::max(15.0, m_rows.typeSize()), colour, Face::Bold}, Qt::AlignRight);
        const QString next =
            m_exhibit.result.maps().writesNext ? m_exhibit.queries.value(m_exhibit.query + 1) : QString();
        const QString gloss =
            next.isEmpty()
                ? QObject::tr("what %1 seeks").arg(m_exhibit.quotedQuery())
                : QObject::tr("what %1 seeks, to write %2").arg(m_exhibit.quotedQuery(), quoted(next));
        QRectF beside(both.right() + 14, m_query.top(), m_query.right() - both.right() - 14,
                      m_query.height());
        takeLeft(beside, m_canvas.fittedText(gloss, beside, {17, colour}, Qt::AlignLeft) + 8);
        heads(both, Step::Input, "Keys", Role::Key);
        const StageId query = m_exhibit.ofHead(stages::headQ);
        const StageId keys = m_exhibit.ofHead(stages::headK);
        MatrixPanel seeking = excerptOf(m_exhibit, query, {m_exhibit.query}, m_picked);
        seeking.lit = {QRect(0, 0, seeking.columns, 1)};
        drawMatrix(m_canvas, seeking, inQueryLine(m_keys));
        const MatrixPanel numbered = excerptOf(m_exhibit, keys, m_rows.shown, m_picked);
        drawMatrix(m_canvas, numbered, m_rows.cells(m_keys));
        QStringList names = numbered.columnLabels;
        for (std::size_t index = names.size(); index < m_picked.size(); ++index) {
            names << QString("#%1").arg(m_picked[index] + 1);
        }
        drawNames(names, m_keys, Role::Key);
        if (m_picked.empty()) {
            return;
        }
        m_canvas.fittedText(QObject::tr("· the %1 deciding numbers of %2")
                                .arg(figure(std::ssize(m_picked)), figure(m_attention.headWidth())),
                            beside, {15, m_theme.muted}, Qt::AlignLeft);
        drawNames({QObject::tr("all %1").arg(m_attention.headWidth())}, m_keyStrip, Role::Key);
        drawStrips(query, {m_exhibit.query}, inQueryLine(m_keyStrip));
        drawStrips(keys, m_rows.shown, m_rows.cells(m_keyStrip));
        for (const int dimension : m_picked) {
            const double x =
                m_keyStrip.left() + m_keyStrip.width() * (dimension + 0.5) / m_attention.headWidth();
            m_canvas.line({x, m_query.bottom() - 1}, {x, m_query.bottom() + 4}, colour, 2);
        }
    }

    /// Long vectors, with a gap between one word's and the next.
    void drawStrips(const StageId& stage, const std::vector<int>& rows, const QRectF& cells) {
        MatrixPanel strips = excerptOf(m_exhibit, stage, rows);
        strips.lit.clear();
        drawMatrix(m_canvas, strips, cells);
        for (int row = 1; row < strips.rows; ++row) {
            m_canvas.painter.fillRect(
                QRectF(cells.left() - 1, cells.top() + row * m_rows.pitch - 1.4, cells.width() + 2, 2.8),
                m_theme.card);
        }
    }

    void drawScores(const QRectF& column, const HeadStage& stage, Step step, const QString& formula) {
        if (column.width() <= 0) {
            return;
        }
        const bool now = reached(column, step);
        drawFormula(m_canvas, formula, headingOf(column).adjusted(-3, 0, 3, 0), 20);
        m_canvas.painter.setOpacity(1);
        if (now) {
            MatrixPanel scores =
                excerptOf(m_exhibit, m_exhibit.ofHead(stage), {m_exhibit.query}, m_rows.shown);
            scores.transposed = true;
            drawMatrix(m_canvas, scores, m_rows.cells(column));
        }
    }

    void drawWeights() {
        const bool computing = m_step == Step::Softmax;
        const MatrixPanel weights = m_exhibit.panel(computing ? answerOf(m_step, m_exhibit.result)
                                                              : m_exhibit.ofHead(stages::weights));
        std::vector<double> starting; // The scores, from the least to the greatest.
        if (computing) {
            const Eigen::ArrayXf scores = rowOf(stages::masked)(m_rows.shown);
            float least = -blocked;
            for (const float score : scores) {
                least = std::isfinite(score) ? std::min(least, score) : least;
            }
            for (const float score : scores) {
                starting.push_back(std::isfinite(score)
                                       ? 0.15 + 0.6 * (score - least) / (scores.maxCoeff() - least + 1e-6)
                                       : 0);
            }
        }
        const Eigen::RowVectorXf row = weights.values.view().row(m_exhibit.query);
        const double longest = std::fmax(row.maxCoeff(), row.sum() - row(m_rows.shown).sum());
        drawWeightBars(m_canvas, m_exhibit, weights, m_rows, m_weights, std::fmax(0.35, longest), starting);
    }

    void drawValues() {
        const StageId stage = m_exhibit.ofHead(stages::headV);
        // Without its arithmetic in sight, a marked column would only puzzle.
        const bool marks = m_exhibit.pointed || !m_canvas.setting.presenting;
        MatrixPanel values = excerptOf(m_exhibit, stage, m_rows.shown);
        values.lit.resize(marks ? values.lit.size() : 0);
        drawNames(values.columnLabels, m_values, Role::Value);
        m_canvas.painter.setOpacity(m_canvas.phase(0, 0.2));
        values.columns > mostInFull ? drawStrips(stage, m_rows.shown, m_rows.cells(m_values))
                                    : void(drawMatrix(m_canvas, values, m_rows.cells(m_values)));
        m_canvas.painter.setOpacity(1);
        MatrixPanel output = excerptOf(m_exhibit, m_exhibit.ofHead(stages::headOutput), {m_exhibit.query});
        output.selected = marks ? output.selected : std::nullopt;
        if (m_plane) {
            const QRectF sum = m_rows.line(m_rows.count(), m_values).translated(0, 3);
            m_canvas.fittedText(QObject::tr("Weighted sum"),
                                {m_labels.left(), sum.top(), sum.left() - m_labels.left() - 10, sum.height()},
                                {16, m_theme.of(Role::Value), Face::Bold}, Qt::AlignRight);
            drawMatrix(m_canvas, output, sum);
            return;
        }
        const QRectF mix = centred({m_result.width(), std::clamp(m_rows.pitch, 42.0, 62.0)},
                                   {m_result.center().x(), m_rows.top + m_rows.count() * m_rows.pitch / 2});
        drawRibbons(mix);
        m_canvas.fittedText(m_exhibit.quotedQuery(), {mix.left(), mix.top() - 52, mix.width() + 8, 24},
                            {19, m_theme.ink, Face::Bold});
        m_canvas.fittedText(
            QObject::tr("with its context"),
            centred({std::max(84.0, mix.width() + 8), 22}, {mix.center().x() - 2, mix.top() - 17}),
            {16, m_theme.muted});
        drawColumnNames(m_canvas, output.columns <= mostInFull ? output.columnLabels : QStringList(),
                        {mix.left(), mix.bottom() + 4, mix.width(), 18}, Role::Value);
        drawMatrix(m_canvas, output, mix);
        drawTravellingValues(values, mix);
    }

    /// From each Value to the mix, as thick as its weight.
    void drawRibbons(const QRectF& mix) {
        const Eigen::RowVectorXf weights = rowOf(stages::weights);
        const double total = std::fmax(1, weights.sum());
        double level = mix.top() + 3;
        m_canvas.painter.setOpacity(m_exhibit.guessing ? 0.3 : m_canvas.phase(0.15, 0.4));
        for (int index = 0; index < m_rows.count(); ++index) {
            const int key = index < std::ssize(m_rows.shown) ? m_rows.shown[index] : -1;
            const double weight = key < 0 ? weights.sum() - weights(m_rows.shown).sum() : weights[key];
            if (!(weight > 0)) {
                continue;
            }
            const double thickness = weight / total * (mix.height() - 6);
            const QPointF from(m_values.right() + 5, m_rows.line(index, m_values).center().y());
            const QPointF to(mix.left() - 1, level + thickness / 2);
            const QPointF half(0, std::clamp(thickness, 0.7, m_rows.pitch - 4) / 2);
            const QPointF endHalf(0, std::max(thickness, 0.7) / 2);
            const QPointF bend((to.x() - from.x()) / 2, 0);
            // The two edges bend at different places, which keeps a steep ribbon thick.
            const QPointF lag(std::min(bend.x(), half.y() * 1.4) * (to.y() > from.y() ? 1 : -1), 0);
            QPainterPath ribbon(from - half);
            ribbon.cubicTo(from - half + bend + lag, to - endHalf - bend + lag, to - endHalf);
            ribbon.lineTo(to + endHalf);
            ribbon.cubicTo(to + endHalf - bend - lag, from + half + bend - lag, from + half);
            QColor colour = key < 0 ? m_theme.hatchLine : m_theme.of(Role::Value);
            colour.setAlphaF(key == m_exhibit.key ? 0.85F : 0.42F);
            m_canvas.painter.fillPath(ribbon, colour);
            level += thickness;
        }
        m_canvas.painter.setOpacity(1);
    }

    /// In a transition, a copy of each Value shrinks by its weight and joins the others.
    void drawTravellingValues(const MatrixPanel& values, const QRectF& mix) {
        const double now = m_canvas.setting.progress;
        if (const double veil = m_canvas.phase(0.2, 0.3) - m_canvas.phase(0.7, 0.9); veil > 0) {
            m_canvas.painter.setOpacity(0.8 * veil);
            m_canvas.painter.fillRect(m_rows.cells(m_values).adjusted(-2, -2, 2, 2), m_theme.card);
        }
        const Eigen::RowVectorXf weights = rowOf(stages::weights)(m_rows.shown);
        for (int index = 0; now > 0.2 && now < 0.85 && index < weights.size(); ++index) {
            if (!(weights[index] > 0.01)) {
                continue;
            }
            const double shrunk =
                std::lerp(1, std::sqrt(std::min(1.0F, weights[index])), m_canvas.phase(0.22, 0.45));
            const QRectF home = m_rows.line(index, m_values);
            const QRectF rect =
                centred(home.size() * shrunk, between(home, mix, m_canvas.phase(0.45, 0.76)).center());
            m_canvas.painter.setOpacity(1 - m_canvas.phase(0.76, 0.85));
            m_canvas.box(rect.adjusted(-2, -2, 2, 2), 4, m_theme.card, m_theme.of(Role::Value), 1.6);
            m_canvas.painter.drawImage(rect,
                                       values.colors.colorize(values.values.view().row(index), m_theme));
        }
        m_canvas.painter.setOpacity(1);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Exhibit& m_exhibit;
    const Attention& m_attention;
    Step m_step;
    WordRows m_rows;
    bool m_plane;
    std::vector<int> m_picked;
    bool m_named = false;

    QRectF m_query;
    QRectF m_heading;
    QRectF m_labels;
    QRectF m_keyStrip;
    QRectF m_keys;
    QRectF m_scores;
    QRectF m_scaled;
    QRectF m_capped;
    QRectF m_masked;
    QRectF m_weights;
    QRectF m_values;
    QRectF m_result;
};

} // namespace

void drawKeyTable(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    KeyTable(canvas, exhibit, area).draw();
}

} // namespace miradas
