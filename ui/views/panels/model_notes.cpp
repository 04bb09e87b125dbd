#include "ui/views/panels/model_notes.h"

#include "core/scene/model_run.h"
#include "core/training/near_words.h"
#include "ui/figures/prose.h"
#include "ui/state/messages/head_notes.h"

namespace miradas {

std::vector<UnknownWord> unknownWordsOf(const LoadedModel* loaded, const std::string& text) {
    constexpr std::size_t mostWords = 3;

    std::vector<UnknownWord> unknown;
    for (const Token& token :
         loaded != nullptr && loaded->knowsSmallGrammar ? loaded->tokenizer->encode(text) : Tokens()) {
        if (token.id == loaded->tokenizer->unknownId() && !token.special && unknown.size() < mostWords) {
            UnknownWord& word = unknown.emplace_back(UnknownWord{QString::fromStdString(token.wordText)});
            std::ranges::transform(nearWords(*loaded->tokenizer, token.wordText, 3),
                                   std::back_inserter(word.near), QString::fromStdString);
        }
    }
    return unknown;
}

std::vector<UnknownWord> unknownWordsOf(const Result& result) {
    return unknownWordsOf(result.pass->model.get(), result.scene.text);
}

QString noteOnUnknownWords(const LoadedModel* loaded, const std::string& text) {
    QStringList sentences;
    for (const UnknownWord& unknown : unknownWordsOf(loaded, text)) {
        sentences << (unknown.near.empty() ? QObject::tr("It does not know %1.").arg(quoted(unknown.word))
                                           : QObject::tr("It does not know %1; it does know: %2.")
                                                 .arg(quoted(unknown.word), unknown.near.join(", ")));
    }
    if (!sentences.empty() && loaded->model.topology == Topology::EncoderDecoder) {
        sentences << QObject::tr("So what it writes is no translation.");
    }
    return sentences.join(' ');
}

QString noteOnUnknownWords(const Result& result) {
    return noteOnUnknownWords(result.pass->model.get(), result.scene.text);
}

QString noteOnWordsWithoutRow(const Result& result) {
    QStringList words;
    std::ranges::transform(result.pass->wordsWithoutRow, std::back_inserter(words),
                           [](const std::string& word) { return quoted(QString::fromStdString(word)); });
    return (result.scene.weights == WeightSource::Meaning
                ? QObject::tr("Not in the lexicon, and so all zeros: %1")
                : QObject::tr("Not in the imported X, and so invented: %1"))
        .arg(words.mid(0, 5).join(", ") + (words.size() > 5 ? "…" : ""));
}

QString noteOnSettings(const LoadedModel* loaded) {
    if (loaded == nullptr || loaded->model.ignoredSettings.empty()) {
        return {};
    }
    QStringList names;
    std::ranges::transform(loaded->model.ignoredSettings, std::back_inserter(names), QString::fromStdString);
    return QObject::tr("Settings that Miradas does not know, and leaves unused: %1.")
        .arg(printable(names.join(", ")).left(300));
}

QString noteOnHead(const Result& result) {
    return result.scene.weights == WeightSource::Model && !result.scene.checkpoint.files
               ? shippedHeadNote(QString::fromStdString(result.scene.model), result.focus.stack,
                                 result.focus.layer, result.focus.head)
               : QString();
}

} // namespace miradas
