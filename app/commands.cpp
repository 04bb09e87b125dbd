#include "app/commands.h"

#include "core/analysis/steps.h"
#include "core/formats/maps_file.h"
#include "core/model/load.h"
#include "core/scene/model_run.h"
#include "core/training/built_in.h"
#include "ui/figures/model/model_figures.h"
#include "ui/state/files.h"
#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/download.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sources.h"
#include "ui/views/panels/model_notes.h"

#include <cstdio>

namespace miradas {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        (text.ends_with('\n') && std::fflush(stdout) != 0)) {
        throw WordedError(QObject::tr("Cannot write to standard output."), false);
    }
}

void remark(const QString& text) {
    std::fprintf(stderr, "miradas: %s\n", qUtf8Printable(text));
}

void requireInputsUsed(const Arguments& arguments, const Scene& scene) {
    for (const char* name : {"text", "text-file", "pair", "target", "block", "off", "audio", "spoken"}) {
        if (scene.weights == WeightSource::Maps && arguments.has(name)) {
            throw WordedError(
                QObject::tr("A maps file holds only finished weights, so it takes no --%1.").arg(name));
        }
    }
    if (scene.isToy() && arguments.hasAny({"audio", "spoken"})) {
        throw WordedError(QObject::tr("A sound needs a speech model, as in --model whisper-base."));
    }
    if (scene.weights != WeightSource::Model) {
        return;
    }
    const std::shared_ptr<const LoadedModel> loaded = openModel(scene, {}, systemSources());
    for (const QString& note : {noteOnUnknownWords(loaded.get(), scene.text), noteOnSettings(loaded.get())}) {
        if (!note.isEmpty()) {
            remark(note);
        }
    }
    const Modality reads = loaded->model.modality;
    if (reads == Modality::Sound && !arguments.hasAny({"audio", "text", "text-file"}) &&
        arguments.operands().empty()) {
        remark(QObject::tr("Without --audio, the model hears the sample sentence."));
    }
    for (const auto& [name, read] : {std::pair{"target", loaded->model.topology == Topology::EncoderDecoder},
                                     {"image", reads == Modality::Image},
                                     {"audio", reads == Modality::Sound},
                                     {"spoken", reads == Modality::Sound},
                                     {"pair", reads == Modality::Text},
                                     {"text", reads == Modality::Text},
                                     {"text-file", reads == Modality::Text}}) {
        if (arguments.has(name) && !read) {
            throw WordedError(QObject::tr("This model does not read --%1.").arg(name));
        }
    }
}

static void requireFindings(const Arguments& arguments, const Result& result, const View& view) {
    const bool lacksStep =
        result.findings && view.page == Page::Model && result.findings->view.step != view.model.step;
    if (!result.findings || (!result.findings->asked && (lacksStep || view.page != Page::Model))) {
        ask(result.scene, {}, systemSources()); // It fails with the reason, unless that is an unknown word.
    }
    if (lacksStep) {
        throw WordedError(
            QObject::tr("This scene has no step “%1”.").arg(QString::fromUtf8(nameOf(view.model.step))));
    }
    if (arguments.has("position") && view.model.position != result.findings->position) {
        throw WordedError(QObject::tr("This step cannot follow token %1.").arg(arguments.text("position")));
    }
    if (const std::exception_ptr problem = problemOfFindings(result)) {
        std::rethrow_exception(problem);
    }
}

