#include "ui/figures/model/model_figures.h"

#include "core/analysis/steps.h"
#include "core/scene/names.h"
#include "core/training/built_in.h"
#include "core/training/setup.h"
#include "ui/figures/controls.h"
#include "ui/figures/heads/heads_figures.h"
#include "ui/figures/matrix_panel.h"
#include "ui/figures/steps/rail.h"

namespace miradas {
namespace {

void offerModels(Canvas& canvas, const QRectF& area) {
    QRectF room = drawRemark(
        canvas,
        QObject::tr(
            "This page needs a whole trained model. Try a small one, or choose a real one under “Weights”."),
        area);
    const std::array names{QObject::tr("Learned: next word"), QObject::tr("Learned: translator")};
    const std::array<std::string, 2> texts{exampleText(Task::Next), exampleText(Task::Translate)};
    for (const std::size_t index : {0, 1}) {
        drawButton(canvas, "offer:" + QString::number(index + 1), names.at(index),
                   takeLeft(room, room.width() / static_cast<double>(2 - index)),
                   [index, text = texts.at(index)](Scene& scene, View&) {
                       setModel(scene, WeightSource::Model, std::string(builtInModelNames.at(index)));
                       scene.text = text;
                       scene.target.clear();
                   });
    }
}

void drawTokenChoice(Canvas& canvas, const ModelExhibit& exhibit, const QRectF& line) {
    drawChips(
        canvas, exhibit.tokens, exhibit.findings.position, line, 1, 15,
        [&](int token) {
            Chip chip = plainChip(canvas.theme, exhibit.tokens[token]);
            if (token == exhibit.findings.position) {
                chip = {canvas.theme.ink, canvas.theme.card};
            }
            chip.spot = askingAt(exhibit, token);
            return chip;
        },
        Qt::AlignRight);
}

QString modelStepName(ModelStep step) {
    return QStringList{QObject::tr("Tokens"),         QObject::tr("Embeddings"), QObject::tr("Blocks"),
                       QObject::tr("Norm"),           QObject::tr("Logits"),     QObject::tr("Probabilities"),
                       QObject::tr("Layer by layer"), QObject::tr("Why?"),       QObject::tr("One head"),
                       QObject::tr("Intervene"),      QObject::tr("Generate")}[static_cast<int>(step)];
}

QString sizesOfModelStep(const Pass& pass, ModelStep step) {
    const Model& model = pass.model->model;
    const int tokens = std::ssize(pass.stacks.front().keys);
    switch (step) {
    case ModelStep::Text: return figure(tokens);
    case ModelStep::Embeddings: return shape({tokens, model.width()});
    case ModelStep::Blocks: return "×" + figure(model.layers(Stack::Encoder) + model.layers(Stack::Decoder));
    case ModelStep::Norm: return shape({1, model.width()});
    case ModelStep::Logits:
    case ModelStep::Probabilities:
        return !hasAnswer(pass) ? QString()
                                : shape({1, model.answers() == Answers::Span
                                                ? static_cast<int>(passageOf(pass.stacks.front().keys).size())
                                                : model.head->table.rows()});
    default: return {};
    }
}

} // namespace

ModelExhibit::ModelExhibit(const Result& shown, QString why)
    : result(shown), findings(*shown.findings), view(findings.view), model(shown.pass->model->model),
      tokens(shown.pass->maps(answeringStack(model)).queries), labels(labelsOf(tokens)),
      problem(std::move(why)) {}

ModelPage modelPageOf(const ModelExhibit& exhibit) {
    constexpr std::array pages{textPage,     embeddingsPage,    sublayerPage, finalNormPage,
                               logitsPage,   probabilitiesPage, lensPage,     whyPage,
                               headWorkPage, intervenePage,     generatePage};
    return pages.at(static_cast<std::size_t>(exhibit.view.step))(exhibit);
}

void drawModelStep(Canvas& canvas, const Result& result, const QRectF& area, const QString& problem) {
    if (!result.showsModel()) {
        if (!result.pass->isLearned()) { // Otherwise its findings are on their way.
            offerModels(canvas, area);
        }
        return;
    }
    const ModelExhibit exhibit(result, problem);
    const ModelPage page = modelPageOf(exhibit);
    QRectF rest = area;
    QRectF header = takeTop(rest, 40);
    const bool offers = page.offersTokens && !exhibit.model.image &&
                        exhibit.model.answers() != Answers::Class && !canvas.isNarrow() &&
                        (!exhibit.picksSpans() || exhibit.view.step < ModelStep::Logits);
    takeLeft(header, canvas.fittedText(canvas.setting.bare ? "" : page.title,
                                       header.adjusted(0, 0, offers ? -header.width() * 0.55 : 0, 0),
                                       {22, canvas.theme.ink, Face::Bold}, Qt::AlignLeft) +
                         20);
    if (offers) {
        drawTokenChoice(canvas, exhibit, header.adjusted(0, 5, 0, -5));
    }
    takeTop(rest, 4);
    if (exhibit.view.step < ModelStep::Lens && !canvas.isNarrow()) {
        drawTowers(canvas, exhibit,
                   takeLeft(rest, rest.width() * (result.pass->stacks.size() > 1 ? 0.41 : 0.31)));
        canvas.line(rest.topLeft() + QPointF(10, 4), rest.bottomLeft() + QPointF(10, -4),
                    canvas.theme.border);
        takeLeft(rest, 28);
    }
    page.picture(canvas, rest);
}

Prose modelCaption(const Result& result) {
    return result.showsModel() ? modelPageOf(ModelExhibit(result)).caption
                               : Prose(QObject::tr("Attention is one part of a transformer. Here is all of "
                                                   "it, from the text to the next word."));
}

QString modelTitle(const Result& result) {
    return result.showsModel() ? modelPageOf(ModelExhibit(result)).title : QObject::tr("The whole model");
}

void drawModelRail(Canvas& canvas, const std::shared_ptr<const Result>& result, const View& shown,
                   const QRectF& area) {
    if (!result->pass->isLearned()) {
        return;
    }
    const std::shared_ptr<const Pass>& pass = result->pass;
    const std::vector<ModelStep> steps = modelStepsOf(*pass);
    std::vector<RailStop> stops;
    stops.reserve(steps.size());
    for (const ModelStep step : steps) {
        stops.push_back(
            {step == ModelStep::Logits && !hasAnswer(*pass) ? QObject::tr("Output") : modelStepName(step),
             sizesOfModelStep(*pass, step),
             {.name = "model:" + QString::fromUtf8(nameOf(step)),
              .action = [pass, step](Scene&, View& view) { view = atModelStep(*pass, view, step); }}});
    }
    drawRailStops(
        canvas, stops,
        static_cast<int>(std::ranges::find(steps, modelStepOnShow(*pass, shown.model.step)) - steps.begin()),
        true, area);
}

std::exception_ptr problemOfFindings(const Result& result) {
    const Findings* findings = result.findings.get();
    if (findings == nullptr || !findings->posed || findings->view.step < ModelStep::Lens ||
        findings->view.step == ModelStep::Generate) {
        return nullptr;
    }
    return findings->posed->problem || !findings->effects ? findings->posed->problem
                                                          : findings->effects->problem;
}

View intoStepsOfHead(const Result& result, View view) {
    view = atWord(atChosenHead(view, result.focus), queryOfFindings(result));
    view.page = Page::Steps;
    view.follows = true;
    return atStep(result, view, Step::Input);
}

void drawPartTitle(Canvas& canvas, const QString& title, const QColor& colour, QRectF& area) {
    canvas.fittedText(title, takeTop(area, 26), {16, colour, Face::Bold}, Qt::AlignLeft);
}

QColor colourOfSign(const Theme& theme, double value) {
    return value >= 0 ? theme.accent() : theme.of(Role::Key);
}

ColorMap stripColors(const SharedMatrix& row, Role role) {
    constexpr std::size_t oneIn = 16;
    std::vector<float> sizes(row.columns());
    std::transform(row.row(0), row.row(0) + row.columns(), sizes.begin(),
                   [](float value) { return std::fmax(0, std::abs(value)); });
    const auto usual = sizes.end() - 1 - static_cast<std::ptrdiff_t>(sizes.size() / oneIn);
    std::ranges::nth_element(sizes, usual);
    ColorMap colors = ColorMap::forSigned(role, *usual);
    colors.beyond = std::ranges::max(sizes) > colors.top ? std::ranges::max(sizes) : 0;
    return colors;
}

void drawStrip(Canvas& canvas, const SharedMatrix& row, Role role, const SharedMatrix& scaleOf,
               const QRectF& rect) {
    drawMatrix(canvas, MatrixPanel::of(row, stripColors(scaleOf, role)), rect);
}

Hotspot askingAt(const ModelExhibit& exhibit, int position) {
    const bool usual = position == positionOnShow(*exhibit.result.pass, {});
    return {.name = "position:" + QString::number(position + 1),
            .action =
                [position, usual](Scene& scene, View& view) {
                    view.model.position = usual ? std::nullopt : std::optional(position);
                    view.model.paused = false;
                    scene.answer.clear();
                    scene.rival.clear();
                },
            .label = exhibit.labels[position]};
}

} // namespace miradas
