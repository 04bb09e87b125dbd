#include "core/analysis/evaluate.h"
#include "core/model/forward.h"
#include "tests/core/scene/tiny_scene.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

TEST(Prefix, TypingOnGivesWhatAFreshPassGives) {
    for (const char* family : {"gpt2", "llama"}) {
        Scene scene{
            .text = "el perro", .weights = WeightSource::Model, .model = fixturePath("models/") + family};
        const Sources sources;
        Result typed = evaluate(scene, {}, {.sources = sources});
        for (const char* text : {"el perro ladra", "el perro lame al perro", "el perro lame", "el gato"}) {
            scene.text = text;
            typed = evaluate(scene, {.focus = {.layer = 1}}, {.previous = &typed, .sources = sources});
            const Result fresh = evaluate(scene, {.focus = {.layer = 1}});
            EXPECT_GT(typed.pass->kept->stacks.at(Stack::Decoder).reused, 0) << text;
            EXPECT_LT(relativeError(typed.trace.at({"output"}).values.view(),
                                    fresh.trace.at({"output"}).values.view()),
                      1e-5);
            const HeadMap& reused = typed.maps().layers[1][1];
            EXPECT_LT(relativeError(reused.weights.view(), fresh.maps().layers[1][1].weights.view()), 1e-5);
            EXPECT_LT(relativeError(reused.rowScores.view(), fresh.maps().layers[1][1].rowScores.view()),
                      1e-5);
        }
    }
}

TEST(Prefix, EveryStageIsThatOfAFreshPassAfterAnyEdits) {
    const std::array<std::string, 4> words{" el", " perro", " ladra", " a"};
    for (const char* family : {"gpt2", "llama", "qwen2", "gpt_neox"}) {
        Random random(1, family);
        Scene scene = tinyScene(family, "el");
        const Sources sources;
        Result typed = evaluate(scene, {}, {.sources = sources});
        for (int round = 0; round < 60; ++round) {
            const bool erases = scene.text.size() > 110 || (scene.text.size() > 20 && random.below(5) == 0);
            erases ? scene.text.resize(scene.text.size() - random.below(18))
                   : void(scene.text += words.at(random.below(4)));
            scene.block = random.below(6) > 0 ? BlockKind::PreNorm : BlockKind::None;
            const View view{.focus = {.layer = round / 15 % 2}};
            typed = evaluate(scene, view, {.previous = &typed, .sources = sources});
            for (const Result fresh = evaluate(scene, view); const Stage& stage : fresh.trace.stages()) {
                ASSERT_LT(relativeError(typed.trace.at(stage.id).values.view(), stage.values.view()), 1e-4)
                    << family << ' ' << round << ' ' << stage.id.text();
            }
        }
    }
}

TEST(Prefix, KeptRowsHoldWhatWasAddedAndShareALongBeginning) {
    Random random(1, "rows");
    SharedMatrix expected = gaussianMatrix(random, 100, 3);
    KeptRows kept = KeptRows().continued(0, expected);
    EXPECT_EQ(kept.continued(99, gaussianMatrix(random, 5, 3)).top(99).row(0), expected.row(0));
    for (int round = 0; round < 200; ++round) {
        const int count = std::max(0, kept.rows() - random.below(round % 20 == 0 ? 200 : 4));
        const SharedMatrix added = gaussianMatrix(random, 1 + random.below(12), 3);
        expected = stacked(expected.rowsBetween(0, count), added);
        kept = kept.continued(count, added);
        ASSERT_EQ(kept.whole(), expected) << round;
    }
}

TEST(Prefix, PooledMapsAreReusedInWholeCells) {
    constexpr int count = 1030; // Over the size at which 16 heads are kept in full.
    Random random(1, "pooled");
    const SharedMatrix mask(maskMatrix(parseMask("causal"), count, count));
    Matrix weights = gaussianMatrix(random, count, count).view() + mask.view();
    Softmax{}.apply(weights);
    const auto mapsOf = [&](int tokens) {
        return StackMaps(Stack::Decoder, Tokens(tokens), Tokens(tokens), {mask.block(0, 0, tokens, tokens)},
                         16);
    };
    StackMaps earlier = mapsOf(count - 3);
    StackMaps whole = mapsOf(count);
    StackMaps extended = mapsOf(count);
    ASSERT_EQ(earlier.pool, 2);
    earlier.record(0, 0, weights.topLeftCorner(count - 3, count - 3));
    whole.record(0, 0, weights);
    extended.record(0, 0, weights.bottomRows(4), earlier.layers[0].data());
    EXPECT_EQ(extended.layers[0][0].weights, whole.layers[0][0].weights);
}

} // namespace
} // namespace miradas::test