std::shared_ptr<const Result> evaluated(const Arguments& arguments, const Snapshot& snapshot) {
    requireInputsUsed(arguments, snapshot.scene);
    auto result =
        std::make_shared<const Result>(evaluate(snapshot.scene, snapshot.view, {.sources = systemSources()}));
    const HeadAddress& asked = snapshot.view.focus;
    requireFocus(*result, {asked.stack, arguments.has("layer") ? asked.layer : result->focus.layer,
                           arguments.has("head") ? asked.head : result->focus.head});
    if (const int tokens = std::ssize(result->maps().queries);
        arguments.has("follow") && snapshot.view.word >= tokens) {
        throw WordedError(QObject::tr("There is no token %1 to follow: they go from 1 to %2.")
                              .arg(arguments.text("follow"))
                              .arg(tokens));
    }
    if (wantsFindings(snapshot.view)) {
        requireFindings(arguments, *result, snapshot.view);
    }
    if (arguments.has("follow") && !result->pass->traces()) {
        fail(SceneProblem::OnlyMaps);
    }
    if (result->scene.weights == WeightSource::Meaning && !result->pass->wordsWithoutRow.empty()) {
        remark(noteOnWordsWithoutRow(*result));
    }
    if (arguments.has("step") && stepOnShow(*result, snapshot.view.step) != snapshot.view.step) {
        throw WordedError(QObject::tr("This scene has no step “%1”.").arg(arguments.text("step")));
    }
    // `cross`, the default, stands for the only stack that most scenes have.
    if (arguments.has("stack") && asked.stack != Stack::Cross && asked.stack != result->focus.stack) {
        throw WordedError(QObject::tr("This scene has no stack “%1”.").arg(arguments.text("stack")));
    }
    return result;
}

void deliver(const Arguments& arguments, const std::function<void(const ByteSink&)>& write) {
    arguments.has("output") ? writeFile(arguments.output(), write) : write(print);
}

void runTrace(const QStringList& words) {
    const Arguments arguments(words, sceneOptions + viewOptions + QStringList{"output"}, 1);
    const auto result = evaluated(arguments, snapshotOf(arguments));
    deliver(arguments, [&](const ByteSink& sink) { writeTraceJson(*result, sink); });
}

void runMaps(const QStringList& words) {
    const Arguments arguments(words, sceneOptions + viewOptions + QStringList{"output"}, 1);
    const Scene scene = snapshotOf(arguments).scene;
    writeFile(arguments.output(), [&](const ByteSink& sink) {
        requireInputsUsed(arguments, scene);
        writeMaps(scene, sink, {}, systemSources());
    });
}

void runModels(const QStringList& words) {
    const QStringList operands = Arguments(words, {}, 2).operands();
    if (operands == QStringList{"list"}) {
        for (const std::string_view name : builtInModelNames) {
            print(std::string(name) + "\t-\t" + QObject::tr("Spanish and English").toStdString() +
                  "\tGPL-3.0-or-later\t" + QObject::tr("built in").toStdString() + "\t" +
                  QObject::tr("A small grammar, without a download.").toStdString() + "\n");
        }
        for (const CatalogueEntry& entry : catalogue()) {
            const QStringList cells{entry.name,
                                    QString("%1 MB").arg(qRound(entry.bytes / 1e6)),
                                    entry.languages,
                                    entry.licence,
                                    findCachedModel(entry.name) ? QObject::tr("downloaded") : "-",
                                    entry.goodFor,
                                    purposeName(entry.purpose),
                                    entry.memoryNote()};
            print((cells.join('\t') + '\n').toStdString());
        }
    } else if (operands.value(0) == "get" &&
               std::ranges::count(builtInModelNames, operands.back().toStdString()) > 0) {
        remark(QObject::tr("“%1” is built in: there is nothing to download.").arg(operands.back()));
    } else if (operands.size() == 2 && operands.front() == "get") {
        qint64 shown = -1;
        const auto report = [&](qint64 done, qint64 total) {
            if (total > 0 && 10 * done / total != shown) {
                shown = 10 * done / total;
                print(QString("%1 / %2 MB\n").arg(done / 1'000'000).arg(total / 1'000'000).toStdString());
            }
        };
        print(downloadModel(canonicalModelName(operands.back()), {}, report, requireSupported).toStdString() +
              '\n');
    } else if (operands.size() == 2 && operands.front() == "delete") {
        deleteCachedModel(operands.back());
    } else {
        throw WordedError(QObject::tr(
            "Use “miradas models list”, “miradas models get NAME” or “miradas models delete NAME”."));
    }
}

} // namespace miradas
