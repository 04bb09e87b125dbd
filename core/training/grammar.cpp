#include "core/training/grammar.h"

#include "core/base/random.h"
#include "core/training/embedded_files.h"

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>

namespace miradas::grammar {
namespace {

using Fields = std::vector<std::string>;

/// Without the empty ones.
Fields fieldsOf(std::string_view text, char separator) {
    Fields fields;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (end > start) {
            fields.emplace_back(text.substr(start, end - start));
        }
        start = end + 1;
    }
    return fields;
}

/// What comes before the first `mark`, and what follows it.
std::array<std::string, 2> around(const std::string& text, char mark) {
    const std::size_t at = text.find(mark);
    return {text.substr(0, at), at == std::string::npos ? "" : text.substr(at + 1)};
}

bool namesCategory(const std::string& field) {
    return field.front() >= 'A' && field.front() <= 'Z';
}

/// The index of `name`, which is appended if it is new.
int placeIn(Fields& names, const std::string& name) {
    const int place = std::ranges::find(names, name) - names.begin();
    if (place == std::ssize(names)) {
        names.push_back(name);
    }
    return place;
}

class GrammarReader {
public:
    void readLine(const std::string& line) {
        const auto [left, right] = around(line, '=');
        const Fields head = fieldsOf(left, ' ');
        if (head.empty() || head[0].starts_with('#')) {
            return;
        }
        if (head[0] == "feature" || head[0] == "agreeing") {
            readFeature(fieldsOf(right, ' '), head[0] == "agreeing");
        } else if (head[0] == "group") {
            m_values[head.at(1)] = valuesOf(fieldsOf(right, ' ').at(0));
        } else if (head[0] == "table") {
            m_tables[head.at(1)] = around(right, '|');
        } else if (head[0] == "endings") {
            m_endings[head.at(1)] = fieldsOf(right, ' ');
        } else if (head[0] == "join") {
            m_joins.push_back(line);
        } else if (head[0] == "words" || head[0] == "particles") {
            m_section = {head.at(1), m_tables.at(head.at(2)), head[0] == "words"};
        } else if (namesCategory(head[0])) {
            readRule(head, right);
        } else {
            readWord(around(line, '|'));
        }
    }

    Grammar finish() {
        for (const std::string& line : m_joins) {
            readJoin(line);
        }
        m_grammar.categories.resize(m_categories.size());
        for (std::size_t category = 0; category < m_categories.size(); ++category) {
            if (m_grammar.categories[category].empty()) {
                throw std::invalid_argument(m_categories[category]);
            }
        }
        return std::move(m_grammar);
    }

private:
    struct Section {
        std::string category; ///< With its features.
        PerLanguage<std::string> columns;
        bool content = false;
    };

    void readFeature(const Fields& values, bool agreeing) {
        Features all = 0;
        for (const std::string& value : values) {
            if (m_nextValue == 0) {
                throw std::out_of_range(value);
            }
            all |= m_values[value] = m_nextValue;
            m_nextValue <<= 1U;
        }
        m_grammar.features.push_back(all);
        if (agreeing) {
            m_grammar.agreeing.push_back(all);
        }
    }

    Features valuesOf(const std::string& names) const {
        Features values = 0;
        for (const std::string& name : fieldsOf(names, '.')) {
            values |= m_values.at(name);
        }
        return values;
    }

    /// A feature that the names do not mention may take any value.
    Features featuresOf(const std::string& names) const {
        Features values = valuesOf(names);
        for (const Features feature : m_grammar.features) {
            values |= (values & feature) == 0 ? feature : 0;
        }
        return values;
    }

    Words wordsOf(const Fields& spellings) {
        Words words;
        for (const std::string& spelling : spellings) {
            const auto [entry, isNew] = m_words.emplace(spelling, m_words.size());
            if (isNew) {
                m_grammar.words.push_back(spelling);
            }
            words.push_back(entry->second);
        }
        return words;
    }

    void addOption(const std::string& head, Option option) {
        const auto [name, features] = around(head, '.');
        option.features = featuresOf(features);
        const int category = placeIn(m_categories, name);
        m_grammar.categories.resize(m_categories.size());
        m_grammar.categories[category].push_back(std::move(option));
    }

