#include "ui/views/model_notes.h"

#include "core/scene/model_run.h"
#include "core/training/near_words.h"
#include "ui/figures/prose.h"
#include "ui/state/messages/head_notes.h"

namespace miradas {

std::vector<UnknownWord> unknownWordsOf(const Result& result) {
    constexpr std::size_t mostWords = 3;
    const std::shared_ptr<const LoadedModel>& loaded = result.pass->model;
    std::vector<UnknownWord> unknown;
    for (const Token& token :
         loaded && loaded->knowsSmallGrammar ? result.pass->stacks.front().keys : Tokens()) {
        if (token.id == loaded->tokenizer->unknownId() && !token.special && unknown.size() < mostWords) {
            UnknownWord& word = unknown.emplace_back(UnknownWord{QString::fromStdString(token.wordText)});
            std::ranges::transform(nearWords(*loaded->tokenizer, token.wordText, 3),
                                   std::back_inserter(word.near), QString::fromStdString);
        }
    }
    return unknown;
}

QString unknownWordsNote(const Result& result) {
    QStringList sentences;
    for (const UnknownWord& unknown : unknownWordsOf(result)) {
        sentences << (unknown.near.empty() ? QObject::tr("It does not know %1.").arg(quoted(unknown.word))
                                           : QObject::tr("It does not know %1; it does know: %2.")
                                                 .arg(quoted(unknown.word), unknown.near.join(", ")));
    }
    return sentences.join(' ');
}

QString noteOnHead(const Result& result) {
    return result.scene.weights == WeightSource::Model
               ? shippedHeadNote(QString::fromStdString(result.scene.model), result.focus.stack,
                                 result.focus.layer, result.focus.head)
               : QString();
}

} // namespace miradas
