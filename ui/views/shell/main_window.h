#pragma once

#include "ui/views/pages/page.h"
#include "ui/views/shell/presenter.h"

#include <QStackedWidget>

namespace miradas {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Ui& ui);
    ~MainWindow() override;

    /// The page on show; each is made when it is first asked for.
    PageView& page();
    /// The page's figure, or what is enlarged over it.
    FigureView& figure();
    /// What a clicker does: it moves through a lesson's cards, or else through the page.
    void step(int steps);
    Presenter& presenter() { return *m_presenter; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restyle();
    void showPage();
    void escape();

    Ui& m_ui;
    Presenter* m_presenter = nullptr;
    class Spotlight* m_spotlight = nullptr;
    QStackedWidget* m_stack = new QStackedWidget;
    std::map<PageView* (*)(Ui&), PageView*> m_pages; ///< By the function that makes them.
    bool m_mayClose = false;
};

/// Fills the menu bar. Its shortcuts work whatever has the focus.
void addMenus(Ui& ui, MainWindow& window);

} // namespace miradas
