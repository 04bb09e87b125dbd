#include "core/analysis/word_path.h"

#include "core/analysis/evaluate.h"
#include "core/text/words.h"

namespace miradas {
namespace {

class Pole {
public:
    Pole(const Result& result, const std::string& text, const Context& context) {
        // A decoder's first token is where heads rest, and its vector says little about the word.
        const bool causal = result.pass->stacks.front().stack == Stack::Decoder;
        Scene alone = withText(result.scene, causal ? ". " + text : text);
        alone.pair.clear();
        const std::shared_ptr<const Pass> pass = runScene(alone, {context.job, nullptr, context.sources});
        const Tokens& tokens = pass->stacks.front().queries;
        m_states = pass->states(context.job);
        for (int token = causal && tokens.size() > 1 ? 1 : 0; token < std::ssize(tokens); ++token) {
            if (!tokens[token].special) {
                m_ordinary.push_back(token);
                m_places[wordToken(tokens[token].label, 0).id] = token;
            }
        }
    }

    /// The mean direction after that layer.
    Eigen::RowVectorXf meanAt(std::size_t layer) const {
        return m_states[layer].view()(m_ordinary, Eigen::all).rowwise().normalized().colwise().sum();
    }

    std::optional<Eigen::RowVectorXf> ownAt(std::size_t layer, long long word) const {
        const auto found = m_places.find(word);
        return found == m_places.end()
                   ? std::nullopt
                   : std::optional<Eigen::RowVectorXf>(m_states[layer].view().row(found->second));
    }

private:
    std::vector<SharedMatrix> m_states;
    std::vector<int> m_ordinary;
    std::map<long long, int> m_places;
};

PathPoint pointOf(const Eigen::RowVectorXf& word, const Eigen::RowVectorXf& first,
                  const Eigen::RowVectorXf& second) {
    const Eigen::RowVectorXd own = word.cast<double>().normalized();
    const Eigen::RowVectorXd a = first.cast<double>().normalized();
    const Eigen::RowVectorXd b = second.cast<double>().normalized();
    const Eigen::RowVectorXd across = b - a.dot(b) * a;
    const double beside = across.norm() > 1e-5 ? own.dot(across.normalized()) : 0;
    return {own.dot(a), own.dot(b), std::max(0.0, 1 - std::pow(own.dot(a), 2) - std::pow(beside, 2))};
}

} // namespace

WordPaths wordPathsOf(const Result& result, const Context& context) {
    const std::vector<std::string>& texts = result.scene.poles;
    if (texts.size() < 2 || !result.pass->states || !result.pass->readsWords() ||
        std::ranges::any_of(texts, [](const std::string& text) { return splitWords(text).empty(); })) {
        return {};
    }
    const Pole first(result, texts[0], context);
    const Pole second(result, texts[1], context);
    const Tokens& tokens = result.pass->stacks.front().queries;
    const std::vector<SharedMatrix> states = result.pass->states(context.job);
    WordPaths paths(tokens.size());
    for (std::size_t layer = 0; layer < states.size(); ++layer) {
        const Eigen::RowVectorXf firstMean = first.meanAt(layer);
        const Eigen::RowVectorXf secondMean = second.meanAt(layer);
        for (int token = 0; token < std::ssize(tokens); ++token) {
            const long long word = wordToken(tokens[token].label, 0).id;
            paths[token].push_back(pointOf(states[layer].view().row(token),
                                           first.ownAt(layer, word).value_or(firstMean),
                                           second.ownAt(layer, word).value_or(secondMean)));
        }
    }
    return paths;
}

} // namespace miradas
