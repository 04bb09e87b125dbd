#pragma once

#include <QObject>
#include <QSettings>

#include <functional>

namespace miradas {

/// What is remembered between runs. Unwritable settings only mean the defaults, and damaged ones are copied
/// aside before anything replaces them.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// The remembered one, or else the system's.
    QString language() const;
    /// Also puts it to use.
    void setLanguage(const QString& code);

    bool animations() const { return m_settings.value("animations", true).toBool(); }
    void setAnimations(bool on) { set("animations", on); }

    /// The index of a remembered choice among `count`, or 0.
    int choice(const QString& key, int count) const;
    QVariant value(const QString& key) const { return m_settings.value(key); }
    void set(const QString& key, const QVariant& value);
    /// Changes the value as it is on disk now, where another copy of the program may have added to it.
    void update(const QString& key, const std::function<QVariant(const QVariant&)>& change);

signals:
    void changed();

private:
    QSettings m_settings{QSettings::IniFormat, QSettings::UserScope, "miradas", "miradas"};
    bool m_copiedAside = false;
};

} // namespace miradas
