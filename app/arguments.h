#pragma once

#include "core/scene/names.h"
#include "ui/state/scene_file.h"

#include <QCommandLineParser>
#include <QSize>

#include <span>

namespace miradas {

/// The command line after its command. Whatever is wrong with it is thrown as a `WordedError`.
class Arguments {
public:
    /// `names` are the options that the command takes.
    Arguments(const QStringList& words, const QStringList& names, int mostOperands);

    bool has(const QString& name) const {
        return m_parser.optionNames().contains(name) || (name == "output" && m_parser.isSet("o"));
    }
    bool hasAny(const QStringList& names) const {
        return std::ranges::any_of(names, [this](const QString& name) { return has(name); });
    }
    QString text(const QString& name) const { return m_parser.value(name); }
    QStringList operands() const { return m_parser.positionalArguments(); }
    int number(const QString& name, int least, std::optional<int> greatest = {}) const;
    /// The value of `-o`, which must be there.
    QString output() const;
    /// Gives back the files that the output would replace. Fails if there are any, unless `--overwrite` is
    /// given.
    QStringList mayReplace(const QStringList& earlier) const;
    QSize size() const;

    QStringList texts(const QString& name) const { return m_parser.values(name); }
    std::uint64_t seed(const QString& name) const;
    /// With a decimal point or comma.
    double decimal(const QString& name, double least, double greatest) const;

    template <class Enum>
    Enum choice(const QString& name, std::size_t count = namesOf<Enum>.size()) const {
        return choiceIn<Enum>(name, text(name), count);
    }

    /// Reads a part of an option's value.
    template <class Enum>
    static Enum choiceIn(const QString& name, const QString& given,
                         std::size_t count = namesOf<Enum>.size()) {
        const std::optional<Enum> value = named<Enum>(given.toStdString());
        if (!value || static_cast<std::size_t>(*value) >= count) {
            refuseChoice(name, given, std::span(namesOf<Enum>).first(count));
        }
        return *value;
    }
    void refuseTogether(const QString& first, const QString& second) const;

private:
    [[noreturn]] static void refuseChoice(const QString& name, const QString& given,
                                          std::span<const std::string_view> names);

    QCommandLineParser m_parser;
};

/// Those that only a toy takes.
inline const QStringList toyOptions{
    "seed",       "heads",   "d-model",  "kv-heads",   "mask",      "positions", "offset",
    "shuffle",    "set",     "biases",   "batch",      "item",      "dropout",   "dropout-seed",
    "evaluate",   "patches", "mistake",  "labels",     "mask-true", "d-k",       "d-v",
    "no-scaling", "qk-norm", "soft-cap", "transposed", "axes",      "key-axes",  "value-axes"};
inline const QStringList sceneOptions =
    toyOptions + QStringList{"text",       "text-file", "target",     "compare", "image",  "weights",
                             "model",      "block",     "off",        "pole",    "answer", "versus",
                             "chat",       "no-chat",   "block-word", "pair",    "tokens", "query-tokens",
                             "array-axes", "audio",     "spoken"};
inline const QStringList samplingOptions{"temperature", "top-k", "top-p"};
/// Those that choose the page of heads, of the whole model or of the laboratory.
inline const QStringList pageOptions{"panel",  "map",      "sort",       "words",   "no-special",
                                     "lab",    "lab-step", "tile",       "preset",  "length",
                                     "method", "no-first", "model-step", "position"};
inline const QStringList viewOptions =
    pageOptions + samplingOptions +
    QStringList{"step", "layer", "head", "stack", "size", "follow", "decimals"};

/// The FILE, or the first screen, with the options laid over it.
Snapshot snapshotOf(const Arguments& arguments);

// Parts of `snapshotOf`.
void readSampling(const Arguments& arguments, Sampling& sampling);
void readModelOptions(const Arguments& arguments, Snapshot& snapshot);

/// What `--help` says of each option, in the current language.
QString optionsHelp();

} // namespace miradas
