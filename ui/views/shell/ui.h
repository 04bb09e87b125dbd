#pragma once

#include "ui/figures/slides.h"
#include "ui/figures/theme.h"
#include "ui/state/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace miradas {

class FigureView;

/// Text that is asked for again whenever the scene or the language changes.
using LiveText = std::function<QString()>;

/// A workspace as widgets are given it: with the theme and the scale of the window, and ways to make controls
/// that follow all three.
class Ui : public Workspace {
    Q_OBJECT

public:
    Ui(Session& theSession, Preferences& thePreferences);

    const Theme& theme() const { return m_theme; }
    /// Everything grows with the window, from 1 at 1366×768.
    double scale() const { return m_scale; }
    void setScale(double scale);
    bool presenting() const { return m_presenting; }
    void setPresenting(bool on);
    /// Whether the side panel has been pulled out while presenting.
    bool adjusting() const { return m_adjusting; }
    void setAdjusting(bool on);
    int px(double units) const { return qRound(units * m_scale); }

    /// The choices of the last export that was saved or copied, without its result.
    std::shared_ptr<const struct ExportRequest> lastExport;

    /// The page on show, as a figure that stands alone.
    Slide slideOnScreen();

    /// Calls `refresh` now, and after every change of the session, language, theme or scale while `owner`
    /// lives.
    void follow(QObject* owner, const std::function<void()>& refresh);
    /// The same, but not for changes of the session.
    void followStyle(QObject* owner, const std::function<void()>& refresh);

    // `kind` selects a rule of the style sheet.

    QLabel* label(const LiveText& text, const char* kind = "");
    QPushButton* button(const LiveText& text, const std::function<void()>& onClick, const char* kind = "");
    /// One of a row of buttons, of which the chosen one stays down.
    QPushButton* choiceButton(const LiveText& text, const std::function<bool()>& chosen,
                              const std::function<void()>& choose, const char* kind);
    QCheckBox* checkBox(const LiveText& text, const std::function<bool()>& value,
                        const std::function<void(bool)>& set);
    QComboBox* comboBox(const LiveText& name, const std::function<QStringList()>& options,
                        const std::function<int()>& value, const std::function<void(int)>& set);
    QBoxLayout* row(QWidget* parent, int spacing, QMargins margins = {});
    QBoxLayout* column(QWidget* parent, int spacing, QMargins margins = {});
    void showWhen(QWidget* widget, const std::function<bool()>& condition);
    void enableWhen(QWidget* widget, const std::function<bool()>& condition);

signals:
    void restyled();
    /// See `FigureView::enlarge`.
    void enlargeAsked(miradas::FigureView*, const std::optional<miradas::StageId>&);

private:
    void restyle();
    QBoxLayout* box(QBoxLayout::Direction direction, QWidget* parent, int spacing, QMargins margins);

    bool m_presenting = false;
    bool m_adjusting = false;
    Theme m_theme;
    double m_scale = 1;
};

/// Gives a widget the name by which tests, and nothing else, find it.
template <class Widget>
Widget* called(const char* name, Widget* widget) {
    widget->setObjectName(name);
    return widget;
}

/// A plain widget that the style sheet paints as `kind`.
QWidget* pane(const char* kind);

} // namespace miradas
