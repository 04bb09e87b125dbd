#include "core/text/tokenizer/steps.h"

#include <nlohmann/json.hpp>

namespace miradas::tokenizing {
namespace {

using Strings = std::vector<std::string>;

/// A decoder that rewrites each token by itself, knowing only whether it is the first.
Decoder forEachToken(std::function<std::string(std::string_view token, bool isFirst)> rewrite) {
    return [rewrite = std::move(rewrite)](Strings tokens) {
        std::size_t bytes = 0;
        for (std::string& token : tokens) {
            token = rewrite(token, &token == tokens.data());
            checkGrowth(bytes += token.size());
        }
        return tokens;
    };
}

Strings fused(const Strings& tokens) {
    Strings whole(1);
    for (const std::string& token : tokens) {
        whole[0] += token;
    }
    return whole;
}

Strings fromByteLevel(Strings tokens) {
    std::ranges::transform(tokens, tokens.begin(), byteLevelBytes);
    return {validUtf8(fused(tokens)[0])};
}

/// A run of byte tokens becomes text or, unless all of it is UTF-8, one U+FFFD for each.
Strings fromByteFallback(const Strings& tokens) {
    Strings result;
    std::string run;
    const auto endRun = [&] {
        if (validUtf8(run) != run) {
            result.insert(result.end(), run.size(), "\uFFFD");
        } else if (!run.empty()) {
            result.push_back(run);
        }
        run.clear();
    };
    for (const std::string& token : tokens) {
        if (const auto byte = fallbackByte(token)) {
            run += *byte;
        } else {
            endRun();
            result.push_back(token);
        }
    }
    endRun();
    return result;
}

Decoder wordPieceDecoder(const std::string& mark, bool cleansUp) {
    return forEachToken([=](std::string_view token, bool isFirst) {
        std::string text(token);
        if (!isFirst) {
            text = token.starts_with(mark) ? text.substr(mark.size()) : " " + text;
        }
        if (cleansUp) {
            for (const std::string_view spaced :
                 {" .", " ?", " !", " ,", " n't", " 'm", " 's", " 've", " 're"}) {
                text = replacedAll(text, spaced, spaced.substr(1));
            }
            text = replacedAll(replacedAll(text, " ' ", "'"), " do not", " don't");
        }
        return text;
    });
}

Decoder stripDecoder(const std::string& content, std::size_t fromStart, std::size_t fromEnd) {
    return forEachToken([=](std::string_view token, bool /*isFirst*/) {
        for (std::size_t n = std::min(fromStart, token.size()); n > 0 && token.starts_with(content); --n) {
            token.remove_prefix(content.size());
        }
        for (std::size_t n = std::min(fromEnd, token.size()); n > 0 && token.ends_with(content); --n) {
            token.remove_suffix(content.size());
        }
        return std::string(token);
    });
}

} // namespace

Decoder readDecoder(const Json& step, Spelling& spelling) {
    const std::string type = step.at("type");
    if (type == "ByteLevel") {
        return fromByteLevel;
    }
    if (type == "ByteFallback") {
        return fromByteFallback;
    }
    if (type == "Fuse") {
        return fused;
    }
    if (type == "WordPiece") {
        return wordPieceDecoder(step.at("prefix"), step.at("cleanup"));
    }
    if (type == "Strip") {
        return stripDecoder(step.at("content"), step.at("start"), step.at("stop"));
    }
    if (type == "Metaspace") {
        spelling.spaceMark = step.at("replacement");
        const bool prepended = readPrependScheme(step) != PrependScheme::Never;
        return forEachToken([prepended, mark = spelling.spaceMark](std::string_view token, bool isFirst) {
            return replacedAll(token, mark, isFirst && prepended ? "" : " ");
        });
    }
    if (type == "Replace") {
        if (step.at("content") == " ") {
            spelling.spaceMark = step.at("pattern").value("String", spelling.spaceMark);
        }
        return forEachToken([replace = readNormalizer(step)](std::string_view token, bool /*isFirst*/) {
            return replace(AlignedText(token)).text();
        });
    }
    return {};
}

} // namespace miradas::tokenizing
