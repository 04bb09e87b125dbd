#include "core/analysis/contrast.h"
#include "core/scene/names.h"
#include "tests/support/driver.h"
#include "tests/support/painted_text.h"
#include "ui/views/dialogs/exports.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

constexpr QSize tallWindow(1366, 1500); // So that every fold is in sight.

TEST(VariantControls, CombinationsThatMakeNoSenseCannotBeReached) {
    Driver driver({.toy = {.heads = 4}}, tallWindow);
    driver.click("foldPosition");
    driver.choose("positions", static_cast<int>(Positions::Rope));
    EXPECT_NE(driver.session.scene().toy.positions, Positions::Rope);
    driver.slideTo("heads", 2);
    driver.choose("positions", static_cast<int>(Positions::Rope));
    EXPECT_EQ(driver.session.scene().toy.positions, Positions::Rope);
    EXPECT_EQ(driver.slider("heads").maximum(), 1); // 1 and 2, but not 4.
    driver.click("foldVariants");
    EXPECT_FALSE(driver.find("cross").isEnabled());
    EXPECT_FALSE(driver.session.problem());
}

TEST(VariantControls, ShufflingShowsThatOutputsAreOnlyPermuted) {
    Driver driver({}, tallWindow);
    driver.click("foldPosition");
    driver.click("shuffle");
    EXPECT_EQ(driver.step(), Step::Contrast);
    EXPECT_LT(changeFromReference(driver.result()), 1e-5);
    driver.choose("positions", static_cast<int>(Positions::Sinusoidal));
    EXPECT_GT(changeFromReference(driver.result()), 0.01);
}

TEST(VariantControls, EveryMistakeChangesTheOutputAndEveryExportSaysSo) {
    for (std::size_t index = 1; index < namesOf<Mistake>.size(); ++index) {
        const QString name = QString::fromUtf8(namesOf<Mistake>.at(index));
        SCOPED_TRACE(name.toStdString());
        Driver driver({}, tallWindow);
        driver.click("foldMistakes");
        driver.click(name);
        EXPECT_EQ(driver.step(), Step::Contrast);
        EXPECT_FALSE(changeFromReference(driver.result()) < 0.01);
        EXPECT_TRUE(driver.find("footnote").isVisible());
        const Result& result = driver.result();
        for (const QString& exported :
             {textsOf(slideOf(driver.session.result(), {}, SlideKind::Head)).join(' '),
              textsOf(driver.ui.slideOnScreen()).join(' '), QString(csvOf(result, {"x"})),
              QString(latexOf(result, {"x"})), QString(pythonOf(result, false))}) {
            EXPECT_TRUE(exported.contains("Error a prop"));
        }
    }
}

TEST(Laboratory, EachLabIsSteppedToItsEndWithTheButton) {
    Driver driver;
    driver.click("page-lab");
    for (const auto& [lab, steps] : {std::pair{"scaling", 4}, {"cache", 3}, {"flash", 5}, {"cost", 5}}) {
        driver.click(QString("lab-") + lab);
        int taken = 1;
        for (; driver.find("next").isEnabled() && taken < 99; ++taken) {
            EXPECT_GT(textsOf(driver.ui.slideOnScreen()).size(), 10);
            driver.click("next");
        }
        EXPECT_EQ(taken, steps) << lab;
    }
    driver.choose("preset", static_cast<int>(costPresets.size()));
    driver.clickHotspot("measure");
    ASSERT_TRUE(driver.result().lab->measurement);
    EXPECT_EQ(driver.result().lab->measurement->timings.size(), 6);
}

} // namespace
} // namespace miradas::test
