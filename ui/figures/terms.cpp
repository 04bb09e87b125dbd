#include "ui/figures/terms.h"

#include "ui/figures/numbers.h"

#include <QObject>

namespace miradas {
namespace {

struct StageLook {
    Role role;
    const char* letter;
    const char* subscript = "";
    const char* mark = "";
};

StageLook lookOf(const StageId& stage) {
    static const std::map<std::string, StageLook> looks{
        {"x", {Role::Neutral, "X"}},
        {"q", {Role::Query, "Q"}},
        {"k", {Role::Key, "K"}},
        {"v", {Role::Value, "V"}},
        {"w_q", {Role::Query, "W", "Q"}},
        {"w_k", {Role::Key, "W", "K"}},
        {"w_v", {Role::Value, "W", "V"}},
        {"w_o", {Role::Output, "W", "O"}},
        {"scores", {Role::Attention, "S"}},
        {"scaled", {Role::Attention, "S", "", "'"}},
        {"masked", {Role::Attention, "S", "", "''"}},
        {"mask", {Role::Neutral, "M"}},
        {"weights", {Role::Attention, "A"}},
        {"concat", {Role::Value, "C"}},
        {"output", {Role::Output, "O"}},
        {"x_kv", {Role::Neutral, "X", "KV"}},
        {"embedding", {Role::Neutral, "E"}},
        {"position", {Role::Neutral, "P"}},
        {"type", {Role::Neutral, "T"}},
        {"residual", {Role::Neutral, "R"}},
        {"b_q", {Role::Query, "b", "Q"}},
        {"b_k", {Role::Key, "b", "K"}},
        {"b_v", {Role::Value, "b", "V"}},
        {"b_o", {Role::Output, "b", "O"}},
        {"q_unrotated", {Role::Query, "Q", "", "^0"}},
        {"k_unrotated", {Role::Key, "K", "", "^0"}},
        {"bias", {Role::Neutral, "B"}},
        {"softmax", {Role::Attention, "A", "", "'"}},
        {"factors", {Role::Neutral, "D"}},
        {"y", {Role::Neutral, "Y"}},
        {"y_norm", {Role::Neutral, "Y", "", "'"}},
        {"z", {Role::Neutral, "Z"}},
        {"z_norm", {Role::Neutral, "Z", "", "'"}},
        {"w_up", {Role::Output, "W", "1"}},
        {"w_gate", {Role::Output, "W", "G"}},
        {"w_down", {Role::Output, "W", "2"}},
        {"b_up", {Role::Output, "b", "1"}},
        {"b_gate", {Role::Output, "b", "G"}},
        {"b_down", {Role::Output, "b", "2"}},
        {"mlp_hidden", {Role::Output, "U"}},
        {"mlp_gate", {Role::Output, "G"}},
        {"mlp_activated", {Role::Output, "U", "", "'"}},
        {"mlp_output", {Role::Output, "F"}},
    };
    if (stage.name == "output" && stage.head != StageId::wholeLayer) {
        return {Role::Value, "H"};
    }
    const auto found = looks.find(stage.name);
    return found == looks.end() ? StageLook{Role::Neutral, stage.name.ends_with("_gain") ? "γ" : "β"}
                                : found->second;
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

QString headName(int head) {
    return QObject::tr("Head %1").arg(head + 1);
}

QString layerName(int layer) {
    return QObject::tr("Layer %1").arg(layer + 1);
}

QString stackName(Stack stack) {
    return QStringList{QObject::tr("Encoder"), QObject::tr("Decoder"),
                       QObject::tr("Cross-attention")}[static_cast<int>(stack)];
}

QString placeName(const Pass& pass, const Focus& focus) {
    if (pass.stacks.size() > 1) {
        return stackName(focus.stack) + " · " + layerName(focus.layer);
    }
    return pass.stacks.front().layerCount() > 1 ? layerName(focus.layer) : QString();
}

QStringList toySourceNames() {
    return {QObject::tr("Round numbers"), QObject::tr("Random"), QObject::tr("Designed patterns")};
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
        return scene.edits.empty() ? QObject::tr("Invented, not learned")
                                   : QObject::tr("Invented and edited");
    case WeightSource::Random:
        return scene.edits.empty() ? QObject::tr("Random, not learned") : QObject::tr("Random and edited");
    case WeightSource::Designed:
        if (scene.keyValueHeads > 0 && scene.keyValueHeads < scene.heads) {
            return QObject::tr("Designed for heads that share no keys");
        }
        return scene.edits.empty() ? QObject::tr("Designed, not learned")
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
    addIf(scene.isToy(), "d_model: %1", QString::number(scene.modelWidth));
    addIf(true, QObject::tr("heads: %1"), QString::number(result.attention.heads));
    addIf(!scene.headsOff.empty(), QObject::tr("switched off: %1"), QString::number(scene.headsOff.size()));
    if (scene.isToy()) {
        addIf(scene.keyValueHeads > 0 && scene.keyValueHeads != scene.heads,
              QObject::tr("key/value heads: %1"), QString::number(scene.keyValueHeads));
        addIf(true, QObject::tr("mask: %1"),
              scene.edits.contains("mask") ? QObject::tr("painted") : maskName(scene.mask).toLower());
        addIf(scene.positions != Positions::None, "%1", positionsNames()[static_cast<int>(scene.positions)]);
        addIf(scene.training && scene.dropoutPercent > 0, "dropout: %1",
              percent(scene.dropoutPercent / 100.0));
    }
    return line;
}

QStringList colorScaleNames() {
    return {QObject::tr("Violet"), QObject::tr("Blue and green"), QObject::tr("Warm"), QObject::tr("Grey")};
}

Role roleOf(const StageId& stage) {
    return lookOf(stage).role;
}

QString symbolOf(const StageId& stage, bool transposed) {
    const StageLook look = lookOf(stage);
    const QString subscript =
        stage.head == StageId::wholeLayer ? look.subscript : QString::number(stage.head + 1);
    return QString("\\%1{%2_{%3}%4}")
        .arg(QStringView(u"nqkvao").mid(static_cast<int>(look.role), 1), look.letter, subscript,
             transposed ? "^\\text{T}" : look.mark);
}

QStringList labelsOf(const Tokens& tokens) {
    QStringList labels;
    labels.reserve(std::ssize(tokens));
    for (const Token& token : tokens) {
        labels << QString::fromStdString(token.label);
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
