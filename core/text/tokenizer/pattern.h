#pragma once

#include "core/text/unicode.h"

#include <memory>

struct re_pattern_buffer;

namespace miradas::tokenizing {

/// A regular expression or a literal, matched by Oniguruma as in `tokenizers`.
class Pattern {
public:
    static Pattern regex(const std::string& source) { return {source, false}; }
    static Pattern literal(const std::string& source) { return {source, true}; }

    /// The matches in valid UTF-8, in order. Fails instead of backtracking without end.
    std::vector<Span> findAll(std::string_view text) const;

private:
    Pattern(const std::string& source, bool isLiteral);

    std::string m_source;
    std::shared_ptr<re_pattern_buffer> m_compiled;
};

} // namespace miradas::tokenizing
