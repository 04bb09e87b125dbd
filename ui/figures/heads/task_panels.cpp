// What a fine-tuned model answers: a score, a tag on each token, or a part of a passage.

#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/model/model_figures.h"

namespace miradas {
namespace {

void drawScoreOf(Canvas& canvas, const Prediction& prediction, const QColor& colour, QRectF area) {
    canvas.fittedText(figure(*prediction.score, 2), takeTop(area, 96), {72, colour, Face::Bold});
    if (!prediction.candidates.empty()) {
        canvas.fittedText(
            QObject::tr("%1 through a sigmoid").arg(percent(prediction.candidates[0].probability)),
            takeTop(area, 30), {19, canvas.theme.muted});
    }
}

/// `B-PER` and `I-PER` are of one kind. `O`, for "outside", is of none.
QString kindOfTag(const std::string& label) {
    const QString name = QString::fromStdString(label);
    return name == "O" ? QString() : name.size() > 2 && name[1] == '-' ? name.mid(2) : name;
}

struct TagLayout {
    double size = 0;
    std::vector<QRectF> cells; ///< Of the first tokens, as many as fit.
};

TagLayout layOutTags(const std::vector<Tag>& tags, double lines, const QRectF& area) {
    for (double size = 26;; --size) {
        TagLayout layout{size};
        QRectF cell(area.topLeft(), QSizeF(0, size * (1.9 + 0.95 * lines)));
        for (const Tag& tag : tags) {
            const double width =
                std::max(textWidth(QString::fromStdString(tag.token), size, Face::Medium),
                         textWidth(QString::fromStdString(tag.label), 0.72 * size, Face::Bold)) +
                0.9 * size;
            cell.moveTopLeft(cell.right() + width > area.right() ? QPointF(area.left(), cell.bottom())
                                                                 : cell.topRight());
            cell.setWidth(std::min(std::max(width, 2.4 * size), area.width()));
            if (cell.bottom() > area.bottom()) {
                break;
            }
            layout.cells.push_back(cell);
        }
        if (layout.cells.size() == tags.size() || size <= 14) {
            return layout;
        }
    }
}

} // namespace

void drawScore(Canvas& canvas, const Survey& survey, QRectF area) {
    area = centred({area.width(), std::min(area.height(), 250.0)}, area.center());
    QRectF numbers = takeTop(area, 130);
    if (survey.original) {
        drawScoreOf(canvas, *survey.original, canvas.theme.muted,
                    takeLeft(numbers, numbers.width() / 2 - 25));
        const QRectF gap = takeLeft(numbers, 50);
        canvas.arrow({gap.left(), gap.top() + 48}, {gap.right(), gap.top() + 48}, canvas.theme.muted, 2.4);
    }
    drawScoreOf(canvas, *survey.prediction, canvas.theme.accent(), numbers);
    drawProse(
        canvas,
        Prose(QObject::tr("The model has one output. In a search model, the higher it is, the better the "
                          "second text answers the first.")),
        area, {17, canvas.theme.muted}, Qt::AlignCenter);
}

void drawTags(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Survey& survey = exhibit.survey;
    const std::vector<Tag>& tags = survey.prediction->tags;
    QStringList kinds;
    for (const std::string& label : exhibit.result.pass->model->model.labels) {
        kinds << kindOfTag(label);
    }
    kinds.removeDuplicates();
    kinds.removeAll({});
    const std::array colours{theme.accent(), theme.of(Role::Query), theme.of(Role::Key),
                             theme.of(Role::Value)};
    const QRectF foot = takeBottom(area, 22);
    const auto [size, cells] = layOutTags(tags, survey.original ? 4 : 2, area.adjusted(0, 8, 0, 0));
    for (std::size_t token = 0; token < cells.size(); ++token) {
        const Tag& tag = tags[token];
        const qsizetype kind = kinds.indexOf(kindOfTag(tag.label));
        const QColor colour = kind < 0 ? theme.muted : colours.at(kind % colours.size());
        QRectF cell = cells[token].adjusted(2, 0, -2, 0);
        const QRectF chip = takeTop(cell, 1.6 * size);
        canvas.box(chip, 6, theme.tint(colour, kind < 0 ? 0.1 : 0.24), kind < 0 ? QColor() : colour);
        canvas.text(QString::fromStdString(tag.token), chip, {size, theme.ink, Face::Medium});
        const auto drawTag = [&, type = size](const Tag& shown, const QColor& ink, Face face) {
            canvas.fittedText(QString::fromStdString(shown.label), takeTop(cell, 0.95 * type),
                              {0.72 * type, ink, face});
            canvas.fittedText(percent(shown.probability), takeTop(cell, 0.9 * type), {0.62 * type, ink});
        };
        drawTag(tag, colour, Face::Bold);
        if (survey.original && survey.original->tags[token].id != tag.id) {
            drawTag(survey.original->tags[token], colourBefore(theme), Face::Regular);
        }
    }
    canvas.fittedText(cells.size() < tags.size()
                          ? QObject::tr("The first %1 tokens of %2.").arg(cells.size()).arg(tags.size())
                      : survey.original ? QObject::tr("Where a tag has changed, the earlier one is under it.")
                                        : QString(),
                      foot, {14, theme.muted}, Qt::AlignLeft);
}

void drawPassage(Canvas& canvas, const HeadsExhibit& exhibit, const QRectF& area) {
    const Tokens& all = exhibit.result.maps().queries;
    const std::vector<int> places = passageOf(all);
    const Tokens passage(all.begin() + places.front(), all.begin() + places.back() + 1);
    const AnswerSpan best = exhibit.survey.prediction->spans.front();
    drawChips(canvas, passage, best.last - places.front(), area, std::max(1, qRound(area.height() / 34)), 20,
              [&](int token) -> Chip {
                  const int place = places.front() + token;
                  return place >= best.first && place <= best.last
                             ? Chip{canvas.theme.accent(), canvas.theme.card}
                             : plainChip(canvas.theme, passage[token]);
              });
}

} // namespace miradas
