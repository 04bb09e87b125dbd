#include "core/scene/model_input.h"

#include "core/scene/blocked_words.h"
#include "core/scene/speech.h"
#include "core/scene/task_answers.h"
#include "core/scene/toy/sentences.h"
#include "core/text/chat_format.h"

#include <ranges>

namespace miradas {
namespace {

std::vector<int> idsOf(const Tokens& tokens) {
    std::vector<int> ids(tokens.size());
    std::ranges::transform(tokens, ids.begin(), &Token::id);
    return ids;
}

bool isUnknownWord(const LoadedModel& loaded, const Token& token) {
    return loaded.knowsSmallGrammar && token.id == loaded.tokenizer->unknownId() && !token.special;
}

Tokens tokensOfTurn(const Tokenizer& tokenizer, const std::string& text) {
    const std::optional<ChatFormat> format = chatFormatOf(tokenizer.chatTemplate());
    if (!format) {
        fail(tokenizer.chatTemplate().empty() ? SceneProblem::NoChatFormat : SceneProblem::UnknownChatFormat);
    }
    Tokens tokens = tokenizer.encode(std::string(format->before) + text + std::string(format->after), false);
    const auto markWrapping = [](auto&& all, const auto& wrapping) {
        const auto end = std::ranges::mismatch(all, wrapping, {}, &Token::id, &Token::id).in1;
        std::for_each(all.begin(), end, [](Token& token) { token.writer = Token::Writer::Format; });
    };
    const Tokens after = tokenizer.encode(format->after, false);
    markWrapping(tokens, tokenizer.encode(format->before, false));
    markWrapping(std::ranges::subrange(tokens.rbegin(), tokens.rend()),
                 std::ranges::subrange(after.rbegin(), after.rend()));
    return tokens;
}

/// They are ids and not text, because the same letters may be cut into other tokens when they are typed.
void appendGenerated(Tokens& tokens, const Tokenizer& tokenizer, const std::vector<int>& generated) {
    if (generated.empty() || tokens.empty()) {
        return;
    }
    std::vector<long long> ids{tokens.back().id};
    ids.insert(ids.end(), generated.begin(), generated.end());
    Tokens written = tokenizer.tokensOf(ids);
    std::ranges::for_each(written, [](Token& token) { token.writer = Token::Writer::Model; });
    appendTokens(tokens, std::span(written).subspan(1));
}

/// Adds the model's prompt, the scene's target and what was generated after it to a decoder's first tokens.
void readTarget(PreparedInput& run, const Scene& scene) {
    const Model& model = run.loaded->model;
    // Speech is written with a space before it.
    const bool spaced = model.sound && !scene.target.empty() && !scene.target.starts_with(' ');
    for (const std::vector<int>& ids :
         {model.prompt, idsOf(run.loaded->tokenizer->encodeTarget((spaced ? " " : "") + scene.target)),
          scene.generated}) {
        std::ranges::copy(ids, std::back_inserter(run.input.targetIds));
    }
}

void readPicture(PreparedInput& run, const Scene& scene, const Sources& sources) {
    const ImageFormat& format = *run.loaded->model.image;
    PreparedImage prepared = prepareImage(sources.decode(scene.image), format);
    run.input.patches = prepared.patches;
    run.picture = {std::move(prepared.picture), format.patchesPerSide(), 1};
    run.tokens = patchTokens(run.picture->perSide);
    run.tokens.insert(run.tokens.begin(), {.label = "[CLS]", .special = true, .wordText = "[CLS]"});
}

void readText(PreparedInput& run, const Scene& scene) {
    const Model& model = run.loaded->model;
    const Tokenizer& tokenizer = *run.loaded->tokenizer;
    if (scene.text.find_first_not_of(" \t\r\n") == std::string::npos) {
        fail(SceneProblem::EmptyText);
    }
    if (scene.hasPair() && scene.chat == Chat::On) {
        fail(SceneProblem::PairInChat);
    }
    run.tokens = scene.hasPair()             ? tokenizer.encodePair(scene.text, scene.pair)
                 : chats(scene, *run.loaded) ? tokensOfTurn(tokenizer, scene.text)
                                             : tokenizer.encode(scene.text);
    for (Token& token : run.tokens) {
        token.label = isUnknownWord(*run.loaded, token) ? token.wordText + " (?)" : token.label;
    }
    if (model.topology == Topology::Decoder) {
        appendGenerated(run.tokens, tokenizer, scene.generated);
    } else if (model.topology == Topology::EncoderDecoder) {
        run.input.targetIds = {model.startId};
        readTarget(run, scene);
    }
    run.input.ids = idsOf(run.tokens);
    if (scene.hasPair()) {
        std::ranges::transform(run.tokens, std::back_inserter(run.input.types), &Token::type);
    }
    requireFit(model, run.input);
}

std::optional<int> answerPositionOf(const PreparedInput& run) {
    const Model& model = run.loaded->model;
    const auto firstWord = std::ranges::find(run.tokens, false, &Token::special);
    if (!model.head || (model.answers() == Answers::Span && passageOf(run.tokens).empty())) {
        return std::nullopt;
    }
    if (model.answers() != Answers::Tokens) {
        return model.answers() == Answers::Tags && firstWord != run.tokens.end()
                   ? firstWord - run.tokens.begin()
                   : 0;
    }
    if (model.generates()) {
        return queryCount(model, run.input, Stack::Decoder) - 1;
    }
    const auto mask = std::ranges::find(run.input.ids, run.loaded->tokenizer->maskId().value_or(-1));
    return mask != run.input.ids.end() ? std::optional<int>(mask - run.input.ids.begin()) : std::nullopt;
}

Tokens completeTarget(PreparedInput& run, const Scene& scene, const Job& job) {
    const Model& model = run.loaded->model;
    std::vector<int>& target = run.input.targetIds;
    const std::size_t typed = target.size() - scene.generated.size();
    if (scene.target.empty() && scene.generated.empty() && model.generates()) {
        run.started = extend(model, run.started, run.input,
                             {.job = job, .interventions = run.interventions, .keepCache = true});
        std::vector<int> generated =
            generate(model, run.started, generationLimit(*run.loaded, run.input), job);
        if (!generated.empty() && std::ranges::count(model.endIds, generated.back()) > 0) {
            generated.pop_back();
        }
        target.insert(target.end(), generated.begin(), generated.end());
        target.resize(std::min<std::size_t>(target.size(), model.contextLimit));
    }
    Tokens tokens = run.loaded->tokenizer->tokensOf(std::vector<long long>(target.begin(), target.end()));
    for (Token& token : std::span(tokens).subspan(typed)) {
        token.writer = Token::Writer::Model;
    }
    return tokens;
}

/// Layers with the same rules share one.
std::vector<SharedMatrix> masksOf(const std::vector<Block>& blocks, int tokens) {
    std::vector<SharedMatrix> masks(blocks.size());
    for (int layer = 0; layer < std::ssize(blocks); ++layer) {
        const auto alike = std::ranges::find(blocks, blocks[layer].rules, &Block::rules) - blocks.begin();
        masks[layer] = alike < layer ? masks[alike] : selfMask(blocks[layer].rules, tokens);
    }
    return masks;
}

} // namespace

int generationLimit(const LoadedModel& loaded, const ModelInput& input) {
    constexpr int taste = 20;
    if (loaded.model.sound) {
        return loaded.model.contextLimit / 2; // Whisper's own limit.
    }
    const int length = std::ssize(input.ids);
    const int whole = loaded.knowsSmallGrammar ? length * 3 / 2 + 2 : 2 * length + 32;
    return loaded.model.topology == Topology::EncoderDecoder ? whole : taste;
}

std::vector<std::string> untranslatable(const LoadedModel& loaded, const Tokens& text) {
    std::vector<std::string> words;
    for (const Token& token : text) {
        if (loaded.model.topology == Topology::EncoderDecoder && isUnknownWord(loaded, token)) {
            words.push_back(token.wordText);
        }
    }
    return words;
}

bool chats(const Scene& scene, const LoadedModel& loaded) {
    return scene.chat == Chat::On || (scene.chat == Chat::Auto && !scene.hasPair() && loaded.tokenizer &&
                                      chatFormatOf(loaded.tokenizer->chatTemplate()));
}

PreparedInput readInput(const Scene& scene, const Job& job, const Sources& sources) {
    PreparedInput run{.loaded = openModel(scene, job, sources),
                      .interventions = switchingOff(scene.headsOff)};
    if (run.loaded->model.sound) {
        readSound(run, scene, job, sources);
        readTarget(run, scene);
        requireFit(run.loaded->model, run.input);
    } else {
        run.loaded->model.image ? readPicture(run, scene, sources) : readText(run, scene);
    }
    std::ranges::copy(blocking(scene.blockedWords, run.loaded->model, run.tokens),
                      std::back_inserter(run.interventions));
    run.answerPosition = answerPositionOf(run);
    return run;
}

PreparedInput prepareInput(const Scene& scene, const Job& job, const Sources& sources) {
    PreparedInput run = readInput(scene, job, sources);
    const Model& model = run.loaded->model;
    const Tokens decoded =
        model.topology == Topology::EncoderDecoder ? completeTarget(run, scene, job) : run.tokens;
    if (run.sound) {
        run.sound->transcript =
            run.loaded->tokenizer->decode(std::ranges::to<std::vector<long long>>(run.input.targetIds));
    }
    for (const Stack stack : model.stacks()) {
        const Tokens& queries = stack == Stack::Encoder ? run.tokens : decoded;
        StackMaps& maps =
            run.stacks.emplace_back(stack, queries, stack == Stack::Cross ? run.tokens : queries,
                                    masksOf(model.blocks(stack), std::ssize(queries)), model.heads(stack));
        maps.writesNext = stack == Stack::Cross;
        markBlocked(maps, run.interventions);
    }
    return run;
}

} // namespace miradas
