#include "app/arguments.h"

#include "core/scene/names.h"
#include "core/training/setup.h"
#include "ui/figures/render.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"

#include <QRegularExpression>

namespace miradas {
namespace {

struct OptionHelp {
    QString name;
    QString value; ///< Empty for a switch.
    QString text;
};

QString joined(std::span<const std::string_view> names, const QString& separator) {
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list),
                           [](std::string_view name) { return QString::fromUtf8(name); });
    return list.join(separator);
}

template <class Enum>
QString choicesOf(const QString& separator) {
    return joined(namesOf<Enum>, separator);
}

QList<OptionHelp> allOptions() {
    const QString file = QObject::tr("FILE");
    return {
        {"text", QObject::tr("TEXT"), QObject::tr("the sentence")},
        {"text-file", file, QObject::tr("the sentence, from a UTF-8 file")},
        {"target", QObject::tr("TEXT"), QObject::tr("a second sentence, which asks while --text answers")},
        {"pair", QObject::tr("TEXT"), QObject::tr("a second text, which a model reads along with --text")},
        {"tokens", QObject::tr("FILE"), QObject::tr("labels for an array of attention weights, one a line")},
        {"query-tokens", QObject::tr("FILE"), QObject::tr("those of its rows, where they differ")},
        {"array-axes", "A,B,…", QObject::tr("what its axes are, as in batch,head,query,key")},
        {"compare", QObject::tr("TEXT"), QObject::tr("a sentence to show beside --text")},
        {"image", file, QObject::tr("a picture, or “sample”; with --text, a toy reads both")},
        {"audio", file, QObject::tr("a sound for a speech model, or “sample”")},
        {"spoken", QObject::tr("CODE"), QObject::tr("its language, such as es; by default the model tells")},
        {"model", QObject::tr("NAME"), QObject::tr("a trained model, by its name or its folder")},
        {"off", "LAYER:HEAD", QObject::tr("switch a head off; may be repeated")},
        {"block-word", QObject::tr("WORD") + "[#N][@LAYER:HEAD]",
         QObject::tr("keep every head, or one, from that word of the text; may be repeated")},
        {"chat", {}, QObject::tr("--text is the user's turn, in the model's chat format")},
        {"no-chat", {}, QObject::tr("the text as it is, also in the window")},
        {"pole", QObject::tr("TEXT"),
         QObject::tr("given twice, what a word's path through the layers is drawn between")},
        {"weights", "simple|random|designed|identity|meaning", QObject::tr("where the weights come from")},
        {"seed", "N", QObject::tr("another draw of the invented numbers, or of sampled tokens")},
        {"heads", "N", QObject::tr("a divisor of d_model")},
        {"d-model", "N",
         QObject::tr("numbers per token, from %1 to %2").arg(minModelWidth).arg(maxModelWidth)},
        {"d-k", "N", QObject::tr("the width of a head's Queries and Keys")},
        {"d-v", "N", QObject::tr("the width of its Values")},
        {"no-scaling", {}, QObject::tr("do not divide the scores")},
        {"qk-norm", {}, QObject::tr("normalise each head's Q and K")},
        {"soft-cap", "N", QObject::tr("keep the scaled scores within ±N")},
        {"axes", QObject::tr("NAMES"), QObject::tr("what to call the columns of X, separated by commas")},
        {"key-axes", QObject::tr("NAMES"), QObject::tr("the same for Q and K")},
        {"value-axes", QObject::tr("NAMES"), QObject::tr("the same for V")},
        {"mask", QObject::tr("MASK"),
         QObject::tr("none, causal, padding:P, local:R, window:S, shifted:S, sparse:S or prefix:P; join "
                     "several with +")},
        {"kv-heads", "N", QObject::tr("key/value heads, a divisor of the heads")},
        {"positions", choicesOf<Positions>("|"), QObject::tr("how a toy knows the order")},
        {"offset", "N", QObject::tr("the position of the first token")},
        {"shuffle", "N", QObject::tr("reorder the words, in the N-th way")},
        {"set", QObject::tr("NAME") + "=" + file,
         QObject::tr("replace %1 from CSV, TSV or .npy").arg(joined(editableMatrices, ", "))},
        {"labels", choicesOf<LabelSides>("|"),
         QObject::tr("which sides of the tables have labels; x=rows says it of one")},
        {"mask-true", choicesOf<MaskTruth>("|"), QObject::tr("what 1 or True does in an imported mask")},
        {"transposed", {}, QObject::tr("each imported W is outputs × inputs, as in nn.Linear")},
        {"biases", {}, QObject::tr("add biases to the projections")},
        {"block", choicesOf<BlockKind>("|"),
         QObject::tr("the block around attention; a model uses its own norms")},
        {"batch", QObject::tr("TEXT"), QObject::tr("another sentence of a padded batch; may be repeated")},
        {"item", "N", QObject::tr("which sentence of the batch to show")},
        {"dropout", "P", QObject::tr("drop weights as in training, from 0 to 0.9")},
        {"dropout-seed", "N", QObject::tr("another draw of what is dropped")},
        {"evaluate", {}, QObject::tr("drop nothing, as outside training")},
        {"patches", "N", QObject::tr("patches along each side of a toy's picture")},
        {"mistake", QObject::tr("NAME"), choicesOf<Mistake>(", ")},
        {"lang", languages.join('|'), QObject::tr("the language of texts and messages")},
        {"step", QObject::tr("NAME"), choicesOf<Step>(", ") + ", overview, all"},
        {"follow", "N", QObject::tr("the steps for the N-th token alone")},
        {"decimals", "N", QObject::tr("the decimals of the steps' numbers, from 0 to %1").arg(maxDecimals)},
        {"layer", "N", QObject::tr("the layer, from 1")},
        {"head", "N", QObject::tr("the head, from 1")},
        {"stack", choicesOf<Stack>("|"), QObject::tr("which attention of an encoder-decoder")},
        {"size", "WxH", QObject::tr("the size in pixels")},
        {"panel", choicesOf<Panel>("|"), QObject::tr("the page of heads, with that panel")},
        {"map", choicesOf<MapKind>("|"), QObject::tr("which map it enlarges")},
        {"sort", QObject::tr("NAME"), choicesOf<HeadOrder>(", ")},
        {"words", {}, QObject::tr("merge the pieces of words")},
        {"no-special", {}, QObject::tr("hide special tokens")},
        {"no-first", {}, QObject::tr("hide the first token")},
        {"model-step", QObject::tr("NAME"), choicesOf<ModelStep>(", ") + ", mlp, lens-all"},
        {"position", "N", QObject::tr("the token that the page of the whole model follows")},
        {"lab", choicesOf<Lab>("|"), QObject::tr("a page of the laboratory")},
        {"lab-step", "N", QObject::tr("its step, from 1")},
        {"tile", "N", QObject::tr("FlashAttention's tile size")},
        {"preset", "N", QObject::tr("whose sizes the costs are for, from 1 to 7 as the window lists them")},
        {"length", "N", QObject::tr("the tokens that the costs are for")},
        {"top", "N", QObject::tr("how many candidates to give")},
        {"generate", "N", QObject::tr("the most tokens of the continuation")},
        {"temperature", "T", QObject::tr("sample, with the logits divided by T")},
        {"top-k", "K", QObject::tr("sample among the K most probable tokens")},
        {"top-p", "P", QObject::tr("sample among the fewest tokens whose probabilities reach P")},
        {"method", choicesOf<WhyMethod>("|"), QObject::tr("how to explain the answer")},
        {"answer", QObject::tr("TEXT"),
         QObject::tr("the token or class to explain; by default the model's choice")},
        {"versus", QObject::tr("TEXT"), QObject::tr("its rival; by default the mean of all")},
        {"matrix", QObject::tr("NAME"), QObject::tr("the stage for csv and tex, as trace names it")},
        {"torch", {}, QObject::tr("write the script for PyTorch instead of NumPy")},
        {"transparent", {}, QObject::tr("no background")},
        {"maps", "LAYER:HEAD,…", QObject::tr("those heads side by side, on one scale")},
        {"part", "panel|arcs|grid", QObject::tr("that part of the Heads tab alone")},
        {"query", "N", QObject::tr("the token whose row the lines, arcs, text or picture show")},
        {"bare", {}, QObject::tr("the figure without titles, hints and footers")},
        {"width", "85mm", QObject::tr("the printed width, with no text under 7 pt")},
        {"from-zero", {}, QObject::tr("number the figure's layers and heads from 0")},
        {"no-values", {}, QObject::tr("no numbers in the cells")},
        {"each", "png|svg|pdf|gif",
         QObject::tr("a file for each layer and head, or with --step all for each step")},
        {"task", joined(taskNames, "|"),
         QObject::tr("what train teaches; it also takes --seed, --heads and --d-model")},
        {"layers", "N", QObject::tr("the layers to train")},
        {"steps", "N", QObject::tr("the steps of training")},
        {"learning-rate", "R", QObject::tr("the learning rate at its peak")},
        {"no-positions", {}, QObject::tr("train without positions")},
        {"worksheet", {}, QObject::tr("a lesson's exercises and their answers, instead of its slides")},
        {"paper", "a4|letter", QObject::tr("the worksheet's paper")},
        {"variants", "N", QObject::tr("how many variants, numbered from --seed")},
        {"overwrite", {}, QObject::tr("replace the checkpoint or the export that a folder already has")},
        {"output", QObject::tr("OUT"), QObject::tr("where to write (also -o)")},
    };
}

} // namespace

