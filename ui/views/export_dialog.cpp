#include "ui/views/export_dialog.h"

#include "core/scene/names.h"
#include "ui/figures/render.h"
#include "ui/figures/terms.h"
#include "ui/state/files.h"
#include "ui/views/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QSpinBox>

namespace miradas {
namespace {

constexpr std::array<QSize, 5> sizePresets{
    {{1920, 1080}, {1600, 1200}, {3840, 2160}, {1050, 900}, {2100, 1200}}};

void copySlide(Ui& ui, const Slide& slide, const RenderOptions& options) {
    ui.runErrand([&ui, slide, options](const Job&) {
        return [&ui, image = renderImage(slide, options)] {
            QApplication::clipboard()->setImage(image);
            emit ui.announced(QObject::tr("The picture is on the clipboard."));
        };
    });
}

class ExportDialog : public QDialog {
public:
    ExportDialog(Ui& ui, QWidget* parent) : QDialog(parent), m_ui(ui) {
        setWindowTitle(QObject::tr("Export"));
        m_kind = ui.session.view().step == Step::Heatmaps || ui.session.view().step == Step::Input
                     ? SlideKind::AllHeads
                     : SlideKind::Step;
        m_options.theme = themeOf(ThemeName::Light, ui.theme().scale);
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setProperty("kind", "page");
        m_preview->setFixedSize(ui.px(640), ui.px(440));
        QBoxLayout* row = ui.row(this, 20, {18, 18, 18, 18});
        row->addWidget(called("preview", m_preview));
        row->addLayout(makeOptions());
        refresh();
    }

private:
    QBoxLayout* makeOptions() {
        QBoxLayout* column = m_ui.column(nullptr, 7);
        const auto addChoice = [&](const char* name, const QString& title, const QStringList& options,
                                   int chosen, const std::function<void(int)>& set) {
            auto* box = new QComboBox;
            box->addItems(options);
            box->setCurrentIndex(chosen);
            box->setAccessibleName(title);
            connect(box, &QComboBox::currentIndexChanged, this, [=, this](int index) {
                set(index);
                refresh();
            });
            column->addWidget(m_ui.label([title] { return title; }, "heading"));
            column->addWidget(called(name, box));
        };
        const auto addSwitch = [&](const char* name, const QString& title, bool& value) {
            column->addWidget(
                called(name, m_ui.checkBox([title] { return title; }, [&value] { return value; },
                                           [this, &value](bool on) {
                                               value = on;
                                               refresh();
                                           })));
        };
        addChoice("what", QObject::tr("What"),
                  {QObject::tr("Heatmap of head %1").arg(m_ui.result().focus.head + 1),
                   QObject::tr("Heatmaps of all heads"), QObject::tr("This step")},
                  static_cast<int>(m_kind), [this](int index) { m_kind = static_cast<SlideKind>(index); });
        addChoice("format", QObject::tr("Format"), {"PNG", "SVG", "PDF"}, 0,
                  [this](int index) { m_format = static_cast<ImageFormat>(index); });
        auto* width = makeSideField("exportWidth", QObject::tr("Width"), m_options.size.rwidth());
        auto* height = makeSideField("exportHeight", QObject::tr("Height"), m_options.size.rheight());
        addChoice("size", QObject::tr("Size"),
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
        addChoice("scale", QObject::tr("Colour scale"), colorScaleNames(),
                  static_cast<int>(m_options.theme.scale),
                  [this](int index) { m_options.theme.scale = static_cast<ColorScale>(index); });
        addSwitch("values", QObject::tr("Numbers in the cells"), m_options.showValues);
        addSwitch("transparent", QObject::tr("Transparent background"), m_options.transparent);
        column->addStretch();

        QPushButton* save =
            m_ui.button([] { return QObject::tr("Save…"); }, [this] { chooseFile(); }, "primary");
        save->setDefault(true);
        QBoxLayout* buttons = m_ui.row(nullptr, 8);
        buttons->addWidget(m_ui.button([] { return QObject::tr("Cancel"); }, [this] { reject(); }));
        buttons->addWidget(called("copy", m_ui.button([] { return QObject::tr("Copy"); },
                                                      [this] {
                                                          copySlide(m_ui, slide(), m_options);
                                                          accept();
                                                      })));
        buttons->addWidget(called("save", save));
        column->addLayout(buttons);
        return column;
    }

    QSpinBox* makeSideField(const char* name, const QString& title, int& side) {
        auto* field = new QSpinBox;
        field->setRange(minImageSide, maxImageSide);
        field->setValue(side);
        field->setSuffix(" px");
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setAccessibleName(title);
        connect(field, &QSpinBox::valueChanged, this, [this, &side](int value) {
            side = value;
            refresh();
        });
        return called(name, field);
    }

    Slide slide() const { return slideOf(m_ui.session.result(), m_ui.session.view(), m_kind); }

    /// The preview is the export itself, made smaller.
    void refresh() {
        const double density = devicePixelRatioF();
        m_previewer.run(
            [this, density, slide = slide(), options = m_options,
             room = (m_preview->size() - QSize(24, 24)) * density](const Job&) {
                return [this, density,
                        image = renderImage(slide, options)
                                    .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)] {
                    QPixmap picture = QPixmap::fromImage(image);
                    picture.setDevicePixelRatio(density);
                    m_preview->setPixmap(picture);
                };
            },
            [this](const std::exception_ptr& failure) { m_ui.session.setProblem(failure); });
    }

    void chooseFile() {
        const QString suffix = QStringList{"png", "svg", "pdf"}[static_cast<int>(m_format)];
        const QString subject =
            m_kind == SlideKind::Step   ? QString::fromUtf8(nameOf(m_ui.session.view().step))
            : m_kind == SlideKind::Head ? QString("head%1").arg(m_ui.result().focus.head + 1)
                                        : "heatmaps";
        askWhereToSave(m_ui, this, "miradas-" + subject + "." + suffix, [this](const QString& path) {
            m_ui.runErrand(
                [&ui = m_ui, path, slide = slide(), format = m_format, options = m_options](const Job& job) {
                    const QByteArray bytes = miradas::render(slide, format, options);
                    job.throwIfStopped();
                    writeFile(path, bytes);
                    return [&ui, path] { emit ui.announced(QObject::tr("Saved as “%1”.").arg(path)); };
                });
            accept();
        });
    }

    Ui& m_ui;
    SlideKind m_kind;
    ImageFormat m_format = ImageFormat::Png;
    RenderOptions m_options;
    QLabel* m_preview = new QLabel;
    Runner m_previewer;
};

} // namespace

void openExportDialog(Ui& ui, QWidget* parent) {
    openDialog(called("exportDialog", new ExportDialog(ui, parent->window())));
}

void copyFigure(Ui& ui) {
    const View& view = ui.session.view();
    copySlide(ui,
              slideOf(ui.session.result(), view,
                      view.step == Step::Heatmaps ? SlideKind::AllHeads : SlideKind::Step),
              {.theme = themeOf(ThemeName::Light, ui.theme().scale)});
}

} // namespace miradas
