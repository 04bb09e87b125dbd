#include "core/analysis/why/shifts.h"

namespace miradas {

std::vector<Shift> shiftsOfAnswers(const Asked& before, const Matrix& after, int count,
                                   std::vector<int> wanted) {
    const PredictionHead::Reading reading = before.model().head->reading;
    const Matrix earlier = probabilitiesOf(before.logits, reading);
    const Matrix later = probabilitiesOf(after, reading);
    for (const int id : rankedIds(earlier.cwiseMax(later), count)) {
        if (std::ssize(wanted) < count && std::ranges::count(wanted, id) == 0) {
            wanted.push_back(id);
        }
    }
    std::ranges::stable_sort(wanted, std::greater(), [&](int id) { return std::fmax(earlier(0, id), 0); });
    std::vector<Shift> shifts;
    std::ranges::transform(wanted, std::back_inserter(shifts),
                           [&](int id) { return Shift{before.label(id), earlier(0, id), later(0, id)}; });
    return shifts;
}

std::vector<Shift> shiftsOfSpans(const Prediction& before, const Prediction& after, int count) {
    std::vector<AnswerSpan> listed;
    std::vector<Shift> shifts;
    for (const Prediction* each : {&before, &after}) {
        for (int rank = 0; rank < std::min<int>(count / 2, std::ssize(each->spans)); ++rank) {
            if (const AnswerSpan span = each->spans[rank]; std::ranges::count(listed, span) == 0) {
                listed.push_back(span);
                shifts.push_back({each->candidates[rank].label, span.probability(before.bounds),
                                  span.probability(after.bounds)});
            }
        }
    }
    std::ranges::stable_sort(shifts, std::greater(), &Shift::before);
    return shifts;
}

Shifts shiftsOf(const Question& question, const Pass& intact, const Pass& changed, const Job& job) {
    constexpr int shownAnswers = 5;
    constexpr int mostPositions = 14;
    const Asked& asked = question.asked;
    const Model& model = asked.model();
    const ModelInput& input = intact.kept->input;
    std::vector<int> named{question.answer};
    if (question.rival) {
        named.push_back(*question.rival);
    }
    if (model.answers() == Answers::Span) {
        const Matrix after = asked.logitsOfOutput(lastOutput(model, *changed.kept, job));
        return {shiftsOfAnswers(asked, after, 1, {question.answer}).front(),
                shiftsOfAnswers(asked, after, shownAnswers, named)};
    }
    Shifts shifts{.stretch = Stretch::around(asked.position, queryCount(model, input, answeringStack(model)),
                                             model.answers() == Answers::Class ? 1 : mostPositions)};
    const auto [first, count] = shifts.stretch;
    const auto logitsIn = [&, rows = shifts.stretch](const Activations& pass) -> SharedMatrix {
        return logitsOfRows({job}, *model.head,
                            {lastOutput(model, pass, job).rowsBetween(rows.first, rows.first + rows.count)})
            .values;
    };
    const SharedMatrix before = logitsIn(*intact.kept);
    const SharedMatrix after =
        &changed == &intact
            ? before
            : logitsIn(
                  changed.kept->input == input
                      ? *changed.kept
                      : forward(model, input, {.job = job, .interventions = changed.kept->interventions}));

    shifts.answers = shiftsOfAnswers(asked, after.view().row(asked.position - first), shownAnswers, named);
    for (int row = 0; row < count; ++row) {
        const int id =
            first + row == asked.position
                ? question.answer
                : tokenAnswering(intact, first + row).value_or(rankedIds(before.view().row(row), 1).front());
        const auto probabilityIn = [&](const SharedMatrix& logits) {
            return probabilitiesOf(logits.view().row(row), model.head->reading)(0, id);
        };
        shifts.positions.push_back(
            {labelOfAnswer(*asked.loaded, id, idsBeforeAnswer(model, input, first + row)),
             probabilityIn(before), probabilityIn(after)});
    }
    shifts.answer = shifts.positions[asked.position - first];
    return shifts;
}

} // namespace miradas
