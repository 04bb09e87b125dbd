#pragma once

#include "core/analysis/evaluate.h"
#include "ui/figures/prose.h"

#include <QScopedValueRollback>
#include <QStringList>

namespace miradas {

// What things are called on screen, in the current language.

QString stepName(Step step);
QString maskName(MaskKind kind);
/// `Causal + Local (2)`.
QString maskName(const MaskRules& rules);
/// What the mask's parameter counts.
QString maskParameterName(MaskKind kind);
/// `First` also counts special tokens, and says so if the keys have any further on.
QString patternName(Pattern pattern, const Tokens& keys);
/// While it lives, this thread's figures number layers and heads from `first`.
QScopedValueRollback<int> numberingFrom(int first);
/// The number that the layer or head of that index goes by.
int shownNumber(int index);
QString headName(int head);
QString layerName(int layer);
QString stackName(Stack stack);
/// The stack and the layer, as far as the pass has more than one of them.
QString placeName(const Pass& pass, const HeadAddress& focus);
/// In the order of their enums.
QStringList toySourceNames();
QStringList positionsNames();
/// The last part of its name or path.
QString modelName(const Scene& scene);
/// Whether the weights are invented, designed or learned.
QString sourceNote(const Scene& scene);
/// One line on where a figure's numbers come from.
Prose provenance(const Result& result);

/// In the order of `ColorScale`.
QStringList colorScaleNames();

/// `10·7`, for the seventh head of the tenth layer.
QString headNumbers(const HeadAddress& head);

Role roleOf(const StageId& stage);
/// A formula in the stage's colour, such as Q₁.
QString symbolOf(const StageId& stage, bool transposed = false);

QStringList labelsOf(const Tokens& tokens);

/// With a small number after each that is repeated: `el₁`, `el₂`.
QStringList toldApart(QStringList labels);
/// The rows of a map. In a model's cross-attention a row looks for the token that it is about to write,
/// so it is labelled with both: `the→black`.
QStringList rowLabelsOf(const Tokens& queries, bool writesNext);

} // namespace miradas
