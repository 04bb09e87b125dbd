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
                 std::ranges::any_of(scene.batch, tooLong),
             SceneProblem::TextTooLong, maxTextBytes);
    requireRange("d_model", scene.modelWidth, minModelWidth, maxModelWidth);
    requireRange("heads", scene.heads, 1, maxHeads);
    requireRange("offset", scene.positionOffset, 0, maxPositionOffset);
    requireRange("dropout (%)", scene.dropoutPercent, 0, 90);
    requireRange("batch", std::ssize(scene.batch) + 1, 1, maxBatch);
    requireRange("item", scene.batchItem + 1LL, 1, static_cast<int>(scene.batch.size()) + 1);
    requireRange("patches", scene.patchesPerSide, 1, maxPatchesPerSide);
    refuseIf(scene.modelWidth % scene.heads != 0, SceneProblem::HeadsDoNotDivide, scene.heads,
             scene.modelWidth, listOf(divisorsOf(scene.modelWidth, maxHeads)));
    refuseIf(scene.keyValueHeads < 0 || (scene.keyValueHeads > 0 && scene.heads % scene.keyValueHeads != 0),
             SceneProblem::KeyValueHeadsDoNotDivide, scene.keyValueHeads, scene.heads);
    if (!scene.isToy()) {
        return;
    }
    const int headWidth = scene.modelWidth / scene.heads;
    refuseIf(scene.positions == Positions::Rope && headWidth % 2 != 0, SceneProblem::RotationNeedsPairs,
             headWidth);
    refuseIf(scene.weights == WeightSource::Designed && scene.positions != Positions::None,
             SceneProblem::DesignedHasPositions);
    refuseIf(!scene.batch.empty() && scene.reading != Reading::Words, SceneProblem::BatchOfImages);
    if (!scene.target.empty()) {
        const auto comparesPlaces = [](const MaskRule& rule) {
            return rule.kind != MaskKind::Padding && rule.kind != MaskKind::None;
        };
        refuseIf(std::ranges::any_of(scene.mask, comparesPlaces), SceneProblem::CrossMask);
        refuseIf(scene.positions == Positions::Rope || scene.positions == Positions::Alibi,
                 SceneProblem::CrossPositions);
        refuseIf(!scene.batch.empty() || scene.shuffle != 0, SceneProblem::CrossNeedsPlainSentences);
    }
}

void setHeads(Scene& scene, int heads) {
    scene.heads = heads;
    scene.keyValueHeads = scene.keyValueHeads == 0 ? 0 : std::gcd(scene.keyValueHeads, heads);
}

void setModel(Scene& scene, WeightSource source, const std::string& name) {
    scene.weights = source;
    const bool carried = std::exchange(scene.checkpoint, {}).files != nullptr;
    if (std::exchange(scene.model, name) != name || carried) {
        scene.headsOff.clear();
    }
}

void switchOn(Scene& scene, Mistake mistake) {
    scene.mistake = mistake;
    const bool needsMask =
        (mistake == Mistake::InvertedMask || mistake == Mistake::LateMask) && scene.mask.empty();
    if (mistake == Mistake::BlockedRow) {
        scene.mask = parseMask("padding:2+local:1"); // The last [PAD] can reach only other [PAD]s.
    } else if (mistake == Mistake::FutureLeak || needsMask) {
        scene.mask = parseMask(needsMask && !scene.target.empty() ? "padding:2" : "causal");
    } else if (mistake == Mistake::ForgottenPadding && paddingOf(scene.mask) == 0 && scene.batch.empty()) {
        scene.mask = parseMask("padding:2");
    } else if (mistake == Mistake::DropoutOn) {
        scene.dropoutPercent = scene.dropoutPercent == 0 ? 30 : scene.dropoutPercent;
        scene.training = false;
    } else if (mistake == Mistake::UnevenHeads) {
        // The least width that can be cut unevenly, into heads of two numbers for RoPE.
        const int least = scene.positions == Positions::Rope ? 8 : 3;
        scene.modelWidth *= (least + scene.modelWidth - 1) / scene.modelWidth;
        scene.keyValueHeads = 0;
    }
}

} // namespace miradas
