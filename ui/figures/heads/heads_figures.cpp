#include "ui/figures/heads/heads_figures.h"

#include "core/analysis/steps.h"
#include "ui/figures/arcs.h"
#include "ui/figures/controls.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

/// The pinned pair among the regrouped tokens, or the last word and its favourite key.
Cell selectionIn(const Result& result, const ShownMap& map, const View& view) {
    const int rows = map.weights.rows();
    const int columns = map.weights.columns();
    if (view.pinned && view.pinned->stage.name == "shown") {
        return {{"shown"}, std::min(view.pinned->row, rows - 1), std::min(view.pinned->column, columns - 1)};
    }
    if (const int position = result.findings ? result.findings->position : 0;
        effectsOrdering(result, view.order) != nullptr &&
        result.focus.stack == result.pass->stacks.back().stack) {
        Cell cell{{"shown"}, std::max(0, map.queries.groupOf[position])};
        map.weights.view().row(cell.row).maxCoeff(&cell.column);
        return cell;
    }
    const Cell original = selectedCell(result, atStep(result, view, Step::Heatmaps));
    const bool wholePicture =
        !view.pinned && !view.word && result.pass->picture && result.pass->picture->firstToken > 0;
    const int query = wholePicture ? 0 : std::min<int>(original.row, std::ssize(map.queries.groupOf) - 1);
    Cell cell{{"shown"}, map.queries.groupOf[query] < 0 ? rows - 1 : map.queries.groupOf[query]};
    map.weights.view().row(cell.row).maxCoeff(&cell.column);
    return cell;
}

Prose measurementOf(const HeadsExhibit& exhibit) {
    const Result& result = exhibit.result;
    const HeadScores& scores = result.maps().at(result.focus).scores;
    if (const QString besides = labelBesides(scores, result.maps().keys); !besides.isEmpty()) {
        return Prose(
            QObject::tr("Measured on this input: %1 of the weight rests on: %2. Besides that: {b:%3}."),
            {percent(scores[Pattern::First]), patternName(Pattern::First, result.maps().keys), besides});
    }
    const std::optional<Pattern> pattern = scores.label();
    if (!pattern) {
        return Prose(QObject::tr("On this input, none of the measured patterns stands out in this head."));
    }
    return Prose(
        pattern == Pattern::Diffuse
            ? QObject::tr("Measured on this input: {b:%1}, with %2 of the greatest possible entropy.")
            : QObject::tr("Measured on this input: {b:%1}, with %2 of the weight on average."),
        {patternName(*pattern, result.maps().keys), percent(scores[*pattern])});
}

} // namespace

HeadsExhibit::HeadsExhibit(const Result& shown, View where, const std::optional<Cell>& hovered)
    : result(shown), survey(*shown.survey), map(survey.shown), view(std::move(where)),
      queries(rowLabelsOf(map.queries.tokens, map.writesNext)), keys(labelsOf(map.keys.tokens)),
      selected(selectionIn(shown, map, view)) {
    if (hovered && hovered->stage.name == "shown" && hovered->row < queries.size() &&
        hovered->column < keys.size()) {
        selected = *hovered;
    }
}

QString HeadsExhibit::title() const {
    const bool rolls = survey.options.map == MapKind::Rollout && result.focus.stack != Stack::Cross;
    const QString what = survey.options.showsOneHead() ? headName(result.focus.head)
                         : rolls                       ? QObject::tr("Rollout")
                                                       : QObject::tr("Mean of the heads");
    const QString place = placeName(*result.pass, result.focus);
    return place.isEmpty() ? what : place + " · " + what;
}

QRectF drawHint(Canvas& canvas, const QString& text, QRectF& area) {
    const bool ownLine = canvas.setting.isForPaper() && area.width() < 520;
    QRectF line = takeBottom(area, ownLine && !canvas.setting.bare ? 42 : 23);
    const QRectF legend = ownLine ? centred({240, 23}, takeTop(line, 23).center())
                                  : takeRight(line, std::min(210.0, line.width() * 0.4));
    if (!canvas.setting.bare) {
        canvas.fittedText(text, line.adjusted(0, 0, ownLine ? 0 : -10, 0), {13, canvas.theme.muted},
                          ownLine ? Qt::AlignHCenter : Qt::AlignLeft);
    }
    return legend;
}

MatrixPanel selectablePanelOf(const Canvas& canvas, const HeadsExhibit& exhibit) {
    MatrixPanel map =
        panelOf(exhibit.map, ColorMap::forWeights(exhibit.map.largest, exhibit.map.weights.columns()));
    map.stage = exhibit.selected.stage;
    map.rowLabels = exhibit.queries;
    if (!canvas.setting.isForPaper()) {
        map.selected = QPoint(exhibit.selected.column, exhibit.selected.row);
        map.framed = QRect(0, exhibit.selected.row, map.columns, 1);
    }
    return map;
}

