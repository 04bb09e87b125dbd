// How the next token is drawn, and the text that comes of it.

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

/// A click on a token that the model wrote asks why it did.
void drawWritten(Canvas& canvas, const ModelExhibit& exhibit, const QRectF& area) {
    Tokens tokens(exhibit.tokens.begin(), exhibit.tokens.begin() + exhibit.findings.position + 1);
    const int written = std::ssize(tokens);
    if (exhibit.findings.next->goesOn()) {
        tokens.push_back({.label = " ? "});
    }
    drawChips(canvas, tokens, std::ssize(tokens) - 1, area, 3, 20, [&](int token) {
        if (token == written) {
            return Chip{canvas.theme.accent(), canvas.theme.card};
        }
        Chip chip = plainChip(canvas.theme, tokens[token]);
        if (tokens[token].writer == Token::Writer::Model && token > 0) {
            chip.spot = askingAt(exhibit, token - 1);
            chip.spot.action = [ask = chip.spot.action, pass = exhibit.result.pass](Scene& scene,
                                                                                    View& view) {
                ask(scene, view);
                view = atModelStep(*pass, view, ModelStep::Why);
            };
            chip.spot.tooltip = chip.spot.label = QObject::tr("Why %1?").arg(quoted(exhibit.labels[token]));
        }
        return chip;
    });
}

class OddsTable {
public:
    OddsTable(Canvas& canvas, const ModelExhibit& exhibit, const QRectF& area)
        : m_canvas(canvas), m_theme(canvas.theme), m_next(*exhibit.findings.next),
          m_sampling(exhibit.result.scene.sampling), m_area(area),
          m_pitch(std::min(44.0, area.height() / (std::ssize(m_next.odds) + 2))) {
        drawTitles();
        for (const Odds& odds : m_next.odds) {
            drawToken(odds);
        }
        const Cells cells = nextRow();
        const Type type{typeForRows(canvas, m_pitch, 16), m_theme.muted};
        canvas.fittedText(QObject::tr("%1 more").arg(
                              figure(exhibit.findings.asked->logits.size() - std::ssize(m_next.odds))),
                          cells[0], type, Qt::AlignRight);
        canvas.text(percent(m_next.others.probability), cells[3], type, Qt::AlignRight);
        drawChance(m_next.others, colourBefore(m_theme), cells[6]);
    }

private:
    using Cells = std::array<QRectF, 7>;

    Cells nextRow() {
        QRectF line = takeTop(m_area, m_pitch);
        const double unit = line.width() / 100;
        if (m_canvas.isNarrow()) { // Only the logit and the softmax lead to the chance.
            return {takeLeft(line, 22 * unit),
                    takeLeft(line, 18 * unit),
                    {},
                    takeLeft(line, 20 * unit),
                    {},
                    {},
                    line.adjusted(4 * unit, 0, 0, 0)};
        }
        return {takeLeft(line, 14 * unit),       takeLeft(line, 10 * unit), takeLeft(line, 10 * unit),
                takeLeft(line, 11 * unit),       takeLeft(line, 13 * unit), takeLeft(line, 13 * unit),
                line.adjusted(3 * unit, 0, 0, 0)};
    }

    void drawTitles() {
        const Cells cells = nextRow();
        const QStringList titles{"",
                                 QObject::tr("Logit"),
                                 m_sampling.temperature > 0 ? "÷ " + brief(m_sampling.temperature) : "",
                                 m_sampling.temperature > 0 ? "softmax" : QObject::tr("the largest"),
                                 m_sampling.topK > 0 ? QObject::tr("of the top %1").arg(m_sampling.topK)
                                                     : QObject::tr("of all"),
                                 QObject::tr("running sum"),
                                 QObject::tr("Chance of being drawn")};
        for (int column = 0; column < titles.size(); ++column) {
            const bool last = column == titles.size() - 1;
            m_canvas.fittedText(titles[column], cells.at(column),
                                {16, last ? m_theme.accent() : m_theme.muted, Face::Bold},
                                last ? Qt::AlignLeft : Qt::AlignRight);
        }
        m_canvas.line(cells.front().bottomLeft(), cells.back().bottomRight(), m_theme.border);
    }

    void drawChance(const Odds& odds, const QColor& colour, const QRectF& rect) {
        const double reach = std::max({m_next.odds.front().chance, m_next.others.chance, 0.5F});
        drawShareBar(m_canvas, rect, odds.chance / reach, colour,
                     odds.chance > 0 ? percent(odds.chance) : "0", 64);
    }

