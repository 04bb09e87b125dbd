#pragma once

#include "core/analysis/evaluate.h"
#include "ui/figures/matrix_panel.h"
#include "ui/figures/prose.h"

namespace miradas {

/// A result's survey as it is being looked at. Cells of the stage `shown` count regrouped tokens.
struct HeadsExhibit {
    /// The result must have a survey, and outlive the exhibit.
    HeadsExhibit(const Result& shown, View where, const std::optional<Cell>& hovered = {});

    const Result& result;
    const Survey& survey;
    const ShownMap& map;
    View view;
    QStringList queries;
    QStringList keys;
    Cell selected;

    /// `Layer 3 · Head 5`, or what stands in for a head.
    QString title() const;
};

/// Every head of the stack as a thumbnail, by layer or ranked. A click brings one into focus.
void drawHeadGrid(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);

/// The map on show, in the way that the survey's panel asks.
void drawHeadPanel(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);

void drawHeadArcs(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);

Prose headsCaption(const HeadsExhibit& exhibit);

/// Leaves the page of heads for the steps of the head in focus, with the selected pair pinned.
View intoSteps(const HeadsExhibit& exhibit);

// The panels.

MatrixPanel panelOf(const ShownMap& map, const ColorMap& colors);
/// One map as large as fits, with its labels.
void drawLargeMap(Canvas& canvas, const MatrixPanel& panel, QRectF area);
void drawLines(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
void drawTintedText(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
void drawPrediction(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
// Its parts for a fine-tuned model. The passage has its likeliest span marked.
void drawScore(Canvas& canvas, const Survey& survey, QRectF area);
void drawTags(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
void drawPassage(Canvas& canvas, const HeadsExhibit& exhibit, const QRectF& area);
void drawComparison(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
void drawWordPath(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
Prose pathCaption(const HeadsExhibit& exhibit);

/// Why a result has no answer, and what to do about it. `token` is the one that it offers to hide.
void explainNoAnswer(Canvas& canvas, const Result& result, int token, const QRectF& area);

/// A sentence in the middle of a panel; returns the room under it, for a button.
QRectF drawRemark(Canvas& canvas, const QString& text, const QRectF& area);

} // namespace miradas
