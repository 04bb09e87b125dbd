#include "ui/state/examples.h"

#include <QMap>
#include <QObject>

namespace miradas {

QList<Example> examples() {
    return {
        {QObject::tr("Two tokens, by hand"), "two-tokens"},
        {QObject::tr("A word with two meanings"), "meaning"},
        {QObject::tr("Three heads, three relations"), "relations"},
        {QObject::tr("Four heads, four patterns"), "four-patterns"},
        {QObject::tr("A decoder's causal mask"), "causal"},
        {QObject::tr("Queries and Keys as arrows"), "arrows"},
        {QObject::tr("RoPE turns the vectors"), "rope"},
        {QObject::tr("Cross-attention, 6 by 10"), "cross"},
        {QObject::tr("Grouped-query attention"), "grouped"},
        {QObject::tr("A padded batch"), "batch"},
        {QObject::tr("Shifted windows on a picture"), "windows"},
    };
}

QStringList meaningSentences() {
    return {QObject::tr("I sat on the bank in the park"), QObject::tr("I took money from the bank")};
}

Snapshot exampleOf(const Example& example) {
    Snapshot snapshot = readSceneFile(":/examples/" + example.file + ".miradas");
    // The files are in English; their sentences are translated like any other text.
    const QMap<QString, QString> sentences{
        {"the dog barks", QObject::tr("the dog barks")},
        {"the dog chased the ball because it was excited",
         QObject::tr("the dog chased the ball because it was excited")},
        {"the dog sees the cat and the cat sees the dog",
         QObject::tr("the dog sees the cat and the cat sees the dog")},
        {"I sat on the bank in the park", meaningSentences()[0]},
        {"I took money from the bank", meaningSentences()[1]},
        {"the black cat sleeps on the bank in the old park",
         QObject::tr("the black cat sleeps on the bank in the old park")},
        {"it rains", QObject::tr("it rains")},
        {"my sister reads a book", QObject::tr("my sister reads a book")},
    };
    const auto translate = [&](std::string& text) {
        text = sentences.value(QString::fromStdString(text), QString::fromStdString(text)).toStdString();
    };
    translate(snapshot.scene.text);
    translate(snapshot.scene.comparison);
    std::ranges::for_each(snapshot.scene.toy.batch, translate);
    return snapshot;
}

} // namespace miradas
