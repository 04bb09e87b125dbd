#include "core/scene/scene.h"

#include "core/attention/error.h"

namespace miradas {
namespace {

std::string listOf(const std::vector<int>& numbers) {
    std::string list;
    for (const int number : numbers) {
        list += (list.empty() ? "" : ", ") + std::to_string(number);
    }
    return list;
}

} // namespace

std::vector<int> divisorsOf(int number, int limit) {
    std::vector<int> divisors;
    for (int candidate = 1; candidate <= std::min(number, limit); ++candidate) {
        if (number % candidate == 0) {
            divisors.push_back(candidate);
        }
    }
    return divisors;
}

void validate(const Scene& scene) {
    if (scene.text.size() > maxTextBytes) {
        fail(SceneProblem::TextTooLong, maxTextBytes);
    }
    if (scene.modelWidth < minModelWidth || scene.modelWidth > maxModelWidth) {
        fail(SceneProblem::WidthOutOfRange, scene.modelWidth, minModelWidth, maxModelWidth);
    }
    if (scene.heads < 1 || scene.heads > maxHeads) {
        fail(SceneProblem::HeadsOutOfRange, scene.heads, maxHeads);
    }
    if (scene.modelWidth % scene.heads != 0) {
        fail(SceneProblem::HeadsDoNotDivide, scene.heads, scene.modelWidth,
             listOf(divisorsOf(scene.modelWidth, maxHeads)));
    }
}

} // namespace miradas
