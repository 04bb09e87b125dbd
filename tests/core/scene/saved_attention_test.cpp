#include "core/analysis/evaluate.h"
#include "core/scene/saved/arrays.h"
#include "core/scene/saved/saved_attention.h"
#include "tests/support/failures.h"
#include "tests/support/numbers.h"

#include <gmock/gmock.h>

namespace miradas::test {
namespace {

using testing::ElementsAre;

Pass savedPass(const std::string& file, const SavedReading& reading = {}) {
    return openMaps({.weights = WeightSource::Maps, .model = fixturePath("npy/" + file), .saved = reading},
                    {}, {});
}

/// The fixtures' digits are each weight's layer, item, head, query and key.
float savedWeight(const Pass& pass, int layer, int head, int row, int column) {
    return pass.stacks.front().layers.at(layer).at(head).weights(row, column);
}

TEST(SavedAttention, EveryContainerGivesEachWeightItsPlace) {
    for (const char* file : {"attention.npy", "attention.npz", "attention_fortran.npy"}) {
        const Pass pass = savedPass(file);
        EXPECT_EQ(pass.stacks.front().stack, Stack::Cross) << file;
        for (int index = 0; index < 36; ++index) {
            const auto [layer, head, query, key] =
                std::array{index / 18, index / 6 % 3, index / 3 % 2, index % 3};
            EXPECT_NEAR(savedWeight(pass, layer, head, query, key),
                        layer / 1e1 + head / 1e3 + query / 1e4 + key / 1e5, 1e-7)
                << file;
        }
    }
}

TEST(SavedAttention, TheUserChoosesTheItemAndTheAxes) {
    EXPECT_NEAR(savedWeight(savedPass("attention.npz", {.item = 1}), 1, 2, 1, 0), 0.1121, 1e-7);
    EXPECT_NEAR(savedWeight(savedPass("attention.npy", {.axes = "blhkq", .item = 1}), 0, 1, 2, 1), 0.10112,
                1e-7);
    const Pass labelled = savedPass("attention.npy", {.labels = "a b <s>", .queryLabels = "x\ny"});
    EXPECT_TRUE(labelled.stacks.front().keys[2].special);
    EXPECT_EQ(labelled.stacks.front().queries[1].label, "y");
}

TEST(SavedAttention, WhatCannotBeReadIsRefusedWithItsCause) {
    const auto problem = [](const char* file, const SavedReading& reading = {}) {
        return problemOf<SceneProblem>([&] { savedPass(file, reading); });
    };
    EXPECT_EQ(problem("six_axes.npy"), SceneProblem::NotAttention);
    EXPECT_EQ(problem("unlike.npz"), SceneProblem::NotMaps);
    EXPECT_EQ(problem("int8.npy"), SceneProblem::NotMaps);
    EXPECT_EQ(problem("float16.npy"), SceneProblem::NotWeights);
    EXPECT_EQ(problem("absent.PT"), SceneProblem::PickledMaps);
    EXPECT_EQ(problem("attention.npy", {.axes = "llhqk"}), SceneProblem::WrongAxes);
    EXPECT_EQ(problem("attention.npy", {.item = 2}), SceneProblem::OutOfRange);
    EXPECT_EQ(problem("attention.npy", {.labels = "a b"}), SceneProblem::WrongLabelCount);
}

TEST(SavedAttention, LabelsAreReadAsPeoplePasteThem) {
    EXPECT_THAT(splitLabels(" [CLS]  el\tperro "), ElementsAre("[CLS]", "el", "perro"));
    EXPECT_THAT(splitLabels("\r\nNew York\r\n\r\n is\r\n"), ElementsAre("New York", " is"));
    EXPECT_THAT(splitLabels(R"(['[CLS]', "it's", ',', '\\', 'a\'b'])"),
                ElementsAre("[CLS]", "it's", ",", "\\", "a'b"));
    EXPECT_THAT(splitLabels(" \n"), ElementsAre());
}

TEST(SavedAttention, OnlyRowsOfSharesAreTakenForAMap) {
    EXPECT_TRUE(looksLikeAttention(";a;b\na;0,25;0,75\nb;1;0"));
    EXPECT_TRUE(looksLikeAttention("0,1,2\n0.25,0.75,0\n1,0,0\n0,0,1")); // As pandas saves it.
    EXPECT_FALSE(looksLikeAttention("1,0\n0,1"));
    EXPECT_FALSE(looksLikeAttention("0.5,0.7\n0.2,0.1"));
}

} // namespace
} // namespace miradas::test
