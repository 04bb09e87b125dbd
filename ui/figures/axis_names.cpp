#include "ui/figures/axis_names.h"

#include "core/attention/stages.h"
#include "core/scene/toy/meaning.h"
#include "ui/figures/canvas.h"

#include <QObject>

namespace miradas {
namespace {

/// The names of `count` dimensions from `first` on, among those of X or of every head's Keys or Values.
QStringList namesIn(const Result& result, Role role, int first, int count) {
    const Scene& scene = result.scene;
    const bool ofKeys = role == Role::Query || role == Role::Key;
    const bool ofHeads = ofKeys || role == Role::Value;
    const AxisNames& given = scene.toy.axes;
    std::string list = ofKeys ? given.key : ofHeads ? given.value : given.model;
    list = list.empty() && scene.weights == WeightSource::Identity ? given.model : list;
    const bool designed = scene.weights == WeightSource::Meaning;
    if (!result.pass->isEditable() || (list.empty() && !designed)) {
        return {};
    }
    const QStringList typed = printable(QString::fromStdString(list)).split(',');
    QStringList names;
    for (int index = first; index < first + count; ++index) {
        if (!designed) {
            const QString name = typed.value(index).trimmed();
            names << (name.isEmpty() ? QString::number(index + 1) : name);
        } else if (ofHeads) {
            const RelationAxes& axes = axesOf(static_cast<Relation>(index / meaningHeadWidth));
            names << featureName((ofKeys ? axes.key : axes.value).at(index % meaningHeadWidth));
        } else {
            names << featureName(static_cast<Feature>(index));
        }
    }
    return names;
}

} // namespace

QString featureName(Feature feature) {
    switch (feature) {
    case Feature::Seat: return QObject::tr("seat");
    case Feature::Money: return QObject::tr("money");
    case Feature::Ambiguous: return QObject::tr("ambiguous");
    case Feature::Clue: return QObject::tr("clue");
    case Feature::Noun: return QObject::tr("noun");
    case Feature::Adjective: return QObject::tr("adjective");
    case Feature::Verb: return QObject::tr("verb");
    case Feature::Living: return QObject::tr("alive");
    case Feature::Thing: return QObject::tr("thing");
    case Feature::Feminine: return QObject::tr("feminine");
    case Feature::Plural: break;
    }
    return QObject::tr("plural");
}

QStringList columnNames(const Result& result, const Stage& stage) {
    const Role role = stage.kind->role;
    const int count = stage.values.columns();
    if (role == Role::Neutral || role == Role::Output) {
        return count == result.attention.output.outputs() ? namesIn(result, Role::Neutral, 0, count)
                                                          : QStringList();
    }
    const int head = std::max(0, stage.id.head);
    const bool shared = stage.rows() == Axis::Keys;
    return namesIn(result, role, count * (shared ? result.attention.keyValueHeadOf(head) : head), count);
}

QStringList rowNames(const Result& result, const Stage& stage) {
    return stage.kind->step == Step::Mlp
               ? QStringList()
               : namesIn(result, stage.id.is(stages::wO) ? Role::Value : Role::Neutral, 0,
                         stage.values.rows());
}

QString relationName(const Scene& scene, int head) {
    return scene.weights != WeightSource::Meaning
               ? QString()
               : QStringList{QObject::tr("word → clue"), QObject::tr("adjective → noun"),
                             QObject::tr("verb → subject")}
                     .value(head);
}

} // namespace miradas
