#include "ui/views/widgets/sentence_field.h"

#include "ui/figures/numbers.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTimer>

namespace miradas {
namespace {

class SentenceField : public QPlainTextEdit {
public:
    SentenceField(Ui& ui, QWidget* over, QWidget* room)
        : QPlainTextEdit(over), m_ui(ui), m_room(room),
          m_count(ui.label([this] { return countText(); }, "count")) {
        setProperty("kind", "sentence");
        setAcceptDrops(false); // A file dropped here is the window's to open.
        setTabChangesFocus(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        called("tokenCount", m_count)->setParent(this);
        m_count->setAttribute(Qt::WA_TransparentForMouseEvents);
        room->installEventFilter(this);
        hide();
        connect(this, &QPlainTextEdit::textChanged, this, [this] {
            if (!m_following && !splitIntoPair()) {
                m_ui.session.edit([&](Scene& scene) { scene.text = typed().toStdString(); }, "typing");
            }
        });
        ui.follow(this, [this] { followScene(); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == m_room &&
            QList{QEvent::Move, QEvent::Resize, QEvent::Show, QEvent::Hide}.contains(event->type())) {
            setVisible(event->type() == QEvent::Show ||
                       (event->type() != QEvent::Hide && m_room->isVisible()));
            raise();
            followScene();
        }
        return QPlainTextEdit::eventFilter(watched, event);
    }

    void focusInEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusInEvent(event);
        fit();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        m_ui.session.endGesture();
        if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
            moveCursor(QTextCursor::Start);
            fit();
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
            QPlainTextEdit::keyPressEvent(event);
        } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            insertPlainText("\n");
        } else {
            window()->setFocus();
        }
    }

private:
    /// `toPlainText` would turn spaces that do not break into ordinary ones, which are other tokens.
    QString typed() const { return document()->toRawText().replace(QChar::ParagraphSeparator, '\n'); }

    /// What follows an encoder's separator moves to the second text's field, and the typing with it.
    bool splitIntoPair() {
        const std::shared_ptr<const LoadedModel>& loaded = m_ui.result().pass->model;
        if (!loaded || !loaded->tokenizer || loaded->model.topology != Topology::Encoder ||
            m_ui.scene().hasPair()) {
            return false;
        }
        const QString separator = QString::fromStdString(loaded->tokenizer->separator());
        const QString first = separator.isEmpty() ? "" : typed().section(separator, 0, 0).trimmed();
        if (first.isEmpty() || !typed().contains(separator)) {
            return false;
        }
        const QString second = typed().section(separator, 1).trimmed();
        // Not at once, since the scene then rewrites the document that is announcing this change.
        QTimer::singleShot(0, this, [this, first, second] {
            m_ui.session.edit([&](Scene& scene) {
                scene.text = first.toStdString();
                scene.pair = second.isEmpty() ? " " : second.toStdString();
            });
            auto* field = window()->findChild<QLineEdit*>("pair");
            field->setFocus();
            field->end(false);
        });
        return true;
    }

    QString countText() const {
        const Pass& pass = *m_ui.result().pass;
        const long long count = std::ssize(pass.stacks.front().keys);
        return count == 1 ? QObject::tr("1 token") : QObject::tr("%1 tokens").arg(figure(count));
    }

    void followScene() {
        if (const QString current = QString::fromStdString(m_ui.scene().text);
            !m_ui.session.problem() && m_room->isVisibleTo(parentWidget()) && typed() != current) {
            m_following = true;
            setPlainText(current);
            m_following = false;
        }
        setPlaceholderText(QObject::tr("Write a sentence"));
        setAccessibleName(placeholderText());
        fit();
    }

    void fit() {
        constexpr int mostLines = 12;
        ensurePolished();
        m_count->adjustSize();
        m_count->setVisible(hasFocus() || !m_ui.presenting());
        const int counted = m_count->isHidden() ? 0 : m_count->width();
        const QRect room(m_room->mapTo(parentWidget(), QPoint()), m_room->size());
        QFont type = font();
        const double across = room.width() - counted - m_ui.px(32);
        if (const QString text = typed();
            !hasFocus() && text.size() < 200 && !text.contains('\n')) { // So that the class reads it all.
            type.setPixelSize(qRound(QFontInfo(type).pixelSize() *
                                     std::clamp(across / (fontMetrics().horizontalAdvance(text) + 1) - 0.03,
                                                m_ui.presenting() ? 0.58 : 0.75, 1.0)));
        }
        if (document()->defaultFont() != type) {
            document()->setDefaultFont(type);
        }
        if (const int tab = 4 * QFontMetrics(type).horizontalAdvance(' '); tabStopDistance() != tab) {
            setTabStopDistance(tab);
        }
        const int line = QFontMetrics(type).lineSpacing();
        const int spare = std::max(0, room.height() - line - 2 * frameWidth());
        document()->setDocumentMargin(0);
        setViewportMargins(m_ui.px(9), spare / 2, counted + m_ui.px(14), spare - spare / 2);
        resize(room.width(), height());
        const int lines = hasFocus() ? std::max(1, qRound(document()->size().height())) : 1;
        setVerticalScrollBarPolicy(lines > mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        setGeometry(
            room.adjusted(0, 0, 0, lines > 1 ? (std::min(lines, mostLines) - 1) * (line + 1) + 2 : 0));
        if (lines <= mostLines) {
            verticalScrollBar()->setValue(0);
        }
        m_count->move(room.width() - m_count->width() - m_ui.px(12), (room.height() - m_count->height()) / 2);
        if (hasFocus()) {
            raise();
        }
    }

    Ui& m_ui;
    QWidget* m_room;
    QLabel* m_count;
    bool m_following = false;
};

} // namespace

QWidget* makeSentenceField(Ui& ui, QWidget* over, int height) {
    auto* room = new QWidget(over);
    ui.followStyle(room, [&ui, room, height] { room->setFixedHeight(ui.px(height)); });
    room->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    called("sentence", new SentenceField(ui, over, room));
    return room;
}

bool takesText(const QWidget* widget) {
    return qobject_cast<const QLineEdit*>(widget) != nullptr ||
           qobject_cast<const QPlainTextEdit*>(widget) != nullptr;
}

} // namespace miradas
