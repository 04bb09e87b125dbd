#include "ui/views/widgets/figure_view.h"

#include "core/analysis/steps.h"
#include "ui/figures/animation.h"
#include "ui/views/widgets/accessible_figure.h"

#include <QMouseEvent>

namespace miradas {
namespace {

Span keptInside(double first, double length) {
    return {std::clamp(first, 0.0, 1 - length), length};
}

} // namespace

QRectF drawCard(Canvas& canvas, double verticalPadding) {
    canvas.box(canvas.bounds.adjusted(0.5, 0.5, -0.5, -0.5), 12, canvas.theme.card, canvas.theme.border);
    const double padding = canvas.bounds.width() < 900 ? 14 : 22;
    return canvas.bounds.adjusted(padding, verticalPadding, -padding, -verticalPadding / 2);
}

QRectF drawSheet(Canvas& canvas) {
    canvas.painter.fillRect(canvas.bounds.adjusted(0, 0, 1, 1), canvas.theme.card);
    const double padding = canvas.bounds.width() < 900 ? 14 : 22;
    return canvas.bounds.adjusted(padding, 4, -padding, -4);
}

FigureView::FigureView(Ui& ui, Figure figure, int height) : m_ui(ui), m_figure(std::move(figure)) {
    setMouseTracking(true);
    selection = [this] { return selectedCell(m_ui.result(), m_ui.session.view()); };
    m_setting.interactive = true;
    m_setting.previous = &m_painted;
    m_transition.setStartValue(0.0);
    m_transition.setEndValue(1.0);
    m_transition.setDuration(transitionMilliseconds);
    connect(&m_transition, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        m_setting.progress = progress.toDouble();
        update();
        emit progressed();
    });
    ui.followStyle(this, [this, height] {
        update();
        if (height > 0) {
            setFixedHeight(m_ui.px(height));
        }
    });
    ui.follow(this, [this] {
        const StackMaps& maps = m_ui.result().maps();
        const QSize tokens(std::ssize(maps.keys), std::ssize(maps.queries));
        if (std::exchange(m_zoomedFor, tokens) != tokens) {
            m_setting.zoom.clear();
        }
        // A change of scene shows when its result arrives; painting before that would only delay it.
        const bool sameView = std::exchange(m_paintedView, m_ui.session.view()) == m_paintedView;
        const bool sameResult =
            std::exchange(m_paintedResult, m_ui.session.result()).lock() == m_ui.session.result();
        if (!sameView || !sameResult || !m_ui.session.runner().busy()) {
            update();
        }
    });
}

void FigureView::followHover() {
    connect(&m_ui.session, &Session::hoverChanged, this, [this] { update(); });
}

void FigureView::beginTransition() {
    m_setting.origins = m_painted.places();
    m_ui.preferences.animations() ? replay() : setProgress(1);
}

void FigureView::replay() {
    setProgress(0);
    m_transition.start();
}

void FigureView::setProgress(double progress) {
    m_transition.stop();
    if (std::exchange(m_setting.progress, progress) != progress) {
        update();
        emit progressed();
    }
}

void FigureView::enlarge(const PlacedMatrix* matrix) {
    const bool standsAlone =
        matrix != nullptr && matrix->storedRows.empty() && m_ui.session.view().page == Page::Steps;
    emit m_ui.enlargeAsked(this, standsAlone ? std::optional(matrix->stage) : std::nullopt);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    m_setting.theme = m_ui.theme();
    m_setting.scale = scale();
    m_setting.presenting = m_ui.presenting() && !m_ui.lessons.playing();
    const Figure withTooltip = [this](Canvas& canvas) {
        m_figure(canvas);
        drawTooltip(canvas);
        const auto ringed = std::ranges::find(canvas.painted.hotspots, m_ringedHotspot, &Hotspot::name);
        if (ringed != canvas.painted.hotspots.end()) {
            canvas.box(ringed->rect.adjusted(-2, -2, 2, 2), 8, {}, canvas.theme.changed, 2.5);
        }
    };
    m_painted = paintFigure(withTooltip, *this, size(), m_setting);
}

void FigureView::drawTooltip(Canvas& canvas) const {
    if (m_tooltip.isEmpty() || !m_setting.pointer) {
        return;
    }
    QRectF bubble(*m_setting.pointer + QPointF(12, -34),
                  QSizeF(std::min(textWidth(m_tooltip, 14) + 18, canvas.bounds.width()), 26));
    bubble.moveRight(std::min(bubble.right(), canvas.bounds.right()));
    bubble.moveTop(bubble.top() < 0 ? m_setting.pointer->y() + 20 : bubble.top());
    canvas.box(bubble, 6, canvas.theme.ink);
    canvas.text(m_tooltip, bubble, {14, canvas.theme.card});
}

