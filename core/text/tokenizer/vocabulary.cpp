#include "core/text/tokenizer/vocabulary.h"

#include "core/text/tokenizer/tokenizer_problem.h"

#include <utility>

namespace miradas::tokenizing {
namespace {

/// FNV-1a, which can go on from the hash of what came before.
std::uint32_t extendedHash(std::string_view bytes, std::uint32_t hash = 2166136261U) {
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    }
    return hash;
}

} // namespace

std::size_t Vocabulary::slotOf(std::uint32_t hash, std::string_view lead, std::string_view rest) const {
    const auto holdsIt = [&](const Slot& slot) {
        const std::string_view token = slot.token.of(m_bytes);
        return token.starts_with(lead) && token.substr(lead.size()) == rest;
    };
    for (std::size_t at = hash ^ (hash >> 16U);; ++at) {
        at &= m_slots.size() - 1;
        if (m_slots[at].id < 0 || (m_slots[at].hash == hash && holdsIt(m_slots[at]))) {
            return at;
        }
    }
}

void Vocabulary::grow() {
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
        if (slot.id >= 0) {
            m_slots[slotOf(slot.hash, {}, slot.token.of(m_bytes))] = slot;
        }
    }
}

void Vocabulary::add(std::string_view token, long long id) {
    if (id < 0 || id >= maxTokens || m_count >= maxTokens || token.size() > maxTokenBytes) {
        fail(TokenizerProblem::TooLarge, "vocab");
    }
    if (2 * m_count >= std::ssize(m_slots)) {
        grow();
    }
    const std::uint32_t hash = extendedHash(token);
    Slot& slot = m_slots[slotOf(hash, {}, token)];
    if (slot.id < 0) {
        slot.hash = hash;
        slot.token = {static_cast<int>(m_bytes.size()), static_cast<int>(m_bytes.size() + token.size())};
        m_bytes += token;
        m_longest = std::max(m_longest, token.size());
        ++m_count;
    }
    slot.id = static_cast<int>(id);
    m_byId.resize(std::max(idLimit(), slot.id + 1));
    m_byId[id] = slot.token;
}

std::optional<int> Vocabulary::idOf(std::string_view token) const {
    const int id = m_slots[slotOf(extendedHash(token), {}, token)].id;
    return id < 0 ? std::nullopt : std::optional(id);
}

std::optional<std::string_view> Vocabulary::tokenOf(long long id) const {
    if (id < 0 || id >= idLimit() || !m_byId[id]) {
        return std::nullopt;
    }
    return m_byId[id]->of(m_bytes);
}

std::vector<Vocabulary::Match> Vocabulary::prefixesOf(std::string_view text, std::string_view lead) const {
    std::vector<Match> matches;
    std::uint32_t hash = extendedHash(lead);
    for (std::size_t length = 1; length <= text.size() && lead.size() + length <= m_longest; ++length) {
        hash = extendedHash(text.substr(length - 1, 1), hash);
        if (const int id = m_slots[slotOf(hash, lead, text.substr(0, length))].id; id >= 0) {
            matches.push_back({id, static_cast<int>(length)});
        }
    }
    return matches;
}

} // namespace miradas::tokenizing
