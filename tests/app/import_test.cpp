#include "tests/support/numbers.h"
#include "tests/support/program.h"
#include "ui/state/files.h"

#include <QBuffer>
#include <QImageWriter>

namespace miradas::test {
namespace {

TEST_F(Program, ASpanishExcelFileGivesXWithItsLabelsAndSaysHowItWasDecoded) {
    writeFile(path("x.csv"),
              QByteArray("Mi tabla;;\r\n;a;b\r\nni\xF1o;1,5;-2\r\n;;\r\nNueva York;0;0,25\r\n"));
    const nlohmann::json trace = json({"trace", "--set", "x=x.csv"});
    EXPECT_EQ(trace["tokens"], nlohmann::json::array({"niño", "Nueva York"}));
    EXPECT_EQ(toMatrix(trace["stages"]["x"]), (Matrix{{1.5F, -2}, {0, 0.25F}}));
    EXPECT_TRUE(run({"trace", "--set", "x=x.csv"}).errors.contains("1252"));
}

TEST_F(Program, ImportedMatricesGiveTheTwoTokenExampleAndAreSavedInTheScene) {
    writeFile(path("i.txt"), QByteArray("tensor([[1., 0.],\n        [0., 1.]])"));
    writeFile(path("v.tsv"), QByteArray("10\t0\n0\t20\n"));
    ASSERT_EQ(run({"export", "--set", "w_v=v.tsv", "--set", "w_q=i.txt", "--set", "w_k=i.txt", "--set",
                   "w_o=i.txt", "--set", "x=i.txt", "--heads", "1", "-o", "a.miradas"})
                  .status,
              0);
    QFile::remove(path("i.txt"));
    EXPECT_LT(relativeError(toMatrix(json({"trace", "a.miradas"})["stages"]["output"]),
                            Matrix{{6.69762F, 6.60477F}, {3.30238F, 13.39523F}}),
              1e-5);
}

TEST_F(Program, ABadTableIsRefusedWithItsPlace) {
    writeFile(path("word.csv"), QByteArray("1,2,3\n4,five,6\n7,8,9\n"));
    writeFile(path("nan.csv"), QByteArray("1,2,3\n4,5,nan\n"));
    writeFile(path("small.csv"), QByteArray("1;2\n3;4\n"));
    expectRefusal({"trace", "--set", "x=word.csv"}, "Row 2, column 2");
    expectRefusal({"trace", "--set", "x=nan.csv"}, "Row 2, column 3");
    expectRefusal({"trace", "--set", "w_q=small.csv"}, "2 rows and 2 columns");
    expectRefusal({"trace", "--set", "x=small.csv", "--text", "a b c"}, "needs 3 and 2");
    expectRefusal({"trace", "--set", "mask=small.csv", "--text", "a b"}, "Row 1, column 2");
    expectRefusal({"trace", "--set", "x=missing.csv"}, "missing.csv");
    expectRefusal({"trace", "--set", "q=small.csv"}, "--set");
}

TEST_F(Program, APictureIsReadUprightInColourAndOverWhite) {
    const auto patchesOf = [&](const QImage& image, const QString& name, bool exif = false) {
        QBuffer file;
        QImageWriter writer(&file, name.section('.', 1).toUtf8());
        writer.setQuality(100);
        EXPECT_TRUE(writer.write(image));
        QByteArray bytes = file.data();
        if (exif) { // An APP1 segment whose one entry is the orientation 6: turn a quarter clockwise.
            bytes.insert(2, QByteArray::fromHex("ffe10022457869660000 4d4d002a00000008 0001"
                                                "011200030000000100060000 00000000"));
        }
        writeFile(path(name), bytes);
        return toMatrix(json({"trace", "--image", name, "--weights", "random"})["stages"]["x"]);
    };
    QImage plain(32, 16, QImage::Format_RGB32);
    QImage transparent(plain.size(), QImage::Format_ARGB32);
    for (int pixel = 0; pixel < 32 * 16; ++pixel) {
        const QPoint place(pixel % 32, pixel / 32);
        const bool dark = place.x() < 8 && place.y() < 8;
        plain.setPixelColor(place, dark ? QColor(60, 60, 60) : Qt::white);
        transparent.setPixelColor(place, dark ? QColor(60, 60, 60) : QColor(255, 0, 0, 0));
    }
    const Matrix wanted = patchesOf(plain, "plain.png");
    EXPECT_EQ(patchesOf(plain.convertToFormat(QImage::Format_Grayscale8), "grey.png"), wanted);
    EXPECT_EQ(patchesOf(transparent, "transparent.png"), wanted);
    const QImage lying = plain.transformed(QTransform().rotate(-90));
    EXPECT_LT(relativeError(patchesOf(lying, "turned.jpg", true), wanted), 0.02);
    EXPECT_GT(relativeError(patchesOf(lying, "lying.jpg"), wanted), 0.2);
}

TEST_F(Program, WhatIsNoPictureIsRefused) {
    writeFile(path("text.png"), QByteArray("no picture"));
    writeFile(path("drawing.svg"),
              QByteArray(R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)"));
    writeFile(path("huge.pgm"), QByteArray("P5 30000 30000 255\n"));
    expectRefusal({"trace", "--image", "text.png"}, "not a picture");
    expectRefusal({"trace", "--image", "drawing.svg"}, "not a picture");
    expectRefusal({"trace", "--image", "huge.pgm"}, "megapixels");
}

} // namespace
} // namespace miradas::test
