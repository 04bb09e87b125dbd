#include "ui/figures/steps/symbols.h"

#include "ui/figures/numbers.h"

#include <QObject>

#include <cmath>

namespace miradas {
namespace {

/// Writes lines of arithmetic, with at most so many decimals if the user chose that.
struct LineWriter {
    std::optional<int> decimals;
    std::vector<int> picked;

    QString written(double value) const { return brief(value, decimals); }

    double asShown(double value) const {
        return std::isfinite(value) ? rounded(value, decimalsFor(value, decimals)) : value;
    }

    Symbol chipOf(const Operand& operand, bool raised = false) const {
        return {.text = written(operand.value), .cell = operand.cell, .raised = raised};
    }

    void appendAddend(Symbols& line, double value, bool first, const QString& under = {}) const {
        if (!first) {
            line.push_back({asShown(value) < 0 ? "−" : "+"});
        }
        line.push_back({.text = written(first ? value : std::abs(value)), .under = under});
    }

    void appendRemainder(Symbols& line, const LeadingTerms& leading) const {
        if (leading.others > 0) {
            appendAddend(line, leading.remainder, false, QObject::tr("%1 more").arg(figure(leading.others)));
        }
    }

    /// Writes a sum, and returns what its figures come to as shown.
    double appendSum(Symbols& line, const Explanation& explanation, int mostTerms, bool withProducts) const {
        const std::vector<double> values = termValues(explanation);
        const int nonzero = static_cast<int>(std::ssize(values) - std::ranges::count(values, 0.0));
        // A bias is no product like the others, so it never goes into the remainder.
        std::vector<double> ranked = values;
        const bool biased = values.size() > 2 && explanation.terms.back().factors.size() <
                                                     explanation.terms.front().factors.size();
        ranked.back() = biased ? std::numeric_limits<double>::max() : ranked.back();
        if (!picked.empty() && std::ssize(picked) <= mostTerms) {
            mostTerms = static_cast<int>(picked.size());
            for (const int term : picked) {
                ranked.at(term) = std::numeric_limits<double>::max();
            }
        }
        const LeadingTerms leading =
            leadingTerms(ranked, std::ssize(values) <= mostTerms
                                     ? mostTerms
                                     : std::max(biased ? 2 : 1,
                                                picked.empty() ? std::min(nonzero, mostTerms) : mostTerms));
        double ofFactors = asShown(leading.remainder);
        double ofProducts = ofFactors;
        bool multiplies = false;
        bool productsExact = true;
        for (const int index : leading.shown) {
            const Term& term = explanation.terms[index];
            double product = asShown(term.coefficient.value_or(1));
            for (const Operand& factor : term.factors) {
                if (!line.empty()) {
                    line.push_back({&factor == term.factors.data() ? "+" : "×"});
                }
                line.push_back(chipOf(factor));
                product *= asShown(factor.value);
            }
            if (term.coefficient) {
                const bool negated = index == 1 && std::signbit(*term.coefficient) !=
                                                       std::signbit(std::sin(explanation.angle));
                const QString function = index == 0 ? "cos" : (negated ? "−" : "") + QObject::tr("sin");
                line.push_back({"×"});
                line.push_back({.text = written(*term.coefficient),
                                .under = function + " " + written(explanation.angle)});
            }
            multiplies = multiplies || term.factors.size() > 1 || term.coefficient;
            productsExact = productsExact && relation(product, asShown(term.value)) == "=";
            ofFactors += product;
            ofProducts += asShown(term.value);
        }
        appendRemainder(line, leading);
        if (!withProducts || !multiplies || explanation.terms.size() < 2) {
            return ofFactors;
        }
        line.push_back({productsExact ? "=" : "≈"});
        for (const int index : leading.shown) {
            appendAddend(line, explanation.terms[index].value, index == leading.shown.front());
        }
        appendRemainder(line, leading);
        return ofProducts;
    }

    double appendSoftmax(Symbols& line, const Explanation& explanation, int mostTerms) const {
        const auto appendPower = [&](int key) {
            line.push_back({"e"});
            line.push_back(chipOf(explanation.terms[key].factors.front(), true));
            if (explanation.shift != 0) {
                line.push_back(
                    {.text = (explanation.shift > 0 ? "− " : "+ ") + written(std::abs(explanation.shift)),
                     .under = line.size() == 2 ? "− " + QObject::tr("max") : "",
                     .raised = true});
            }
        };
        const int own = explanation.own;
        const LeadingTerms leading = leadingTerms(termValues(explanation), mostTerms);
        appendPower(own);
        line.push_back({"÷"});
        for (const int key : leading.shown) {
            line.push_back({key == leading.shown.front() ? "(" : "+"});
            appendPower(key);
        }
        appendRemainder(line, leading);
        const double numerator = explanation.terms[own].value;
        line.insert(line.end(), {{")"},
                                 {"≈"},
                                 {written(numerator)},
                                 {"÷"},
                                 {.text = written(explanation.divisor), .under = QObject::tr("sum")}});
        return asShown(numerator) / asShown(explanation.divisor);
    }

