#include "core/model/files/safetensors.h"
#include "core/training/batch.h"
#include "core/training/built_in.h"
#include "core/training/embedded_files.h"
#include "core/training/trainer.h"
#include "tests/core/training/texts.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

#include <mutex>

namespace miradas::test {
namespace {

const std::map<std::string, Task> shippedTasks{{"tiny-next", Task::Next},
                                               {"tiny-translate", Task::Translate}};

std::string translationOf(const std::string& text) {
    static const BuiltInModel translator = builtInModel("tiny-translate").value();
    return continuationOf(translator.model, translator.tokenizer, text);
}

TEST(BuiltInModels, AreSmallAndFitTodaysGrammarAndSetup) {
    std::size_t size = 0;
    for (const auto& [name, task] : shippedTasks) {
        for (const auto& [file, bytes] : checkpointFiles(Trainer(shippedSetup(task)))) {
            const std::string_view shipped =
                embeddedFile(std::string("models/").append(name + '/').append(file)).value();
            EXPECT_TRUE(file == "model.safetensors" ? shipped.size() == bytes.size() : shipped == bytes)
                << file;
            size += shipped.size();
        }
    }
    EXPECT_LT(size, 4'000'000);
    EXPECT_FALSE(builtInModel("tiny"));
}

TEST(BuiltInModels, GetHeldOutSentencesRight) {
    for (const auto& [name, task] : shippedTasks) {
        EXPECT_GE(accuracyOf(builtInModel(name)->model, heldOutExamples(task, 3000)), 0.98) << name;
    }
}

TEST(BuiltInModels, TokenizeAndAttendAsInTransformers) {
    for (const std::string_view name : builtInModelNames) {
        const auto [model, tokenizer] = builtInModel(name).value();
        const SafetensorsFile expected(fixturePath("training/" + std::string(name) + ".safetensors"));
        const auto integers = [&](const std::string& tensor) {
            const std::vector<std::int64_t> values = expected.readIntegers(tensor);
            return std::vector<int>(values.begin(), values.end());
        };
        const auto texts = nlohmann::json::parse(expected.metadata().at("texts"));
        ModelInput input = inputOf(tokenizer, texts[0]);
        EXPECT_EQ(input.ids, integers("ids0"));
        EXPECT_EQ(inputOf(tokenizer, texts[1]).ids, integers("ids1"));
        input.targetIds = model.topology == Topology::Decoder ? std::vector<int>() : integers("target");

        std::mutex mutex;
        std::map<HeadAddress, Matrix> heads;
        forward(model, input, {.onWeights = [&](const HeadAddress& at, const MatrixView& weights) {
                    const auto [stack, layer, head] = at;
                    const std::lock_guard lock(mutex);
                    heads[{stack, layer, head}] = weights;
                }});
        EXPECT_EQ(heads.size(), 8 * model.stacks().size());
        for (const auto& [address, weights] : heads) {
            Matrix reference(weights.rows(), weights.cols());
            expected.readFloats(std::array{"encoder", "decoder", "cross"}.at(static_cast<int>(address.stack)),
                                (address.layer * model.heads(address.stack) + address.head) * weights.size(),
                                std::span(reference.data(), reference.size()));
            EXPECT_LT(relativeError(weights, reference), 1e-4);
        }
    }
}

TEST(TinyTranslate, TranslatesTheLessonsSentences) {
    EXPECT_EQ(translationOf("El perro ladra."), "the dog barks");
    EXPECT_EQ(translationOf("el perro negro"), "the black dog");
    EXPECT_EQ(translationOf("Me senté en el banco"), "i sat on the bench");
    EXPECT_EQ(translationOf("¡Abrí una cuenta en el banco!"), "i opened an account at the bank");
    EXPECT_EQ(translationOf("el perro persiguió la pelota porque estaba emocionado"),
              "the dog chased the ball because it was excited");
    EXPECT_EQ(translationOf("el gato de Ana persigue al ratón"), "ana's cat chases the mouse");
    EXPECT_EQ(translationOf(exampleText(Task::Translate)), "the black dog eats a red apple");
}

TEST(TinyTranslate, CrossesNounAndAdjective) {
    const auto [model, tokenizer] = builtInModel("tiny-translate").value();
    ModelInput input = inputOf(tokenizer, "el perro negro");
    input.targetIds = {startToken, static_cast<int>(*tokenizer.idOf("the")),
                       static_cast<int>(*tokenizer.idOf("black"))};
    TracedLayer traced = retrace(model, forward(model, input), Stack::Cross, 1);
    traceHead(traced, 0, traced.trace);
    const SharedMatrix weights = traced.trace.at({"weights", 0}).values;
    EXPECT_GT(weights(1, 2), 0.5); // About to write "black", it reads «negro».
    EXPECT_GT(weights(2, 1), 0.5);
}

TEST(TinyTranslate, GetsMostOfAClassesSentencesRight) {
    std::ifstream lines(fixturePath("training/class_sentences.tsv"));
    int right = 0;
    for (std::string spanish, english; std::getline(lines, spanish, '\t') && std::getline(lines, english);) {
        right += translationOf(spanish) == english ? 1 : 0;
    }
    EXPECT_GE(right, 32);
}

TEST(TinyNext, AgreesWithTheSubjectPastAnotherNoun) {
    const auto [model, tokenizer] = builtInModel("tiny-next").value();
    for (const auto& [text, right, wrong] :
         {std::array{"El perro persiguió la pelota porque estaba", "emocionado", "emocionada"},
          {"la gata persiguió el balón porque estaba", "emocionada", "emocionado"},
          {"las llaves del profesor", "son", "es"},
          {"the dogs that are under the table", "are", "is"}}) {
        const Matrix logits = logitsOf(model, forward(model, inputOf(tokenizer, text)));
        EXPECT_GT(logits(0, *tokenizer.idOf(right)), logits(0, *tokenizer.idOf(wrong)) + 2) << text;
    }
}

} // namespace
} // namespace miradas::test
