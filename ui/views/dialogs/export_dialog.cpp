#include "ui/views/dialogs/export_dialog.h"

#include "core/analysis/steps.h"
#include "core/scene/names.h"
#include "ui/figures/animation.h"
#include "ui/figures/terms.h"
#include "ui/state/files.h"
#include "ui/state/messages/messages.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/dialogs/exports.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace miradas {
namespace {

constexpr std::array<QSize, 5> sizePresets{
    {{1920, 1080}, {1600, 1200}, {3840, 2160}, {1050, 900}, {2100, 1200}}};

/// The first three are those of `SlideKind`.
enum class Subject { Head, AllHeads, Screen, AllSteps, EachHead, Table, Script };

/// Everything that an export needs, as a value that can go to another thread.
struct ExportRequest {
    std::shared_ptr<const Result> result;
    View view;
    Slide screen;
    Subject subject = Subject::Screen;
    int format = 0; ///< Among the subject's `formatNames`.
    StageId stage;
    RenderOptions options;
    QStringList replaced; ///< The files of an earlier export to the same folder.

    bool isText() const { return subject >= Subject::Table; }
    FileFormat fileFormat() const { return static_cast<FileFormat>(format); }
    bool isFolder() const {
        return subject == Subject::EachHead ||
               (subject == Subject::AllSteps && fileFormat() < FileFormat::Pdf);
    }

    bool moves() const {
        return subject == Subject::AllSteps || (subject == Subject::Screen && screen.earlier);
    }

    QStringList formatNames() const {
        return subject == Subject::Table    ? QStringList{"CSV", "LaTeX"}
               : subject == Subject::Script ? QStringList{"NumPy", "PyTorch"}
               : moves()                    ? QStringList{"PNG", "SVG", "PDF", QObject::tr("Animation (GIF)")}
                                            : QStringList{"PNG", "SVG", "PDF"};
    }

    /// Those of the formats that make one file, in their order.
    QStringList suffixes() const {
        return subject == Subject::Table      ? QStringList{"csv", "tex"}
               : subject == Subject::Script   ? QStringList{"py", "py"}
               : subject == Subject::AllSteps ? QStringList{"pdf", "pdf", "pdf", "gif"}
                                              : QStringList{"png", "svg", "pdf", "gif"};
    }

    QString stem() const {
        const QStringList names{QString("head%1").arg(result->focus.head + 1),
                                "heatmaps",
                                view.page == Page::Steps ? QString::fromUtf8(nameOf(view.step))
                                                         : QString::fromUtf8(nameOf(view.page)),
                                "steps",
                                "heads",
                                QString::fromStdString(stage.text()).replace('.', '-'),
                                "attention"};
        return "miradas-" + names[static_cast<int>(subject)];
    }

    /// The figure, or the first of them.
    Slide slide() const {
        switch (subject) {
        case Subject::Screen: return screen;
        case Subject::AllSteps: return slidesOfSteps(result, view).front();
        case Subject::AllHeads: return slideOf(result, view, SlideKind::AllHeads);
        default: return slideOf(result, view, SlideKind::Head);
        }
    }

    QByteArray text() const {
        return subject == Subject::Script ? pythonOf(*result, format == 1)
               : format == 0              ? csvOf(*result, stage)
                                          : latexOf(*result, stage, view.decimals);
    }

    void write(const QString& path, const Job& job) const {
        if (isFolder()) {
            writeSlides(subject == Subject::EachHead ? everyHead(result) : everyStep(result, view), path,
                        replaced, fileFormat(), options, job);
            return;
        }
        const auto slides = [&] {
            return subject == Subject::AllSteps ? slidesOfSteps(result, view) : std::vector{slide()};
        };
        const QByteArray bytes = isText()                          ? text()
                                 : fileFormat() == FileFormat::Gif ? renderAnimation(slides(), options, job)
                                 : fileFormat() == FileFormat::Pdf ? renderPdf(slides(), options, job)
                                                                   : render(slide(), fileFormat(), options);
        job.throwIfStopped();
        writeFile(path, bytes);
    }
};

ExportRequest requestFor(Ui& ui) {
    const View& view = ui.session.view();
    const bool wantsMaps =
        view.page == Page::Steps && !view.overview && !view.follows && view.step == Step::Heatmaps;
    return {.result = ui.session.result(),
            .view = view,
            .screen = ui.slideOnScreen(),
            .subject = wantsMaps ? Subject::AllHeads : Subject::Screen,
            .stage = selectedCell(ui.result(), view).stage,
            .options = {.theme = themeOf(ThemeName::Light, ui.theme().scale)}};
}

void copyToClipboard(Ui& ui, const ExportRequest& request) {
    ui.errands.start(QObject::tr("Exporting…"), [&ui, request](const Job&) {
        const QImage image = request.isText() ? QImage() : renderImage(request.slide(), request.options);
        return [&ui, image, text = request.isText() ? QString::fromUtf8(request.text()) : QString()] {
            image.isNull() ? QApplication::clipboard()->setText(text)
                           : QApplication::clipboard()->setImage(image);
            emit ui.announced(QObject::tr("Copied to the clipboard."));
        };
    });
}

class ExportDialog : public QDialog {
public:
    ExportDialog(Ui& ui, QWidget* parent) : QDialog(parent), m_ui(ui), m_request(requestFor(ui)) {
        setWindowTitle(QObject::tr("Export"));
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setTextFormat(Qt::PlainText);
        m_picture->setWordWrap(true);
        m_picture->setProperty("kind", "page");
        m_text->setReadOnly(true);
        m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_text->setProperty("kind", "code");
        QBoxLayout* row = ui.row(this, 20, {18, 18, 18, 18});
        for (QWidget* preview :
             std::array<QWidget*, 2>{called("preview", m_picture), called("textPreview", m_text)}) {
            preview->setFixedSize(ui.px(640), ui.px(460));
            row->addWidget(preview);
        }
        row->addLayout(makeOptions());
        refresh();
    }

private:
    QComboBox* addChoice(QBoxLayout* column, const char* name, const QString& title,
                         const QStringList& options, int chosen, const std::function<void(int)>& set) {
        auto* box = new QComboBox;
        box->addItems(options);
        box->setCurrentIndex(chosen);
        box->setAccessibleName(title);
        connect(box, &QComboBox::activated, this, [=, this](int index) {
            set(index);
            refresh();
        });
        column->addWidget(m_ui.label([title] { return title; }, "heading"));
        column->addWidget(called(name, box));
        return box;
    }

