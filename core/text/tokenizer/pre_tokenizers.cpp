#include "core/text/tokenizer/steps.h"
#include "core/text/tokenizer/tokenizer_problem.h"
#include "core/text/visible_text.h"

#include <nlohmann/json.hpp>

namespace miradas::tokenizing {
namespace {

/// What becomes of the delimiters at which a text is cut.
enum class Delimiters { Removed, Isolated, MergedWithPrevious, MergedWithNext, Contiguous };

template <class Choice>
Choice readChoice(const Json& step, const char* setting, std::initializer_list<std::string_view> names) {
    const std::string name = step.at(setting);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        fail(TokenizerProblem::UnsupportedPart, setting, excerptOf(name));
    }
    return static_cast<Choice>(found - names.begin());
}

Delimiters readDelimiters(const Json& step) {
    return readChoice<Delimiters>(
        step, "behavior", {"Removed", "Isolated", "MergedWithPrevious", "MergedWithNext", "Contiguous"});
}

/// Whether two neighbouring stretches stay together, given which of them are delimiters.
bool staysJoined(Delimiters delimiters, bool first, bool second) {
    return (delimiters == Delimiters::MergedWithPrevious && !first && second) ||
           (delimiters == Delimiters::MergedWithNext && first && !second) ||
           (delimiters == Delimiters::Contiguous && first == second);
}

/// The delimiters are the matches or, if `inverted`, what lies between them.
std::vector<AlignedText> cutAt(const AlignedText& text, std::span<const Span> matches, Delimiters delimiters,
                               bool inverted = false) {
    std::vector<AlignedText> splits;
    int done = 0;
    bool afterDelimiter = false;
    const auto takeUpTo = [&](int end, bool isDelimiter) {
        if (!isDelimiter || delimiters != Delimiters::Removed) {
            if (splits.empty() || !staysJoined(delimiters, afterDelimiter, isDelimiter)) {
                splits.emplace_back();
            }
            splits.back().append(text, {done, end});
        }
        afterDelimiter = isDelimiter;
        done = end;
    };
    for (const Span match : matches) {
        if (done < match.begin) {
            takeUpTo(match.begin, inverted);
        }
        takeUpTo(match.end, !inverted);
    }
    if (done < text.size()) {
        takeUpTo(text.size(), inverted);
    }
    std::erase_if(splits, std::mem_fn(&AlignedText::empty));
    return splits;
}

PreTokenizer cutAtCharacters(const std::function<bool(int code)>& isDelimiter, Delimiters delimiters) {
    return [=](const AlignedText& text) {
        std::vector<Span> matches;
        for (const auto [code, span] : charactersOf(text.text())) {
            if (isDelimiter(code)) {
                matches.push_back(span);
            }
        }
        return cutAt(text, matches, delimiters);
    };
}

PreTokenizer afterCuttingAtSpaces(PreTokenizer next) {
    return [first = cutAtCharacters(isSpace, Delimiters::Removed),
            next = std::move(next)](const AlignedText& text) {
        std::vector<AlignedText> splits;
        for (const AlignedText& word : first(text)) {
            std::ranges::move(next(word), std::back_inserter(splits));
        }
        return splits;
    };
}

AlignedText inByteAlphabet(const AlignedText& text) {
    AlignedText result;
    for (int at = 0; at < text.size(); ++at) {
        result.append(byteLevelCharacter(text.text()[at]), text.sourceOf({at, at + 1}));
    }
    return result;
}

PreTokenizer byteLevelPreTokenizer(bool addsSpace, bool usesRegex) {
    // GPT-2's: a contraction; a run of letters, of numbers or of other marks, after any one space; white
    // space.
    const auto words =
        Pattern::regex(R"('(?:[stmd]|re|ve|ll)| ?(?:\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+)|\s+(?!\S)|\s+)");
    return [=](const AlignedText& input) {
        const AlignedText text = addsSpace && !input.text().starts_with(' ') ? input.prefixed(" ") : input;
        auto splits =
            cutAt(text, usesRegex ? words.findAll(text.text()) : std::vector<Span>(), Delimiters::Isolated);
        std::ranges::transform(splits, splits.begin(), inByteAlphabet);
        return splits;
    };
}

PreTokenizer metaspacePreTokenizer(const std::string& mark, PrependScheme scheme, bool cuts) {
    if (charactersOf(mark).size() != 1) {
        fail(TokenizerProblem::Damaged, "Metaspace");
    }
    const int markCode = characterAt(mark, 0).code;
    const PreTokenizer cut =
        cutAtCharacters([=](int code) { return cuts && code == markCode; }, Delimiters::MergedWithNext);
    return [=](const AlignedText& input) {
        const AlignedText text = input.mapped([&](int code) { return code == ' ' ? mark : utf8Of(code); });
        const bool prepends = scheme == PrependScheme::Always ||
                              (scheme == PrependScheme::First && text.sourceOf({0, text.size()}).begin == 0);
        return cut(prepends && !text.text().starts_with(mark) ? text.prefixed(mark) : text);
    };
}

} // namespace

PrependScheme readPrependScheme(const Json& step) {
    if (step.contains("prepend_scheme")) {
        return readChoice<PrependScheme>(step, "prepend_scheme", {"always", "first", "never"});
    }
    return step.value("add_prefix_space", true) ? PrependScheme::Always : PrependScheme::Never;
}

PreTokenizer readPreTokenizer(const Json& step, Spelling& spelling) {
    const std::string type = step.at("type");
    if (type == "ByteLevel") {
        spelling.byteLevel = true;
        return byteLevelPreTokenizer(step.at("add_prefix_space"), step.value("use_regex", true));
    }
    if (type == "Metaspace") {
        spelling.spaceMark = step.at("replacement");
        return metaspacePreTokenizer(spelling.spaceMark, readPrependScheme(step), step.value("split", true));
    }
    if (type == "Split") {
        return [pattern = readPattern(step), delimiters = readDelimiters(step),
                inverted = step.value("invert", false)](const AlignedText& text) {
            return cutAt(text, pattern.findAll(text.text()), delimiters, inverted);
        };
    }
    if (type == "Digits") {
        const bool individual = step.at("individual_digits");
        return cutAtCharacters(isNumeric, individual ? Delimiters::Isolated : Delimiters::Contiguous);
    }
    if (type == "Punctuation") {
        return cutAtCharacters(isBertPunctuation,
                               step.contains("behavior") ? readDelimiters(step) : Delimiters::Isolated);
    }
    if (type == "WhitespaceSplit") {
        return cutAtCharacters(isSpace, Delimiters::Removed);
    }
    if (type == "Whitespace") {
        return afterCuttingAtSpaces(cutAtCharacters(isWordCharacter, Delimiters::Contiguous));
    }
    if (type == "BertPreTokenizer") {
        return afterCuttingAtSpaces(cutAtCharacters(isBertPunctuation, Delimiters::Isolated));
    }
    return {};
}

} // namespace miradas::tokenizing
