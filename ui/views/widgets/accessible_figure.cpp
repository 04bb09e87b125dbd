#include "ui/views/widgets/accessible_figure.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace miradas {
namespace {

/// A hotspot or a cell. Parts count through the hotspots and then through each matrix's cells.
struct FigurePart {
    QString name;
    QString value;
    QRectF rect;
    QString hotspot; ///< Empty for a cell.
};

int partCountOf(const FigureView& view) {
    constexpr long long most = 5000; // A reader that lists them all must not hang on a large matrix.
    long long count = std::ssize(view.painted().hotspots);
    for (const PlacedMatrix& matrix : view.painted().matrices) {
        count += matrix.rows * matrix.columns;
    }
    return static_cast<int>(std::min(count, most));
}

FigurePart partOfCell(const FigureView& view, const PlacedMatrix& matrix, const Cell& cell) {
    const QString description = matrix.describe(cell);
    return {QString::fromStdString(cell.stage.text()) + ", " + description.section(": ", 0, -2),
            description.section(": ", -1), view.rectOf(cell)};
}

FigurePart partOf(const FigureView& view, int index) {
    const Painted& painted = view.painted();
    if (index < std::ssize(painted.hotspots)) {
        const Hotspot& spot = painted.hotspots[index];
        return {!spot.label.isEmpty()     ? spot.label
                : !spot.tooltip.isEmpty() ? spot.tooltip
                                          : spot.name,
                {},
                view.rectOf(spot.name),
                spot.name};
    }
    index -= std::ssize(painted.hotspots);
    for (const PlacedMatrix& matrix : painted.matrices) {
        if (index < matrix.rows * matrix.columns) {
            const int columns = matrix.transposed ? matrix.rows : matrix.columns;
            const QPoint place(index % columns, index / columns);
            return partOfCell(view, matrix, matrix.cellOf(matrix.transposed ? place.transposed() : place));
        }
        index -= matrix.rows * matrix.columns;
    }
    return {};
}

class AccessiblePart : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessiblePart(FigureView* view, int place) : index(place), m_view(view) {}

    int index;

    bool isValid() const override { return !m_view.isNull(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name    ? part().name
               : which == QAccessible::Value ? part().value
                                             : QString();
    }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}
    QRect rect() const override { return part().rect.toRect().translated(m_view->mapToGlobal(QPoint())); }
    QAccessible::Role role() const override {
        return part().hotspot.isEmpty() ? QAccessible::Cell : QAccessible::Button;
    }
    QAccessible::State state() const override { return {}; }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override {
        return part().hotspot.isEmpty() ? QStringList() : QStringList{pressAction()};
    }
    void doAction(const QString& /*name*/) override { m_view->activate(part().hotspot); }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

private:
    FigurePart part() const { return partOf(*m_view, index); }

    QPointer<FigureView> m_view;
};

class AccessibleFigure : public QAccessibleWidget {
public:
    explicit AccessibleFigure(FigureView* view)
        : QAccessibleWidget(view, QAccessible::Graphic), m_view(view) {}
    ~AccessibleFigure() override {
        std::ranges::for_each(m_parts,
                              [](const auto& part) { QAccessible::deleteAccessibleInterface(part.second); });
    }

    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name ? m_view->description() : QAccessibleWidget::text(which);
    }
    int childCount() const override { return partCountOf(*m_view); }

    QAccessibleInterface* child(int index) const override {
        if (index >= 0 && !m_parts.contains(index)) {
            m_parts[index] = QAccessible::registerAccessibleInterface(new AccessiblePart(m_view, index));
        }
        return index < 0 ? nullptr : QAccessible::accessibleInterface(m_parts[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* part = dynamic_cast<const AccessiblePart*>(child);
        return part != nullptr ? part->index : -1;
    }

private:
    FigureView* m_view;
    mutable std::map<int, QAccessible::Id> m_parts;
};

QAccessibleInterface* accessibleFigureFor(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<FigureView*>(object);
    return view != nullptr ? new AccessibleFigure(view) : nullptr;
}

} // namespace

void makeFiguresAccessible() {
    QAccessible::installFactory(accessibleFigureFor);
}

void announcePin(FigureView& view, const Cell& cell) {
    int index = std::ssize(view.painted().hotspots);
    for (const PlacedMatrix& matrix : view.painted().matrices) {
        if (matrix.stage == cell.stage && QAccessible::isActive()) {
            QAccessibleEvent event(&view, QAccessible::Focus);
            event.setChild(index + cell.row * (matrix.transposed ? matrix.rows : matrix.columns) +
                           cell.column);
            QAccessible::updateAccessibility(&event);
        }
        index += matrix.rows * matrix.columns;
    }
}

} // namespace miradas