QString optionsHelp() {
    QString help;
    for (const OptionHelp& option : allOptions()) {
        const QString usage = "  --" + option.name + " " + option.value;
        help += (usage.size() < 24 ? usage.leftJustified(25) : usage + "\n" + QString(25, ' ')) +
                option.text + "\n";
    }
    return help;
}

Arguments::Arguments(const QStringList& words, const QStringList& names, int mostOperands) {
    for (const OptionHelp& option : allOptions()) {
        m_parser.addOption({option.name == "output" ? QStringList{"o", "output"} : QStringList{option.name},
                            {},
                            option.value});
    }
    if (!m_parser.parse(QStringList{"miradas"} + words)) {
        throw WordedError(m_parser.errorText() + " " + QObject::tr("See miradas --help."));
    }
    for (const QString& name : m_parser.optionNames()) {
        if (name != "lang" && !names.contains(name == "o" ? "output" : name)) {
            throw WordedError(QObject::tr("This command does not take %1. See miradas --help.")
                                  .arg((name.size() == 1 ? "-" : "--") + name));
        }
    }
    for (const OptionHelp& option : allOptions()) {
        const QStringList values = m_parser.values(option.name);
        if (!QStringList{"off", "batch", "set", "labels", "pole", "block-word"}.contains(option.name) &&
            values.count(values.value(0)) < values.size()) {
            throw WordedError(
                QObject::tr("--%1 takes one value, and was given %2.").arg(option.name, values.join(", ")));
        }
    }
    if (operands().size() > mostOperands) {
        throw WordedError(QObject::tr("Unexpected argument “%1”. A text with spaces needs quotation marks.")
                              .arg(operands()[mostOperands]));
    }
    if (has("lang") && !languages.contains(text("lang").toLower())) {
        throw WordedError(
            QObject::tr("--%1 must be one of %2, not “%3”.").arg("lang", languages.join(", "), text("lang")));
    }
}

