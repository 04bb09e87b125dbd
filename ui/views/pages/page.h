#pragma once

#include "ui/figures/prose.h"
#include "ui/views/widgets/figure_view.h"

namespace miradas {

/// What one of the window's tabs shows.
class PageView : public QWidget {
    Q_OBJECT

public:
    explicit PageView(Ui& ui) : m_ui(ui) {}

    /// The figure that keys act on.
    virtual FigureView& figure() = 0;
    /// What a clicker does here.
    virtual void step(int steps) = 0;

protected:
    /// Lays out the cards over a bar with the caption and the buttons, and returns the cards' column.
    QBoxLayout* layOut(const std::function<Prose()>& caption, const QList<QPushButton*>& buttons);
    /// Whether the page fills its room without cards, and has a timeline over the caption.
    virtual bool isSheet() const { return false; }
    /// Says whether it drew something in place of the caption.
    virtual bool replacesCaption(Canvas& /*canvas*/) const { return false; }
    /// "Previous" and "Next step", unless `nextText` gives the second another name.
    QList<QPushButton*> makeStepButtons(
        const std::function<bool(int direction)>& canStep,
        const LiveText& nextText = [] { return QString(); });
    /// A figure that passes the keyboard on to the main one.
    FigureView* makeSideFigure(const char* name, Figure drawn, int height);

    Ui& m_ui;
};

PageView* makeStepsPage(Ui& ui);
PageView* makeHeadsPage(Ui& ui);

PageView* makeLabPage(Ui& ui);
PageView* makeModelPage(Ui& ui);

/// What the button that switches the head in focus off, or on again, says.
QString headSwitchText(const Ui& ui);

/// The labs, side by side.
QWidget* makeLabChoice(Ui& ui);

} // namespace miradas