    void drawToken(const Odds& odds) {
        const Cells cells = nextRow();
        const QRectF line = cells.front() | cells.back();
        const bool drawn = odds.id == m_next.drawn.id;
        if (m_canvas.hovers(line)) {
            m_canvas.box(line, 6, m_theme.tint(m_theme.accent(), 0.08));
        }
        const QColor ink = odds.chance > 0 ? m_theme.ink : m_theme.muted;
        const QString label = shortLabel(odds.label);
        m_canvas.fittedText(label, cells[0],
                            {typeForRows(m_canvas, m_pitch, 21), ink, drawn ? Face::Bold : Face::Medium},
                            Qt::AlignRight);
        const QString out = QObject::tr("out");
        const QStringList texts{figure(odds.logit, 2),
                                m_sampling.temperature > 0 ? figure(odds.divided, 2) : "",
                                percent(odds.probability), odds.inTopK ? percent(*odds.inTopK) : out,
                                !odds.inTopK                              ? ""
                                : odds.chance > 0 || m_sampling.topP == 1 ? percent(odds.running)
                                                                          : out};
        for (int column = 0; column < texts.size(); ++column) {
            m_canvas.fittedText(
                texts[column], cells.at(column + 1),
                {typeForRows(m_canvas, m_pitch, 17), texts[column] == out ? m_theme.danger : ink},
                Qt::AlignRight);
        }
        drawChance(odds, m_theme.tint(m_theme.accent(), drawn ? 1 : 0.42), cells[6]);
        m_canvas.hotspot(
            {.name = "append:" + QString::number(&odds - m_next.odds.data() + 1),
             .rect = line,
             .action = [id = odds.id](Scene& scene, View& view) { appendToken(scene, view, id); },
             .label = QObject::tr("Write %1").arg(quoted(label))});
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const NextToken& m_next;
    const Sampling& m_sampling;
    QRectF m_area;
    double m_pitch;
};

/// The chances end to end, and where the random number falls.
void drawLot(Canvas& canvas, const NextToken& next, QRectF area) {
    const Theme& theme = canvas.theme;
    canvas.fittedText(QObject::tr("The draw"), takeLeft(area, area.width() * 0.14).adjusted(0, 0, 0, -10),
                      {16, theme.muted, Face::Bold}, Qt::AlignRight);
    area.adjust(14, 0, 0, -10);
    QRectF rest = area;
    for (const Odds& odds : next.odds) {
        const bool drawn = odds.id == next.drawn.id;
        const QRectF part = takeLeft(rest, std::fmax(0, odds.chance) * area.width());
        if (part.width() > 1.5) {
            canvas.box(part.adjusted(0, 0, -1, 0), 3, theme.tint(theme.accent(), drawn ? 1 : 0.3));
        }
        canvas.text(textWidth(shortLabel(odds.label), 15, Face::Medium) < part.width() - 4
                        ? shortLabel(odds.label)
                        : "",
                    part, {15, drawn ? theme.card : theme.ink, Face::Medium});
    }
    if (rest.width() > 1.5) {
        canvas.box(rest, 3, theme.tint(theme.muted, 0.25));
    }
    const QPointF tip(area.left() + next.lot * area.width(), area.bottom() - 5);
    canvas.painter.setPen(QPen(theme.card, 1.2));
    canvas.painter.setBrush(theme.ink);
    canvas.painter.drawPolygon(QPolygonF({tip, tip + QPointF(-9, 15), tip + QPointF(9, 15)}));
}

Prose generateCaption(const ModelExhibit& exhibit) {
    const NextToken& next = *exhibit.findings.next;
    const Prose asking = exhibit.result.scene.generated.empty()
                             ? Prose::invitation(QObject::tr("Click a row to choose the token yourself."))
                             : Prose::invitation(QObject::tr("Click a token that it wrote to ask why."));
    const QStringList figures{figure(next.lot, 3), quoted(shortLabel(next.drawn.label)),
                              percent(next.drawn.probability), figure(next.kept)};
    const double topP = exhibit.result.scene.sampling.topP;
    const Prose cut =
        topP < 1 && next.goesOn()
            ? Prose(QObject::tr("Top-p stops once the running sum reaches %1."), {percent(topP)})
            : asking;
    return Prose(
               !next.goesOn() ? QObject::tr("A model writes one token at a time, and reads all that it has "
                                            "written to choose the next.")
               : next.kept == 1
                   ? QObject::tr("Only %2 is left, so nothing is up to chance.")
                   : QObject::tr("Among %4 tokens, the random number %1 falls on {b:%2}, which had {a:%3}."),
               figures) +
           cut;
}

} // namespace

ModelPage generatePage(const ModelExhibit& exhibit) {
    return {.title = QObject::tr("How is the next token chosen?"),
            .caption = generateCaption(exhibit),
            .picture =
                [&exhibit](Canvas& canvas, QRectF area) {
                    const NextToken& next = *exhibit.findings.next;
                    drawWritten(canvas, exhibit, takeTop(area, area.height() * 0.24).adjusted(0, 0, 0, -6));
                    if (!next.goesOn()) {
                        drawRemark(
                            canvas,
                            next.ended
                                ? QObject::tr("The model has written its end token: it has finished.")
                                : QObject::tr("The context is full: this model reads at most %1 tokens.")
                                      .arg(figure(exhibit.model.contextLimit)),
                            area);
                        return;
                    }
                    drawLot(canvas, next, takeBottom(area, 44).adjusted(0, 6, 0, 0));
                    const OddsTable table(canvas, exhibit, area);
                },
            .offersTokens = false};
}

} // namespace miradas
