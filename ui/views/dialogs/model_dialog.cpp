#include "ui/views/dialogs/model_dialog.h"

#include "core/model/load.h"
#include "ui/state/document.h"
#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/download.h"
#include "ui/state/sources.h"
#include "ui/views/dialogs/dialogs.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace miradas {
namespace {

QString megabytes(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, bytes < 1'000'000'000 ? 0 : 1, QLocale::DataSizeSIFormat);
}

bool isOnThisComputer(const QString& name) {
    return (isInCatalogue(name) ? isModelFolder(name) : QFileInfo::exists(name)) ||
           findCachedModel(canonicalModelName(name));
}

class ModelDialog : public QDialog {
public:
    ModelDialog(Ui& ui, QWidget* parent, const std::optional<Snapshot>& wanting)
        : QDialog(parent), m_ui(ui), m_wanting(wanting) {
        setWindowTitle(QObject::tr("Choose a trained model"));
        fillList();
        m_about->setWordWrap(true);
        m_about->setTextFormat(Qt::PlainText);
        m_about->setFixedHeight(ui.px(58));
        m_name->setPlaceholderText(
            QObject::tr("Or any name on huggingface.co, such as distilbert/distilgpt2"));
        m_name->setAccessibleName(m_name->placeholderText());
        m_use = new QPushButton;
        m_use->setProperty("kind", "primary");
        m_use->setDefault(true);
        connect(m_use, &QPushButton::clicked, this, [this] { use(m_name->text().trimmed()); });
        connect(m_name, &QLineEdit::textChanged, this, [this] { describeChoice(); });
        connect(m_list, &QTreeWidget::currentItemChanged, this,
                [this](QTreeWidgetItem* item) { m_name->setText(item->data(0, Qt::UserRole).toString()); });

        QBoxLayout* buttons = ui.row(nullptr, 8);
        buttons->addWidget(called("modelName", m_name), 1);
        buttons->addWidget(
            ui.button([] { return QObject::tr("Folder…"); },
                      [this] { askForFolder(m_ui, this, [this](const QString& folder) { use(folder); }); }));
        buttons->addWidget(ui.button([] { return QObject::tr("Cancel"); }, [this] { reject(); }));
        buttons->addWidget(called("useModel", m_use));
        QBoxLayout* column = ui.column(this, 10, {18, 18, 18, 18});
        column->addWidget(called("models", m_list), 1);
        column->addWidget(m_about);
        column->addLayout(buttons);
        resize(QSize(ui.px(1000), ui.px(580)).boundedTo(parent->size() - QSize(20, 20)));
        m_list->setCurrentItem(m_list->topLevelItem(0));
        if (wanting) {
            m_list->clearSelection();
            m_name->setText(QString::fromStdString(wanting->scene.model));
        }
    }

private:
    void fillList() {
        m_list->setRootIsDecorated(false);
        m_list->setHeaderLabels({QObject::tr("Model"),
                                 QObject::tr("Languages"),
                                 QObject::tr("Size"),
                                 QObject::tr("Licence"),
                                 {}});
        const QString present = "✓ " + QObject::tr("downloaded");
        QStringList listed;
        const auto addRow = [&](const QString& name, const QStringList& cells) {
            auto* item = new QTreeWidgetItem(m_list, cells);
            item->setData(0, Qt::UserRole, name);
            listed << name;
        };
        for (const CatalogueEntry& entry : catalogue()) {
            addRow(entry.name,
                   {entry.title, (entry.recommendedForSpanish ? "★ " : "") + entry.languages,
                    megabytes(entry.bytes), entry.licence, isOnThisComputer(entry.name) ? present : ""});
        }
        for (const QString& cached : cachedModels(requireSupported)) {
            if (!listed.contains(canonicalModelName(cached))) {
                addRow(cached, {cached.section('/', -1), {}, {}, {}, present});
            }
        }
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    }

    void describeChoice() {
        const QString name = m_name->text().trimmed();
        const QList<CatalogueEntry> entries = catalogue();
        const auto entry = std::ranges::find(entries, canonicalModelName(name), &CatalogueEntry::name);
        const bool listed = entry != entries.end();
        m_about->setText(
            listed
                ? entry->goodFor +
                      (entry->recommendedForSpanish ? "\n★ " + QObject::tr("Recommended for Spanish.") : "")
                : QObject::tr("Any GPT-2, BERT, DistilBERT, RoBERTa, XLM-R, Llama, Qwen2, Pythia, "
                              "T5, Marian or ViT with safetensors weights."));
        m_use->setEnabled(!name.isEmpty());
        m_use->setText(isOnThisComputer(name) ? QObject::tr("Use it")
                       : listed               ? QObject::tr("Download %1").arg(megabytes(entry->bytes))
                                              : QObject::tr("Download"));
    }

    void use(const QString& name) {
        const auto show = [&ui = m_ui, name, wanting = m_wanting] {
            if (!wanting) {
                showModel(ui, name);
                return;
            }
            Snapshot found = *wanting;
            useModel(found.scene, name);
            found.scene.headsOff = wanting->scene.headsOff;
            ui.document.open(found);
        };
        if (isOnThisComputer(name)) {
            show();
        } else {
            m_ui.downloads.start(QObject::tr("Downloading %1…").arg(name), [name, show](const Job& job) {
                downloadModel(canonicalModelName(name), job, {}, requireSupported);
                return Runner::Delivery(show);
            });
        }
        accept();
    }

    Ui& m_ui;
    std::optional<Snapshot> m_wanting;
    QTreeWidget* m_list = new QTreeWidget;
    QLabel* m_about = new QLabel;
    QLineEdit* m_name = new QLineEdit;
    QPushButton* m_use = nullptr;
};

} // namespace

void showModel(Ui& ui, const QString& nameOrPath) {
    ui.session.change([&](Scene& scene, View& view) {
        useModel(scene, nameOrPath);
        scene.chat = Chat::Auto;
        // Its matrices are too large to read.
        view = {.page = view.page == Page::Model ? Page::Model : Page::Heads, .follows = true};
    });
}

void openModelDialog(Ui& ui, QWidget* parent, const std::optional<Snapshot>& wanting) {
    openDialog(called("modelDialog", new ModelDialog(ui, parent->window(), wanting)));
}

} // namespace miradas
