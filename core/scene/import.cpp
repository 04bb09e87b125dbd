#include "core/scene/import.h"

#include "core/base/error.h"
#include "core/scene/toy/designed.h"
#include "core/scene/toy/overrides.h"
#include "core/scene/toy/positions.h"
#include "core/scene/toy/sentences.h"
#include "core/text/words.h"

#include <numeric>

namespace miradas {
namespace {

using LabelList = std::vector<std::string>;

LabelList cleanedLabels(LabelList labels) {
    std::ranges::for_each(labels, [](std::string& label) { label = labelToken(label, 0).label; });
    return labels;
}

/// The sentence that asks, as the layer sees it.
Tokens tokensOnShow(const Scene& scene) {
    const ToySentences sentences = sentencesOf(scene);
    Tokens shown;
    for (const int place : shuffledOrder(sentences, scene.toy.shuffle)) {
        shown.push_back(sentences.asking()[place]);
    }
    return shown;
}

int paddingIn(const Tokens& tokens) {
    return static_cast<int>(std::ranges::count_if(tokens, &Token::special));
}

bool isNumber(const std::string& label) {
    return label.find_first_not_of("0123456789") == std::string::npos;
}

std::string listOfNames(const LabelList& names) {
    std::string list;
    for (std::string name : names) {
        std::ranges::replace(name, ',', ' ');
        list += (list.empty() ? "" : ", ") + name;
    }
    return list;
}

/// Keeps the labels if they name the tokens, and drops them if the numbers are to go in their order.
void matchLabels(const std::string& name, LabelList& labels, const Tokens& tokens, Placement& placement) {
    const std::vector<int> places = placesAmong(labels, tokens);
    const LabelList missing = tokensNotAmong(labels, tokens);
    const bool numbered = std::ranges::all_of(labels, isNumber);
    const bool counts = std::ranges::is_sorted(places) || !missing.empty();
    if ((numbered && counts) || std::ranges::count(places, -1) == std::ssize(places)) {
        placement.ignoresLabels = placement.ignoresLabels || !numbered;
        labels.clear();
    } else if (!missing.empty()) {
        fail(SceneProblem::NoSuchLabel, name, missing.front());
    }
    const std::set<int> used(places.begin(), places.end());
    for (int place = 0; place < std::ssize(labels); ++place) {
        if (!used.contains(place) && std::ranges::count(placement.unused, labels[place]) == 0) {
            placement.unused.push_back(labels[place]);
        }
    }
}

/// A side with labels may be of any length.
void requireShape(const std::string& name, const Override& edit, int rows, int columns,
                  int optionalRows = 0) {
    const int given = edit.table.rows();
    if ((edit.rowLabels.empty() && given != rows && given != rows + optionalRows) ||
        (edit.columnLabels.empty() && edit.table.columns() != columns)) {
        fail(SceneProblem::WrongShape, name, given, edit.table.columns(), rows, columns);
    }
}

/// Makes the rows' labels the sentence, but for the padding that the scene adds by itself.
void spellSentence(Scene& scene, const Override& x) {
    scene.toy.labels = x.rowLabels;
    for (int row = std::ssize(scene.toy.labels); row < x.table.rows(); ++row) {
        scene.toy.labels.push_back("t" + std::to_string(row + 1));
    }
    const bool pads = paddingOf(scene.toy.mask) > 0 || !scene.toy.batch.empty();
    while (pads && scene.toy.labels.size() > 1 && scene.toy.labels.back() == "[PAD]") {
        scene.toy.labels.pop_back();
    }
    scene.toy.reading = scene.target.empty() ? Reading::Words : scene.toy.reading;
    std::string& text = scene.target.empty() ? scene.text : scene.target;
    text.clear();
    for (const std::string& label : scene.toy.labels) {
        text += (text.empty() ? "" : " ") + label;
    }
}

/// Takes the rows of an X, as a shuffled scene shows them, back to the order of the sentence.
void unshuffle(const Scene& scene, Override& x) {
    const std::vector<int> order = shuffledOrder(sentencesOf(scene), scene.toy.shuffle);
    const int moving = scene.weights == WeightSource::Designed
                           ? planFeatures(scene.toy.modelWidth, scene.toy.heads).words
                           : x.table.columns();
    Matrix values = x.table.view();
    const LabelList shown = x.rowLabels;
    for (int row = 0; row < values.rows(); ++row) {
        values.row(order[row]).head(moving) = x.table.view().row(row).head(moving);
        x.rowLabels[order[row]] = shown[row];
    }
    x.table = SharedMatrix(std::move(values));
}

/// The tokens and d_model follow the table, unless they are stated or it is this scene's own X.
Placement importInput(Scene& scene, const Table& table, const Stated& stated) {
    const bool meaning = scene.weights == WeightSource::Meaning;
    if (!stated.width && !meaning) {
        const bool keepsHeads = stated.heads || scene.toy.keyWidth > 0;
        scene.toy.modelWidth = table.values.columns();
        setHeads(scene, keepsHeads ? scene.toy.heads : std::gcd(scene.toy.heads, scene.toy.modelWidth));
    }
    if (stated.heads && scene.toy.keyWidth == 0 && stated.moreWeights &&
        scene.toy.modelWidth % scene.toy.heads != 0) {
        scene.toy.keyWidth = 1; // Until the matrices that follow say what it is.
    }
    if (!meaning && !std::ranges::all_of(table.columnLabels, isNumber)) {
        scene.toy.axes.model = listOfNames(cleanedLabels(table.columnLabels));
    }
    validate(scene);
    const int width = widthsOf(scene).model;
    Override x{.table = table.values, .rowLabels = cleanedLabels(table.rowLabels)};
    const bool hasText = !(scene.target.empty() ? scene.text : scene.target).empty();
    const bool asShown =
        hasText && std::ranges::equal(x.rowLabels, tokensOnShow(scene), {}, {}, &Token::label);
    scene.toy.batchItem = asShown ? scene.toy.batchItem : 0;
    const Tokens before = hasText ? tokensOnShow(scene) : Tokens();
    const bool fits = x.rowLabels.empty() && x.table.rows() == std::ssize(before) - paddingIn(before);
    if (!stated.text && !asShown && !fits) {
        spellSentence(scene, x);
    }
    scene.toy.edits["x"] = x; // Its labels decide where words are joined.
    const Tokens tokens = sentencesOf(scene).asking();
    const int padding = paddingIn(tokens);
    requireShape("x", {.table = x.table, .rowLabels = {""}}, std::ssize(tokens) - padding, width);
    if (const SharedMatrix positions = addedPositions(scene, x.table.rows());
        table.holdsPositions && !positions.empty()) {
        x.table = SharedMatrix(x.table.view() - positions.view());
    }
    if (asShown) {
        unshuffle(scene, x);
    }
    Placement placement;
    matchLabels("x", x.rowLabels, tokens, placement);
    requireShape("x", x, std::ssize(tokens) - padding, width, padding);
    scene.toy.edits["x"] = std::move(x);
    return placement;
}

/// Of 0 and `blocked`.
SharedMatrix additiveMask(const SharedMatrix& given, std::optional<MaskTruth> truth) {
    const bool additive = countBlocked(given.view()) > 0 || (!truth && given.view().isZero(0));
    const float blocks = additive ? blocked : truth == MaskTruth::Blocks ? 1 : 0;
    const float allows = blocks == 0 ? 1 : 0;
    Matrix mask(given.rows(), given.columns());
    for (int row = 0; row < given.rows(); ++row) {
        for (int column = 0; column < given.columns(); ++column) {
            if (given(row, column) != blocks && given(row, column) != allows) {
                fail(SceneProblem::NotAMask, row + 1, column + 1);
            }
            mask(row, column) = given(row, column) == blocks ? blocked : 0;
        }
    }
    return SharedMatrix(std::move(mask));
}

/// Whether a mask keeps most tokens from themselves or, across two sentences, all from the first key.
bool looksInverted(const Override& mask, const Tokens& queries, const Tokens& keys, bool cross) {
    Matrix placed = Matrix::Zero(queries.size(), keys.size());
    layOver(mask, queries, keys, true, placed);
    return cross ? placed.col(0).maxCoeff() == blocked
                 : 2 * (placed.diagonal().array() == blocked).count() > placed.rows();
}

/// A mask or a bias: queries × keys.
Placement importPairs(Scene& scene, const std::string& name, const Table& table, const Stated& stated) {
    const bool cross = !scene.target.empty();
    const Tokens queries = tokensOnShow(scene);
    const Tokens keys = cross ? sentencesOf(scene).keys : queries;
    Override edit{table.values, {}, cleanedLabels(table.rowLabels), cleanedLabels(table.columnLabels)};
    if (!cross && edit.table.rows() == edit.table.columns()) { // One side's labels stand for both.
        edit.rowLabels = edit.rowLabels.empty() ? edit.columnLabels : edit.rowLabels;
        edit.columnLabels = edit.columnLabels.empty() ? edit.rowLabels : edit.columnLabels;
    }
    Placement placement;
    matchLabels(name, edit.rowLabels, queries, placement);
    matchLabels(name, edit.columnLabels, keys, placement);
    requireShape(name, edit, std::ssize(queries), std::ssize(keys));
    if (name == "mask") {
        edit.table = additiveMask(table.values, stated.truth);
        if (!stated.truth && countBlocked(table.values.view()) == 0 &&
            looksInverted(edit, queries, keys, cross)) {
            fail(SceneProblem::AmbiguousMask);
        }
    }
    scene.toy.scoreBias = scene.toy.scoreBias || name == "bias";
    scene.toy.edits[name] = std::move(edit);
    return placement;
}

/// Gives the heads the width that `total` columns need, as one head if they cannot be shared well.
void fitHeads(Scene& scene, int Toy::* width, int total, bool shared, const Stated& stated) {
    Toy& toy = scene.toy;
    const auto heads = [&] { return shared && toy.keyValueHeads > 0 ? toy.keyValueHeads : toy.heads; };
    if (!stated.heads && (total % heads() != 0 || total < 2 * heads())) {
        setHeads(scene, 1);
    }
    if (total % heads() == 0) {
        toy.*width = total / heads();
    }
}

/// d_k and d_v follow the table, unless they are stated or another imported matrix has settled them.
Placement importWeight(Scene& scene, const std::string& name, const Table& table, const Stated& stated) {
    const SharedMatrix values =
        stated.transposed ? SharedMatrix(table.values.view().transpose()) : table.values;
    if (isFixedAsIdentity(scene, name)) {
        fail(SceneProblem::NoProjections);
    }
    const bool output = name == "w_o";
    const bool ofKeys = name == "w_q" || name == "w_k";
    const bool shared = name == "w_k" || name == "w_v";
    const auto needed = [&] {
        const ToyWidths widths = widthsOf(scene);
        return (shared && scene.toy.keyValueHeads > 0 ? scene.toy.keyValueHeads : scene.toy.heads) *
               (ofKeys ? widths.key : widths.value);
    };
    const auto imported = [&](const char* other) {
        return scene.toy.edits.contains(other) && !scene.toy.edits.at(other).table.empty();
    };
    const int width = widthsOf(scene).model;
    const int ofModel = output ? values.columns() : values.rows();
    const int ofHeads = output ? values.rows() : values.columns();
    if (ofModel != width && ofHeads == width) {
        fail(stated.transposed ? SceneProblem::NotTransposed : SceneProblem::Transposed, name,
             table.values.rows(), table.values.columns());
    }
    const bool settled = (ofKeys ? stated.keyWidth : stated.valueWidth) ||
                         scene.weights >= WeightSource::Designed || (name == "w_k" && imported("w_q")) ||
                         (output && imported("w_v"));
    if (!settled && ofModel == width && ofHeads != needed()) {
        fitHeads(scene, ofKeys ? &Toy::keyWidth : &Toy::valueWidth, ofHeads, shared, stated);
        validate(scene);
    }
    requireShape(name, {values}, output ? needed() : width, output ? width : needed());
    scene.toy.edits[name] = {values};
    return {};
}

} // namespace

Placement importTable(Scene& scene, const std::string& name, const Table& table, const Stated& stated) {
    Scene changed = scene;
    if (name != "x") {
        validate(changed);
    }
    Placement placement = name == "x"              ? importInput(changed, table, stated)
                          : name.starts_with("w_") ? importWeight(changed, name, table, stated)
                                                   : importPairs(changed, name, table, stated);
    scene = std::move(changed);
    return placement;
}

} // namespace miradas
