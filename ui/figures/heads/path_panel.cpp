// A word's way through the layers, between two words or sentences.

#include "ui/figures/controls.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/label_placer.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// The selected word among the tokens of the first stack, if it is one of them.
std::optional<int> travellerOf(const HeadsExhibit& exhibit) {
    const Stack stack = exhibit.result.focus.stack;
    if (stack == exhibit.result.pass->stacks.front().stack) {
        return exhibit.map.queries.firstOf[exhibit.selected.row];
    }
    return stack == Stack::Cross ? std::optional(exhibit.map.keys.firstOf[exhibit.selected.column])
                                 : std::nullopt;
}

QString poleName(const HeadsExhibit& exhibit, std::size_t pole) {
    return QObject::tr("“%1”").arg(
        printable(QString::fromStdString(exhibit.result.scene.poles.at(pole)).simplified()));
}

void drawPathAxes(Canvas& canvas, const HeadsExhibit& exhibit, const QRectF& frame, double least,
                  double greatest) {
    const Theme& theme = canvas.theme;
    const QPolygonF nearSecond({frame.bottomLeft(), frame.topLeft(), frame.topRight()});
    const QPolygonF nearFirst({frame.bottomLeft(), frame.bottomRight(), frame.topRight()});
    canvas.painter.setPen(Qt::NoPen);
    for (const auto& [half, role] : {std::pair{&nearFirst, Role::Query}, {&nearSecond, Role::Key}}) {
        canvas.painter.setBrush(theme.tint(theme.of(role), 0.06));
        canvas.painter.drawPolygon(*half);
    }
    const double unit = niceCeiling((greatest - least) / 5);
    for (int tick = static_cast<int>(std::ceil(least / unit)); tick * unit <= greatest; ++tick) {
        const double share = (tick * unit - least) / (greatest - least);
        const QString text = brief(tick * unit, 4);
        canvas.text(text, centred({50, 16}, {frame.left() + share * frame.width(), frame.bottom() + 10}),
                    {12, theme.muted});
        canvas.text(text, {frame.left() - 54, frame.bottom() - share * frame.height() - 8, 50, 16},
                    {12, theme.muted}, Qt::AlignRight);
    }
    const QString title = QObject::tr("likeness to %1");
    canvas.fittedText(title.arg(poleName(exhibit, 0)), {frame.left(), frame.bottom() + 20, frame.width(), 22},
                      {15, theme.of(Role::Query), Face::Bold}, Qt::AlignRight);
    canvas.fittedText("↑ " + title.arg(poleName(exhibit, 1)),
                      {frame.left(), frame.top() - 24, frame.width(), 22},
                      {15, theme.of(Role::Key), Face::Bold}, Qt::AlignLeft);
}

} // namespace

void drawWordPath(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const std::optional<int> word = travellerOf(exhibit);
    if (!exhibit.result.pass->states || !exhibit.result.pass->readsWords() || !word) {
        drawRemark(
            canvas,
            QObject::tr(
                "A path needs a sentence and the weights to run it. In a translator, choose the encoder."),
            area);
        return;
    }
    if (exhibit.survey.paths.empty()) {
        const QRectF room = drawRemark(
            canvas,
            QObject::tr(
                "Write two words or sentences above, to see which of them each layer moves a word towards."),
            area);
        drawButton(canvas, "example", QObject::tr("Try two meanings of “bank”"), room,
                   [](Scene& scene, View& view) {
                       scene.text = QObject::tr("I sat on the river bank").toStdString();
                       scene.poles = {QObject::tr("we walked along the grassy bank").toStdString(),
                                      QObject::tr("I opened an account at the bank").toStdString()};
                       view.pinned.reset();
                       view.word.reset();
                   });
        return;
    }
    const std::vector<PathPoint>& path = exhibit.survey.paths[*word];
    double least = 1;
    double greatest = -1;
    for (const PathPoint& point : path) {
        least = std::min({least, point.towardsFirst, point.towardsSecond});
        greatest = std::max({greatest, point.towardsFirst, point.towardsSecond});
    }
    const double margin = std::max(0.005, 0.08 * (greatest - least));
    const QRectF frame = area.adjusted(44, 24, -8, -44);
    drawPathAxes(canvas, exhibit, frame, least - margin, greatest + margin);
    const auto placeOf = [&](const PathPoint& point) {
        const double range = greatest - least + 2 * margin;
        return frame.bottomLeft() + QPointF((point.towardsFirst - least + margin) / range * frame.width(),
                                            (least - margin - point.towardsSecond) / range * frame.height());
    };
    LabelPlacer placer(frame);
    const int last = std::ssize(path) - 1;
    const auto colourOf = [&](int layer) { return theme.tint(theme.accent(), 0.35 + 0.65 * layer / last); };
    for (int layer = 1; layer <= last; ++layer) {
        const QLineF move(placeOf(path[layer - 1]), placeOf(path[layer]));
        canvas.line(move.p1(), move.p2(), colourOf(layer), 2.4);
        placer.avoid(move);
    }
    for (int layer = last; layer >= 0; --layer) {
        const QPointF place = placeOf(path[layer]);
        const bool end = layer == 0 || layer == last;
        const QString name = layer == 0      ? QObject::tr("input")
                             : layer == last ? layerName(layer - 1)
                                             : QString::number(shownNumber(layer - 1));
        canvas.box(centred(QSizeF(9, 9) * (end ? 1.5 : 1), place), 7,
                   layer == 0 ? theme.card : colourOf(layer), colourOf(layer), 2);
        canvas.text(
            name, placer.place({textWidth(name, 14, Face::Bold) + 2, 15}, place, -45),
            {end ? 14.0 : 12.0, end ? theme.accent() : theme.muted, end ? Face::Bold : Face::Regular});
        canvas.hotspot(
            {.name = "path:" + QString::number(layer),
             .rect = centred({16, 16}, place),
             .tooltip =
                 QObject::tr("%1: cosines %2 and %3; the plane leaves out %4")
                     .arg(layer == 0 ? name : layerName(layer - 1), figure(path[layer].towardsFirst, 3),
                          figure(path[layer].towardsSecond, 3), percent(path[layer].leftOut))});
    }
}

Prose pathCaption(const HeadsExhibit& exhibit) {
    const std::optional<int> word = travellerOf(exhibit);
    if (!word || exhibit.survey.paths.empty()) {
        return Prose(QObject::tr(
                   "A trained model's axes have no names, but two words or sentences span a plane in which a "
                   "word can be watched.")) +
               Prose::invitation(QObject::tr("Click a word under the figure to follow it."));
    }
    const std::vector<PathPoint>& path = exhibit.survey.paths[*word];
    const auto [least, most] = std::ranges::minmax(path, {}, &PathPoint::leftOut);
    const StackMaps& maps = exhibit.result.pass->stacks.front();
    const double lead = path.back().towardsFirst - path.back().towardsSecond;
    const QStringList figures{quoted(labelsOf(maps.queries)[*word]), poleName(exhibit, lead >= 0 ? 0 : 1),
                              percent(least.leftOut), percent(most.leftOut)};
    return Prose(std::abs(lead) < 0.02 ? QObject::tr("%1 ends about as near to one as to the other.")
                                       : QObject::tr("%1 ends nearer to {b:%2}."),
                 figures) +
           (maps.stack == Stack::Decoder ? Prose(QObject::tr("It has seen only the words before it."))
                                         : Prose()) +
           Prose(QObject::tr("A plane shows only two directions: it leaves out %3 to %4 of the vector."),
                 figures);
}

} // namespace miradas
