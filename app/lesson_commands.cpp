#include "app/commands.h"
#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"
#include "ui/views/lessons/handout.h"

#include <QFileInfo>

namespace miradas {
namespace {

/// A bundled lesson by its id or its number, or else a lesson file.
Lesson lessonCalled(const QString& name) {
    QStringList ids;
    for (const LessonFile& file : bundledLessons()) {
        ids << file.json["id"].toString();
        if (name.toLower() == ids.back() || name == QString::number(ids.size())) {
            return file.in(currentLanguage());
        }
    }
    if (!QFileInfo::exists(name)) {
        throw WordedError(
            QObject::tr("Name a lesson file, or one of these lessons: %1.").arg(ids.join(", ")));
    }
    return readLessonFile(name).in(currentLanguage());
}

} // namespace

void runLessons(const QStringList& words) {
    const Arguments arguments(words, {}, 0);
    QString list;
    for (const LessonFile& file : bundledLessons()) {
        const Lesson lesson = file.in(currentLanguage());
        list += lesson.id.leftJustified(10) + lesson.title + "\n";
    }
    print(list.toStdString());
}

void runHandout(const QStringList& words) {
    const Arguments arguments(words, {"worksheet", "paper", "variants", "seed", "output"}, 1);
    const Lesson lesson = lessonCalled(arguments.operands().value(0));
    const QString path = arguments.output();
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        throw WordedError(QObject::tr("The name “%1” must end in one of these: %2.").arg(path, ".pdf"));
    }
    WorksheetOptions options;
    options.seed = arguments.has("seed") ? arguments.seed("seed") : options.seed;
    if (!arguments.has("worksheet")) {
        if (arguments.has("paper") || arguments.has("variants")) {
            throw WordedError(
                QObject::tr("--paper and --variants go with --worksheet; slides are always 16:9."));
        }
        writeFile(path, renderPdf(lessonSlides(lesson, options.seed), {}));
        return;
    }
    options.paper = arguments.has("paper") ? arguments.choice<Paper>("paper") : options.paper;
    options.variants = arguments.has("variants") ? arguments.number("variants", 1) : options.variants;
    if (options.variants > maxVariants) {
        throw WordedError(QObject::tr("A worksheet may have up to %1 variants.").arg(maxVariants));
    }
    writeFile(path, renderPdf(worksheetPages(lesson, options), optionsFor(options.paper)));
}

} // namespace miradas
