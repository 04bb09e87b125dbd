#include "core/training/sentences.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <span>

namespace miradas::grammar {
namespace {

Features lowestValue(Features values) {
    return values & ~(values - 1);
}

/// Picks options from the top down, narrowing the features that they share, and only then spells the words,
/// so that an article can agree with the noun after it. A step that meets a dead end returns false.
class Derivation {
public:
    Derivation(const Grammar& grammar, Random& random) : m_grammar(grammar), m_random(random) {}

    std::optional<Sentence> sentence() {
        m_nodes.assign(1, {});
        m_variables.assign(1, anyFeatures);
        if (!expand(0, 0)) {
            return std::nullopt;
        }
        std::ranges::for_each(m_variables, [&](Features& variable) { settle(variable); });
        Sentence sentence;
        for (const int language : {spanish, english}) {
            std::vector<Spoken>& text = sentence.at(language);
            text.reserve(maxSentenceWords);
            if (!spell({.part = 0}, language, text) || std::ssize(text) > maxSentenceWords) {
                return std::nullopt;
            }
            for (const Join& join : m_grammar.joins.at(language)) {
                applyJoin(join, text);
            }
        }
        return sentence;
    }

private:
    struct Node {
        const Option* option = nullptr;
        int variable = 0;
        int firstPart = 0;
    };

    bool possible(Features values) const {
        return std::ranges::all_of(m_grammar.features, [&](Features each) { return (values & each) != 0; });
    }

    /// `values` with the one `value` in place of the others of its feature.
    Features replaced(Features values, Features value) const {
        for (const Features feature : m_grammar.features) {
            values &= (feature & value) != 0 ? ~feature : anyFeatures;
        }
        return values | value;
    }

    const Option* choose(int category, Features values) {
        m_fitting.clear();
        int total = 0;
        for (const Option& option : m_grammar.categories[category]) {
            if (possible(option.features & values)) {
                m_fitting.emplace_back(total += option.weight, &option);
            }
        }
        if (total == 0) {
            return nullptr;
        }
        return std::ranges::upper_bound(m_fitting, m_random.below(total), {}, &Fitting::first)->second;
    }

    bool expand(int node, int category) {
        const int own = m_nodes[node].variable;
        const Option* option = choose(category, m_variables[own]);
        if (option == nullptr) {
            return false;
        }
        m_variables[own] &= option->features;
        const int firstPart = std::ssize(m_nodes);
        const int lastVariable = std::ssize(m_variables) - 1;
        m_nodes[node] = {option, own, firstPart};
        m_variables.resize(lastVariable + option->variables, anyFeatures);
        for (const Part& part : option->parts) {
            const int variable = part.variable == 0 ? own : lastVariable + part.variable;
            m_variables[variable] &= part.features;
            m_nodes.push_back({.variable = variable});
        }
        for (int part = 0; part < std::ssize(option->parts); ++part) {
            if (!expand(firstPart + part, option->parts[part].category)) {
                return false;
            }
        }
        return true;
    }

    /// Leaves one value of each feature.
    void settle(Features& variable) {
        for (const Features feature : m_grammar.features) {
            Features values = variable & feature;
            for (int skipped = m_random.below(std::popcount(values)); skipped > 0; --skipped) {
                values &= values - 1;
            }
            variable = (variable & ~feature) | lowestValue(values);
        }
    }

    /// Null if the word has no such form.
    const Words* formOf(const std::vector<Form>& forms, Features values) const {
        const auto form = std::find_if(forms.rbegin(), forms.rend(),
                                       [&](const Form& each) { return possible(each.features & values); });
        return form == forms.rend() || form->words.empty() ? nullptr : &form->words;
    }

    Words rivalsOf(const std::vector<Form>& forms, Features values, int word) const {
        std::vector<Features> variants{values};
        for (const Features feature : m_grammar.agreeing) {
            for (const Features variant : std::vector(variants)) {
                for (Features others = feature & ~values; others != 0; others &= others - 1) {
                    variants.push_back(replaced(variant, lowestValue(others)));
                }
            }
        }
        Words rivals;
        for (const Features variant : variants) {
            const Words* form = formOf(forms, variant);
            if (form != nullptr && form->front() != word && std::ranges::count(rivals, form->front()) == 0) {
                rivals.push_back(form->front());
            }
        }
        return rivals;
    }

    /// `use.part` is a node. Its reading and its check pass on to the parts that agree with it.
    bool spell(const Symbol& use, int language, std::vector<Spoken>& text) const {
        const Node& node = m_nodes[use.part];
        if (const std::vector<Form>& forms = node.option->forms.at(language); !forms.empty()) {
            const Features values = replaced(m_variables[node.variable], use.reading);
            const Words* form = formOf(forms, values);
            if (form == nullptr) {
                return false;
            }
            text.push_back({form->front(), use.part, node.variable, node.option->meaning, node.option->isNoun,
                            use.checked ? rivalsOf(forms, values, form->front()) : Words()});
            std::for_each(form->begin() + 1, form->end(),
                          [&](int word) { text.push_back({word, use.part, node.variable}); });
            return true;
        }
        for (Symbol symbol : node.option->symbols.at(language)) {
            if (symbol.part < 0) {
                text.push_back({symbol.word});
                continue;
            }
            symbol.part += node.firstPart;
            if (m_nodes[symbol.part].variable == node.variable) {
                symbol.reading = symbol.reading != 0 ? symbol.reading : use.reading;
                symbol.checked = symbol.checked || use.checked;
            }
            if (!spell(symbol, language, text)) {
                return false;
            }
        }
        return true;
    }

    /// The words that result take the places of the last ones that were there.
    static void applyJoin(const Join& join, std::vector<Spoken>& text) {
        const std::size_t length = join.before.size();
        for (std::size_t end = length; end <= text.size(); ++end) {
            const auto first = text.begin() + (end - length);
            const bool followed =
                join.followers.empty() || (end < text.size() && text[end].word < std::ssize(join.followers) &&
                                           join.followers[text[end].word]);
            if (followed &&
                std::ranges::equal(join.before, std::span(first, length), {}, {}, &Spoken::word)) {
                auto place = text.erase(first, first + (length - join.after.size()));
                for (const int word : join.after) {
                    (place++)->word = word;
                }
            }
        }
    }

    using Fitting = std::pair<int, const Option*>; ///< The weights so far, and an option.

    const Grammar& m_grammar;
    Random& m_random;
    std::vector<Node> m_nodes;
    std::vector<Features> m_variables;
    std::vector<Fitting> m_fitting;
};

} // namespace

Sentence randomSentence(const Grammar& grammar, Random& random) {
    Derivation derivation(grammar, random);
    while (true) {
        if (std::optional<Sentence> sentence = derivation.sentence()) {
            return std::move(*sentence);
        }
    }
}

bool hasWithheldPair(const Sentence& sentence) {
    std::uint64_t previous = 0;
    for (const Spoken& spoken : sentence[english]) {
        if (spoken.meaning != 0) {
            if (previous != 0 && Random(previous, "withheld", spoken.meaning).below(20) == 0) {
                return true;
            }
            previous = spoken.meaning;
        }
    }
    return false;
}

} // namespace miradas::grammar
