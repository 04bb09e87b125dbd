#include "core/scene/toy/lexicon.h"

#include "core/text/unicode.h"
#include "core/text/words.h"
#include "core/training/embedded_files.h"

#include <algorithm>
#include <map>
#include <sstream>

namespace miradas {
namespace {

using FeatureValues = std::vector<std::pair<Feature, float>>;

/// `noun feminine=-1`.
FeatureValues readHeading(const std::string& heading) {
    FeatureValues values;
    std::istringstream entries(heading.substr(1, heading.size() - 2));
    for (std::string entry; entries >> entry;) {
        const std::size_t sign = entry.find('=');
        const auto index = std::ranges::find(featureNames, entry.substr(0, sign)) - featureNames.begin();
        float value = 1;
        if (sign != std::string::npos) {
            std::istringstream(entry.substr(sign + 1)) >> value;
        }
        values.emplace_back(static_cast<Feature>(index), value);
    }
    return values;
}

/// The words that an entry stands for, each with the features of its ending.
std::vector<std::pair<std::string, FeatureValues>> formsOf(const std::string& entry) {
    using enum Feature;
    const std::size_t mark = entry.find_first_of("+/@");
    const std::string stem = entry.substr(0, mark);
    if (mark == std::string::npos) {
        return {{entry, {}}};
    }
    if (entry[mark] == '@') {
        return {{stem + "o", {{Feminine, -1}, {Plural, -1}}},
                {stem + "os", {{Feminine, -1}, {Plural, 1}}},
                {stem + "a", {{Feminine, 1}, {Plural, -1}}},
                {stem + "as", {{Feminine, 1}, {Plural, 1}}}};
    }
    return {{stem, {{Plural, -1}}},
            {(entry[mark] == '+' ? stem : "") + entry.substr(mark + 1), {{Plural, 1}}}};
}

std::string withoutAccents(std::string_view word) {
    std::string bare = tokenizing::inForm(tokenizing::UnicodeForm::Nfd, word);
    std::erase_if(bare, [](unsigned char byte) { return byte >= 0x80; });
    return bare;
}

/// By the tokens' ids.
std::map<long long, Features> readLexicon() {
    std::map<std::string, Features> words;
    FeatureValues heading;
    std::istringstream lines{std::string(embeddedFile("lexicon.txt").value())};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('[')) {
            heading = readHeading(line);
            continue;
        }
        std::istringstream entries(line.starts_with('#') ? "" : line);
        for (std::string entry; entries >> entry;) {
            for (auto [word, values] : formsOf(entry)) {
                Features& features = words[word];
                values.insert(values.end(), heading.begin(), heading.end());
                for (const auto& [feature, value] : values) {
                    features.at(static_cast<std::size_t>(feature)) = value;
                }
            }
        }
    }
    std::map<long long, Features> byId;
    for (const auto& [word, features] : words) {
        byId[wordToken(word, 0).id] = features;
        byId.try_emplace(wordToken(withoutAccents(word), 0).id, features);
    }
    return byId;
}

} // namespace

std::optional<Features> featuresOf(const Token& word) {
    static const std::map<long long, Features> lexicon = readLexicon();
    const auto found = lexicon.find(word.id);
    return found != lexicon.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace miradas
