#include "core/analysis/survey.h"

#include "core/analysis/evaluate.h"
#include "core/scene/model_run.h"
#include "core/tensor/products.h"
#include "core/text/words.h"

namespace miradas {
namespace {

Matrix meanOfHeads(const Pass& pass, const StackMaps& maps, int layer, const Job& job) {
    Matrix sum = Matrix::Zero(maps.queries.size(), maps.keys.size());
    pass.forEachHead(maps.stack, layer, job,
                     [&](int, const SharedMatrix& weights) { sum += weights.view(); });
    return sum / maps.headCount();
}

/// Abnar and Zuidema (2020): the product of every layer's mean so far, each averaged with the identity,
/// which stands for the residual connection.
Matrix rollout(const Pass& pass, const StackMaps& maps, int lastLayer, const Job& job) {
    Matrix flow;
    for (int layer = 0; layer <= lastLayer; ++layer) {
        job.report(static_cast<float>(layer) / static_cast<float>(lastLayer + 1));
        Matrix mixed = meanOfHeads(pass, maps, layer, job) / 2;
        mixed.diagonal().array() += 0.5F;
        flow = layer == 0 ? mixed : multiply(mixed, flow);
    }
    return flow;
}

ShownMap showMap(const Pass& pass, const HeadAddress& focus, const SurveyOptions& options, const Job& job,
                 SharedMatrix weights) {
    const StackMaps& maps = pass.maps(focus.stack);
    if (options.map != MapKind::Head) {
        const bool rolls = options.map == MapKind::Rollout && maps.stack != Stack::Cross;
        weights = SharedMatrix(rolls ? rollout(pass, maps, focus.layer, job)
                                     : meanOfHeads(pass, maps, focus.layer, job));
    } else if (weights.empty()) {
        pass.forEachHead(maps.stack, focus.layer, job, [&](int head, const SharedMatrix& each) {
            weights = head == focus.head ? each : weights;
        });
    }
    ShownMap shown{groupTokens(maps.queries, options.mergeWords, false),
                   groupTokens(maps.keys, options.mergeWords, options.hideSpecial)};
    shown.weights = SharedMatrix(regroup(weights.view(), shown.queries, shown.keys));
    shown.largest = largestMagnitude(shown.weights.view());
    const Matrix unhidden = regroup(weights.view(), shown.queries, groupTokens(maps.keys, false, false));
    for (int row = 0; row < unhidden.rows(); ++row) {
        shown.hidden.push_back(std::max(0.0F, unhidden.row(row).sum() - shown.weights.view().row(row).sum()));
    }
    // Rollout carries weight across pairs that a single layer's mask blocks, unless the mask is causal.
    if (!maps.fullMask().empty() && (options.map != MapKind::Rollout || maps.stack == Stack::Decoder)) {
        const Matrix allowed =
            regroup((maps.fullMask().view().array() != blocked).cast<float>().matrix().eval(), shown.queries,
                    shown.keys);
        shown.mask =
            SharedMatrix((allowed.array() > 0).select(Matrix::Zero(allowed.rows(), allowed.cols()), blocked));
    }
    return shown;
}

std::vector<SharedWord> sharedWordsOf(const Pass& first, const Pass& second, const Job& job) {
    const std::array passes{&first, &second};
    std::array<Grouping, 2> words;
    std::array<std::vector<SharedMatrix>, 2> states;
    for (std::size_t side = 0; side < 2; ++side) {
        words.at(side) = groupTokens(passes.at(side)->stacks.front().queries, true, true);
        states.at(side) = passes.at(side)->states(job);
    }
    const auto vectorOf = [&](std::size_t side, int word, std::size_t layer) {
        const auto rows = states.at(side)[layer].view();
        Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(rows.cols());
        for (int token = words.at(side).firstOf[word];
             token < rows.rows() && words.at(side).groupOf[token] == word; ++token) {
            sum += rows.row(token);
        }
        return sum.normalized().eval();
    };
    const auto lastPlaces = [&](std::size_t side) {
        std::map<long long, int> places;
        for (int word = 0; word < std::ssize(words.at(side).tokens); ++word) {
            places[wordToken(words.at(side).tokens[word].label, 0).id] = word;
        }
        return places;
    };
    const std::map<long long, int> there = lastPlaces(1);
    std::map<int, SharedWord, std::greater<>> byPlace;
    for (const auto& [id, word] : lastPlaces(0)) {
        for (std::size_t layer = 0; there.contains(id) && layer < states[0].size(); ++layer) {
            byPlace[word].word = words[0].tokens[word].label;
            byPlace[word].similarity.push_back(
                vectorOf(0, word, layer).dot(vectorOf(1, there.at(id), layer)));
        }
    }
    std::vector<SharedWord> shared;
    std::ranges::transform(byPlace, std::back_inserter(shared),
                           [](const auto& entry) { return entry.second; });
    return shared;
}

void addComparison(Survey& survey, const Result& result, const Context& context, const Survey* earlier) {
    if (earlier != nullptr && earlier->otherPass &&
        context.previous->scene.comparison == result.scene.comparison) {
        survey.otherPass = earlier->otherPass;
        survey.sharedWords = earlier->sharedWords;
    } else {
        survey.otherPass = runScene(withText(result.scene, result.scene.comparison), context);
        survey.sharedWords = sharedWordsOf(*result.pass, *survey.otherPass, context.job);
    }
    survey.other = showMap(*survey.otherPass, result.focus, survey.options, context.job, {});
}

void addFindings(Survey& survey, const Result& result, const Context& context, const Survey* earlier) {
    const auto asking = [](const Result& each, const Survey& by) {
        return std::tie(each.scene.answer, each.scene.rival, each.scene.comparison, each.focus.stack,
                        by.options.method);
    };
    survey.findings = earlier != nullptr && earlier->findings &&
                              asking(*context.previous, *earlier) == asking(result, survey)
                          ? earlier->findings
                          : findingsOf(result, survey.options.method, context);
    if (survey.findings) {
        survey.written = writtenWordsOf(result, survey.findings->question, context.job);
    }
}

void addPrediction(Survey& survey, const Result& result, const Context& context, const Survey* earlier) {
    if (earlier != nullptr && earlier->prediction) {
        survey.prediction = earlier->prediction;
        survey.original = earlier->original;
        return;
    }
    try {
        survey.prediction = predict(result.scene, context.job, context.sources);
        if (!result.scene.headsOff.empty()) {
            Scene whole = result.scene;
            whole.headsOff.clear();
            survey.original = predict(whole, context.job, context.sources);
        }
    } catch (const Error&) {
        survey.prediction.reset(); // The same input has just been run, so there is simply nothing to predict.
    }
}

} // namespace

Grouping groupTokens(const Tokens& tokens, bool mergeWords, bool hideSpecial) {
    const bool hides = hideSpecial && !std::ranges::all_of(tokens, &Token::special);
    Grouping grouping;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const Token& token = tokens[index];
        const bool continues = mergeWords && index > 0 && token.word >= 0 &&
                               token.word == tokens[index - 1].word && !token.special;
        const bool hidden = hides && token.special;
        if (!hidden && (!continues || grouping.groupOf.back() < 0)) {
            grouping.firstOf.push_back(index);
            grouping.tokens.push_back(token);
            if (mergeWords && !token.wordText.empty()) {
                grouping.tokens.back().label = token.wordText;
            }
        }
        grouping.groupOf.push_back(hidden ? -1 : static_cast<int>(grouping.tokens.size()) - 1);
    }
    return grouping;
}

