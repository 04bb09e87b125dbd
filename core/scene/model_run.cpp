#include "core/scene/model_run.h"

#include "core/model/predict.h"
#include "core/scene/toy/sentences.h"
#include "core/text/json_file.h"
#include "core/training/built_in.h"
#include "core/training/descriptions.h"

#include <future>
#include <mutex>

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
int generationLimit(const ModelRun& run) {
    constexpr int taste = 20;
    const int length = std::ssize(run.input.ids);
    const int whole = run.loaded->knowsSmallGrammar ? length * 3 / 2 + 2 : 2 * length + 32;
    return run.loaded->model.kind == ModelKind::EncoderDecoder ? whole : taste;
}

/// The input, with the decoder fed only what the scene gives it, and the tokens of the text or picture.
std::pair<ModelRun, Tokens> readScene(const Scene& scene, const Job& job, const Sources& sources) {
    ModelRun run{.loaded = openModel(scene.model, job, sources), .interventions = {scene.headsOff}};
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
    run.input.ids = idsOf(tokens);
    if (model.kind == ModelKind::EncoderDecoder) {
        run.input.targetIds = idsOf(tokenizer.encode(scene.target, false));
        run.input.targetIds.insert(run.input.targetIds.begin(), model.startId.value_or(0));
    }
    requireFit(model, run.input);
    return {run, tokens};
}

LoadedModel loadFolder(const std::filesystem::path& folder, const Job& job) {
    auto tokenizer = std::async(std::launch::async, [&] { return Tokenizer::load(folder, {job.stop}); });
    LoadedModel loaded{loadModel(folder, job)};
    if (!loaded.model.image) {
        loaded.tokenizer = tokenizer.get();
        loaded.knowsSmallGrammar = std::ranges::any_of(
            std::array{Task::Reverse, Task::Repeat, Task::Next, Task::Translate}, [&](Task task) {
                return loaded.tokenizer->size() < 5000 &&
                       readWholeFile(folder / "tokenizer.json", 1 << 20).bytes == tokenizerJson(task);
            });
    }
    return loaded;
}

/// The rows of an earlier causal pass that still hold, because the text begins as it did.
struct Reusable {
    ModelPass pass;
    const StackMaps* maps = nullptr;
};

std::optional<Reusable> reusableOf(const Pass* earlier, const ModelRun& run) {
    if (earlier == nullptr || earlier->model != run.loaded || run.loaded->model.kind != ModelKind::Causal ||
        earlier->kept->interventions.headsOff != run.interventions.headsOff ||
        earlier->stacks.front().pool != run.stacks.front().pool) {
        return std::nullopt;
    }
    Reusable reusable{*earlier->kept, &earlier->stacks.front()};
    std::vector<int>& ids = reusable.pass.input.ids;
    const std::ptrdiff_t common =
        std::min(std::ranges::mismatch(ids, run.input.ids).in1 - ids.begin(), std::ssize(run.input.ids) - 1);
    ids.resize(common - common % reusable.maps->pool); // A pooled cell is reused whole or not at all.
    return ids.empty() ? std::nullopt : std::optional(reusable);
}

} // namespace

std::shared_ptr<const LoadedModel> openModel(const std::string& name, const Job& job,
                                             const Sources& sources) {
    if (sources.model) {
        return sources.model;
    }
    static std::mutex mutex;
    static std::tuple<std::filesystem::path, std::filesystem::file_time_type> lastKey;
    static std::shared_ptr<const LoadedModel> last;
    const bool builtIn = std::ranges::count(builtInModelNames, name) > 0;
    const std::filesystem::path folder = builtIn ? std::filesystem::path(name) : sources.locate(name);
    std::error_code ignored; // A folder that cannot be read fails below, with its cause.
    const auto key = std::tuple(folder, std::filesystem::last_write_time(folder, ignored));
    const std::scoped_lock lock(mutex);
    if (!last || key != lastKey) {
        last.reset();
        if (builtIn) {
            const BuiltInModel shipped = *builtInModel(name);
            last = std::make_shared<const LoadedModel>(LoadedModel{shipped.model, shipped.tokenizer, true});
        } else {
            last = std::make_shared<const LoadedModel>(loadFolder(folder, job));
        }
        lastKey = key;
    }
    return last;
}

