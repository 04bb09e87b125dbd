#include "core/scene/toy/toy.h"

#include "core/base/memory.h"
#include "core/base/random.h"
#include "core/scene/toy/invented.h"
#include "core/scene/toy/meaning.h"
#include "core/scene/toy/mistakes.h"
#include "core/scene/toy/overrides.h"
#include "core/scene/toy/positions.h"
#include "core/scene/toy/sentences.h"
#include "core/tensor/products.h"

#include <numeric>

namespace miradas {
namespace {

std::vector<int> counting(std::size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

class ToyBuilder {
public:
    /// A `corrected` toy is the same without its mistake or, if it has none, without its shuffle.
    ToyBuilder(const Scene& scene, const Job& job, const Sources& sources, bool corrected)
        : m_scene(scene), m_job(job), m_sources(sources),
          m_mistake(corrected ? Mistake::None : scene.toy.mistake),
          m_shuffles(scene.toy.shuffle != 0 && (!corrected || scene.toy.mistake != Mistake::None)),
          m_sentences(sentencesOf(scene)), m_queries(std::ssize(m_sentences.asking())),
          m_keys(std::ssize(m_sentences.keys)), m_widths(widthsOf(scene)) {}

    Pass run() {
        const Model model = makeModel();
        const Stack stack = model.stacks().front();
        const Attention& attention = model.blocks(stack).front().attention;
        StackMaps& maps = m_pass.stacks.emplace_back(stack, m_sentences.asking(), m_sentences.keys,
                                                     std::vector{attention.mask}, attention.heads);
        TracedLayer layer;
        const Activations kept =
            forward(model, {counting(m_keys), counting(m_sentences.queries.size())},
                    {.job = m_job,
                     .interventions = switchingOff(m_scene.headsOff),
                     .onWeights = [&](const HeadAddress& at,
                                      const MatrixView& weights) { maps.record(0, at.head, weights); },
                     .lastLayer = &layer});
        if (m_scene.toy.mistake == Mistake::None && !m_scene.toy.edits.contains("mask")) {
            layer.rules = m_scene.toy.mask;
        }
        m_pass.retrace = [layer](Stack, int, const Job&, const Trace*) { return layer; };
        m_pass.states = [input = kept.stacks.at(stack).layers.front().input.whole(),
                         output = kept.output](const Job&) { return std::vector{input, output}; };
        m_pass.batch = m_sentences.batch;
        return std::move(m_pass);
    }

private:
    bool hasMeaning() const { return m_scene.weights == WeightSource::Meaning; }

    /// Marks the words that neither the lexicon nor the user has given features.
    void markUnknown(Tokens& tokens) {
        const auto x = m_scene.toy.edits.find("x");
        const std::vector<int> given = placesAmong(
            x != m_scene.toy.edits.end() ? x->second.rowLabels : std::vector<std::string>(), tokens);
        std::vector<std::string>& listed = m_pass.wordsWithoutRow;
        for (std::size_t place = 0; place < tokens.size(); ++place) {
            Token& token = tokens[place];
            token.unknown = !token.special && given[place] < 0 && !featuresOf(token);
            if (token.unknown && std::ranges::count(listed, token.label) == 0) {
                listed.push_back(token.label);
            }
        }
    }

    /// The rows of the sentence that answers. With `meaning`, the user's words are the same in both.
    SharedMatrix embedAnswering(bool hasPatches) {
        Matrix rows = embed(m_sentences.keys, hasPatches);
        if (const auto x = m_scene.toy.edits.find("x");
            hasMeaning() && x != m_scene.toy.edits.end() && !x->second.rowLabels.empty()) {
            layOver({x->second.table, {}, x->second.rowLabels}, m_sentences.keys, {}, false, rows);
        }
        return SharedMatrix(std::move(rows));
    }

    /// `values` with the user's numbers laid over it.
    SharedMatrix edited(const std::string& name, Matrix values) {
        m_job.throwIfStopped();
        const auto found = m_scene.toy.edits.find(name);
        if (found == m_scene.toy.edits.end()) {
            return SharedMatrix(std::move(values));
        }
        Override edit = found->second;
        if (name == "x" &&
            m_scene.toy.batchItem != 0) { // The other sentences of a batch share only words with it.
            edit = edit.rowLabels.empty() ? Override() : Override{edit.table, {}, edit.rowLabels};
        }
        // An imported mask joins the rules; an imported matrix replaces the invented one.
        const int unused = layOver(edit, m_sentences.asking(), m_sentences.keys, name == "mask", values);
        m_pass.dormantEdits += name == "x" && hasMeaning() ? 0 : unused; // Added words are a lexicon.
        if (name == "x" && !edit.rowLabels.empty() && !hasMeaning()) {
            m_pass.wordsWithoutRow = tokensNotAmong(edit.rowLabels, m_sentences.asking());
        }
        return SharedMatrix(std::move(values));
    }

    /// A patch's embedding is its few pixels times an invented matrix, as a ViT's is times a learned one.
    Matrix embedPatches() {
        constexpr int patchSide = 4;
        const int side = m_scene.toy.patchesPerSide;
        const RgbImage image = m_sources.decode(m_scene.image);
        m_pass.picture = {resized(image, 224, 224, Resampling::Bilinear), side, 0};
        const SharedMatrix pixels =
            prepareImage(m_pass.picture->image, {.side = side * patchSide, .patchSide = patchSide}).patches;
        const Matrix embeddings = multiply(
            pixels.view(), inventWeight(m_scene, "patches", pixels.columns(), m_scene.toy.modelWidth));
        return hasRoundNumbers(m_scene) ? Matrix((embeddings * 2).array().round() / 2) : embeddings;
    }

    Matrix embed(const Tokens& tokens, bool hasPatches) {
        Matrix embeddings = hasMeaning() ? meaningEmbeddings(tokens) : inventEmbeddings(m_scene, tokens);
        if (hasPatches) {
            embeddings.topRows(m_sentences.patches) = embedPatches();
        }
        if (m_scene.weights != WeightSource::Designed) {
            return embeddings;
        }
        // Padding does not count, or it would change the real tokens' numbers.
        const int longest = std::max<int>(std::ssize(m_sentences.queries), m_keys - m_sentences.padding);
        m_design = design(embeddings, m_scene.toy.heads, longest);
        m_pass.designed = m_design.features;
        return m_design.x;
    }

    SharedMatrix shuffled(const SharedMatrix& embeddings) {
        m_pass.order = shuffledOrder(m_sentences, m_scene.toy.shuffle);
        const Tokens before = m_sentences.keys;
        std::ranges::transform(m_pass.order, m_sentences.keys.begin(),
                               [&](int place) { return before[place]; });
        Matrix moved = embeddings.view()(m_pass.order, Eigen::all);
        if (m_pass.designed) { // Its position features stay where they are.
            const int staying = m_scene.toy.modelWidth - m_pass.designed->words;
            moved.rightCols(staying) = embeddings.view().rightCols(staying);
        }
        return SharedMatrix(std::move(moved));
    }

    /// A model of one layer, whose vocabulary is the sentence: token i has row i. With two sentences, the
    /// encoder is only an embedding and the decoder only cross-attention.
    Model makeModel() {
        const auto embeddingOf = [this](const SharedMatrix& rows) {
            return Embedding{
                .tokens = rows, .positions = addedPositions(m_scene, rows.rows()), .isInput = true};
        };
        const bool hasPatches = m_sentences.patches > 0;
        const bool cross = m_sentences.cross();
        Model model{.topology = cross ? Topology::EncoderDecoder : Topology::Encoder};
        if (hasMeaning()) {
            markUnknown(m_sentences.queries);
            markUnknown(m_sentences.keys);
        }
        if (cross) {
            model.encoder.embedding = embeddingOf(embedAnswering(hasPatches));
        }
        const SharedMatrix asking = edited("x", embed(m_sentences.asking(), hasPatches && !cross));
        Tower& tower = cross ? model.decoder : model.encoder;
        tower.embedding = embeddingOf(m_shuffles ? shuffled(asking) : asking);
        (cross ? tower.crossBlocks : tower.blocks).push_back(makeBlock(makeAttention()));
        return model;
    }

    Linear makeLinear(const std::string& suffix, const Matrix& designed, int rows, int columns) {
        // Narrower matrices are the first columns of the square one, so that sharing heads changes no number.
        const bool withinSquare = rows == m_widths.model && columns <= m_widths.model;
        Matrix weight = designed.size() > 0 ? designed
                        : withinSquare      ? inventWeight(m_scene, "w_" + suffix)
                                            : inventWeight(m_scene, "w_" + suffix, rows, columns);
        if (columns < weight.cols()) {
            weight = weight.leftCols(columns).eval();
        }
        const bool asleep = isFixedAsIdentity(m_scene, "w_" + suffix);
        if (const auto own = m_scene.toy.edits.find("w_" + suffix);
            asleep && own != m_scene.toy.edits.end()) {
            m_pass.dormantEdits += own->second.table.rows() * own->second.table.columns() +
                                   static_cast<int>(own->second.cells.size());
        }
        const SharedMatrix bias = m_scene.toy.projectionBiases
                                      ? SharedMatrix(inventOffsets(m_scene, "b_" + suffix, 1, columns))
                                      : SharedMatrix();
        if (asleep) {
            return {SharedMatrix(std::move(weight)), bias};
        }
        return {edited("w_" + suffix, std::move(weight)), bias};
    }

    SharedMatrix makeMask() {
        MaskRules rules = m_scene.toy.mask;
        std::erase_if(rules, [&](const MaskRule& rule) {
            return m_mistake == Mistake::FutureLeak && rule.kind == MaskKind::Causal;
        });
        const SharedMatrix mask = edited("mask", toyMask(rules, m_sentences, m_scene.toy.patchesPerSide,
                                                         m_mistake != Mistake::ForgottenPadding));
        return countBlocked(mask.view()) > 0 ? mask : SharedMatrix();
    }

    std::vector<SharedMatrix> makeScoreBias(int heads) {
        const SharedMatrix shared =
            m_scene.toy.scoreBias ? edited("bias", Matrix::Zero(m_queries, m_keys)) : SharedMatrix();
        std::vector<SharedMatrix> biases;
        for (const float slope :
             m_scene.toy.positions == Positions::Alibi ? alibiSlopes(heads) : std::vector<float>()) {
            biases.push_back(alibiBias(slope, m_keys));
        }
        for (int head = 0; hasMeaning() && heads > 1 && !m_sentences.cross() && head < heads; ++head) {
            biases.push_back(nearnessBias(static_cast<Relation>(head), m_keys));
        }
        if (biases.empty()) {
            return std::vector(m_scene.toy.scoreBias ? heads : 0, shared);
        }
        if (!shared.view().isZero(0)) { // A sum takes a whole matrix for each head.
            requireMemory(sizeof(float) * heads * m_queries * m_keys);
            for (SharedMatrix& bias : biases) {
                bias = SharedMatrix(bias.view() + shared.view());
            }
        }
        return biases;
    }

    Attention makeAttention() {
        const auto [width, headWidth, valueWidth] = m_widths;
        const int heads = m_scene.toy.heads;
        const int sharedHeads = m_scene.toy.keyValueHeads == 0 ? heads : m_scene.toy.keyValueHeads;
        const MeaningWeights designed =
            hasMeaning() ? meaningWeights(heads) : MeaningWeights{m_design.query, m_design.key};
        Attention attention{.query = makeLinear("q", designed.query, width, heads * headWidth),
                            .key = makeLinear("k", designed.key, width, sharedHeads * headWidth),
                            .value = makeLinear("v", designed.value, width, sharedHeads * valueWidth),
                            .output = makeLinear("o", designed.output, heads * valueWidth, width),
                            .heads = heads,
                            .divisor = m_scene.toy.scales ? std::nullopt : std::optional(1.0F),
                            .mask = makeMask()};
        if (m_scene.toy.softCap > 0) {
            attention.cap = {static_cast<float>(m_scene.toy.softCap)};
        }
        if (m_scene.toy.positions == Positions::Rope) {
            attention.rotation = Rotate{rotationFrequencies(headWidth, 10000), m_scene.toy.positionOffset};
        }
        if (m_scene.toy.dropoutPercent > 0 && (m_scene.toy.training || m_mistake == Mistake::DropoutOn)) {
            addDropout(attention, m_scene.toy.dropoutPercent, m_scene.toy.dropoutSeed + m_scene.toy.batchItem,
                       m_queries, m_keys);
        }
        if (m_scene.toy.mistake == Mistake::Overflow) {
            attention.divisor = std::sqrt(static_cast<float>(headWidth)) / overflowFactor;
        }
        breakAttention(attention, m_mistake, m_queries, m_keys);
        if (m_scene.toy.normsHeads) {
            attention.queryNorm = attention.keyNorm =
                Norm{{1e-6F, false}, SharedMatrix(Matrix::Ones(1, attention.headWidth()))};
        }
        attention.scoreBias = makeScoreBias(attention.heads);
        return attention;
    }

    Block makeBlock(const Attention& attention) const {
        if (m_scene.block == BlockKind::None) { // With `meaning`, what attention finds is added to the word.
            return {attention, hasMeaning() ? std::optional(Branch()) : std::nullopt};
        }
        const int width = m_widths.model;
        const int hidden = 4 * width;
        const Norm norm{{}, SharedMatrix(Matrix::Ones(1, width)), SharedMatrix(Matrix::Zero(1, width))};
        const Branch branch =
            m_scene.block == BlockKind::PreNorm ? Branch{.before = norm} : Branch{.afterSum = norm};
        return {attention, branch,
                Mlp{.up = {SharedMatrix(inventWeight(m_scene, "w_up", width, hidden))},
                    .activation = {Activation::Relu},
                    .down = {SharedMatrix(inventWeight(m_scene, "w_down", hidden, width))},
                    .branch = branch}};
    }

    const Scene& m_scene;
    const Job& m_job;
    const Sources& m_sources;
    Mistake m_mistake;
    bool m_shuffles;
    ToySentences m_sentences;
    int m_queries;
    int m_keys;
    ToyWidths m_widths;
    Design m_design;
    Pass m_pass;
};

} // namespace

Pass runToy(const Scene& scene, const Job& job, const Sources& sources) {
    Pass pass = ToyBuilder(scene, job, sources, false).run();
    if (scene.toy.mistake != Mistake::None || scene.toy.shuffle != 0) {
        pass.reference = std::make_shared<const Pass>(ToyBuilder(scene, job, sources, true).run());
    }
    return pass;
}

} // namespace miradas
