#include "core/scene/saved/saved_attention.h"

#include "core/scene/saved/arrays.h"
#include "core/scene/saved/maps_reader.h"
#include "core/scene/toy/sentences.h"

#include <cmath>

namespace miradas {
namespace {

bool namesPickle(const std::filesystem::path& path) {
    return std::set<std::string>{"pt", "pth", "pkl", "pickle"}.contains(suffixOf(path));
}

/// Whether it has Miradas's own names and shapes, and the user has not said how to read it.
bool isOwnFormat(const std::filesystem::path& path, const SavedReading& reading) {
    if (suffixOf(path) != "safetensors") {
        return !namesMaps(path);
    }
    const SafetensorsFile file(path);
    const auto has = [&](const char* name) { return file.tensors().contains(name); };
    if (has("layer1")) {
        const TensorShape& shape = file.at("layer1").shape;
        return !has("layer0") && reading == SavedReading() &&
               (shape.size() == 3 || (shape.size() == 4 && shape[0] == 1)) &&
               (shape.back() == shape.end()[-2] || file.metadata().contains("target_tokens"));
    }
    const bool hasStacks = has("encoder.layer1") || has("decoder.layer1") || has("cross.layer1");
    if (hasStacks && reading != SavedReading()) {
        fail(SceneProblem::NamesItsTokens, path.string());
    }
    return hasStacks;
}

/// After CLS, and after any registers, which a distilled ViT and DINOv2 add.
PatchedPicture pictureOver(int keys, const RgbImage& image) {
    constexpr int side = 448;
    constexpr int mostOthers = 5;
    const int perSide = static_cast<int>(std::sqrt(keys));
    if (keys - perSide * perSide > mostOthers || perSide < 2) {
        fail(SceneProblem::NotPatches, keys);
    }
    return {resized(image, side, side, Resampling::Bicubic), perSide, keys - perSide * perSide};
}

Tokens labelsFor(int count, const std::string& typed, const std::vector<std::string>& inFile,
                 const std::optional<PatchedPicture>& picture) {
    const std::vector<std::string> given = splitLabels(typed);
    if (!given.empty() && std::ssize(given) != count) {
        fail(SceneProblem::WrongLabelCount, given.size(), count);
    }
    if (given.empty() && picture) {
        Tokens tokens = tokensLabelled({"[CLS]", "[2]", "[3]", "[4]", "[5]"}, picture->firstToken);
        std::ranges::copy(patchTokens(picture->perSide), std::back_inserter(tokens));
        return tokens;
    }
    return tokensLabelled(given.empty() ? inFile : given, count);
}

Pass passOfArray(const std::string& name, const SavedArray& array, const Scene& scene, const Job& job,
                 const Sources& sources) {
    const SavedReading& reading = scene.saved;
    ArrayLayout layout{array.shape, waysToRead(array.shape, array.stacked)};
    if (layout.ways.empty() ||
        (!reading.axes.empty() && std::ranges::count(layout.ways, reading.axes) == 0)) {
        fail(layout.ways.empty() ? SceneProblem::NotAttention : SceneProblem::WrongAxes, name,
             shapeText(array.shape));
    }
    layout.axes = reading.axes.empty() ? layout.ways.front() : reading.axes;
    if (!std::ranges::equal(
            std::array{layout.length('l'), layout.length('h'), layout.length('q'), layout.length('k')},
            std::array{maxMapsLayers, maxHeads, maxTokens, maxTokens}, std::less_equal())) {
        fail(SceneProblem::NotAttention, name, shapeText(array.shape));
    }
    if (reading.item < 0 || reading.item >= layout.length('b')) {
        fail(SceneProblem::OutOfRange, "item", reading.item + 1LL, 1, layout.length('b'));
    }
    Pass pass{.array = layout};
    pass.readMap = [=, item = reading.item](Stack, int layer, int head) {
        TensorShape indices;
        std::ranges::transform(layout.axes, std::back_inserter(indices), [&](char axis) {
            return axis == 'l' ? layer : axis == 'h' ? head : axis == 'b' ? item : 0;
        });
        Matrix weights = array.slice(indices, layout.axes.find('q'), layout.axes.find('k'));
        if (!areWeights(weights)) {
            fail(SceneProblem::NotWeights, name, shapeText(array.shape));
        }
        return SharedMatrix(std::move(weights));
    };
    const int queries = layout.length('q');
    const int keys = layout.length('k');
    const int layers = layout.length('l');
    const int heads = layout.length('h');
    if (reading.patches) {
        pass.picture = pictureOver(keys, sources.decode(scene.image));
    }
    const bool turned = layout.axes.ends_with('q');
    const std::vector<std::string>& ofRows = turned ? array.labels.columnLabels : array.labels.rowLabels;
    const std::vector<std::string>& ofColumns = turned ? array.labels.rowLabels : array.labels.columnLabels;
    const bool isSelf = queries == keys && splitLabels(reading.queryLabels).empty() &&
                        (ofRows.empty() || ofColumns.empty() || ofRows == ofColumns);
    const Tokens keyTokens =
        labelsFor(keys, reading.labels, isSelf && ofColumns.empty() ? ofRows : ofColumns, pass.picture);
    const auto mapAt = [&](int index) { return pass.readMap({}, index / heads, index % heads); };
    pass.stacks.emplace_back(
        isSelf ? Stack::Encoder : Stack::Cross,
        isSelf ? keyTokens : labelsFor(queries, reading.queryLabels, ofRows, {}), keyTokens,
        // The zeros of one map may come of rounding.
        std::vector(layers, layers * heads > 1 ? maskOfZeros(layers * heads, mapAt, job) : SharedMatrix()),
        heads);
    pass.recordReadMaps(job);
    return pass;
}

} // namespace

bool namesMaps(const std::filesystem::path& path) {
    return namesPickle(path) ||
           std::set<std::string>{"safetensors", "npy", "npz", "csv", "tsv", "txt"}.contains(suffixOf(path));
}

Pass openMaps(const Scene& scene, const Job& job, const Sources& sources) {
    const std::filesystem::path path = Sources().locate(scene.model);
    if (namesPickle(path)) {
        fail(SceneProblem::PickledMaps, scene.model);
    }
    return isOwnFormat(path, scene.saved)
               ? readMaps(scene.model, job)
               : passOfArray(scene.model, readSavedArray(path), scene, job, sources);
}

std::vector<std::string> waysToRead(const TensorShape& shape, bool stacked) {
    if (shape.size() < 2 || shape.size() > 5 || std::ranges::count(shape, 0) > 0) {
        return {};
    }
    // transformers gives a layer as batch × heads, and a batch is usually of one text.
    const std::array<std::vector<std::string>, 4> leading{
        {{""},
         {stacked ? "l" : "h", stacked ? "h" : "l", "b"},
         {shape[0] == 1 ? "bh" : "lh", shape[0] == 1 ? "lh" : "bh", "hl", "lb", "bl", "hb"},
         {shape[0] == 1 && shape[1] > 1 ? "blh" : "lbh", shape[0] == 1 && shape[1] > 1 ? "lbh" : "blh", "lhb",
          "bhl", "hlb", "hbl"}}};
    std::vector<std::string> ways;
    for (const char* last : {"qk", "kq"}) {
        std::ranges::transform(leading.at(shape.size() - 2), std::back_inserter(ways),
                               [&](const std::string& first) { return first + last; });
    }
    return ways;
}

std::vector<std::string> splitLabels(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    std::vector<std::string> labels;
    if ((text.starts_with("['") || text.starts_with("[\"")) && text.ends_with(']')) {
        for (std::size_t at = 1; at < text.size(); at = text.find_first_of("'\"", at + 1)) {
            std::string& label = labels.emplace_back();
            for (const char quote = text[at++]; at + 1 < text.size() && text[at] != quote; ++at) {
                const bool escaped = text[at] == '\\' && (text[at + 1] == quote || text[at + 1] == '\\');
                label += text[escaped ? ++at : at];
            }
        }
        return labels;
    }
    const std::string_view between = text.contains('\n') ? "\r\n" : blanks;
    for (std::size_t at = text.find_first_not_of(between); at < text.size();) {
        const std::size_t end = text.find_first_of(between, at);
        labels.emplace_back(text.substr(at, end - at));
        at = text.find_first_not_of(between, end);
    }
    return labels;
}

} // namespace miradas
