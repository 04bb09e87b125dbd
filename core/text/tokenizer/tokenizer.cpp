#include "core/text/tokenizer/tokenizer.h"

#include "core/text/json_file.h"
#include "core/text/tokenizer/token_labels.h"
#include "core/text/tokenizer/tokenizer_json.h"
#include "core/text/tokenizer/tokenizer_settings.h"

#include <nlohmann/json.hpp>

namespace miradas {
namespace {

constexpr std::size_t megabyte = 1'000'000;
constexpr std::size_t maxTokenizerMegabytes = 64;
constexpr std::size_t maxTextMegabytes = 1;

/// Nothing if the file does not exist.
std::optional<std::string> readTokenizerFile(const std::filesystem::path& path) {
    WholeFile file = readWholeFile(path, maxTokenizerMegabytes * megabyte);
    switch (file.status) {
    case WholeFile::Status::Read: return std::move(file.bytes);
    case WholeFile::Status::Missing: break;
    case WholeFile::Status::Unreadable: fail(TokenizerProblem::Unreadable, path.string());
    case WholeFile::Status::TooLarge:
        fail(TokenizerProblem::FileTooLarge, path.string(), maxTokenizerMegabytes);
    }
    return std::nullopt;
}

nlohmann::json readTokenizerSettings(const std::filesystem::path& path) {
    auto settings = parseBoundedJson(readTokenizerFile(path).value_or("{}"));
    if (!settings || !settings->is_object()) {
        fail(TokenizerProblem::NotJson, path.filename().string());
    }
    return std::move(*settings);
}

/// A text's own tokens, of that type, between some others.
Tokens tokensBetween(const tokenizing::Pipeline& pipeline, std::span<const tokenizing::Piece> before,
                     std::string_view text, int type, std::span<const tokenizing::Piece> after) {
    if (text.size() > maxTextMegabytes * megabyte) {
        fail(TokenizerProblem::TextTooLong, maxTextMegabytes);
    }
    const std::string source = tokenizing::validUtf8(text);
    auto pieces = pipeline.piecesOf(source);
    for (tokenizing::Piece& piece : pieces) {
        piece.type = type;
    }
    pieces.insert(pieces.begin(), before.begin(), before.end());
    pieces.insert(pieces.end(), after.begin(), after.end());
    return tokenizing::labelPieces(pipeline, pieces, source);
}

} // namespace

Tokenizer::Tokenizer(tokenizing::Pipeline pipeline)
    : m_pipeline(std::make_shared<const tokenizing::Pipeline>(std::move(pipeline))) {}

Tokenizer Tokenizer::load(const std::filesystem::path& folder, const Job& job) {
    job.report(0);
    tokenizing::ModelTables tables;
    nlohmann::json description;
    tokenizing::TokenizerSettings settings{readTokenizerSettings(folder / "tokenizer_config.json"),
                                           readTokenizerSettings(folder / "special_tokens_map.json"),
                                           readTokenizerSettings(folder / "added_tokens.json"),
                                           readTokenizerSettings(folder / "config.json")};
    const nlohmann::json stated = settings.tokenizer.value("chat_template", nlohmann::json());
    const std::string chatTemplate = readTokenizerFile(folder / "chat_template.jinja")
                                         .value_or(stated.is_string() ? stated.get<std::string>()
                                                   : stated.is_null() ? ""
                                                                      : stated.dump());
    const auto required = [&](const char* name) {
        std::optional<std::string> bytes = readTokenizerFile(folder / name);
        if (!bytes) {
            fail(TokenizerProblem::Missing, folder.string());
        }
        return std::move(*bytes);
    };
    if (const auto json = readTokenizerFile(folder / "tokenizer.json")) {
        description = tokenizing::parseTokenizerJson(*json, tables, job);
        if (!settings.tokenizer.empty()) {
            tokenizing::applySettings(settings, description);
        }
    } else if (const auto lines = readTokenizerFile(folder / "vocab.txt")) {
        description = tokenizing::describeVocabTxt(*lines, std::move(settings), tables);
    } else if (const auto merges = readTokenizerFile(folder / "merges.txt")) {
        description = tokenizing::describeBytePairs(required("vocab.json"), *merges, settings, tables);
    } else {
        const auto side = [&, vocabulary = required("vocab.json")](const char* name) {
            return Tokenizer(tokenizing::marianPipeline(vocabulary, required(name), name, settings));
        };
        Tokenizer both = side("source.spm");
        both.m_ofTargets = side("target.spm").m_pipeline;
        return both;
    }
    tokenizing::Pipeline pipeline = tokenizing::assemblePipeline(description, std::move(tables));
    pipeline.chatTemplate = chatTemplate;
    job.report(1);
    return Tokenizer(std::move(pipeline));
}

Tokenizer Tokenizer::parse(std::string_view json) {
    tokenizing::ModelTables tables;
    const nlohmann::json description = tokenizing::parseTokenizerJson(json, tables, {});
    return Tokenizer(tokenizing::assemblePipeline(description, std::move(tables)));
}

Tokens Tokenizer::encode(std::string_view text, bool addSpecialTokens) const {
    return addSpecialTokens ? tokensBetween(*m_pipeline, m_pipeline->before, text, 0, m_pipeline->after)
                            : tokensBetween(*m_pipeline, {}, text, 0, {});
}

Tokens Tokenizer::encodeTarget(std::string_view text) const {
    return tokensBetween(*m_ofTargets, {}, text, 0, {});
}

Tokens Tokenizer::encodePair(std::string_view first, std::string_view second) const {
    const auto& [around, types] = m_pipeline->pair;
    Tokens tokens = tokensBetween(*m_pipeline, around[0], first, types[0], around[1]);
    const std::size_t border = tokens.size();
    appendTokens(tokens, tokensBetween(*m_pipeline, {}, second, types[1], around[2]));
    std::for_each(tokens.begin() + border, tokens.end(), [](Token& token) { token.second = true; });
    return tokens;
}

std::string Tokenizer::separator() const {
    std::string text;
    for (const tokenizing::Piece& piece : m_pipeline->pair.around[1]) {
        text += m_pipeline->tokenOf(piece.id).value_or("");
    }
    return text;
}

std::string Tokenizer::excerpt(std::string_view text, int first, int last) const {
    const std::string source = tokenizing::validUtf8(text);
    const std::vector<tokenizing::Piece> pieces = m_pipeline->piecesOf(source);
    std::string_view part = pieces.at(first).source.with(pieces.at(last).source).of(source);
    part.remove_prefix(tokenizing::endOfSpace(part, 0));
    return std::string(part.substr(0, tokenizing::startOfSpace(part, static_cast<int>(part.size()))));
}

Tokens Tokenizer::tokensOf(std::span<const long long> ids) const {
    std::vector<tokenizing::Piece> pieces;
    for (const long long id : ids) {
        pieces.push_back({id});
    }
    return tokenizing::labelPieces(*m_pipeline, pieces, {});
}

std::string Tokenizer::decode(std::span<const long long> ids, bool skipSpecial) const {
    std::vector<std::string> tokens;
    for (const long long id : ids) {
        if (const auto token = m_pipeline->tokenOf(id);
            token && !(skipSpecial && m_pipeline->isSpecial(id))) {
            tokens.emplace_back(m_pipeline->soughtNormalized.tokenOf(id).value_or(*token));
        }
    }
    for (const tokenizing::Decoder& decoder : m_pipeline->decoders) {
        tokens = decoder(std::move(tokens));
    }
    std::string text;
    for (const std::string& token : tokens) {
        text += m_pipeline->decoders.empty() && &token != tokens.data() ? " " + token : token;
    }
    return text;
}

std::string Tokenizer::label(long long id, std::span<const long long> before) const {
    constexpr std::size_t mostBytesInCharacter = 4;
    constexpr std::string_view anyWord = "a";
    std::vector<tokenizing::Piece> pieces;
    for (const long long earlier : before.last(std::min(before.size(), mostBytesInCharacter))) {
        pieces.push_back({earlier});
    }
    pieces.push_back({id});
    return tokenizing::labelPieces(*m_pipeline, pieces, {}, before.empty() ? anyWord : "").back().label;
}

std::optional<long long> Tokenizer::idOf(std::string_view token) const {
    return m_pipeline->idOf(token);
}

std::optional<long long> Tokenizer::maskId() const {
    return m_pipeline->maskId;
}

std::optional<long long> Tokenizer::unknownId() const {
    return m_pipeline->unknownId;
}

const std::string& Tokenizer::chatTemplate() const {
    return m_pipeline->chatTemplate;
}

int Tokenizer::size() const {
    return std::max(m_pipeline->vocabulary.idLimit(), m_pipeline->addedByContent.idLimit());
}

} // namespace miradas
