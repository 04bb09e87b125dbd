#include "ui/state/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace miradas {

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (languages.contains(name.left(2))) {
            return name.left(2);
        }
    }
    return "en";
}

void useLanguage(const QString& code) {
    const QLocale usual(code);
    QLocale::setDefault(QLocale::system().language() == usual.language() ? QLocale::system() : usual);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code,
                                ":/i18n/qtbase_" + code, ":/i18n/miradas_" + code}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file)) { // English, the source language, has no file of ours.
            QCoreApplication::installTranslator(translator);
        }
    }
}

std::string firstSentence() {
    return QObject::tr("the dog barks").toStdString();
}

QString currentLanguage() {
    return QLocale().name().left(2);
}

} // namespace miradas
