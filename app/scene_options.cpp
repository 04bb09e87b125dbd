// From the options of the command line to a scene and a view.

#include "app/commands.h"
#include "core/analysis/labs/cost.h"
#include "core/scene/import.h"
#include "core/scene/model_run.h"
#include "ui/state/examples.h"
#include "ui/state/files.h"
#include "ui/state/imports.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"
#include "ui/state/messages/table_messages.h"
#include "ui/state/pictures.h"
#include "ui/state/sounds.h"
#include "ui/state/sources.h"

#include <QRegularExpression>

namespace miradas {
namespace {

bool hasText(const Arguments& arguments) {
    return arguments.has("text") || arguments.has("text-file");
}

/// Line endings are the editor's doing, and so is the last of them.
QString sentenceInFile(const QString& path) {
    const QString text = readTextFile(path, maxTextBytes).replace("\r\n", "\n");
    return text.endsWith('\n') ? text.chopped(1) : text;
}

void readInputs(const Arguments& arguments, Scene& scene) {
    arguments.refuseTogether("text", "text-file");
    arguments.refuseTogether("model", "weights");
    arguments.refuseTogether("chat", "no-chat");
    if (hasText(arguments)) {
        scene.text =
            (arguments.has("text") ? arguments.text("text") : sentenceInFile(arguments.text("text-file")))
                .toStdString();
    }
    if (const QString path = arguments.text("audio"); arguments.has("audio")) {
        setSound(scene, path == "sample" ? Sound{.english = currentLanguage() == "en"} : readSoundFile(path));
    }
    scene.spoken = arguments.has("spoken") ? arguments.text("spoken").toLower().toStdString() : scene.spoken;
    for (const auto& [name, member] : {std::pair{"target", &Scene::target},
                                       {"pair", &Scene::pair},
                                       {"compare", &Scene::comparison},
                                       {"answer", &Scene::answer},
                                       {"versus", &Scene::rival}}) {
        if (arguments.has(name)) {
            scene.*member = arguments.text(name).toStdString();
        }
    }
    if (arguments.has("weights")) {
        setSource(scene,
                  arguments.choice<WeightSource>("weights", static_cast<std::size_t>(WeightSource::Model)));
        if (scene.weights == WeightSource::Meaning && !hasText(arguments) && arguments.operands().empty()) {
            scene.text = meaningSentences()[0].toStdString();
            scene.comparison =
                arguments.has("compare") ? scene.comparison : meaningSentences()[1].toStdString();
        }
    }
    if (arguments.has("pole")) {
        if (arguments.texts("pole").size() != 2) {
            throw WordedError(QObject::tr("Give --pole twice, once for each axis."));
        }
        scene.poles = {arguments.texts("pole")[0].toStdString(), arguments.texts("pole")[1].toStdString()};
    }
    if (arguments.has("model")) {
        useModel(scene, arguments.text("model"));
    }
    if (arguments.has("image")) {
        scene.image =
            arguments.text("image") == "sample" ? ImageFile() : readImageFile(arguments.text("image"));
        scene.toy.reading = !scene.isToy()       ? scene.toy.reading
                            : hasText(arguments) ? Reading::Both
                                                 : Reading::Patches;
    }
    if (arguments.has("block")) {
        scene.block = arguments.choice<BlockKind>("block");
    }
}

/// What the mistake needs joins the mask that was given, and may not overrule any other option.
void readMistake(const Arguments& arguments, Scene& scene) {
    const Scene given = scene;
    switchOn(scene, arguments.choice<Mistake>("mistake"));
    if (scene.toy.mask != given.toy.mask) {
        std::ranges::copy_if(given.toy.mask, std::back_inserter(scene.toy.mask),
                             [needed = scene.toy.mask](const MaskRule& rule) {
                                 return std::ranges::count(needed, rule) == 0;
                             });
    }
    for (const auto& [name, member] : {std::pair{"d-model", &Toy::modelWidth},
                                       {"kv-heads", &Toy::keyValueHeads},
                                       {"dropout", &Toy::dropoutPercent}}) {
        if (arguments.has(name) && scene.toy.*member != given.toy.*member) {
            throw WordedError(
                QObject::tr("That mistake would not show with --%1 %2.").arg(name, arguments.text(name)));
        }
    }
}

void readToyOptions(const Arguments& arguments, Scene& scene) {
    const auto readNumber = [&](const char* name, int least, int& value, int offset = 0) {
        value = arguments.has(name) ? arguments.number(name, least) + offset : value;
    };
    if (arguments.has("heads")) {
        setHeads(scene, arguments.number("heads", 1));
    }
    readNumber("d-model", minModelWidth, scene.toy.modelWidth);
    readNumber("d-k", 1, scene.toy.keyWidth);
    readNumber("d-v", 1, scene.toy.valueWidth);
    if (arguments.has("d-model") && widthsOf(scene).model != scene.toy.modelWidth) {
        fail(SceneProblem::FixedWidths);
    }
    for (const auto& [name, member] : {std::pair{"axes", &AxisNames::model},
                                       {"key-axes", &AxisNames::key},
                                       {"value-axes", &AxisNames::value}}) {
        scene.toy.axes.*member =
            arguments.has(name) ? arguments.text(name).toStdString() : scene.toy.axes.*member;
    }
    scene.toy.scales = scene.toy.scales && !arguments.has("no-scaling");
    scene.toy.normsHeads = scene.toy.normsHeads || arguments.has("qk-norm");
    readNumber("soft-cap", 0, scene.toy.softCap);
    readNumber("kv-heads", 1, scene.toy.keyValueHeads);
    readNumber("offset", 0, scene.toy.positionOffset);
    readNumber("shuffle", 0, scene.toy.shuffle);
    readNumber("patches", 1, scene.toy.patchesPerSide);
    readNumber("item", 1, scene.toy.batchItem, -1);
    scene.toy.seed = arguments.has("seed") ? arguments.seed("seed") : scene.toy.seed;
    scene.toy.dropoutSeed =
        arguments.has("dropout-seed") ? arguments.seed("dropout-seed") : scene.toy.dropoutSeed;
    scene.toy.mask = arguments.has("mask") ? parseMask(arguments.text("mask").toStdString()) : scene.toy.mask;
    scene.toy.positions =
        arguments.has("positions") ? arguments.choice<Positions>("positions") : scene.toy.positions;
    scene.toy.projectionBiases = scene.toy.projectionBiases || arguments.has("biases");
    if (arguments.has("batch")) {
        scene.toy.batch.clear();
        std::ranges::transform(arguments.texts("batch"), std::back_inserter(scene.toy.batch),
                               &QString::toStdString);
    }
    if (arguments.has("dropout")) {
        const double hundredths = 100 * arguments.decimal("dropout", 0, 0.9);
        scene.toy.dropoutPercent = qRound(hundredths);
        if (std::abs(hundredths - scene.toy.dropoutPercent) > 1e-6) {
            throw WordedError(QObject::tr("--dropout goes in hundredths, as in 0.1 or 0.25, not “%1”.")
                                  .arg(arguments.text("dropout")));
        }
    }
    scene.toy.training = (scene.toy.training || arguments.has("dropout")) && !arguments.has("evaluate");
    if (arguments.has("mistake")) {
        readMistake(arguments, scene);
    }
}

/// What `--labels` says of that matrix by name, or else of all.
std::optional<LabelSides> labelsStatedFor(const Arguments& arguments, const std::string& name) {
    std::map<std::string, LabelSides> stated;
    for (const QString& value : arguments.texts("labels")) {
        const std::string subject =
            value.contains('=') ? value.section('=', 0, 0).toLower().toStdString() : "";
        const bool known = std::ranges::count(editableMatrices, subject) > 0;
        if (!stated
                 .emplace(subject,
                          Arguments::choiceIn<LabelSides>("labels", known ? value.section('=', 1) : value))
                 .second) {
            throw WordedError(QObject::tr("--%1 takes one value, and was given %2.")
                                  .arg("labels", arguments.texts("labels").join(", ")));
        }
    }
    const auto found = stated.find(stated.contains(name) ? name : "");
    return found == stated.end() ? std::nullopt : std::optional(found->second);
}

/// X comes first and W_O last, because each may set the sizes of those after it.
void readTables(const Arguments& arguments, Scene& scene, QStringList& notes) {
    QStringList settings = arguments.texts("set");
    for (const char* name : {"labels", "mask-true", "transposed"}) {
        if (arguments.has(name) && settings.empty()) {
            throw WordedError(QObject::tr("--%1 goes with --set.").arg(name));
        }
    }
    const auto matrixOf = [](const QString& setting) {
        return setting.section('=', 0, 0).toLower().toStdString();
    };
    std::ranges::stable_sort(settings, {}, [&](const QString& setting) {
        return std::ranges::find(editableMatrices, matrixOf(setting));
    });
    const Stated stated{.text = scene.target.empty() ? hasText(arguments) : arguments.has("target"),
                        .width = arguments.has("d-model"),
                        .heads = arguments.has("heads"),
                        .truth = arguments.has("mask-true")
                                     ? std::optional(arguments.choice<MaskTruth>("mask-true"))
                                     : std::nullopt,
                        .keyWidth = arguments.has("d-k"),
                        .valueWidth = arguments.has("d-v"),
                        .moreWeights = std::ranges::count(settings, "w_q", matrixOf) > 0,
                        .transposed = arguments.has("transposed")};
    for (const QString& setting : settings) {
        const std::string name = matrixOf(setting);
        if (std::ranges::count(editableMatrices, name) == 0 || !setting.contains('=')) {
            throw WordedError(
                QObject::tr("--set needs x, w_q, w_k, w_v, w_o, bias or mask, then = and a file, not “%1”.")
                    .arg(setting));
        }
        const QStringList alike = settings.filter(QRegularExpression(
            "^" + QString::fromStdString(name) + "=", QRegularExpression::CaseInsensitiveOption));
        if (alike.count(setting) < alike.size()) {
            throw WordedError(QObject::tr("--%1 takes one value, and was given %2.")
                                  .arg("set " + QString::fromStdString(name), alike.join(", ")));
        }
        const QString path = setting.section('=', 1);
        const Table table = readTableFile(name, path, labelsStatedFor(arguments, name));
        const Placement placement = importTable(scene, name, table, stated);
        for (const QString& note : importNotes(table, placement)) {
            notes << path + ": " + note;
        }
    }
}

void requireAxesForNames(const Arguments& arguments, const Scene& scene) {
    const ToyWidths widths = widthsOf(scene);
    for (const auto& [option, axes] : {std::pair{"axes", widths.model},
                                       {"key-axes", scene.toy.heads * widths.key},
                                       {"value-axes", scene.toy.heads * widths.value}}) {
        if (const qsizetype names =
                arguments.has(option) ? arguments.text(option).split(',', Qt::SkipEmptyParts).size() : 0;
            names > axes) {
            fail(SceneProblem::TooManyAxisNames, names, axes);
        }
    }
}

void readView(const Arguments& arguments, View& view) {
    const QString step = arguments.text("step").toLower();
    if (arguments.has("step")) {
        view = {.step = step == "overview" || step == "all" ? Step::Input
                        : step == "output" || step == "wo"  ? Step::Output
                                                            : arguments.choice<Step>("step"),
                .focus = view.focus,
                .overview = step == "overview",
                .follows = view.follows,
                .word = view.word,
                .decimals = view.decimals};
    }
    if (arguments.has("follow")) {
        view = atWord(view, arguments.number("follow", 1) - 1);
        view.follows = true;
        view.page = Page::Steps;
    }
    view.decimals = arguments.has("decimals") ? arguments.number("decimals", 0, maxDecimals) : view.decimals;
    view.focus.stack = arguments.has("stack") ? arguments.choice<Stack>("stack") : view.focus.stack;
    view.focus.layer = arguments.has("layer") ? arguments.number("layer", 1) - 1 : view.focus.layer;
    view.focus.head = arguments.has("head") ? arguments.number("head", 1) - 1 : view.focus.head;
    if (arguments.hasAny({"panel", "map", "sort", "words", "no-special", "no-first", "pole"}) ||
        (arguments.has("compare") && !arguments.has("follow"))) {
        SurveyOptions& survey = view.survey;
        view.page = Page::Heads;
        view.order = arguments.has("sort") ? arguments.choice<HeadOrder>("sort") : view.order;
        survey.panel = arguments.has("panel")              ? arguments.choice<Panel>("panel")
                       : view.order == HeadOrder::Patching ? survey.panel
                       : arguments.has("pole")             ? Panel::Path
                       : arguments.has("compare")          ? Panel::Compare
                                                           : survey.panel;
        survey.map = arguments.has("map") ? arguments.choice<MapKind>("map") : survey.map;
        survey.hideFirst = survey.hideFirst || arguments.has("no-first");
        survey.mergeWords = survey.mergeWords || arguments.has("words");
        survey.hideSpecial = survey.hideSpecial || arguments.has("no-special");
    }
    if (arguments.has("audio") && !arguments.hasAny({"step", "follow"})) {
        view.page = Page::Heads;
        view.survey.panel = arguments.has("panel") ? view.survey.panel : Panel::Text;
        view.order = arguments.hasAny({"sort", "stack"}) ? view.order : HeadOrder::Alignment;
    }
    view.seeksAligned = view.order == HeadOrder::Alignment && arguments.hasAny({"audio", "sort"}) &&
                        !arguments.hasAny({"stack", "layer", "head"});
    if (arguments.has("lab")) {
        view.page = Page::Lab;
        view.lab = {arguments.choice<Lab>("lab")};
    }
    LabView& lab = view.lab;
    lab.step = arguments.has("lab-step") ? arguments.number("lab-step", 1) - 1 : lab.step;
    lab.tile = arguments.has("tile") ? arguments.number("tile", 1) : lab.tile;
    lab.preset =
        arguments.has("preset") ? arguments.number("preset", 1, costPresets.size() + 1) - 1 : lab.preset;
    lab.length = arguments.has("length") ? arguments.number("length", 1, maxCostLength) : lab.length;
}

void readArrayOptions(const Arguments& arguments, Scene& scene) {
    if (scene.weights != WeightSource::Maps) {
        if (arguments.hasAny({"tokens", "query-tokens", "array-axes"})) {
            throw WordedError(QObject::tr(
                "--tokens, --query-tokens and --array-axes go with a file of attention weights."));
        }
        return;
    }
    SavedReading& saved = scene.saved;
    for (const auto& [name, labels] :
         {std::pair{"tokens", &saved.labels}, {"query-tokens", &saved.queryLabels}}) {
        *labels =
            arguments.has(name) ? readTextFile(arguments.text(name), maxTextBytes).toStdString() : *labels;
    }
    if (arguments.has("array-axes")) {
        const QRegularExpression known(R"(^\s*(layers?|batch|heads?|quer(y|ies)|keys?)\s*$)");
        saved.axes.clear();
        for (const QString& name : arguments.text("array-axes").toLower().split(',')) {
            saved.axes += name.contains(known) ? name.trimmed()[0].toLatin1() : '?';
        }
    }
    saved.item = arguments.has("item") ? arguments.number("item", 1) - 1 : saved.item;
    saved.patches = saved.patches || arguments.has("image");
}

} // namespace

Snapshot snapshotOf(const Arguments& arguments) {
    Snapshot snapshot = arguments.operands().empty() ? Snapshot{{.text = firstSentence()}}
                                                     : readSceneFile(arguments.operands().front());
    readInputs(arguments, snapshot.scene);
    for (const QString& name : snapshot.scene.isToy() ? QStringList() : toyOptions) {
        if (arguments.has(name) && name != "seed" &&
            (name != "item" || snapshot.scene.weights != WeightSource::Maps)) {
            throw WordedError(
                QObject::tr("--%1 is for invented weights: a trained model has its own.").arg(name));
        }
    }
    readArrayOptions(arguments, snapshot.scene);
    if (snapshot.scene.weights != WeightSource::Maps) {
        readToyOptions(arguments, snapshot.scene);
    }
    const int item = snapshot.scene.toy.batchItem;
    QStringList notes;
    readTables(arguments, snapshot.scene, notes);
    snapshot.scene.toy.batchItem = arguments.has("item") ? item : snapshot.scene.toy.batchItem;
    readView(arguments, snapshot.view);
    readModelOptions(arguments, snapshot);
    validate(snapshot.scene);
    requireAxesForNames(arguments, snapshot.scene);
    std::ranges::for_each(notes, remark);
    return snapshot;
}

} // namespace miradas
