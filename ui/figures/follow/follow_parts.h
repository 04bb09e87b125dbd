#pragma once

#include "core/analysis/follow.h"
#include "ui/figures/steps/step_figures.h"

// The steps of one word. Each picture takes the exhibit's `query` for that word.

namespace miradas {

/// The page of the exhibit's step.
StepPage followedPage(const Exhibit& exhibit);

// The pictures.
void drawWordAmongOthers(Canvas& canvas, const Exhibit& exhibit, QRectF area);
void drawWordProjected(Canvas& canvas, const Exhibit& exhibit, QRectF area);
void drawKeyTable(Canvas& canvas, const Exhibit& exhibit, QRectF area);
void drawHeadColumns(Canvas& canvas, const Exhibit& exhibit, QRectF area);
void drawWordNormed(Canvas& canvas, const Exhibit& exhibit, QRectF area);
void drawHeadsJoining(Canvas& canvas, const Exhibit& exhibit, QRectF area);
void drawWordChanged(Canvas& canvas, const Exhibit& exhibit, QRectF area);

/// Whether the step of the Values adds them tip to tail in a plane.
bool showsValuePlane(const Exhibit& exhibit);
void drawValuePlane(Canvas& canvas, const Exhibit& exhibit, QRectF area);

// What the pictures share.

/// The least type for the followed word's numbers: 16 px when presenting on 1366×768.
inline constexpr double followedType = 13;

/// Longer vectors of a head are strips.
inline constexpr int mostInFull = 4;

/// The dimensions of the Query and the Keys that get numbers, if not all do.
std::vector<int> pickedDimensionsOf(const Exhibit& exhibit);

/// A stage's excerpt, whose numbers are kept large.
MatrixPanel excerptOf(const Exhibit& exhibit, const StageId& stage, const std::vector<int>& rows,
                      const std::vector<int>& columns = {});

/// Each name in the middle of its column, over or under a few cells.
void drawColumnNames(Canvas& canvas, const QStringList& names, QRectF line, Role role);

/// The rows of a table: some tokens, and perhaps one more for all the others.
struct WordRows {
    std::vector<int> shown;
    int others = 0;
    double top = 0;
    double pitch = 0;

    int count() const { return std::ssize(shown) + (others > 0 ? 1 : 0); }
    double typeSize() const {
        return std::floor(std::min({pitch * 0.92, std::max(15.0, 8 + pitch * 0.25), 22.0}));
    }
    /// The shown rows, in a column.
    QRectF cells(const QRectF& column) const {
        return {column.left(), top, column.width(), pitch * std::ssize(shown)};
    }
    QRectF line(int index, const QRectF& column) const {
        return {column.left(), top + index * pitch, column.width(), pitch};
    }
    double labelWidth(const QStringList& labels) const;
};

/// With `followable`, the labels are queries, and a click follows one.
void drawRowWords(Canvas& canvas, const Exhibit& exhibit, const WordRows& rows, const QStringList& labels,
                  const QRectF& column, bool followable);

/// The followed word's weights as bars, of which the longest stands for `reach`. In a transition they stretch
/// from the `starting` shares of that length, if there are any.
void drawWeightBars(Canvas& canvas, const Exhibit& exhibit, const MatrixPanel& weights, const WordRows& rows,
                    const QRectF& column, double reach, const std::vector<double>& starting = {});

/// Takes from `area` the room to choose another word, and draws the picture or the sentence there. A sentence
/// is left out if the caller `listsQueries` itself.
void drawWordChooser(Canvas& canvas, const Exhibit& exhibit, QRectF& area, bool listsQueries);

} // namespace miradas