    Fields spellingsOf(const std::string& text) const {
        Fields spellings;
        for (const std::string& field : fieldsOf(text, ' ')) {
            const auto [stem, endings] = around(field, '+');
            for (const std::string& ending : endings.empty() ? Fields{"_"} : m_endings.at(endings)) {
                spellings.push_back(ending == "-" ? ending : stem + (ending == "_" ? "" : ending));
            }
        }
        return spellings;
    }

    void readWord(const PerLanguage<std::string>& sides) {
        Option word{.isNoun = around(m_section.category, '.')[0] == "Noun"};
        for (const int language : {spanish, english}) {
            const Fields columns = fieldsOf(m_section.columns.at(language), ' ');
            const Fields spellings = spellingsOf(sides.at(language));
            if (columns.empty() || spellings.size() != columns.size()) {
                throw std::out_of_range(sides.at(language));
            }
            for (std::size_t column = 0; column < columns.size(); ++column) {
                word.forms.at(language).push_back(
                    {featuresOf(columns[column]),
                     spellings[column] == "-" ? Words() : wordsOf(fieldsOf(spellings[column], '~'))});
            }
            word.meaning = m_section.content ? stableHash(spellings.front()) : 0;
        }
        addOption(m_section.category, std::move(word));
    }

    void readRule(const Fields& head, const std::string& body) {
        Option rule{.weight = head.size() > 1 ? std::stoi(head[1]) : 1};
        const auto sides = body.contains('|') ? around(body, '|') : std::array{body, body};
        Fields parts;
        Fields variables{""};
        for (const int language : {spanish, english}) {
            for (const std::string& field : fieldsOf(sides.at(language), ' ')) {
                if (!namesCategory(field)) {
                    rule.symbols.at(language).push_back({.word = wordsOf({field}).front()});
                    continue;
                }
                // Name:variable.features>reading!
                const auto [phrase, reading] = around(around(field, '!')[0], '>');
                const auto [key, features] = around(phrase, '.');
                const auto [name, variable] = around(key, ':');
                const int part = placeIn(parts, key);
                if (part == std::ssize(rule.parts)) {
                    rule.parts.push_back({placeIn(m_categories, name), placeIn(variables, variable)});
                }
                rule.parts[part].features &= featuresOf(features);
                rule.symbols.at(language).push_back({-1, part, valuesOf(reading), field.ends_with('!')});
            }
        }
        rule.variables = std::ssize(variables);
        addOption(head[0], std::move(rule));
    }

    void readJoin(const std::string& line) {
        const auto [left, right] = around(line, '=');
        const auto [pattern, brackets] = around(left, '(');
        const Fields head = fieldsOf(pattern, ' ');
        if (head.size() < 3) {
            throw std::invalid_argument(line);
        }
        Join join{.before = wordsOf({head.begin() + 2, head.end()}), .after = wordsOf(fieldsOf(right, ' '))};
        const Fields followers = fieldsOf(around(brackets, ')')[0], ' ');
        for (const std::string& word : followers.empty() ? std::span<std::string>() : m_grammar.words) {
            join.followers.push_back(std::ranges::any_of(followers, [&](const std::string& follower) {
                return follower.ends_with('*') ? word.starts_with(around(follower, '*')[0])
                                               : word == follower;
            }));
        }
        m_grammar.joins.at(head[1] == "spanish" ? spanish : english).push_back(std::move(join));
    }

    Grammar m_grammar;
    Features m_nextValue = 1;
    std::map<std::string, Features> m_values{{"any", 0}};
    std::map<std::string, PerLanguage<std::string>> m_tables;
    std::map<std::string, Fields> m_endings;
    std::map<std::string, int> m_words;
    Fields m_categories{"Sentence"};
    Fields m_joins; ///< Read last, when the words that may follow are known.
    Section m_section;
};

} // namespace

Grammar parseGrammar(std::string_view text) {
    GrammarReader reader;
    for (const std::string& line : fieldsOf(text, '\n')) {
        try {
            reader.readLine(line);
        } catch (const std::logic_error&) {
            throw std::invalid_argument(line);
        }
    }
    return reader.finish();
}

const Grammar& builtInGrammar() {
    static const Grammar grammar = [] {
        std::string text;
        for (const std::string name : {"forms", "nouns", "verbs", "modifiers", "sentences"}) {
            text += embeddedFile("grammars/" + name + ".txt").value();
        }
        return parseGrammar(text);
    }();
    return grammar;
}

} // namespace miradas::grammar
