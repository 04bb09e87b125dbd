#include "core/attention/mask.h"
#include "tests/support/failures.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

TEST(Mask, ReadsAnyLetterCaseAndSpacing) {
    EXPECT_EQ(maskText(parseMask(" Causal + LOCAL : 2+none")), "causal+local:2");
    EXPECT_EQ(maskText(parseMask("none")), "none");
}

TEST(Mask, RefusesWhatItCannotRead) {
    const auto problem = [](const char* text) { return problemOf<MaskProblem>([&] { parseMask(text); }); };
    for (const char* text : {"", "future", "causal+", "+causal"}) {
        EXPECT_EQ(problem(text), MaskProblem::Unknown) << text;
    }
    for (const char* text :
         {"local", "local:", "local:-1", "local:1.5", "local:1 2", "window:0", "sparse:99999999999"}) {
        EXPECT_EQ(problem(text), MaskProblem::BadParameter) << text;
    }
    EXPECT_EQ(problem("causal:1"), MaskProblem::UnexpectedParameter);
}

TEST(Mask, JoinedPaddingsAppendTheLonger) {
    EXPECT_EQ(paddingOf(parseMask("padding:2+causal+padding:3")), 3);
}

} // namespace
} // namespace miradas::test
