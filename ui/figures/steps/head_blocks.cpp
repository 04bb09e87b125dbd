#include "ui/figures/steps/head_blocks.h"

#include "ui/figures/formula.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

QRectF blockApart(const HeadBlocks& blocks, int heads, int head) {
    const double gap = heads > 1 ? blocks.gaps / (heads - 1) : 0;
    const double width = (blocks.apart.width() - blocks.gaps) / heads;
    return {blocks.apart.left() + head * (width + gap), blocks.apart.top(), width, blocks.apart.height()};
}

QRectF blockInWhole(const HeadBlocks& blocks, const Attention& attention, int head) {
    const bool shared = kindOf(blocks.stage).rows == Axis::Keys;
    const double width = blocks.whole.width() / (shared ? attention.keyValueHeads() : attention.heads);
    return {blocks.whole.left() + (shared ? attention.keyValueHeadOf(head) : head) * width,
            blocks.whole.top(), width, blocks.whole.height()};
}

} // namespace

void drawHeadLinks(Canvas& canvas, const Exhibit& exhibit, const HeadBlocks& blocks) {
    const Attention& attention = exhibit.result.attention;
    const QColor colour = canvas.theme.of(roleOf(blocks.stage));
    canvas.painter.setPen(Qt::NoPen);
    for (int head = 0; head < attention.heads; ++head) {
        QRectF upper = blockInWhole(blocks, attention, head);
        QRectF lower = blockApart(blocks, attention.heads, head);
        if (upper.top() > lower.top()) {
            std::swap(upper, lower);
        }
        const double inset = std::min(3.0, lower.width() / 8);
        upper.adjust(inset, 0, -inset, 3);
        lower.adjust(inset, -3, -inset, 0);
        QColor fill = colour;
        fill.setAlphaF(head == exhibit.head ? 0.3F : 0.1F);
        canvas.painter.setBrush(fill);
        canvas.painter.drawPolygon(
            QPolygonF({upper.bottomLeft(), upper.bottomRight(), lower.topRight(), lower.topLeft()}));
    }
}

void drawHeadBlocks(Canvas& canvas, const Exhibit& exhibit, const HeadBlocks& blocks, bool slideOut) {
    const Attention& attention = exhibit.result.attention;
    const Stage& whole = exhibit.trace.at(blocks.stage);
    int decimals = 0;
    std::vector<MatrixPanel> panels;
    for (const Stage& stage : exhibit.trace.stages()) {
        if (stage.id.head != StageId::wholeLayer &&
            (slideOut ? stage.inputs == std::vector{whole.id}
                      : std::ranges::count(whole.inputs, stage.id) > 0)) {
            panels.push_back(exhibit.panel(stage.id));
            decimals = std::max(decimals, panels.back().decimals);
        }
    }
    for (int head = 0; head < attention.heads; ++head) {
        MatrixPanel& panel = panels[head];
        const QRectF apart = blockApart(blocks, attention.heads, head);
        const QRectF joined = blockInWhole(blocks, attention, head);
        panel.showColumnLabels = false;
        panel.decimals = decimals;
        panel.showRowLabels = blocks.labelled && head == 0;
        if (slideOut) {
            panel.origin = joined;
        }
        drawMatrix(canvas, panel, apart);
        if (!slideOut && canvas.setting.progress < 1) {
            MatrixPanel travelling = panel;
            travelling.stage = {};
            travelling.showRowLabels = false;
            travelling.origin = apart;
            drawMatrix(canvas, travelling, joined);
        }
        if (apart.width() >= 30 || head == exhibit.head) {
            const QPointF centre(apart.center().x(), slideOut ? apart.bottom() + 16 : apart.top() - 20);
            drawFormula(canvas, symbolOf(slideOut ? StageId{whole.id.name, head} : panel.stage),
                        centred({60, 28}, centre), apart.width() >= 44 ? 24 : 18);
        }
    }
}

} // namespace miradas
