#include "ui/views/shell/spotlight.h"

#include "ui/figures/equation.h"
#include "ui/figures/formula.h"
#include "ui/figures/matrix_labels.h"
#include "ui/figures/terms.h"

#include <QEvent>

namespace miradas {
namespace {

void drawAlone(Canvas& canvas, MatrixPanel panel, QRectF area) {
    panel.showRowLabels = panel.showColumnLabels = true;
    panel.columnLabelsBelow = false;
    area.adjust(0, 0, -40, -42);
    const auto sizeFor = [&](double height) {
        const double width = area.width() - sideLabelWidth(canvas, panel.sideLabels(), height);
        const double across = std::min(width, 2.2 * height / panel.shownRows() *
                                                  std::max(panel.shownColumns(), panel.shownRows() / 3));
        return QSizeF(across,
                      std::min(height, std::max(60.0, across / panel.shownColumns()) * panel.shownRows()));
    };
    const double over = topLabelHeight(canvas, panel.topLabels(), sizeFor(area.height() - 80).width());
    const QSizeF size = sizeFor(area.height() - over);
    const QPointF labels(sideLabelWidth(canvas, panel.sideLabels(), size.height()), over);
    drawMatrixNote(canvas, panel, drawMatrix(canvas, panel, centred(size, area.center() + labels / 2)), {},
                   area.width());
}

} // namespace

Spotlight::Spotlight(Ui& ui, QWidget* parent) : StepFigure(ui, [this](Canvas& canvas) { draw(canvas); }) {
    setParent(parent);
    setFocusPolicy(Qt::StrongFocus);
    followHover();
    describeAs([this] { return m_source != nullptr ? m_source->description() : QString(); });
    parent->installEventFilter(this);
    connect(&ui, &Ui::enlargeAsked, this, [this](FigureView* view, const std::optional<StageId>& matrix) {
        if (view == this || view->window() != window()) {
            dismiss();
            return;
        }
        m_source = view;
        m_matrix = matrix;
        selection = view->selection;
        view->setProgress(1);
        zoom(0);
        setGeometry(parentWidget()->rect());
        raise();
        show();
        setFocus();
    });
    ui.follow(this, [this] {
        const View before = std::exchange(m_view, m_ui.session.view());
        if (m_source == nullptr) {
            return;
        }
        if (before.page != m_view.page || before.lab.lab != m_view.lab.lab ||
            before.follows != m_view.follows) {
            dismiss();
        } else if (m_matrix && (before.step != m_view.step || before.focus != m_view.focus)) {
            m_matrix = selection().stage;
            m_matrix->head = m_matrix->head == StageId::wholeLayer ? m_matrix->head : m_view.focus.head;
        }
    });
}

double Spotlight::scale() const {
    const double growth = m_source == nullptr || m_matrix ? 1
                                                          : std::min(1.0 * width() / m_source->width(),
                                                                     (height() - 4.0) / m_source->height());
    return m_ui.scale() * std::max(1.0, growth);
}

void Spotlight::dismiss() {
    if (std::exchange(m_source, nullptr) != nullptr) {
        hide();
        window()->setFocus();
    }
}

bool Spotlight::eventFilter(QObject* watched, QEvent* event) {
    if (watched != parentWidget()) {
        return StepFigure::eventFilter(watched, event);
    }
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

void Spotlight::draw(Canvas& canvas) const {
    QRectF area = drawSheet(canvas);
    if (m_source == nullptr) {
        return;
    }
    const QRectF hint = takeBottom(canvas.bounds, 20).adjusted(0, 0, -12, 0);
    canvas.text(QObject::tr("Esc or a double click goes back"), hint, {12, canvas.theme.muted},
                Qt::AlignRight);
    Painted whole;
    if (m_matrix) { // The page says what the matrix holds now.
        QImage unseen(1, 1, QImage::Format_RGB32);
        whole = paintFigure(m_source->drawn(), unseen, QSizeF(m_source->size()) / m_source->scale(),
                            {.theme = canvas.theme, .showValues = false});
    }
    const auto found = std::ranges::find(whole.matrices, m_matrix, &PlacedMatrix::stage);
    if (found == whole.matrices.end()) {
        m_source->drawn()(canvas);
        return;
    }
    QRectF header = takeTop(area, 44);
    takeLeft(header,
             drawFormula(canvas, symbolOf(found->stage, found->transposed), header, 30, Qt::AlignLeft) + 18);
    canvas.fittedText(m_source->description(), header, {20, canvas.theme.muted, Face::Bold}, Qt::AlignLeft);
    drawAlone(canvas, *found->panel, area);
}

} // namespace miradas