    QBoxLayout* makeOptions() {
        QBoxLayout* column = m_ui.column(nullptr, 7);
        QStringList subjects{QObject::tr("Heatmap of head %1").arg(m_request.result->focus.head + 1),
                             QObject::tr("Heatmaps of all heads"),
                             QObject::tr("What is on screen"),
                             QObject::tr("All the steps"),
                             QObject::tr("A file for each head"),
                             QObject::tr("A matrix, as a table"),
                             QObject::tr("A Python script")};
        subjects.resize(subjects.size() - (m_request.result->pass->retrace ? 0 : 1));
        addChoice(column, "what", QObject::tr("What"), subjects, static_cast<int>(m_request.subject),
                  [this](int index) {
                      const QStringList before = m_request.formatNames();
                      m_request.subject = static_cast<Subject>(index);
                      m_request.format =
                          m_request.subject == Subject::AllSteps ? static_cast<int>(FileFormat::Pdf)
                          : m_request.formatNames().value(m_request.format) == before[m_request.format]
                              ? m_request.format
                              : 0;
                      m_formats->clear();
                      m_formats->addItems(m_request.formatNames());
                      m_formats->setCurrentIndex(m_request.format);
                  });
        m_formats = addChoice(column, "format", QObject::tr("Format"), m_request.formatNames(), 0,
                              [this](int index) { m_request.format = index; });
        column->addWidget(makeFigureOptions());
        column->addWidget(makeTableOptions());
        column->addStretch();

        m_save = m_ui.button([] { return QObject::tr("Save…"); }, [this] { chooseFile(); }, "primary");
        m_save->setDefault(true);
        m_copy = m_ui.button([] { return QObject::tr("Copy"); },
                             [this] {
                                 copyToClipboard(m_ui, m_request);
                                 accept();
                             });
        QBoxLayout* buttons = m_ui.row(nullptr, 8);
        buttons->addWidget(m_ui.button([] { return QObject::tr("Cancel"); }, [this] { reject(); }));
        buttons->addWidget(called("copy", m_copy));
        buttons->addWidget(called("save", m_save));
        column->addLayout(buttons);
        return column;
    }

    QWidget* makeFigureOptions() {
        QBoxLayout* column = m_ui.column(m_figureOptions, 7);
        RenderOptions& options = m_request.options;
        auto* width = makeSideField("exportWidth", QObject::tr("Width"), options.size.rwidth());
        auto* height = makeSideField("exportHeight", QObject::tr("Height"), options.size.rheight());
        addChoice(column, "size", QObject::tr("Size"),
                  {QObject::tr("Slide, 16:9"), QObject::tr("Slide, 4:3"), QObject::tr("Slide, 4K"),
                   QObject::tr("Paper, one column"), QObject::tr("Paper, two columns")},
                  0, [=](int index) {
                      width->setValue(sizePresets.at(index).width());
                      height->setValue(sizePresets.at(index).height());
                  });
        QBoxLayout* sides = m_ui.row(nullptr, 6);
        sides->addWidget(width, 1);
        sides->addWidget(new QLabel("×"));
        sides->addWidget(height, 1);
        column->addLayout(sides);
        addChoice(column, "scale", QObject::tr("Colour scale"), colorScaleNames(),
                  static_cast<int>(options.theme.scale),
                  [&options](int index) { options.theme.scale = static_cast<ColorScale>(index); });
        const auto addSwitch = [&](const char* name, const QString& title, bool& value) {
            column->addWidget(
                called(name, m_ui.checkBox([title] { return title; }, [&value] { return value; },
                                           [this, &value](bool on) {
                                               value = on;
                                               refresh();
                                           })));
        };
        addSwitch("values", QObject::tr("Numbers in the cells"), options.showValues);
        addSwitch("transparent", QObject::tr("Transparent background"), options.transparent);
        return m_figureOptions;
    }

