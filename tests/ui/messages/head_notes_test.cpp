#include "core/training/built_in.h"
#include "tests/support/head_measures.h"
#include "ui/state/messages/head_notes.h"

#include <QLocale>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

void expectNotesHold(std::string_view name, Task task) {
    const Model model = builtInModel(name)->model;
    const std::vector<TrainingExample> examples = heldOutExamples(task, 1000);
    const double accuracy = 100 * accuracyOf(model, examples);
    for (const auto& [address, measured] : measureHeads(model, examples)) {
        SCOPED_TRACE(testing::Message() << "stack " << static_cast<int>(address.stack) << ", layer "
                                        << address.layer << ", head " << address.head);
        const std::array shares{measured.previous, measured.next, measured.self, measured.clue};
        const auto* const largest = std::ranges::max_element(shares);
        const auto noted = std::ranges::find_if(shippedHeads(), [&](const ShippedHead& head) {
            return head.model == name && HeadAddress{head.stack, head.layer, head.head} == address;
        });
        ASSERT_EQ(noted != shippedHeads().end(), *largest >= 0.4);
        if (noted != shippedHeads().end()) {
            EXPECT_EQ(static_cast<int>(noted->target), largest - shares.begin());
            EXPECT_NEAR(noted->share, 100 * *largest, 0.6);
            EXPECT_NEAR(noted->accuracy, accuracy, 0.25);
            EXPECT_NEAR(noted->accuracyWithout, 100 * accuracyOf(model, examples, {address}), 0.25);
        }
    }
}

TEST(HeadNotes, OfTinyNextMatchTheirMeasurement) {
    expectNotesHold("tiny-next", Task::Next);
}

TEST(HeadNotes, OfTinyTranslateMatchTheirMeasurement) {
    expectNotesHold("tiny-translate", Task::Translate);
}

TEST(HeadNotes, QuoteTheirNumbersAndAreEmptyForOtherHeads) {
    QLocale::setDefault(QLocale::c());
    EXPECT_EQ(
        shippedHeadNote("tiny-translate", Stack::Encoder, 1, 2).toStdString(),
        "It gives 54% of its weight to the next token. With it switched off, exact translations go from "
        "99.9% to 95.4%.");
    EXPECT_TRUE(shippedHeadNote("tiny-translate", Stack::Encoder, 0, 0).isEmpty());
    EXPECT_TRUE(shippedHeadNote("gpt2", Stack::Decoder, 0, 0).isEmpty());
}

} // namespace
} // namespace miradas::test
