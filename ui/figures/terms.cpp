#include "ui/figures/terms.h"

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
    };
    if (stage.name == "output" && stage.head != StageId::wholeLayer) {
        return {Role::Value, "H"};
    }
    const auto found = looks.find(stage.name);
    return found == looks.end() ? StageLook{Role::Neutral, ""} : found->second;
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
    default: return QObject::tr("Window size");
    }
}

QString patternName(Pattern pattern) {
    switch (pattern) {
    case Pattern::Previous: return QObject::tr("previous token");
    case Pattern::Next: return QObject::tr("next token");
    case Pattern::Self: return QObject::tr("itself");
    case Pattern::First: return QObject::tr("first token");
    case Pattern::Repeated: return QObject::tr("same word");
    case Pattern::Induction: return QObject::tr("induction");
    case Pattern::Diffuse: break;
    }
    return QObject::tr("diffuse");
}

QString headName(int head) {
    return QObject::tr("Head %1").arg(head + 1);
}

QString sourceName(WeightSource source) {
    switch (source) {
    case WeightSource::Simple: return QObject::tr("Round numbers");
    case WeightSource::Random: return QObject::tr("Random");
    case WeightSource::Designed: break;
    }
    return QObject::tr("Designed patterns");
}

QString sourceNote(const Scene& scene) {
    switch (scene.weights) {
    case WeightSource::Simple: return QObject::tr("Invented, not learned");
    case WeightSource::Random: return QObject::tr("Random, not learned");
    case WeightSource::Designed: break;
    }
    return QObject::tr("Designed, not learned");
}

Prose provenance(const Result& result) {
    const Scene& scene = result.scene;
    return Prose{QObject::tr("Weights: %1 · d_model: %2 · heads: %3 · mask: %4"),
                 {sourceNote(scene).toLower(), QString::number(result.trace.at({"x"}).values.columns()),
                  QString::number(result.attention.heads), maskName(scene.mask).toLower()}};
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

} // namespace miradas
