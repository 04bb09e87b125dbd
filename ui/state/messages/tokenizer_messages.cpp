#include "core/text/tokenizer/tokenizer_problem.h"
#include "ui/state/messages/wording.h"

namespace miradas {

Message wording(TokenizerProblem problem, const QStringList& a) {
    switch (problem) {
    case TokenizerProblem::Missing:
        return {QObject::tr("The folder “%1” has no tokenizer: it needs a tokenizer.json, a vocab.txt, or a "
                            "vocab.json with merges.txt or with source.spm and target.spm.")
                    .arg(a[0])};
    case TokenizerProblem::Unreadable:
        return {QObject::tr("The tokenizer file “%1” cannot be read. Check its permissions.").arg(a[0])};
    case TokenizerProblem::FileTooLarge:
        return {QObject::tr("The tokenizer file “%1” is larger than the limit of %2 MB.").arg(a[0], a[1])};
    case TokenizerProblem::NotJson:
        return {QObject::tr("The model's %1 is cut short or is not a tokenizer's JSON. Download it again.")
                    .arg(a[0])};
    case TokenizerProblem::Damaged:
        return {QObject::tr("The model's tokenizer is damaged in “%1”. Download it again.").arg(a[0])};
    case TokenizerProblem::UnsupportedPart:
        return {QObject::tr("The model's tokenizer uses “%2” as its %1, which Miradas does not support.")
                    .arg(a[0], a[1])};
    case TokenizerProblem::TooLarge:
        return {QObject::tr("The model's tokenizer is past the size limit in “%1”.").arg(a[0])};
    case TokenizerProblem::BadPattern:
        return {QObject::tr("The tokenizer's regular expression “%1” is invalid or too slow.").arg(a[0])};
    case TokenizerProblem::NoUnknownToken:
        return {
            QObject::tr("The model has no token for “%1”, nor one for unknown text. Remove it from the text.")
                .arg(a[0])};
    case TokenizerProblem::TextTooLong:
        return {QObject::tr("The text is longer than the limit of %1 MB. Shorten it.").arg(a[0])};
    case TokenizerProblem::TextGrows:
        return {
            QObject::tr("The model's tokenizer makes this text too long. Shorten it or use another model.")};
    }
    return {};
}

} // namespace miradas
