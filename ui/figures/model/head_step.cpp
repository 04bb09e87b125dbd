// What one head reads, token by token, and what it writes.

#include "core/scene/blocked_words.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

/// The keys that the query may see or that the user blocked; if they are many, those that weigh most.
std::vector<int> keysWorthARow(const ModelExhibit& exhibit, int room) {
    const HeadWork& work = *exhibit.findings.work;
    const SharedMatrix& mask = exhibit.result.maps().layerMasks[exhibit.result.focus.layer];
    const SharedMatrix& own = exhibit.result.attention.mask;
    std::vector<double> worth(work.weights.size());
    for (int key = 0; key < std::ssize(worth); ++key) {
        const bool unseen = !mask.empty() && mask(work.query, key) == blocked;
        worth[key] = unseen ? 0
                     : !own.empty() && own(work.query, key) == blocked
                         ? 3
                         : 1 + std::fmax(work.weights[key], work.handed[key]);
    }
    return leadingTerms(
               worth, std::min<int>(room, std::ranges::count_if(worth, [](double each) { return each > 0; })))
        .shown;
}

void drawBlockSwitch(Canvas& canvas, BlockedWord word, int key, const ModelExhibit& exhibit,
                     const QRectF& rect) {
    word.head = exhibit.result.focus;
    const bool on = exhibit.result.scene.blockedWords.contains(word);
    const QString label = on ? QObject::tr("blocked") : QObject::tr("block");
    canvas.box(rect, 6, on ? canvas.theme.danger : QColor(),
               canvas.hovers(rect) ? canvas.theme.ink : canvas.theme.border);
    canvas.fittedText(label, rect.adjusted(2, -2, -2, 2), {13, on ? canvas.theme.card : canvas.theme.muted});
    canvas.hotspot({.name = "block:" + QString::number(key + 1),
                    .rect = rect,
                    .action = [word](Scene& scene, View&) { toggle(scene.blockedWords, word); },
                    .label = label + " " + QString::fromStdString(word.word)});
}

/// From a zero in the middle.
void drawSignedBar(Canvas& canvas, double value, double reach, QRectF rect) {
    canvas.text(withSign(value, 2), takeRight(rect, 56),
                {typeForRows(canvas, rect.height(), 17),
                 rounded(value, 2) == 0 ? canvas.theme.muted : canvas.theme.ink},
                Qt::AlignRight);
    const double length = std::fmin(1, std::abs(value) / reach) * rect.width() / 2;
    const double height = std::min(26.0, rect.height() * 0.74);
    canvas.line({rect.center().x(), rect.top()}, {rect.center().x(), rect.bottom()}, canvas.theme.hatchLine);
    canvas.box({rect.center().x() - (value < 0 ? length : 0), rect.center().y() - height / 2, length, height},
               std::min(3.0, length / 2), colourOfSign(canvas.theme, value));
}

