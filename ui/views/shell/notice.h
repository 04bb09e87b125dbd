#pragma once

#include "ui/views/shell/ui.h"

#include <QFrame>
#include <QProgressBar>
#include <QTimer>

namespace miradas {

/// A strip that floats over the top of its parent to say what was refused, what is taking a while, or what
/// has just been done.
class Notice : public QFrame {
    Q_OBJECT

public:
    /// It lies over the foot of the `page`, above its caption.
    Notice(Ui& ui, QWidget* parent, QWidget* page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Those that are at work, or null.
    Errands* shownErrands() const;
    void refresh();
    void dismiss();

    Ui& m_ui;
    QWidget* m_page;
    QLabel* m_text = new QLabel;
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_button = nullptr;
    QString m_announcement;
    QTimer m_announcing;
    QTimer m_waiting; ///< Ticks while something is being worked on.
    bool m_slow = false;
};

} // namespace miradas