Matrix regroup(const MatrixView& weights, const Grouping& queries, const Grouping& keys) {
    Matrix grouped = Matrix::Zero(queries.tokens.size(), keys.tokens.size());
    Eigen::ArrayXf pieces = Eigen::ArrayXf::Zero(grouped.rows());
    for (int query = 0; query < weights.rows(); ++query) {
        const int row = queries.groupOf[query];
        if (row < 0) {
            continue;
        }
        ++pieces[row];
        for (int key = 0; key < weights.cols(); ++key) {
            if (keys.groupOf[key] >= 0) {
                grouped(row, keys.groupOf[key]) += weights(query, key);
            }
        }
    }
    grouped.array().colwise() /= pieces;
    return grouped;
}

Survey surveyOf(const Result& result, const SurveyOptions& options, const Context& context) {
    const Result* previous = context.previous;
    const Survey* earlier =
        previous != nullptr && previous->pass == result.pass ? previous->survey.get() : nullptr;
    const StackMaps& maps = result.maps();
    Survey survey{options, showMap(*result.pass, result.focus, options, context.job,
                                   result.trace.at(stages::weights(result.focus.head)).values)};

    const bool regrouped = survey.shown.queries.tokens.size() != maps.queries.size() ||
                           survey.shown.keys.tokens.size() != maps.keys.size();
    if (earlier != nullptr && previous->focus.stack == maps.stack &&
        earlier->options.mergeWords == options.mergeWords &&
        earlier->options.hideSpecial == options.hideSpecial) {
        survey.thumbnails = earlier->thumbnails;
    } else if (regrouped && maps.pool == 1) {
        for (const std::vector<HeadMap>& layer : maps.layers) {
            std::ranges::transform(layer, std::back_inserter(survey.thumbnails.emplace_back()),
                                   [&](const HeadMap& head) {
                                       return SharedMatrix(regroup(head.weights.view(), survey.shown.queries,
                                                                   survey.shown.keys));
                                   });
        }
    }
    if (options.panel == Panel::Compare && !result.scene.comparison.empty() && result.pass->states &&
        !result.pass->picture) {
        addComparison(survey, result, context, earlier);
    } else if (options.panel == Panel::Path) {
        survey.paths =
            earlier != nullptr && !earlier->paths.empty() && previous->scene.poles == result.scene.poles
                ? earlier->paths
                : wordPathsOf(result, context);
    } else if (options.panel == Panel::Why) {
        addFindings(survey, result, context, earlier);
    }
    if (options.panel == Panel::Prediction || (options.panel == Panel::Why && !survey.findings)) {
        addPrediction(survey, result, context, earlier);
    }
    return survey;
}

std::vector<RankedHead> rankHeads(const Result& result, HeadOrder order, int query, int key) {
    const StackMaps& maps = result.maps();
    const Survey& survey = *result.survey;
    std::vector<RankedHead> heads;
    for (int layer = 0; layer < maps.layerCount(); ++layer) {
        for (int head = 0; head < maps.headCount(); ++head) {
            const HeadMap& map = maps.layers[layer][head];
            float score = 0;
            if (survey.findings && survey.findings->heads.size() > 0) {
                score = std::abs(survey.findings->heads(layer, head));
            } else if (order == HeadOrder::Pair) {
                score = survey.thumbnails.empty()
                            ? map.weights(survey.shown.queries.firstOf[query] / maps.pool,
                                          survey.shown.keys.firstOf[key] / maps.pool)
                            : survey.thumbnails[layer][head](query, key);
            } else if (order != HeadOrder::Layer) {
                score = map.scores[static_cast<Pattern>(static_cast<int>(order) - 1)];
            }
            heads.push_back({layer, head, std::isnan(score) ? 0 : score});
        }
    }
    std::ranges::stable_sort(heads, std::greater(), &RankedHead::score);
    return heads;
}

} // namespace miradas
