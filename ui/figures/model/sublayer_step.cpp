// One attention or one MLP, and what it adds to the followed token's stream.

#include "core/analysis/steps.h"
#include "core/attention/stages.h"
#include "ui/figures/model/model_figures.h"
#include "ui/figures/steps/heatmaps.h"

namespace miradas {
namespace {

struct ShownSublayer {
    const ModelExhibit& exhibit;
    const Sublayer& sublayer;
    int token;

    explicit ShownSublayer(const ModelExhibit& of)
        : exhibit(of),
          sublayer(of.findings.climb->at({of.result.focus.stack, of.result.focus.layer}, of.view.mlp)),
          token(queryOfFindings(of.result)) {}

    bool isOfSource() const {
        return sublayer.place.stack == Stack::Encoder && exhibit.result.pass->stacks.size() > 1;
    }
    const Block& block() const { return exhibit.model.blocks(sublayer.place.stack)[sublayer.place.layer]; }
    QString quotedToken() const {
        return quoted(QString::fromStdString(exhibit.result.maps().queries[token].label));
    }
    bool normsSum() const {
        return (sublayer.mlp ? block().mlp->branch : *block().branch).afterSum.has_value();
    }
};

/// Each head's map, over the key that it takes most from for the followed token.
void drawHeadsOfLayer(Canvas& canvas, const ShownSublayer& shown, QRectF area) {
    const Theme& theme = canvas.theme;
    const Result& result = shown.exhibit.result;
    const StackMaps& maps = result.maps();
    const std::vector<int>& sources = shown.exhibit.findings.sources;
    drawPartTitle(
        canvas,
        !sources.empty()
            ? QObject::tr("Its heads, and from whom each takes most for %1").arg(shown.quotedToken())
            : QObject::tr("Its heads"),
        theme.accent(), area);
    const int heads = maps.headCount();
    const auto sideFor = [&](int rows) {
        return std::min(area.width() / std::ceil(1.0 * heads / rows) - 6, area.height() / rows - 22);
    };
    const int rows = std::ranges::max({1, 2, 3}, {}, sideFor);
    const int across = (heads + rows - 1) / rows;
    const double side = std::max(4.0, sideFor(rows));
    const double pitch = std::min(area.width() / across, 2.2 * side);
    const ColorMap colors = heatmapColors(result);
    for (int head = 0; head < heads; ++head) {
        const HeadAddress address{maps.stack, shown.sublayer.place.layer, head};
        const int row = head / across;
        const QRectF slot(area.left() + head % across * pitch, area.top() + row * (side + 22), pitch,
                          side + 22);
        const QRectF rect(slot.center().x() - side / 2, slot.top(), side, side);
        MatrixPanel panel = mapPanel(maps, maps.at(address), colors);
        panel.rowLabels = panel.columnLabels = {};
        panel.rowAxis = panel.columnAxis = {};
        drawMatrix(canvas, panel, rect);
        drawFrameAround(canvas, rect, canvas.hovers(slot) ? theme.ink : theme.border, 1.2);
        if (result.scene.headsOff.contains(address)) {
            crossOut(canvas, rect);
        } else if (const int key = sources.empty() ? -1 : sources[head]; key >= 0) {
            canvas.fittedText(
                QString::fromStdString(maps.keys[key].label), {slot.left(), rect.bottom(), pitch, 20},
                {15, key == 0 ? theme.muted : theme.ink, key == 0 ? Face::Regular : Face::Medium});
        }
        const bool answers = shown.exhibit.findings.asked != nullptr;
        canvas.hotspot({"head:" + QString::number(head + 1), slot,
                        [address, answers, token = shown.token](Scene&, View& view) {
                            view = atChosenHead(view, address);
                            if (answers) {
                                view.model.step = ModelStep::Head;
                            } else {
                                view = atWord(view, token);
                                view.page = Page::Steps;
                            }
                        },
                        headName(head)});
    }
}

void drawNeurons(Canvas& canvas, const Sublayer& sublayer, QRectF area) {
    const int count = sublayer.neurons.columns();
    drawPartTitle(
        canvas,
        QObject::tr("Its %1 neurons: %2 are above zero").arg(figure(count), figure(sublayer.activeNeurons())),
        canvas.theme.of(Role::Value), area);
    area.adjust(0, 2, 0, -8);
    const std::vector<int> heights = divisorsOf(count, count);
    const int rows = std::ranges::min(heights, {}, [&](int each) {
        return std::abs(std::log(area.height() / each / (area.width() * each / count)));
    });
    const SharedMatrix grid(sublayer.neurons.owner(), sublayer.neurons.row(0), rows, count / rows);
    drawStrip(canvas, grid, Role::Value, sublayer.neurons, area);
}

/// A click on a number leads to its arithmetic, in the steps.
void offerOrigin(Canvas& canvas, const ShownSublayer& shown, const QString& name, Site stage,
                 const QRectF& strip) {
    const int width = shown.exhibit.model.width();
    const double across =
        canvas.hovers(strip) ? (canvas.setting.pointer->x() - strip.left()) / strip.width() : 0;
    const Cell cell{stage, shown.token, std::min(width - 1, static_cast<int>(across * width))};
    canvas.hotspot(
        {name, strip,
         [cell, step = stage.kind->step, focus = shown.exhibit.result.focus](Scene& scene, View& view) {
             scene.block =
                 step > Step::Output && scene.block == BlockKind::None ? BlockKind::PreNorm : scene.block;
             view.focus = focus;
             view.page = Page::Steps;
             view.follows = view.overview = false;
             view = atOriginOf(view, cell, step);
         },
         QObject::tr("Click a number to see where it comes from")});
}

void drawSum(Canvas& canvas, const ShownSublayer& shown, QRectF area) {
    const Theme& theme = canvas.theme;
    const Sublayer& sublayer = shown.sublayer;
    const Role role = sublayer.mlp ? Role::Value : Role::Attention;
    const double pitch = area.height() / 3;
    const auto drawTerm = [&](const QString& sign, const QString& title, const SharedMatrix& row, Site stage,
                              const Words& words) {
        const bool added = &row == &sublayer.added;
        const QColor colour = added ? theme.of(role) : theme.ink;
        QRectF line = takeTop(area, pitch).adjusted(0, 2, 0, -6);
        QRectF side =
            takeRight(line, sublayer.saysAfter.empty() ? 0 : line.width() * 0.4).adjusted(14, 0, 0, 0);
        canvas.text(sign, takeLeft(line, 30).adjusted(0, 26, 0, 0), {28, theme.ink, Face::Medium},
                    Qt::AlignLeft);
        drawPartTitle(canvas, title, colour, line);
        const QRectF strip = centred({line.width(), std::min(line.height(), 54.0)}, line.center());
        drawStrip(canvas, row, added ? role : Role::Neutral, sublayer.after, strip);
        offerOrigin(canvas, shown,
                    "strip:" + (sign.isEmpty() ? "before"
                                : added        ? "added"
                                               : QString("after")),
                    stage, strip);
        if (!words.empty()) {
            canvas.text(added ? QObject::tr("favours") : QObject::tr("would say"),
                        takeTop(side, 22).adjusted(side.width() * 0.4, 2, 0, 0), {14, theme.muted},
                        Qt::AlignLeft);
            drawWordBars(canvas, (added ? amountBars : probabilityBars)(words, words.front().id), side,
                         colour, added ? 0 : 1);
        }
    };
    const Block& block = shown.block();
    drawTerm({}, QObject::tr("The stream of %1 so far").arg(shown.quotedToken()), sublayer.before,
             sublayer.mlp ? streamAfter(block, false) : block.input(), sublayer.saysBefore);
    canvas.painter.setOpacity(canvas.phase(0, 0.2));
    drawTerm("+", sublayer.mlp ? QObject::tr("What the MLP adds") : QObject::tr("What the heads add"),
             sublayer.added, sublayer.mlp ? stages::mlpOutput : stages::output, sublayer.favours);
    canvas.painter.setOpacity(canvas.phase(0.2, 0.4));
    drawTerm(shown.normsSum() ? "→" : "=",
             shown.normsSum() ? QObject::tr("Their sum, normalised") : QObject::tr("The stream now"),
             sublayer.after, streamAfter(block, sublayer.mlp), sublayer.saysAfter);
    canvas.painter.setOpacity(1);
}

Prose sublayerCaption(const ShownSublayer& shown) {
    const Sublayer& sublayer = shown.sublayer;
    const Prose job(
        sublayer.mlp ? QObject::tr("The {v:MLP} works on %1 alone, without looking at other tokens, and adds "
                                   "its result to the stream.")
        : sublayer.place.stack == Stack::Cross
            ? QObject::tr("The bridge: from %1, the {a:heads} look at what the encoder made of the text, and "
                          "add what they find.")
            : QObject::tr(
                  "From %1, the {a:heads} look at other tokens, and add what they find to its stream."),
        {shown.quotedToken()});
    if (sublayer.saysAfter.empty()) {
        return job + (shown.isOfSource()
                          ? Prose(QObject::tr("We follow %1 because the decoder will consult it most."),
                                  {shown.quotedToken()})
                          : Prose());
    }
    const ScoredWord& before = sublayer.saysBefore.front();
    const ScoredWord& after = sublayer.saysAfter.front();
    return job + Prose(before.id == after.id ? QObject::tr("The favourite is still %2: from %3 to {b:%4}.")
                                             : QObject::tr("The favourite changes from %1 to {b:%2}."),
                       {quoted(shortLabel(before.label)), quoted(shortLabel(after.label)),
                        percent(before.score), percent(after.score)});
}

} // namespace

ModelPage sublayerPage(const ModelExhibit& exhibit) {
    const ShownSublayer shown(exhibit);
    const LayerPlace place = shown.sublayer.place;
    const QString tower = exhibit.result.pass->stacks.size() == 1
                              ? ""
                              : stackName(shown.isOfSource() ? Stack::Encoder : Stack::Decoder) + " · ";
    const QString part = shown.sublayer.mlp            ? "MLP"
                         : place.stack == Stack::Cross ? stackName(Stack::Cross)
                                                       : QObject::tr("Attention");
    return {.title = tower +
                     QObject::tr("Layer %1 of %2")
                         .arg(shownNumber(place.layer))
                         .arg(exhibit.model.layers(place.stack)) +
                     " · " + part,
            .caption = sublayerCaption(shown),
            .picture =
                [shown](Canvas& canvas, QRectF area) {
                    const QRectF top = takeTop(area, area.height() * 0.37);
                    shown.sublayer.mlp ? drawNeurons(canvas, shown.sublayer, top)
                                       : drawHeadsOfLayer(canvas, shown, top);
                    drawSum(canvas, shown, area);
                },
            .offersTokens = !shown.isOfSource()};
}

} // namespace miradas
