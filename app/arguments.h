#pragma once

#include "core/scene/scene.h"
#include "core/scene/view.h"

#include <QCommandLineParser>
#include <QSize>

namespace miradas {

/// The command line after its command. Whatever is wrong with it is thrown as a `WordedError`.
class Arguments {
public:
    /// `names` are the options that the command takes.
    Arguments(const QStringList& words, const QStringList& names, int mostOperands);

    bool has(const QString& name) const {
        return m_parser.optionNames().contains(name) || (name == "output" && m_parser.isSet("o"));
    }
    QString text(const QString& name) const { return m_parser.value(name); }
    QStringList operands() const { return m_parser.positionalArguments(); }
    /// A whole number, not below `least`.
    int number(const QString& name, int least) const;
    /// The value of `-o`, which must be there.
    QString output() const;
    QSize size() const;

    /// The first screen's scene and view, with the options laid over them.
    Scene scene() const;
    View view() const;

private:
    template <class Enum>
    Enum choice(const QString& name) const;

    QCommandLineParser m_parser;
};

inline const QStringList sceneOptions{"text", "text-file", "weights", "seed", "heads", "d-model", "mask"};
inline const QStringList viewOptions{"step", "layer", "head", "stack", "size"};

/// What `--help` says of each option, in the current language.
QString optionsHelp();

} // namespace miradas
