#include "ui/state/scene_file.h"

#include "core/formats/table/table.h"
#include "core/scene/saved/saved_attention.h"
#include "ui/state/files.h"
#include "ui/state/json_fields.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sharing.h"
#include "ui/state/sounds.h"
#include "ui/state/sources.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <fast_float/fast_float.h>

#include <charconv>
#include <span>

namespace miradas {

constexpr int sceneFormatVersion = 2;

// Numbers go in strings, a row to a line: shorter and easier to read than JSON's lists, and able to say -inf.

static QString numbersText(std::span<const float> numbers) {
    QByteArray text;
    for (const float number : numbers) {
        std::array<char, 24> digits{};
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data())
            .append(' ');
    }
    return QString::fromLatin1(text.chopped(1));
}

static std::vector<float> numbersInText(const QJsonValue& json, bool isMask) {
    std::vector<float> numbers;
    const QByteArray text = json.toString().toLatin1();
    for (const char* at = text.begin(); at < text.end(); ++at) {
        float number = 0;
        const auto [end, error] = fast_float::from_chars(at, text.end(), number);
        expectEntry(error == std::errc() && (end == text.end() || *end == ' ') &&
                    numbers.size() < maxModelWidth &&
                    (std::abs(number) <= maxTableMagnitude || (isMask && number == blocked)));
        numbers.push_back(number);
        at = end;
    }
    return numbers;
}

static QJsonValue toJson(const std::map<std::string, Override>& edits) {
    QJsonObject all;
    for (const auto& [name, edit] : edits) {
        QJsonArray rows;
        QJsonArray cells;
        for (int row = 0; row < edit.table.rows(); ++row) {
            rows.append(numbersText({edit.table.row(row), static_cast<std::size_t>(edit.table.columns())}));
        }
        for (const auto& [place, value] : edit.cells) {
            cells.append(numbersText(std::array{static_cast<float>(place.first + 1),
                                                static_cast<float>(place.second + 1), value}));
        }
        QJsonObject entry{{"rows", rows}, {"cells", cells}};
        for (const auto& [key, labels] :
             {std::pair{"row_labels", &edit.rowLabels}, {"column_labels", &edit.columnLabels}}) {
            if (!labels->empty()) {
                entry[key] = toJson(*labels);
            }
        }
        all.insert(QString::fromStdString(name), entry);
    }
    return all;
}

static Override overrideIn(const QJsonValue& json, bool isMask) {
    QJsonObject object = json.toObject();
    const auto listAt = [&](const char* key) {
        const QJsonValue list = object.take(key);
        expectEntry(list.isArray() || list.isUndefined());
        return list.toArray();
    };
    const QJsonArray rows = listAt("rows");
    const QJsonArray cells = listAt("cells");
    const QJsonArray rowLabels = listAt("row_labels");
    const QJsonArray columnLabels = listAt("column_labels");
    expectEntry(json.isObject() && object.isEmpty() && rows.size() <= maxModelWidth);
    const auto suits = [&](float value) { return !isMask || value == 0 || value == blocked; };
    Matrix table(rows.size(), rows.empty() ? 0 : numbersInText(rows[0], isMask).size());
    for (int row = 0; row < table.rows(); ++row) {
        const std::vector<float> numbers = numbersInText(rows[row], isMask);
        expectEntry(!numbers.empty() && std::ssize(numbers) == table.cols() &&
                    std::ranges::all_of(numbers, suits));
        std::ranges::copy(numbers, table.row(row).data());
    }
    Override edit{rows.empty() ? SharedMatrix() : SharedMatrix(std::move(table))};
    expectEntry((rowLabels.empty() || rowLabels.size() == edit.table.rows()) &&
                (columnLabels.empty() || columnLabels.size() == edit.table.columns()));
    fromJson(rowLabels, edit.rowLabels);
    fromJson(columnLabels, edit.columnLabels);
    for (const auto& cell : cells) {
        const std::vector<float> numbers = numbersInText(cell, isMask);
        const auto isPlace = [](float number) { return number >= 1 && number == std::floor(number); };
        expectEntry(numbers.size() == 3 && isPlace(numbers[0]) && isPlace(numbers[1]) && suits(numbers[2]));
        edit.cells[{static_cast<int>(numbers[0]) - 1, static_cast<int>(numbers[1]) - 1}] = numbers[2];
    }
    return edit;
}

