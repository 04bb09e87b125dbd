#pragma once

#include "core/text/unicode.h"

#include <cstdint>
#include <optional>

namespace miradas::tokenizing {

/// Tokens and their ids, in a hash table that also finds all the tokens that a text starts with.
class Vocabulary {
public:
    static constexpr int maxTokens = 2'000'000;
    static constexpr int maxTokenBytes = 2048;

    struct Match {
        int id = 0;
        int length = 0; ///< In bytes, without the lead.
    };

    /// A token that is added again keeps its later id. Fails past the limits above.
    void add(std::string_view token, long long id);

    std::optional<int> idOf(std::string_view token) const;
    std::optional<std::string_view> tokenOf(long long id) const;
    /// The tokens that are `lead` followed by a start of `text`, shortest first.
    std::vector<Match> prefixesOf(std::string_view text, std::string_view lead = {}) const;

    /// The number of distinct tokens.
    int count() const { return m_count; }
    /// One more than the highest id.
    int idLimit() const { return static_cast<int>(m_byId.size()); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        int id = -1;
        Span token;
    };

    /// The slot that holds `lead` + `rest`, or the free one where it would go.
    std::size_t slotOf(std::uint32_t hash, std::string_view lead, std::string_view rest) const;
    void grow();

    std::string m_bytes;
    std::vector<Slot> m_slots = std::vector<Slot>(16); ///< A power of two, at most half full.
    std::vector<std::optional<Span>> m_byId;
    int m_count = 0;
    std::size_t m_longest = 0;
};

} // namespace miradas::tokenizing
