#include "app/arguments.h"

#include "core/scene/names.h"
#include "ui/figures/render.h"
#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"

#include <QRegularExpression>

namespace miradas {
namespace {

struct OptionHelp {
    QString name;
    QString value; ///< Empty for a switch.
    QString text;
};

template <class Enum>
QString choicesOf(const QString& separator) {
    QStringList names;
    for (const std::string_view name : namesOf<Enum>) {
        names << QString::fromUtf8(name);
    }
    return names.join(separator);
}

QList<OptionHelp> allOptions() {
    const QString file = QObject::tr("FILE");
    return {
        {"text", QObject::tr("TEXT"), QObject::tr("the sentence")},
        {"text-file", file, QObject::tr("the sentence, from a UTF-8 file")},
        {"weights", choicesOf<WeightSource>("|"), QObject::tr("where the weights come from")},
        {"seed", "N", QObject::tr("another draw of the invented numbers")},
        {"heads", "N", QObject::tr("a divisor of d_model")},
        {"d-model", "N",
         QObject::tr("numbers per token, from %1 to %2").arg(minModelWidth).arg(maxModelWidth)},
        {"mask", QObject::tr("MASK"),
         QObject::tr("none, causal, padding:P, local:R, window:S, shifted:S, sparse:S or prefix:P; join "
                     "several with +")},
        {"lang", languages.join('|'), QObject::tr("the language of texts and messages")},
        {"step", QObject::tr("NAME"), choicesOf<Step>(", ")},
        {"layer", "N", QObject::tr("the layer, from 1")},
        {"head", "N", QObject::tr("the head, from 1")},
        {"stack", choicesOf<Stack>("|"), QObject::tr("which attention of an encoder-decoder")},
        {"size", "WxH", QObject::tr("the size in pixels")},
        {"output", QObject::tr("OUT"), QObject::tr("where to write (also -o)")},
    };
}

} // namespace

QString optionsHelp() {
    QString help;
    for (const OptionHelp& option : allOptions()) {
        const QString usage = "  --" + option.name + " " + option.value;
        help += (usage.size() < 24 ? usage.leftJustified(25) : usage + "\n" + QString(25, ' ')) +
                option.text + "\n";
    }
    return help;
}

Arguments::Arguments(const QStringList& words, const QStringList& names, int mostOperands) {
    for (const OptionHelp& option : allOptions()) {
        m_parser.addOption({option.name == "output" ? QStringList{"o", "output"} : QStringList{option.name},
                            {},
                            option.value});
    }
    if (!m_parser.parse(QStringList{"miradas"} + words)) {
        throw WordedError(m_parser.errorText() + " " + QObject::tr("See miradas --help."));
    }
    for (const QString& name : m_parser.optionNames()) {
        if (name != "lang" && !names.contains(name == "o" ? "output" : name)) {
            throw WordedError(QObject::tr("This command does not take %1. See miradas --help.")
                                  .arg((name.size() == 1 ? "-" : "--") + name));
        }
    }
    if (operands().size() > mostOperands) {
        throw WordedError(QObject::tr("Unexpected argument “%1”. A text with spaces needs quotation marks.")
                              .arg(operands()[mostOperands]));
    }
    if (has("lang") && !languages.contains(text("lang").toLower())) {
        throw WordedError(
            QObject::tr("--%1 must be one of %2, not “%3”.").arg("lang", languages.join(", "), text("lang")));
    }
}

int Arguments::number(const QString& name, int least) const {
    bool valid = false;
    const int value = text(name).toInt(&valid);
    if (!valid || value < least) {
        throw WordedError(QObject::tr("--%1 needs a whole number from %2 up, not “%3”.")
                              .arg(name, QString::number(least), text(name)));
    }
    return value;
}

template <class Enum>
Enum Arguments::choice(const QString& name) const {
    if (const std::optional<Enum> value = named<Enum>(text(name).toStdString())) {
        return *value;
    }
    throw WordedError(
        QObject::tr("--%1 must be one of %2, not “%3”.").arg(name, choicesOf<Enum>(", "), text(name)));
}

QString Arguments::output() const {
    if (text("output").isEmpty()) {
        throw WordedError(QObject::tr("Say where to write with -o."));
    }
    return text("output");
}

QSize Arguments::size() const {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)").match(text("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < minImageSide ||
        std::max(size.width(), size.height()) > maxImageSide) {
        throw WordedError(
            QObject::tr("--size needs a width and a height from %1 to %2, as in 1920x1080, not “%3”.")
                .arg(QString::number(minImageSide), QString::number(maxImageSide), text("size")));
    }
    return size;
}

Scene Arguments::scene() const {
    Scene scene{.text = firstSentence()};
    if (has("text") && has("text-file")) {
        throw WordedError(QObject::tr("Give either --%1 or --%2, not both.").arg("text", "text-file"));
    }
    if (has("text") || has("text-file")) {
        scene.text =
            (has("text") ? text("text") : readTextFile(text("text-file"), maxTextBytes)).toStdString();
    }
    if (has("weights")) {
        scene.weights = choice<WeightSource>("weights");
    }
    if (has("seed")) {
        bool valid = false;
        scene.seed = text("seed").toULongLong(&valid);
        if (!valid) {
            throw WordedError(QObject::tr("--%1 needs a whole number from %2 up, not “%3”.")
                                  .arg("seed", "0", text("seed")));
        }
    }
    if (has("heads")) {
        scene.heads = number("heads", 1);
    }
    if (has("d-model")) {
        scene.modelWidth = number("d-model", minModelWidth);
    }
    if (has("mask")) {
        scene.mask = parseMask(text("mask").toStdString());
    }
    return scene;
}

View Arguments::view() const {
    View view;
    if (has("step")) {
        view.step = choice<Step>("step");
    }
    if (has("stack")) {
        view.focus.stack = choice<Stack>("stack");
    }
    if (has("layer")) {
        view.focus.layer = number("layer", 1) - 1;
    }
    if (has("head")) {
        view.focus.head = number("head", 1) - 1;
    }
    return view;
}

} // namespace miradas
