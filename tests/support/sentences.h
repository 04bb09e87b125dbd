#pragma once

#include <array>
#include <string>

namespace miradas::test {

/// A text of exactly that many words.
inline std::string sentenceOf(int words) {
    constexpr std::array vocabulary{"el",     "perro",      "persiguió", "la",    "pelota", "porque",
                                    "estaba", "emocionado", "y",         "su",    "dueña",  "lo",
                                    "miraba", "desde",      "un",        "banco", "verde"};
    std::string text;
    for (int word = 0; word < words; ++word) {
        text += std::string(word == 0 ? "" : " ") + vocabulary.at(word % vocabulary.size());
    }
    return text;
}

} // namespace miradas::test
