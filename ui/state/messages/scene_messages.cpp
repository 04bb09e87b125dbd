#include "core/scene/scene.h"
#include "ui/state/messages/wording.h"

namespace miradas {

Message wording(SceneProblem problem, const QStringList& a) {
    switch (problem) {
    case SceneProblem::EmptyText: return {QObject::tr("The text is empty: write at least one word.")};
    case SceneProblem::TextTooLong:
        return {QObject::tr("The text is too long: the limit is %1 bytes.").arg(a[0])};
    case SceneProblem::TooManyTokens:
        return {QObject::tr("That makes %1 tokens, and the limit is %2.").arg(a[0], a[1])};
    case SceneProblem::WidthOutOfRange:
        return {QObject::tr("d_model is %1, and it must be from %2 to %3.").arg(a[0], a[1], a[2])};
    case SceneProblem::HeadsOutOfRange:
        return {QObject::tr("The number of heads is %1, and it must be from 1 to %2.").arg(a[0], a[1])};
    case SceneProblem::HeadsDoNotDivide:
        return {
            QObject::tr("%1 heads cannot share d_model = %2 equally. The number of heads must divide it: %3.")
                .arg(a[0], a[1], a[2])};
    case SceneProblem::NoSuchHead:
        return {QObject::tr("There is no head %1: they go from 1 to %2.").arg(a[0], a[1])};
    case SceneProblem::NoSuchLayer:
        return {QObject::tr("There is no layer %1: they go from 1 to %2.").arg(a[0], a[1])};
    }
    return {};
}

} // namespace miradas
