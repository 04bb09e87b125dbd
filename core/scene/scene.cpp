#include "core/scene/scene.h"

#include "core/base/error.h"
#include "core/scene/toy/meaning.h"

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

ToyWidths widthsOf(const Scene& scene) {
    if (scene.weights == WeightSource::Meaning) {
        return {featureNames.size(), meaningHeadWidth, meaningHeadWidth};
    }
    const Toy& toy = scene.toy;
    const int share = toy.modelWidth / std::max(1, toy.heads);
    const bool even = share * toy.heads == toy.modelWidth;
    return {toy.modelWidth, toy.keyWidth > 0 ? toy.keyWidth : share,
            toy.valueWidth > 0 ? toy.valueWidth
            : even             ? share
                               : toy.keyWidth};
}

bool isFixedAsIdentity(const Scene& scene, std::string_view matrix) {
    return scene.weights == WeightSource::Identity && matrix.starts_with("w_") && matrix != "w_o";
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
    refuseIf(tooLong(scene.text) || tooLong(scene.target) || tooLong(scene.pair) ||
                 tooLong(scene.saved.labels) || tooLong(scene.saved.queryLabels) ||
                 tooLong(scene.comparison) || std::ranges::any_of(scene.toy.batch, tooLong) ||
                 std::ranges::any_of(scene.poles, tooLong) || tooLong(scene.answer) || tooLong(scene.rival) ||
                 tooLong(scene.toy.axes.model) || tooLong(scene.toy.axes.key) ||
                 tooLong(scene.toy.axes.value),
             SceneProblem::TextTooLong, maxTextBytes);
    requireRange("d_model", scene.toy.modelWidth, minModelWidth, maxModelWidth);
    const bool meaning = scene.weights == WeightSource::Meaning;
    requireRange("heads", scene.toy.heads, 1, meaning ? meaningHeads : maxHeads);
    requireRange("d_k", std::max(1, scene.toy.keyWidth), 1, maxModelWidth / scene.toy.heads);
    requireRange("d_v", std::max(1, scene.toy.valueWidth), 1, maxModelWidth / scene.toy.heads);
    requireRange("poles", std::ssize(scene.poles), 0, 2);
    requireRange("generated", std::ssize(scene.generated), 0, maxTokens);
    requireRange("blocked", std::ssize(scene.blockedWords), 0, maxTokens);
    requireRange("temperature", std::ceil(std::min(scene.sampling.temperature, 1e9)), 0, 100);
    requireRange("top_p", std::ceil(std::min(scene.sampling.topP, 1e9)), 0, 1);
    requireRange("offset", scene.toy.positionOffset, 0, maxPositionOffset);
    requireRange("soft_cap", scene.toy.softCap, 0, maxSoftCap);
    requireRange("dropout (%)", scene.toy.dropoutPercent, 0, 90);
    requireRange("batch", std::ssize(scene.toy.batch) + 1, 1, maxBatch);
    requireRange("item", scene.toy.batchItem + 1LL, 1, static_cast<int>(scene.toy.batch.size()) + 1);
    requireRange("patches", scene.toy.patchesPerSide, 1, maxPatchesPerSide);
    refuseIf(!meaning && scene.toy.keyWidth == 0 && scene.toy.modelWidth % scene.toy.heads != 0,
             SceneProblem::HeadsDoNotDivide, scene.toy.heads, scene.toy.modelWidth,
             listOf(divisorsOf(scene.toy.modelWidth, maxHeads)));
    refuseIf(scene.toy.keyValueHeads < 0 ||
                 (scene.toy.keyValueHeads > 0 && scene.toy.heads % scene.toy.keyValueHeads != 0),
             SceneProblem::KeyValueHeadsDoNotDivide, scene.toy.keyValueHeads, scene.toy.heads);
    if (!scene.isToy()) {
        return;
    }
    const ToyWidths widths = widthsOf(scene);
    const int headWidth = widths.key;
    const bool usualWidths = widths.key * scene.toy.heads == widths.model && widths.value == widths.key;
    const auto differs = [](int asked, int fixed) { return asked > 0 && asked != fixed; };
    refuseIf(meaning ? differs(scene.toy.keyWidth, widths.key) || differs(scene.toy.valueWidth, widths.value)
                     : !usualWidths && scene.weights >= WeightSource::Designed,
             SceneProblem::FixedWidths);
    refuseIf(meaning && (scene.toy.positions != Positions::None || scene.toy.reading != Reading::Words ||
                         differs(scene.toy.keyValueHeads, scene.toy.heads)),
             SceneProblem::MeaningIsPlain);
    refuseIf(scene.toy.mistake == Mistake::UnevenHeads && !usualWidths, SceneProblem::UnevenNeedsUsualWidths);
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
    const auto reslice = [&](int& width, const char* matrix) {
        const auto edit = scene.toy.edits.find(matrix);
        const int columns = edit != scene.toy.edits.end() ? edit->second.table.columns() : 0;
        if (heads > 0 && columns > 0 && columns == 1LL * width * scene.toy.heads && columns % heads == 0) {
            width = columns / heads;
        }
    };
    reslice(scene.toy.keyWidth, "w_q");
    reslice(scene.toy.valueWidth, "w_v");
    scene.toy.heads = heads;
    scene.toy.keyValueHeads = scene.toy.keyValueHeads == 0 ? 0 : std::gcd(scene.toy.keyValueHeads, heads);
}

void setSource(Scene& scene, WeightSource source) {
    Toy& toy = scene.toy;
    const bool meaning = source == WeightSource::Meaning;
    const bool crosses = meaning != (scene.weights == WeightSource::Meaning);
    scene.weights = source;
    if (crosses) {
        std::swap(toy.edits, toy.parkedEdits);
        scene.headsOff.clear();
    }
    if (scene.isToy() && source >= WeightSource::Designed) {
        toy.keyWidth = toy.valueWidth = 0;
    }
    if (meaning ? crosses : toy.keyWidth == 0 && toy.modelWidth > 0 && toy.heads > 0) {
        setHeads(scene, meaning ? meaningHeads : divisorsOf(toy.modelWidth, toy.heads).back());
    }
}

void setModel(Scene& scene, WeightSource source, const std::string& name) {
    setSource(scene, source);
    const bool carried = std::exchange(scene.checkpoint, {}).files != nullptr;
    if (std::exchange(scene.model, name) != name || carried) {
        scene.headsOff.clear();
        scene.blockedWords.clear();
        scene.generated.clear();
        scene.chat = Chat::Off;
        scene.saved = {};
    }
}

void setSound(Scene& scene, Sound sound) {
    scene.sound = std::move(sound);
    scene.spoken.clear();
    scene.target.clear();
    scene.generated.clear();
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