void drawSources(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const HeadWork& work = *exhibit.findings.work;
    const StackMaps& maps = exhibit.result.maps();
    const bool blocks = canvas.setting.interactive && exhibit.result.pass->readsWords() &&
                        (maps.stack != Stack::Decoder || exhibit.model.topology == Topology::Decoder);
    const double switchWidth = blocks ? 76 : 0;
    const double unit = (area.width() - switchWidth) / (work.shares.empty() ? 3.4 : 4.6);
    const auto cellsOf = [&](QRectF line) {
        return std::array{takeLeft(line, switchWidth), takeLeft(line, 0.7 * unit).adjusted(0, 0, -10, 0),
                          takeLeft(line, unit),        takeLeft(line, 0.7 * unit),
                          takeLeft(line, unit),        line};
    };
    const std::array titles = cellsOf(takeTop(area, 44));
    const auto drawTitle = [&](std::size_t column, const QString& title, const QColor& colour) {
        drawProse(canvas, Prose("%1", {title}), titles.at(column).adjusted(0, 0, -6, -2),
                  {15, colour, Face::Bold}, Qt::AlignLeft | Qt::AlignBottom);
    };
    drawTitle(2, QObject::tr("From %1, it looks at").arg(quoted(labelsOf(maps.queries)[work.query])),
              theme.accent());
    drawTitle(3, QObject::tr("× size of its Value"), theme.of(Role::Value));
    drawTitle(4, QObject::tr("Share of what it takes"), theme.of(Role::Value));
    drawTitle(5,
              work.shares.empty()
                  ? ""
                  : QObject::tr("Push towards %1").arg(exhibit.quotedAnswer(exhibit.question().answer)),
              theme.ink);

    const std::vector<int> keys =
        keysWorthARow(exhibit, std::max(3, static_cast<int>(area.height() / 27) - 1));
    const double pitch = std::min(46.0, area.height() / (std::ssize(keys) + 1));
    const double size = typeForRows(canvas, pitch);
    const QStringList labels = toldApart(labelsOf(maps.keys));
    const std::vector<BlockedWord> words = blocks ? wordsToBlock(maps.keys) : std::vector<BlockedWord>();
    const double reach = std::max(std::ranges::max(work.weights), std::ranges::max(work.handed));
    const double pushReach = std::transform_reduce(
        work.shares.begin(), work.shares.end(), 1e-3, [](double a, double b) { return std::fmax(a, b); },
        [](double each) { return std::abs(each); });
    for (const int key : keys) {
        const QRectF line = takeTop(area, pitch);
        const std::array cells = cellsOf(line);
        const bool strongest = work.handed[key] == std::ranges::max(work.handed);
        if (blocks) {
            drawBlockSwitch(canvas, words[key], key, exhibit,
                            centred({switchWidth - 4, std::min(26.0, pitch - 4)}, cells[0].center()));
        }
        canvas.fittedText(labels[key], cells[1], {size, theme.ink, strongest ? Face::Bold : Face::Regular},
                          Qt::AlignRight);
        drawShareBar(canvas, cells[2], work.weights[key] / reach, theme.accent(), percent(work.weights[key]),
                     62);
        canvas.text(brief(work.sizes[key], 1), cells[3].adjusted(0, 0, -cells[3].width() * 0.4, 0),
                    {std::min(size, 17.0), theme.ink}, Qt::AlignRight);
        drawShareBar(canvas, cells[4], work.handed[key] / reach, theme.of(Role::Value),
                     percent(work.handed[key]), 62);
        if (!work.shares.empty()) {
            drawSignedBar(canvas, work.shares[key], pushReach, cells[5]);
        }
    }
    const std::array last = cellsOf(takeTop(area, pitch));
    const int seen = std::ssize(keysWorthARow(exhibit, maxTokens));
    canvas.text(seen > std::ssize(keys) ? QObject::tr("and %1 more").arg(figure(seen - std::ssize(keys)))
                                        : "",
                last[2], {15, theme.muted}, Qt::AlignLeft);
    if (!work.shares.empty()) {
        const QRectF& total = last.back();
        canvas.line(total.topLeft(), total.topRight(), theme.ink, 1.2);
        canvas.fittedText(QObject::tr("all tokens: %1")
                              .arg(withSign(std::reduce(work.shares.begin(), work.shares.end()), 2)),
                          total, {std::min(size, 17.0), theme.ink, Face::Bold}, Qt::AlignRight);
    }
}

void drawPush(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const DirectPath::Push& push = exhibit.findings.work->push;
    canvas.box(area, 10, theme.tint(theme.accent(), 0.04), theme.border);
    area.adjust(12, 6, -10, -8);
    if (push.favoured.empty()) {
        drawRemark(canvas,
                   exhibit.result.scene.headsOff.contains(exhibit.result.focus)
                       ? QObject::tr("It is switched off, so it writes nothing.")
                       : QObject::tr("What this head writes is changed again before it reaches the answer, "
                                     "so it cannot be read as words."),
                   area);
        return;
    }
    const double reach = std::fmax(push.favoured.front().score, -push.opposed.front().score);
    for (const bool favours : {true, false}) {
        QRectF half = takeTop(area, favours ? area.height() / 2 : area.height());
        const QColor colour = theme.of(favours ? Role::Value : Role::Key);
        drawPartTitle(canvas, favours ? QObject::tr("It writes in favour of") : QObject::tr("and against"),
                      colour, half);
        drawWordBars(canvas, amountBars(favours ? push.favoured : push.opposed, exhibit.question().answer),
                     half.adjusted(0, 0, 0, -6), colour, reach);
    }
}

Prose headWorkCaption(const ModelExhibit& exhibit) {
    const HeadWork& work = *exhibit.findings.work;
    const QStringList keys = toldApart(labelsOf(exhibit.result.maps().keys));
    const auto best = std::ranges::max_element(work.handed) - work.handed.begin();
    const Prose opening(QObject::tr(
        "A {a:weight} says how much is asked of a token, and its {v:Value} how much there is to give."));
    const bool empty = best > 0 && work.weights[0] > 0.1 && work.handed[0] < work.weights[0] / 2;
    return opening +
           Prose(empty ? QObject::tr("%1 gets {a:%2} of the weight but gives only {v:%3}; %4 gives most.")
                       : QObject::tr("%4 gives most: {v:%5}."),
                 {quoted(keys[0]), percent(work.weights[0]), percent(work.handed[0]), quoted(keys[best]),
                  percent(work.handed[best])});
}

} // namespace

ModelPage headWorkPage(const ModelExhibit& exhibit) {
    return {exhibit.headInFocus(), headWorkCaption(exhibit), [&exhibit](Canvas& canvas, QRectF area) {
                drawPush(canvas, exhibit,
                         takeLast(canvas, area, canvas.isNarrow() ? 0.42 : 0.28, 22).adjusted(0, 4, 0, -4));
                drawSources(canvas, exhibit, area);
            }};
}

} // namespace miradas
