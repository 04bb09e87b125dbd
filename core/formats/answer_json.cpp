#include "core/formats/answer_json.h"

#include <nlohmann/json.hpp>

namespace miradas {
namespace {

using AnswerJson = nlohmann::ordered_json;

AnswerJson candidatesJson(const std::vector<Candidate>& candidates) {
    AnswerJson list = AnswerJson::array();
    for (const Candidate& candidate : candidates) {
        list.push_back(
            {{"id", candidate.id}, {"label", candidate.label}, {"probability", candidate.probability}});
        if (candidate.chance) {
            list.back()["chance"] = *candidate.chance;
        }
    }
    return list;
}

AnswerJson gridJson(const Matrix& grid) {
    AnswerJson rows = AnswerJson::array();
    for (const auto& row : grid.rowwise()) {
        rows.push_back(std::vector<float>(row.begin(), row.end()));
    }
    return rows;
}

std::string withQuestion(const Question& question, const AnswerJson& findings) {
    const auto named = [&](int id) { return AnswerJson{{"id", id}, {"label", question.asked.label(id)}}; };
    AnswerJson json{{"answer", named(question.answer)}};
    if (question.rival) {
        json["versus"] = named(*question.rival);
    }
    json["measure"] = question.measure();
    json.update(findings);
    return json.dump(2) + "\n";
}

} // namespace

std::string predictionJson(const Prediction& prediction) {
    AnswerJson json{{"candidates", candidatesJson(prediction.candidates)}};
    if (prediction.continuation) {
        json["continuation"] = *prediction.continuation;
    }
    if (prediction.score) {
        json["score"] = *prediction.score;
    }
    for (const Tag& tag : prediction.tags) {
        json["tags"].push_back(
            {{"token", tag.token}, {"label", tag.label}, {"probability", tag.probability}});
    }
    if (!prediction.spans.empty()) {
        json["answer"] = prediction.candidates.front().label;
    }
    if (!prediction.unknownWords.empty()) {
        json["unknown_words"] = prediction.unknownWords;
    }
    return json.dump(2) + "\n";
}

std::string explanationJson(const Question& question, const std::vector<LensLayer>& lens) {
    AnswerJson json;
    for (const LensLayer& layer : lens) {
        json["layers"].push_back(candidatesJson(layer.candidates));
        json["answer_probabilities"].push_back(layer.answerProbability);
        json["measures"].push_back(layer.measure);
    }
    return withQuestion(question, json);
}

std::string explanationJson(const Question& question, const Attribution& shares) {
    return withQuestion(question,
                        {{"heads", gridJson(shares.heads)}, {"rest", shares.rest}, {"mlps", shares.mlps}});
}

std::string explanationJson(const Question& question, const Matrix& effects) {
    return withQuestion(question, {{"heads", gridJson(effects)}});
}

} // namespace miradas
