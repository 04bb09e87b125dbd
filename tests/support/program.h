#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace miradas::test {

struct Outcome {
    int status = 0;
    QByteArray output;
    QString errors;
};

/// Runs the real program in an empty folder, without a display.
class Program : public testing::Test {
protected:
    Outcome run(const QStringList& arguments, const QString& program = MIRADAS_PROGRAM) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"}) {
            environment.remove(name);
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        const bool ended = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    nlohmann::json json(const QStringList& arguments) const {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors.toStdString();
        return nlohmann::json::parse(outcome.output.toStdString());
    }

    /// Status 2, one line that says `cause`, and no new file.
    void expectRefusal(const QStringList& arguments, const QString& cause,
                       const QString& program = MIRADAS_PROGRAM) const {
        const QStringList before = files();
        const Outcome outcome = run(arguments, program);
        SCOPED_TRACE(arguments.join(' ').left(200).toStdString() + " -> " + outcome.errors.toStdString());
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.errors.count('\n'), 1);
        EXPECT_TRUE(outcome.errors.contains(cause));
        EXPECT_EQ(files(), before);
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QStringList files(const QString& folder = ".") const {
        return QDir(path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace miradas::test
