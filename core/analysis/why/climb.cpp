#include "core/analysis/why/climb.h"

#include "core/attention/stages.h"

namespace miradas {
namespace {

constexpr int shownAnswers = 7;

std::vector<Sublayer> sublayersOf(const Pass& pass, Stack stack, int token, const Job& job) {
    std::vector<Sublayer> all;
    for (const LayerWrites& writes : pathOfToken(pass.model->model, *pass.kept, stack, token, job)) {
        all.push_back({writes.place, false, writes.input, writes.attention, writes.joined, writes.heads});
        if (!writes.mlp.empty()) {
            all.push_back({writes.place, true, writes.joined, writes.mlp, writes.output, {}, writes.neurons});
        }
    }
    return all;
}

void addWords(Climb& climb, const LoadedModel& loaded, const Job& job) {
    constexpr int shownWords = 3;
    std::vector<Sublayer>& sublayers = climb.sublayers;
    const int count = std::ssize(sublayers);
    Matrix streams(count + 1, loaded.model.width());
    Matrix added(count, streams.cols());
    streams.row(0) = sublayers.front().before.view();
    for (int index = 0; index < count; ++index) {
        streams.row(index + 1) = sublayers[index].after.view();
        added.row(index) = sublayers[index].added.view();
    }
    std::vector<Words> says = wordsOfStream(loaded, SharedMatrix(streams), shownAnswers, job);
    climb.likeliest = says.back();
    for (Words& words : says) {
        words.resize(std::min<std::size_t>(words.size(), shownWords));
    }
    const std::vector<DirectPath::Push> pushes =
        obstacleToDirectPath(loaded.model, answeringStack(loaded.model))
            ? std::vector<DirectPath::Push>(count)
            : DirectPath(loaded, sublayers.back().after).pushesOf(added, shownWords, job);
    for (int index = 0; index < count; ++index) {
        sublayers[index].saysBefore = says[index];
        sublayers[index].favours = pushes[index].favoured;
        sublayers[index].saysAfter = says[index + 1];
    }
}

void addStarts(Climb& climb, const Asked& asked, const Job& job) {
    const Weights& table = asked.model().head->table;
    const std::vector<int> passage = passageOf(asked.tokens);
    std::vector<int> places;
    for (const Candidate& each : asked.candidates(asked.logits, shownAnswers)) {
        climb.likeliest.push_back({each.id, each.label, each.probability});
        places.push_back(passage[each.id]);
    }
    climb.read = table.block(0, 0, 1, table.columns()).widened();
    climb.rows = lastOutput(asked.model(), asked.pass, job).view()(places, Eigen::all);
}

} // namespace

const Sublayer& Climb::at(LayerPlace place, bool mlp) const {
    const auto attention = std::ranges::find(sublayers, place, &Sublayer::place);
    return mlp && attention + 1 != sublayers.end() && attention[1].mlp ? attention[1] : *attention;
}

int sourceOf(const Pass& pass, int position) {
    const StackMaps& maps = pass.maps(Stack::Cross);
    const auto isWord = [](const Token& token) {
        return !token.special && std::ranges::any_of(token.label, [](unsigned char byte) {
            return byte >= 0x80 || std::isalnum(byte) != 0;
        });
    };
    std::vector<float> received(maps.keys.size());
    for (const std::vector<HeadMap>& layer : maps.layers) {
        for (const HeadMap& head : layer) {
            for (int key = 0; key < std::ssize(received); ++key) {
                received[key] +=
                    isWord(maps.keys[key]) ? head.weights(position / maps.pool, key / maps.pool) : 0;
            }
        }
    }
    return static_cast<int>(std::ranges::max_element(received) - received.begin());
}

Climb climbOf(const Pass& pass, int position, const Job& job) {
    const Model& model = pass.model->model;
    const Stack top = answeringStack(model);
    Climb climb{sublayersOf(pass, top, position, job)};
    const SharedMatrix stream = climb.sublayers.back().after;
    climb.state = withFinalNorm({job}, model.tower(top), {stream}).values;
    if (const std::optional<Norm>& norm = model.tower(top).finalNorm) {
        climb.spread = norm->operation.spreadOf(stream.view());
    }
    if (leadsToWords(*pass.model, top)) {
        addWords(climb, *pass.model, job);
        labelForPlace(climb.likeliest, pass, position);
        for (Sublayer& each : climb.sublayers) {
            for (Words* words : {&each.saysBefore, &each.favours, &each.saysAfter}) {
                labelForPlace(*words, pass, position);
            }
        }
        climb.read = rowsForTable({job}, *model.head, {climb.state}).values;
        climb.rows.resize(std::ssize(climb.likeliest), climb.read.columns());
        for (int rank = 0; rank < climb.rows.rows(); ++rank) {
            model.head->table.widenRow(climb.likeliest[rank].id, &climb.rows(rank, 0));
        }
    } else if (hasAnswer(pass)) {
        addStarts(climb, askAt(pass, position, job), job);
    }
    if (model.topology == Topology::EncoderDecoder) {
        climb.sourceToken = sourceOf(pass, position);
        const std::vector<Sublayer> encoder = sublayersOf(pass, Stack::Encoder, climb.sourceToken, job);
        climb.sublayers.insert(climb.sublayers.begin(), encoder.begin(), encoder.end());
    }
    embed({.job = job, .trace = &climb.embedding}, model, pass.kept->input, model.stacks().front(), 0,
          stages::residual);
    return climb;
}

Stretch Stretch::around(int position, int tokens, int most) {
    const int count = std::min(tokens, most);
    // It is counted from the end and moves by halves, so that a click on a neighbour seldom shifts it.
    const int half = std::max(1, count / 2);
    return {std::max(0, tokens - count - std::max(0, tokens - count - position + half) / half * half), count};
}

LensGrid lensGridOf(const Pass& pass, int position, const Job& job) {
    constexpr int mostPositions = 14;
    const Model& model = pass.model->model;
    const Stack stack = answeringStack(model);
    LensGrid grid{Stretch::around(position, std::ssize(pass.maps(stack).queries), mostPositions)};
    const auto [first, count] = grid.stretch;
    const std::vector<KeptLayer>& layers = pass.kept->stacks.at(stack).layers;
    Matrix streams(layers.size() * count, model.width());
    for (int layer = 1; layer < std::ssize(layers); ++layer) {
        streams.middleRows((layer - 1) * count, count) =
            layers[layer].input.whole().rowsBetween(first, first + count).view();
    }
    const LayerPlace last = layersOfTower(model, stack).back();
    const Block& block = model.blocks(last.stack)[last.layer];
    streams.bottomRows(count) = retrace(model, *pass.kept, last.stack, last.layer, job, Reach::Block)
                                    .trace.at(streamAfter(block, true))
                                    .values.view()
                                    .middleRows(first, count);
    std::vector<Words> words = wordsOfStream(*pass.model, SharedMatrix(std::move(streams)), 1, job);
    grid.layers.resize(layers.size());
    for (int row = 0; row < std::ssize(words); ++row) {
        labelForPlace(words[row], pass, first + row % count);
        grid.layers[row / count].push_back(words[row].front());
    }
    return grid;
}

std::optional<int> tokenAnswering(const Pass& pass, int position) {
    const Model& model = pass.model->model;
    if (model.answers() != Answers::Tokens) {
        return std::nullopt;
    }
    const std::vector<int>& ids = queryIds(model, pass.kept->input, answeringStack(model));
    const int place = model.generates() ? position + 1 : position;
    return place < std::ssize(ids) && (model.generates() || ids[place] != pass.model->tokenizer->maskId())
               ? std::optional(ids[place])
               : std::nullopt;
}

} // namespace miradas
