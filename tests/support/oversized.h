#pragma once

#include "core/formats/table/table.h"
#include "tests/support/numbers.h"
#include "ui/state/files.h"
#include "ui/state/lessons/lesson.h"
#include "ui/state/pictures.h"
#include "ui/state/sources.h"

namespace miradas::test {

/// A command line that passes one of the documented limits.
struct Oversized {
    const char* limit;
    QStringList arguments;
    QString cause; ///< Part of the refusal, in English.
};

/// The arguments by which `/bin/sh` runs the program after a `setup` such as a `ulimit`.
inline QStringList underShell(const QString& setup, const QStringList& arguments) {
    return QStringList{"-c", setup + R"(; exec "$0" "$@" --lang en)", MIRADAS_PROGRAM} + arguments;
}

#ifdef __SANITIZE_ADDRESS__
inline const QString twoGigabytes = "true"; // AddressSanitizer reserves terabytes of addresses.
#else
inline const QString twoGigabytes = "ulimit -v 1953125";
#endif

/// Writes into `folder` the files that the command lines name.
inline std::vector<Oversized> oversizedInputs(const QDir& folder) {
    const auto file = [&](const QString& name, const QByteArray& bytes, qint64 size = 0) {
        QFile made(folder.filePath(name));
        made.open(QIODevice::WriteOnly);
        made.write(bytes);
        made.resize(std::max<qint64>(size, bytes.size())); // Sparse, so it takes no time.
        return made.fileName();
    };
    const auto model = [&](const QString& name, const QString& changed, const QByteArray& bytes,
                           qint64 size = 0) {
        std::filesystem::copy(fixturePath("models/gpt2"), folder.filePath(name).toStdString());
        file(name + "/" + changed, bytes, size);
        return QStringList{"trace", "--model", folder.filePath(name)};
    };
    const auto scene = [&](const QString& name, const QByteArray& entries) {
        return QStringList{
            "trace",
            file(name + ".miradas", R"({"format": "miradas", "version": 1, "scene": {)" + entries + "}}")};
    };
    const auto lesson = [&](const QString& name, const QByteArray& cards, qint64 size = 0) {
        return QStringList{"handout", "-o", folder.filePath("out.pdf"),
                           file(name + ".miradas-lesson",
                                R"({"format": "miradas-lesson", "version": 1, "cards": [)" + cards + "]}",
                                size)};
    };
    const auto table = [&](const QString& name, const QByteArray& bytes, qint64 size = 0) {
        return QStringList{"trace", "--set", "x=" + file(name, bytes, size)};
    };
    const QByteArray nested(1'000'000, '[');
    const QByteArray npyHeader = "{'descr': '<f4', 'fortran_order': False, 'shape': (90000, 90000)}\n";
    const QString words = file("words.txt", QByteArray("a ").repeated(maxTextBytes / 2));
    const QString gpt2 = QString::fromStdString(fixturePath("models/gpt2"));
    return {
        {"tokens", {"trace", "--text-file", words}, "2048"},
        {"context", {"trace", "--model", gpt2, "--text-file", words}, "128"},
        {"text", {"trace", "--text-file", file("long.txt", "a", 3'000'000'000)}, "too large"},
        {"padding", {"trace", "--mask", "padding:999999999"}, "2048"},
        {"d_model", {"trace", "--d-model", "1000000"}, "4096"},
        {"heads", {"trace", "--d-model", "4096", "--heads", "4096"}, "256"},
        {"masks", {"trace", "--mask", QString("causal+").repeated(10'000) + "causal"}, "16"},
        {"patches", {"trace", "--image", "sample", "--patches", "100000"}, "32"},
        {"patches of an imported X",
         {"trace", "--image", "sample", "--patches", "100000", "--set", "x=" + file("x.csv", "1,2\n3,4\n")},
         "32"},
        {"tokens after a pile of accents",
         {"trace", "--text-file",
          file("accents.txt", "a" + QByteArray("\u0301").repeated(60'000) +
                                  QByteArray("\u0323").repeated(60'000) + QByteArray(" a").repeated(3000))},
         "2048"},
        {"figure", {"export", "--size", "99999x99999", "-o", folder.filePath("out.png")}, "10000"},
        {"picture's bytes", {"trace", "--image", file("large.png", "", maxImageBytes + 1)}, "too large"},
        {"picture's pixels", {"trace", "--image", file("large.pgm", "P5 30000 30000 255 ")}, "megapixels"},
        {"scene's bytes", {"trace", file("large.miradas", "", maxSceneFileBytes + 1)}, "too large"},
        {"scene's nesting", scene("nested", R"("text": )" + nested), "JSON"},
        {"scene's batch",
         scene("batch", R"("batch": [)" + QByteArray(R"("a",)").repeated(100'000) + R"("a"])"), "8"},
        {"scene's rows",
         scene("rows",
               R"("edits": {"x": {"rows": [)" + QByteArray(R"("1",)").repeated(100'000) + R"("1"]}})"),
         "edits"},
        {"lesson's bytes", lesson("large", "{}", maxLessonBytes + 1), "too large"},
        {"lesson's nesting", lesson("nested", nested), "JSON"},
        {"lesson's cards", lesson("cards", QByteArray("{},").repeated(1'000'000) + "{}"), "cards"},
        {"table's bytes", table("large.csv", "1", maxTableBytes + 1), "too large"},
        {"table's rows", table("rows.csv", QByteArray("1,2\n").repeated(5'000'000)), "4096"},
        {"table's columns", table("columns.csv", QByteArray("1,").repeated(10'000'000) + "1"), "4096"},
        {"table's nesting", table("nested.txt", nested), "nested.txt"},
        {"npy's shape",
         table("large.npy",
               QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(npyHeader.size()) + '\0' + npyHeader),
         "4096"},
        {"config's bytes", model("a", "config.json", "{}", 3'000'000'000), "config.json"},
        {"config's nesting", model("b", "config.json", nested), "config.json"},
        {"tokenizer's bytes", model("c", "tokenizer.json", "{}", 3'000'000'000), "tokenizer.json"},
        {"tokenizer's nesting", model("d", "tokenizer.json", nested), "tokenizer.json"},
        {"safetensors' header",
         model("e", "model.safetensors", QByteArray("\0\0\0\x7f\0\0\0\0{", 9), 3'000'000'000),
         "model.safetensors"},
        {"training",
         {"train", "--task", "reverse", "--d-model", "100000", "-o", folder.filePath("out")},
         "256"},
    };
}

} // namespace miradas::test