QRectF FigureView::rectOf(const Cell& cell) const {
    const PlacedMatrix* matrix = m_painted.matrixOf(cell);
    return matrix == nullptr ? QRectF()
                             : QTransform::fromScale(scale(), scale()).mapRect(matrix->rectOf(cell));
}

QRectF FigureView::rectOf(const QString& hotspot) const {
    const auto found = std::ranges::find(m_painted.hotspots, hotspot, &Hotspot::name);
    return found == m_painted.hotspots.end() ? QRectF()
                                             : QTransform::fromScale(scale(), scale()).mapRect(found->rect);
}

const Hotspot* FigureView::hotspotAt(QPointF point) const {
    const auto found = std::ranges::find_if(m_painted.hotspots,
                                            [&](const Hotspot& spot) { return spot.rect.contains(point); });
    return found == m_painted.hotspots.end() ? nullptr : &*found;
}

const PlacedMatrix* FigureView::matrixAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        m_painted.matrices, [&](const PlacedMatrix& matrix) { return matrix.rect.contains(point); });
    return found == m_painted.matrices.end() ? nullptr : &*found;
}

void FigureView::pointAt(std::optional<QPointF> point) {
    const Hotspot* spot = point ? hotspotAt(*point) : nullptr;
    const PlacedMatrix* matrix = point && spot == nullptr ? matrixAt(*point) : nullptr;
    std::optional<Cell> cell = spot != nullptr ? spot->preview : std::nullopt;
    QString tooltip = spot != nullptr ? spot->tooltip : QString();
    if (matrix != nullptr) {
        cell = matrix->cellAt(*point);
        tooltip = matrix->showsNumbers ? QString() : matrix->describe(*cell);
    }
    const QString name = spot != nullptr ? spot->name : QString();
    if (name != m_pointedHotspot || !tooltip.isEmpty() || !m_tooltip.isEmpty()) {
        update();
    }
    m_setting.pointer = point;
    m_pointedHotspot = name;
    m_tooltip = tooltip;
    setCursor((spot != nullptr && spot->action) || matrix != nullptr ? Qt::PointingHandCursor
                                                                     : Qt::ArrowCursor);
    m_ui.session.hover(cell);
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
    // Two quick clicks on a button are two presses, and on a hidden cell they ask and answer.
    const QPointF point = inUnits(event->position());
    const bool isStrip = minimumHeight() == maximumHeight();
    if (isStrip || hotspotAt(point) != nullptr || m_ui.session.view().concealed ||
        event->button() != Qt::LeftButton) {
        mousePressEvent(event);
    } else {
        m_pressed.reset();
        enlarge(matrixAt(point));
    }
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    setProgress(1);
    m_pressed = event->button() == Qt::LeftButton ? std::optional(inUnits(event->position())) : std::nullopt;
    m_dragged = false;
    const Hotspot* spot = m_pressed ? hotspotAt(*m_pressed) : nullptr;
    m_onDrag = spot != nullptr ? spot->onDrag : nullptr;
    update();
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = inUnits(event->position());
    if (m_pressed && m_onDrag) {
        m_dragged = true;
        m_tooltip.clear();
        m_ui.session.edit([&](Scene& scene) { m_onDrag(scene, point); }, "drag");
        return;
    }
    const PlacedMatrix* grabbed = m_pressed ? matrixAt(*m_pressed) : nullptr;
    if (grabbed != nullptr && (m_dragged || (point - *m_pressed).manhattanLength() > 5) &&
        std::min(grabbed->rowSpan.length, grabbed->columnSpan.length) < 1) {
        pan(*grabbed, point - m_setting.pointer.value_or(point));
        m_dragged = true;
        m_setting.pointer = point;
        m_tooltip.clear();
        return;
    }
    pointAt(point);
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    m_ui.session.endGesture();
    if (!std::exchange(m_pressed, std::nullopt) || m_dragged) {
        return;
    }
    const QPointF point = inUnits(event->position());
    m_tooltip.clear();
    if (const Hotspot* spot = hotspotAt(point)) {
        activate(spot->name);
    } else if (const PlacedMatrix* matrix = matrixAt(point)) {
        m_ui.session.look(pinning(m_ui.session.view(), matrix->cellAt(point)));
    }
}

