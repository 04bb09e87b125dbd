#pragma once

#include "core/base/random.h"
#include "core/training/setup.h"

#include <vector>

namespace miradas {

/// Every task's vocabulary starts with these.
inline constexpr std::array<std::string_view, 4> markTokens{"<pad>", "<unk>", "<s>", "</s>"};
inline constexpr int padToken = 0;
inline constexpr int unknownToken = 1;
inline constexpr int startToken = 2;
inline constexpr int endToken = 3;

/// The most tokens that a trained model reads.
inline constexpr int trainedContext = 32;

inline bool hasEncoder(Task task) {
    return task == Task::Reverse || task == Task::Translate;
}

inline bool readsWords(Task task) {
    return task == Task::Next || task == Task::Translate;
}

/// By id.
std::vector<std::string> vocabularyOf(Task task);

/// A prediction that accuracy is measured on.
struct Question {
    int row = 0;             ///< Of the decoder.
    std::vector<int> rivals; ///< The tokens that the label must beat; all of them, if empty.
    /// Where the answer can be read, or −1: in the source, the word to translate or the letter to copy; in
    /// the decoder's own text, the noun to agree with or the letter that followed the time before.
    int clue = -1;
};

struct TrainingExample {
    std::vector<int> source; ///< What the encoder reads, if there is one.
    std::vector<int> text;   ///< What the decoder reads.
    std::vector<int> labels; ///< What should follow each token of `text`; −1 where nothing could tell.
    std::vector<Question> questions;
};

/// No example belongs to both.
enum class Split { Training, HeldOut };

/// A held-out one has at least one question.
TrainingExample randomExample(Task task, Split split, Random& random);

/// The same ones for every run; a shorter list is the start of a longer one.
std::vector<TrainingExample> heldOutExamples(Task task, int count);

} // namespace miradas
