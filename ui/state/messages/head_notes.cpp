#include "ui/state/messages/head_notes.h"

#include <QLocale>
#include <QObject>

namespace miradas {
namespace {

QString whereItLooks(const ShippedHead& head) {
    switch (head.target) {
    case ShippedHead::Target::Previous:
        return QObject::tr("It gives %1% of its weight to the previous token.");
    case ShippedHead::Target::Next: return QObject::tr("It gives %1% of its weight to the next token.");
    case ShippedHead::Target::Self: return QObject::tr("It gives %1% of its weight to the token itself.");
    case ShippedHead::Target::Clue: break;
    }
    return head.stack == Stack::Cross
               ? QObject::tr(
                     "Just before writing a noun, verb or adjective, it gives %1% of its weight to the "
                     "Spanish word being translated.")
               : QObject::tr(
                     "Just before a word that must agree with a distant noun, it gives %1% of its weight "
                     "to that noun.");
}

QString whatItIsWorth(const ShippedHead& head) {
    return head.model == "tiny-next"
               ? QObject::tr("With it switched off, correct agreement goes from %1% to %2%.")
               : QObject::tr("With it switched off, exact translations go from %1% to %2%.");
}

} // namespace

// `bench_training heads` prints these numbers.
std::span<const ShippedHead> shippedHeads() {
    using enum ShippedHead::Target;
    static constexpr ShippedHead heads[]{
        {"tiny-next", Stack::Decoder, 0, 0, Self, 74, 99.0, 67.1},
        {"tiny-next", Stack::Decoder, 0, 1, Self, 57, 99.0, 93.9},
        {"tiny-next", Stack::Decoder, 0, 3, Previous, 43, 99.0, 96.2},
        {"tiny-next", Stack::Decoder, 1, 0, Clue, 55, 99.0, 96.1},
        {"tiny-next", Stack::Decoder, 1, 2, Previous, 45, 99.0, 96.0},
        {"tiny-next", Stack::Decoder, 1, 3, Clue, 46, 99.0, 90.9},
        {"tiny-translate", Stack::Encoder, 1, 0, Previous, 59, 99.9, 92.6},
        {"tiny-translate", Stack::Encoder, 1, 2, Next, 54, 99.9, 95.4},
        {"tiny-translate", Stack::Decoder, 1, 1, Previous, 48, 99.9, 93.1},
        {"tiny-translate", Stack::Cross, 0, 0, Clue, 43, 99.9, 99.8},
        {"tiny-translate", Stack::Cross, 0, 2, Clue, 52, 99.9, 98.6},
        {"tiny-translate", Stack::Cross, 1, 0, Clue, 90, 99.9, 70.8},
        {"tiny-translate", Stack::Cross, 1, 1, Clue, 74, 99.9, 88.1},
        {"tiny-translate", Stack::Cross, 1, 2, Clue, 89, 99.9, 85.0},
        {"tiny-translate", Stack::Cross, 1, 3, Clue, 90, 99.9, 98.5},
    };
    return heads;
}

QString shippedHeadNote(const QString& model, Stack stack, int layer, int head) {
    const auto tenths = [](double percent) { return QLocale().toString(percent, 'f', 1); };
    for (const ShippedHead& known : shippedHeads()) {
        if (known.model == model.toStdString() && known.stack == stack && known.layer == layer &&
            known.head == head) {
            return whereItLooks(known).arg(known.share) + ' ' +
                   whatItIsWorth(known).arg(tenths(known.accuracy), tenths(known.accuracyWithout));
        }
    }
    return {};
}

} // namespace miradas
