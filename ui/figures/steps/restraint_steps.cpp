// Two ways in which recent models keep their scores from growing: norms on Q and K, and soft-capping.

#include "ui/figures/chart.h"
#include "ui/figures/numbers.h"
#include "ui/figures/steps/step_figures.h"

namespace miradas {
namespace {

/// What capping does to any score, beside the line that would leave it as it is.
void drawCapCurve(Canvas& canvas, const SoftCap& cap, float score, const QRectF& area) {
    const float reach = std::max(3 * cap.limit, 1.1F * std::abs(score));
    const Matrix scores = Eigen::RowVectorXf::LinSpaced(121, -reach, reach);
    Matrix capped = scores;
    cap.apply(capped);
    const double top = 1.5 * cap.limit;
    drawLineChart(canvas,
                  {.x = {QObject::tr("scaled score"), -reach, reach},
                   .y = {QObject::tr("capped score"), -top, top},
                   .curves = {{{}, canvas.theme.muted, {-top, top}, {-top, top}, Qt::DashLine},
                              {{},
                               canvas.theme.accent(),
                               {scores.data(), scores.data() + scores.size()},
                               {capped.data(), capped.data() + capped.size()}}},
                   .cursor = score},
                  area);
}

} // namespace

StepPage normPage(const Exhibit& exhibit) {
    const StageId queries = answerOf(Step::Norm, exhibit.result);
    const StageId keys =
        exhibit.ofHead(exhibit.result.attention.rotation ? stages::unrotatedK : stages::headK);
    const double size = explain(exhibit.trace, {queries, exhibit.query, 0}).divisor;
    return {
        .title = QObject::tr("Why bring Queries and Keys to one size?"),
        .formula = R"(\q{q}÷\text{rms}\paren{\q{q}}·\q{γ_Q}    \k{k}÷\text{rms}\paren{\k{k}}·\k{γ_K})",
        .caption =
            Prose(QObject::tr("A long {q:Query} or {k:Key} would win by its length alone. So each is divided "
                              "by its root mean square, {q:%2} for %1, and its direction decides."),
                  {exhibit.quotedQuery(), exhibit.number(size)}) +
            (exhibit.result.pass->isLearned()
                 ? Prose(QObject::tr("Learned factors γ then rescale each column."))
                 : Prose(QObject::tr("Here every factor γ is 1."))),
        .perHead = true,
        .picture = equationPicture({exhibit.piece(exhibit.ofHead(stages::unnormedQ), QObject::tr("queries")),
                                    {"→"},
                                    exhibit.piece(queries, QObject::tr("normalised")),
                                    {"  "},
                                    exhibit.piece(exhibit.ofHead(stages::unnormedK), QObject::tr("keys")),
                                    {"→"},
                                    exhibit.piece(keys, QObject::tr("normalised"))})};
}

StepPage cappingPage(const Exhibit& exhibit) {
    const SoftCap& cap = *exhibit.result.attention.cap;
    const float score = exhibit.valueAt(stages::scaled, exhibit.query, exhibit.key);
    return {
        .title = QObject::tr("Why put a ceiling on the scores?"),
        .formula = QString(R"(\a{S^c}=%1·\text{tanh}\paren{\a{S'}÷%1})").arg(brief(cap.limit)),
        .caption = Prose(
            QObject::tr("One huge score would take all the weight. Soft-capping leaves small scores almost "
                        "as they are, and bends large ones so that none passes ±%1: {a:%2} becomes {a:%3}."),
            {brief(cap.limit), exhibit.number(score),
             exhibit.number(exhibit.valueAt(stages::capped, exhibit.query, exhibit.key))}),
        .perHead = true,
        .picture = [&exhibit, cap, score](Canvas& canvas, QRectF area) {
            std::vector<Piece> pieces{
                exhibit.piece(exhibit.ofHead(stages::scaled), QObject::tr("scaled scores")),
                {"→"},
                exhibit.piece(exhibit.ofHead(stages::capped), QObject::tr("capped scores"))};
            if (!exhibit.guessing && area.width() >= 700) {
                const QRectF aside = takeRight(area, area.width() * 0.28).adjusted(16, 0, 0, 0);
                drawCapCurve(
                    canvas, cap, score,
                    centred({aside.width(), std::min(aside.height(), aside.width())}, aside.center()));
            }
            drawEquation(canvas, pieces, area);
        }};
}

} // namespace miradas
