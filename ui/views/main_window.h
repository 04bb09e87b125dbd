#pragma once

#include "ui/views/steps_page.h"

#include <QMainWindow>

namespace miradas {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Ui& ui);

    /// The main figure of the page on show.
    FigureView& figure() { return m_steps->figure(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();
    void escape();

    Ui& m_ui;
    StepsPage* m_steps = nullptr;
};

/// Fills the menu bar. Its shortcuts work whatever has the focus.
void addMenus(Ui& ui, MainWindow& window);

} // namespace miradas
