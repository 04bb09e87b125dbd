// From the text, or the picture, to the first row of the stream.

#include "core/attention/stages.h"
#include "core/scene/model_input.h"
#include "core/text/chat_format.h"
#include "ui/figures/equation.h"
#include "ui/figures/model/model_figures.h"
#include "ui/figures/picture.h"
#include "ui/figures/spectrogram.h"

namespace miradas {
namespace {

/// Each token over its id. If they do not all fit, the last ones do.
void drawTokensWithIds(Canvas& canvas, const ModelExhibit& exhibit, const Tokens& tokens,
                       const QRectF& area) {
    const Theme& theme = canvas.theme;
    const QStringList labels = labelsOf(tokens);
    const int count = std::ssize(tokens);
    const auto placesAt = [&](double size, int first) {
        std::vector<QRectF> places;
        QPointF corner;
        for (int token = first; token < count && corner.y() <= area.height(); ++token) {
            const double width = std::min(
                area.width(),
                std::max(textWidth(labels[token], size, Face::Medium) + size,
                         textWidth(QString::number(tokens[token].id), std::max(11.0, size * 0.6)) + 8));
            corner = corner.x() + width > area.width() ? QPointF(0, corner.y() + 3.1 * size) : corner;
            places.emplace_back(corner, QSizeF(width, 3.1 * size));
            corner.rx() += width;
        }
        return places;
    };
    const auto fits = [&](double size, int first) {
        return placesAt(size, first).back().bottom() <= area.height();
    };
    const double size = std::floor(largestThatFits(14, 30, [&](double tried) { return fits(tried, 0); }));
    const int first =
        fits(size, 0) ? 0 : count - static_cast<int>(largestThatFits(1, count, [&](double shown) {
                                return fits(size, count - static_cast<int>(shown));
                            }));
    const std::vector<QRectF> places = placesAt(size, first);
    for (int index = 0; index < std::ssize(places); ++index) {
        const int token = first + index;
        const bool answers = &tokens == &exhibit.tokens;
        QRectF rect = places[index].translated(area.topLeft()).adjusted(2, 0, -2, 0);
        const Chip chip = answers && token == exhibit.findings.position ? Chip{theme.ink, theme.card}
                                                                        : plainChip(theme, tokens[token]);
        const QRectF box = takeTop(rect, 1.7 * size);
        canvas.box(box, size / 4, chip.fill,
                   answers && canvas.hovers(box) ? theme.ink
                   : chip.fill.isValid()         ? QColor()
                                                 : theme.border);
        canvas.text(index == 0 && first > 0 ? "…" : labels[token], box, {size, chip.ink, Face::Medium});
        canvas.text(index == 0 && first > 0 ? "" : QString::number(tokens[token].id), takeTop(rect, size),
                    {std::max(11.0, std::floor(size * 0.6)), theme.muted});
        if (answers) {
            Hotspot spot = askingAt(exhibit, token);
            spot.rect = box;
            canvas.hotspot(std::move(spot));
        }
    }
}

void drawText(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Pass& pass = *exhibit.result.pass;
    const Tokens& text = pass.stacks.front().keys;
    drawPartTitle(canvas, QObject::tr("What you wrote"), theme.muted, area);
    const Prose written(
        "%1", {printable(QString::fromStdString(
                             exhibit.result.scene.text +
                             (exhibit.result.scene.hasPair() ? " | " + exhibit.result.scene.pair : ""))
                             .left(600)
                             .simplified())});
    drawProse(canvas, written,
              takeTop(area, std::min(area.height() * 0.22,
                                     proseSize(written, area.width(), 24, Face::Regular).height() + 8)),
              {24, theme.ink});
    const QRectF gap = takeTop(area, 40);
    canvas.arrow({gap.left() + 20, gap.top() + 6}, {gap.left() + 20, gap.bottom() - 6}, theme.muted, 2);
    QRectF title = takeTop(area, 34).adjusted(0, 0, 0, -8);
    takeLeft(title, canvas.text(pass.stacks.size() > 1 ? QObject::tr("What the encoder reads")
                                                       : QObject::tr("What the model reads"),
                                title, {16, theme.muted, Face::Bold}, Qt::AlignLeft) +
                        20);
    if (std::ranges::count(text, Token::Writer::Format, &Token::writer) > 0) {
        canvas.box(centred({13, 13}, {title.left() + 10, title.center().y()}), 3, {}, theme.muted);
        drawSwatch(canvas, {}, QObject::tr("added by the chat format"), title);
    }
    if (std::ranges::count(text, Token::Writer::Model, &Token::writer) > 0) {
        drawSwatch(canvas, theme.tint(theme.accent(), 0.4), QObject::tr("written by the model"), title);
    }
    if (pass.stacks.size() > 1) {
        drawTokensWithIds(canvas, exhibit, text, takeTop(area, area.height() / 2 - 16));
        drawPartTitle(canvas, QObject::tr("What the decoder reads, one token after another"), theme.muted,
                      area);
        takeTop(area, 6);
    }
    drawTokensWithIds(canvas, exhibit, exhibit.tokens, area);
}

void drawSound(Canvas& canvas, const ModelExhibit& exhibit, QRectF area) {
    const HeardSound& sound = *exhibit.result.pass->sound;
    drawPartTitle(canvas, QObject::tr("What the encoder reads"), canvas.theme.muted, area);
    drawSpectrogram(canvas, sound, takeTop(area, area.height() * 0.3));
    drawTimeAxis(canvas, sound, takeTop(area, 24));
    drawPartTitle(canvas, QObject::tr("What the decoder reads, one token after another"), canvas.theme.muted,
                  area);
    drawTokensWithIds(canvas, exhibit, exhibit.tokens, area.adjusted(0, 6, 0, 0));
}

Prose textCaption(const ModelExhibit& exhibit) {
    const LoadedModel& loaded = *exhibit.result.pass->model;
    const QStringList figures{
        figure(std::ssize(exhibit.result.pass->stacks.front().keys)),
        figure(exhibit.model.tower(exhibit.model.stacks().front()).embedding.tokens.rows()),
        exhibit.quotedToken()};
    if (exhibit.model.image) {
        return Prose(QObject::tr("The picture is cut into patches, and each is a token. One more, %3, "
                                 "gathers the answer: we follow it up the model."),
                     figures);
    }
    if (exhibit.model.sound) {
        return Prose(
            QObject::tr("The sound becomes a spectrogram, which is padded with silence and cut into %1 "
                        "frames of 20 ms. The decoder's first tokens ask for a transcript in that language."),
            figures);
    }
    if (chats(exhibit.result.scene, loaded)) {
        return Prose(QObject::tr("A chat model expects a conversation. Your text is wrapped as the user's "
                                 "turn, and the last tokens open the model's reply: %1 tokens in all."),
                     figures);
    }
    if (const std::string& format = loaded.tokenizer->chatTemplate();
        !format.empty() && !chatFormatOf(format)) {
        return Prose(QObject::tr("This model comes with a chat format that Miradas does not know. It gets "
                                 "your text as it is, in %1 tokens, and continues it."),
                     figures);
    }
    const std::optional<long long> mask = loaded.tokenizer->maskId();
    return Prose(QObject::tr("The text is cut into %1 tokens (a · marks a piece of a word), each with its "
                             "number in a vocabulary of %2."),
                 figures) +
           (exhibit.model.answers() == Answers::Class
                ? Prose(QObject::tr("%3 gathers the answer: we follow it up the model."), figures)
            : !exhibit.findings.asked && exhibit.model.head && exhibit.model.answers() == Answers::Tokens &&
                    mask
                ? Prose(QObject::tr("This model guesses a hidden word: write %1 in its place."),
                        {QString::fromStdString(loaded.tokenizer->label(*mask))})
                : Prose(QObject::tr("We will follow %3 through the model."), figures) +
                      Prose::invitation(QObject::tr("Click another to change.")));
}

} // namespace

ModelPage textPage(const ModelExhibit& exhibit) {
    return {.title = exhibit.model.image   ? QObject::tr("How does a picture become tokens?")
                     : exhibit.model.sound ? QObject::tr("How does a sound become tokens?")
                                           : QObject::tr("How does text become tokens?"),
            .caption = textCaption(exhibit),
            .picture =
                [&exhibit](Canvas& canvas, const QRectF& area) {
                    const std::optional<PatchedPicture>& picture = exhibit.result.pass->picture;
                    picture ? void(drawPicture(canvas, *picture, {}, area))
                            : (exhibit.model.sound ? drawSound : drawText)(canvas, exhibit, area);
                },
            .offersTokens = false};
}

ModelPage embeddingsPage(const ModelExhibit& exhibit) {
    const Trace& trace = exhibit.findings.climb->embedding;
    const Prose rows(
        exhibit.model.image ? QObject::tr("Each patch's pixels become a row of %1 numbers, its embedding.")
        : exhibit.model.sound
            ? QObject::tr("Two convolutions turn each frame into a row of %1 numbers, its embedding.")
            : QObject::tr("Each token's number picks a row of %1 numbers from a table: its embedding."),
        {figure(exhibit.model.width())});
    return {
        .title = QObject::tr("How does a token become a vector?"),
        .caption = rows + Prose(trace.find(stages::position) != nullptr
                                    ? QObject::tr("A row for its position is added. That starts the "
                                                  "{b:residual stream}, which every block will add to.")
                                    : QObject::tr("That starts the {b:residual stream}. This model tells "
                                                  "positions later, inside attention.")),
        .picture =
            [&exhibit, &trace](Canvas& canvas, const QRectF& area) {
                const std::map<StageId, QString> notes{{stages::embedding, QObject::tr("tokens")},
                                                       {stages::position, QObject::tr("positions")},
                                                       {stages::type, QObject::tr("sentence")},
                                                       {stages::residual, QObject::tr("residual stream")}};
                const bool ofSource = exhibit.result.pass->stacks.size() > 1;
                const Stage& sum = trace.at(stages::residual);
                std::vector<Piece> pieces;
                const auto add = [&](const StageId& stage) {
                    const SharedMatrix& values = trace.at(stage).values;
                    MatrixPanel panel = MatrixPanel::of(
                        values, ColorMap::forSigned(Role::Neutral, sum.values.extent(), sum.values));
                    panel.rowLabels = labelsOf(exhibit.result.pass->stacks.front().keys);
                    panel.framed =
                        QRect(0, ofSource ? exhibit.findings.climb->sourceToken : exhibit.findings.position,
                              panel.columns, 1);
                    pieces.push_back({symbolOf(stage), panel, notes.at(stage)});
                };
                for (const StageId& term : sum.inputs) {
                    add(term);
                    pieces.push_back({&term == &sum.inputs.back() ? "=" : "+"});
                }
                add(sum.id);
                drawEquation(canvas, pieces, area);
            },
        .offersTokens = false};
}

} // namespace miradas
