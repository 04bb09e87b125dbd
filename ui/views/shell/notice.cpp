#include "ui/views/shell/notice.h"

#include "ui/state/hub/problem.h"
#include "ui/state/messages/messages.h"
#include "ui/views/dialogs/model_dialog.h"

#include <QEvent>
#include <QStyle>

namespace miradas {

namespace {

bool lacksModel(const Session& session) {
    if (!session.problem() || !session.refused()) {
        return false;
    }
    try {
        std::rethrow_exception(session.problem());
    } catch (const Failure<HubProblem>&) {
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace

Notice::Notice(Ui& ui, QWidget* parent, QWidget* page) : QFrame(parent), m_ui(ui), m_page(page) {
    setProperty("kind", "notice");
    m_text->setProperty("kind", "message");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_progress->setTextVisible(false);
    m_button = ui.button([] { return QString(); }, [this] { dismiss(); }, "small");
    QBoxLayout* row = ui.row(this, 14, {18, 4, 12, 4});
    row->addWidget(called("noticeText", m_text), 2);
    row->addWidget(m_progress, 1);
    QPushButton* remedy = ui.button([] { return tr("Download or locate it…"); },
                                    [this] {
                                        const auto [scene, view] = *m_ui.session.refused();
                                        openModelDialog(m_ui, this, Snapshot{scene, view});
                                    },
                                    "primary");
    row->addWidget(called("remedy", remedy));
    ui.showWhen(remedy, [&ui] { return lacksModel(ui.session); });
    row->addWidget(called("noticeButton", m_button));
    page->installEventFilter(this);

    m_announcing.setSingleShot(true);
    m_announcing.callOnTimeout(this, &Notice::refresh);
    connect(&ui, &Ui::announced, this, [this](const QString& text) {
        m_announcement = text;
        m_announcing.start(2000 + 50 * static_cast<int>(text.size()));
        refresh();
    });
    m_waiting.callOnTimeout(this, [this] {
        m_slow = true;
        m_waiting.setInterval(100);
        refresh();
    });
    const auto watchWork = [this] {
        if (!m_ui.session.runner().busy() && shownErrands() == nullptr) {
            m_waiting.stop();
            m_slow = false;
            refresh();
        } else if (!m_waiting.isActive()) {
            m_waiting.start(400);
        }
    };
    connect(&ui.session.runner(), &Runner::busyChanged, this, watchWork);
    connect(&ui.errands.runner(), &Runner::busyChanged, this, watchWork);
    connect(&ui.downloads.runner(), &Runner::busyChanged, this, watchWork);
    ui.follow(this, [this] { refresh(); });
    watchWork();
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refresh();
    }
    return false;
}

Errands* Notice::shownErrands() const {
    return m_ui.errands.runner().busy()     ? &m_ui.errands
           : m_ui.downloads.runner().busy() ? &m_ui.downloads
                                            : nullptr;
}

void Notice::refresh() {
    const bool alarm = static_cast<bool>(m_ui.session.problem());
    Errands* errands = shownErrands();
    const bool working = m_slow && !alarm && (errands != &m_ui.downloads || !m_announcing.isActive());
    if (!alarm && !working && !m_announcing.isActive()) {
        hide();
        return;
    }
    m_text->setText(alarm     ? describe(m_ui.session.problem()).text
                    : working ? (errands != nullptr ? errands->title() : tr("Working…"))
                              : m_announcement);
    m_button->setText(working ? tr("Cancel") : tr("Close"));
    m_progress->setVisible(working);
    m_progress->setValue(
        qRound(100 * (errands != nullptr ? errands->runner() : m_ui.session.runner()).progress()));
    if (property("alarm") != alarm) {
        setProperty("alarm", alarm);
        style()->polish(this);
    }
    QRect place = m_page->geometry().adjusted(m_ui.px(14), 0, -m_ui.px(14), -m_ui.px(66));
    place.setTop(place.bottom() - std::max(m_ui.px(alarm ? 56 : 44), heightForWidth(place.width())));
    setGeometry(place);
    raise();
    show();
}

void Notice::dismiss() {
    m_announcing.stop();
    if (m_progress->isHidden()) {
        m_ui.session.setProblem(nullptr);
    } else if (Errands* errands = shownErrands()) {
        errands->cancel();
    } else {
        m_ui.session.cancel();
    }
}

} // namespace miradas
