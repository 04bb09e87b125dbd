// What a model answers, and why.

#include "app/commands.h"
#include "core/formats/answer_json.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sources.h"

namespace miradas {
namespace {

constexpr int mostCandidates = 1000;

int candidatesWanted(const Arguments& arguments) {
    return arguments.has("top") ? arguments.number("top", 1, mostCandidates) : PredictionOptions().candidates;
}

std::optional<Sampling> samplingOf(const Arguments& arguments) {
    if (!arguments.hasAny(samplingOptions)) {
        return std::nullopt;
    }
    Sampling sampling{.temperature = 1};
    readSampling(arguments, sampling);
    return sampling;
}

Stack stackToExplain(const Arguments& arguments, const Model& model) {
    const std::vector<Stack> stacks = model.stacks();
    const Stack asked = arguments.has("stack") ? arguments.choice<Stack>("stack") : Stack::Cross;
    if (std::ranges::count(stacks, asked) > 0) {
        return asked;
    }
    if (asked != Stack::Cross) {
        throw WordedError(QObject::tr("This scene has no stack “%1”.").arg(arguments.text("stack")));
    }
    return stacks.front();
}

/// A tagger answers at every token, and `--position` says at which.
Asked askedOf(const Arguments& arguments, const Scene& scene) {
    Asked usual = ask(scene, {}, systemSources());
    if (!arguments.has("position")) {
        return usual;
    }
    if (usual.model().answers() != Answers::Tags) {
        throw WordedError(QObject::tr("Here, --position is for a model that tags each token."));
    }
    return {usual.loaded,
            usual.tokens,
            usual.pass,
            arguments.number("position", 1, static_cast<int>(usual.tokens.size())) - 1,
            {}};
}

std::string explained(const Arguments& arguments, const Scene& scene, WhyMethod method) {
    const Asked asked = askedOf(arguments, scene);
    // An option is taken to the letter, and a scene file's answer as the window takes it.
    const auto given = [&](const char* name, const std::string& text) -> std::optional<int> {
        return arguments.has(name) ? std::optional(answerNamed(asked, text))
               : text.empty()      ? std::nullopt
                                   : std::optional(answerTyped(asked, text));
    };
    const Question question(asked, given("answer", scene.answer), given("versus", scene.rival));
    const Stack stack = stackToExplain(arguments, question.asked.model());
    switch (method) {
    case WhyMethod::Lens: return explanationJson(question, logitLens(question, candidatesWanted(arguments)));
    case WhyMethod::Attribution: return explanationJson(question, attribution(question, stack));
    case WhyMethod::Ablation:
        return explanationJson(question, Sweep(question, stack).advance(question).effects());
    case WhyMethod::Patching: break;
    }
    return explanationJson(question,
                           Sweep(question, stack, askToPatchFrom(scene, question, {}, systemSources()))
                               .advance(question)
                               .effects());
}

} // namespace

void runPredict(const QStringList& words) {
    const Arguments arguments(words, sceneOptions + viewOptions + QStringList{"output", "top", "generate"},
                              1);
    const PredictionOptions options{candidatesWanted(arguments),
                                    arguments.has("generate") ? std::optional(arguments.number("generate", 0))
                                                              : std::nullopt,
                                    samplingOf(arguments)};
    const Scene scene = snapshotOf(arguments).scene;
    requireInputsUsed(arguments, scene);
    const std::string json =
        predictionJson(predict(ask(scene, {}, systemSources()), scene.pair, {}, options));
    deliver(arguments, [&](const ByteSink& sink) { sink(json); });
}

void runExplain(const QStringList& words) {
    const Arguments arguments(words,
                              {"model", "text", "text-file", "pair", "position", "target", "image", "audio",
                               "spoken", "compare", "off", "block-word", "chat", "stack", "answer", "versus",
                               "method", "top", "output"},
                              1);
    if (!arguments.has("method")) {
        throw WordedError(
            QObject::tr("Say how to explain, with --method lens, attribution, ablation or patching."));
    }
    const auto method = arguments.choice<WhyMethod>("method");
    for (const auto& [name, user] : {std::pair{"compare", WhyMethod::Patching}, {"top", WhyMethod::Lens}}) {
        if (arguments.has(name) && method != user) {
            throw WordedError(
                QObject::tr("--%1 goes with --method %2.").arg(name, QString::fromUtf8(nameOf(user))));
        }
    }
    const Scene scene = snapshotOf(arguments).scene;
    requireInputsUsed(arguments, scene);
    const std::string json = explained(arguments, scene, method);
    deliver(arguments, [&](const ByteSink& sink) { sink(json); });
}

} // namespace miradas
