#include "ui/views/dialogs/import_dialog.h"

#include "core/analysis/edits.h"
#include "core/analysis/steps.h"
#include "core/scene/import.h"
#include "ui/figures/equation.h"
#include "ui/state/messages/messages.h"
#include "ui/state/messages/table_messages.h"
#include "ui/views/dialogs/dialogs.h"
#include "ui/views/widgets/figure_view.h"

#include <QCheckBox>

namespace miradas {
namespace {

struct ImportChoices {
    std::string matrix;
    std::optional<LabelSides> labels;
    std::optional<MaskTruth> truth;
    bool transposed = false;

    Stated stated() const { return {.truth = truth, .transposed = transposed}; }
};

/// What the choices would lead to.
struct ImportTrial {
    std::optional<Table> table;
    Piece picture;
    QStringList notes;
    QString objection;
};

QString matrixTitle(std::string_view name) {
    return name == "mask" ? QObject::tr("Mask") : name == "bias" ? "B" : QString::fromUtf8(name).toUpper();
}

/// In the order of `LabelSides`.
QStringList labelPlaces() {
    return {QObject::tr("No labels"), QObject::tr("The first column"), QObject::tr("The first row"),
            QObject::tr("The first row and column")};
}

Piece pictureOfTable(const Table& table) {
    const auto values = table.values.view().array();
    const double extent = (values == blocked).select(0, values.abs()).maxCoeff();
    MatrixPanel panel =
        MatrixPanel::of(table.values, ColorMap::forSigned(Role::Neutral, extent > 0 ? extent : 1));
    panel.decimals = (values == values.round()).all() ? 0 : 2;
    std::ranges::transform(table.rowLabels, std::back_inserter(panel.rowLabels), QString::fromStdString);
    std::ranges::transform(table.columnLabels, std::back_inserter(panel.columnLabels),
                           QString::fromStdString);
    return {{}, panel};
}

/// What an import changes besides its matrix.
QStringList sideEffects(const Scene& before, const Scene& after) {
    constexpr int longest = 90;
    QStringList effects;
    if (after.text != before.text || after.target != before.target) {
        const QString text = QString::fromStdString(after.target.empty() ? after.text : after.target);
        effects << QObject::tr("The sentence becomes “%1”.")
                       .arg(text.left(longest) + (text.size() > longest ? "…" : ""));
    }
    if (after.toy.modelWidth != before.toy.modelWidth) {
        effects << QObject::tr("d_model becomes %1.").arg(after.toy.modelWidth);
    }
    if (after.toy.heads != before.toy.heads) {
        effects << QObject::tr("The number of heads becomes %1.").arg(after.toy.heads);
    }
    if (const ToyWidths widths = widthsOf(after);
        (after.toy.keyWidth > 0 || after.toy.valueWidth > 0) && widths != widthsOf(before)) {
        effects << QObject::tr("d_k becomes %1, and d_v %2.").arg(widths.key).arg(widths.value);
    }
    return effects;
}

ImportTrial tryImport(const TableReader& read, const ImportChoices& choices, const Scene& scene) {
    ImportTrial trial;
    try {
        const Table& table = trial.table.emplace(read(choices.matrix, choices.labels));
        trial.picture = pictureOfTable(table);
        Scene changed = scene;
        const Placement placement = importTable(changed, choices.matrix, table, choices.stated());
        trial.notes = sideEffects(scene, changed) + importNotes(table, placement);
        if (choices.matrix == "mask") { // As it will act, with its blocked cells hatched.
            trial.picture =
                pictureOfTable({changed.toy.edits.at("mask").table, table.rowLabels, table.columnLabels});
        }
    } catch (const std::exception& failure) {
        trial.objection = describe(failure).text;
        if (!trial.table &&
            !choices.labels) { // A doubt about labels is easier to settle with the numbers in sight.
            trial.picture = tryImport(read, {choices.matrix, LabelSides::None}, scene).picture;
        }
    }
    return trial;
}

std::string likelyMatrix(const Ui& ui, QString fileName) {
    fileName.remove('_').remove('-');
    for (const std::string_view name : editableMatrices) {
        if (fileName.startsWith(QString::fromUtf8(name).remove('_') + (name == "x" ? "." : ""),
                                Qt::CaseInsensitive)) {
            return std::string(name);
        }
    }
    return pinnedMatrix(ui).value_or("x");
}

class ImportDialog : public QDialog {
public:
    ImportDialog(Ui& ui, QWidget* parent, TableReader read, const QString& fileName)
        : QDialog(parent), m_ui(ui), m_read(std::move(read)), m_choices{likelyMatrix(ui, fileName)} {
        setWindowTitle(QObject::tr("Import a matrix") + (fileName.isEmpty() ? "" : " – " + fileName));
        auto* preview = new FigureView(ui, [this](Canvas& canvas) { drawPreview(canvas); });
        preview->setMinimumSize(ui.px(520), ui.px(450));
        preview->describeAs([this] { return m_trial.objection + m_trial.notes.join(' '); });
        auto* choices = new QWidget;
        choices->setFixedWidth(ui.px(330));
        addChoices(ui.column(choices, 7));
        QBoxLayout* row = ui.row(this, 16, {14, 14, 18, 14});
        row->addWidget(called("importPreview", preview), 1);
        row->addWidget(choices);
        preview->setFocus(); // A ring around the first matrix would look like the choice.
        retry();
    }

private:
    void drawPreview(Canvas& canvas) const {
        const QRectF area = drawCard(canvas);
        if (m_trial.picture.panel) {
            drawEquation(canvas, {m_trial.picture}, area);
        } else if (!m_trial.objection.isEmpty()) {
            canvas.fittedText(QObject::tr("The table cannot be read like this."), area,
                              {18, canvas.theme.muted});
        }
    }

