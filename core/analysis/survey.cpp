#include "core/analysis/survey.h"

#include "core/analysis/evaluate.h"
#include "core/text/words.h"

namespace miradas {
namespace {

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
    survey.other = showMap(*survey.otherPass, result.focus, survey.options, context.job);
}

void addPrediction(Survey& survey, const Result& result, const Job& job, const Survey* earlier) {
    constexpr int shownShifts = 6;
    const Pass& pass = *result.pass;
    if (earlier != nullptr && earlier->prediction) {
        survey.prediction = earlier->prediction;
        survey.original = earlier->original;
        survey.shifts = earlier->shifts;
    } else if (pass.answerPosition && (pass.model->model.head->reading != PredictionHead::Reading::Amounts ||
                                       pass.model->model.scores())) {
        const Asked asked = askAt(pass, *pass.answerPosition, job);
        survey.prediction = predict(asked, result.scene.pair, job);
        if (result.intactPass) {
            const Asked intact = askAt(*result.intactPass, asked.position, job);
            survey.original = predict(intact, result.scene.pair, job);
            survey.shifts = survey.prediction->spans.empty()
                                ? shiftsOfAnswers(intact, asked.logits, shownShifts)
                                : shiftsOfSpans(*survey.original, *survey.prediction, shownShifts);
        }
    }
}

/// Where the maps are pooled, it is the largest weight near the pair.
float weightOfPair(const HeadMap& map, int pool, const ShownMap& shown, int query, int key) {
    if (pool > 1) {
        return map.weights(shown.queries.firstOf[query] / pool, shown.keys.firstOf[key] / pool);
    }
    const auto piecesOf = [](const Grouping& groups, int group) {
        return Eigen::seqN(groups.firstOf[group], std::ranges::count(groups.groupOf, group));
    };
    return map.weights.view()(piecesOf(shown.queries, query), piecesOf(shown.keys, key))
        .rowwise()
        .sum()
        .mean();
}

} // namespace

Survey surveyOf(const Result& result, const SurveyOptions& options, const Context& context) {
    const Result* previous = context.previous;
    const Survey* earlier =
        previous != nullptr && previous->pass == result.pass ? previous->survey.get() : nullptr;
    Survey survey{options, showMap(*result.pass, result.focus, options, context.job,
                                   result.trace.at(stages::weights(result.focus.head)).values)};
    const auto look = [](const SurveyOptions& of) {
        return std::tuple(of.mergeWords, of.hideSpecial, of.hideFirst, of.map == MapKind::Handed);
    };
    survey.thumbnails =
        earlier != nullptr && previous->focus.stack == result.focus.stack &&
                look(earlier->options) == look(options)
            ? earlier->thumbnails
            : thumbnailsLike(survey.shown, *result.pass, result.focus.stack, options, context.job);

    if (options.panel == Panel::Compare && !result.scene.comparison.empty() && result.pass->states &&
        result.pass->readsWords()) {
        addComparison(survey, result, context, earlier);
    } else if (options.panel == Panel::Path) {
        survey.paths =
            earlier != nullptr && !earlier->paths.empty() && previous->scene.poles == result.scene.poles
                ? earlier->paths
                : wordPathsOf(result, context);
    } else if (options.panel == Panel::Prediction) {
        addPrediction(survey, result, context.job, earlier);
    }
    return survey;
}

std::vector<RankedHead> rankHeads(const Result& result, HeadOrder order, int query, int key) {
    if (const Effects* effects = effectsOrdering(result, order)) {
        return effects->ranked();
    }
    // A translator may write something of another length once it is tampered with.
    const bool comparable = result.intactPass && result.intactPass->maps(result.focus.stack).queries.size() ==
                                                     result.maps().queries.size();
    const StackMaps& maps = comparable || (result.intactPass && order != HeadOrder::Pair)
                                ? result.intactPass->maps(result.focus.stack)
                                : result.maps();
    std::vector<RankedHead> heads;
    for (int layer = 0; layer < maps.layerCount(); ++layer) {
        for (int head = 0; head < maps.headCount(); ++head) {
            const HeadMap& map = maps.layers[layer][head];
            float score = 0;
            if (order == HeadOrder::Pair) {
                score = weightOfPair(map, maps.pool, result.survey->shown, query, key);
            } else if (order == HeadOrder::Alignment) {
                score = map.alignment;
            } else if (order != HeadOrder::Layer && !methodOf(order)) {
                score = map.scores[static_cast<Pattern>(static_cast<int>(order) - 1)];
            }
            heads.push_back({layer, head, std::isnan(score) ? 0 : score});
        }
    }
    std::ranges::stable_sort(heads, std::greater(), &RankedHead::score);
    return heads;
}

const Effects* effectsOrdering(const Result& result, HeadOrder order) {
    const Effects* effects = result.findings ? result.findings->effects.get() : nullptr;
    return effects != nullptr && effects->method == methodOf(order) && effects->stack == result.focus.stack &&
                   effects->heads.size() > 0 && !effects->pending()
               ? effects
               : nullptr;
}

} // namespace miradas
