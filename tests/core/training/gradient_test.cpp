#include "core/model/files/model_config.h"
#include "core/training/adamw.h"
#include "core/training/batch.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

/// A model of make_training_fixtures.py, with the same batch.
class TinyTraining : public testing::TestWithParam<std::string> {
protected:
    SafetensorsFile expected{fixturePath("training/" + GetParam() + ".safetensors")};
    Parameters parameters = makeParameters(
        ModelConfig(fixturePath("training/" + GetParam() + ".json")), {},
        [&](const Parameter& parameter, MatrixSpan values) { values = stored("start.", parameter); });
    Gradients gradients = parameters.zeroGradients();

    std::vector<TrainingExample> batch() const {
        std::vector<TrainingExample> examples{{{4, 7, 5, 3}, {2, 5, 7, 7, 4}, {5, 7, -1, 4, 3}},
                                              {{9, 3}, {2, 9, 8}, {9, 8, 3}},
                                              {{6, 6, 8, 10, 5, 3}, {2}, {6}}};
        for (TrainingExample& example : examples) {
            example.source.resize(parameters.model.topology == Topology::Decoder ? 0 : example.source.size());
        }
        return examples;
    }

    Matrix stored(const std::string& stage, const Parameter& parameter) const {
        EXPECT_EQ(expected.at(stage + parameter.name).shape, parameter.shape);
        Matrix values(parameter.values->size() / parameter.shape.back(), parameter.shape.back());
        expected.readFloats(stage + parameter.name, 0, std::span(values.data(), values.size()));
        return parameter.stored == Layout::Plain ? values : Matrix(values.transpose());
    }
};

TEST_P(TinyTraining, GradientsAgreeWithAutograd) {
    float loss = 0;
    expected.readFloats("loss", 0, {&loss, 1});
    EXPECT_NEAR(addGradients(parameters.model, batch(), gradients).sum, loss, 1e-4);
    EXPECT_EQ(3 * parameters.tensors.size() + 1, expected.tensors().size());
    for (const Parameter& tensor : parameters.tensors) {
        EXPECT_LT(relativeError(gradients.of(*tensor.values), stored("gradient.", tensor)), 1e-5)
            << tensor.name;
    }
}

TEST_P(TinyTraining, GradientsAgreeWithFiniteDifferences) {
    addGradients(parameters.model, batch(), gradients);
    Gradients ignored = parameters.zeroGradients();
    Random random(1, "directions");
    for (const Parameter& tensor : parameters.tensors) {
        Matrix& values = *tensor.values;
        const Matrix start = values;
        const Matrix direction = gaussianMatrix(random, values.rows(), values.cols()).view().normalized();
        constexpr float distance = 0.01F;
        const auto lossAt = [&](float offset) {
            values = start + offset * direction;
            return addGradients(parameters.model, batch(), ignored).sum;
        };
        const double slope = (lossAt(distance) - lossAt(-distance)) / (2 * distance);
        values = start;
        EXPECT_NEAR(gradients.of(values).cwiseProduct(direction).sum(), slope, 1e-3 * (1 + std::abs(slope)))
            << tensor.name;
    }
}

TEST_P(TinyTraining, AdamWStepsAsPyTorchDoes) {
    AdamW optimizer(parameters.tensors);
    Gradients others = parameters.zeroGradients();
    const std::vector<TrainingExample> examples = batch();
    for (int step = 0; step < 3; ++step) {
        const int labels = addGradients(parameters.model, std::span(examples).first(1), gradients).labels +
                           addGradients(parameters.model, std::span(examples).subspan(1), others).labels;
        ASSERT_TRUE(optimizer.step(gradients, others, labels, 0.01F));
    }
    for (const Parameter& tensor : parameters.tensors) {
        // Adam magnifies the rounding of a gradient that is really 0, such as that of the keys' bias.
        const Matrix matters = (stored("gradient.", tensor).array().abs() > 1e-5F).cast<float>();
        EXPECT_LT(
            relativeError(tensor.values->cwiseProduct(matters), stored("end.", tensor).cwiseProduct(matters)),
            1e-4)
            << tensor.name;
    }
}

TEST_P(TinyTraining, ABatchGivesWhatItsTextsGiveAlone) {
    const std::vector<TrainingExample> examples = batch();
    const SharedMatrix together = forward(parameters.model, batchOf(examples)).output;
    int row = 0;
    for (const TrainingExample& example : examples) {
        const ModelInput input = example.source.empty()
                                     ? ModelInput{example.text}
                                     : ModelInput{.ids = example.source, .targetIds = example.text};
        const SharedMatrix alone = forward(parameters.model, input).output;
        EXPECT_LT(relativeError(together.view().middleRows(row, alone.rows()), alone.view()), 1e-5);
        row += alone.rows();
    }
    EXPECT_EQ(row, together.rows());
}

INSTANTIATE_TEST_SUITE_P(Layouts, TinyTraining, testing::Values("gpt2", "marian", "llama"),
                         [](const auto& each) { return each.param; });

TEST(Gradient, OfEveryActivationIsItsSlope) {
    const Matrix input = Eigen::RowVectorXf::LinSpaced(40, -5, 5);
    for (const Activation function :
         {Activation::Relu, Activation::Gelu, Activation::GeluTanh, Activation::Silu}) {
        const auto at = [&](float offset) {
            Matrix values = input.array() + offset;
            rowKernels().activate(values.data(), values.data(), function, values.size());
            return values;
        };
        Matrix gradient = Matrix::Ones(1, input.cols());
        rowKernels().activationGradient(gradient.data(), input.data(), function, input.size());
        EXPECT_LT(relativeError(gradient, (at(0.01F) - at(-0.01F)) / 0.02F), 1e-3);
    }
}

} // namespace
} // namespace miradas::test
