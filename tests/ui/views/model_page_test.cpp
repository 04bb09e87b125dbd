#include "core/attention/stages.h"
#include "core/scene/names.h"
#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "tests/support/painted_text.h"
#include "ui/figures/model/model_figures.h"
#include "ui/state/scene_file.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

class ModelPageTest : public testing::Test {
protected:
    void open(const std::string& family, ModelStep step,
              const std::string& text = "el perro ladra en el banco") {
        driver.session.open(
            {.text = text, .weights = WeightSource::Model, .model = fixturePath("models/" + family)}, {});
        driver.click("page-model");
        driver.clickHotspot("model:" + QString::fromUtf8(nameOf(step)));
    }

    const Findings& findings() const { return *driver.result().findings; }
    const Scene& scene() const { return driver.session.scene(); }
    QString caption() { return driver.find<FigureView>("caption").description(); }
    QString onSlide() { return textsOf(driver.ui.slideOnScreen()).join(' '); }

    Driver driver;
};

TEST_F(ModelPageTest, AClickerGoesUpEveryKindOfModelAndEachStepSavesAndExports) {
    // The steps around the blocks, and two for each of two layers. The translator has a decoder of one.
    for (const auto& [family, text, stops] : {std::tuple{"gpt2", "<b> & %1", 10 + 4},
                                              {"bert", "el [MASK] ladra", 8 + 4},
                                              {"bert", "el perro", 3 + 4},
                                              {"vit", "", 9 + 4},
                                              {"flan-t5", "el perro", 10 + 4 + 3}}) {
        open(family, ModelStep::Text, text);
        std::set<QString> titles;
        for (int stop = 0; stop < stops; ++stop) {
            titles.insert(modelTitle(driver.result()));
            EXPECT_TRUE(onSlide().contains(modelTitle(driver.result()).left(8))) << family << stop;
            const Snapshot saved = parseSceneFile(privateSceneFileOf({scene(), driver.session.view()}), "");
            EXPECT_EQ(modelCaption(evaluate(saved.scene, saved.view, {.sources = systemSources()})).plain(),
                      caption())
                << family << stop;
            driver.press(Qt::Key_PageDown);
        }
        EXPECT_EQ(titles.size(), stops) << family;
        EXPECT_EQ(findings().view.step, modelStepsOf(*driver.result().pass).back());
    }
}

TEST_F(ModelPageTest, AToyIsOfferedABuiltInModel) {
    driver.press(Qt::Key_5, Qt::ControlModifier);
    driver.clickHotspot("offer:2");
    EXPECT_EQ(scene().model, "tiny-translate");
    driver.clickHotspot("sublayer:cross:2");
    EXPECT_TRUE(caption().contains("El puente"));
}

TEST_F(ModelPageTest, ClicksGoDownToAHeadItsStepsAndACellAndBack) {
    open("gpt2", ModelStep::Text);
    driver.clickHotspot("sublayer:decoder:2");
    driver.clickHotspot("head:2");
    EXPECT_EQ(findings().view.step, ModelStep::Head);
    driver.click("walk");
    EXPECT_EQ(driver.result().focus, (HeadAddress{Stack::Decoder, 1, 1}));
    EXPECT_TRUE(onSlide().contains("Leída como palabras"));
    driver.click("up");
    driver.clickHotspot("model:blocks");
    driver.clickHotspot("sublayer:mlp:2");
    const SharedMatrix added = findings().climb->sublayers.back().added;
    driver.clickHotspot("strip:added");
    const Cell cell = driver.session.view().pinned.value();
    EXPECT_EQ(driver.step(), Step::Mlp);
    EXPECT_NEAR(driver.result().trace.value(cell), added(0, cell.column), 1e-5);
    driver.click("up");
    EXPECT_EQ(modelTitle(driver.result()), "Capa 2 de 2 · MLP");
}

