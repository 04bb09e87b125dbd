// What the model would say if it stopped after each layer.

#include "ui/figures/chart.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

/// The first layer is at the bottom. Returns the height of a row.
double drawLayerNumbers(Canvas& canvas, int layers, QRectF column) {
    const double pitch = std::min(96.0, column.height() / layers);
    column.setHeight(pitch * layers);
    for (int layer = 0; layer < layers; ++layer) {
        canvas.text(QString::number(shownNumber(layer)), takeBottom(column, pitch).adjusted(0, 0, -7, 0),
                    {typeForRows(canvas, pitch, 14), canvas.theme.muted}, Qt::AlignRight);
    }
    return pitch;
}

/// A word on a ground that is darker the more probable it is.
void drawLensCell(Canvas& canvas, const QString& word, double probability, const QColor& colour, bool marked,
                  QRectF rect, const Hotspot& spot) {
    const Theme& theme = canvas.theme;
    const double gap = std::min(1.5, rect.height() / 16);
    const QColor fill = theme.tint(colour, marked ? 0.14 + 0.86 * std::fmin(1, probability)
                                                  : 0.05 + 0.4 * std::fmin(1, probability));
    Hotspot placed = spot;
    placed.rect = rect;
    placed.tooltip = quoted(word) + ": " + percent(probability);
    canvas.box(rect.adjusted(gap, gap, -gap, -gap), 3 * gap, fill,
               spot.action && canvas.hovers(rect) ? theme.ink : QColor());
    const Type type{typeForRows(canvas, rect.height(), rect.width() > 120 ? 19 : 16), theme.inkOn(fill),
                    marked ? Face::Bold : Face::Regular};
    const bool wide = rect.width() > 120;
    if (wide || rect.height() >= 50) {
        canvas.text(percent(probability),
                    wide ? takeRight(rect, 52).adjusted(0, 0, -7, 0) : takeBottom(rect, rect.height() * 0.45),
                    {std::min(type.size, 14.0), type.colour}, wide ? Qt::AlignRight : Qt::AlignHCenter);
    }
    canvas.fittedText(word, rect.adjusted(wide ? 9 : 3, 0, -3, 0), type,
                      wide ? Qt::AlignLeft : Qt::AlignHCenter);
    canvas.hotspot(std::move(placed));
}

void drawRise(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Question& question = exhibit.question();
    const std::vector<LensLayer>& lens = exhibit.findings.lens;
    drawPartTitle(canvas,
                  exhibit.model.scores()
                      ? QObject::tr("The score, as a probability")
                      : QObject::tr("The probability of %1").arg(exhibit.quotedAnswer(question.answer)),
                  canvas.theme.accent(), area);
    LineChart chart{.x = {QObject::tr("Layer"), 0.6, std::ssize(lens) + 0.4},
                    .y = {{}, -0.02, 1.03},
                    .curves = {{.name = question.rival ? exhibit.quotedAnswer(question.answer) : "",
                                .colour = canvas.theme.accent(),
                                .markers = true}}};
    if (question.rival) {
        chart.curves.push_back({.name = exhibit.quotedAnswer(*question.rival),
                                .colour = canvas.theme.of(Role::Key),
                                .markers = true});
    }
    for (int layer = 1; layer <= std::ssize(lens); ++layer) {
        for (Curve& curve : chart.curves) {
            curve.x << layer;
            curve.y << (&curve == chart.curves.data() ? lens[layer - 1].answerProbability
                                                      : lens[layer - 1].rivalProbability);
        }
        if (layer % (std::ssize(lens) / 16 + 1) == 0) {
            chart.x.ticks[layer] = QString::number(shownNumber(layer - 1));
        }
    }
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        chart.y.ticks[share] = percent(share);
    }
    drawLineChart(canvas, chart, area);
}

