#include "ui/views/shell/ui.h"

#include "ui/views/pages/training_page.h"

#include <QAbstractItemView>
#include <QFrame>

namespace miradas {

Ui::Ui(Session& theSession, Preferences& thePreferences) : Workspace(theSession, thePreferences) {
    connect(&preferences, &Preferences::changed, this, &Ui::restyle);
    connect(&lessons, &LessonPlayer::changed, this, &Ui::restyled);
    restyle();
}

void Ui::restyle() {
    m_theme = themeOf(static_cast<ThemeName>(preferences.choice("theme", 3)),
                      static_cast<ColorScale>(preferences.choice("colorScale", 4)));
    emit restyled();
}

void Ui::setScale(double scale) {
    if (scale != m_scale) {
        m_scale = scale;
        emit restyled();
    }
}

void Ui::setPresenting(bool on) {
    m_presenting = on;
    m_adjusting = false;
    emit restyled();
}

void Ui::setAdjusting(bool on) {
    if (std::exchange(m_adjusting, on) != on) {
        emit refreshed();
    }
}

Slide Ui::slideOnScreen() {
    return showsTraining(session.view()) ? trainingSlide(*this)
                                         : slideOf(session.result(), session.view(), SlideKind::Step);
}

void Ui::follow(QObject* owner, const std::function<void()>& refresh) {
    connect(&session, &Session::changed, owner, refresh);
    connect(this, &Ui::refreshed, owner, refresh);
    followStyle(owner, refresh);
}

void Ui::followStyle(QObject* owner, const std::function<void()>& refresh) {
    connect(this, &Ui::restyled, owner, refresh);
    refresh();
}

QLabel* Ui::label(const LiveText& text, const char* kind) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setProperty("kind", kind);
    made->setWordWrap(made->property("kind") == "note" || made->property("kind") == "warning");
    follow(made, [=] { made->setText(text()); });
    return made;
}

QPushButton* Ui::button(const LiveText& text, const std::function<void()>& onClick, const char* kind) {
    auto* made = new QPushButton;
    made->setProperty("kind", kind);
    made->setFocusPolicy(Qt::TabFocus); // A click must not take Space and the arrows away from stepping.
    made->setCursor(Qt::PointingHandCursor);
    made->setAutoDefault(false);
    connect(made, &QPushButton::clicked, made, onClick);
    follow(made, [=] { made->setText(text()); });
    return made;
}

QPushButton* Ui::choiceButton(const LiveText& text, const std::function<bool()>& chosen,
                              const std::function<void()>& choose, const char* kind) {
    QPushButton* made = button(text, choose, kind);
    made->setCheckable(true);
    made->setAutoExclusive(true);
    follow(made, [=] { made->setChecked(chosen()); });
    return made;
}

QCheckBox* Ui::checkBox(const LiveText& text, const std::function<bool()>& value,
                        const std::function<void(bool)>& set) {
    auto* made = new QCheckBox;
    made->setFocusPolicy(Qt::TabFocus);
    connect(made, &QCheckBox::clicked, made, set);
    follow(made, [=] {
        made->setText(text());
        made->setChecked(value());
    });
    return made;
}

QComboBox* Ui::comboBox(const LiveText& name, const std::function<QStringList()>& options,
                        const std::function<int()>& value, const std::function<void(int)>& set) {
    auto* made = new QComboBox;
    made->setFocusPolicy(Qt::TabFocus);
    made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    made->setMinimumContentsLength(6);
    made->setMaxVisibleItems(24);
    connect(made, &QComboBox::activated, made, set);
    follow(made, [=] {
        const QStringList wanted = options();
        if (made->property("options") != wanted) {
            made->setProperty("options", wanted);
            made->clear();
            made->addItems(wanted);
            made->view()->setMinimumWidth(made->view()->sizeHintForColumn(0) + 40);
        }
        made->setCurrentIndex(value());
        made->setAccessibleName(name());
    });
    return made;
}

QBoxLayout* Ui::box(QBoxLayout::Direction direction, QWidget* parent, int spacing, QMargins margins) {
    auto* made = new QBoxLayout(direction, parent);
    followStyle(made, [=, this] {
        made->setSpacing(px(spacing));
        made->setContentsMargins(margins * m_scale);
    });
    return made;
}

QBoxLayout* Ui::row(QWidget* parent, int spacing, QMargins margins) {
    return box(QBoxLayout::LeftToRight, parent, spacing, margins);
}

QBoxLayout* Ui::column(QWidget* parent, int spacing, QMargins margins) {
    return box(QBoxLayout::TopToBottom, parent, spacing, margins);
}

void Ui::showWhen(QWidget* widget, const std::function<bool()>& condition) {
    follow(widget, [=] {
        // Showing a widget that has no parent yet would open it as a window.
        if (!condition() || widget->parentWidget() != nullptr) {
            widget->setVisible(condition());
        }
    });
}

void Ui::enableWhen(QWidget* widget, const std::function<bool()>& condition) {
    follow(widget, [=] { widget->setEnabled(condition()); });
}

QWidget* pane(const char* kind) {
    auto* made = new QFrame;
    made->setProperty("kind", kind);
    return made;
}

} // namespace miradas
