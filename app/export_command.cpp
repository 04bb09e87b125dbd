#include "app/commands.h"
#include "core/analysis/steps.h"
#include "ui/state/files.h"
#include "ui/state/messages/messages.h"
#include "ui/views/dialogs/exports.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace miradas {
namespace {

/// In the order of `SlideKind`.
const QStringList pageParts{"panel", "arcs", "grid"};

/// In millimetres.
double printedWidthIn(const QString& text) {
    static const QMap<QString, double> units{{"mm", 1}, {"cm", 10}, {"in", 25.4}, {"pt", 25.4 / 72}};
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^\s*(\d+(?:[.,]\d+)?)\s*(mm|cm|in|pt)\s*$)").match(text.toLower());
    const double width = match.captured(1).replace(',', '.').toDouble() * units.value(match.captured(2));
    if (width < minPrintedWidth || width > maxPrintedWidth) {
        throw WordedError(
            QObject::tr("--width needs a length from %1 to %2 mm, as in 85mm, 8.5cm or 3.25in, not “%3”.")
                .arg(minPrintedWidth)
                .arg(maxPrintedWidth)
                .arg(text));
    }
    return width;
}

RenderOptions renderOptionsOf(const Arguments& arguments, std::optional<FileFormat> format) {
    for (const char* name : {"maps", "part", "bare", "width", "from-zero"}) {
        if (arguments.has(name) && !format) {
            throw WordedError(QObject::tr("--%1 goes with a figure: PNG, SVG or PDF.").arg(name));
        }
    }
    arguments.refuseTogether("size", "width");
    arguments.refuseTogether("maps", "part");
    for (const char* other : {"each", "step", "follow", "lab", "model-step"}) {
        arguments.refuseTogether("maps", other);
        arguments.refuseTogether("part", other);
    }
    arguments.refuseTogether("from-zero", "each"); // Its files are named from 1.
    if (arguments.has("part") && !pageParts.contains(arguments.text("part").toLower())) {
        throw WordedError(QObject::tr("--%1 must be one of %2, not “%3”.")
                              .arg("part", pageParts.join(", "), arguments.text("part")));
    }
    return {.size = arguments.has("size")       ? arguments.size()
                    : format == FileFormat::Gif ? QSize(1280, 720)
                                                : RenderOptions().size,
            .transparent = arguments.has("transparent"),
            .showValues = !arguments.has("no-values"),
            .bare = arguments.has("bare"),
            .fromZero = arguments.has("from-zero"),
            .printedWidth = arguments.has("width") ? std::optional(printedWidthIn(arguments.text("width")))
                                                   : std::nullopt};
}

/// The one of --matrix, or the answer of --step, or the weights of the head in focus.
StageId stageAskedFor(const Arguments& arguments, const Result& result, const View& view) {
    if (!arguments.has("matrix")) {
        return answerOf(arguments.has("step") ? view.step : Step::Heatmaps, result);
    }
    const std::string name = arguments.text("matrix").toLower().toStdString();
    const auto found =
        std::ranges::find(result.trace.stages(), name, [](const Stage& stage) { return stage.id.text(); });
    if (found != result.trace.stages().end()) {
        return found->id;
    }
    if (const StageId ofHead{name, result.focus.head}; result.trace.find(ofHead) != nullptr) {
        return ofHead;
    }
    throw WordedError(QObject::tr("This scene has no matrix “%1”; miradas trace names them all.")
                          .arg(arguments.text("matrix")));
}

Slide slideAskedFor(const Arguments& arguments, const std::shared_ptr<const Result>& result,
                    const View& view) {
    if (arguments.has("maps")) {
        return chosenHeadsSlide(result, view, headsListed(arguments.text("maps"), *result));
    }
    if (arguments.has("part")) {
        const qsizetype part = pageParts.indexOf(arguments.text("part").toLower());
        return slideOf(result, view, static_cast<SlideKind>(static_cast<int>(SlideKind::Panel) + part));
    }
    const bool ofStep =
        arguments.has("follow") ||
        (arguments.has("step") && (view.step != Step::Heatmaps || view.overview || view.follows));
    const bool ofPage = view.page != Page::Steps &&
                        (arguments.hasAny(pageOptions + samplingOptions +
                                          QStringList{"compare", "pole", "answer", "versus", "query"}) ||
                         (result->pass->sound && !arguments.has("head")));
    if (ofPage && view.page == Page::Heads && arguments.hasAny({"bare", "width", "from-zero"})) {
        return slideOf(result, view,
                       arguments.has("sort") && !arguments.has("panel") ? SlideKind::Grid : SlideKind::Panel);
    }
    return slideOf(result, view,
                   ofStep || ofPage        ? SlideKind::Step
                   : arguments.has("head") ? SlideKind::Head
                                           : SlideKind::AllHeads);
}