int Arguments::number(const QString& name, int least, std::optional<int> greatest) const {
    bool valid = false;
    const int value = text(name).toInt(&valid);
    if (!valid || value < least) {
        throw WordedError(QObject::tr("--%1 needs a whole number from %2 up, not “%3”.")
                              .arg(name, QString::number(least), text(name)));
    }
    if (value > greatest.value_or(value)) {
        fail(SceneProblem::OutOfRange, "--" + name.toStdString(), value, least, *greatest);
    }
    return value;
}

void Arguments::refuseChoice(const QString& name, const QString& given,
                             std::span<const std::string_view> names) {
    throw WordedError(QObject::tr("--%1 must be one of %2, not “%3”.").arg(name, joined(names, ", "), given));
}

std::uint64_t Arguments::seed(const QString& name) const {
    bool valid = false;
    const std::uint64_t value = text(name).toULongLong(&valid);
    if (!valid) {
        throw WordedError(
            QObject::tr("--%1 needs a whole number from %2 up, not “%3”.").arg(name, "0", text(name)));
    }
    return value;
}

double Arguments::decimal(const QString& name, double least, double greatest) const {
    bool valid = false;
    const double value = text(name).replace(',', '.').toDouble(&valid);
    if (!valid || std::isnan(value) || value < least || value > greatest) {
        throw WordedError(QObject::tr("--%1 needs a number from %2 to %3, not “%4”.")
                              .arg(name, QString::number(least), QString::number(greatest), text(name)));
    }
    return value;
}

QStringList Arguments::mayReplace(const QStringList& earlier) const {
    if (!earlier.empty() && !has("overwrite")) {
        throw WordedError(
            QObject::tr(
                "“%1” holds earlier work (%2). Choose another folder, or replace it with --overwrite.")
                .arg(output(), earlier.front() + (earlier.size() > 1 ? "…" : "")));
    }
    return earlier;
}

QString Arguments::output() const {
    if (text("output").isEmpty()) {
        throw WordedError(QObject::tr("Say where to write with -o."));
    }
    return text("output");
}

void Arguments::refuseTogether(const QString& first, const QString& second) const {
    if (has(first) && has(second)) {
        throw WordedError(QObject::tr("Give either --%1 or --%2, not both.").arg(first, second));
    }
}

QSize Arguments::size() const {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)").match(text("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < minImageSide ||
        std::max(size.width(), size.height()) > maxImageSide) {
        throw WordedError(
            QObject::tr("--size needs a width and a height from %1 to %2, as in 1920x1080, not “%3”.")
                .arg(QString::number(minImageSide), QString::number(maxImageSide), text("size")));
    }
    return size;
}

} // namespace miradas