ModelRun prepareModelRun(const Scene& scene, const Job& job, const Sources& sources) {
    auto [run, tokens] = readScene(scene, job, sources);
    const Model& model = run.loaded->model;
    Tokens decoded = tokens;
    if (model.kind == ModelKind::EncoderDecoder) {
        std::vector<int>& target = run.input.targetIds;
        if (scene.target.empty() && model.generates()) {
            const ModelPass start = forward(
                model, run.input, {.job = job, .interventions = run.interventions, .keepCache = true});
            std::vector<int> generated = generate(model, start, generationLimit(run), job);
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
                          model.heads(stack),
                          stack == Stack::Decoder
                              ? SharedMatrix(maskMatrix({{MaskKind::Causal}}, count, count))
                              : SharedMatrix())
            .writesNext = stack == Stack::Cross;
    }
    return run;
}

Pass runModel(const Scene& scene, const Job& job, const Sources& sources, const Pass* earlier) {
    ModelRun run = prepareModelRun(scene, job, sources);
    const Model& model = run.loaded->model;
    const std::optional<Reusable> reusable = reusableOf(earlier, run);
    const auto record = [&](Stack stack, int layer, int head, const MatrixView& weights) {
        std::ranges::find(run.stacks, stack, &StackMaps::stack)
            ->record(layer, head, weights, reusable ? &reusable->maps->layers[layer][head] : nullptr);
    };
    const ForwardOptions options{.job = job,
                                 .interventions = run.interventions,
                                 .onWeights = record,
                                 .mapsOnly = true,
                                 .keepCache = model.kind == ModelKind::Causal};
    const auto kept = std::make_shared<const ModelPass>(
        reusable ? extend(model, reusable->pass, run.input, options) : forward(model, run.input, options));
    return {.stacks = std::move(run.stacks),
            .retrace =
                [loaded = run.loaded, kept,
                 withBlock = scene.block != BlockKind::None](Stack stack, int layer, const Job& later) {
                    LayerTrace traced = retrace(loaded->model, *kept, stack, layer, later, withBlock);
                    return TracedLayer{std::move(traced.attention), std::move(traced.trace)};
                },
            .states =
                [loaded = run.loaded, kept](const Job& later) {
                    std::vector<SharedMatrix> states = kept->stacks.begin()->second.inputs;
                    states.push_back(kept->encoded.empty() ? lastOutput(loaded->model, *kept, later)
                                                           : kept->encoded);
                    return states;
                },
            .model = run.loaded,
            .kept = kept,
            .picture = std::move(run.picture)};
}

Prediction predict(const Scene& scene, const Job& job, const Sources& sources) {
    constexpr int mostCandidates = 10;
    if (scene.weights != WeightSource::Model) {
        fail(SceneProblem::NothingToPredict);
    }
    validate(scene);
    const ModelRun run = readScene(scene, job, sources).first;
    const Model& model = run.loaded->model;
    const std::optional<Tokenizer>& tokenizer = run.loaded->tokenizer;
    Prediction prediction{model.image ? Prediction::Kind::ImageClass : Prediction::Kind::NextToken};
    std::optional<int> position;
    if (!model.head || (model.kind == ModelKind::Encoder && !tokenizer->maskId())) {
        fail(ModelProblem::NoPredictionHead);
    }
    if (model.kind == ModelKind::Encoder) {
        prediction.kind = Prediction::Kind::MaskedToken;
        position = std::ranges::find(run.input.ids, *tokenizer->maskId()) - run.input.ids.begin();
        if (*position == std::ssize(run.input.ids)) {
            fail(SceneProblem::NoMaskedToken, tokenizer->label(*tokenizer->maskId()));
        }
    }
    const ModelPass pass = forward(
        model, run.input, {.job = job, .interventions = run.interventions, .keepCache = model.generates()});
    for (const Guess& guess : topGuesses(logitsOf(model, pass, position, job), mostCandidates)) {
        const bool named = guess.id < std::ssize(model.labels);
        prediction.candidates.push_back({guess.id,
                                         tokenizer ? tokenizer->label(guess.id)
                                         : named   ? model.labels[guess.id]
                                                   : std::to_string(guess.id),
                                         guess.probability});
    }
    if (model.generates()) {
        std::string text = tokenizer->decode(widened(generate(model, pass, generationLimit(run), job)));
        constexpr std::string_view cutCharacter = "\uFFFD";
        while (text.ends_with(cutCharacter)) {
            text.resize(text.size() - cutCharacter.size());
        }
        prediction.continuation = text;
    }
    return prediction;
}

} // namespace miradas
