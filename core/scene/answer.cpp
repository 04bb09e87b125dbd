#include "core/scene/answer.h"

#include "core/model/sampling.h"
#include "core/model/token_path.h"

namespace miradas {

Asked::Asked(std::shared_ptr<const LoadedModel> model, Tokens text, const Activations& whole, int at,
             const Job& job)
    : loaded(std::move(model)), tokens(std::move(text)),
      pass(loaded->model.generates() ? firstTokensOf(loaded->model, whole, at + 1) : whole), position(at) {
    const Model& own = loaded->model;
    const Stack stack = answeringStack(own);
    stream = writesAt(own, pass, layersOfTower(own, stack).back(), position, job).output;
    state = withFinalNorm({job}, own.tower(stack), {stream}).values;
    if (own.readTables) {
        own.readTables({});
    }
    logits = own.answers() == Answers::Span ? logitsOfOutput(lastOutput(own, pass, job))
                                            : logitsOfRows({job}, *own.head, {state}).values.view();
}

Matrix Asked::logitsOfOutput(const SharedMatrix& output) const {
    if (model().answers() == Answers::Span) {
        return logitsOfRows({}, *model().head, {output}).values.view()(passageOf(tokens), 0).transpose();
    }
    return logitsOfRows({}, *model().head, {output.rowsBetween(position, position + 1)}).values.view();
}

std::string labelOfAnswer(const LoadedModel& loaded, int id, std::span<const int> before) {
    if (loaded.model.answers() != Answers::Tokens) {
        return id < std::ssize(loaded.model.labels) ? loaded.model.labels[id] : std::to_string(id);
    }
    const Tokenizer& tokenizer = *loaded.tokenizer;
    const std::string label = tokenizer.label(id, std::vector<long long>(before.begin(), before.end()));
    // At the start of a line, a word would read the same with its space and without.
    const auto textOf = [&](long long token) { return tokenizer.decode({&token, 1}); };
    const bool indented =
        !before.empty() && textOf(before.back()).ends_with('\n') && textOf(id).starts_with(' ');
    return indented && !label.starts_with("␣") ? "␣" + label : label;
}

std::span<const int> idsBeforeAnswer(const Model& model, const ModelInput& input, int position) {
    return std::span(queryIds(model, input, answeringStack(model)))
        .first(model.generates() ? position + 1 : position);
}

std::string Asked::label(int id) const {
    return model().answers() == Answers::Span
               ? tokens[passageOf(tokens).at(id)].label
               : labelOfAnswer(*loaded, id, idsBeforeAnswer(model(), pass.input, position));
}

std::vector<Candidate> Asked::candidates(const Matrix& ofAll, int count) const {
    std::vector<Candidate> best;
    for (const Guess& guess : topGuesses(ofAll, count, model().head->reading)) {
        best.push_back({guess.id, label(guess.id), guess.probability});
    }
    return best;
}

Asked ask(const Scene& scene, const Job& job, const Sources& sources) {
    if (scene.weights != WeightSource::Model) {
        fail(SceneProblem::NothingToPredict);
    }
    validate(scene);
    const PreparedInput run = readInput(scene, job, sources);
    const Model& model = run.loaded->model;
    if (!run.answerPosition) {
        if (model.answers() == Answers::Span) {
            fail(SceneProblem::NeedsPassage);
        }
        if (!model.head || !run.loaded->tokenizer->maskId()) {
            fail(ModelProblem::NoPredictionHead);
        }
        fail(SceneProblem::NoMaskedToken, run.loaded->tokenizer->label(*run.loaded->tokenizer->maskId()));
    }
    const ForwardOptions options{
        .job = job, .interventions = run.interventions, .mapsOnly = true, .keepCache = true};
    return {run.loaded, run.tokens, extend(model, run.started, run.input, options), *run.answerPosition, job};
}

bool hasAnswer(const Pass& pass) {
    return pass.answerPosition && !pass.mistranslates &&
           pass.model->model.head->reading != PredictionHead::Reading::Amounts;
}

Asked askAt(const Pass& pass, int position, const Job& job) {
    return {pass.model, pass.stacks.front().keys, *pass.kept, position, job};
}

Prediction::Kind kindOfAnswer(const Model& model) {
    using enum Prediction::Kind;
    switch (model.answers()) {
    case Answers::Class: return model.scores() ? Score : model.image ? ImageClass : TextClass;
    case Answers::Tags: return Tags;
    case Answers::Span: return Span;
    case Answers::Tokens: break;
    }
    return model.generates() ? NextToken : MaskedToken;
}

Prediction predict(const Asked& asked, std::string_view passage, const Job& job,
                   const PredictionOptions& options) {
    const Model& model = asked.model();
    if ((options.generated || options.sampling) && !model.generates()) {
        fail(SceneProblem::DoesNotGenerate);
    }
    if (const int room = model.contextLimit - asked.position - 1; options.generated > room) {
        fail(SceneProblem::NoRoomToGenerate, *options.generated, room);
    }
    Prediction prediction{.kind = kindOfAnswer(model),
                          .unknownWords = untranslatable(*asked.loaded, asked.tokens),
                          .score = model.scores() ? std::optional(asked.logits(0, 0)) : std::nullopt};
    const auto everyRow = [&] {
        return logitsOfRows({job}, *model.head, {lastOutput(model, asked.pass, job)}).values;
    };
    if (model.answers() == Answers::Span) {
        prediction.bounds = boundsOf(asked.tokens, everyRow().view());
        prediction.spans = spansOf(asked.tokens, prediction.bounds, options.candidates);
        const int start = startOfSecond(asked.tokens);
        for (const AnswerSpan& span : prediction.spans) {
            prediction.candidates.push_back(
                {span.first, asked.loaded->tokenizer->excerpt(passage, span.first - start, span.last - start),
                 span.probability(prediction.bounds)});
        }
    } else if (!prediction.score || model.head->reading != PredictionHead::Reading::Amounts) {
        prediction.candidates = asked.candidates(asked.logits, options.candidates);
    }
    if (model.answers() == Answers::Tags) {
        prediction.tags = tagsOf(model, asked.tokens, everyRow().view());
    }
    if (options.sampling) {
        const std::vector<Guess> chances = chancesOf(asked.logits, *options.sampling);
        for (std::size_t rank = 0; rank < prediction.candidates.size(); ++rank) {
            prediction.candidates[rank].chance = rank < chances.size() ? chances[rank].probability : 0;
        }
    }
    if (model.generates() && prediction.unknownWords.empty()) {
        const int limit = options.generated.value_or(generationLimit(*asked.loaded, asked.pass.input));
        const std::vector<int> ids =
            generate(model, asked.pass, limit, job, options.sampling.value_or(Sampling()));
        std::string text = asked.loaded->tokenizer->decode(std::vector<long long>(ids.begin(), ids.end()));
        constexpr std::string_view cutCharacter = "\uFFFD";
        while (text.ends_with(cutCharacter)) {
            text.resize(text.size() - cutCharacter.size());
        }
        prediction.continuation = text.substr(model.sound && text.starts_with(' ') &&
                                                      asked.pass.input.targetIds.back() == model.prompt.back()
                                                  ? 1
                                                  : 0);
    }
    return prediction;
}

} // namespace miradas
