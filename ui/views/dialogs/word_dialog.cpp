#include "ui/views/dialogs/word_dialog.h"

#include "core/analysis/edits.h"
#include "core/analysis/steps.h"
#include "core/scene/toy/overrides.h"
#include "core/text/words.h"
#include "ui/figures/axis_names.h"
#include "ui/figures/numbers.h"
#include "ui/views/dialogs/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace miradas {
namespace {

/// What the user gave it, or else the lexicon.
Features featuresNow(const Scene& scene, const Token& word) {
    Features features = featuresOf(word).value_or(Features());
    const auto x = scene.toy.edits.find("x");
    if (const int row = x != scene.toy.edits.end() ? placesAmong(x->second.rowLabels, {word}).front() : -1;
        row >= 0) {
        std::copy_n(x->second.table.row(row),
                    std::min<std::size_t>(x->second.table.columns(), features.size()), features.begin());
    }
    return features;
}

QString hintOn(Feature feature) {
    switch (feature) {
    case Feature::Seat: return QObject::tr("how much it suggests a place to sit");
    case Feature::Money: return QObject::tr("how much it suggests money");
    case Feature::Ambiguous: return QObject::tr("it has two meanings, and seeks a clue");
    case Feature::Clue: return QObject::tr("it helps to choose between them");
    case Feature::Feminine: return QObject::tr("−1 if it is masculine");
    case Feature::Plural: return QObject::tr("−1 if it is singular");
    default: return {};
    }
}

class WordDialog : public QDialog {
public:
    WordDialog(Ui& ui, QWidget* parent) : QDialog(parent), m_ui(ui) {
        setWindowTitle(QObject::tr("Add a word"));
        m_word->setProperty("kind", "sentence");
        m_word->setMaxLength(100);
        m_word->setPlaceholderText(QObject::tr("One word"));
        m_word->setAccessibleName(m_word->placeholderText());
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(ui.px(12));
        grid->setVerticalSpacing(ui.px(4));
        for (int index = 0; index < std::ssize(featureNames); ++index) {
            const auto feature = static_cast<Feature>(index);
            grid->addWidget(ui.label([feature] { return featureName(feature); }, "heading"), index, 0);
            grid->addWidget(makeChoice(feature), index, 1);
            QLabel* hint = ui.label([feature] { return hintOn(feature); }, "note");
            hint->setWordWrap(false);
            grid->addWidget(hint, index, 2);
        }
        QPushButton* add = ui.button([] { return QObject::tr("Add"); }, [this] { finish(); }, "primary");
        add->setDefault(true);
        ui.enableWhen(add, [this] { return typed().size() == 1; });
        QBoxLayout* buttons = ui.row(nullptr, 8);
        buttons->addStretch();
        buttons->addWidget(ui.button([] { return QObject::tr("Cancel"); }, [this] { reject(); }));
        buttons->addWidget(called("add", add));
        QBoxLayout* column = ui.column(this, 10, {18, 16, 18, 16});
        column->addWidget(called("word", m_word));
        column->addLayout(grid);
        column->addLayout(buttons);

        connect(m_word, &QLineEdit::textChanged, this, [this] {
            if (const Tokens words = typed(); words.size() == 1 && !m_touched) {
                m_features = featuresNow(m_ui.scene(), words.front());
            }
            emit m_ui.refreshed();
        });
        const Result& result = ui.result();
        m_word->setText(
            QString::fromStdString(result.pass->wordsWithoutRow.empty()
                                       ? result.maps().queries[followedWord(result, ui.session.view())].label
                                       : result.pass->wordsWithoutRow.front()));
    }

private:
    Tokens typed() const { return splitWords(m_word->text().toStdString()); }

    float& featureOf(Feature feature) { return m_features.at(static_cast<std::size_t>(feature)); }

    QComboBox* makeChoice(Feature feature) {
        float& value = featureOf(feature);
        const auto options = [feature, &value] {
            QList<float> values = feature <= Feature::Money      ? QList{0.F, 0.5F, 1.F, 1.5F, 2.F}
                                  : feature >= Feature::Feminine ? QList{-1.F, 0.F, 1.F}
                                                                 : QList{0.F, 1.F};
            return values.contains(value) ? values : values << value;
        };
        const auto texts = [options] {
            QStringList all;
            std::ranges::transform(options(), std::back_inserter(all),
                                   [](float each) { return brief(each); });
            return all;
        };
        QComboBox* box = m_ui.comboBox(
            [feature] { return featureName(feature); }, texts,
            [options, &value] { return static_cast<int>(options().indexOf(value)); },
            [this, feature, options, &value](int index) {
                value = options()[index];
                m_touched = true;
                if (feature <= Feature::Money && value > 0 && featureOf(Feature::Ambiguous) == 0) {
                    featureOf(Feature::Clue) = 1; // Or no word would look at it.
                }
                emit m_ui.refreshed();
            });
        box->setObjectName("feature-" +
                           QString::fromUtf8(featureNames.at(static_cast<std::size_t>(feature))));
        return box;
    }

    void finish() {
        m_ui.session.edit([&](Scene& scene) { setFeatures(scene, typed().front().label, m_features); });
        accept();
    }

    Ui& m_ui;
    QLineEdit* m_word = new QLineEdit;
    Features m_features{};
    bool m_touched = false;
};

} // namespace

void openWordDialog(Ui& ui, QWidget* parent) {
    openDialog(called("wordDialog", new WordDialog(ui, parent->window())));
}

} // namespace miradas
