#include "core/text/tokenizer/added_tokens.h"

namespace miradas::tokenizing {
namespace {

bool touchesWord(std::string_view text, Span span) {
    return (span.begin > 0 && isWordCharacter(characterBefore(text, span.begin).code)) ||
           (span.end < std::ssize(text) && isWordCharacter(characterAt(text, span.end).code));
}

} // namespace

std::vector<Stretch> findAddedTokens(std::string_view text, const Vocabulary& sought,
                                     const AddedTokens& added) {
    const int size = static_cast<int>(text.size());
    std::vector<Stretch> stretches;
    int done = 0;
    for (int at = 0; at < size;) {
        const auto matches = sought.prefixesOf(text.substr(at));
        if (matches.empty()) {
            ++at;
            continue;
        }
        const auto [id, length] = matches.back();
        const AddedToken& token = added.at(id);
        Span span{at, at + length};
        at = span.end;
        if (token.singleWord && touchesWord(text, span)) {
            continue;
        }
        if (token.stripsLeft && done < span.begin) {
            span.begin = done + startOfSpace(text.substr(done), span.begin - done);
        }
        if (token.stripsRight) {
            span.end = endOfSpace(text, std::max(done, span.end));
        }
        if (done < span.begin) {
            stretches.push_back({{done, span.begin}});
        }
        stretches.push_back({span, id});
        done = span.end;
    }
    if (done < size) {
        stretches.push_back({{done, size}});
    }
    return stretches;
}

} // namespace miradas::tokenizing
