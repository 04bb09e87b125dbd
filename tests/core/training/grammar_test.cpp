#include "core/training/examples.h"
#include "core/training/sentences.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace miradas::grammar {
namespace {

std::string textOf(const Grammar& grammar, const std::vector<Spoken>& words) {
    std::string text;
    for (const Spoken& spoken : words) {
        text += (text.empty() ? "" : " ") + grammar.words[spoken.word];
    }
    return text;
}

/// Each as "Spanish | English".
std::set<std::string> sampleOf(const Grammar& grammar, int count) {
    Random random(1, "sample");
    std::set<std::string> sentences;
    for (int index = 0; index < count; ++index) {
        const Sentence sentence = randomSentence(grammar, random);
        sentences.insert(textOf(grammar, sentence[spanish]) + " | " + textOf(grammar, sentence[english]));
    }
    return sentences;
}

const std::string smallGrammar = R"(
agreeing gender = m f
table one = any | any
table two = m f | any
endings o = o a
join spanish a el = al
join english a ( o* ) = an
words Noun.m one
    perro | dog
words Noun.f one
    lechuza | owl
particles The two
    el la | a
words Color two
    negr+o | black
)";

TEST(Grammar, AgreesReordersAndJoins) {
    const Grammar grammar =
        parseGrammar(smallGrammar + "Sentence = a The Noun | The Noun\nSentence = Noun Color | Color Noun");
    EXPECT_THAT(sampleOf(grammar, 100),
                testing::ElementsAre("a la lechuza | an owl", "al perro | a dog", "lechuza negra | black owl",
                                     "perro negro | black dog"));
}

TEST(Grammar, CheckedWordsKnowTheirWrongForms) {
    const Grammar grammar = parseGrammar(smallGrammar + "Sentence = Noun.m Noun:o.f Color!");
    Random random(1, "rivals");
    const Sentence sentence = randomSentence(grammar, random);
    EXPECT_EQ(textOf(grammar, sentence[spanish]), "perro lechuza negro");
    ASSERT_EQ(sentence[spanish][2].rivals.size(), 1);
    EXPECT_EQ(grammar.words[sentence[spanish][2].rivals[0]], "negra");
    EXPECT_THAT(sentence[english][2].rivals, testing::IsEmpty());
}

TEST(Grammar, MistakesInItAreRefused) {
    for (const char* mistake :
         {"", "Sentence = Missing", "Sentence = Noun.neuter", "Sentence = Noun\nrojo | red"}) {
        EXPECT_THROW(parseGrammar(smallGrammar + mistake), std::invalid_argument) << mistake;
    }
}

TEST(BuiltInGrammar, GivesEachSpanishSentenceOneTranslation) {
    std::string previous;
    for (const std::string& sentence : sampleOf(builtInGrammar(), 100'000)) {
        const std::string source = sentence.substr(0, sentence.find('|'));
        ASSERT_NE(source, previous) << sentence;
        previous = source;
    }
}

TEST(BuiltInGrammar, ContractsAndChoosesArticles) {
    for (const std::string& sentence : sampleOf(builtInGrammar(), 30'000)) {
        const std::string english = " " + sentence.substr(sentence.find('|') + 2);
        for (const char* wrong : {" a el ", " de el ", " la agua ", " y i"}) {
            ASSERT_EQ((" " + sentence).find(wrong), std::string::npos) << sentence;
        }
        for (const char* wrong : {" a a", " a e", " a i", " a o", " a ugly", " a uncle", " an university"}) {
            ASSERT_EQ(english.find(wrong), std::string::npos) << sentence;
        }
    }
}

TEST(BuiltInGrammar, TellsABenchFromABank) {
    const std::set<std::string> sentences = sampleOf(builtInGrammar(), 100'000);
    EXPECT_TRUE(sentences.contains("me senté en el banco | i sat on the bench"));
    EXPECT_TRUE(sentences.contains("abrí una cuenta en el banco | i opened an account at the bank"));
}

TEST(Examples, HeldOutOnesNeverAppearInTraining) {
    for (const Task task : {Task::Reverse, Task::Repeat, Task::Next, Task::Translate}) {
        const auto inputOf = [](const TrainingExample& each) {
            return each.source.empty() ? each.text : each.source;
        };
        std::set<std::vector<int>> heldOut;
        for (const TrainingExample& example : heldOutExamples(task, 2000)) {
            heldOut.insert(inputOf(example));
        }
        EXPECT_GT(heldOut.size(), 1500);
        Random random(1, "training");
        for (int index = 0; index < 20'000; ++index) {
            ASSERT_FALSE(heldOut.contains(inputOf(randomExample(task, Split::Training, random))));
        }
    }
}

TEST(Examples, LettersAreCopiedFromTheirClues) {
    for (const Task task : {Task::Reverse, Task::Repeat}) {
        for (const TrainingExample& example : heldOutExamples(task, 200)) {
            for (const Question& question : example.questions) {
                const std::vector<int>& clues = task == Task::Reverse ? example.source : example.text;
                EXPECT_EQ(example.labels[question.row], question.clue < 0 ? endToken : clues[question.clue]);
            }
        }
    }
}

} // namespace
} // namespace miradas::grammar
