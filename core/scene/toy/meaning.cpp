#include "core/scene/toy/meaning.h"

namespace miradas {
namespace {

struct HeadDesign {
    RelationAxes axes;
    /// For each dimension of the Query, the feature of the words that seek it, and how keenly.
    std::array<std::pair<Feature, float>, meaningHeadWidth> seekers;
    float costOfDistance;
    float costOfFollowing;
};

const HeadDesign& designOf(Relation relation) {
    using enum Feature;
    static constexpr std::array<HeadDesign, meaningHeads> designs{{
        {{{Clue, Noun}, {Seat, Money}}, {{{Ambiguous, 5}, {Ambiguous, 1}}}, 0, 0},
        {{{Noun, Feminine}, {Living, Thing}}, {{{Adjective, 10}, {Feminine, 3}}}, 1, 0},
        {{{Noun, Plural}, {Living, Plural}}, {{{Verb, 8}, {Plural, 2}}}, 0.5F, 8},
    }};
    return designs.at(static_cast<std::size_t>(relation));
}

} // namespace

const RelationAxes& axesOf(Relation relation) {
    return designOf(relation).axes;
}

Matrix meaningEmbeddings(const Tokens& tokens) {
    Matrix rows(tokens.size(), featureNames.size());
    for (int row = 0; row < rows.rows(); ++row) {
        std::ranges::copy(featuresOf(tokens[row]).value_or(Features()), rows.row(row).data());
    }
    return rows;
}

MeaningWeights meaningWeights(int heads) {
    const Matrix blank = Matrix::Zero(featureNames.size(), heads * meaningHeadWidth);
    MeaningWeights weights{blank, blank, blank};
    for (int column = 0; column < blank.cols(); ++column) {
        const auto relation = static_cast<Relation>(column / meaningHeadWidth);
        const HeadDesign& design = designOf(relation);
        const int dimension = column % meaningHeadWidth;
        const auto [seeker, keenness] = design.seekers.at(dimension);
        weights.query(static_cast<int>(seeker), column) = keenness;
        weights.key(static_cast<int>(design.axes.key.at(dimension)), column) = 1;
        weights.value(static_cast<int>(design.axes.value.at(dimension)), column) = 1;
        if (relation == Relation::VerbToSubject && dimension == 0) { // What is alive is a likelier subject.
            weights.key(static_cast<int>(Feature::Living), column) = 1;
        }
    }
    weights.output = weights.value.transpose();
    return weights;
}

SharedMatrix nearnessBias(Relation relation, int tokens) {
    const HeadDesign& design = designOf(relation);
    Matrix diagonals(1, 2 * tokens - 1);
    for (int index = 0; index < diagonals.cols(); ++index) {
        const int ahead = index - (tokens - 1);
        diagonals(0, index) = 0 - design.costOfDistance * static_cast<float>(std::abs(ahead)) -
                              (ahead > 0 ? design.costOfFollowing : 0);
    }
    return SharedMatrix::fromDiagonals(std::move(diagonals), tokens);
}

} // namespace miradas
