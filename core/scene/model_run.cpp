#include "core/scene/model_run.h"

#include "core/model/sampling.h"
#include "core/scene/toy/sentences.h"

namespace miradas {
namespace {

std::vector<int> idsOf(const Tokens& tokens) {
    std::vector<int> ids(tokens.size());
    std::ranges::transform(tokens, ids.begin(), &Token::id);
    return ids;
}

std::vector<long long> widened(const std::vector<int>& ids) {
    return {ids.begin(), ids.end()};
}

void dropEnding(const Model& model, std::vector<int>& ids) {
    if (!ids.empty() && std::ranges::count(model.endIds, ids.back()) > 0) {
        ids.pop_back();
    }
}

/// A translation runs to its end, with room to spare; a continuation is only a taste.
int generationLimit(const LoadedModel& loaded, const ModelInput& input) {
    constexpr int taste = 20;
    const int length = std::ssize(input.ids);
    const int whole = loaded.knowsSmallGrammar ? length * 3 / 2 + 2 : 2 * length + 32;
    return loaded.model.topology == Topology::EncoderDecoder ? whole : taste;
}

/// A model of whole words has one token for all that it does not know.
bool isUnknownWord(const LoadedModel& loaded, const Token& token) {
    return loaded.knowsSmallGrammar && token.id == loaded.tokenizer->unknownId() && !token.special;
}

/// The input, with the decoder fed only what the scene gives it, and the tokens of the text or picture.
std::pair<PreparedInput, Tokens> readScene(const Scene& scene, const Job& job, const Sources& sources) {
    PreparedInput run{.loaded = openModel(scene, job, sources),
                      .interventions = switchingOff(scene.headsOff)};
    const Model& model = run.loaded->model;
    Tokens tokens;
    if (model.image) {
        PreparedImage prepared = prepareImage(sources.decode(scene.image), *model.image);
        run.input.patches = prepared.patches;
        run.picture = {std::move(prepared.picture), model.image->patchesPerSide(), 1};
        tokens = patchTokens(run.picture->perSide);
        tokens.insert(tokens.begin(), {.label = "[CLS]", .special = true, .wordText = "[CLS]"});
        return {run, tokens};
    }
    const Tokenizer& tokenizer = *run.loaded->tokenizer;
    if (scene.text.find_first_not_of(" \t\r\n") == std::string::npos) {
        fail(SceneProblem::EmptyText);
    }
    tokens = tokenizer.encode(scene.text);
    for (Token& token : tokens) {
        token.label = isUnknownWord(*run.loaded, token) ? token.wordText + " (?)" : token.label;
    }
    run.input.ids = idsOf(tokens);
    if (model.topology == Topology::EncoderDecoder) {
        run.input.targetIds = idsOf(tokenizer.encode(scene.target, false));
        run.input.targetIds.insert(run.input.targetIds.begin(), model.startId);
    }
    requireFit(model, run.input);
    return {run, tokens};
}

/// Whether an earlier pass can give the rows of its maps, as far as the text begins as it did.
bool mayExtend(const Pass* earlier, const PreparedInput& run) {
    return earlier != nullptr && earlier->model == run.loaded &&
           run.loaded->model.topology == Topology::Decoder &&
           earlier->stacks.front().pool == run.stacks.front().pool;
}

} // namespace

PreparedInput prepareInput(const Scene& scene, const Job& job, const Sources& sources) {
    auto [run, tokens] = readScene(scene, job, sources);
    const Model& model = run.loaded->model;
    Tokens decoded = tokens;
    if (model.topology == Topology::EncoderDecoder) {
        std::vector<int>& target = run.input.targetIds;
        if (scene.target.empty() && model.generates()) {
            const Activations start = forward(
                model, run.input, {.job = job, .interventions = run.interventions, .keepCache = true});
            std::vector<int> generated = generate(model, start, generationLimit(*run.loaded, run.input), job);
            dropEnding(model, generated);
            target.insert(target.end(), generated.begin(), generated.end());
            target.resize(std::min<std::size_t>(target.size(), model.contextLimit));
        }
        decoded = run.loaded->tokenizer->tokensOf(widened(target));
    }
    for (const Stack stack : model.stacks()) {
        const Tokens& queries = stack == Stack::Encoder ? tokens : decoded;
        const int count = std::ssize(queries);
        run.stacks
            .emplace_back(stack, queries, stack == Stack::Cross ? tokens : queries, model.layers(stack),
                          model.heads(stack), selfMask(model.blocks(stack).front().rules, count))
            .writesNext = stack == Stack::Cross;
    }
    return run;
}

Pass runModel(const Scene& scene, const Job& job, const Sources& sources, const Pass* earlier) {
    PreparedInput run = prepareInput(scene, job, sources);
    const Model& model = run.loaded->model;
    const bool extends = mayExtend(earlier, run);
    const auto record = [&](const HeadAddress& at, const MatrixView& weights) {
        std::ranges::find(run.stacks, at.stack, &StackMaps::stack)
            ->record(at.layer, at.head, weights,
                     extends ? &earlier->stacks.front().layers[at.layer][at.head] : nullptr);
    };
    const ForwardOptions options{.job = job,
                                 .interventions = run.interventions,
                                 .onWeights = record,
                                 .mapsOnly = true,
                                 .keepCache = model.topology == Topology::Decoder,
                                 .reuseMultiple =
                                     run.stacks.front().pool}; // A pooled cell is reused whole or not at all.
    const auto kept = std::make_shared<const Activations>(
        extend(model, extends ? *earlier->kept : Activations(), run.input, options));
    const bool mistranslates = model.topology == Topology::EncoderDecoder && scene.target.empty() &&
                               std::ranges::any_of(run.stacks.front().keys, [&](const Token& token) {
                                   return isUnknownWord(*run.loaded, token);
                               });
    return {.stacks = std::move(run.stacks),
            .retrace =
                [loaded = run.loaded, kept,
                 reach = scene.block == BlockKind::None ? Reach::Attention : Reach::Block](
                    Stack stack, int layer, const Job& later, const Trace* before) {
                    return retrace(loaded->model, *kept, stack, layer, later, reach, before);
                },
            .states =
                [loaded = run.loaded, kept](const Job& later) {
                    std::vector<SharedMatrix> states;
                    for (const KeptLayer& layer : kept->stacks.begin()->second.layers) {
                        states.push_back(layer.input.whole());
                    }
                    states.push_back(kept->encoded.empty() ? lastOutput(loaded->model, *kept, later)
                                                           : kept->encoded);
                    return states;
                },
            .model = run.loaded,
            .kept = kept,
            .picture = std::move(run.picture),
            .mistranslates = mistranslates};
}

std::string Asked::label(int id) const {
    if (!loaded->tokenizer) {
        return id < std::ssize(model().labels) ? model().labels[id] : std::to_string(id);
    }
    std::vector<long long> before = widened(queryIds(model(), pass.input, model().stacks().back()));
    before.resize(model().generates() ? position + 1 : position);
    return loaded->tokenizer->label(id, before);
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
    const auto [run, tokens] = readScene(scene, job, sources);
    const Model& model = run.loaded->model;
    const std::optional<Tokenizer>& tokenizer = run.loaded->tokenizer;
    int position = model.generates() ? queryCount(model, run.input, Stack::Decoder) - 1 : 0;
    if (!model.head || (model.topology == Topology::Encoder && !model.image && !tokenizer->maskId())) {
        fail(ModelProblem::NoPredictionHead);
    }
    if (model.topology == Topology::Encoder && !model.image) {
        position = std::ranges::find(run.input.ids, *tokenizer->maskId()) - run.input.ids.begin();
        if (position == std::ssize(run.input.ids)) {
            fail(SceneProblem::NoMaskedToken, tokenizer->label(*tokenizer->maskId()));
        }
    }
    return {run.loaded, tokens,
            forward(model, run.input,
                    {.job = job, .interventions = run.interventions, .keepCache = model.generates()}),
            position};
}

Prediction predict(const Scene& scene, const Job& job, const Sources& sources,
                   const PredictionOptions& options) {
    const Asked asked = ask(scene, job, sources);
    const Model& model = asked.model();
    if ((options.generated || options.sampling) && !model.generates()) {
        fail(SceneProblem::DoesNotGenerate);
    }
    if (const int room = model.contextLimit - asked.position - 1; options.generated > room) {
        fail(SceneProblem::NoRoomToGenerate, *options.generated, room);
    }
    const Matrix logits = asked.logits(job);
    Prediction prediction{model.image         ? Prediction::Kind::ImageClass
                          : model.generates() ? Prediction::Kind::NextToken
                                              : Prediction::Kind::MaskedToken,
                          asked.candidates(logits, options.candidates)};
    if (options.sampling) {
        const std::vector<Guess> chances = chancesOf(logits, *options.sampling);
        for (std::size_t rank = 0; rank < prediction.candidates.size(); ++rank) {
            prediction.candidates[rank].chance = rank < chances.size() ? chances[rank].probability : 0;
        }
    }
    for (const Token& token : asked.tokens) {
        if (model.topology == Topology::EncoderDecoder && isUnknownWord(*asked.loaded, token)) {
            prediction.unknownWords.push_back(token.wordText);
        }
    }
    if (model.generates() && prediction.unknownWords.empty()) {
        const int limit = options.generated.value_or(generationLimit(*asked.loaded, asked.pass.input));
        std::string text = asked.loaded->tokenizer->decode(
            widened(generate(model, asked.pass, limit, job, options.sampling.value_or(Sampling()))));
        constexpr std::string_view cutCharacter = "\uFFFD";
        while (text.ends_with(cutCharacter)) {
            text.resize(text.size() - cutCharacter.size());
        }
        prediction.continuation = text;
    }
    return prediction;
}

} // namespace miradas
