#include "core/base/memory.h"
#include "core/model/files/checkpoint.h"
#include "core/model/files/safetensors_writer.h"
#include "core/model/load.h"
#include "tests/core/model/tiny_models.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

namespace miradas::test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using testing::ElementsAre;

std::string framed(const std::string& header, const std::string& data) {
    const std::uint64_t size = header.size();
    return std::string(reinterpret_cast<const char*>(&size), sizeof size) + header + data;
}

/// A folder of its own, into which a tiny checkpoint can be copied and then spoiled.
class ModelFiles : public testing::Test {
protected:
    const fs::path folder =
        fs::path(testing::TempDir()) / ("miradas-model-" + std::to_string(std::random_device()()));
    const fs::path weights = folder / "model.safetensors";

    void SetUp() override { fs::create_directories(folder); }
    void TearDown() override { fs::remove_all(folder); }

    void copyModel(const std::string& name) const {
        fs::remove_all(folder);
        fs::copy(fixturePath("models/" + name), folder);
    }

    static void write(const fs::path& path, const std::string& bytes) {
        std::ofstream(path, std::ios::binary) << bytes;
    }

    void patch(const Json& changes, const std::string& file = "config.json") const {
        Json json = Json::parse(std::ifstream(folder / file));
        json.merge_patch(changes);
        write(folder / file, json.dump());
    }

    /// Rewrites the weights as F32 under other names; an empty name leaves a tensor out. Of those whose names
    /// start with `cut`, only the first row stays.
    void rename(const std::function<std::string(std::string)>& newName,
                const std::string& cut = "none") const {
        const SafetensorsFile file(weights);
        std::vector<PlannedTensor> plan;
        std::vector<std::vector<float>> values;
        for (const auto& [name, tensor] : file.tensors()) {
            if (!newName(name).empty()) {
                plan.push_back({newName(name), tensor.shape});
                const std::int64_t rows =
                    name.starts_with(cut) ? std::exchange(plan.back().shape.front(), 1) : 1;
                file.readFloats(name, 0, values.emplace_back(tensor.count / rows));
            }
        }
        std::ofstream stream(weights, std::ios::binary);
        SafetensorsWriter writer(plan, {}, [&](std::string_view bytes) { stream << bytes; });
        for (const std::vector<float>& tensor : values) {
            writer.append(std::span(tensor));
        }
    }

    std::optional<ModelProblem> loadProblem() const {
        return problemOf<ModelProblem>([&] { loadModel(folder); });
    }

    std::optional<ModelProblem> openProblem(const std::string& bytes) const {
        write(weights, bytes);
        return problemOf<ModelProblem>([&] { const SafetensorsFile file(weights); });
    }
};

TEST_F(ModelFiles, WhatIsWrittenInPiecesIsReadBack) {
    std::string bytes;
    SafetensorsWriter writer({{"none", {0}}, {"maps", {2, 2, 2}}, {"ids", {2}, PlannedTensor::Type::I64}},
                             {{"tokens", "[\"ñ\"]"}}, [&](std::string_view part) { bytes += part; });
    EXPECT_EQ(bytes.size() % 8, 0U);
    const Matrix heads{{1, 2, 5, 6}, {3, 4, 7, 8}};
    const std::vector<std::int64_t> ids{-1, 1LL << 40};
    writer.append(heads.leftCols(2));
    EXPECT_THROW(writer.append(ids), std::logic_error);
    EXPECT_THROW(writer.append(heads), std::logic_error);
    writer.append(Matrix(heads.rightCols(2)));
    EXPECT_FALSE(writer.complete());
    writer.append(ids);
    EXPECT_TRUE(writer.complete());

    write(weights, bytes);
    const SafetensorsFile file(weights);
    std::vector<float> middle(4);
    file.readFloats("maps", 2, middle);
    EXPECT_THAT(middle, ElementsAre(3, 4, 5, 6));
    EXPECT_THAT(file.at("maps").shape, ElementsAre(2, 2, 2));
    EXPECT_EQ(file.readIntegers("ids"), ids);
    EXPECT_EQ(file.metadata().at("tokens"), "[\"ñ\"]");
    EXPECT_EQ(problemOf<ModelProblem>([&] { file.readFloats("maps", 5, middle); }),
              ModelProblem::Inconsistent);
    EXPECT_EQ(problemOf<ModelProblem>([&] { file.readIntegers("maps"); }), ModelProblem::UnsupportedType);

    fs::resize_file(weights, bytes.size() - 1);
    EXPECT_EQ(problemOf<ModelProblem>([&] { file.readIntegers("ids"); }), ModelProblem::Truncated);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ASSERT_EQ(openProblem(bytes.substr(0, size)), ModelProblem::Truncated) << size;
    }
}

