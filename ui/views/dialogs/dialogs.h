#pragma once

#include "ui/views/shell/ui.h"

#include <QDialog>
#include <QSpinBox>

namespace miradas {

// No dialog runs an event loop of its own: each takes what to do with the answer.

/// Shows it over its parent, and deletes it when it closes.
void openDialog(QDialog* dialog);

struct Reply {
    const char* name;
    QString text;
    std::function<void()> act;
};

/// A question with those replies and Cancel. The first is the default.
void ask(QWidget* parent, const QString& question, const std::vector<Reply>& replies,
         bool enterCancels = false);

/// Starts in the folder last used, and offers files with the suffix of `suggestedName`. The name that comes
/// back ends in that suffix or in one of `otherSuffixes`.
void askWhereToSave(Ui& ui, QWidget* parent, const QString& suggestedName,
                    const std::function<void(const QString&)>& onChosen,
                    const QStringList& otherSuffixes = {});
void askWhatToOpen(Ui& ui, QWidget* parent, const QString& filter,
                   const std::function<void(const QString&)>& onChosen);
void askForFolder(Ui& ui, QWidget* parent, const std::function<void(const QString&)>& onChosen);

/// The same, for one to write in.
void askForFolderToFill(Ui& ui, QWidget* parent, const std::function<void(const QString&)>& onChosen);

/// A field for a whole number. It keeps every digit that is typed, where Qt's would drop those past a limit.
class NumberField : public QSpinBox {
public:
    NumberField(const QString& name, int least, int greatest);

    /// Why its value will not do; empty if it will.
    QString objection() const;

private:
    int m_least;
    int m_greatest;
};

void showShortcuts(Ui& ui, QWidget* parent);
void showAbout(QWidget* parent);

} // namespace miradas
