#include "ui/figures/terms.h"

#include "core/scene/blocked_words.h"
#include "ui/figures/numbers.h"

#include <QObject>

namespace miradas {

namespace {

thread_local int firstShownNumber = 1;

QString firstFew(const QStringList& names) {
    constexpr int mostNamed = 12;
    return names.mid(0, mostNamed).join(", ") +
           (names.size() > mostNamed ? ", " + QObject::tr("%1 more").arg(names.size() - mostNamed) : "");
}

QString addressOf(const Pass& pass, const HeadAddress& head) {
    return (pass.stacks.size() > 1 ? stackName(head.stack).toLower() + " " : "") + headNumbers(head);
}

/// Those that the text has.
QStringList blockedWordNames(const Result& result) {
    QStringList names;
    if (!result.pass->isLearned() || result.scene.blockedWords.empty()) {
        return names;
    }
    const std::vector<BlockedWord> text = wordsToBlock(result.pass->stacks.front().keys);
    for (const auto& [word, occurrence, head] : result.scene.blockedWords) {
        if (std::ranges::count(text, BlockedWord{word, occurrence}) > 0) {
            const bool repeated = std::ranges::count(text, BlockedWord{word, 1}) > 0;
            const QString name =
                quoted(QString::fromStdString(word)) + (repeated ? QString(" (%1)").arg(occurrence + 1) : "");
            names << (head ? QObject::tr("%1 for %2").arg(name, addressOf(*result.pass, *head)) : name);
        }
    }
    return names;
}

} // namespace

QString stepName(Step step) {
    switch (step) {
    case Step::Input: return QObject::tr("Input");
    case Step::Projection: return QObject::tr("Projection");
    case Step::Split: return QObject::tr("Heads");
    case Step::Scores: return QObject::tr("Scores");
    case Step::Scaling: return QObject::tr("Scaling");
    case Step::Mask: return QObject::tr("Mask");
    case Step::Softmax: return QObject::tr("Softmax");
    case Step::Values: return QObject::tr("Values");
    case Step::Heatmaps: return QObject::tr("Heatmaps");
    case Step::Concat: return QObject::tr("Concat");
    case Step::Rotation: return "RoPE";
    case Step::Norm: return QObject::tr("QK norm");
    case Step::Capping: return QObject::tr("Capping");
    case Step::Dropout: return QObject::tr("Dropout");
    case Step::Residual: return QObject::tr("Residual");
    case Step::Mlp: return "MLP";
    case Step::Contrast: return QObject::tr("Contrast");
    case Step::Output: break;
    }
    return "W_O";
}

QString maskName(MaskKind kind) {
    switch (kind) {
    case MaskKind::None: return QObject::tr("None");
    case MaskKind::Causal: return QObject::tr("Causal");
    case MaskKind::Padding: return QObject::tr("Padding");
    case MaskKind::Local: return QObject::tr("Local");
    case MaskKind::Window: return QObject::tr("Windows");
    case MaskKind::Shifted: return QObject::tr("Shifted windows");
    case MaskKind::Sparse: return QObject::tr("Sparse");
    case MaskKind::Prefix: break;
    }
    return QObject::tr("Prefix");
}

QString maskName(const MaskRules& rules) {
    QStringList names;
    for (const MaskRule& rule : rules) {
        names << maskName(rule.kind) +
                     (infoOf(rule.kind).hasParameter ? QString(" (%1)").arg(rule.parameter) : "");
    }
    return names.empty() ? maskName(MaskKind::None) : names.join(" + ");
}

QString maskParameterName(MaskKind kind) {
    switch (kind) {
    case MaskKind::Padding: return QObject::tr("[PAD] tokens");
    case MaskKind::Local: return QObject::tr("Radius");
    case MaskKind::Sparse: return QObject::tr("Stride");
    case MaskKind::Prefix: return QObject::tr("Prefix length");
    case MaskKind::Window:
    case MaskKind::Shifted: return QObject::tr("Window size");
    case MaskKind::None:
    case MaskKind::Causal: break;
    }
    return {};
}

QString patternName(Pattern pattern, const Tokens& keys) {
    switch (pattern) {
    case Pattern::Previous: return QObject::tr("previous token");
    case Pattern::Next: return QObject::tr("next token");
    case Pattern::Self: return QObject::tr("itself");
    case Pattern::First:
        return std::any_of(keys.begin() + 1, keys.end(), [](const Token& key) { return key.special; })
                   ? QObject::tr("first or special")
                   : QObject::tr("first token");
    case Pattern::Repeated: return QObject::tr("same word");
    case Pattern::Induction: return QObject::tr("induction");
    case Pattern::Diffuse: break;
    }
    return QObject::tr("diffuse");
}

QScopedValueRollback<int> numberingFrom(int first) {
    return QScopedValueRollback(firstShownNumber, first);
}

int shownNumber(int index) {
    return firstShownNumber + index;
}

QString headName(int head) {
    return QObject::tr("Head %1").arg(shownNumber(head));
}

QString layerName(int layer) {
    return QObject::tr("Layer %1").arg(shownNumber(layer));
}

QString stackName(Stack stack) {
    return QStringList{QObject::tr("Encoder"), QObject::tr("Decoder"),
                       QObject::tr("Cross-attention")}[static_cast<int>(stack)];
}

QString placeName(const Pass& pass, const HeadAddress& focus) {
    if (pass.stacks.size() > 1) {
        return stackName(focus.stack) + " · " + layerName(focus.layer);
    }
    return pass.stacks.front().layerCount() > 1 ? layerName(focus.layer) : QString();
}

QStringList toySourceNames() {
    return {QObject::tr("Round numbers"), QObject::tr("Random"), QObject::tr("Designed patterns"),
            QObject::tr("No projections"), QObject::tr("Named axes")};
}

QStringList positionsNames() {
    return {QObject::tr("No positions"), QObject::tr("Sinusoidal"), QObject::tr("Learned table"), "RoPE",
            "ALiBi"};
}

QString modelName(const Scene& scene) {
    return QString::fromStdString(scene.model).section('/', -1, -1, QString::SectionSkipEmpty);
}

QString sourceNote(const Scene& scene) {
    switch (scene.weights) {
    case WeightSource::Simple:
    case WeightSource::Identity:
        return scene.toy.edits.empty() ? QObject::tr("Invented, not learned")
                                       : QObject::tr("Invented and edited");
    case WeightSource::Random:
        return scene.toy.edits.empty() ? QObject::tr("Random, not learned")
                                       : QObject::tr("Random and edited");
    case WeightSource::Designed:
    case WeightSource::Meaning:
        if (scene.toy.keyValueHeads > 0 && scene.toy.keyValueHeads < scene.toy.heads) {
            return QObject::tr("Designed for heads that share no keys");
        }
        return scene.toy.edits.empty() ? QObject::tr("Designed, not learned")
                                       : QObject::tr("Designed and edited");
    case WeightSource::Model: return QObject::tr("Learned in training");
    case WeightSource::Maps: break;
    }
    return QObject::tr("Read from a maps file");
}

Prose provenance(const Result& result) {
    const Scene& scene = result.scene;
    Prose line(QObject::tr("Weights: %1"), {sourceNote(scene).toLower()});
    const auto addIf = [&](bool condition, const QString& pattern, const QString& argument = {}) {
        line = condition ? line + Prose("· " + pattern, {argument}) : line;
    };
    addIf(!scene.isToy(), "%1", modelName(scene));
    addIf(result.pass->mistranslates, QObject::tr("no translation: it does not know the words marked (?)"));
    addIf(scene.isToy(), "d_model: %1", QString::number(widthsOf(scene).model));
    addIf(true, QObject::tr("heads: %1"), QString::number(result.attention.heads));
    QStringList off;
    std::ranges::transform(scene.headsOff, std::back_inserter(off),
                           std::bind_front(addressOf, std::cref(*result.pass)));
    addIf(shownNumber(0) == 0, QObject::tr("counted from 0"));
    addIf(!off.empty(), QObject::tr("switched off: {b:%1}"), firstFew(off));
    const QStringList words = blockedWordNames(result);
    addIf(!words.empty(), QObject::tr("blocked: {b:%1}"), firstFew(words));
    const bool generated =
        result.pass->isLearned() && result.pass->model->model.generates() && !scene.generated.empty();
    addIf(generated, QObject::tr("generated tokens: %1"), figure(std::ssize(scene.generated)));
    if (scene.isToy()) {
        addIf(scene.toy.keyValueHeads > 0 && scene.toy.keyValueHeads != scene.toy.heads,
              QObject::tr("key/value heads: %1"), QString::number(scene.toy.keyValueHeads));
        addIf(true, QObject::tr("mask: %1"),
              scene.toy.edits.contains("mask") ? QObject::tr("painted") : maskName(scene.toy.mask).toLower());
        addIf(scene.weights == WeightSource::Identity, QObject::tr("no projections"));
        addIf(!scene.toy.scales, QObject::tr("no scaling"));
        addIf(scene.toy.normsHeads, QObject::tr("Q and K normalised"));
        addIf(scene.toy.softCap > 0, QObject::tr("scores capped at %1"), figure(scene.toy.softCap));
        addIf(scene.toy.positions != Positions::None, "%1",
              positionsNames()[static_cast<int>(scene.toy.positions)]);
        addIf(scene.toy.training && scene.toy.dropoutPercent > 0, "dropout: %1",
              percent(scene.toy.dropoutPercent / 100.0));
    }
    return line;
}

QString headNumbers(const HeadAddress& head) {
    return QString("%1·%2").arg(shownNumber(head.layer)).arg(shownNumber(head.head));
}

QStringList colorScaleNames() {
    return {QObject::tr("Violet"), QObject::tr("Blue and green"), QObject::tr("Warm"), QObject::tr("Grey")};
}

Role roleOf(const StageId& stage) {
    return kindOf(stage).role;
}

QString symbolOf(const StageId& stage, bool transposed) {
    const StageSymbol look = kindOf(stage).symbol;
    const QString subscript =
        stage.head == StageId::wholeLayer ? look.subscript : QString::number(shownNumber(stage.head));
    return QString("\\%1{%2_{%3}%4}")
        .arg(QStringView(u"nqkvao").mid(static_cast<int>(roleOf(stage)), 1), look.letter, subscript,
             transposed ? "^\\text{T}" : look.mark);
}

QStringList labelsOf(const Tokens& tokens) {
    QStringList labels;
    labels.reserve(std::ssize(tokens));
    for (const Token& token : tokens) {
        labels << QString::fromStdString(token.label) + (token.unknown ? "\u00A0(?)" : "");
    }
    return labels;
}

QStringList toldApart(QStringList labels) {
    QHash<QString, int> counts;
    QHash<QString, int> met;
    for (const QString& label : std::as_const(labels)) {
        ++counts[label];
    }
    for (QString& label : labels) {
        for (const QChar digit : counts.value(label) > 1 ? QString::number(++met[label]) : QString()) {
            label += QChar(u'₀' + digit.digitValue());
        }
    }
    return labels;
}

QStringList rowLabelsOf(const Tokens& queries, bool writesNext) {
    QStringList labels = labelsOf(queries);
    for (qsizetype row = 0; writesNext && row + 1 < labels.size(); ++row) {
        labels[row] += "→" + labels[row + 1];
    }
    return labels;
}

} // namespace miradas
