#include "core/analysis/why/question.h"
#include "ui/state/messages/wording.h"

namespace miradas {

Message wording(WhyProblem problem, const QStringList& a) {
    switch (problem) {
    case WhyProblem::NotOneToken:
        return {a[1] == "0" ? QObject::tr("An answer cannot be empty: give one token.")
                            : QObject::tr("An answer must be one token, and “%1” is %2: %3. A space before a "
                                          "word is often part of its token.")
                                  .arg(a[0], a[1], a[2])};
    case WhyProblem::UnknownToken: return {QObject::tr("This model has no token for “%1”.").arg(a[0])};
    case WhyProblem::NoSuchClass: return {QObject::tr("This model has no class called “%1”.").arg(a[0])};
    case WhyProblem::SeveralClasses:
        return {QObject::tr("“%1” names more than one class: %2.").arg(a[0], a[1])};
    case WhyProblem::SameAnswers:
        return {
            QObject::tr("The answer and its rival are both “%1”: choose another for one of them.").arg(a[0])};
    case WhyProblem::NormAfterHeads:
        return {QObject::tr("This model normalises after each head's output, so no head has a share of its "
                            "own in the answer. Use ablation or patching."),
                true, "(--method ablation)"};
    case WhyProblem::NotInPassage:
        return {QObject::tr("The answer must start at a token of the passage, and “%1” is none of these: %2.")
                    .arg(a[0], a[1].left(400))};
    case WhyProblem::NoDirectPath:
        return {QObject::tr("The encoder's heads reach the answer only through the decoder, so they have no "
                            "direct share in it. Use ablation or patching."),
                true, "(--method ablation)"};
    case WhyProblem::NothingToPatchFrom:
        return {
            QObject::tr(
                "Patching needs a model of text and a second sentence, with as many tokens as the first."),
            true, "(--compare)"};
    case WhyProblem::UnequalLengths:
        return {
            QObject::tr(
                "Patching needs sentences with as many tokens. The first has %1: %2. The second has %3: %4.")
                .arg(a[0], a[1], a[2], a[3])};
    }
    return {};
}

} // namespace miradas