TEST_F(ModelPageTest, AnAnswerIsExplainedAndItsRivalAndMethodAreChosen) {
    open("gpt2", ModelStep::Why);
    const std::vector<Candidate> candidates = findings().posed->candidates;
    const HeadAddress focus = driver.session.view().focus;
    EXPECT_EQ(findings().effects->heads(focus.layer, focus.head), findings().effects->heads.maxCoeff());
    driver.clickHotspot("answer:2");
    driver.clickHotspot("rival:3");
    const float measure = findings().posed->question.measure();
    EXPECT_NEAR(measure, std::log(candidates[1].probability / candidates[2].probability), 1e-4);

    driver.choose("method", 1);
    const std::shared_ptr<const Effects> swept = findings().effects;
    driver.clickHotspot("effect:1:2");
    EXPECT_EQ(findings().effects, swept);
    EXPECT_TRUE(caption().contains("Sin la cabeza 2 de la capa 1"));
    driver.click("headSwitch");
    EXPECT_EQ(findings().view.step, ModelStep::Intervene);
    EXPECT_EQ(findings().effects, swept);
    EXPECT_NEAR(findings().posed->question.measure(), measure + swept->heads(0, 1), 1e-4);

    driver.clickHotspot("model:why");
    driver.choose("method", 2);
    EXPECT_TRUE(describe(problemOfFindings(driver.result())).text.contains("una segunda frase"));
    driver.retype("answer", "#?");
    EXPECT_TRUE(caption().contains("# | ?"));
}

TEST_F(ModelPageTest, ACancelledSweepKeepsWhatItHasAndGoesOnWhenAsked) {
    open("gpt2", ModelStep::Why);
    const auto stopping = QObject::connect(&driver.session, &Session::changed, [this] {
        if (const Effects& effects = *findings().effects;
            effects.pending() && effects.has(1, 0) && !driver.session.view().model.paused) {
            driver.session.cancel();
        }
    });
    driver.choose("method", 1);
    QObject::disconnect(stopping);
    EXPECT_FALSE(driver.window.figure().rectOf("effect:2:1").isEmpty());
    EXPECT_TRUE(driver.window.figure().rectOf("effect:1:1").isEmpty());
    driver.clickHotspot("resume");
    EXPECT_FALSE(driver.window.figure().rectOf("effect:1:1").isEmpty());
}

TEST_F(ModelPageTest, WhatIsTakenAwayIsNamedAndTheGridStaysPut) {
    open("llama", ModelStep::Intervene);
    const QRectF square = driver.window.figure().rectOf("effect:2:1");
    const RankedHead best = findings().effects->ranked().front();
    driver.slideTo("topHeads", 1);
    EXPECT_EQ(scene().headsOff, (std::set<HeadAddress>{{Stack::Decoder, best.layer, best.head}}));
    driver.click("restore");
    driver.clickHotspot("effect:2:1");
    driver.clickHotspot("effect:1:2");
    driver.clickHotspot("block:" + QString::number(findings().position + 1));
    EXPECT_EQ(driver.window.figure().rectOf("effect:2:1"), square);
    EXPECT_TRUE(onSlide().contains("1·2, 2·1") && onSlide().contains("«banco»"));
    EXPECT_EQ(parseSceneFile(privateSceneFileOf({scene()}), "").scene, scene());
}

TEST_F(ModelPageTest, TokensAreChosenOrDrawnUntilTheContextEndsAndEachCanBeAskedWhy) {
    open("gpt2", ModelStep::Generate);
    const int typed = std::ssize(driver.result().maps().keys);
    driver.slideTo("topK", 2);
    driver.slideTo("temperature", 50);
    const NextToken next = *findings().next;
    EXPECT_NEAR(next.odds[0].chance, 1 / (1 + std::exp(2 * (next.odds[1].logit - next.odds[0].logit))), 1e-5);
    EXPECT_EQ(next.odds[2].chance, 0);
    driver.clickHotspot("append:3");
    driver.press(Qt::Key_PageDown);
    driver.press(Qt::Key_PageDown);
    driver.press(Qt::Key_PageUp);
    EXPECT_EQ(std::ssize(driver.result().maps().keys), typed + 2);
    driver.clickHotspot("position:" + QString::number(typed));
    EXPECT_EQ(findings().posed->question.answer, next.odds[2].id);

    driver.clickHotspot("model:generate");
    driver.click("writeOn");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !findings().next->goesOn(); }, 60'000));
    driver.session.undo();
    EXPECT_EQ(scene().generated.size(), 2);
    driver.session.edit([](Scene& edited) { edited.text += " y"; });
    EXPECT_TRUE(scene().generated.empty());
}

} // namespace
} // namespace miradas::test
