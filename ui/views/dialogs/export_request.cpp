#include "ui/views/dialogs/export_request.h"

#include "core/scene/names.h"
#include "ui/state/files.h"

namespace miradas {

bool ExportRequest::isFolder() const {
    return subject == ExportSubject::EachHead ||
           (subject == ExportSubject::AllSteps && fileFormat() < FileFormat::Pdf);
}

std::vector<ExportSubject> ExportRequest::subjects() const {
    using enum ExportSubject;
    std::vector<ExportSubject> all{Head,   AllHeads,    Screen, AllSteps, EachHead, Table,
                                   Script, ChosenHeads, Panel,  Arcs,     Grid};
    std::erase_if(all, [this](ExportSubject each) {
        return each == Script
                   ? !result->pass->traces()
                   : each >= Panel && each <= Grid && (view.page != Page::Heads || !result->survey);
    });
    return all;
}

QString ExportRequest::nameOf(ExportSubject which) const {
    return QStringList{QObject::tr("Heatmap of head %1").arg(result->focus.head + 1),
                       QObject::tr("Heatmaps of all heads"),
                       QObject::tr("What is on screen"),
                       QObject::tr("The large panel alone"),
                       QObject::tr("The arcs alone"),
                       QObject::tr("The grid of heads alone"),
                       QObject::tr("Chosen heads, side by side"),
                       QObject::tr("All the steps"),
                       QObject::tr("A file for each head"),
                       QObject::tr("A matrix, as a table"),
                       QObject::tr("A Python script")}[static_cast<int>(which)];
}

QStringList ExportRequest::formatNames() const {
    const bool moves =
        subject == ExportSubject::AllSteps || (subject == ExportSubject::Screen && screen.earlier);
    return subject == ExportSubject::Table    ? QStringList{"CSV", "LaTeX"}
           : subject == ExportSubject::Script ? QStringList{"NumPy", "PyTorch"}
           : moves ? QStringList{"PNG", "SVG", "PDF", QObject::tr("Animation (GIF)")}
                   : QStringList{"PNG", "SVG", "PDF"};
}

QStringList ExportRequest::suffixes() const {
    return subject == ExportSubject::Table      ? QStringList{"csv", "tex"}
           : subject == ExportSubject::Script   ? QStringList{"py", "py"}
           : subject == ExportSubject::AllSteps ? QStringList{"pdf", "pdf", "pdf", "gif"}
                                                : QStringList{"png", "svg", "pdf", "gif"};
}

QString ExportRequest::stem() const {
    const QStringList names{
        QString("head%1").arg(result->focus.head + 1),
        "heatmaps",
        QString::fromUtf8(view.page == Page::Steps ? miradas::nameOf(view.step) : miradas::nameOf(view.page)),
        QString::fromUtf8(miradas::nameOf(view.survey.panel)),
        "arcs",
        "grid",
        "chosen-heads",
        "steps",
        "heads",
        QString::fromStdString(stage.text()).replace('.', '-'),
        "attention"};
    return "miradas-" + names[static_cast<int>(subject)];
}

std::vector<Slide> ExportRequest::slides() const {
    switch (subject) {
    case ExportSubject::Screen: return {screen};
    case ExportSubject::ChosenHeads: return {chosenHeadsSlide(result, view, headsListed(heads, *result))};
    case ExportSubject::AllSteps: return slidesOfSteps(result, view);
    default:
        return {slideOf(result, view,
                        subject <= ExportSubject::Grid ? static_cast<SlideKind>(subject) : SlideKind::Head)};
    }
}

QImage ExportRequest::image() const {
    requireDrawable(fileFormat(), options);
    return renderImage(slides().front(), options);
}

QByteArray ExportRequest::text() const {
    return subject == ExportSubject::Script ? pythonOf(*result, format == 1)
           : format == 0                    ? csvOf(*result, stage)
                                            : latexOf(*result, stage, view.decimals);
}

void ExportRequest::write(const QString& path, const Job& job) const {
    if (isFolder()) {
        writeSlides(subject == ExportSubject::EachHead ? everyHead(result) : everyStep(result, view), path,
                    replaced, fileFormat(), options, job);
        return;
    }
    const QByteArray bytes = isText() ? text() : fileOf(slides(), fileFormat(), options, job);
    job.throwIfStopped();
    writeFile(path, bytes);
}

} // namespace miradas
