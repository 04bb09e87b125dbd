#pragma once

#include <QLocale>
#include <QString>

#include <string>

namespace miradas {

/// The codes of the languages that the program speaks.
inline const QStringList languages{"es", "en"};
/// What each calls itself.
inline const QStringList languageNames{"Español", "English"};

/// The first of the system's languages that the program speaks, or English.
QString systemLanguage();

/// Switches the program's texts, Qt's own and the default locale. The system's region is kept when it
/// speaks that language, so Mexico keeps its decimal point.
void useLanguage(const QString& code);

QString currentLanguage();

/// The sentence of the first screen, in the current language.
std::string firstSentence();

} // namespace miradas
