#pragma once

#include "core/analysis/why/methods.h"
#include "core/scene/answer.h"

// What `miradas predict` and `miradas explain` print.

namespace miradas {

std::string predictionJson(const Prediction& prediction);

std::string explanationJson(const Question& question, const std::vector<LensLayer>& lens);
std::string explanationJson(const Question& question, const Attribution& shares);
/// Of ablation or patching.
std::string explanationJson(const Question& question, const Matrix& effects);

} // namespace miradas
