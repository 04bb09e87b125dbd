#include "core/model/files/safetensors.h"
#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "ui/state/files.h"

#include <QImage>

namespace miradas::test {
namespace {

QString tinyFolder(const std::string& name) {
    return QString::fromStdString(fixturePath("models/" + name));
}

Matrix flatTensor(const SafetensorsFile& file, const std::string& name) {
    Matrix values(1, file.at(name).count);
    file.readFloats(name, 0, {values.data(), file.at(name).count});
    return values;
}

TEST_F(Program, MapsOfAnEncoderDecoderHaveTheIdsAndWeightsOfTransformers) {
    ASSERT_EQ(run({"maps", "--model", tinyFolder("t5"), "--text", "¿El perro ladra en el banco?", "--target",
                   "the dog in", "-o", "a.safetensors"})
                  .status,
              0);
    const SafetensorsFile maps(path("a.safetensors").toStdString());
    const SafetensorsFile expected(fixturePath("models/t5/expected.safetensors"));
    EXPECT_EQ(maps.readIntegers("token_ids"), expected.readIntegers("short.input_ids"));
    EXPECT_EQ(maps.readIntegers("target_ids"), expected.readIntegers("short.decoder_input_ids"));
    for (const std::string stack : {"encoder", "decoder", "cross"}) {
        const Matrix wanted = flatTensor(expected, "short." + stack);
        EXPECT_LT(relativeError(flatTensor(maps, stack + ".layer1"), wanted.leftCols(wanted.cols() / 2)),
                  1e-4);
        EXPECT_LT(relativeError(flatTensor(maps, stack + ".layer2"), wanted.rightCols(wanted.cols() / 2)),
                  1e-4);
    }
    EXPECT_EQ(run({"export", "a.safetensors", "--stack", "decoder", "-o", "a.png"}).status, 0);
    expectRefusal({"trace", "a.safetensors"}, "only the attention weights");
}

TEST_F(Program, ExplainPrintsWhatHooksInPyTorchFind) {
    const nlohmann::json expected = readFixture("explain.json")["cases"][0];
    const QStringList asked{
        "explain", "--model", tinyFolder("gpt2"), "--text", QString::fromStdString(expected["text"]),
        "--method"};
    for (const std::string method : {"attribution", "ablation", "patching"}) {
        const nlohmann::json found =
            json(asked + QStringList{QString::fromStdString(method)} +
                 (method == "patching" ? QStringList{"--compare", QString::fromStdString(expected["compare"])}
                                       : QStringList()));
        EXPECT_NEAR(found["measure"], expected["measure"], 1e-4);
        EXPECT_LT(relativeError(toMatrix(found["heads"]), toMatrix(expected[method])), 1e-4);
    }
    const nlohmann::json layers = json(asked + QStringList{"lens", "--top", "3"})["layers"];
    EXPECT_EQ(layers[0].size(), 3);
    EXPECT_EQ(layers[0][2]["id"], expected["lens"][0]["ids"][2]);

    expectRefusal(asked + QStringList{"lens", "--answer", "#?"}, "is 2: # | ?");
    expectRefusal(asked + QStringList{"lens", "--answer", ""}, "cannot be empty");
    expectRefusal(asked + QStringList{"lens", "--answer", "#", "--versus", "#"}, "are both");
    expectRefusal(asked + QStringList{"patching"}, "second sentence");
    expectRefusal(asked + QStringList{"patching", "--compare", "#?"}, "The second has 2: # | ?");
    expectRefusal(asked + QStringList{"ablation", "--compare", "a"}, "--method patching");
    expectRefusal(asked + QStringList{"ablation", "--stack", "encoder"}, "no stack");
    expectRefusal({"explain", "--method", "lens"}, "trained model");
}

TEST_F(Program, TheWholeModelIsExportedAndItsOptionsAreChecked) {
    const QStringList asked{
        "export", "-o", "a.svg", "--model", tinyFolder("gpt2"), "--text", "el perro y el gato"};
    const auto texts = [&](const QStringList& options) {
        EXPECT_EQ(run(asked + options).status, 0);
        return textsInSvg(readFile(path("a.svg"), 1 << 24)).join(' ');
    };
    EXPECT_TRUE(texts({"--model-step", "mlp", "--layer", "2"}).contains("Layer 2 of 2 · MLP"));
    EXPECT_TRUE(texts({"--temperature", "0,5"}).contains("÷ 0.5"));
    EXPECT_TRUE(
        texts({"--model-step", "intervene", "--block-word", "el#2@1:2"}).contains("“el” (2) for 1·2"));
    EXPECT_TRUE(texts({"--step", "w_o"}).contains("and opposes"));
    expectRefusal(asked + QStringList{"--block-word", "gata"}, "el | perro | y | gato");
    expectRefusal(asked + QStringList{"--position", "99"}, "token 99");
    expectRefusal(asked + QStringList{"--sort", "patching"}, "second sentence");
    expectRefusal(asked + QStringList{"--chat"}, "no chat format");
    expectRefusal({"export", "-o", "a.svg", "--model-step", "why"}, "trained model");
    expectRefusal({"export", "-o", "a.svg", "--model-step", "why", "--model", tinyFolder("bert")}, "[MASK]");
}

TEST_F(Program, APicturesClassesArePredictedAndCanBeNamed) {
    const QStringList scene{"--model", tinyFolder("vit"), "--image", "sample"};
    const nlohmann::json classes = json(QStringList{"predict"} + scene)["candidates"];
    const auto label = [&](int rank) { return QString::fromStdString(classes.at(rank)["label"]).toUpper(); };
    const QStringList asked = QStringList{"explain", "--method", "attribution"} + scene;
    EXPECT_NEAR(json(asked + QStringList{"--answer", label(1), "--versus", label(2)})["measure"],
                std::log(classes[1]["probability"].get<double>() / classes[2]["probability"].get<double>()),
                1e-4);
    expectRefusal(asked + QStringList{"--answer", "unicorn"}, "no class");
    expectRefusal(QStringList{"predict", "--generate", "3"} + scene, "does not write text");
}

TEST_F(Program, SamplingIsSeededAndGreedyByDefault) {
    const QStringList asked{"predict", "--model", tinyFolder("gpt2"), "--text", "el perro"};
    const auto written = [&](const QStringList& options) { return json(asked + options)["continuation"]; };
    EXPECT_EQ(written({"--top-k", "1", "--generate", "20"}), written({}));
    EXPECT_EQ(written({"--temperature", "1,5", "--seed", "4"}),
              written({"--temperature", "1.5", "--seed", "4"}));
    EXPECT_NE(written({"--temperature", "1.5", "--seed", "4"}),
              written({"--temperature", "1.5", "--seed", "5"}));
    EXPECT_EQ(written({"--generate", "0"}), "");
    expectRefusal(asked + QStringList{"--generate", "128"}, "has room for");
}

TEST_F(Program, PredictGivesTheCandidatesOfTransformersWithAHeadOffAndWithout) {
    const nlohmann::json fixture = readFixture("survey.json");
    for (const nlohmann::json& expected : fixture["cases"]) {
        QStringList words{"predict", "--model", tinyFolder(expected["model"]), "--text",
                          QString::fromStdString(expected["asked"])};
        for (const char* key : {"prediction", "prediction_off"}) {
            const nlohmann::json prediction = json(words);
            EXPECT_EQ(prediction["candidates"][0]["id"], expected[key]["ids"][0]);
            EXPECT_NEAR(prediction["candidates"][0]["probability"].get<double>(),
                        expected[key]["probabilities"][0].get<double>(), 1e-5);
            EXPECT_EQ(prediction.contains("continuation"), expected["model"] == "gpt2");
            words << "--off" << "1:2";
        }
    }
}

TEST_F(Program, AFolderWinsOverABuiltInName) {
    std::filesystem::copy(fixturePath("models/gpt2"), path("tiny-next").toStdString());
    EXPECT_EQ(json({"predict", "--model", "tiny-next"}), json({"predict", "--model", tinyFolder("gpt2")}));
    EXPECT_EQ(run({"models", "get", "tiny-translate"}).status, 0);
}

TEST_F(Program, NoOptionIsSilentlyDroppedOrChanged) {
    const QStringList each{"export", "--model", tinyFolder("gpt2"), "--each", "svg", "-o", "some"};
    ASSERT_EQ(run(each + QStringList{"--layer", "2", "--head", "1"}).status, 0);
    EXPECT_EQ(files("some"), QStringList{"layer02-head01.svg"});
    expectRefusal(each + QStringList{"--step", "softmax"}, "--step all");
    expectRefusal({"export", "--lab", "cost", "--length", "2000000000", "-o", "a.png"}, "131072");
    expectRefusal({"export", "--lab", "cost", "--preset", "8", "-o", "a.png"}, "--preset");

    ASSERT_EQ(run({"maps", "-o", "a.safetensors"}).status, 0);
    expectRefusal({"export", "a.safetensors", "--text", "other", "-o", "a.png"}, "--text");
    expectRefusal({"export", "a.safetensors", "--off", "1:1", "-o", "a.png"}, "--off");

    ASSERT_EQ(run({"export", "--mask", "causal", "-o", "a.miradas"}).status, 0);
    EXPECT_TRUE(json({"trace", "a.miradas", "--mistake", "forgotten-padding"})["stages"]["head1.masked"][0][1]
                    .is_null());
    ASSERT_EQ(run({"export", "--matrix", "x", "-o", "x.csv"}).status, 0);
    EXPECT_EQ(json({"trace", "--batch", "it rains hard", "--item", "2", "--set", "x=x.csv"})["tokens"][0],
              "it");
}

TEST_F(Program, ExportEachWritesAFileForEveryLayerAndHead) {
    ASSERT_EQ(run({"export", "--model", tinyFolder("vit"), "--each", "png", "--size", "400x300", "-o", "all"})
                  .status,
              0);
    ASSERT_EQ(files("all").size(), 4);
    EXPECT_NE(QImage(path("all/" + files("all").front())), QImage(path("all/" + files("all").back())));
}

TEST_F(Program, WhatAModelCannotDoIsRefusedWithTheCause) {
    const QString bert = tinyFolder("bert");
    expectRefusal({"predict", "--model", bert}, "[MASK]");
    expectRefusal({"predict"}, "trained model");
    expectRefusal({"trace", "--model", bert, "--heads", "1"}, "--heads");
    expectRefusal({"trace", "--model", bert, "--layer", "3"}, "no layer 3");
    expectRefusal({"trace", "--model", bert, "--off", "1:3"}, "no head 3");
    expectRefusal({"trace", "--model", bert, "--target", "a"}, "--target");
    expectRefusal({"trace", "--model", tinyFolder("vit"), "--text", "a"}, "--text");
    expectRefusal({"maps", "--model", bert, "--text", QString("a ").repeated(127), "-o", "a.safetensors"},
                  "128");
    expectRefusal({"trace", "--model", "distilbert/distilgpt2"}, "distilbert/distilgpt2");
    expectRefusal({"trace", "--model", "."}, "config.json");
}

TEST_F(Program, TheCatalogueIsListedWithoutANetwork) {
    const Outcome outcome = run({"models", "list"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(outcome.output.contains("openai-community/gpt2\t"));
}

} // namespace
} // namespace miradas::test
