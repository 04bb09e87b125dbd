#pragma once

#include "ui/views/pages/step_figure.h"

namespace miradas {

/// One matrix, or one figure, over the whole of its parent. It answers `Ui::enlargeAsked`, and closes if it
/// is asked again.
class Spotlight : public StepFigure {
public:
    Spotlight(Ui& ui, QWidget* parent);

    double scale() const override;
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void draw(Canvas& canvas) const;

    FigureView* m_source = nullptr;
    std::optional<StageId> m_matrix;
    View m_view; ///< As it was when last followed.
};

} // namespace miradas