static void fromJson(const QJsonValue& json, std::map<std::string, Override>& edits) {
    expectEntry(json.isObject());
    for (const QString& name : json.toObject().keys()) {
        expectEntry(std::ranges::count(editableMatrices, name.toStdString()) > 0);
        const Override& edit = edits[name.toStdString()] = overrideIn(json[name], name == "mask");
        expectEntry((edit.rowLabels.empty() || !name.startsWith("w_")) &&
                    (edit.columnLabels.empty() || name == "mask" || name == "bias"));
    }
}

static QJsonValue toJson(const MaskRules& rules) {
    return toJson(maskText(rules));
}

static void fromJson(const QJsonValue& json, MaskRules& rules) {
    try {
        rules = parseMask(json.toString().toStdString());
    } catch (const Error&) {
        throw BadEntry();
    }
}

static QString base64Of(const std::string& bytes) {
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toBase64());
}

static std::string bytesInBase64(const QJsonValue& json) {
    const auto bytes =
        QByteArray::fromBase64Encoding(json.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    expectEntry(bytes && !bytes.decoded.isEmpty());
    return bytes.decoded.toStdString();
}

static QJsonValue toJson(const ImageFile& image) {
    return image.bytes ? base64Of(*image.bytes) : "sample";
}

static void fromJson(const QJsonValue& json, ImageFile& image) {
    if (json != "sample") {
        image.bytes = std::make_shared<const std::string>(bytesInBase64(json));
    }
}

static QJsonValue toJson(const Sound& sound) {
    return !sound.samples ? QString(sound.english ? "sample-en" : "sample-es")
                          : base64Of({reinterpret_cast<const char*>(sound.samples->data()),
                                      sound.samples->size() * sizeof(float)});
}

static void fromJson(const QJsonValue& json, Sound& sound) {
    sound.english = json == "sample-en";
    if (!sound.english && json != "sample-es") {
        const std::string bytes = bytesInBase64(json);
        std::vector<float> samples(bytes.size() / sizeof(float));
        expectEntry(bytes.size() % sizeof(float) == 0 &&
                    std::ssize(samples) <= 1LL * maxSoundSeconds * sampleRate);
        std::memcpy(samples.data(), bytes.data(), bytes.size());
        expectEntry(std::ranges::all_of(samples, isSampleValue));
        sound.samples = std::make_shared<const std::vector<float>>(std::move(samples));
    }
}

static QJsonValue toJson(const CarriedCheckpoint& checkpoint) {
    QJsonObject files;
    for (const CheckpointFile& file :
         checkpoint.files ? std::span(*checkpoint.files) : std::span<const CheckpointFile>()) {
        if (std::ranges::count(CarriedCheckpoint::fileNames, file.name) > 0) {
            files[QString::fromStdString(file.name)] = base64Of(file.bytes);
        }
    }
    return files;
}

static void fromJson(const QJsonValue& json, CarriedCheckpoint& checkpoint) {
    expectEntry(json.toObject().size() == std::ssize(CarriedCheckpoint::fileNames));
    std::vector<CheckpointFile> files;
    files.reserve(CarriedCheckpoint::fileNames.size());
    for (const std::string_view name : CarriedCheckpoint::fileNames) {
        files.push_back({std::string(name), bytesInBase64(json[QString::fromUtf8(name)])});
    }
    checkpoint.files = std::make_shared<const std::vector<CheckpointFile>>(std::move(files));
}

template <class Visitor>
void fields(Visitor& field, HeadAddress& address) {
    if constexpr (std::is_same_v<Visitor, FieldReader>) {
        address.stack = Stack::Decoder; // What a file means by leaving it out.
    }
    field("stack", address.stack);
    field("layer", FromOne{address.layer});
    field("head", FromOne{address.head});
}

template <class Visitor>
void fields(Visitor& field, Cell& cell) {
    field("stage", cell.stage.name);
    int head = cell.stage.head + 1; // 0 stands for the whole layer,
    int row = cell.row + 1;         // and for the whole of a revealed stage.
    field("head", head);
    field("row", row);
    field("column", FromOne{cell.column});
    cell.stage.head = head - 1;
    cell.row = row - 1;
}

static QJsonValue toJson(const std::optional<WhyMethod>& method) {
    return method ? toJson(*method) : QJsonValue();
}

static void fromJson(const QJsonValue& json, std::optional<WhyMethod>& method) {
    if (!json.isNull()) {
        fromJson(json, method.emplace());
    }
}

static QJsonValue toJson(const std::optional<HeadAddress>& head) {
    return head ? toJson(*head) : QJsonValue();
}

static void fromJson(const QJsonValue& json, std::optional<HeadAddress>& head) {
    if (!json.isNull()) {
        fromJson(json, head.emplace());
    }
}

template <class Visitor>
void fields(Visitor& field, BlockedWord& word) {
    field("word", word.word);
    field("occurrence", FromOne{word.occurrence});
    field("for", word.head);
}

static QJsonValue toJson(const std::optional<Cell>& cell) {
    return cell ? toJson(*cell) : QJsonValue();
}

static void fromJson(const QJsonValue& json, std::optional<Cell>& cell) {
    if (!json.isNull()) {
        fromJson(json, cell.emplace());
        expectEntry(cell->row >= 0);
    }
}

/// Files count it from `first`, and write `null` for none.
struct OptionalNumber {
    std::optional<int>& value;
    int first;
    int last;
};

static QJsonValue toJson(OptionalNumber number) {
    return number.value ? QJsonValue(*number.value + number.first) : QJsonValue();
}

static void fromJson(const QJsonValue& json, OptionalNumber number) {
    if (!json.isNull()) {
        fromJson(json, number.value.emplace());
        expectEntry(number.value >= number.first && number.value <= number.last);
        *number.value -= number.first;
    }
}

template <class Visitor>
void fields(Visitor& field, Scene& scene) {
    field("text", scene.text);
    field("weights", scene.weights);
    field("seed", scene.toy.seed);
    field("heads", scene.toy.heads);
    field("d_model", scene.toy.modelWidth);
    field("mask", scene.toy.mask);
    field("kv_heads", scene.toy.keyValueHeads);
    field("positions", scene.toy.positions);
    field("offset", scene.toy.positionOffset);
    field("score_bias", scene.toy.scoreBias);
    field("projection_biases", scene.toy.projectionBiases);
    field("dropout_percent", scene.toy.dropoutPercent);
    field("training", scene.toy.training);
    field("dropout_seed", scene.toy.dropoutSeed);
    field("batch", scene.toy.batch);
    field("item", FromOne{scene.toy.batchItem});
    field("reading", scene.toy.reading);
    field("patches", scene.toy.patchesPerSide);
    field("shuffle", scene.toy.shuffle);
    field("mistake", scene.toy.mistake);
    field("labels", scene.toy.labels);
    field("edits", scene.toy.edits);
    field("parked_edits", scene.toy.parkedEdits);
    field("d_k", scene.toy.keyWidth);
    field("d_v", scene.toy.valueWidth);
    field("scaling", scene.toy.scales);
    field("qk_norm", scene.toy.normsHeads);
    field("soft_cap", scene.toy.softCap);
    field("axes", scene.toy.axes.model);
    field("key_axes", scene.toy.axes.key);
    field("value_axes", scene.toy.axes.value);
    field("poles", scene.poles);
    field("answer", scene.answer);
    field("versus", scene.rival);
    field("model", scene.model);
    field("checkpoint", scene.checkpoint);
    field("target", scene.target);
    field("pair", scene.pair);
    field("array_axes", scene.saved.axes);
    field("array_item", scene.saved.item);
    field("tokens", scene.saved.labels);
    field("query_tokens", scene.saved.queryLabels);
    field("array_patches", scene.saved.patches);
    field("comparison", scene.comparison);
    field("image", scene.image);
    field("sound", scene.sound);
    field("spoken", scene.spoken);
    field("block", scene.block);
    field("heads_off", scene.headsOff);
    field("blocked_words", scene.blockedWords);
    field("chat", scene.chat);
    field("generated", scene.generated);
    field("temperature", scene.sampling.temperature);
    field("top_k", scene.sampling.topK);
    field("top_p", scene.sampling.topP);
    field("sampling_seed", scene.sampling.seed);
}

template <class Visitor>
void fields(Visitor& field, View& view) {
    field("page", view.page);
    field("step", view.step);
    field("stack", view.focus.stack);
    field("layer", FromOne{view.focus.layer});
    field("head", FromOne{view.focus.head});
    field("pinned", view.pinned);
    field("overview", view.overview);
    field("arrows", view.plane);
    field("code", view.code);
    field("painting", view.painting);
    field("concealed", view.concealed);
    field("revealed", view.revealed);
    field("map", view.survey.map);
    field("panel", view.survey.panel);
    field("merge_words", view.survey.mergeWords);
    field("hide_special", view.survey.hideSpecial);
    field("hide_first", view.survey.hideFirst);
    field("model_step", view.model.step);
    field("mlp", view.model.mlp);
    field("position", OptionalNumber{view.model.position, 1, maxTokens});
    field("method", view.model.method);
    field("every_position", view.model.everyPosition);
    field("best_head", view.model.seeksHead);
    field("order", view.order);
    field("shared_word", FromOne{view.sharedWord});
    field("lab", view.lab.lab);
    field("lab_step", FromOne{view.lab.step});
    field("tile", view.lab.tile);
    field("preset", FromOne{view.lab.preset});
    field("length", view.lab.length);
    field("draw", view.lab.draw);
    field("follow", view.follows);
    field("word", OptionalNumber{view.word, 1, maxTokens});
    field("decimals", OptionalNumber{view.decimals, 0, maxDecimals});
}

template <class Struct>
static QJsonObject withoutDefaults(const Struct& value) {
    QJsonObject object = toJson(value).toObject();
    const QJsonObject defaults = toJson(Struct()).toObject();
    for (auto entry = defaults.begin(); entry != defaults.end(); ++entry) {
        if (entry.key() != "text" && object.value(entry.key()) == entry.value()) {
            object.remove(entry.key());
        }
    }
    return object;
}

QJsonValue toJson(const Snapshot& snapshot) {
    return QJsonObject{{"scene", withoutDefaults(snapshot.scene)}, {"view", withoutDefaults(snapshot.view)}};
}

void fromJson(const QJsonValue& json, Snapshot& snapshot) {
    if (!json["scene"].isObject()) {
        BadEntry entry;
        entry.path = "scene";
        throw BadEntry(entry);
    }
    FieldReader field{json.toObject()};
    field("scene", snapshot.scene);
    field("view", snapshot.view);
    field.finish();
    snapshot.scene.model = withHomeFolder(snapshot.scene.model);
}

QByteArray sceneFileOf(const Snapshot& snapshot) {
    return privateSceneFileOf({anonymous(withoutUnused(snapshot.scene)), snapshot.view});
}

QByteArray privateSceneFileOf(const Snapshot& snapshot) {
    QJsonObject object = toJson(snapshot).toObject();
    object["format"] = "miradas";
    object["version"] = sceneFormatVersion;
    QByteArray bytes = QJsonDocument(object).toJson();
    if (bytes.size() > maxSceneFileBytes) {
        throw WordedError(
            QObject::tr(
                "The imported numbers would make a file of over %1 MB, which could not be opened again.")
                .arg(maxSceneFileBytes / 1'000'000));
    }
    return bytes;
}

Snapshot parseSceneFile(const QByteArray& bytes, const QString& name) {
    Snapshot snapshot;
    try {
        fromJson(parseOwnFile(bytes, "miradas", sceneFormatVersion, name), snapshot);
    } catch (const BadEntry& entry) {
        refuseEntry(entry, name);
    }
    validate(snapshot.scene);
    return snapshot;
}

Snapshot readSceneFile(const QString& path) {
    if (namesMaps(QFileInfo(path).filesystemFilePath())) {
        return {{.weights = WeightSource::Maps, .model = QFileInfo(path).absoluteFilePath().toStdString()},
                {.step = Step::Heatmaps, .page = Page::Heads}};
    }
    return parseSceneFile(readFile(path, maxSceneFileBytes), path);
}

} // namespace miradas
