// The options that act on a trained model: what is taken away from it, how it writes, and its page.

#include "app/arguments.h"
#include "core/scene/blocked_words.h"
#include "core/scene/model_input.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sources.h"

#include <QRegularExpression>

namespace miradas {
namespace {

HeadAddress headNamed(const QString& address, const Scene& scene, Stack asked) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^([1-9]\d{0,3}):([1-9]\d{0,3})$)").match(address);
    if (!match.hasMatch()) {
        throw WordedError(QObject::tr("--off needs a layer and a head, as in 3:5, not “%1”.").arg(address));
    }
    const std::shared_ptr<const LoadedModel> loaded =
        scene.weights == WeightSource::Model ? openModel(scene, {}, systemSources()) : nullptr;
    const std::vector<Stack> stacks =
        loaded ? loaded->model.stacks() : std::vector{scene.target.empty() ? Stack::Encoder : Stack::Cross};
    const HeadAddress head{stacks.size() > 1 ? asked : stacks.front(), match.captured(1).toInt() - 1,
                           match.captured(2).toInt() - 1};
    if (const int layers = loaded ? loaded->model.layers(head.stack) : 1; head.layer >= layers) {
        fail(SceneProblem::NoSuchLayer, head.layer + 1, layers);
    }
    if (const int heads = loaded ? loaded->model.heads(head.stack) : scene.toy.heads; head.head >= heads) {
        fail(SceneProblem::NoSuchHead, head.head + 1, heads);
    }
    return head;
}

/// Without `#N`, it is blocked wherever it stands.
void blockWordNamed(const QString& option, Scene& scene, Stack asked) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(.+?)(?:#([1-9]\d{0,3}))?(?:@([1-9]\d{0,3}:[1-9]\d{0,3}))?$)")
            .match(option.trimmed());
    const PreparedInput input = readInput(scene, {}, systemSources());
    const std::optional head =
        match.hasCaptured(3) ? std::optional(headNamed(match.captured(3), scene, asked)) : std::nullopt;
    std::set<BlockedWord> named;
    QStringList words;
    for (const BlockedWord& word : wordsToBlock(input.tokens)) {
        words << QString::fromStdString(word.word);
        if (words.back() == match.captured(1) &&
            (!match.hasCaptured(2) || word.occurrence + 1 == match.captured(2).toInt())) {
            named.insert({word.word, word.occurrence, head});
        }
    }
    if (blocking(named, input.loaded->model, input.tokens).empty()) {
        words.removeDuplicates();
        throw WordedError(
            QObject::tr("“%1” names nothing that those heads look at. The text's words are: %2.")
                .arg(option, words.join(" | ").left(400)));
    }
    scene.blockedWords.merge(named);
}

void readModelView(const Arguments& arguments, View& view) {
    const QString step = arguments.text("model-step").toLower();
    ModelView& model = view.model;
    view.page = Page::Model;
    if (arguments.has("model-step")) {
        model.mlp = step == "mlp";
        model.everyPosition = step == "lens-all";
        model.step = model.mlp             ? ModelStep::Blocks
                     : model.everyPosition ? ModelStep::Lens
                                           : arguments.choice<ModelStep>("model-step");
    } else if (arguments.hasAny({"answer", "versus", "method"})) {
        model.step = arguments.text("method").toLower() == "lens" ? ModelStep::Lens : ModelStep::Why;
    } else if (arguments.hasAny(samplingOptions)) {
        model.step = ModelStep::Generate;
    }
    model.method = arguments.has("method") ? arguments.choice<WhyMethod>("method") : model.method;
    model.seeksHead = model.seeksHead && !arguments.hasAny({"layer", "head"});
}

} // namespace

void readSampling(const Arguments& arguments, Sampling& sampling) {
    sampling.temperature =
        arguments.has("temperature") ? arguments.decimal("temperature", 0, 100) : sampling.temperature;
    sampling.topK = arguments.has("top-k") ? arguments.number("top-k", 0) : sampling.topK;
    sampling.topP = arguments.has("top-p") ? arguments.decimal("top-p", 0, 1) : sampling.topP;
    sampling.seed = arguments.has("seed") ? arguments.seed("seed") : sampling.seed;
}

void readModelOptions(const Arguments& arguments, Snapshot& snapshot) {
    auto& [scene, view] = snapshot;
    for (const QString& name :
         samplingOptions + QStringList{"chat", "pair", "block-word", "model-step", "position"}) {
        if (arguments.has(name) && scene.weights != WeightSource::Model) {
            throw WordedError(QObject::tr("--%1 needs a trained model: give one with --model.").arg(name));
        }
    }
    if (arguments.hasAny({"text", "text-file", "pair", "target", "chat", "no-chat"})) {
        scene.generated.clear();
    }
    scene.chat = arguments.has("chat") ? Chat::On : arguments.has("no-chat") ? Chat::Off : scene.chat;
    if (scene.weights == WeightSource::Model) {
        readSampling(arguments, scene.sampling);
    }
    for (const QString& address : arguments.texts("off")) {
        scene.headsOff.insert(headNamed(address, scene, view.focus.stack));
    }
    for (const QString& word : arguments.texts("block-word")) {
        blockWordNamed(word, scene, view.focus.stack);
    }
    view.model.position =
        arguments.has("position") ? arguments.number("position", 1) - 1 : view.model.position;
    if (arguments.has("model-step") ||
        (arguments.hasAny(samplingOptions + QStringList{"answer", "versus", "method", "position"}) &&
         !arguments.has("sort"))) {
        readModelView(arguments, view);
    }
}

} // namespace miradas