    QWidget* makeTableOptions() {
        std::vector<StageId> stages;
        QStringList names;
        for (const Stage& stage : m_request.result->trace.stages()) {
            if (stage.id.head == StageId::wholeLayer || stage.id.head == m_request.result->focus.head) {
                stages.push_back(stage.id);
                names << QString::fromStdString(stage.id.text());
            }
        }
        addChoice(m_ui.column(m_tableOptions, 7), "matrix", QObject::tr("Matrix"), names,
                  static_cast<int>(std::ranges::find(stages, m_request.stage) - stages.begin()),
                  [this, stages](int index) { m_request.stage = stages[index]; });
        return m_tableOptions;
    }

    QSpinBox* makeSideField(const char* name, const QString& title, int& side) {
        NumberField* field = m_sides.emplace_back(new NumberField(title, minImageSide, maxImageSide));
        field->setValue(side);
        field->setSuffix(" px");

        connect(field, &QSpinBox::valueChanged, this, [this, &side](int value) {
            side = value;
            refresh();
        });
        return called(name, field);
    }

    /// The preview is the export itself, made smaller or cut short.
    void refresh() {
        m_picture->setVisible(!m_request.isText());
        m_text->setVisible(m_request.isText());
        m_figureOptions->setVisible(!m_request.isText());
        m_tableOptions->setVisible(m_request.subject == Subject::Table);
        const QString objection = m_request.isText()
                                      ? QString()
                                      : (m_sides[0]->objection() + " " + m_sides[1]->objection()).trimmed();
        m_save->setEnabled(objection.isEmpty());
        m_copy->setEnabled(objection.isEmpty() && m_request.subject != Subject::AllSteps &&
                           m_request.subject != Subject::EachHead);
        if (!objection.isEmpty()) {
            m_previewer.cancel();
            m_picture->setText(objection);
            return;
        }
        const double density = devicePixelRatioF();
        m_previewer.run(
            [this, density, request = m_request,
             room = (m_picture->size() - QSize(24, 24)) * density](const Job&) -> Runner::Delivery {
                if (request.isText()) {
                    return [this, text = QString::fromUtf8(request.text().left(20000))] {
                        m_text->setPlainText(text);
                    };
                }
                return [this, density,
                        image = renderImage(request.slide(), request.options)
                                    .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)] {
                    QPixmap picture = QPixmap::fromImage(image);
                    picture.setDevicePixelRatio(density);
                    m_picture->setPixmap(picture);
                };
            },
            [this](const std::exception_ptr& failure) {
                m_text->setPlainText(describe(failure).text);
                m_picture->setText(describe(failure).text);
            });
    }

    void write(const QString& path) {
        m_ui.writeInBackground(path, std::bind_front(&ExportRequest::write, m_request, path));
        accept();
    }

    void writeInto(const QString& folder) {
        const QStringList earlier =
            earlierExport(folder, m_request.subject == Subject::AllSteps, m_request.fileFormat());
        if (earlier.empty()) {
            write(folder);
            return;
        }
        const QString beside = unusedPath(QDir(folder).filePath(m_request.stem()));
        ask(this,
            QObject::tr("That folder holds an earlier export. To keep both, this one goes into the new "
                        "folder “%1” inside it.")
                .arg(QFileInfo(beside).fileName()),
            {{"keepBoth", QObject::tr("Keep both"), [=, this] { write(beside); }},
             {"replace", QObject::tr("Replace it"), [=, this] {
                  m_request.replaced = earlier;
                  write(folder);
              }}});
    }

    void chooseFile() {
        if (m_request.isFolder()) {
            askForFolder(m_ui, this, [this](const QString& folder) { writeInto(folder); });
            return;
        }
        const QStringList suffixes = m_request.suffixes();
        const QString chosen = suffixes.value(m_request.format);
        askWhereToSave(
            m_ui, this, m_request.stem() + "." + chosen,
            [=, this](const QString& path) {
                const QString typed = QFileInfo(path).suffix().toLower();
                m_request.format =
                    typed == chosen ? m_request.format : static_cast<int>(suffixes.indexOf(typed));
                write(path);
            },
            suffixes);
    }

    Ui& m_ui;
    ExportRequest m_request;
    QLabel* m_picture = new QLabel;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QWidget* m_figureOptions = new QWidget;
    QWidget* m_tableOptions = new QWidget;
    QComboBox* m_formats = nullptr;
    QList<NumberField*> m_sides;
    QPushButton* m_save = nullptr;
    QPushButton* m_copy = nullptr;
    Runner m_previewer;
};

} // namespace

void openExportDialog(Ui& ui, QWidget* parent) {
    openDialog(called("exportDialog", new ExportDialog(ui, parent->window())));
}

void copyFigure(Ui& ui) {
    copyToClipboard(ui, requestFor(ui));
}

} // namespace miradas
