#include "core/model/model_problem.h"
#include "ui/state/messages/wording.h"

namespace miradas {

Message wording(ModelProblem problem, const QStringList& a) {
    switch (problem) {
    case ModelProblem::MissingFile: return {QObject::tr("The file “%1” is missing.").arg(a[0])};
    case ModelProblem::UnreadableFile:
        return {
            QObject::tr("“%1” cannot be read. Check that it is a file and that you may open it.").arg(a[0])};
    case ModelProblem::PickleOnly:
        return {QObject::tr("“%1” has its weights only as a pickle file, which is not safe to open. Convert "
                            "them to safetensors.")
                    .arg(a[0])};
    case ModelProblem::OnlyAdapter:
        return {
            QObject::tr("“%1” is a LoRA adapter, not a whole model. Merge it into its base model with PEFT's "
                        "merge_and_unload(), save that with its tokenizer, and open the new folder.")
                .arg(a[0])};
    case ModelProblem::BadJson:
        return {QObject::tr("“%1” is not a valid JSON object of at most %2 MB.").arg(a[0], a[1])};
    case ModelProblem::BadSetting:
        return {
            QObject::tr("In “%1”, the setting “%2” is missing or has an impossible value.").arg(a[0], a[1])};
    case ModelProblem::UnsupportedArchitecture:
        return {QObject::tr("The architecture “%1” is not supported. The supported ones are %2.")
                    .arg(a[0], a[1])};
    case ModelProblem::UnsupportedOption:
        return {QObject::tr("This model sets “%1” to %2, which is not supported.").arg(a[0], a[1])};
    case ModelProblem::UnknownSetting:
        return {QObject::tr("Miradas does not know the setting “%2”, which could change the numbers. If it "
                            "does not, remove it from “%1”.")
                    .arg(a[0], a[1])};
    case ModelProblem::NotSafetensors:
        return {QObject::tr("“%1” is not a safetensors file, or its header is damaged.").arg(a[0])};
    case ModelProblem::Truncated:
        return {QObject::tr("The file “%1” is truncated. Download or copy it again.").arg(a[0])};
    case ModelProblem::Inconsistent:
        return {QObject::tr("“%1” is inconsistent at “%2”. Download or copy it again.").arg(a[0], a[1])};
    case ModelProblem::MissingTensor: return {QObject::tr("“%1” lacks the tensor “%2”.").arg(a[0], a[1])};
    case ModelProblem::WrongShape:
        return {QObject::tr("The tensor “%1” has the shape %2, but config.json calls for %3.")
                    .arg(a[0], a[1], a[2])};
    case ModelProblem::UnsupportedType:
        return {QObject::tr("The tensor “%1” has the unsupported type %2. Weights must be F32, F16 or BF16.")
                    .arg(a[0], a[1])};
    case ModelProblem::NoTokens: return {QObject::tr("The text gives the model no tokens. Type some words.")};
    case ModelProblem::TooManyTokens:
        return {QObject::tr("The text has %1 tokens, and the limit for this model is %2. Shorten it.")
                    .arg(a[0], a[1])};
    case ModelProblem::TokenBeyondVocabulary:
        return {QObject::tr("The token id %1 is outside the model's vocabulary of %2. The tokenizer does not "
                            "match the weights.")
                    .arg(a[0], a[1])};
    case ModelProblem::NeedsImage: return {QObject::tr("This model reads images. Give it an image.")};
    case ModelProblem::NeedsSound: return {QObject::tr("This model listens. Give it a sound.")};
    case ModelProblem::SoundTooLong:
        return {QObject::tr("The sound lasts about %1 s, and the limit is %2. Cut out the part that you "
                            "want, and open that.")
                    .arg(a[0], a[1])};
    case ModelProblem::NoSuchLanguage:
        return {QObject::tr(
                    "This model does not know a language with the code “%1”. Spanish is es, and English en.")
                    .arg(a[0])};
    case ModelProblem::NeedsText: return {QObject::tr("This model reads text, not images.")};
    case ModelProblem::NoPredictionHead:
        return {
            QObject::tr("This model has no prediction head, so it shows attention but predicts nothing.")};
    }
    return {};
}

Message wording(MemoryProblem /*problem*/, const QStringList& a) {
    return {QObject::tr("There is not enough memory: %1 MB are needed. Close other programs or choose a "
                        "smaller model. The desktop program holds larger ones than a browser can.")
                .arg(a[0]),
            false};
}

} // namespace miradas
