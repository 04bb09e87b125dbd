// Fine-tuned models and pairs of texts, against what transformers answers.

#include "core/model/files/safetensors.h"
#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "ui/state/files.h"

#include <fstream>

namespace miradas::test {
namespace {

QStringList askingTask(const char* command, const std::string& name, const nlohmann::json& wanted) {
    return {command,
            "--model",
            QString::fromStdString(fixturePath("tasks/" + name)),
            "--text",
            QString::fromStdString(wanted["text"]),
            "--pair",
            QString::fromStdString(wanted["pair"])};
}

TEST_F(Program, APairHasTheIdsAndWeightsOfTransformers) {
    const nlohmann::json cases = readFixture("tasks/expected.json");
    for (const auto& [name, wanted] : cases.items()) {
        ASSERT_EQ(run(askingTask("maps", name, wanted) << "-o" << "a.safetensors").status, 0) << name;
        const SafetensorsFile maps(path("a.safetensors").toStdString());
        EXPECT_EQ(nlohmann::json(maps.readIntegers("token_ids")), wanted["ids"]) << name;
        std::vector<float> row(wanted["ids"].size()); // The first of the second head.
        maps.readFloats("layer2", row.size() * row.size(), row);
        for (std::size_t key = 0; key < row.size(); ++key) {
            EXPECT_NEAR(row[key], wanted["last_map"][key], 1e-5) << name;
        }
    }
}

TEST_F(Program, PredictGivesClassesAScoreTagsOrASpan) {
    const nlohmann::json cases = readFixture("tasks/expected.json");
    const auto predicted = [&](const std::string& name) {
        return json(askingTask("predict", name, cases[name]));
    };
    EXPECT_NEAR(predicted("bert-score")["score"], cases["bert-score"]["score"], 1e-5);
    for (const char* name : {"distilbert-class", "roberta-class"}) {
        const nlohmann::json candidates = predicted(name)["candidates"];
        ASSERT_EQ(candidates.size(), 3);
        for (const nlohmann::json& each : candidates) {
            EXPECT_NEAR(each["probability"], cases[name]["classes"].at(each["label"].get<std::string>()),
                        1e-5);
        }
    }
    for (const char* name : {"distilbert-span", "roberta-span"}) {
        const nlohmann::json found = predicted(name);
        EXPECT_EQ(found["answer"], cases[name]["answer"]);
        EXPECT_NEAR(found["candidates"][0]["probability"], cases[name]["probability"], 1e-5);
    }
    const nlohmann::json tags = predicted("bert-tags")["tags"];
    ASSERT_EQ(tags.size(), cases["bert-tags"]["tags"].size());
    EXPECT_EQ(tags[0]["token"], "[CLS]");
    for (std::size_t token = 0; token < tags.size(); ++token) {
        EXPECT_EQ(tags[token]["label"], cases["bert-tags"]["tags"][token][0]);
        EXPECT_NEAR(tags[token]["probability"], cases["bert-tags"]["tags"][token][1], 1e-5);
    }
}

TEST_F(Program, ExplainGivesEachHeadsPartInAClassAScoreATagOrASpan) {
    const nlohmann::json cases = readFixture("tasks/expected.json");
    for (const auto& [name, wanted] : cases.items()) {
        const QStringList asked = askingTask("explain", name, wanted) << "--method" << "ablation";
        if (wanted.contains("answer")) {
            expectRefusal(asked + QStringList{"--answer", "zzz"}, "token of the passage");
            const nlohmann::json lens = json(askingTask("explain", name, wanted) << "--method" << "lens");
            EXPECT_EQ(lens["layers"].back()[0]["label"], lens["answer"]["label"]);
            // The tower follows the token that starts it.
            run(askingTask("export", name, wanted)
                << "--lang" << "en" << "--model-step" << "blocks" << "-o" << "a.svg");
            EXPECT_TRUE(textsInSvg(readFile(path("a.svg"), 10'000'000))
                            .contains("“" + QString::fromStdString(lens["answer"]["label"]) + "”"));
            EXPECT_NEAR(lens["measures"].back(), json(asked)["measure"], 1e-5);
        }
        const nlohmann::json found = json(asked);
        for (const int place : {0, 1, 2, 3}) {
            EXPECT_NEAR(found["heads"][place / 2][place % 2], wanted["ablation"][place / 2][place % 2], 1e-4)
                << name;
        }
    }
    const QStringList tagger = askingTask("explain", "bert-tags", cases["bert-tags"]) << "--method" << "lens";
    const nlohmann::json fifth = json(tagger + QStringList{"--position", "5"})["layers"].back()[0];
    EXPECT_EQ(fifth["label"], cases["bert-tags"]["tags"][4][0]);
    EXPECT_NEAR(fifth["probability"], cases["bert-tags"]["tags"][4][1], 1e-5);
    EXPECT_EQ(json(tagger + QStringList{"--answer", "b-loc"})["answer"]["label"], "B-LOC");
}

TEST_F(Program, APairOrAnAdapterThatCannotBeUsedIsRefusedWithTheCause) {
    const auto folder = [](const char* name) { return QString::fromStdString(fixturePath(name)); };
    expectRefusal({"predict", "--model", folder("tasks/roberta-span"), "--text", "el"}, "--pair");
    expectRefusal({"trace", "--text", "a", "--pair", "b"}, "needs a trained model");
    expectRefusal({"predict", "--model", folder("models/vit"), "--pair", "b"}, "--pair");
    expectRefusal({"predict", "--model", folder("models/gpt2"), "--text", "a", "--pair", "b", "--chat"},
                  "one text");
    expectRefusal({"predict", "--model", folder("tasks/bert-score"), "--text", QString("el ").repeated(40),
                   "--pair", QString("el ").repeated(40)},
                  "64");
    ASSERT_TRUE(QDir(path(".")).mkdir("tuned"));
    std::ofstream(path("tuned/adapter_config.json").toStdString()) << R"({"peft_type": "LORA"})";
    expectRefusal({"predict", "--model", "tuned", "--text", "a"}, "merge_and_unload");
}

} // namespace
} // namespace miradas::test