    double appendQuotient(Symbols& line, const Explanation& explanation) const {
        const Operand& dividend = explanation.terms.front().factors.front();
        const double square = explanation.divisor * explanation.divisor;
        const bool isRoot = explanation.divisor != 1 && std::abs(square - std::round(square)) < 1e-3;
        line.insert(line.end(), {chipOf(dividend), {"÷"}});
        if (isRoot) {
            line.insert(line.end(), {{"√" + figure(square, 0)},
                                     {relation(explanation.divisor, asShown(explanation.divisor))},
                                     {written(dividend.value)},
                                     {"÷"}});
        }
        line.push_back({written(explanation.divisor)});
        return asShown(dividend.value) / asShown(explanation.divisor);
    }

    double appendNormalized(Symbols& line, const Explanation& explanation) const {
        const auto operand = [&](std::size_t term) { return explanation.terms[term].factors.front(); };
        line.push_back(chipOf(operand(0)));
        if (explanation.shift != 0) {
            line.insert(line.begin(), {"("});
            const QString mean = written(explanation.shift);
            line.insert(line.end(), {{"−"},
                                     {.text = asShown(explanation.shift) < 0 ? "(" + mean + ")" : mean,
                                      .under = QObject::tr("row mean")},
                                     {")"}});
        }
        line.insert(line.end(), {{"÷"},
                                 {.text = written(explanation.divisor),
                                  .under = explanation.shift == 0 ? QObject::tr("root mean square")
                                                                  : QObject::tr("row spread")},
                                 {"×"},
                                 chipOf(operand(1))});
        double shown = (asShown(operand(0).value) - asShown(explanation.shift)) /
                       asShown(explanation.divisor) * asShown(operand(1).value);
        if (explanation.terms.size() > 2) {
            line.insert(line.end(), {{"+"}, chipOf(operand(2))});
            shown += asShown(operand(2).value);
        }
        return shown;
    }

    double appendCapped(Symbols& line, const Explanation& explanation) const {
        const Operand& score = explanation.terms.front().factors.front();
        const QString limit = written(explanation.divisor);
        line.insert(line.end(), {{limit}, {"×"}, {"tanh ("}, chipOf(score), {"÷"}, {limit}, {")"}});
        return explanation.divisor * std::tanh(asShown(score.value) / explanation.divisor);
    }

    double appendActivated(Symbols& line, const Explanation& explanation) const {
        const std::vector<Operand>& factors = explanation.terms.front().factors;
        line.insert(line.end(), {{"f ("}, chipOf(factors.front()), {")"}});
        if (factors.size() == 1) {
            return explanation.activated;
        }
        line.insert(line.end(), {{"×"},
                                 chipOf(factors.back()),
                                 {"≈"},
                                 {written(explanation.activated)},
                                 {"×"},
                                 {written(factors.back().value)}});
        return asShown(explanation.activated) * asShown(factors.back().value);
    }
};

} // namespace

Symbols arithmeticOf(const Explanation& explanation, int mostTerms, bool withProducts,
                     std::optional<int> decimals, const std::vector<int>& picked) {
    const LineWriter writer{decimals, picked};
    Symbols line;
    double shown = 0;
    switch (explanation.kind) {
    case Explanation::Kind::Copy:
    case Explanation::Kind::Sum: shown = writer.appendSum(line, explanation, mostTerms, withProducts); break;
    case Explanation::Kind::Quotient: shown = writer.appendQuotient(line, explanation); break;
    case Explanation::Kind::Softmax: shown = writer.appendSoftmax(line, explanation, mostTerms); break;
    case Explanation::Kind::Normalized: shown = writer.appendNormalized(line, explanation); break;
    case Explanation::Kind::Activated: shown = writer.appendActivated(line, explanation); break;
    case Explanation::Kind::Capped: shown = writer.appendCapped(line, explanation); break;
    default: return {writer.chipOf(explanation.result)};
    }
    line.insert(line.end(), {{relation(shown, writer.asShown(explanation.result.value))},
                             writer.chipOf(explanation.result)});
    return line;
}

} // namespace miradas
