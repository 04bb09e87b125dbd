#include "core/attention/mask.h"
#include "ui/state/messages/wording.h"

namespace miradas {

Message wording(MaskProblem problem, const QStringList& a) {
    switch (problem) {
    case MaskProblem::Unknown:
        return {QObject::tr("Unknown mask “%1”. The masks are %2; join them with +.").arg(a[0], a[1])};
    case MaskProblem::BadParameter:
        return {QObject::tr("The mask “%1” needs a whole number from %3 to %4, as in %2:2.")
                    .arg(a[0], a[1], a[2], a[3])};
    case MaskProblem::UnexpectedParameter: return {QObject::tr("The mask “%1” takes no number.").arg(a[0])};
    case MaskProblem::TooManyRules: return {QObject::tr("At most %1 masks can be joined.").arg(a[0])};
    }
    return {};
}

} // namespace miradas
