#include "ui/state/json_fields.h"

#include "ui/state/messages/messages.h"

#include <QJsonDocument>

namespace miradas {

void expectEntry(bool condition) {
    if (!condition) {
        throw BadEntry();
    }
}

QJsonObject parseOwnFile(const QByteArray& bytes, const QString& format, int newest, const QString& name) {
    QJsonParseError error;
    QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw WordedError(QObject::tr("“%1” is damaged, or is no Miradas file: its JSON breaks at line %2.")
                              .arg(name, QString::number(bytes.left(error.offset).count('\n') + 1)));
    }
    const double version = object.take("version").toDouble();
    if (object.take("format") != format || version < 1) {
        throw WordedError(QObject::tr("“%1” is not a Miradas file of this kind.").arg(name));
    }
    if (version > newest) {
        throw WordedError(
            QObject::tr("“%1” was saved by a newer Miradas (format version %2). Update Miradas to open it.")
                .arg(name, QString::number(version)));
    }
    return object;
}

void refuseEntry(const BadEntry& entry, const QString& name) {
    throw WordedError(QObject::tr("“%1” is damaged: its entry “%2” is not valid.").arg(name, entry.path));
}

void FieldReader::finish() const {
    if (!object.isEmpty()) {
        BadEntry entry;
        entry.path = object.keys().front();
        throw BadEntry(entry);
    }
}

QJsonValue toJson(bool value) {
    return value;
}

QJsonValue toJson(int value) {
    return value;
}

QJsonValue toJson(std::uint64_t value) {
    return value < (1ULL << 53U) ? QJsonValue(static_cast<qint64>(value))
                                 : QJsonValue(QString::number(value));
}

QJsonValue toJson(const std::string& value) {
    return QString::fromStdString(value);
}

QJsonValue toJson(FromOne value) {
    return value.index + 1;
}

void fromJson(const QJsonValue& json, bool& value) {
    expectEntry(json.isBool());
    value = json.toBool();
}

void fromJson(const QJsonValue& json, int& value) {
    value = json.toInt(-1);
    expectEntry(value >= 0);
}

QJsonValue toJson(double value) {
    return value;
}

void fromJson(const QJsonValue& json, double& value) {
    value = json.toDouble(-1);
    expectEntry(value >= 0);
}

void fromJson(const QJsonValue& json, std::uint64_t& value) {
    bool valid = json.toInteger(-1) >= 0;
    value = json.isString() ? json.toString().toULongLong(&valid) : json.toInteger();
    expectEntry(valid);
}

void fromJson(const QJsonValue& json, std::string& value) {
    expectEntry(json.isString());
    value = json.toString().toStdString();
}

void fromJson(const QJsonValue& json, FromOne value) {
    fromJson(json, value.index);
    expectEntry(--value.index >= 0);
}

} // namespace miradas
