// The whole model at a glance: a row for each attention and each MLP, beside the stream that they add to.

#include "core/scene/names.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

class TowerPainter {
public:
    TowerPainter(Canvas& canvas, const ModelExhibit& exhibit)
        : m_canvas(canvas), m_theme(canvas.theme), m_exhibit(exhibit), m_climb(*exhibit.findings.climb),
          m_current(&m_climb.at({exhibit.result.focus.stack, exhibit.result.focus.layer}, exhibit.view.mlp)) {
        for (const Sublayer& each : m_climb.sublayers) {
            for (int head = 0; head < each.heads.rows(); ++head) {
                m_strongest = std::fmax(m_strongest, each.shareOfHead(head));
            }
        }
    }

    void draw(QRectF area) {
        const auto decoder = std::ranges::find(m_climb.sublayers, Stack::Decoder,
                                               [](const Sublayer& each) { return each.place.stack; });
        if (m_exhibit.model.topology != Topology::EncoderDecoder) {
            drawTower(m_climb.sublayers, m_exhibit.labels[m_exhibit.findings.position], area, true);
            return;
        }
        QRectF encoder = takeLeft(area, area.width() * 0.35);
        const double bridge = takeLeft(area, 12).center().x();
        takeTop(encoder, 2 * (boxHeight + gap));
        const QRectF top = drawTower(
            {m_climb.sublayers.begin(), decoder},
            labelsOf(m_exhibit.result.pass->stacks.front().keys)[m_climb.sourceToken], encoder, false);
        drawTower({decoder, m_climb.sublayers.end()}, m_exhibit.labels[m_exhibit.findings.position], area,
                  true);
        for (const auto& [sublayer, row] : m_crossRows) {
            const QColor colour = m_theme.tint(m_theme.of(Role::Key), isReached(*sublayer) ? 1 : 0.3);
            m_canvas.line({top.right(), top.center().y()}, {bridge, top.center().y()}, colour, 2);
            m_canvas.line({bridge, top.center().y()}, {bridge, row.center().y()}, colour, 2);
            m_canvas.arrow({bridge, row.center().y()}, {row.left() - 2, row.center().y()}, colour, 2);
        }
    }

private:
    static constexpr double boxHeight = 26;
    static constexpr double gap = 6;

    bool isReached(const Sublayer& sublayer) const {
        return m_exhibit.view.step > ModelStep::Blocks ||
               (m_exhibit.view.step == ModelStep::Blocks && &sublayer <= m_current);
    }

    void drawStation(const QString& text, ModelStep step, const QRectF& rect) {
        const bool here = step == m_exhibit.view.step;
        const bool reached = step <= m_exhibit.view.step;
        m_canvas.box(rect, 6,
                     here      ? m_theme.accent()
                     : reached ? m_theme.tint(m_theme.muted, 0.14)
                               : m_theme.card,
                     m_canvas.hovers(rect) ? m_theme.ink
                     : reached             ? QColor()
                                           : m_theme.border);
        m_canvas.fittedText(text, rect.adjusted(3, 0, -3, 0),
                            {15,
                             here      ? m_theme.card
                             : reached ? m_theme.ink
                                       : m_theme.muted,
                             here ? Face::Bold : Face::Medium});
        m_canvas.hotspot({.name = "station:" + QString::number(++m_stations),
                          .rect = rect,
                          .action = [step, pass = m_exhibit.result.pass](
                                        Scene&, View& view) { view = atModelStep(*pass, view, step); },
                          .label = text});
    }

    QString nameOfSublayer(const Sublayer& sublayer) const {
        return sublayer.mlp                           ? "MLP"
               : sublayer.place.stack == Stack::Cross ? stackName(Stack::Cross)
                                                      : QObject::tr("Attention");
    }

