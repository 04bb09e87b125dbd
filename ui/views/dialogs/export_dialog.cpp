#include "ui/views/dialogs/export_dialog.h"

#include "core/analysis/steps.h"
#include "ui/figures/terms.h"
#include "ui/state/files.h"
#include "ui/state/messages/messages.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/dialogs/export_request.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace miradas {
namespace {

constexpr std::array<QSize, 3> slideSizes{{{1920, 1080}, {1600, 1200}, {3840, 2160}}};
constexpr std::array columnWidths{85, 175}; ///< In millimetres.

ExportRequest requestFor(Ui& ui) {
    const View& view = ui.session.view();
    const bool wantsMaps =
        view.page == Page::Steps && !view.overview && !view.follows && view.step == Step::Heatmaps;
    return {.result = ui.session.result(),
            .view = view,
            .screen = ui.slideOnScreen(),
            .subject = wantsMaps ? ExportSubject::AllHeads : ExportSubject::Screen,
            .stage = selectedCell(ui.result(), view).stage,
            .heads = QString("%1:*").arg(ui.result().focus.layer + 1),
            .options = {.theme = themeOf(ThemeName::Light, ui.theme().scale)}};
}

/// A series of figures keeps its looks and, from the same page, its subject.
ExportRequest likeLast(ExportRequest request, const ExportRequest* last) {
    if (last != nullptr) {
        request.options = last->options;
        if (request.view.page == last->view.page && request.view.page != Page::Steps &&
            std::ranges::contains(request.subjects(), last->subject)) {
            request.subject = last->subject;
            request.heads = last->subject == ExportSubject::ChosenHeads ? last->heads : request.heads;
        }
        request.format = static_cast<int>(
            std::max<qsizetype>(0, request.formatNames().indexOf(last->formatNames().value(last->format))));
    }
    return request;
}

void copyToClipboard(Ui& ui, const ExportRequest& request) {
    ui.errands.start(QObject::tr("Exporting…"), [&ui, request](const Job&) {
        const QImage image = request.isText() ? QImage() : request.image();
        return [&ui, image, text = request.isText() ? QString::fromUtf8(request.text()) : QString()] {
            image.isNull() ? QApplication::clipboard()->setText(text)
                           : QApplication::clipboard()->setImage(image);
            emit ui.announced(QObject::tr("Copied to the clipboard."));
        };
    });
}

class ExportDialog : public QDialog {
public:
    ExportDialog(Ui& ui, QWidget* parent)
        : QDialog(parent), m_ui(ui), m_request(likeLast(requestFor(ui), ui.lastExport.get())) {
        connect(this, &QDialog::accepted, this, [this] {
            ExportRequest choices = m_request;
            choices.result = nullptr;
            choices.screen = {};
            choices.replaced.clear();
            m_ui.lastExport = std::make_shared<const ExportRequest>(choices);
        });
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
        const std::vector<ExportSubject> subjects = m_request.subjects();
        QStringList names;
        std::ranges::transform(subjects, std::back_inserter(names),
                               std::bind_front(&ExportRequest::nameOf, &m_request));
        addChoice(column, "what", QObject::tr("What"), names,
                  static_cast<int>(std::ranges::find(subjects, m_request.subject) - subjects.begin()),
                  [this, subjects](int index) {
                      const QStringList before = m_request.formatNames();
                      m_request.subject = subjects[index];
                      m_request.format =
                          m_request.subject == ExportSubject::AllSteps ? static_cast<int>(FileFormat::Pdf)
                          : m_request.formatNames().value(m_request.format) == before[m_request.format]
                              ? m_request.format
                              : 0;
                      m_formats->clear();
                      m_formats->addItems(m_request.formatNames());
                      m_formats->setCurrentIndex(m_request.format);
                  });
        m_heads->setText(m_request.heads);
        m_heads->setPlaceholderText(QObject::tr("Layer:head, as in 3:5, 4:1"));
        m_heads->setAccessibleName(m_heads->placeholderText());
        connect(m_heads, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_request.heads = text;
            refresh();
        });
        column->addWidget(called("chosenHeads", m_heads));
        m_formats = addChoice(column, "format", QObject::tr("Format"), m_request.formatNames(),
                              m_request.format, [this](int index) { m_request.format = index; });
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
        m_printed = new NumberField(QObject::tr("Width"), minPrintedWidth, maxPrintedWidth);
        m_printed->setSuffix(" mm");
        m_printed->setValue(qRound(options.printedWidth.value_or(0)));
        const auto preset =
            options.printedWidth
                ? std::ssize(slideSizes) + (options.printedWidth >= columnWidths[1] ? 1 : 0)
                : (std::ranges::find(slideSizes, options.size) - slideSizes.begin()) % std::ssize(slideSizes);
        connect(m_printed, &QSpinBox::valueChanged, this, [this, &options](int value) {
            options.printedWidth = value;
            refresh();
        });
        addChoice(column, "size", QObject::tr("Size"),
                  {QObject::tr("Slide, 16:9"), QObject::tr("Slide, 4:3"), QObject::tr("Slide, 4K"),
                   QObject::tr("Paper, one column"), QObject::tr("Paper, two columns")},
                  static_cast<int>(preset), [=, this, &options](int index) {
                      options.printedWidth.reset();
                      if (const int paper = index - static_cast<int>(slideSizes.size()); paper >= 0) {
                          m_printed->setValue(columnWidths.at(paper));
                          options.printedWidth = m_printed->value();
                      } else {
                          width->setValue(slideSizes.at(index).width());
                          height->setValue(slideSizes.at(index).height());
                      }
                  });
        QBoxLayout* sides = m_ui.row(m_pixels, 6);
        sides->addWidget(width, 1);
        sides->addWidget(new QLabel("×"));
        sides->addWidget(height, 1);
        column->addWidget(m_pixels);
        column->addWidget(called("printedWidth", m_printed));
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
        addSwitch("bare", QObject::tr("No titles or footers"), options.bare);
        addSwitch("fromZero", QObject::tr("Number heads from 0"), options.fromZero);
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
        m_tableOptions->setVisible(m_request.subject == ExportSubject::Table);
        m_heads->setVisible(m_request.subject == ExportSubject::ChosenHeads);
        m_pixels->setVisible(!m_request.options.printedWidth);
        m_printed->setVisible(m_request.options.printedWidth.has_value());
        const QString objection = m_request.isText() ? QString()
                                  : m_request.options.printedWidth
                                      ? m_printed->objection()
                                      : (m_sides[0]->objection() + " " + m_sides[1]->objection()).trimmed();
        m_save->setEnabled(objection.isEmpty());
        m_copy->setEnabled(objection.isEmpty() && m_request.subject != ExportSubject::AllSteps &&
                           m_request.subject != ExportSubject::EachHead);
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
                        image = request.image().scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)] {
                    QPixmap picture = QPixmap::fromImage(image);
                    picture.setDevicePixelRatio(density);
                    m_picture->setPixmap(picture);
                };
            },
            [this](const std::exception_ptr& failure) {
                m_text->setPlainText(describe(failure).text);
                m_picture->setText(describe(failure).text);
                if (!m_previewer.busy()) {
                    m_save->setEnabled(false);
                    m_copy->setEnabled(false);
                }
            });
    }

    void write(const QString& path) {
        m_ui.writeInBackground(path, std::bind_front(&ExportRequest::write, m_request, path));
        accept();
    }

    void writeInto(const QString& folder) {
        const QStringList earlier =
            earlierExport(folder, m_request.subject == ExportSubject::AllSteps, m_request.fileFormat());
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
            askForFolderToFill(m_ui, this, [this](const QString& folder) { writeInto(folder); });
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
    QWidget* m_pixels = new QWidget;
    QLineEdit* m_heads = new QLineEdit;
    NumberField* m_printed = nullptr;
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
