#include "ui/views/dialogs/model_dialog.h"

#include "core/model/load.h"
#include "ui/state/document.h"
#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/download.h"
#include "ui/state/language.h"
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

/// A model's matrices are too large to read, so it opens on its heads.
View firstViewOf(const Scene& scene, Page page) {
    View view{.page = page == Page::Model ? Page::Model : Page::Heads, .follows = true};
    if (modalityOf(scene) == Modality::Sound) {
        view.survey.panel = Panel::Text;
        view.order = HeadOrder::Alignment;
        view.seeksAligned = true;
    }
    return view;
}

class ModelDialog : public QDialog {
public:
    ModelDialog(Ui& ui, QWidget* parent, const std::optional<Snapshot>& wanting,
                const QString& suggested = {})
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
        m_use->setMinimumWidth(ui.px(190)); // Or the other buttons would move with its text.
        connect(m_use, &QPushButton::clicked, this, [this] { use(m_name->text().trimmed()); });
        connect(m_name, &QLineEdit::textChanged, this, [this] { describeChoice(); });
        connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            m_name->setText(item != nullptr ? item->data(0, Qt::UserRole).toString() : m_name->text());
        });
        m_delete = ui.button([] { return QObject::tr("Delete…"); },
                             [this] { askToDelete(m_name->text().trimmed()); });

        QBoxLayout* buttons = ui.row(nullptr, 8);
        buttons->addWidget(called("modelName", m_name), 1);
        buttons->addWidget(
            ui.button([] { return QObject::tr("Folder…"); },
                      [this] { askForFolder(m_ui, this, [this](const QString& folder) { use(folder); }); }));
        buttons->addWidget(called("deleteModel", m_delete));
        buttons->addWidget(ui.button([] { return QObject::tr("Cancel"); }, [this] { reject(); }));
        buttons->addWidget(called("useModel", m_use));
        QBoxLayout* column = ui.column(this, 10, {18, 18, 18, 18});
        column->addWidget(called("models", m_list), 1);
        column->addWidget(m_about);
        column->addLayout(buttons);
        resize(QSize(ui.px(1000), ui.px(720)).boundedTo(parent->size() - QSize(20, 20)));
        choose(wanting               ? QString::fromStdString(wanting->scene.model)
               : suggested.isEmpty() ? catalogue().front().name
                                     : suggested);
    }

private:
    void choose(const QString& name) {
        for (QTreeWidgetItemIterator item(m_list); *item != nullptr; ++item) {
            if ((*item)->data(0, Qt::UserRole) == name) {
                m_list->setCurrentItem(*item);
            }
        }
        m_name->setText(name);
        describeChoice();
    }

    void fillList() {
        m_list->clear();
        m_list->setRootIsDecorated(false);
        m_list->setItemsExpandable(false);
        m_list->setHeaderLabels({QObject::tr("Model"),
                                 QObject::tr("Languages (★ recommended for Spanish)"),
                                 QObject::tr("Size"),
                                 QObject::tr("Memory"),
                                 QObject::tr("Licence"),
                                 {}});
        const QString present = "✓ " + QObject::tr("downloaded");
        QTreeWidgetItem* group = nullptr;
        const auto addRow = [&](const QString& heading, const QString& name, const QStringList& cells) {
            if (group == nullptr || group->text(0) != heading) {
                group = new QTreeWidgetItem(m_list, {heading});
                QFont bold = m_list->font();
                bold.setBold(true);
                group->setFont(0, bold);
                group->setForeground(0, m_ui.theme().accent());
                group->setFlags(Qt::ItemIsEnabled);
                group->setFirstColumnSpanned(true);
                group->setExpanded(true);
            }
            (new QTreeWidgetItem(group, cells))->setData(0, Qt::UserRole, name);
        };
        for (const CatalogueEntry& entry : catalogue()) {
            addRow(purposeName(entry.purpose), entry.name,
                   {entry.title, (entry.recommendedForSpanish ? "★ " : "") + entry.languages,
                    megabytes(entry.bytes), entry.memoryNote(), entry.licence,
                    isOnThisComputer(entry.name) ? present : ""});
        }
        for (const QString& cached : cachedModels(requireSupported)) {
            if (!isInCatalogue(cached)) {
                addRow(QObject::tr("Also on this computer"), cached,
                       {cached.section('/', -1), {}, {}, {}, {}, present});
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
                : QObject::tr("Any GPT-2, Pythia, Llama, Mistral, Qwen, Gemma, BERT, RoBERTa, MPNet, T5, "
                              "BART, Marian, Whisper, ViT or DINOv2 with safetensors weights."));
        m_delete->setEnabled(findCachedModel(name).has_value());
        m_use->setEnabled(!name.isEmpty());
        m_use->setText(isOnThisComputer(name) ? QObject::tr("Use it")
                       : listed               ? QObject::tr("Download %1").arg(megabytes(entry->bytes))
                                              : QObject::tr("Download"));
    }

    void askToDelete(const QString& name) {
        const auto remove = [this, name] {
            m_ui.attempt([&] { deleteCachedModel(name); });
            fillList();
            choose(name);
        };
        ask(this,
            QObject::tr("Delete “%1” from this computer? Other programs that use the Hugging Face cache lose "
                        "it too. You can download it again.")
                .arg(name),
            {{"delete", QObject::tr("Delete it"), remove}}, true);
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
    QPushButton* m_delete = nullptr;
};

} // namespace

void showModel(Ui& ui, const QString& nameOrPath) {
    ui.session.change([&](Scene& scene, View& view) {
        useModel(scene, nameOrPath);
        scene.chat = Chat::Auto;
        view = firstViewOf(scene, view.page);
        if (view.seeksAligned && !scene.sound.samples) {
            setSound(scene, {.english = currentLanguage() == "en"});
        }
    });
}

void showSpeechModel(Ui& ui, QWidget* parent, const Sound& sound) {
    ui.session.edit([&](Scene& scene) { setSound(scene, sound); });
    QList<CatalogueEntry> entries = catalogue();
    entries.removeIf([](const CatalogueEntry& entry) { return entry.purpose != Purpose::Speech; });
    const auto present = std::ranges::find_if(entries, isOnThisComputer, &CatalogueEntry::name);
    present != entries.end()
        ? showModel(ui, present->name)
        : openDialog(called("modelDialog", new ModelDialog(ui, parent->window(), {}, entries.front().name)));
}

void openModelDialog(Ui& ui, QWidget* parent, const std::optional<Snapshot>& wanting) {
    openDialog(called("modelDialog", new ModelDialog(ui, parent->window(), wanting)));
}

} // namespace miradas
