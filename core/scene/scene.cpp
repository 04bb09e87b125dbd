#include "core/scene/scene.h"

#include "core/base/error.h"

#include <numeric>
#include <utility>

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
    const auto requireRange = [](const char* name, long long value, int least, int greatest) {
        if (value < least || value > greatest) {
            fail(SceneProblem::OutOfRange, name, value, least, greatest);
        }
    };
    const auto refuseIf = [](bool condition, SceneProblem problem, const auto&... arguments) {
        if (condition) {
            fail(problem, arguments...);
        }
    };
    const auto tooLong = [](const std::string& text) { return text.size() > maxTextBytes; };
    refuseIf(tooLong(scene.text) || tooLong(scene.target) || tooLong(scene.comparison) ||
                 std::ranges::any_of(scene.toy.batch, tooLong),
             SceneProblem::TextTooLong, maxTextBytes);
    requireRange("d_model", scene.toy.modelWidth, minModelWidth, maxModelWidth);
    requireRange("heads", scene.toy.heads, 1, maxHeads);
    requireRange("offset", scene.toy.positionOffset, 0, maxPositionOffset);
    requireRange("dropout (%)", scene.toy.dropoutPercent, 0, 90);
    requireRange("batch", std::ssize(scene.toy.batch) + 1, 1, maxBatch);
    requireRange("item", scene.toy.batchItem + 1LL, 1, static_cast<int>(scene.toy.batch.size()) + 1);
    requireRange("patches", scene.toy.patchesPerSide, 1, maxPatchesPerSide);
    refuseIf(scene.toy.modelWidth % scene.toy.heads != 0, SceneProblem::HeadsDoNotDivide, scene.toy.heads,
             scene.toy.modelWidth, listOf(divisorsOf(scene.toy.modelWidth, maxHeads)));
    refuseIf(scene.toy.keyValueHeads < 0 ||
                 (scene.toy.keyValueHeads > 0 && scene.toy.heads % scene.toy.keyValueHeads != 0),
             SceneProblem::KeyValueHeadsDoNotDivide, scene.toy.keyValueHeads, scene.toy.heads);
    if (!scene.isToy()) {
        return;
    }
    const int headWidth = scene.toy.modelWidth / scene.toy.heads;
    refuseIf(scene.toy.positions == Positions::Rope && headWidth % 2 != 0, SceneProblem::RotationNeedsPairs,
             headWidth);
    refuseIf(scene.weights == WeightSource::Designed && scene.toy.positions != Positions::None,
             SceneProblem::DesignedHasPositions);
    refuseIf(!scene.toy.batch.empty() && scene.toy.reading != Reading::Words, SceneProblem::BatchOfImages);
    if (!scene.target.empty()) {
        const auto comparesPlaces = [](const MaskRule& rule) {
            return rule.kind != MaskKind::Padding && rule.kind != MaskKind::None;
        };
        refuseIf(std::ranges::any_of(scene.toy.mask, comparesPlaces), SceneProblem::CrossMask);
        refuseIf(scene.toy.positions == Positions::Rope || scene.toy.positions == Positions::Alibi,
                 SceneProblem::CrossPositions);
        refuseIf(!scene.toy.batch.empty() || scene.toy.shuffle != 0, SceneProblem::CrossNeedsPlainSentences);
    }
}

void setHeads(Scene& scene, int heads) {
    scene.toy.heads = heads;
    scene.toy.keyValueHeads = scene.toy.keyValueHeads == 0 ? 0 : std::gcd(scene.toy.keyValueHeads, heads);
}

void setModel(Scene& scene, WeightSource source, const std::string& name) {
    scene.weights = source;
    const bool carried = std::exchange(scene.checkpoint, {}).files != nullptr;
    if (std::exchange(scene.model, name) != name || carried) {
        scene.headsOff.clear();
    }
}

void switchOn(Scene& scene, Mistake mistake) {
    scene.toy.mistake = mistake;
    const bool needsMask =
        (mistake == Mistake::InvertedMask || mistake == Mistake::LateMask) && scene.toy.mask.empty();
    if (mistake == Mistake::BlockedRow) {
        scene.toy.mask = parseMask("padding:2+local:1"); // The last [PAD] can reach only other [PAD]s.
    } else if (mistake == Mistake::FutureLeak || needsMask) {
        scene.toy.mask = parseMask(needsMask && !scene.target.empty() ? "padding:2" : "causal");
    } else if (mistake == Mistake::ForgottenPadding && paddingOf(scene.toy.mask) == 0 &&
               scene.toy.batch.empty()) {
        scene.toy.mask = parseMask("padding:2");
    } else if (mistake == Mistake::DropoutOn) {
        scene.toy.dropoutPercent = scene.toy.dropoutPercent == 0 ? 30 : scene.toy.dropoutPercent;
        scene.toy.training = false;
    } else if (mistake == Mistake::UnevenHeads) {
        // The least width that can be cut unevenly, into heads of two numbers for RoPE.
        const int least = scene.toy.positions == Positions::Rope ? 8 : 3;
        scene.toy.modelWidth *= (least + scene.toy.modelWidth - 1) / scene.toy.modelWidth;
        scene.toy.keyValueHeads = 0;
    }
}

} // namespace miradas