/// The title, and on screen the choice of panel.
static void drawPanelHeader(Canvas& canvas, const HeadsExhibit& exhibit, QRectF& area) {
    const bool pictured = exhibit.result.pass->picture.has_value();
    const Panel panel = exhibit.survey.options.panel;
    const QStringList names{QObject::tr("Map"),
                            QObject::tr("Lines"),
                            pictured          ? QObject::tr("Picture")
                            : exhibit.hears() ? QObject::tr("Sound")
                                              : QObject::tr("Text"),
                            QObject::tr("Prediction"),
                            QObject::tr("Compare"),
                            QObject::tr("Path")};
    const int panels = exhibit.result.pass->readsWords() ? 6 : 4;
    QRectF header = takeTop(area, 36);
    const double titleWidth = textWidth(exhibit.title(), 18, Face::Bold);
    QRectF tabs =
        canvas.setting.interactive && header.width() < 500 + 0.8 * titleWidth ? takeTop(area, 38) : header;
    const bool sharesLine = tabs == header;
    if (!canvas.setting.isForPaper()) {
        drawChoice(canvas,
                   {"panel", panels, std::min(static_cast<int>(panel), panels - 1),
                    [&](int index) { return names[index]; },
                    [](View& view, int index) { view.survey.panel = static_cast<Panel>(index); }},
                   tabs, tabs.width());
    }
    canvas.fittedText(panel == Panel::Prediction || panel == Panel::Path ? QObject::tr("The whole model")
                                                                         : exhibit.title(),
                      sharesLine ? tabs : header, {18, canvas.theme.ink, Face::Bold}, Qt::AlignLeft);
    takeTop(area, 8);
}

void drawHeadPanel(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    if (!canvas.setting.bare) {
        drawPanelHeader(canvas, exhibit, area);
    }
    switch (exhibit.survey.options.panel) {
    case Panel::Lines: drawLines(canvas, exhibit, area); return;
    case Panel::Text: (exhibit.hears() ? drawOverSound : drawTintedText)(canvas, exhibit, area); return;
    case Panel::Prediction: drawPrediction(canvas, exhibit, area); return;
    case Panel::Compare: drawComparison(canvas, exhibit, area); return;
    case Panel::Path: drawWordPath(canvas, exhibit, area); return;
    case Panel::Map: break;
    }
    const MatrixPanel map = selectablePanelOf(canvas, exhibit);
    drawLegend(canvas, map.colors,
               drawHint(canvas, QObject::tr("row: who asks · column: whom it looks at"), area), 12);
    drawLargeMap(canvas, map, area);
}

void drawHeadArcs(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    QRectF header = takeTop(area, 18);
    canvas.text(
        canvas.setting.bare ? "" : QObject::tr("From %1").arg(quoted(exhibit.queries[exhibit.selected.row])),
        header, {15, canvas.theme.muted, Face::Bold}, Qt::AlignLeft);
    if (exhibit.survey.options.hideSpecial || exhibit.survey.options.hideFirst) {
        canvas.text((exhibit.survey.options.map == MapKind::Handed
                         ? QObject::tr("The hidden tokens gave %1")
                         : QObject::tr("The hidden tokens took %1 of the weight"))
                        .arg(percent(exhibit.map.hidden[exhibit.selected.row])),
                    header, {14, canvas.theme.ink, Face::Medium}, Qt::AlignRight);
    }
    Arcs arcs{exhibit.map.keys.tokens, exhibit.map.weights, exhibit.selected,
              exhibit.queries[exhibit.selected.row]};
    for (int key = 0; exhibit.result.focus.stack != Stack::Cross && key < exhibit.keys.size(); ++key) {
        arcs.rowOfKey.push_back(exhibit.map.rowOfKey(key));
    }
    drawArcs(canvas, arcs, area);
}

Prose headsCaption(const HeadsExhibit& exhibit) {
    const SurveyOptions& options = exhibit.survey.options;
    if (options.panel == Panel::Prediction) {
        return Prose(QObject::tr("A map shows where a head looks, not what that causes. To find out whether "
                                 "it matters, switch the head off and see if the prediction changes."));
    }
    if (options.panel == Panel::Path) {
        return pathCaption(exhibit);
    }
    if (options.panel == Panel::Compare) {
        return Prose(QObject::tr(
            "A word starts the same in both sentences, but for its position. Each layer mixes its context "
            "in, so its two vectors drift apart; a similarity of 1 means the same direction."));
    }
    if (exhibit.hears()) {
        return soundCaption(exhibit);
    }
    if (options.map == MapKind::Rollout && exhibit.result.focus.stack != Stack::Cross) {
        return Prose(
            QObject::tr("Rollout multiplies the mean maps of every layer up to this one, to estimate how "
                        "much of each input token has reached each place. It is an estimate, not a cause."));
    }
    if (options.map == MapKind::Handed && exhibit.result.pass->traces()) {
        return Prose(QObject::tr("Each weight is multiplied by the size of what that {v:Value} hands over, "
                                 "and each row is shared out again. %1 takes {a:%3} from %2."),
                     {quoted(exhibit.queries[exhibit.selected.row]),
                      quoted(exhibit.keys[exhibit.selected.column]),
                      percent(exhibit.map.weights(exhibit.selected.row, exhibit.selected.column))});
    }
    const Prose reading(QObject::tr("%1 gives {a:%3} to %2."),
                        {quoted(exhibit.queries[exhibit.selected.row]),
                         quoted(exhibit.keys[exhibit.selected.column]),
                         percent(exhibit.map.weights(exhibit.selected.row, exhibit.selected.column))});
    return (options.showsOneHead()
                ? measurementOf(exhibit)
                : Prose(QObject::tr("The mean of this layer's heads hides how they differ."))) +
           reading;
}

View intoSteps(const HeadsExhibit& exhibit) {
    View view = exhibit.view;
    view.pinned =
        Cell{stages::weights(exhibit.result.focus.head), exhibit.map.queries.firstOf[exhibit.selected.row],
             exhibit.map.keys.firstOf[exhibit.selected.column]};
    view.word = view.pinned->row;
    view.step = Step::Heatmaps;
    return atStep(exhibit.result, view, Step::Input);
}

} // namespace miradas
