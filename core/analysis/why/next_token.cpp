#include "core/analysis/why/next_token.h"

#include "core/model/sampling.h"

#include <utility>

namespace miradas {

NextToken nextTokenOf(const Asked& asked, std::span<const int> ranked, const Scene& scene) {
    constexpr std::size_t shownTokens = 8;
    const Sampling& sampling = scene.sampling;
    const std::vector<Guess> tempered = chancesOf(asked.logits, {sampling.temperature}, ranked);
    const std::vector<Guess> topK = chancesOf(asked.logits, {sampling.temperature, sampling.topK}, ranked);
    const std::vector<Guess> chances = chancesOf(asked.logits, sampling, ranked);
    const auto at = [](const std::vector<Guess>& guesses, std::size_t rank) {
        return rank < guesses.size() ? guesses[rank].probability : 0;
    };

    // Chances too small to add to the sum are left out of the lists, but no setting has dropped them.
    const bool cuts = sampling.temperature == 0 || sampling.topK > 0 || sampling.topP < 1;
    NextToken next{.kept = static_cast<int>(cuts ? chances.size() : ranked.size()),
                   .lot = lotAt(sampling, asked.position + 1)};
    float running = 0;
    for (std::size_t rank = 0; rank < std::min(shownTokens, ranked.size()); ++rank) {
        const float logit = asked.logits(0, ranked[rank]);
        running += at(topK, rank);
        next.odds.push_back(
            {ranked[rank], asked.label(ranked[rank]), logit,
             sampling.temperature > 0 ? logit / sampling.temperature : logit, at(tempered, rank),
             sampling.topK == 0 || std::cmp_less(rank, sampling.topK) ? std::optional(at(topK, rank))
                                                                      : std::nullopt,
             running, at(chances, rank)});
    }
    for (std::size_t rank = next.odds.size(); rank < tempered.size(); ++rank) {
        next.others.probability += at(tempered, rank);
        next.others.chance += at(chances, rank);
    }
    const int drawn = tokenAt(chances, next.lot);
    next.drawn = {drawn, asked.label(drawn), std::ranges::find(chances, drawn, &Guess::id)->probability};
    next.ended =
        !scene.generated.empty() && std::ranges::count(asked.model().endIds, scene.generated.back()) > 0;
    next.full = asked.position + 1 >= asked.model().contextLimit;
    return next;
}

} // namespace miradas
