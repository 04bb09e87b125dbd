#include "ui/state/preferences.h"

#include "ui/state/files.h"
#include "ui/state/language.h"

namespace miradas {

QString Preferences::language() const {
    const QString code = m_settings.value("language").toString();
    return languages.contains(code) ? code : systemLanguage();
}

void Preferences::setLanguage(const QString& code) {
    useLanguage(code);
    set("language", code);
}

int Preferences::choice(const QString& key, int count) const {
    const int index = m_settings.value(key).toInt();
    return index >= 0 && index < count ? index : 0;
}

void Preferences::set(const QString& key, const QVariant& value) {
    if (m_settings.status() == QSettings::FormatError && !std::exchange(m_copiedAside, true)) {
        QFile::copy(m_settings.fileName(), unusedPath(m_settings.fileName() + ".unreadable"));
    }
    m_settings.setValue(key, value);
    emit changed();
}

void Preferences::update(const QString& key, const std::function<QVariant(const QVariant&)>& change) {
    m_settings.sync();
    set(key, change(value(key)));
}

} // namespace miradas