    void drawSublayer(const Sublayer& sublayer, QRectF row, double stream) {
        const bool reached = isReached(sublayer);
        const bool here = m_exhibit.view.step == ModelStep::Blocks && &sublayer == m_current;
        const double inset = std::min(5.0, row.height() / 9);
        const QRectF box = row.adjusted(0, inset, 0, -inset);
        const QColor colour = sublayer.mlp ? m_theme.of(Role::Value) : m_theme.accent();
        const auto tinted = [&](double share) {
            return m_theme.tint(reached ? colour : m_theme.muted,
                                reached ? 0.12 + 0.88 * std::fmin(1, share) : 0.1);
        };
        QRectF cells = box;
        if (box.height() >= 34) {
            m_canvas.fittedText(nameOfSublayer(sublayer), takeTop(cells, 18),
                                {14, reached ? colour : m_theme.muted, Face::Medium});
        }
        if (sublayer.mlp) {
            m_canvas.box(cells, 2, tinted(sublayer.shareAdded()));
            const bool labelled = cells == box && box.height() >= m_canvas.smallestText();
            m_canvas.text(labelled ? "MLP" : "", cells.adjusted(0, -2, 0, 2),
                          {m_canvas.smallestText(),
                           reached ? m_theme.inkOn(tinted(sublayer.shareAdded())) : m_theme.muted});
        }
        for (int head = 0, heads = sublayer.heads.rows(); head < heads; ++head) {
            const QRectF cell = takeLeft(cells, box.width() / heads).adjusted(0.6, 0, -0.6, 0);
            m_canvas.box(cell, 2, tinted(sublayer.shareOfHead(head) / m_strongest));
            if (m_exhibit.result.scene.headsOff.contains(
                    {sublayer.place.stack, sublayer.place.layer, head})) {
                crossOut(m_canvas, cell);
            }
        }
        // It reads the stream below, and adds to it above.
        const QColor link = m_theme.tint(here ? m_theme.ink : m_theme.muted, reached ? 1 : 0.3);
        const QPointF sum(stream, row.top() + row.height() * 0.3);
        m_canvas.line({stream, row.bottom() - row.height() * 0.25},
                      {box.right(), row.bottom() - row.height() * 0.25}, link, 0.9);
        m_canvas.line({box.right(), sum.y()}, sum, link, 0.9);
        const double side = std::clamp(row.height() * 0.7, 4.0, 17.0);
        m_canvas.box(centred({side, side}, sum), side / 2, side < 9 ? link : m_theme.card, link, 1.2);
        for (const QPointF arm : {QPointF(side * 0.28, 0), QPointF(0, side * 0.28)}) {
            m_canvas.line(sum - arm, sum + arm, link, 1.2);
        }
        if (here || m_canvas.hovers(row)) {
            m_canvas.box(box.adjusted(-2, -1.5, 2, 1.5), 4, {}, m_theme.ink, here ? 2.2 : 1);
        }
        const HeadAddress place{sublayer.place.stack, sublayer.place.layer};
        m_canvas.hotspot(
            {QString("sublayer:%1:%2")
                 .arg(sublayer.mlp ? "mlp" : QString::fromUtf8(nameOf(place.stack)))
                 .arg(place.layer + 1),
             row,
             [at = sublayer.place, mlp = sublayer.mlp](Scene&, View& view) {
                 view = atSublayer(view, at, mlp);
             },
             QObject::tr("%1 · %2: it adds %3 of the stream's length")
                 .arg(layerName(place.layer), nameOfSublayer(sublayer), percent(sublayer.shareAdded()))});
        if (sublayer.place.stack == Stack::Cross && !sublayer.mlp) {
            m_crossRows.emplace_back(&sublayer, box);
        }
    }

    /// Takes the stations above the blocks from the top of `column`, and returns the last.
    QRectF drawCrown(QRectF& column, bool answers) {
        const auto next = [&] { return takeTop(column, boxHeight + gap).adjusted(0, 0, 0, -gap); };
        const Asked* asked = m_exhibit.findings.asked.get();
        if (!answers) {
            const QRectF top = next();
            m_canvas.box(top, 6, m_theme.card, m_theme.of(Role::Key), 1.6);
            m_canvas.fittedText(stackName(Stack::Encoder), top, {15, m_theme.of(Role::Key), Face::Medium});
            return top;
        }
        if (asked != nullptr) {
            const bool said = m_exhibit.view.step == ModelStep::Probabilities;
            drawStation(said ? m_exhibit.quotedAnswer(m_climb.likeliest.front().id) : "?",
                        ModelStep::Probabilities, next());
        }
        drawStation(asked != nullptr ? QObject::tr("Logits") : QObject::tr("Output"), ModelStep::Logits,
                    next());
        if (m_exhibit.model.tower(answeringStack(m_exhibit.model)).finalNorm) {
            drawStation(QObject::tr("Final norm"), ModelStep::Norm, next());
        }
        return {};
    }

