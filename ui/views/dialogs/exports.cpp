#include "ui/views/dialogs/exports.h"

#include "core/analysis/edits.h"
#include "core/analysis/steps.h"
#include "core/base/parallel.h"
#include "core/formats/script.h"
#include "core/formats/table/write.h"
#include "core/scene/names.h"
#include "ui/figures/animation.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/terms.h"
#include "ui/state/files.h"
#include "ui/state/folders.h"
#include "ui/state/messages/messages.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <future>

namespace miradas {
namespace {

const QStringList fileSuffixes{"png", "svg", "pdf", "gif"};

std::string scriptNote(const Result& result) {
    const QString warning = mistakeWarning(result.scene);
    return (provenance(result).plain() + (warning.isEmpty() ? "" : " · " + warning)).toStdString();
}

/// On the command line this is the GUI thread, which must go on painting the workers' charts.
void inParallel(int count, const std::function<void(int)>& work) {
    std::future<void> loop = std::async(threadCount() > 1 ? std::launch::async : std::launch::deferred,
                                        [&] { parallelFor(count, work); });
    while (loop.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
    loop.get();
}

} // namespace

std::optional<FileFormat> formatOfSuffix(const QString& suffix) {
    const qsizetype index = fileSuffixes.indexOf(suffix.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<FileFormat>(index));
}

QString suffixOf(FileFormat format) {
    return fileSuffixes[static_cast<int>(format)];
}

std::vector<HeadAddress> headsListed(const QString& list, const Result& result) {
    constexpr std::size_t mostHeads = 256;
    static const QRegularExpression separators(R"([,;\s]+)");
    static const QRegularExpression address(R"(^(\d{1,4})[:·.](\d{1,4}|all|\*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const StackMaps& maps = result.maps();
    std::vector<HeadAddress> heads;
    const auto refuse = [&] {
        throw WordedError(
            QObject::tr("List up to %1 heads by layer and head, as in 3:5,4:1 or 3:all, not “%2”.")
                .arg(mostHeads)
                .arg(list.left(60)));
    };
    for (const QString& item : list.split(separators, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = address.match(item);
        if (!match.hasMatch()) {
            refuse();
        }
        const int layer = match.captured(1).toInt();
        const bool all = !match.captured(2).front().isDigit();
        const int last = all ? maps.headCount() : match.captured(2).toInt();
        if (layer < 1 || layer > maps.layerCount()) {
            fail(SceneProblem::NoSuchLayer, layer, maps.layerCount());
        }
        if (last < 1 || last > maps.headCount()) {
            fail(SceneProblem::NoSuchHead, last, maps.headCount());
        }
        for (int head = all ? 1 : last; head <= last; ++head) {
            heads.push_back({maps.stack, layer - 1, head - 1});
        }
    }
    if (heads.empty() || heads.size() > mostHeads) {
        refuse();
    }
    return heads;
}

void requireDrawable(FileFormat format, const RenderOptions& options) {
    if (format == FileFormat::Gif && options.printedWidth) {
        throw WordedError(QObject::tr("An animation has no printed width: give its size in pixels."));
    }
}

std::vector<NamedSlide> everyHead(const std::shared_ptr<const Result>& result,
                                  const std::function<bool(const HeadAddress&)>& wanted) {
    std::vector<NamedSlide> slides;
    for (const StackMaps& maps : result->pass->stacks) {
        const QString prefix =
            result->pass->stacks.size() > 1 ? QString::fromUtf8(nameOf(maps.stack)) + "-" : "";
        for (int layer = 0; layer < maps.layerCount(); ++layer) {
            for (int head = 0; head < maps.headCount(); ++head) {
                if (const HeadAddress focus{maps.stack, layer, head}; wanted(focus)) {
                    slides.push_back({prefix + QString::asprintf("layer%02d-head%02d", layer + 1, head + 1),
                                      headSlide(result, focus)});
                }
            }
        }
    }
    return slides;
}

std::vector<NamedSlide> everyStep(const std::shared_ptr<const Result>& result, const View& view) {
    const std::vector<Step> steps = stepsOf(*result);
    std::vector<NamedSlide> slides;
    for (const Slide& slide : slidesOfSteps(result, view)) {
        slides.push_back({QString::asprintf("%02d-", static_cast<int>(slides.size()) + 1) +
                              QString::fromUtf8(nameOf(steps[slides.size()])),
                          slide});
    }
    return slides;
}

QStringList earlierExport(const QString& folder, bool ofSteps, FileFormat format) {
    static const QRegularExpression name(
        R"(^(?:((?:encoder|decoder|cross)-)?layer\d\d+-head\d\d+|\d\d-(?<step>[a-z_-]+))\.\w+$)");
    QStringList files = QDir(folder).entryList({"*." + suffixOf(format)}, QDir::Files);
    files.removeIf([&](const QString& file) {
        const QRegularExpressionMatch match = name.match(file);
        const QString step = match.captured("step");
        return ofSteps ? !named<Step>(step.toStdString()) : !match.hasMatch() || !step.isEmpty();
    });
    return files;
}

QByteArray fileOf(const std::vector<Slide>& slides, FileFormat format, const RenderOptions& options,
                  const Job& job) {
    requireDrawable(format, options);
    return format == FileFormat::Gif   ? renderAnimation(slides, options, job)
           : format == FileFormat::Pdf ? renderPdf(slides, options, job)
                                       : render(slides.front(), format, options);
}

void writeSlides(const std::vector<NamedSlide>& slides, const QString& folder, const QStringList& replaced,
                 FileFormat format, const RenderOptions& options, const Job& job) {
    requireDrawable(format, options);
    writeFolder(folder, replaced, [&](const QDir& staging) {
        std::atomic<int> done = 0;
        inParallel(static_cast<int>(slides.size()), [&](int index) {
            stopIfInterrupted();
            job.report(static_cast<float>(done++) / static_cast<float>(slides.size()));
            writeFile(staging.filePath(slides[index].name + "." + suffixOf(format)),
                      render(slides[index].slide, format, options));
        });
    });
}

QByteArray csvOf(const Result& result, const StageId& stage) {
    const QString warning = mistakeWarning(result.scene);
    QByteArray csv = QByteArray::fromStdString(toCsv(tableOf(result, stage)));
    const QByteArray mark = "\xEF\xBB\xBF";
    return warning.isEmpty()
               ? csv
               : mark + '"' + warning.toUtf8() + "\"\n" + csv.mid(csv.startsWith(mark) ? mark.size() : 0);
}

QByteArray latexOf(const Result& result, const StageId& stage, std::optional<int> decimals) {
    const QString warning = mistakeWarning(result.scene);
    return QByteArray::fromStdString(
        toLatex(tableOf(result, stage), decimals.value_or(3),
                stage.text() + (warning.isEmpty() ? "" : " (" + warning.toStdString() + ")")));
}

QByteArray pythonOf(const Result& result, bool pyTorch) {
    return QByteArray::fromStdString(
        scriptOf(result, pyTorch ? Dialect::PyTorch : Dialect::NumPy, scriptNote(result)));
}

} // namespace miradas
