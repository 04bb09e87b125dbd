#include "core/attention/mask.h"

#include "core/base/error.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>

namespace miradas {
namespace {

std::string knownMasks() {
    std::string names;
    for (const MaskKindInfo& info : maskKinds) {
        names += (names.empty() ? "" : ", ") + std::string(info.name) + (info.hasParameter ? ":N" : "");
    }
    return names;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

MaskRule parseRule(std::string_view text) {
    const std::size_t colon = text.find(':');
    std::string name(trimmed(text.substr(0, colon)));
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    const auto* info = std::ranges::find(maskKinds, name, &MaskKindInfo::name);
    if (info == maskKinds.end()) {
        fail(MaskProblem::Unknown, text, knownMasks());
    }
    if (!info->hasParameter) {
        if (colon != std::string_view::npos) {
            fail(MaskProblem::UnexpectedParameter, name);
        }
        return {info->kind};
    }
    const std::string_view digits = colon == std::string_view::npos ? "" : trimmed(text.substr(colon + 1));
    int parameter = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), parameter);
    if (error != std::errc() || end != digits.data() + digits.size() || parameter < info->smallest ||
        parameter > maxMaskParameter) {
        fail(MaskProblem::BadParameter, text, name, info->smallest, maxMaskParameter);
    }
    return {info->kind, parameter};
}

} // namespace

MaskRules parseMask(std::string_view text) {
    MaskRules rules;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('+', start), text.size());
        const MaskRule rule = parseRule(trimmed(text.substr(start, end - start)));
        if (rule.kind != MaskKind::None) {
            rules.push_back(rule);
        }
        if (rules.size() > maxMaskRules) {
            fail(MaskProblem::TooManyRules, maxMaskRules);
        }
        start = end + 1;
    }
    return rules;
}

std::string maskText(const MaskRules& rules) {
    std::string text;
    for (const MaskRule& rule : rules) {
        const MaskKindInfo& info = infoOf(rule.kind);
        text += (text.empty() ? "" : "+") + std::string(info.name) +
                (info.hasParameter ? ":" + std::to_string(rule.parameter) : "");
    }
    return text.empty() ? "none" : text;
}

int paddingOf(const MaskRules& rules) {
    int padding = 0;
    for (const MaskRule& rule : rules) {
        padding = std::max(padding, rule.kind == MaskKind::Padding ? rule.parameter : 0);
    }
    return padding;
}

bool allows(const MaskRule& rule, int query, int key, int keys) {
    const int size = rule.parameter;
    switch (rule.kind) {
    case MaskKind::None: return true;
    case MaskKind::Causal: return key <= query;
    case MaskKind::Padding: return key < keys - size;
    case MaskKind::Local: return std::abs(query - key) <= size;
    case MaskKind::Window: return query / size == key / size;
    case MaskKind::Shifted: return (query + size / 2) / size == (key + size / 2) / size;
    case MaskKind::Sparse: return std::abs(query - key) < size || (query - key) % size == 0;
    case MaskKind::Prefix: return key < size || key <= query;
    }
    return true;
}

Matrix maskMatrix(const MaskRules& rules, int queries, int keys) {
    Matrix mask = Matrix::Zero(queries, keys);
    for (const MaskRule& rule : rules) {
        for (int query = 0; query < queries; ++query) {
            for (int key = 0; key < keys; ++key) {
                if (!allows(rule, query, key, keys)) {
                    mask(query, key) = blocked;
                }
            }
        }
    }
    return mask;
}

SharedMatrix selfMask(const MaskRules& rules, int tokens) {
    const auto byDistance = [](const MaskRule& rule) {
        return rule.kind == MaskKind::Causal || rule.kind == MaskKind::Local;
    };
    if (rules.empty() || !std::ranges::all_of(rules, byDistance)) {
        return rules.empty() ? SharedMatrix() : SharedMatrix(maskMatrix(rules, tokens, tokens));
    }
    Matrix diagonals(1, 2 * tokens - 1);
    for (int key = 0; key < diagonals.cols(); ++key) {
        const auto allowsKey = [&](const MaskRule& rule) {
            return allows(rule, tokens - 1, key, diagonals.cols());
        };
        diagonals(0, key) = std::ranges::all_of(rules, allowsKey) ? 0 : blocked;
    }
    return SharedMatrix::fromDiagonals(std::move(diagonals), tokens);
}

long long countBlocked(const MatrixView& values) {
    return (values.array() == blocked).count();
}

} // namespace miradas
