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
    case SceneProblem::OutOfRange:
        return {QObject::tr("%1 is %2, and it must be from %3 to %4.").arg(a[0], a[1], a[2], a[3])};
    case SceneProblem::KeyValueHeadsDoNotDivide:
        return {QObject::tr("%1 key/value heads cannot be shared equally by %2 heads: they must divide them.")
                    .arg(a[0], a[1])};
    case SceneProblem::RotationNeedsPairs:
        return {QObject::tr("RoPE turns dimensions in pairs, so d_k must be even, and it is %1.").arg(a[0])};
    case SceneProblem::DesignedHasPositions:
        return {QObject::tr(
            "Designed weights bring their own position features, so they take no other positions.")};
    case SceneProblem::FixedWidths:
        return {QObject::tr(
            "These weights are built for their own sizes. To choose others, use round or random numbers.")};
    case SceneProblem::NoProjections:
        return {QObject::tr("Without projections, W_Q, W_K and W_V stay the identity. To replace one, use "
                            "round or random numbers.")};
    case SceneProblem::NotTransposed:
        return {
            QObject::tr(
                "The table for %1, with %2 rows and %3 columns, fits as it is. Do not mark it as transposed.")
                .arg(a[0], a[1], a[2])};
    case SceneProblem::TooManyAxisNames:
        return {QObject::tr("There are more names (%1) than axes (%2).").arg(a[0], a[1])};
    case SceneProblem::MeaningIsPlain:
        return {QObject::tr("Named axes are made for words alone: they take no positions, no picture and no "
                            "shared key/value heads.")};
    case SceneProblem::UnevenNeedsUsualWidths:
        return {QObject::tr("That mistake is about sharing d_model among the heads, so d_k and d_v must be "
                            "d_model ÷ heads.")};
    case SceneProblem::Transposed:
        return {QObject::tr("The table for %1 has %2 rows and %3 columns, which fits only transposed, as "
                            "nn.Linear stores it.")
                    .arg(a[0], a[1], a[2]),
                true, QObject::tr("If it is, add --transposed.")};
    case SceneProblem::CrossMask:
        return {QObject::tr("Cross-attention takes only padding and painted masks: places in two sentences "
                            "cannot be compared.")};
    case SceneProblem::CrossPositions:
        return {QObject::tr(
            "Cross-attention takes neither RoPE nor ALiBi: distances between two sentences mean nothing.")};
    case SceneProblem::CrossNeedsPlainSentences:
        return {QObject::tr("Cross-attention cannot be combined with a batch or with shuffling.")};
    case SceneProblem::BatchOfImages:
        return {QObject::tr("A batch holds sentences, so it cannot be combined with an image.")};
    case SceneProblem::WrongShape:
        return {QObject::tr("The table for %1 has %2 rows and %3 columns, and this scene needs %4 and %5.")
                    .arg(a[0], a[1], a[2], a[3], a[4])};
    case SceneProblem::NotAMask:
        return {
            QObject::tr("Row %1, column %2: a mask holds either 1 (allowed) and 0, or 0 (allowed) and -inf.")
                .arg(a[0], a[1])};
    case SceneProblem::AmbiguousMask:
        return {QObject::tr("Does 1 or True allow, as in scaled_dot_product_attention, or block, as in "
                            "nn.MultiheadAttention? If it allows, most tokens here cannot see themselves."),
                true, QObject::tr("Say which with --mask-true allows or blocks.")};
    case SceneProblem::NoSuchLabel:
        return {QObject::tr("The table for %1 has labels for some words of the sentence, but none for “%2”. "
                            "Add it, or remove the labels to take the numbers in their order.")
                    .arg(a[0], a[1])};
    case SceneProblem::NotMaps:
        return {
            QObject::tr("“%1” holds no attention maps, which are arrays of floats of one shape. It has: %2. "
                        "To open a model, choose its folder.")
                .arg(a[0], a[1].isEmpty() ? "–" : a[1])};
    case SceneProblem::NotAttention:
        return {QObject::tr("“%1” has the shape %2. Attention has two to five axes that end in queries and "
                            "keys, with at most 256 layers, 256 heads and 2,048 tokens.")
                    .arg(a[0], a[1])};
    case SceneProblem::WrongAxes:
        return {
            QObject::tr("“%1” has the shape %2. Name each axis once: any of layer, batch and head, and then "
                        "query and key.")
                .arg(a[0], a[1])};
    case SceneProblem::NotWeights:
        return {
            QObject::tr("“%1”, of shape %2, has numbers that are no attention weights. Save them after the "
                        "softmax, when they go from 0 to 1.")
                .arg(a[0], a[1])};
    case SceneProblem::WrongLabelCount:
        return {QObject::tr("Labels: %1. Tokens in the map: %2. Give a label for each, special ones too.")
                    .arg(a[0], a[1])};
    case SceneProblem::NotPatches:
        return {
            QObject::tr("%1 tokens are no square of patches, with or without a few special ones before it.")
                .arg(a[0])};
    case SceneProblem::NamesItsTokens:
        return {
            QObject::tr("“%1” holds an encoder-decoder's maps, with their own tokens and axes.").arg(a[0])};
    case SceneProblem::PickledMaps:
        return {QObject::tr("“%1” is a pickle file, which can run code and is never opened. Convert it in "
                            "Python: %2")
                    .arg(a[0],
                         "numpy.save('attention.npy', torch.stack(list(torch.load(FILE, map_location='cpu', "
                         "weights_only=True))).detach().float().numpy())")};
    case SceneProblem::BadMaps:
        return {QObject::tr("In “%1”, %2 does not fit: every layer must hold weights from 0 to 1 shaped "
                            "[heads, queries, keys], with a label for each token.")
                    .arg(a[0], a[1])};
    case SceneProblem::StrayLayer:
        return {QObject::tr("In “%1”, %2 would be left out: number the layers from layer1, without gaps.")
                    .arg(a[0], a[1])};
    case SceneProblem::OnlyMaps:
        return {QObject::tr("A maps file holds only the attention weights, not the steps that led to them.")};
    case SceneProblem::NothingToPredict:
        return {QObject::tr("Only a trained model predicts something: choose one.")};
    case SceneProblem::NoMaskedToken:
        return {QObject::tr("This model guesses a hidden word: write %1 in its place.").arg(a[0])};
    case SceneProblem::DoesNotGenerate:
        return {QObject::tr("This model does not write text, so there is nothing to generate or sample.")};
    case SceneProblem::NoChatFormat:
        return {QObject::tr("This model was not trained to chat: it has no chat format.")};
    case SceneProblem::PairInChat:
        return {QObject::tr("A turn of a chat is one text. Remove the second text, or the chat format.")};
    case SceneProblem::NeedsPassage:
        return {QObject::tr("This model finds an answer in a passage. Give the question as the text, and the "
                            "passage with --pair.")};
    case SceneProblem::UnknownChatFormat:
        return {QObject::tr("Miradas does not know this model's chat format. Write the turn into the text, "
                            "with its special tokens.")};
    case SceneProblem::NoRoomToGenerate:
        return {QObject::tr("%1 more tokens do not fit: after this text, the model has room for %2.")
                    .arg(a[0], a[1])};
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