TEST_F(ModelFiles, EveryHalfFloatIsWidenedExactlyAtAnyAlignment) {
    std::vector<std::uint16_t> halves(1 << 16);
    std::iota(halves.begin(), halves.end(), 0);
    std::string header = R"({"all":{"dtype":"F16","shape":[65536],"data_offsets":[0,131072]}})";
    header.resize(header.size() | 1U, ' ');
    write(weights, framed(header, {reinterpret_cast<const char*>(halves.data()), 2 * halves.size()}));
    std::vector<float> values(halves.size());
    SafetensorsFile(weights).readFloats("all", 0, values);
    for (const std::uint16_t bits : halves) {
        const auto expected = static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(bits));
        ASSERT_TRUE(values[bits] == expected || (std::isnan(values[bits]) && std::isnan(expected))) << bits;
    }
}

TEST_F(ModelFiles, HeadersThatDisagreeWithTheirDataAreRefused) {
    const std::string data(8, '\0');
    const auto entry = [](const char* type, const char* shape, const char* offsets) {
        return std::string(R"({"dtype":")") + type + R"(","shape":)" + shape + R"(,"data_offsets":)" +
               offsets + "}";
    };
    const std::string first = entry("F32", "[]", "[0,4]");
    const std::string second = entry("F32", "[1]", "[4,8]");
    EXPECT_EQ(openProblem(framed("{\"a\":" + first + ",\"b\":" + second + "}", data)), std::nullopt);
    const std::string overlapping = first + ",\"b\":" + first;
    const std::string repeated = first + ",\"a\":" + second;
    for (const std::string& wrong :
         {first, second, overlapping, repeated, entry("F32", "[3]", "[0,8]"), entry("F31", "[2]", "[0,8]"),
          entry("F32", "[-2]", "[0,8]"), entry("F32", "[2]", "[8,0]"), entry("F32", "[2]", "[0]"),
          entry("U8", "[4294967296,4294967296,8]", "[0,0]"), std::string("7"),
          entry("F32", "[2]", "[0,8]") + R"(,"__metadata__":{"a":1})"}) {
        EXPECT_EQ(openProblem(framed("{\"a\":" + wrong + "}", data)), ModelProblem::Inconsistent) << wrong;
    }
    EXPECT_EQ(openProblem(framed("[]", "")), ModelProblem::NotSafetensors);
    EXPECT_EQ(openProblem(framed(std::string(100000, '['), "")), ModelProblem::NotSafetensors);
    EXPECT_EQ(openProblem("version https://git-lfs.github.com/spec/v1"), ModelProblem::NotSafetensors);
}

TEST_F(ModelFiles, WeightsOfAnyShapeKeepTheirNumbersInEitherLayout) {
    Random random(0, "weights");
    for (const auto& [rows, columns] : {std::pair{1, 1}, {7, 10}, {301, 512}, {1024, 203}}) {
        const Matrix stored = gaussianMatrix(random, rows, columns).view();
        std::string bytes;
        SafetensorsWriter writer({{"plain", {rows, columns}}, {"turned", {rows, columns}}}, {},
                                 [&](std::string_view part) { bytes += part; });
        writer.append(stored);
        writer.append(stored);
        write(weights, bytes);
        Checkpoint checkpoint(folder, "");
        const Weights plain = checkpoint.takeWeight("plain", {rows, columns}, Layout::Plain, {columns});
        const Weights turned = checkpoint.takeWeight("turned", {rows, columns}, Layout::Transposed, {rows});
        checkpoint.read({});
        EXPECT_TRUE(plain.widened().view() == stored) << rows;
        EXPECT_TRUE(turned.widened().view() == stored.transpose()) << rows;
    }
}

TEST_F(ModelFiles, ModelTellsItsSizes) {
    const Model llama = loadModel(fixturePath("models/llama"));
    EXPECT_THAT(llama.stacks(), ElementsAre(Stack::Decoder));
    EXPECT_THAT((std::array{llama.width(), llama.heads(Stack::Decoder),
                            llama.blocks(Stack::Decoder)[0].attention.keyValueHeads(),
                            llama.blocks(Stack::Decoder)[0].attention.headWidth(), llama.contextLimit}),
                ElementsAre(16, 4, 2, 8, 128));
    const Model flan = loadModel(fixturePath("models/flan-t5"));
    EXPECT_EQ(flan.topology, Topology::EncoderDecoder);
    EXPECT_THAT(
        (std::array{flan.layers(Stack::Encoder), flan.layers(Stack::Decoder), flan.layers(Stack::Cross)}),
        ElementsAre(2, 1, 1));
    EXPECT_EQ(flan.startId, 0);
    EXPECT_THAT(flan.endIds, ElementsAre(1));
    copyModel("llama");
    patch({{"max_position_embeddings", 8192}});
    EXPECT_EQ(loadModel(folder).contextLimit, 2048);
}

TEST_F(ModelFiles, OlderSpellingsGiveTheSameModel) {
    const auto expectSame = [&](const std::string& name) {
        const TinyModel tiny(name);
        EXPECT_EQ(forward(loadModel(folder), tiny.input()).output, forward(tiny.model, tiny.input()).output)
            << name;
    };
    copyModel("bert");
    rename([](std::string name) {
        name = name.starts_with("bert.") ? name.substr(5) : name;
        const std::string stem = name.substr(0, name.rfind('.'));
        return !stem.ends_with("LayerNorm") ? name : stem + (name.ends_with("bias") ? ".beta" : ".gamma");
    });
    expectSame("bert");

    copyModel("llama");
    Json scaling = readFixture("models/llama/config.json")["rope_parameters"];
    scaling.erase("rope_theta");
    patch({{"rope_parameters", nullptr}, {"rope_scaling", scaling}, {"rope_theta", 500}});
    expectSame("llama");
}

TEST_F(ModelFiles, MissingFilesAndTensorsAreNamed) {
    EXPECT_EQ(loadProblem(), ModelProblem::MissingFile);
    copyModel("gpt2");
    rename([](const std::string& name) { return name.ends_with("h.1.ln_2.bias") ? "" : name; });
    EXPECT_EQ(loadProblem(), ModelProblem::MissingTensor);
    fs::remove(weights);
    EXPECT_EQ(loadProblem(), ModelProblem::MissingFile);
    write(folder / "pytorch_model.bin", "PK");
    EXPECT_EQ(loadProblem(), ModelProblem::PickleOnly);
    write(folder / "config.json", "{\"model_type\":");
    EXPECT_EQ(loadProblem(), ModelProblem::BadJson);

    copyModel("qwen2");
    fs::remove(folder / "model-00002-of-00002.safetensors");
    EXPECT_EQ(loadProblem(), ModelProblem::MissingFile);
    patch({{"weight_map", {{"a", "../model.safetensors"}}}}, "model.safetensors.index.json");
    EXPECT_EQ(loadProblem(), ModelProblem::BadSetting);
}

TEST_F(ModelFiles, SettingsThatCannotBeHonouredAreRefused) {
    using enum ModelProblem;
    const std::vector<std::tuple<const char*, const char*, ModelProblem>> cases{
        {"gpt2", R"({"model_type": "mamba"})", UnsupportedArchitecture},
        {"gpt2", R"({"activation_function": "mish"})", UnsupportedOption},
        {"gpt2", R"({"quantization_config": {"bits": 4}})", UnsupportedOption},
        {"gpt2", R"({"n_head": 3})", BadSetting},
        {"gpt2", R"({"n_embd": 32})", WrongShape},
        {"gpt2", R"({"n_layer": 1000000})", MissingTensor},
        {"gpt2", R"({"n_layer": 1})", Inconsistent},
        {"bert", R"({"position_embedding_type": "relative_key"})", UnsupportedOption},
        {"llama", R"({"rope_parameters": {"rope_type": "yarn"}})", UnsupportedOption},
        {"llama", R"({"rope_scaling": {"type": "dynamic"}})", UnsupportedOption},
        {"llama", R"({"num_key_value_heads": 3})", BadSetting},
        {"llama", R"({"sliding_window": 8})", UnsupportedOption},
        {"gemma2", R"({"layer_types": ["full_attention"]})", BadSetting},
        {"gemma3_text", R"({"use_bidirectional_attention": true})", UnsupportedOption},
        {"dinov2", R"({"use_swiglu_ffn": true})", UnsupportedOption},
        {"gpt2", R"({"is_causal": false})", UnsupportedOption},
        {"llama", R"({"is_causal": false})", UnsupportedOption},
        {"qwen2", R"({"is_causal": false})", UnsupportedOption},
        {"gpt2", R"({"num_attention_heads": 4})", UnsupportedOption},
        {"llama", R"({"attn_logit_softcapping": 30.0})", UnknownSetting},
        {"llama", R"({"rope_parameters": {"beta_fast": 32}})", UnknownSetting},
        {"bert", R"({"feed_forward_activation": "geglu"})", UnknownSetting},
        {"vit", R"({"image_size": 32})", BadSetting}};
    for (const auto& [name, changes, problem] : cases) {
        copyModel(name);
        patch(Json::parse(changes));
        EXPECT_EQ(loadProblem(), problem) << changes;
    }
}

TEST_F(ModelFiles, SettingsThatChangeTheNumbersChangeThemAsInTransformers) {
    const Json cases = Json::parse(std::ifstream(fixturePath("settings.json")))["models"];
    ASSERT_GE(cases.size(), 5);
    for (const Json& each : cases) {
        SCOPED_TRACE(each["settings"].dump());
        copyModel(each["model"]);
        Json config = Json::parse(std::ifstream(folder / "config.json"));
        config.update(each["settings"]);
        write(folder / "config.json", config.dump());
        const Model model = loadModel(folder);
        const std::vector<Guess> guesses = topGuesses(
            logitsOf(model, forward(model, TinyModel(each["model"]).input())), 5, model.head->reading);
        for (std::size_t rank = 0; rank < guesses.size(); ++rank) {
            EXPECT_EQ(guesses[rank].id, each["best"][rank][0]);
            EXPECT_NEAR(guesses[rank].probability, each["best"][rank][1], 1e-4);
        }
    }
}

TEST_F(ModelFiles, ALoneClassHasASigmoidAndARegressionHasNoProbabilities) {
    copyModel("vit");
    Json config = Json::parse(std::ifstream(folder / "config.json"));
    config["id2label"] = {{"0", "dog"}};
    write(folder / "config.json", config.dump());
    rename([](const std::string& name) { return name; }, "classifier");
    const Model model = loadModel(folder);
    const Matrix logits = logitsOf(model, forward(model, TinyModel("vit").input()));
    const float logit = TinyModel("vit").numbers("short.logits")(0, 0);
    EXPECT_NEAR(topGuesses(logits, 5, model.head->reading).front().probability, 1 / (1 + std::exp(-logit)),
                1e-4);
    patch({{"problem_type", "regression"}});
    EXPECT_EQ(problemOf<ModelProblem>([&] { topGuesses(logits, 5, loadModel(folder).head->reading); }),
              ModelProblem::UnsupportedOption);
}

TEST_F(ModelFiles, AnUnknownSettingThatLooksHarmlessIsNamed) {
    copyModel("vit");
    EXPECT_TRUE(loadModel(folder).ignoredSettings.empty());
    patch({{"course", "NLP"}, {"use_flash_attention", false}, {"finetuning_task", "birds"}});
    EXPECT_THAT(loadModel(folder).ignoredSettings, ElementsAre("course", "use_flash_attention"));
    patch({{"do_pad", true}}, "preprocessor_config.json");
    EXPECT_EQ(loadProblem(), ModelProblem::UnknownSetting);
}

TEST_F(ModelFiles, AnySpoiledSettingGivesAnErrorOrAModelThatRuns) {
    const Json values = Json::parse(R"([null, 0, -1, 1, 3, 16777216, 1e300, "x", [], {"a": 1}, true])");
    Random random(0, "settings");
    int runs = 0;
    for (const char* name : {"gpt2", "roberta", "llama", "t5", "marian", "vit"}) {
        copyModel(name);
        const ModelInput input = TinyModel(name).input();
        const Json config = Json::parse(std::ifstream(folder / "config.json"));
        for (int trial = 0; trial < 4 * std::ssize(config); ++trial) {
            Json spoiled = config;
            *std::next(spoiled.begin(), trial / 4) = values[random.below(values.size())];
            write(folder / "config.json", spoiled.dump());
            ASSERT_NO_THROW(problemOf<ModelProblem>([&] {
                const Model model = loadModel(folder);
                logitsOf(model, forward(model, input));
                ++runs;
            })) << spoiled;
        }
    }
    EXPECT_GT(runs, 50);
}

TEST_F(ModelFiles, WeightsLargerThanMemoryAreRefusedBeforeTheyAreRead) {
    copyModel("gpt2");
    constexpr std::int64_t side = 1 << 20;
    constexpr std::uint64_t bytes = 2 * side * side;
    const Json header{
        {"wte.weight", {{"dtype", "F16"}, {"shape", {side, side}}, {"data_offsets", {0, bytes}}}}};
    write(weights, framed(header.dump(), ""));
    fs::resize_file(weights, fs::file_size(weights) + bytes); // A hole, which takes no room on disk.
    EXPECT_EQ(problemOf<MemoryProblem>([&] { Checkpoint(folder, "").takeTable("wte.weight", {side, side}); }),
              MemoryProblem::TooLittle);
}

TEST_F(ModelFiles, LoadingStopsWhenAsked) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(loadModel(fixturePath("models/gpt2"), {stop.get_token()}), Cancelled);
}

} // namespace
} // namespace miradas::test
