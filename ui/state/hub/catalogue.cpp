#include "ui/state/hub/catalogue.h"

#include <QObject>

namespace miradas {

QList<CatalogueEntry> catalogue() {
    // Licences and languages are those of each model's card.
    const QString english = QObject::tr("English");
    return {
        {"openai-community/gpt2", "GPT-2", 549'461'242, english, "MIT",
         QObject::tr("Next-token prediction, previous-token heads and induction heads.")},
        {"distilbert/distilgpt2", "DistilGPT2", 354'180'581, english, "Apache-2.0",
         QObject::tr("The causal mask and next-token prediction, in half the layers of GPT-2.")},
        {"google-bert/bert-base-uncased", "BERT", 440'916'448, english, "Apache-2.0",
         QObject::tr("Attention in both directions, and guessing a masked word.")},
        {"google-bert/bert-base-multilingual-cased", "mBERT", 716'253'184,
         QObject::tr("104 languages, Spanish among them"), "Apache-2.0",
         QObject::tr("Guessing a masked word in Spanish, and how context changes a word."), true},
        {"distilbert/distilbert-base-uncased", "DistilBERT", 268'421'361, english, "Apache-2.0",
         QObject::tr("Guessing a masked word, in half the layers of BERT.")},
        {"FacebookAI/roberta-base", "RoBERTa", 500'174'423, english, "MIT",
         QObject::tr("BERT's design trained for longer, with byte-level tokens.")},
        {"FacebookAI/xlm-roberta-base", "XLM-RoBERTa", 1'124'665'010,
         QObject::tr("100 languages, Spanish among them"), "MIT",
         QObject::tr("The same sentence in several languages, and guessing a masked word."), true},
        {"sentence-transformers/all-MiniLM-L6-v2", "MiniLM", 91'335'585, english, "Apache-2.0",
         QObject::tr("A first look at trained heads, with the smallest download. It predicts no words.")},
        {"sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "mMiniLM", 479'724'289,
         QObject::tr("About 50 languages, Spanish among them"), "Apache-2.0",
         QObject::tr("Comparing one word in two Spanish sentences, quickly. It predicts no words."), true},
        {"HuggingFaceTB/SmolLM2-135M-Instruct", "SmolLM2", 271'169'865, english, "Apache-2.0",
         QObject::tr("The design of today's chat models: RoPE and heads that share keys and values.")},
        {"google-t5/t5-small", "T5 small", 243'436'086, QObject::tr("English, French, German and Romanian"),
         "Apache-2.0", QObject::tr("Cross-attention while translating from English.")},
        {"google/flan-t5-small", "FLAN-T5 small", 310'295'199, QObject::tr("Mainly English"), "Apache-2.0",
         QObject::tr("Cross-attention while following an instruction or answering a question.")},
        {"distilbert/distilbert-base-uncased-finetuned-sst-2-english", "DistilBERT SST-2", 268'064'743,
         english, "Apache-2.0", QObject::tr("Telling a good review from a bad one, and which heads decide.")},
        {"dslim/bert-base-NER", "BERT NER", 433'506'746, english, "MIT",
         QObject::tr("Tagging the names of people, places and organisations.")},
        {"distilbert/distilbert-base-cased-distilled-squad", "DistilBERT SQuAD", 261'431'925, english,
         "Apache-2.0", QObject::tr("Finding the answer to a question in a passage.")},
        {"cross-encoder/ms-marco-MiniLM-L6-v2", "MiniLM MS MARCO", 91'815'758, english, "Apache-2.0",
         QObject::tr("Attention between two texts: how well a passage answers a search.")},
        {"google/vit-base-patch16-224", "ViT", 346'363'677,
         QObject::tr("Images, with class names in English"), "Apache-2.0",
         QObject::tr("Attention between the patches of a picture.")},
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