    QWidget* makeMatrixChoice() {
        constexpr int perRow = 4;
        QWidget* whole = pane("segments");
        auto* grid = new QGridLayout(whole);
        grid->setContentsMargins(QMargins(3, 3, 3, 3) * m_ui.scale());
        grid->setSpacing(m_ui.px(2));
        for (const std::string_view name : editableMatrices) {
            QPushButton* button = m_ui.choiceButton([name] { return matrixTitle(name); },
                                                    [this, name] { return m_choices.matrix == name; },
                                                    [this, name] {
                                                        m_choices.matrix = name;
                                                        retry();
                                                    },
                                                    "segment");
            button->setObjectName("into-" + QString::fromUtf8(name));
            grid->addWidget(button, grid->count() / perRow, grid->count() % perRow);
        }
        return whole;
    }

    /// The first option leaves it to Miradas; the others are the values of `Enum`.
    template <class Enum>
    QComboBox* makeStatement(const LiveText& title, const std::function<QStringList()>& options,
                             std::optional<Enum>& stated) {
        return m_ui.comboBox(
            title, options, [&stated] { return stated ? static_cast<int>(*stated) + 1 : 0; },
            [this, &stated](int index) {
                stated = index > 0 ? std::optional(static_cast<Enum>(index - 1)) : std::nullopt;
                retry();
            });
    }

    QString labelsFound() const {
        if (m_choices.labels || !m_trial.table) {
            return QObject::tr("Find them automatically");
        }
        const int sides =
            (m_trial.table->rowLabels.empty() ? 0 : 1) + (m_trial.table->columnLabels.empty() ? 0 : 2);
        return QObject::tr("Found: %1").arg(labelPlaces()[sides].toLower());
    }

