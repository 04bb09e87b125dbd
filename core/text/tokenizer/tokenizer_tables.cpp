#include "core/text/json_file.h"
#include "core/text/tokenizer/tokenizer_json.h"
#include "core/text/tokenizer/tokenizer_problem.h"

#include <fast_float/fast_float.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace miradas::tokenizing {
namespace {

template <class Number>
Number vocabularyNumber(std::string_view digits) {
    Number number = 0;
    const auto [end, error] = [&] {
        if constexpr (std::is_integral_v<Number>) {
            return std::from_chars(digits.data(), digits.data() + digits.size(), number);
        } else {
            return fast_float::from_chars(digits.data(), digits.data() + digits.size(), number);
        }
    }();
    if (error != std::errc() || end != digits.data() + digits.size()) {
        fail(TokenizerProblem::Damaged, "vocab");
    }
    return number;
}

/// Rounds as the JSON parser of `tokenizers` does: all the digits as an integer, then over a power of ten.
/// That can miss the nearest double by one bit, which decides between splits of the same score.
double unigramScore(std::string_view number) {
    const std::size_t exponentAt = std::min(number.find_first_of("eE"), number.size());
    // The parser gives the point as the C locale writes it.
    const std::size_t pointAt = std::min(number.find_first_not_of("-0123456789"), exponentAt);
    const std::string_view decimals = number.substr(0, exponentAt).substr(std::min(pointAt + 1, exponentAt));
    double exponent = -static_cast<double>(decimals.size());
    if (exponentAt < number.size()) {
        exponent +=
            vocabularyNumber<int>(number.substr(exponentAt + (number[exponentAt + 1] == '+' ? 2 : 1)));
    }
    const auto digits = vocabularyNumber<double>(std::string(number.substr(0, pointAt)).append(decimals));
    const double scale = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? digits / scale : digits * scale;
}

} // namespace

Json parseTokenizerJson(std::string_view text, ModelTables& tables, const Job& job) {
    // The vocabulary is `{token: id}` or `[[token, score]]`: either way tokens and numbers alternate.
    std::string token;
    int tokenDepth = 0;
    const auto onToken = [&](std::string_view next, int depth) {
        if (std::exchange(tokenDepth, depth) != 0) {
            fail(TokenizerProblem::Damaged, "vocab");
        }
        token = next;
        job.throwIfStopped();
    };
    const auto onIdOrScore = [&](std::string_view digits) {
        const int depth = std::exchange(tokenDepth, 0);
        if (depth == 1) {
            tables.vocabulary.add(token, vocabularyNumber<unsigned>(digits));
        } else if (depth == 2) {
            tables.vocabulary.add(token, std::ssize(tables.scores));
            tables.scores.push_back(unigramScore(digits));
        } else {
            fail(TokenizerProblem::Damaged, "vocab");
        }
    };
    // A merge is `"left right"` or `["left", "right"]`.
    const auto onMerge = [&](std::string_view merge, int depth) {
        if (tables.merges.size() >= std::size_t{2} * Vocabulary::maxTokens) {
            fail(TokenizerProblem::TooLarge, "merges");
        }
        if (depth > 1) {
            tables.merges.emplace_back(merge);
        } else if (!merge.starts_with("#version")) {
            if (std::ranges::count(merge, ' ') != 1) {
                fail(TokenizerProblem::Damaged, "merges");
            }
            tables.merges.emplace_back(merge.substr(0, merge.find(' ')));
            tables.merges.emplace_back(merge.substr(merge.find(' ') + 1));
        }
    };
    const StreamedJson streams[] = {
        {{"model", "vocab"}, onToken, onIdOrScore},
        {{"model", "merges"}, onMerge, [](std::string_view) { fail(TokenizerProblem::Damaged, "merges"); }}};

    auto description = parseBoundedJson(text, streams);
    if (!description) {
        fail(TokenizerProblem::NotJson, "tokenizer.json");
    }
    if (tokenDepth != 0 || tables.merges.size() % 2 != 0) {
        fail(TokenizerProblem::Damaged, tokenDepth != 0 ? "vocab" : "merges");
    }
    return std::move(*description);
}

} // namespace miradas::tokenizing
