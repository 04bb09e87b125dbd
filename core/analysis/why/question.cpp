#include "core/analysis/why/question.h"

#include "core/base/parallel.h"
#include "core/tensor/row_kernels.h"
#include "core/text/words.h"

#include <charconv>
#include <ranges>

namespace miradas {
namespace {

int tokenNamed(const Asked& asked, const std::string& text) {
    const Tokenizer& tokenizer = *asked.loaded->tokenizer;
    const Tokens tokens = tokenizer.encode(text, false);
    if (tokens.size() != 1) {
        fail(WhyProblem::NotOneToken, text, tokens.size(), barredLabels(tokens));
    }
    if ((tokens.front().id == tokenizer.unknownId() && !tokens.front().special) ||
        tokens.front().id >= asked.model().head->table.rows()) {
        fail(WhyProblem::UnknownToken, text);
    }
    return static_cast<int>(tokens.front().id);
}

/// A label may list several names, as in `tabby, tabby cat`; any of them will do, in any letter case.
int classNamed(const Asked& asked, const std::string& text) {
    const auto alike = [&](std::string_view name) {
        name.remove_prefix(name.starts_with(' ') ? 1 : 0);
        return wordToken(std::string(name), 0).id == wordToken(text, 0).id;
    };
    std::vector<int> whole;
    std::vector<int> partly;
    for (int id = 0; id < asked.model().head->table.rows(); ++id) {
        const std::string label = asked.label(id);
        if (alike(label)) {
            whole.push_back(id);
        } else if (std::ranges::any_of(std::views::split(label, ','),
                                       [&](auto name) { return alike({name.begin(), name.end()}); })) {
            partly.push_back(id);
        }
    }
    const std::vector<int>& found = whole.empty() ? partly : whole;
    if (found.empty()) {
        fail(WhyProblem::NoSuchClass, text);
    }
    if (found.size() > 1) {
        fail(WhyProblem::SeveralClasses, text, asked.label(found[0]) + " | " + asked.label(found[1]));
    }
    return found.front();
}

/// The first token of the passage that reads so or, failing that, that begins such a word.
int startNamed(const Asked& asked, const std::string& text) {
    Tokens passage;
    std::ranges::transform(passageOf(asked.tokens), std::back_inserter(passage),
                           [&](int place) { return asked.tokens[place]; });
    const std::string_view bare = std::string_view(text).substr(text.starts_with(' ') ? 1 : 0);
    for (const auto member : {&Token::label, &Token::wordText}) {
        if (const auto found = std::ranges::find(passage, bare, member); found != passage.end()) {
            return static_cast<int>(found - passage.begin());
        }
    }
    fail(WhyProblem::NotInPassage, text, barredLabels(passage));
}

/// In parts, which keeps the sums small enough for float32.
Eigen::RowVectorXf meanRowOf(const Weights& table) {
    constexpr int rowsInPart = 512;
    Matrix sums = Matrix::Zero((table.rows() + rowsInPart - 1) / rowsInPart, table.columns());
    parallelFor(sums.rows(), [&](int part) {
        std::vector<float> row(table.columns());
        for (int id = part * rowsInPart; id < std::min(table.rows(), (part + 1) * rowsInPart); ++id) {
            table.widenRow(id, row.data());
            rowKernels().add(&sums(part, 0), &sums(part, 0), row.data(), table.columns());
        }
    });
    return sums.colwise().sum() / table.rows();
}

} // namespace

int answerNamed(const Asked& asked, const std::string& text) {
    const char* end = text.data() + text.size();
    if (int id = -1; text.starts_with('#') && std::from_chars(text.data() + 1, end, id).ptr == end &&
                     id >= 0 && id < asked.logits.cols()) {
        return id;
    }
    if (asked.model().answers() == Answers::Span) {
        return startNamed(asked, text);
    }
    return asked.model().answers() == Answers::Tokens ? tokenNamed(asked, text) : classNamed(asked, text);
}

int answerTyped(const Asked& asked, const std::string& text) {
    const auto tokenOf = [&](const std::string& spelling) -> std::optional<int> {
        try {
            return answerNamed(asked, spelling);
        } catch (const Failure<WhyProblem>&) {
            return std::nullopt;
        }
    };
    const std::optional<int> bare = tokenOf(text);
    const std::optional<int> spaced = text.starts_with(' ') || asked.model().answers() != Answers::Tokens
                                          ? std::nullopt
                                          : tokenOf(" " + text);
    return spaced && (!bare || asked.logits(0, *spaced) > asked.logits(0, *bare)) ? *spaced
                                                                                  : answerNamed(asked, text);
}

std::string textOfAnswer(const Asked& asked, int id) {
    try {
        if (std::string label = asked.label(id); answerTyped(asked, label) == id) {
            return label;
        }
    } catch (const Failure<WhyProblem>&) {
        return "#" + std::to_string(id); // A piece of a word or of a character cannot be typed alone.
    }
    return "#" + std::to_string(id);
}

std::string barredLabels(const Tokens& tokens) {
    std::string line;
    for (const Token& token : tokens) {
        line += (&token == tokens.data() ? "" : " | ") + token.label;
    }
    return line;
}

Question::Question(Asked run, std::optional<int> answerId, std::optional<int> rivalId)
    : asked(std::move(run)), answer(answerId ? *answerId : rankedIds(asked.logits, 1).front()),
      rival(rivalId), m_reader(*asked.model().head) {

    if (rival == answer) {
        fail(WhyProblem::SameAnswers, asked.label(answer));
    }
    if (asked.model().scores() || !isLinear()) {
        return;
    }
    // The measure is linear in the logits, so the same mix of the table's rows gives it at once.
    const auto mixed = [this](const Weights& table) {
        const auto rowOf = [&](int id) {
            return Matrix(table.block(id, 0, 1, table.columns()).widened().view());
        };
        return SharedMatrix(Matrix(rowOf(answer) - (rival ? rowOf(*rival) : Matrix(meanRowOf(table)))));
    };
    m_reader.table = mixed(m_reader.table);
    if (!m_reader.bias.empty()) {
        m_reader.bias = mixed(Weights(m_reader.bias).transposed());
    }
}

float Question::measureIn(const Matrix& logits) const {
    const double against = rival                    ? logits(0, *rival)
                           : asked.model().scores() ? 0
                                                    : logits.cast<double>().mean();
    return static_cast<float>(logits(0, answer) - against);
}

float Question::measureOf(const SharedMatrix& output) const {
    return isLinear() ? logitsOfRows({}, m_reader, {output.rowsBetween(asked.position, asked.position + 1)})
                            .values(0, 0)
                      : measureIn(asked.logitsOfOutput(output));
}

} // namespace miradas