/// Every head, or those of the --stack, --layer and --head that are given.
std::vector<NamedSlide> headsAskedFor(const Arguments& arguments, const std::shared_ptr<const Result>& result,
                                      const View& view) {
    if (arguments.hasAny(pageOptions) || (arguments.has("step") && view.step != Step::Heatmaps)) {
        throw WordedError(
            QObject::tr("--each writes heatmaps or, with --step all, every step; it takes no other view."));
    }
    const HeadAddress& asked = result->focus;
    return everyHead(result, [&](const HeadAddress& each) {
        return (!arguments.has("stack") || each.stack == asked.stack) &&
               (!arguments.has("layer") || each.layer == asked.layer) &&
               (!arguments.has("head") || each.head == asked.head);
    });
}

} // namespace

void runExport(const QStringList& words) {
    const Arguments arguments(words,
                              sceneOptions + viewOptions +
                                  QStringList{"output", "each", "matrix", "torch", "transparent", "no-values",
                                              "overwrite", "maps", "part", "bare", "width", "from-zero",
                                              "query"},
                              1);
    const QString path = arguments.output();
    const QString suffix =
        (arguments.has("each") ? arguments.text("each") : QFileInfo(path).suffix()).toLower();
    const std::optional<FileFormat> format = formatOfSuffix(suffix);
    const bool allSteps = arguments.text("step").toLower() == "all";
    if (arguments.has("each") && !format) {
        throw WordedError(QObject::tr("--%1 must be one of %2, not “%3”.")
                              .arg("each", "png, svg, pdf, gif", arguments.text("each")));
    }
    const QStringList suffixes = allSteps && !arguments.has("each")
                                     ? QStringList{"pdf", "gif"}
                                     : QStringList{"png", "svg", "pdf", "gif", "csv", "tex", "py", "miradas"};
    if (!suffixes.contains(suffix)) {
        throw WordedError(
            QObject::tr("The name “%1” must end in one of these: %2.").arg(path, "." + suffixes.join(", .")));
    }

    const RenderOptions options = renderOptionsOf(arguments, format);
    Snapshot snapshot = snapshotOf(arguments);
    snapshot.view.page = arguments.hasAny({"maps", "part"}) ? Page::Heads : snapshot.view.page;
    if (arguments.has("query")) {
        snapshot.view.page = Page::Heads;
        snapshot.view = atWord(snapshot.view, arguments.number("query", 1) - 1);
    }
    if (const int head =
            QRegularExpression(R"(^head(\d{1,4})\.)").match(arguments.text("matrix")).captured(1).toInt();
        head > 0) {
        snapshot.view.focus.head = head - 1;
    }
    if (arguments.has("follow") && !arguments.has("step") && arguments.operands().empty()) {
        snapshot.view.step = Step::Values; // Where the table is whole.
    }
    const View& view = snapshot.view;
    std::shared_ptr<const Result> result = evaluated(arguments, snapshot);
    if (const int tokens = std::ssize(result->maps().queries); arguments.has("query")) {
        arguments.number("query", 1, tokens);
    }
    if (format && (allSteps || (arguments.hasAny({"step", "follow"}) && lacksWords(*result, view)))) {
        result = std::make_shared<const Result>(withWords(*result, view));
    }
    if (arguments.has("each")) {
        const std::vector<NamedSlide> slides =
            allSteps ? everyStep(result, view) : headsAskedFor(arguments, result, view);
        writeSlides(slides, path, arguments.mayReplace(earlierExport(path, allSteps, *format)), *format,
                    options);
    } else if (format) {
        writeFile(path, fileOf(allSteps ? slidesOfSteps(result, view)
                                        : std::vector{slideAskedFor(arguments, result, view)},
                               *format, options));
    } else if (suffix == "csv" || suffix == "tex") {
        const StageId stage = stageAskedFor(arguments, *result, view);
        writeFile(path, suffix == "csv" ? csvOf(*result, stage) : latexOf(*result, stage, view.decimals));
    } else {
        writeFile(path, suffix == "py" ? pythonOf(*result, arguments.has("torch")) : sceneFileOf(snapshot));
    }
}

} // namespace miradas
