// From queries and keys to attention weights.

#include "core/analysis/edits.h"
#include "ui/figures/chart.h"
#include "ui/figures/formula.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/heatmaps.h"
#include "ui/figures/steps/plane.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

#include <numeric>

namespace miradas {
namespace {

QString axesNote() {
    return QObject::tr("row: who asks · column: whom it looks at");
}

/// Bars on their way from some lengths to others. They have no figures until they arrive.
std::vector<Bar> stretchingBars(const std::vector<Bar>& from, std::vector<Bar> to, double share) {
    const auto longestOf = [](const std::vector<Bar>& bars) {
        return std::accumulate(bars.begin(), bars.end(), 1e-30, [](double most, const Bar& bar) {
            return std::isfinite(bar.value) ? std::max(most, std::abs(bar.value)) : most;
        });
    };
    const double ratio = longestOf(to) / longestOf(from);
    for (std::size_t index = 0; index < to.size(); ++index) {
        to[index].value = std::lerp(std::isfinite(from[index].value) ? from[index].value * ratio : 0,
                                    to[index].value, share);
        to[index].caption.fill(u'\u2007');
    }
    return to;
}

/// The row's scores, their exponentials and the weights, as three columns of bars.
void drawSoftmaxBars(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const StageId answer = answerOf(Step::Softmax, exhibit.result);
    const Explanation row = explain(exhibit.trace, {answer, exhibit.query, exhibit.key});
    const bool down = exhibit.result.attention.softmax.alongColumns;
    std::vector<double> importance = termValues(row);
    importance[row.own] = std::numeric_limits<double>::max();
    const int room = std::clamp(static_cast<int>((area.height() - 96) / 21), 3, 14);
    const LeadingTerms leading = leadingTerms(importance, std::ssize(importance) <= room ? room : room - 1);

    QStringList labels;
    std::array<std::vector<Bar>, 3> columns;
    const auto addRow = [&](const QString& label, const Bar& score, double power, double weight) {
        labels << label;
        columns[0].push_back(score);
        columns[1].push_back({power, exhibit.number(power), score.emphasised});
        columns[2].push_back({weight, percent(weight), score.emphasised});
    };
    for (const int key : leading.shown) {
        const double score = row.terms[key].factors.front().value;
        const Cell& place = row.terms[key].factors.front().cell;
        addRow((down ? exhibit.queries : exhibit.keys)[key], {score, exhibit.number(score), key == row.own},
               row.terms[key].value, exhibit.trace.value({answer, place.row, place.column}));
    }
    if (leading.others > 0) {
        addRow(QObject::tr("%1 more").arg(figure(leading.others)), {qQNaN()}, leading.remainder,
               row.divisor > 0 ? leading.remainder / row.divisor : 0);
    }

    area = centred({area.width(), std::min(area.height(), 96 + 52.0 * labels.size())}, area.center());
    canvas.text(down ? QObject::tr("The column of %1").arg(exhibit.quotedKey())
                     : QObject::tr("The row of %1").arg(exhibit.quotedQuery()),
                takeTop(area, 26), {15, theme.muted, Face::Bold}, Qt::AlignLeft);
    QRectF names = takeLeft(area, std::min(84.0, area.width() / 4)).adjusted(0, 38, 0, -30);
    drawBarLabels(canvas, labels, names,
                  static_cast<int>(std::ranges::find(leading.shown, row.own) - leading.shown.begin()));
    const std::array<QString, 3> headings{
        "s", row.shift == 0 ? "e^s" : QString("e^{s−\\text{%1}}").arg(QObject::tr("max")),
        QString("÷\\text{%1}").arg(QObject::tr("sum"))};
    const QString total = area.width() < 270 ? "Σ %1" : QObject::tr("sum: %1");
    const std::array<QString, 3> totals{
        "", total.arg(exhibit.number(row.divisor)),
        total.arg(percent(std::accumulate(columns[2].begin(), columns[2].end(), 0.0,
                                          [](double sum, const Bar& bar) { return sum + bar.value; })))};
    const std::array colours{theme.of(Role::Neutral), theme.of(Role::Neutral), theme.accent()};
    const double width = area.width() / 3;
    for (std::size_t index = 0; index < 3; ++index) {
        QRectF column = takeLeft(area, width).adjusted(0, 0, -10, 0);
        drawFormula(canvas, headings.at(index), takeTop(column, 38), 23, Qt::AlignLeft);
        canvas.fittedText(totals.at(index), takeBottom(column, 30), {15, theme.ink, Face::Medium},
                          Qt::AlignLeft);
        // In a transition each column of bars leaves the one before, and stretches to its own lengths.
        const double stretched =
            index == 0 ? 1 : canvas.phase(0.1 + 0.3 * index - 0.25, 0.1 + 0.3 * index + 0.05);
        if (stretched > 0) {
            drawBars(canvas,
                     stretched < 1 ? stretchingBars(columns.at(index - 1), columns.at(index), stretched)
                                   : columns.at(index),
                     column.translated((stretched - 1) * width, 0), colours.at(index));
        }
    }
}

Prose maskRuleProse(const MaskRule& rule) {
    const QStringList size{figure(rule.parameter)};
    switch (rule.kind) {
    case MaskKind::None: return {};
    case MaskKind::Causal: return Prose(QObject::tr("Each token sees only itself and what came before."));
    case MaskKind::Padding:
        return Prose(QObject::tr("[PAD] tokens only fill up the length, so nobody may look at them."));
    case MaskKind::Local: return Prose(QObject::tr("Each token sees only up to a distance of %1."), size);
    case MaskKind::Window: return Prose(QObject::tr("Each token sees only its own window of %1."), size);
    case MaskKind::Shifted:
        return Prose(
            QObject::tr("Windows of %1, moved by half a window so that they cross the usual borders."), size);
    case MaskKind::Sparse:
        return Prose(QObject::tr("Each token sees its neighbours and, further away, one token in every %1."),
                     size);
    case MaskKind::Prefix: break;
    }
    return Prose(QObject::tr("Everyone sees the prefix, of length %1; after it, only the past."), size);
}

Prose blindRowProse(const Exhibit& exhibit) {
    return Prose(QObject::tr("The mask leaves %1 no key to look at, so its weights and its output are 0."),
                 {exhibit.quotedQuery()});
}

} // namespace

StepPage scoresPage(const Exhibit& exhibit) {
    int best = 0;
    const float highest =
        exhibit.trace.at(exhibit.ofHead(stages::scores)).values.view().row(exhibit.query).maxCoeff(&best);
    const std::vector<Piece> product{exhibit.piece(exhibit.ofHead(stages::headQ), QObject::tr("queries")),
                                     {"×"},
                                     exhibit.piece(exhibit.ofHead(stages::headK), QObject::tr("keys"), true),
                                     {"="},
                                     exhibit.piece(exhibit.ofHead(stages::scores), axesNote())};
    return {.title = QObject::tr("How well does each Query match each Key?"),
            .formula = R"(\a{S}=\q{Q}\k{K^{\text{T}}})",
            .caption = Prose(
                QObject::tr(
                    "To find out who has what each token seeks, every {q:Query} meets every {k:Key} in a dot "
                    "product. In this head, %1 matches %2 best, with a score of {a:%3}."),
                {exhibit.quotedQuery(), quoted(exhibit.keys[best]), exhibit.number(highest)}),
            .perHead = true,
            .picture = exhibit.view.plane && exhibit.result.attention.headWidth() == 2
                           ? planePicture(exhibit)
                           : equationPicture(product)};
}

StepPage scalingPage(const Exhibit& exhibit) {
    const Attention& attention = exhibit.result.attention;
    const Piece scores = exhibit.piece(exhibit.ofHead(stages::scores), QObject::tr("scores"));
    const Piece scaled = exhibit.piece(exhibit.ofHead(stages::scaled), QObject::tr("scaled scores"));
    const float divisor = exhibit.trace.at(exhibit.ofHead(stages::scaled)).operation.as<Scale>()->divisor;
    const bool usual = attention.scalesAsUsual();
    const QStringList figures{usual ? figure(attention.headWidth()) : brief(divisor),
                              exhibit.number(exhibit.valueAt(stages::scores, exhibit.query, exhibit.key)),
                              exhibit.number(exhibit.valueAt(stages::scaled, exhibit.query, exhibit.key))};
    const QString caption =
        usual ? QObject::tr("Longer vectors give larger scores, and softmax would then put all the weight on "
                            "one token. Dividing by √d_k = √%1 keeps them in check: {a:%2} becomes {a:%3}.")
        : divisor == 1 && exhibit.result.pass->isLearned()
            ? QObject::tr("This model does not divide by √d_k: it learned weights that keep its scores in "
                          "check, so {a:%2} stays {a:%3}.")
        : divisor == 1
            ? QObject::tr(
                  "This variant does not divide by √d_k, so {a:%2} stays {a:%3}. With short "
                  "vectors that does little harm; with long ones, one token would take all the weight.")
            : QObject::tr("Here the scores are divided by %1 instead of by √d_k, so {a:%2} becomes {a:%3}.");
    return {.title = divisor == 1 ? QObject::tr("What if the scores are not made smaller?")
                                  : QObject::tr("Why make the scores smaller?"),
            .formula = usual ? QString(R"(\a{S'}=\a{S}÷\sqrt{d_k})") : R"(\a{S'}=\a{S}÷)" + figures[0],
            .caption = Prose(caption, figures),
            .perHead = true,
            .picture = equationPicture(
                {scores, {QString(usual ? "÷\\sqrt{%1}  =" : "÷%1  =").arg(figures[0])}, scaled})};
}

StepPage maskPage(const Exhibit& exhibit) {
    const SharedMatrix& mask = exhibit.trace.at(stages::mask).values;
    const long long count = countBlocked(mask.view());
    const bool learned = exhibit.result.pass->isLearned();
    const MaskRules& rules = exhibit.result.layer->rules;
    const bool biased = exhibit.has(exhibit.ofHead(stages::bias));
    const bool slides =
        rules.size() == 2 && rules[0].kind == MaskKind::Local && rules[1].kind == MaskKind::Causal;
    Prose caption =
        slides ? Prose(QObject::tr("A sliding window: each token sees itself and up to %1 before it."),
                       {figure(rules[0].parameter)})
        : rules.size() == 1 ? maskRuleProse(rules.front())
        : rules.empty()     ? Prose()
                            : Prose(QObject::tr("A pair is allowed only if all the masks allow it."));
    if (exhibit.queryIsBlind()) {
        caption = caption + blindRowProse(exhibit);
    } else if (biased) {
        caption =
            caption + Prose(editNameOf(exhibit.result, exhibit.ofHead(stages::bias))
                                ? QObject::tr("B is added to the scores: here, %1. Change a cell of it to "
                                              "favour or hinder a pair.")
                                : QObject::tr("B depends only on the distance between two tokens, which is "
                                              "how this head knows about order: here it adds %1."),
                            {exhibit.number(exhibit.valueAt(stages::bias, exhibit.query, exhibit.key))});
    } else if (count == 0 && learned) {
        caption = Prose(QObject::tr("Here this model blocks nothing: every token sees the whole input, so "
                                    "all %1×%2 scores pass unchanged."),
                        {figure(mask.rows()), figure(mask.columns())});
    } else if (count > 0) {
        caption =
            caption +
            Prose(
                QObject::tr(
                    "Blocked pairs (%1 of %2, hatched) get −∞, which softmax will turn into a weight of 0."),
                {figure(count), figure(1LL * mask.rows() * mask.columns())});
    } else {
        caption = caption + Prose(QObject::tr("A mask can forbid some looks, such as those at the future. "
                                              "Nothing is blocked here, so all "
                                              "%1×%2 scores pass unchanged: try the mask slider."),
                                  {figure(mask.rows()), figure(mask.columns())});
    }
    const Attention& attention = exhibit.result.attention;
    std::vector<Piece> pieces{
        exhibit.piece(exhibit.ofHead(attention.unmasked()),
                      attention.cap ? QObject::tr("capped scores") : QObject::tr("scaled scores")),
        {"+"},
        exhibit.piece(stages::mask, QObject::tr("mask")),
        {"="},
        exhibit.piece(exhibit.ofHead(stages::masked), QObject::tr("masked scores"))};
    if (biased && count == 0 && !exhibit.view.painting && !exhibit.selected.stage.is(stages::mask)) {
        pieces[2] = exhibit.piece(exhibit.ofHead(stages::bias), QObject::tr("bias")); // M is all zeros.
    } else if (biased) {
        pieces.insert(pieces.begin() + 1,
                      {{"+"}, exhibit.piece(exhibit.ofHead(stages::bias), QObject::tr("bias"))});
    }
    return {
        .title = QObject::tr("Who may look at whom?"),
        .formula =
            QString(R"(\a{S''}=\a{S%1}+%2\n{M})").arg(attention.cap ? "^c" : "'", biased ? R"(\n{B}+)" : ""),
        .caption = caption,
        .perHead = true,
        .picture = [&exhibit, pieces, count](Canvas& canvas, QRectF area) {
            if (exhibit.result.pass->picture && count > 0) {
                drawPictureOfRow(canvas, exhibit, stages::masked,
                                 takeRight(area, std::min(area.height(), area.width() / 4)));
                takeRight(area, 16);
            }
            drawEquation(canvas, pieces, area);
        }};
}

StepPage softmaxPage(const Exhibit& exhibit) {
    const StageId answer = answerOf(Step::Softmax, exhibit.result);
    const QStringList figures{exhibit.quotedQuery(), exhibit.quotedKey(),
                              percent(exhibit.trace.value({answer, exhibit.query, exhibit.key}))};
    const Softmax& softmax = exhibit.result.attention.softmax;
    const QString caption =
        std::isnan(exhibit.trace.value({answer, exhibit.query, exhibit.key}))
            ? QObject::tr("This softmax is broken on purpose: for %1 it gives {a:NaN}, which is no number at "
                          "all. The last step sets it beside the right one.")
        : softmax.alongColumns || softmax.naive
            ? QObject::tr("This softmax is broken on purpose: %1 gives {a:%3} to %2. The last step sets it "
                          "beside the right one.")
            : QObject::tr("A mix needs positive shares that add up to 1. The exponential makes each score "
                          "positive and "
                          "widens the lead; then each is divided by their sum. %1 gives {a:%3} to %2.");
    return {
        .title = QObject::tr("How do scores become weights?"),
        .formula =
            QString(R"(\a{A%1}=\text{softmax}\paren{\a{S''}})").arg(answer.is(stages::weights) ? "" : "'"),
        .caption = exhibit.queryIsBlind() ? blindRowProse(exhibit) : Prose(caption, figures),
        .perHead = true,
        .picture = [&exhibit, answer](Canvas& canvas, QRectF area) {
            std::vector<Piece> pieces{exhibit.piece(answer, QObject::tr("weights"))};
            // Two large maps would both lose their numbers, and the bars show the row's scores.
            if (exhibit.keys.size() <= 6 || exhibit.keys.size() > 20 || exhibit.guessing) {
                pieces.insert(pieces.begin(),
                              {exhibit.piece(exhibit.ofHead(stages::masked), QObject::tr("scores")), {"→"}});
            }
            if (const auto aside =
                    exhibit.guessing
                        ? std::nullopt
                        : takeAside(area, {area.width() * (pieces.size() > 1 ? 0.4 : 0.36), 170}, pieces)) {
                drawSoftmaxBars(canvas, exhibit, *aside);
            }
            drawEquation(canvas, pieces, area);
        }};
}

StepPage dropoutPage(const Exhibit& exhibit) {
    const Scene& scene = exhibit.result.scene;
    const bool masks = scene.toy.mistake == Mistake::LateMask;
    const QStringList figures{percent(scene.toy.dropoutPercent / 100.0),
                              brief(100.0 / (100 - scene.toy.dropoutPercent))};
    return {
        .title = masks ? QObject::tr("What if the mask comes after softmax?")
                       : QObject::tr("Which weights are dropped?"),
        .formula = R"(\a{A}=\a{A'}⊙\n{D})",
        .caption = Prose(
            masks ? QObject::tr("The blocked weights are set to 0 after softmax has shared them out, so the "
                                "rows no longer add up to 1.")
                  : QObject::tr("In training, each weight is dropped with a chance of %1, so that no head "
                                "leans on a single token. The others are multiplied by %2 to keep the mean."),
            figures),
        .perHead = true,
        .picture = equationPicture({exhibit.piece(exhibit.ofHead(stages::softmax), "softmax"),
                                    {"⊙"},
                                    exhibit.piece(exhibit.ofHead(stages::factors), QObject::tr("factors")),
                                    {"="},
                                    exhibit.piece(exhibit.ofHead(stages::weights), QObject::tr("weights"))})};
}

} // namespace miradas
