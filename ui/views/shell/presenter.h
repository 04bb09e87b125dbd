#pragma once

#include "ui/views/shell/ui.h"

#include <QMainWindow>
#include <QTimer>

namespace miradas {

/// Full screen without the panels, stepping by itself, and a ring around the pointer.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// `advance` takes a step, and says whether there was one to take.
    Presenter(Ui& ui, QMainWindow& window, const std::function<bool()>& advance);

    void setPresenting(bool on);
    bool autoplays() const { return m_autoplay.isActive(); }
    void setAutoplay(bool on);
    bool highlightsPointer() const { return m_ring != nullptr; }
    void setPointerHighlight(bool on);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Ui& m_ui;
    QMainWindow& m_window;
    QTimer m_autoplay;
    QWidget* m_ring = nullptr;
};

} // namespace miradas