void drawOnePosition(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Question& question = exhibit.question();
    const std::vector<LensLayer>& lens = exhibit.findings.lens;
    drawRise(canvas, exhibit, takeLast(canvas, area, 0.37, 24));
    drawPartTitle(canvas, QObject::tr("The likeliest answers after each layer"), theme.ink, area);
    const double pitch = drawLayerNumbers(canvas, std::ssize(lens), takeLeft(area, 28));
    area.setHeight(pitch * std::ssize(lens));
    for (const LensLayer& layer : lens) {
        QRectF line = takeBottom(area, pitch);
        for (const Candidate& each : layer.candidates) {
            const bool marked = each.id == question.answer || each.id == question.rival;
            drawLensCell(canvas, exhibit.nameOfAnswer(each.label), each.probability,
                         marked ? colourOfSign(theme, each.id == question.answer ? 1 : -1) : theme.muted,
                         marked, takeLeft(line, area.width() / std::ssize(layer.candidates)),
                         {.name = QString("lens:%1:%2")
                                      .arg(&layer - lens.data() + 1)
                                      .arg(&each - layer.candidates.data() + 1),
                          .action = [asked = exhibit.findings.asked, id = each.id,
                                     rivals = each.id == question.rival](Scene& scene, View&) {
                              scene.answer = textOfAnswer(*asked, id);
                              scene.rival = rivals ? "" : scene.rival;
                          }});
        }
    }
}

void drawEveryPosition(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const LensGrid& grid = *exhibit.findings.grid;
    const int layers = std::ssize(grid.layers);
    takeBottom(area, 30);
    const double pitch = drawLayerNumbers(canvas, layers, takeLeft(area, 28));
    const double width = std::min(200.0, area.width() / grid.stretch.count);
    for (int column = 0; column < grid.stretch.count; ++column) {
        const int position = grid.stretch.first + column;
        const int expected =
            tokenAnswering(*exhibit.result.pass, position).value_or(grid.layers.back()[column].id);
        Hotspot spot = askingAt(exhibit, position);
        spot.rect = {area.left() + column * width, area.top() + layers * pitch + 3, width, 27};
        const bool here = position == exhibit.findings.position;
        canvas.box(spot.rect.adjusted(1.5, 0, -1.5, 0), 5, here ? theme.ink : QColor(),
                   canvas.hovers(spot.rect) ? theme.ink : theme.border);
        canvas.fittedText(exhibit.labels[position], spot.rect.adjusted(3, 0, -3, 0),
                          {16, here ? theme.card : theme.ink, Face::Bold});
        for (int layer = 0; layer < layers; ++layer) {
            const ScoredWord& word = grid.layers[layer][column];
            drawLensCell(canvas, exhibit.nameOfAnswer(word.label), word.score,
                         word.id == expected ? theme.accent() : theme.muted, word.id == expected,
                         {spot.rect.left(), area.top() + (layers - 1 - layer) * pitch, width, pitch},
                         {.name = QString("lens:%1:%2").arg(layer + 1).arg(position + 1)});
        }
        canvas.hotspot(std::move(spot));
    }
}

Prose leadOfAnswer(const ModelExhibit& exhibit) {
    const std::vector<LensLayer>& lens = exhibit.findings.lens;
    if (exhibit.model.scores()) {
        return Prose(QObject::tr("The score goes from {b:%1} to {b:%2}."),
                     {figure(lens.front().measure, 2), figure(lens.back().measure, 2)});
    }
    const int answer = exhibit.question().answer;
    const auto leads =
        std::ranges::find(lens, answer, [](const LensLayer& layer) { return layer.candidates.front().id; });
    return leads == lens.end()
               ? Prose(QObject::tr("%1 is never the favourite."), {exhibit.quotedAnswer(answer)})
               : Prose(QObject::tr("%1 first leads after layer {b:%2}, with {a:%3}."),
                       {exhibit.quotedAnswer(answer), figure(shownNumber(leads - lens.begin())),
                        percent(leads->answerProbability)});
}

} // namespace

ModelPage lensPage(const ModelExhibit& exhibit) {
    const bool all = exhibit.view.everyPosition;
    return {
        .title = QObject::tr("What would it say so far?"),
        .caption =
            !all
                ? Prose(QObject::tr("Each layer's stream is read as if it were the last: the logit lens.")) +
                      leadOfAnswer(exhibit) + Prose(QObject::tr("Early layers are not made to be read so."))
                : Prose(exhibit.model.generates()
                            ? QObject::tr("Every position guesses the token after it. Above each, its "
                                          "favourite after each layer: {a:coloured} if the text goes on so, "
                                          "and darker the surer it is.")
                            : QObject::tr("Above each position, its favourite after each layer: {a:coloured} "
                                          "if the text has it there, and darker the surer it is.")),
        .picture = [&exhibit, all](Canvas& canvas, const QRectF& area) {
            (all ? drawEveryPosition : drawOnePosition)(canvas, exhibit, area);
        }};
}

} // namespace miradas
