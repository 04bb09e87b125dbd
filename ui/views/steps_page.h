#pragma once

#include "ui/views/figure_view.h"

namespace miradas {

/// The rail, the step's picture, the selected cell's arithmetic, and the caption beside the two buttons.
class StepsPage : public QWidget {
    Q_OBJECT

public:
    explicit StepsPage(Ui& ui);

    FigureView& figure() { return *m_figure; }

private:
    QWidget* makeBottomBar();

    Ui& m_ui;
    FigureView* m_figure;
    Step m_shownStep;
};

} // namespace miradas
