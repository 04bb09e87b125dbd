#include "ui/views/shell/presenter.h"

#include "ui/state/system/system.h"
#include "ui/views/widgets/figure_view.h"

#include <QMouseEvent>
#include <QWindow>

namespace miradas {

Presenter::Presenter(Ui& ui, QMainWindow& window, const std::function<bool()>& advance)
    : QObject(&window), m_ui(ui), m_window(window) {
    m_autoplay.setInterval(6000);
    called("autoplay", &m_autoplay)->setParent(this);
    m_autoplay.callOnTimeout(this, [this, advance] {
        if (!advance()) {
            setAutoplay(false);
        }
    });
}

void Presenter::setPresenting(bool on) {
    setFullScreen(m_window, on);
    setAutoplay(false);
    setPointerHighlight(on);
    m_ui.setPresenting(on);
    m_window.setFocus();
}

void Presenter::setAutoplay(bool on) {
    on ? m_autoplay.start() : m_autoplay.stop();
    emit m_ui.refreshed();
}

void Presenter::setPointerHighlight(bool on) {
    delete std::exchange(m_ring, nullptr);
    m_window.windowHandle()->removeEventFilter(this);
    if (on) {
        m_ring = new FigureView(m_ui, [](Canvas& canvas) {
            const QRectF ring = canvas.bounds.adjusted(3, 3, -3, -3);
            canvas.box(ring, ring.width() / 2, QColor(255, 200, 40, 60), QColor(240, 160, 0, 220), 3);
        });
        called("pointerRing", m_ring)->setParent(&m_window);
        m_ring->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_window.windowHandle()->installEventFilter(this);
    }
    emit m_ui.refreshed();
}

bool Presenter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        m_ring->setGeometry(
            centred(QSizeF(60, 60) * m_ui.scale(), static_cast<QMouseEvent*>(event)->position()).toRect());
        m_ring->raise();
        m_ring->show();
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::KeyPress) {
        m_ring->hide();
    }
    return false;
}

} // namespace miradas
