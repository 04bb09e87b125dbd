#include "core/training/examples.h"

#include "core/training/sentences.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace miradas {
namespace {

constexpr std::array<std::string_view, 43> alphabet{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k",
                                                    "l", "m", "n", "ñ", "o", "p", "q", "r", "s", "t", "u",
                                                    "v", "w", "x", "y", "z", "á", "é", "í", "ó", "ú", "ü",
                                                    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
constexpr int firstWordToken = markTokens.size();

/// Whether a sequence of letters belongs to the split. One in ten is held out.
bool lettersBelong(const std::vector<int>& letters, Split split) {
    const bool heldOut = Random(0, std::string(letters.begin(), letters.end())).below(10) == 0;
    return heldOut == (split == Split::HeldOut);
}

/// The decoder reads the start token and `answer`, and should give `answer` and the end token.
TrainingExample exampleToWrite(const std::vector<int>& answer) {
    TrainingExample example{.text = {startToken}, .labels = answer};
    example.text.insert(example.text.end(), answer.begin(), answer.end());
    example.labels.push_back(endToken);
    return example;
}

/// Every token of `answer` is a question.
TrainingExample exampleToConvert(std::vector<int> source, const std::vector<int>& answer) {
    TrainingExample example = exampleToWrite(answer);
    example.source = std::move(source);
    example.source.push_back(endToken);
    for (int row = 0; row < std::ssize(example.text); ++row) {
        example.questions.push_back({row});
    }
    return example;
}

std::optional<TrainingExample> reversal(Split split, Random& random) {
    std::vector<int> letters(2 + random.below(11));
    std::ranges::generate(letters, [&] { return firstWordToken + random.below(alphabet.size()); });
    if (!lettersBelong(letters, split)) {
        return std::nullopt;
    }
    TrainingExample example = exampleToConvert(letters, {letters.rbegin(), letters.rend()});
    for (int row = 0; row < std::ssize(letters); ++row) {
        example.questions[row].clue = std::ssize(letters) - 1 - row;
    }
    return example;
}

/// Different letters, and then stretches of them again. The stretches start anywhere, because on whole
/// repetitions a model learns to count letters or to look a fixed distance back, and grows no induction head.
std::optional<TrainingExample> repetition(Split split, Random& random) {
    constexpr int length = 24;
    const int period = 3 + random.below(12);
    std::vector<int> letters(alphabet.size());
    std::iota(letters.begin(), letters.end(), firstWordToken);
    for (int place = 0; place < period; ++place) {
        std::swap(letters[place], letters[place + random.below(std::ssize(letters) - place)]);
    }
    letters.resize(period);
    if (!lettersBelong(letters, split)) {
        return std::nullopt;
    }
    // A stretch runs on to the last letter, so that every other letter is always followed by the same one.
    while (std::ssize(letters) < length) {
        for (int place = random.below(period - 1); place < period; ++place) {
            letters.push_back(letters[place]);
        }
    }
    letters.resize(length);
    TrainingExample example = exampleToWrite(letters);
    const std::vector<int>& text = example.text;
    for (int row = 0; row <= length; ++row) {
        const int first = std::ranges::find(text, text[row]) - text.begin();
        example.labels[row] = first < row ? text[first + 1] : -1;
        if (first < row && first < period) {
            example.questions.push_back({.row = row, .clue = first + 1});
        }
    }
    return example;
}

std::vector<int> tokensOfWords(const std::vector<grammar::Spoken>& words) {
    std::vector<int> tokens;
    tokens.reserve(words.size() + 1);
    for (const grammar::Spoken& spoken : words) {
        tokens.push_back(firstWordToken + spoken.word);
    }
    return tokens;
}

TrainingExample continuation(const std::vector<grammar::Spoken>& words) {
    TrainingExample example = exampleToWrite(tokensOfWords(words));
    for (int row = 0; row < std::ssize(words); ++row) {
        if (words[row].rivals.empty()) {
            continue;
        }
        const auto noun = std::ranges::find_if(words, [&](const grammar::Spoken& other) {
            return other.variable == words[row].variable && other.isNoun;
        });
        Question question{row, words[row].rivals, 1 + static_cast<int>(noun - words.begin())};
        std::ranges::for_each(question.rivals, [](int& rival) { rival += firstWordToken; });
        example.questions.push_back(std::move(question));
    }
    return example;
}

TrainingExample translation(const grammar::Sentence& sentence) {
    const auto& [spanish, english] = sentence;
    TrainingExample example = exampleToConvert(tokensOfWords(spanish), tokensOfWords(english));
    for (std::size_t row = 0; row < english.size(); ++row) {
        if (english[row].meaning != 0) {
            example.questions[row].clue =
                std::ranges::find(spanish, english[row].origin, &grammar::Spoken::origin) - spanish.begin();
        }
    }
    return example;
}

/// Nothing if what was drawn belongs to the other split.
std::optional<TrainingExample> drawExample(Task task, Split split, Random& random) {
    if (!readsWords(task)) {
        return task == Task::Reverse ? reversal(split, random) : repetition(split, random);
    }
    const grammar::Sentence sentence = grammar::randomSentence(grammar::builtInGrammar(), random);
    if (grammar::hasWithheldPair(sentence) != (split == Split::HeldOut)) {
        return std::nullopt;
    }
    return task == Task::Translate ? translation(sentence) : continuation(sentence.at(random.below(2)));
}

} // namespace

std::vector<std::string> vocabularyOf(Task task) {
    std::vector<std::string> tokens(markTokens.begin(), markTokens.end());
    if (readsWords(task)) {
        std::ranges::copy(grammar::builtInGrammar().words, std::back_inserter(tokens));
    } else {
        tokens.insert(tokens.end(), alphabet.begin(), alphabet.end());
    }
    return tokens;
}

TrainingExample randomExample(Task task, Split split, Random& random) {
    while (true) {
        std::optional<TrainingExample> example = drawExample(task, split, random);
        if (example && (split == Split::Training || !example->questions.empty())) {
            return std::move(*example);
        }
    }
}

std::vector<TrainingExample> heldOutExamples(Task task, int count) {
    Random random(0, "held out");
    std::vector<TrainingExample> examples(std::max(0, count));
    std::ranges::generate(examples, [&] { return randomExample(task, Split::HeldOut, random); });
    return examples;
}

} // namespace miradas