void FigureView::wheelEvent(QWheelEvent* event) {
    const QPointF point = inUnits(event->position());
    if (const PlacedMatrix* matrix = matrixAt(point)) {
        zoomAround(*matrix, point, std::pow(1.3, event->angleDelta().y() / 120.0));
    } else {
        event->ignore();
    }
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void FigureView::activate(const QString& hotspot) {
    const auto found = std::ranges::find(m_painted.hotspots, hotspot, &Hotspot::name);
    if (found != m_painted.hotspots.end() && found->action) {
        m_ui.session.change(std::function(found->action)); // A copy, because the change may repaint.
    }
}

void FigureView::movePin(QPoint direction) {
    Cell cell = selection();
    const PlacedMatrix* matrix = m_painted.matrixOf(cell);
    if (matrix == nullptr) {
        return;
    }
    const QSizeF size = matrix->cellSize();
    cell = matrix->cellAt(matrix->rectOf(cell).center() +
                          QPointF(direction.x() * size.width(), direction.y() * size.height()));
    const QRectF rect = matrix->rectOf(cell);
    const QRectF& sight = matrix->rect;
    pan(*matrix, {std::max(0.0, sight.left() - rect.left()) + std::min(0.0, sight.right() - rect.right()),
                  std::max(0.0, sight.top() - rect.top()) + std::min(0.0, sight.bottom() - rect.bottom())});
    View view = m_ui.session.view();
    view.pinned.reset();
    m_ui.session.look(pinning(view, cell));
    announcePin(*this, cell);
}

void FigureView::ringHotspot(int direction) {
    const std::vector<Hotspot>& spots = m_painted.hotspots;
    const auto now = std::ranges::find(spots, m_ringedHotspot, &Hotspot::name);
    const std::ptrdiff_t next = now != spots.end() ? now - spots.begin() + direction
                                : direction > 0    ? 0
                                                   : std::ssize(spots) - 1;
    m_ringedHotspot = next >= 0 && next < std::ssize(spots) ? spots[next].name : QString();
    update();
}

bool FigureView::clearRing() {
    const bool ringed = !rectOf(m_ringedHotspot).isEmpty();
    m_ringedHotspot.clear();
    update();
    return ringed;
}

void FigureView::pressEnter() {
    if (!rectOf(m_ringedHotspot).isEmpty()) {
        activate(m_ringedHotspot);
        return;
    }
    const View& view = m_ui.session.view();
    Cell cell = selection();
    if (const PlacedMatrix* matrix = view.pinned ? m_painted.matrixOf(cell) : nullptr) {
        cell =
            m_painted.matrices[(matrix - m_painted.matrices.data() + 1) % m_painted.matrices.size()].cellOf(
                {});
    }
    m_ui.session.look(pinning(view, cell));
    announcePin(*this, cell);
}

void FigureView::zoom(double factor) {
    const Cell cell = selection();
    if (factor == 0) {
        m_setting.zoom.clear();
        update();
    } else if (const PlacedMatrix* matrix = m_painted.matrixOf(cell)) {
        zoomAround(*matrix, matrix->rectOf(cell).center(), factor);
    }
}

void FigureView::zoomAround(const PlacedMatrix& matrix, QPointF point, double factor) {
    const auto along = [&](const QString& axis, int count, double extent, double offset, double largestCell) {
        if (axis.isEmpty()) {
            return;
        }
        Span& span = m_setting.zoom[axis];
        const double anchor = std::clamp(offset / extent, 0.0, 1.0);
        const double length =
            std::min(1.0, std::max({span.length / factor, extent / largestCell / count, 1.0 / count}));
        span = keptInside(span.first + anchor * (span.length - length), length);
    };
    along(matrix.rowAxis, matrix.rows, matrix.rect.height(), point.y() - matrix.rect.top(), 52);
    along(matrix.columnAxis, matrix.columns, matrix.rect.width(), point.x() - matrix.rect.left(), 60);
    m_tooltip.clear();
    update();
}

void FigureView::pan(const PlacedMatrix& matrix, QPointF by) {
    const auto along = [&](const QString& axis, double fraction) {
        if (!axis.isEmpty()) {
            Span& span = m_setting.zoom[axis];
            span = keptInside(span.first - fraction * span.length, span.length);
        }
    };
    along(matrix.rowAxis, by.y() / matrix.rect.height());
    along(matrix.columnAxis, by.x() / matrix.rect.width());
    update();
}

} // namespace miradas
