#include "app/commands.h"
#include "ui/state/files.h"
#include "ui/state/folders.h"
#include "ui/state/messages/messages.h"
#include "ui/state/training_session.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace miradas {
namespace {

TrainingSetup setupOf(const Arguments& arguments) {
    TrainingSetup setup = shippedSetup(taskNamed(arguments.text("task").toLower().toStdString()));
    for (const auto& [name, member] : {std::pair{"layers", &TrainingSetup::layers},
                                       {"heads", &TrainingSetup::heads},
                                       {"d-model", &TrainingSetup::width},
                                       {"steps", &TrainingSetup::steps}}) {
        setup.*member = arguments.has(name) ? arguments.number(name, 1) : setup.*member;
    }
    setup.seed = arguments.has("seed") ? arguments.seed("seed") : setup.seed;
    setup.learningRate = arguments.has("learning-rate")
                             ? static_cast<float>(arguments.decimal("learning-rate", 1e-7, maxLearningRate))
                             : setup.learningRate;
    setup.positions = !arguments.has("no-positions");
    return setup;
}

} // namespace

void runTrain(const QStringList& words) {
    constexpr int reports = 20;
    constexpr int finalSamples = 2000;
    const Arguments arguments(words,
                              {"task", "output", "seed", "layers", "heads", "d-model", "steps",
                               "learning-rate", "no-positions", "overwrite"},
                              0);
    const TrainingSetup setup = setupOf(arguments);
    const QString folder = arguments.output();
    const QStringList replaced = arguments.mayReplace(checkpointFilesIn(folder));
    Trainer trainer(setup);
    writeFolder(folder, {},
                [](const QDir&) {}); // Finds out now, not after training, whether it can be written.
    double total = 0;
    for (int reported = 0; trainer.steps() < setup.steps;) {
        total += trainer.step();
        if (trainer.steps() - reported >= setup.steps / reports) {
            print(QObject::tr("step %1 of %2: loss %3, held-out accuracy %4")
                      .arg(trainer.steps())
                      .arg(setup.steps)
                      .arg(total / (trainer.steps() - reported), 0, 'f', 3)
                      .arg(trainer.heldOutAccuracy(100), 0, 'f', 2)
                      .toStdString() +
                  "\n");
            total = 0;
            reported = trainer.steps();
        }
    }
    const bool taken = !arguments.has("overwrite") && !checkpointFilesIn(folder).empty();
    const QString place = taken ? unusedPath(QDir(folder).absolutePath()) : folder;
    writeCheckpoint(place, checkpointFiles(trainer), replaced);
    if (taken) {
        remark(QObject::tr("Another checkpoint has appeared in “%1”, so this one is in “%2”.")
                   .arg(folder, place));
    }
    const QJsonObject summary{{"task", arguments.text("task").toLower()},
                              {"steps", setup.steps},
                              {"held_out_examples", finalSamples},
                              {"held_out_accuracy", trainer.heldOutAccuracy(finalSamples)}};
    print(QJsonDocument(summary).toJson(QJsonDocument::Compact).toStdString() + "\n");
}

} // namespace miradas
