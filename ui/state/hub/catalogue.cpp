#include "ui/state/hub/catalogue.h"

#include "core/base/memory.h"

#include <QObject>

#include <utility>

namespace miradas {

QString purposeName(Purpose purpose) {
    return QStringList{QObject::tr("Writing the next word"),
                       QObject::tr("A word in its context"),
                       QObject::tr("Translating and summarising"),
                       QObject::tr("Classes, tags and answers"),
                       QObject::tr("Pictures"),
                       QObject::tr("Speech")}[static_cast<int>(purpose)];
}

QString CatalogueEntry::memoryNote() const {
    constexpr qint64 besidesWeights = 250'000'000;
    return std::cmp_less(bytes + besidesWeights, spareMemory()) ? QObject::tr("fits")
                                                                : QObject::tr("too little memory");
}

QList<CatalogueEntry> catalogue() {
    using enum Purpose;
    // Licences and languages are those of each model's card.
    const QString english = QObject::tr("English");
    return {
        {Writing, "openai-community/gpt2", "GPT-2", 549'461'242, english, "MIT",
         QObject::tr("Next-token prediction, previous-token heads and induction heads.")},
        {Writing, "distilbert/distilgpt2", "DistilGPT2", 354'180'581, english, "Apache-2.0",
         QObject::tr("The causal mask and next-token prediction, in half the layers of GPT-2.")},
        {Writing, "Qwen/Qwen3-0.6B-Base", "Qwen3 0.6B", 1'199'200'000,
         QObject::tr("119 languages, Spanish among them"), "Apache-2.0",
         QObject::tr("Writing Spanish, word by word, with norms on Q and K."), true},
        {Writing, "HuggingFaceTB/SmolLM2-135M-Instruct", "SmolLM2", 271'169'865, english, "Apache-2.0",
         QObject::tr("The design of today's chat models: RoPE and heads that share keys and values.")},
        {Context, "google-bert/bert-base-uncased", "BERT", 440'916'448, english, "Apache-2.0",
         QObject::tr("Attention in both directions, and guessing a masked word.")},
        {Context, "google-bert/bert-base-multilingual-cased", "mBERT", 716'253'184,
         QObject::tr("104 languages, Spanish among them"), "Apache-2.0",
         QObject::tr("Guessing a masked word in Spanish, and how context changes a word."), true},
        {Context, "distilbert/distilbert-base-uncased", "DistilBERT", 268'421'361, english, "Apache-2.0",
         QObject::tr("Guessing a masked word, in half the layers of BERT.")},
        {Context, "FacebookAI/roberta-base", "RoBERTa", 500'174'423, english, "MIT",
         QObject::tr("BERT's design trained for longer, with byte-level tokens.")},
        {Context, "FacebookAI/xlm-roberta-base", "XLM-RoBERTa", 1'124'665'010,
         QObject::tr("100 languages, Spanish among them"), "MIT",
         QObject::tr("The same sentence in several languages, and guessing a masked word."), true},
        {Context, "sentence-transformers/all-MiniLM-L6-v2", "MiniLM", 91'335'585, english, "Apache-2.0",
         QObject::tr("A first look at trained heads, with a small download. It predicts no words.")},
        {Context, "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "mMiniLM", 479'724'289,
         QObject::tr("About 50 languages, Spanish among them"), "Apache-2.0",
         QObject::tr("Comparing one word in two Spanish sentences, quickly. It predicts no words."), true},
        {Context, "sentence-transformers/all-mpnet-base-v2", "MPNet", 438'439'066, english, "Apache-2.0",
         QObject::tr(
             "Comparing two sentences, with a learned bias for each distance. It predicts no words.")},
        {Translating, "google-t5/t5-small", "T5 small", 243'436'086,
         QObject::tr("English, French, German and Romanian"), "Apache-2.0",
         QObject::tr("Cross-attention while translating from English.")},
        {Translating, "google/flan-t5-small", "FLAN-T5 small", 310'295'199, QObject::tr("Mainly English"),
         "Apache-2.0",
         QObject::tr("Cross-attention while following an instruction or answering a question.")},
        {Translating, "facebook/bart-large-cnn", "BART", 1'626'579'568, english, "MIT",
         QObject::tr("Cross-attention while summarising a piece of news.")},
        {Deciding, "distilbert/distilbert-base-uncased-finetuned-sst-2-english", "DistilBERT SST-2",
         268'064'743, english, "Apache-2.0",
         QObject::tr("Telling a good review from a bad one, and which heads decide.")},
        {Deciding, "dslim/bert-base-NER", "BERT NER", 433'506'746, english, "MIT",
         QObject::tr("Tagging the names of people, places and organisations.")},
        {Deciding, "distilbert/distilbert-base-cased-distilled-squad", "DistilBERT SQuAD", 261'431'925,
         english, "Apache-2.0", QObject::tr("Finding the answer to a question in a passage.")},
        {Deciding, "cross-encoder/ms-marco-MiniLM-L6-v2", "MiniLM MS MARCO", 91'815'758, english,
         "Apache-2.0", QObject::tr("Attention between two texts: how well a passage answers a search.")},
        {Pictures, "google/vit-base-patch16-224", "ViT", 346'363'677,
         QObject::tr("Images, with class names in English"), "Apache-2.0",
         QObject::tr("Attention between the patches of a picture.")},
        {Pictures, "facebook/dinov2-small", "DINOv2", 88'250'943, QObject::tr("Images"), "Apache-2.0",
         QObject::tr("Heads that find the object in a picture, learned without labels. It names no class.")},
        {Speech, "openai/whisper-base", "Whisper base", 293'394'663,
         QObject::tr("99 languages, Spanish among them"), "Apache-2.0",
         QObject::tr("Transcribing speech, and when the model listens for each word."), true},
        {Speech, "openai/whisper-tiny", "Whisper tiny", 154'052'339,
         QObject::tr("99 languages, Spanish among them"), "Apache-2.0",
         QObject::tr("Transcribing speech in half the time of Whisper base, with more mistakes.")},
    };
}

bool isInCatalogue(const QString& name) {
    return std::ranges::count(catalogue(), canonicalModelName(name), &CatalogueEntry::name) > 0;
}

QString canonicalModelName(const QString& name) {
    QString typed = name.trimmed();
    for (const CatalogueEntry& entry : catalogue()) {
        const QString known = typed.contains('/') ? entry.name : entry.name.section('/', 1);
        if (typed.compare(known, Qt::CaseInsensitive) == 0) {
            return entry.name;
        }
    }
    return typed;
}

} // namespace miradas
