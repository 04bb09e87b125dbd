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

    /// Whether the keys are the frames of a sound.
    bool hears() const { return result.pass->sound && result.focus.stack != Stack::Decoder; }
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
/// The map on show, with its selected cell and row unless it is for a paper.
MatrixPanel selectablePanelOf(const Canvas& canvas, const HeadsExhibit& exhibit);
/// One map as large as fits, with its labels.
void drawLargeMap(Canvas& canvas, const MatrixPanel& panel, QRectF area);
void drawLines(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
void drawTintedText(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
/// The picture under the selected query's row of each of those heads, on one scale; without any, of the map
/// on show.
void drawOverPictures(Canvas& canvas, const HeadsExhibit& exhibit, const std::vector<HeadAddress>& heads,
                      QRectF area);
void drawOverSound(Canvas& canvas, const HeadsExhibit& exhibit, QRectF area);
Prose soundCaption(const HeadsExhibit& exhibit);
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

/// Takes the bottom of `area` for a line on how to read a figure, which a bare one leaves out. Returns the
/// room beside it for a legend.
QRectF drawHint(Canvas& canvas, const QString& text, QRectF& area);

/// A sentence in the middle of a panel; returns the room under it, for a button.
QRectF drawRemark(Canvas& canvas, const QString& text, const QRectF& area);

} // namespace miradas
