#include "ui/figures/mistake_terms.h"

namespace miradas {

MistakeWords wordsFor(Mistake mistake) {
    const auto words = [](const QString& name, const QString& why) { return MistakeWords{name, Prose(why)}; };
    switch (mistake) {
    case Mistake::None: break;
    case Mistake::NoScaling:
        return words(QObject::tr("No √dₖ"),
                     QObject::tr("Without dividing by √d_k the scores are larger, so softmax piles the "
                                 "weight on one key. Raise d_model to see it get worse."));
    case Mistake::WrongAxis:
        return words(QObject::tr("Softmax down the columns"),
                     QObject::tr("Now the columns add up to 1 and the rows do not: a token's output is no "
                                 "longer an average of Values."));
    case Mistake::Overflow:
        return words(
            QObject::tr("Softmax that overflows"),
            QObject::tr("Both sides have scores 100 times larger. Past 88, an exponential does not fit in 32 "
                        "bits, and ∞ ÷ ∞ is NaN; subtracting the row's maximum first avoids it."));
    case Mistake::InvertedMask:
        return words(
            QObject::tr("Mask inverted"),
            QObject::tr("In PyTorch, True allows in scaled_dot_product_attention and blocks in "
                        "nn.MultiheadAttention. Mix them up, and each token sees only what it should not."));
    case Mistake::ForgottenPadding:
        return words(QObject::tr("Padding mask forgotten"),
                     QObject::tr("Real tokens spend weight on [PAD], so a sentence's output depends on how "
                                 "much it was padded."));
    case Mistake::LateMask:
        return words(QObject::tr("Mask after softmax"),
                     QObject::tr("The blocked keys have already taken their share, so the rows add up to "
                                 "less than 1, and by how much gives away what was hidden."));
    case Mistake::BlockedRow:
        return words(QObject::tr("A row all blocked"),
                     QObject::tr("The last [PAD] has no key to look at, and 0 ÷ 0 is NaN, which would spread "
                                 "through the next layers. The safe answer is a row of zeros."));
    case Mistake::FutureLeak:
        return words(QObject::tr("The future leaks"),
                     QObject::tr("Without the causal mask, a decoder reads the very word it should guess. "
                                 "Training looks perfect, and then generating fails."));
    case Mistake::DropoutOn:
        return words(QObject::tr("Dropout left on"),
                     QObject::tr("Outside training nothing should be dropped. Forget model.eval(), and the "
                                 "same sentence gives a different answer each time."));
    case Mistake::SharedProjection:
        return words(QObject::tr("W_Q = W_K"),
                     QObject::tr("With one matrix for both, the scores are symmetric and tokens tend to "
                                 "match themselves: a word can no longer seek what it is not."));
    case Mistake::UnevenHeads:
        return words(QObject::tr("Heads that do not divide"),
                     QObject::tr("With a number of heads that does not divide d_model, the columns left over "
                                 "belong to no head and are lost. That is why libraries refuse it."));
    }
    return words(QObject::tr("Nothing broken"), {});
}

QString mistakeWarning(const Scene& scene) {
    return scene.isToy() && scene.toy.mistake != Mistake::None
               ? QObject::tr("Wrong on purpose: %1").arg(wordsFor(scene.toy.mistake).name)
               : QString();
}

} // namespace miradas
