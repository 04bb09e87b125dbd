#include "app/commands.h"
#include "app/process_settings.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"
#include "ui/state/preferences.h"
#include "ui/state/sources.h"
#include "ui/state/system/system.h"

#include <QApplication>

#include <clocale>
#include <cstdio>

namespace miradas {
namespace {

enum class Needs { Nothing, Painting, Display };

struct Command {
    QString name;
    Needs needs;
    void (*run)(const QStringList& words);
};

void printHelp(const QStringList& /*words*/) {
    const QList<std::pair<QString, QString>> commands{
        {"[FILE | LINK]", QObject::tr("open the window")},
        {"trace [FILE] [-o OUT.json]", QObject::tr("write every stage of one layer")},
        {"export [FILE] -o OUT", QObject::tr("write png, svg, pdf, csv, tex, py or miradas")},
        {"export --each png -o DIR", QObject::tr("write a heatmap for each layer and head")},
        {"maps [FILE] -o OUT.safetensors", QObject::tr("write the weights of every layer and head")},
        {"predict [FILE]", QObject::tr("print what a model predicts")},
        {"explain [FILE] --method METHOD", QObject::tr("print why a model answers as it does")},
        {"models list | get NAME", QObject::tr("show the catalogue, or download a model")},
        {"models delete NAME", QObject::tr("delete a downloaded model")},
        {"train --task TASK -o DIR", QObject::tr("train a small model")},
        {"lessons", QObject::tr("list the lessons")},
        {"handout ID -o OUT.pdf", QObject::tr("write a lesson's slides or worksheet")},
        {"--help | --version", {}},
    };
    QString usage = QObject::tr("Miradas shows how transformer attention is computed.") + "\n\n" +
                    QObject::tr("Usage:") + "\n";
    for (const auto& [command, effect] : commands) {
        usage += "  " + ("miradas " + command.leftJustified(32) + effect).trimmed() + "\n";
    }
    print((usage + "\n" + QObject::tr("Options, which override FILE:") + "\n" + optionsHelp()).toStdString());
}

void printVersion(const QStringList& /*words*/) {
    print("miradas " MIRADAS_VERSION "\n");
}

/// Takes the command's name off the front of `words`.
Command takeCommand(QStringList& words) {
    for (qsizetype at = 0; at < words.size(); ++at) {
        const bool isText = at > 0 && (words[at - 1] == "--text" || words[at - 1] == "--target");
        if (!isText && (words[at] == "--help" || words[at] == "-h" || words[at] == "--version")) {
            return {{}, Needs::Nothing, words[at] == "--version" ? printVersion : printHelp};
        }
    }
    const QList<Command> commands{
        {"trace", Needs::Nothing, runTrace},     {"export", Needs::Painting, runExport},
        {"maps", Needs::Nothing, runMaps},       {"predict", Needs::Nothing, runPredict},
        {"models", Needs::Nothing, runModels},   {"train", Needs::Nothing, runTrain},
        {"lessons", Needs::Nothing, runLessons}, {"handout", Needs::Painting, runHandout},
        {"explain", Needs::Nothing, runExplain}, {"help", Needs::Nothing, printHelp}};
    const qsizetype at = words.value(0) == "--lang" ? 2 : words.value(0).startsWith("--lang=") ? 1 : 0;
    for (const Command& command : commands) {
        if (words.value(at) == command.name) {
            words.removeAt(at);
            return command;
        }
    }
    return {{}, Needs::Display, openWindow};
}

/// Read ahead of the other options, whose errors are worded in it.
QString languageAskedIn(const QStringList& words) {
    for (const QString& code : languages) {
        for (qsizetype at = 0; at < words.size(); ++at) {
            if (words[at].toLower() == "--lang=" + code ||
                (words[at] == "--lang" && words.value(at + 1).toLower() == code)) {
                return code;
            }
        }
    }
    return Preferences().language();
}

int run(char* program, QStringList words) {
    const Command command = takeCommand(words);
    const bool windowed = command.needs == Needs::Display && hasDisplay();
    if (command.needs == Needs::Painting) {
        qputenv("QT_QPA_PLATFORM", paintingPlatform());
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    if (!windowed) {
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg) { // Qt's remarks on the desktop would bury the one line that matters.
                remark(text);
            }
        });
    }
    int count = 1; // Qt would take words such as `-reverse` for its own.
    const std::unique_ptr<QCoreApplication> application(windowed || command.needs == Needs::Painting
                                                            ? new QApplication(count, &program)
                                                            : new QCoreApplication(count, &program));
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setApplicationName("miradas");
    QCoreApplication::setApplicationVersion(MIRADAS_VERSION);
    prepareApplication();
    useLanguage(languageAskedIn(words));
    systemSources().models->tables = windowed ? Tables::AtOnce : Tables::OnDemand;
    try {
        command.run(words);
        return 0;
    } catch (const std::exception& failure) {
        const Message message = describe(failure);
        remark(message.withOption());
        return message.badInput ? 2 : 1;
    }
}

} // namespace
} // namespace miradas

int main(int argc, char** argv) {
    miradas::applyProcessSettings();
    return miradas::run(argv[0], miradas::joinConsole(argc, argv));
}