    void addChoices(QBoxLayout* column) {
        const auto labels = [] { return QObject::tr("Labels"); };
        const auto truth = [] { return QObject::tr("What 1 or True means"); };
        column->addWidget(m_ui.label([] { return QObject::tr("These numbers replace"); }, "heading"));
        column->addWidget(makeMatrixChoice());
        column->addWidget(m_ui.label(labels, "heading"));
        column->addWidget(
            called("importLabels", makeStatement(
                                       labels, [this] { return QStringList{labelsFound()} + labelPlaces(); },
                                       m_choices.labels)));
        QComboBox* truths = makeStatement(
            truth,
            [] {
                return QStringList{QObject::tr("Automatic (allowed)"), QObject::tr("Allowed"),
                                   QObject::tr("Blocked")};
            },
            m_choices.truth);
        for (QWidget* widget :
             std::array<QWidget*, 2>{m_ui.label(truth, "heading"), called("importTruth", truths)}) {
            column->addWidget(widget);
            m_ui.showWhen(widget, [this] { return m_choices.matrix == "mask"; });
        }
        QCheckBox* transposed = m_ui.checkBox([] { return QObject::tr("Transposed, as in nn.Linear"); },
                                              [this] { return m_choices.transposed; },
                                              [this](bool on) {
                                                  m_choices.transposed = on;
                                                  retry();
                                              });
        column->addWidget(called("importTransposed", transposed));
        m_ui.showWhen(transposed, [this] { return m_choices.matrix.starts_with("w_"); });
        QLabel* objection = m_ui.label([this] { return m_trial.objection; }, "warning");
        column->addWidget(called("objection", objection));
        m_ui.showWhen(objection, [this] { return !m_trial.objection.isEmpty(); });
        column->addWidget(
            called("importNotes", m_ui.label([this] { return m_trial.notes.join('\n'); }, "note")));
        column->addStretch();

        QPushButton* take =
            m_ui.button([] { return QObject::tr("Import"); }, [this] { finish(); }, "primary");
        take->setDefault(true);
        m_ui.enableWhen(take, [this] { return !m_trying && m_trial.objection.isEmpty(); });
        QBoxLayout* buttons = m_ui.row(nullptr, 8);
        buttons->addStretch();
        buttons->addWidget(m_ui.button([] { return QObject::tr("Cancel"); }, [this] { reject(); }));
        buttons->addWidget(called("import", take));
        column->addLayout(buttons);
    }

    void retry() {
        m_trying = true;
        emit m_ui.refreshed();
        m_runner.run(
            [this, read = m_read, choices = m_choices, scene = m_ui.scene()](const Job&) {
                return [this, trial = tryImport(read, choices, scene)] {
                    m_trial = trial;
                    m_trying = false;
                    emit m_ui.refreshed();
                };
            },
            std::bind_front(&Session::setProblem, &m_ui.session));
    }

    void finish() {
        const Table& table = m_trial.table.value();
        m_ui.attempt([&] {
            m_ui.session.change([&](Scene& scene, View& view) {
                importTable(scene, m_choices.matrix, table, m_choices.stated());
                if (view.page == Page::Steps && !view.pinned) {
                    view.step =
                        stepOf({m_choices.matrix, m_choices.matrix == "bias" ? 0 : StageId::wholeLayer},
                               m_ui.result());
                }
            });
            emit m_ui.announced(QObject::tr("Imported: %1 (%2×%3).")
                                    .arg(matrixTitle(m_choices.matrix))
                                    .arg(table.values.rows())
                                    .arg(table.values.columns()));
        });
        accept();
    }

    Ui& m_ui;
    TableReader m_read;
    ImportChoices m_choices;
    ImportTrial m_trial;
    bool m_trying = true;
    Runner m_runner;
};

} // namespace

void openImportDialog(Ui& ui, QWidget* parent, const TableReader& read, const QString& fileName) {
    if (ui.scene().isToy()) {
        openDialog(called("importDialog", new ImportDialog(ui, parent->window(), read, fileName)));
    } else {
        ui.session.setProblem(std::make_exception_ptr(WordedError(
            QObject::tr("A trained model's numbers cannot be replaced. Choose invented weights first."))));
    }
}

std::optional<std::string> pinnedMatrix(const Ui& ui) {
    const View& view = ui.session.view();
    return view.pinned ? editNameOf(ui.result(), selectedCell(ui.result(), view).stage) : std::nullopt;
}

} // namespace miradas
