#include "tests/support/driver.h"
#include "tests/support/numbers.h"
#include "ui/state/files.h"
#include "ui/state/scene_file.h"
#include "ui/views/shell/file_actions.h"

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

TEST(SavedArrays, OpenAsMapsWhoseReadingCanBeChangedAndSaved) {
    Driver driver;
    openAnything(driver.ui, &driver.window, QString::fromStdString(fixturePath("npy/attention.npy")));
    driver.settle();
    EXPECT_TRUE(driver.find<QLabel>("arrayReading").text().startsWith("capas\u00A0(2) × lote"));
    driver.choose("arrayAxes", 1);
    driver.choose("arrayItem", 1);
    driver.retype("arrayLabels", "el perro ladra");
    const Snapshot saved = parseSceneFile(sceneFileOf({driver.session.scene(), {}}), "");
    for (const Result& result : {driver.result(), evaluate(saved.scene, {})}) {
        EXPECT_EQ(result.maps().keys[2].label, "ladra");
        EXPECT_NEAR(result.maps().layers[0][1].weights(1, 2), 0.10112, 1e-7);
    }

    const QTemporaryDir folder;
    writeFile(folder.filePath("map.csv"), ",sí,no\nsí,0.25,0.75\nno,1,0\n");
    openAnything(driver.ui, &driver.window, folder.filePath("map.csv"));
    driver.settle();
    EXPECT_EQ(driver.result().maps().queries[0].label, "sí");
    EXPECT_EQ(driver.result().maps().layers[0][0].weights(0, 1), 0.75);
}

} // namespace
} // namespace miradas::test
