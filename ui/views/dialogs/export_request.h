#pragma once

#include "ui/views/dialogs/exports.h"

namespace miradas {

/// The first six are those of `SlideKind`.
enum class ExportSubject {
    Head,
    AllHeads,
    Screen,
    Panel,
    Arcs,
    Grid,
    ChosenHeads,
    AllSteps,
    EachHead,
    Table,
    Script
};

/// Everything that an export needs, as a value that can go to another thread.
struct ExportRequest {
    std::shared_ptr<const Result> result;
    View view;
    Slide screen;
    ExportSubject subject = ExportSubject::Screen;
    int format = 0; ///< Among the subject's `formatNames`.
    StageId stage;
    QString heads; ///< As `headsListed` takes them.
    RenderOptions options;
    QStringList replaced; ///< The files of an earlier export to the same folder.

    bool isText() const { return subject >= ExportSubject::Table; }
    FileFormat fileFormat() const { return static_cast<FileFormat>(format); }
    bool isFolder() const;

    /// Those that this result and view have.
    std::vector<ExportSubject> subjects() const;
    QString nameOf(ExportSubject which) const;
    QStringList formatNames() const;
    /// Those of the formats that make one file, in their order.
    QStringList suffixes() const;
    QString stem() const;

    /// The figure, or the first of them, as a picture. Fails as writing it would.
    QImage image() const;
    QByteArray text() const;
    void write(const QString& path, const Job& job) const;

private:
    std::vector<Slide> slides() const;
};

} // namespace miradas
