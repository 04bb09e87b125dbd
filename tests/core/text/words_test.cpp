#include "core/text/words.h"

#include <gmock/gmock.h>

namespace miradas::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    for (const Token& token : splitWords(text)) {
        words.push_back(token.label);
    }
    return words;
}

TEST(Words, SeparatesSpanishPunctuation) {
    EXPECT_THAT(wordsOf("¿El niño comió?  ¡Sí,\tpingüino!"),
                ElementsAre("¿", "El", "niño", "comió", "?", "¡", "Sí", ",", "pingüino", "!"));
}

TEST(Words, DecomposedAndComposedInputAreAlike) {
    EXPECT_EQ(splitWords("nin\u0303o comio\u0301"), splitWords("niño comió"));
}

TEST(Words, AnEmojiSequenceIsOneToken) {
    EXPECT_THAT(wordsOf("hola👩\u200D🏫🇪🇸👍🏽"), ElementsAre("hola", "👩\u200D🏫", "🇪🇸", "👍🏽"));
}

TEST(Words, MarkupLookalikesStayAsTyped) {
    EXPECT_THAT(wordsOf("<s> & 1e5 %1 </s> [CLS] a<b 3,5"),
                ElementsAre("<s>", "&", "1e5", "%1", "</s>", "[CLS]", "a", "<", "b", "3,5"));
}

TEST(Words, ControlCharactersAreDropped) {
    EXPECT_THAT(wordsOf("\uFEFFpe\x01rro\u00A0\u202Eladra\r\n"), ElementsAre("perro", "ladra"));
    EXPECT_THAT(wordsOf(" \x02\n"), ElementsAre());
}

TEST(Words, LetterCaseDoesNotChangeTheWord) {
    const Tokens tokens = splitWords("Él él el");
    EXPECT_EQ(tokens[0].id, tokens[1].id);
    EXPECT_NE(tokens[1].id, tokens[2].id);
}

} // namespace
} // namespace miradas::test