    /// The word that the stream would give, after each block that has been reached and where the step is.
    void drawSaying(const Sublayer& sublayer, const QRectF& rect, double& floor) {
        const bool here = m_exhibit.view.step == ModelStep::Blocks && &sublayer == m_current;
        const double size = std::clamp(rect.height() * 1.3, 13.0, 17.0);
        const bool nearHere = m_exhibit.view.step == ModelStep::Blocks && !here &&
                              (m_current - &sublayer) * rect.height() < size;
        if (isReached(sublayer) && !sublayer.saysAfter.empty() &&
            (here || (sublayer.mlp && !nearHere && rect.top() <= floor - size))) {
            const bool final = sublayer.saysAfter.front().id == m_climb.sublayers.back().saysAfter.front().id;
            m_canvas.text(
                m_exhibit.model.scores() ? percent(sublayer.saysAfter.front().score)
                                         : shortLabel(sublayer.saysAfter.front().label),
                centred({rect.width(), 24}, {rect.center().x(), rect.top() + 0.3 * rect.height()}),
                {size, final ? m_theme.accent() : m_theme.ink, final || here ? Face::Bold : Face::Regular},
                Qt::AlignLeft);
            floor = rect.top();
        }
    }

    QRectF drawTower(std::span<const Sublayer> sublayers, const QString& token, QRectF area, bool answers) {
        const bool speaks = answers && !sublayers.front().saysAfter.empty();
        const QRectF numbers = takeLeft(area, 22);
        const QRectF words = takeRight(area, speaks ? area.width() * 0.3 : 0);
        const double stream = area.right() - 12;
        m_canvas.line({stream, area.top() + boxHeight}, {stream, area.bottom() - boxHeight},
                      m_theme.tint(m_theme.muted, 0.45), 3);
        drawStation(quoted(token), ModelStep::Text, takeBottom(area, boxHeight + gap).adjusted(0, gap, 0, 0));
        drawStation(QObject::tr("Embedding"), ModelStep::Embeddings,
                    takeBottom(area, boxHeight + gap).adjusted(0, gap, 0, 0));
        const QRectF top = drawCrown(area, answers);
        if (speaks && m_exhibit.view.step >= ModelStep::Blocks) {
            drawProse(m_canvas, Prose(QObject::tr("So far, it would say")),
                      {words.left() + 6, area.top() - 44, words.width() - 4, 38}, {13, m_theme.muted},
                      Qt::AlignLeft | Qt::AlignBottom);
        }
        const double pitch = area.height() / std::ssize(sublayers);
        double floor = area.bottom() + 100;
        for (const Sublayer& sublayer : sublayers) {
            const QRectF row = takeBottom(area, pitch).adjusted(0, 0, -30, 0);
            const int layer = sublayer.place.layer;
            if (!sublayer.mlp && sublayer.place.stack != Stack::Cross && (pitch >= 7 || layer % 2 == 1)) {
                m_canvas.text(QString::number(shownNumber(layer)),
                              centred({numbers.width(), 20}, {numbers.center().x() - 2, row.center().y()}),
                              {pitch < 10 ? 11.0 : 13.0, m_theme.muted});
            }
            drawSublayer(sublayer, row, stream);
            drawSaying(sublayer, {words.left() + 6, row.top(), words.width(), pitch}, floor);
        }
        return top;
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const ModelExhibit& m_exhibit;
    const Climb& m_climb;
    const Sublayer* m_current;
    double m_strongest = 1e-9;
    int m_stations = 0;
    std::vector<std::pair<const Sublayer*, QRectF>> m_crossRows;
};

} // namespace

void drawTowers(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    TowerPainter(canvas, exhibit).draw(area);
}

} // namespace miradas
