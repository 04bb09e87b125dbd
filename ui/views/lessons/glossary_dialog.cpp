#include "ui/figures/lessons/passages.h"
#include "ui/state/lessons/glossary.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/lessons/lesson_views.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace miradas {
namespace {

/// A search field over the terms that match it, beside the meaning of the chosen one.
class GlossaryDialog : public QDialog {
public:
    GlossaryDialog(Ui& ui, QWidget* parent, const QString& search) : QDialog(parent->window()) {
        setWindowTitle(QObject::tr("Glossary"));
        resize(ui.px(760), ui.px(440));
        auto* field = new QLineEdit(search);
        field->setProperty("kind", "sentence");
        field->setPlaceholderText(QObject::tr("Search"));
        field->setAccessibleName(QObject::tr("Search"));
        field->selectAll();
        m_terms->setHeaderHidden(true);
        m_terms->setRootIsDecorated(false);
        auto* meaning = new FigureView(ui, [this](Canvas& canvas) {
            drawPassages(canvas, passages(), drawCard(canvas, 16).adjusted(6, 0, -6, 0), 19);
        });
        meaning->describeAs([this] { return passages().back().prose.plain(); });
        QBoxLayout* row = ui.row(nullptr, 12);
        row->addWidget(called("terms", m_terms), 2);
        row->addWidget(called("meaning", meaning), 3);
        QBoxLayout* column = ui.column(this, 10, {16, 16, 16, 12});
        column->addWidget(called("search", field));
        column->addLayout(row, 1);
        column->addWidget(ui.button([] { return QObject::tr("Close"); }, [this] { reject(); }), 0,
                          Qt::AlignRight);
        connect(field, &QLineEdit::textChanged, this, &GlossaryDialog::list);
        connect(m_terms, &QTreeWidget::currentItemChanged, meaning, [meaning] { meaning->update(); });
        list(search);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up) {
            QDialog::keyPressEvent(event);
        } else if (QTreeWidgetItem* next =
                       m_terms->topLevelItem(chosen() + (event->key() == Qt::Key_Down ? 1 : -1))) {
            m_terms->setCurrentItem(next);
        }
    }

private:
    int chosen() const { return m_terms->currentIndex().row(); }

    void list(const QString& search) {
        m_terms->clear();
        m_found = glossary().search(search);
        for (const GlossaryEntry* entry : m_found) {
            m_terms->addTopLevelItem(new QTreeWidgetItem({entry->term}));
        }
        m_terms->setCurrentItem(m_terms->topLevelItem(0));
    }

    Passages passages() const {
        if (chosen() < 0) {
            return {{.prose = Prose(QObject::tr("No term matches that."))}};
        }
        return {{Passage::Kind::Title, Prose(m_found[chosen()]->term)},
                {.prose = Prose(m_found[chosen()]->meaning)}};
    }

    QTreeWidget* m_terms = new QTreeWidget;
    std::vector<const GlossaryEntry*> m_found;
};

} // namespace

void openGlossary(Ui& ui, QWidget* parent, const QString& search) {
    openDialog(called("glossaryDialog", new GlossaryDialog(ui, parent, search)));
}

Prose linkedToGlossary(Ui& ui, QWidget* parent, const Prose& prose) {
    Prose linked;
    std::set<const GlossaryEntry*> met;
    for (const Prose::Run& run : prose.runs) {
        qsizetype done = 0;
        const auto takeUpTo = [&](qsizetype end) -> Prose::Run& {
            Prose::Run& part = linked.runs.emplace_back(run);
            part.text = run.text.mid(done, end - done);
            done = end;
            return part;
        };
        for (const QRegularExpressionMatch& match : glossary().anyForm.globalMatch(run.text)) {
            const GlossaryEntry* entry = glossary().entryOf(match.captured());
            if (entry != nullptr && met.insert(entry).second) {
                takeUpTo(match.capturedStart());
                takeUpTo(match.capturedEnd()).onClick =
                    afterClick(parent, [&ui, parent, entry] { openGlossary(ui, parent, entry->term); });
            }
        }
        takeUpTo(run.text.size());
    }
    return linked;
}

} // namespace miradas
