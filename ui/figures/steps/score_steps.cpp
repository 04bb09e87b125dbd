// From queries and keys to attention weights.

#include "ui/figures/chart.h"
#include "ui/figures/formula.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/step_figures.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

QString axesNote() {
    return QObject::tr("row: who asks · column: whom it looks at");
}

auto equationPicture(std::vector<Piece> pieces) {
    return [pieces = std::move(pieces)](Canvas& canvas, const QRectF& area) {
        drawEquation(canvas, pieces, area);
    };
}

/// The row's scores, their exponentials and the weights, as three columns of bars.
void drawSoftmaxBars(Canvas& canvas, const Exhibit& exhibit, QRectF area) {
    const Theme& theme = canvas.theme;
    const Explanation row = explain(exhibit.trace, {exhibit.ofHead("weights"), exhibit.query, exhibit.key});
    std::vector<double> importance = termValues(row);
    importance[exhibit.key] += row.divisor + 1;
    const int room = std::clamp(static_cast<int>((area.height() - 96) / 21), 3, 12);
    const LeadingTerms leading = leadingTerms(importance, std::ssize(importance) <= room ? room : room - 1);

    QStringList labels;
    std::array<std::vector<Bar>, 3> columns;
    const auto addRow = [&](const QString& label, const Bar& score, double power, double weight) {
        labels << label;
        columns[0].push_back(score);
        columns[1].push_back({power, brief(power), score.emphasised});
        columns[2].push_back({weight, percent(weight), score.emphasised});
    };
    for (const int key : leading.shown) {
        const double score = row.terms[key].factors.front().value;
        addRow(exhibit.keys[key], {score, brief(score), key == exhibit.key}, row.terms[key].value,
               exhibit.valueAt("weights", exhibit.query, key));
    }
    if (leading.others > 0) {
        addRow(QObject::tr("%1 more").arg(figure(leading.others)), {qQNaN()}, leading.remainder,
               row.divisor > 0 ? leading.remainder / row.divisor : 0);
    }

    area = centred({area.width(), std::min(area.height(), 96 + 52.0 * labels.size())}, area.center());
    canvas.text(QObject::tr("The row of %1").arg(exhibit.quotedQuery()), takeTop(area, 26),
                {15, theme.muted, Face::Bold}, Qt::AlignLeft);
    QRectF names = takeLeft(area, std::min(84.0, area.width() / 5)).adjusted(0, 38, 0, -30);
    drawBarLabels(canvas, labels, names,
                  static_cast<int>(std::ranges::find(leading.shown, exhibit.key) - leading.shown.begin()));
    const std::array<QString, 3> headings{
        "s", row.shift == 0 ? "e^s" : QString("e^{s−\\text{%1}}").arg(QObject::tr("max")),
        QString("÷\\text{%1}").arg(QObject::tr("sum"))};
    const std::array<QString, 3> totals{"", QObject::tr("sum: %1").arg(brief(row.divisor)),
                                        QObject::tr("sum: %1").arg(percent(row.divisor > 0 ? 1 : 0))};
    const std::array colours{theme.of(Role::Neutral), theme.of(Role::Neutral), theme.accent()};
    const double width = area.width() / 3;
    for (std::size_t index = 0; index < 3; ++index) {
        QRectF column = takeLeft(area, width).adjusted(0, 0, -10, 0);
        drawFormula(canvas, headings.at(index), takeTop(column, 38), 23, Qt::AlignLeft);
        canvas.fittedText(totals.at(index), takeBottom(column, 30), {15, theme.ink, Face::Medium},
                          Qt::AlignLeft);
        drawBars(canvas, columns.at(index), column, colours.at(index));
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
        exhibit.trace.at(exhibit.ofHead("scores")).values.view().row(exhibit.query).maxCoeff(&best);
    return {.title = QObject::tr("How well does each Query match each Key?"),
            .formula = R"(\a{S}=\q{Q}\k{K^{\text{T}}})",
            .caption = Prose(QObject::tr("Every {q:Query} is compared with every {k:Key} by a dot product. "
                                         "In this head, %1 matches %2 best, with a score of {a:%3}."),
                             {exhibit.quotedQuery(), quoted(exhibit.keys[best]), brief(highest)}),
            .perHead = true,
            .picture = equationPicture({exhibit.piece(exhibit.ofHead("q"), QObject::tr("queries")),
                                        {"×"},
                                        exhibit.piece(exhibit.ofHead("k"), QObject::tr("keys"), true),
                                        {"="},
                                        exhibit.piece(exhibit.ofHead("scores"), axesNote())})};
}

StepPage scalingPage(const Exhibit& exhibit) {
    const int headWidth = exhibit.result.attention.headWidth();
    const Piece scores = exhibit.piece(exhibit.ofHead("scores"), QObject::tr("scores"));
    Piece scaled = exhibit.piece(exhibit.ofHead("scaled"), QObject::tr("scaled scores"));
    if (headWidth <= 16) {
        scaled.panel->colors = scores.panel->colors; // On one scale, the colours fade as the numbers shrink.
    }
    return {.title = QObject::tr("Why make the scores smaller?"),
            .formula = R"(\a{S'}=\frac{\a{S}}{\sqrt{d_k}})",
            .caption = Prose(
                QObject::tr("Longer vectors give larger scores, and softmax would then put all the weight on "
                            "one token. Dividing by √d_k = √%1 keeps them in check: {a:%2} becomes {a:%3}."),
                {figure(headWidth), brief(exhibit.valueAt("scores", exhibit.query, exhibit.key)),
                 brief(exhibit.valueAt("scaled", exhibit.query, exhibit.key))}),
            .perHead = true,
            .picture = equationPicture({scores, {QString("÷\\sqrt{%1}  =").arg(headWidth)}, scaled})};
}

StepPage maskPage(const Exhibit& exhibit) {
    const SharedMatrix& mask = exhibit.trace.at({"mask"}).values;
    const long long count = countBlocked(mask.view());
    const MaskRules& rules = exhibit.result.scene.mask;
    Prose caption = rules.size() == 1 ? maskRuleProse(rules.front())
                    : rules.empty()   ? Prose()
                                    : Prose(QObject::tr("A pair is allowed only if all the masks allow it."));
    if (exhibit.queryIsBlind()) {
        caption = caption + blindRowProse(exhibit);
    } else if (count > 0) {
        caption =
            caption +
            Prose(
                QObject::tr(
                    "Blocked pairs (%1 of %2, hatched) get −∞, which softmax will turn into a weight of 0."),
                {figure(count), figure(1LL * mask.rows() * mask.columns())});
    } else {
        caption = caption + Prose(QObject::tr("Nothing is blocked here, so all %1×%2 scores pass unchanged. "
                                              "Move the mask slider to forbid some of the looks."),
                                  {figure(mask.rows()), figure(mask.columns())});
    }
    return {.title = QObject::tr("Who may look at whom?"),
            .formula = R"(\a{S''}=\a{S'}+\n{M})",
            .caption = caption,
            .perHead = true,
            .picture =
                equationPicture({exhibit.piece(exhibit.ofHead("scaled"), QObject::tr("scaled scores")),
                                 {"+"},
                                 exhibit.piece({"mask"}, QObject::tr("mask")),
                                 {"="},
                                 exhibit.piece(exhibit.ofHead("masked"), QObject::tr("masked scores"))})};
}

StepPage softmaxPage(const Exhibit& exhibit) {
    return {
        .title = QObject::tr("How do scores become weights?"),
        .formula = R"(\a{A}=\text{softmax}\paren{\a{S''}})",
        .caption =
            exhibit.queryIsBlind()
                ? blindRowProse(exhibit)
                : Prose(QObject::tr(
                            "Softmax makes each row positive and adding up to 1: it takes each score's "
                            "exponential and divides by their sum. %1 gives {a:%3} of its attention to %2."),
                        {exhibit.quotedQuery(), exhibit.quotedKey(),
                         percent(exhibit.valueAt("weights", exhibit.query, exhibit.key))}),
        .perHead = true,
        .picture = [&exhibit](Canvas& canvas, QRectF area) {
            drawSoftmaxBars(canvas, exhibit, takeRight(area, area.width() * 0.4));
            takeRight(area, 24);
            drawEquation(canvas,
                         {exhibit.piece(exhibit.ofHead("masked"), QObject::tr("scores")),
                          {"→"},
                          exhibit.piece(exhibit.ofHead("weights"), QObject::tr("weights"))},
                         area);
        }};
}

} // namespace miradas
