#pragma once

#include "core/analysis/evaluate.h"
#include "core/analysis/why/model_steps.h"
#include "ui/figures/color_map.h"
#include "ui/figures/controls.h"
#include "ui/figures/numbers.h"
#include "ui/figures/prose.h"
#include "ui/figures/terms.h"
#include "ui/figures/word_bars.h"

namespace miradas {

/// A result's findings as they are being looked at.
struct ModelExhibit {
    /// The result must be one that `showsModel`, and outlive the exhibit. `why` words the findings' problem.
    explicit ModelExhibit(const Result& shown, QString why = {});

    const Result& result;
    const Findings& findings;
    const ModelView& view;
    const Model& model;
    const Tokens& tokens; ///< Those of the tower that answers.
    QStringList labels;
    QString problem;

    QString quotedToken() const { return quoted(labels[findings.position]); }
    /// The steps from `Lens` to `Intervene` have one.
    const Question& question() const { return findings.posed->question; }
    bool picksSpans() const { return model.answers() == Answers::Span; }
    QString nameOfAnswer(const std::string& label) const {
        return model.scores() ? QObject::tr("score") : shortLabel(label);
    }
    QString quotedAnswer(int id) const {
        return model.scores() ? QObject::tr("the score") : quoted(shortLabel(findings.asked->label(id)));
    }
    QString headInFocus() const {
        return placeName(*result.pass, result.focus) + " · " + headName(result.focus.head);
    }
};

/// What one step of the whole model says and shows.
struct ModelPage {
    QString title;
    Prose caption;
    std::function<void(Canvas&, QRectF)> picture;
    bool offersTokens = true; ///< Whether the sentence stands beside the title, to follow another token.
};

/// The page refers to the exhibit, which must outlive it.
ModelPage modelPageOf(const ModelExhibit& exhibit);

/// Title, sentence, tower and picture. For a result that does not `showsModel`, it offers a model.
void drawModelStep(Canvas& canvas, const Result& result, const QRectF& area, const QString& problem = {});
Prose modelCaption(const Result& result);
QString modelTitle(const Result& result);
void drawModelRail(Canvas& canvas, const std::shared_ptr<const Result>& result, const View& shown,
                   const QRectF& area);

/// Why the findings on show are incomplete; null if they are not.
std::exception_ptr problemOfFindings(const Result& result);

/// Leaves for the steps of the head in focus, with the followed token.
View intoStepsOfHead(const Result& result, View view);

// One function a step.

ModelPage textPage(const ModelExhibit& exhibit);
ModelPage embeddingsPage(const ModelExhibit& exhibit);
ModelPage sublayerPage(const ModelExhibit& exhibit);
ModelPage finalNormPage(const ModelExhibit& exhibit);
ModelPage logitsPage(const ModelExhibit& exhibit);
ModelPage probabilitiesPage(const ModelExhibit& exhibit);
ModelPage lensPage(const ModelExhibit& exhibit);
ModelPage whyPage(const ModelExhibit& exhibit);
ModelPage headWorkPage(const ModelExhibit& exhibit);
ModelPage intervenePage(const ModelExhibit& exhibit);
ModelPage generatePage(const ModelExhibit& exhibit);

// Their parts.

/// The model from its tokens up, filled as far as the step on show.
void drawTowers(Canvas& canvas, const ModelExhibit& exhibit, QRectF area);

void drawPartTitle(Canvas& canvas, const QString& title, const QColor& colour, QRectF& area);

/// Of the answer's side, or of the other.
QColor colourOfSign(const Theme& theme, double value);

/// A stream has a few huge numbers. They are left off the scale, so that the others show.
ColorMap stripColors(const SharedMatrix& row, Role role);

/// A row of numbers as a strip of colour.
void drawStrip(Canvas& canvas, const SharedMatrix& row, Role role, const SharedMatrix& scaleOf,
               const QRectF& rect);

/// Layers × heads, with the first layer at the bottom, and under it what the colours mean. A click does
/// `choose` with a head. Returns the room of the rows.
QRectF drawEffects(Canvas& canvas, const ModelExhibit& exhibit, QRectF area,
                   const std::function<void(Scene&, View&, const HeadAddress&)>& choose);

/// How a token is drawn in a row of them, and what it does.
struct Chip {
    QColor fill;
    QColor ink;
    bool struck = false;
    Hotspot spot;
};

/// Tokens in up to so many lines: all of them or, if they do not fit, those up to a little past `kept`.
void drawChips(Canvas& canvas, const Tokens& tokens, int kept, QRectF area, int lines, double largestType,
               const std::function<Chip(int token)>& chipOf, Qt::Alignment align = Qt::AlignLeft);

/// A chip in the colours of who wrote the token.
Chip plainChip(const Theme& theme, const Token& token);

/// Follows that token, and asks about it.
Hotspot askingAt(const ModelExhibit& exhibit, int position);

} // namespace miradas
