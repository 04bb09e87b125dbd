#pragma once

#include "core/scene/names.h"

#include <QJsonArray>
#include <QJsonObject>

namespace miradas {

// Values to and from JSON. A struct takes part by having `fields(visitor, value)`, which names each member
// once for both directions. Reading is strict, so that nothing in a file is dropped unnoticed.

/// Thrown by the readers, with the path of the entry at fault.
struct BadEntry : std::exception {
    QString path;
};

void expectEntry(bool condition);

/// Parses a file of ours, whose `format` must be that and whose `version` must not be beyond `newest`.
/// Those two keys are taken out. Fails with a `WordedError`.
QJsonObject parseOwnFile(const QByteArray& bytes, const QString& format, int newest, const QString& name);
/// What to say of a `BadEntry`.
[[noreturn]] void refuseEntry(const BadEntry& entry, const QString& name);

QJsonValue toJson(bool value);
QJsonValue toJson(int value);
QJsonValue toJson(double value);
/// A string where a double would lose digits.
QJsonValue toJson(std::uint64_t value);
QJsonValue toJson(const std::string& value);
void fromJson(const QJsonValue& json, bool& value);
/// Never negative.
void fromJson(const QJsonValue& json, int& value);
void fromJson(const QJsonValue& json, double& value);
void fromJson(const QJsonValue& json, std::uint64_t& value);
void fromJson(const QJsonValue& json, std::string& value);

template <class Enum>
    requires std::is_enum_v<Enum>
QJsonValue toJson(Enum value) {
    return QString::fromUtf8(nameOf(value));
}

template <class Enum>
    requires std::is_enum_v<Enum>
void fromJson(const QJsonValue& json, Enum& value) {
    const std::optional<Enum> found = named<Enum>(json.toString().toStdString());
    expectEntry(found.has_value());
    value = *found;
}

/// An index, which files count from 1.
struct FromOne {
    int& index;
};
QJsonValue toJson(FromOne value);
void fromJson(const QJsonValue& json, FromOne value);

template <class List>
concept JsonList =
    requires(List list) { list.insert(list.end(), *list.begin()); } && !std::is_same_v<List, std::string> &&
    !std::is_same_v<List, MaskRules> && !requires { typename List::mapped_type; };

template <JsonList List>
QJsonValue toJson(const List& list) {
    QJsonArray array;
    for (const auto& element : list) {
        array.append(toJson(element));
    }
    return array;
}

template <JsonList List>
void fromJson(const QJsonValue& json, List& list) {
    expectEntry(json.isArray());
    for (const auto& entry : json.toArray()) {
        typename List::value_type element{};
        fromJson(entry, element);
        list.insert(list.end(), std::move(element));
    }
}

struct FieldWriter {
    QJsonObject object;

    template <class Value>
    void operator()(const char* key, const Value& value) {
        object.insert(key, toJson(value));
    }
};

struct FieldReader {
    QJsonObject object;

    template <class Value>
    void operator()(const char* key, Value&& value) {
        try {
            if (object.contains(key)) {
                fromJson(object.take(key), std::forward<Value>(value));
            }
        } catch (BadEntry& entry) {
            entry.path = entry.path.isEmpty() ? key : key + ("." + entry.path);
            throw;
        }
    }

    /// Fails on a key that nothing asked for.
    void finish() const;
};

template <class Struct>
concept HasFields = requires(FieldWriter& writer, Struct& value) { fields(writer, value); };

template <HasFields Struct>
QJsonValue toJson(Struct value) {
    FieldWriter writer;
    fields(writer, value);
    return writer.object;
}

template <HasFields Struct>
void fromJson(const QJsonValue& json, Struct& value) {
    expectEntry(json.isObject());
    FieldReader reader{json.toObject()};
    fields(reader, value);
    reader.finish();
}

} // namespace miradas
