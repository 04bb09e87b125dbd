#include "core/analysis/why/stage_words.h"

#include "core/analysis/steps.h"
#include "core/attention/stages.h"

namespace miradas {
namespace {

bool readsStages(const Result& result) {
    const std::shared_ptr<const LoadedModel>& loaded = result.pass->model;
    // A classifier of texts was trained to read its first token alone.
    return loaded && !loaded->knowsSmallGrammar &&
           (loaded->model.image || loaded->model.answers() != Answers::Class) &&
           leadsToWords(*loaded, result.focus.stack);
}

} // namespace

bool comesWithWords(const Result& result, const View& view) {
    if (view.page != Page::Steps || view.overview || !readsStages(result)) {
        return false;
    }
    const Step step = stepOnShow(result, view.step);
    return step == Step::Input || ((step == Step::Values || step == Step::Output) &&
                                   !obstacleToDirectPath(result.pass->model->model, result.focus.stack));
}

bool lacksWords(const Result& result, const View& view) {
    return comesWithWords(result, view) &&
           (!result.words || !result.words->rows.has(followedWord(result, view)));
}

Result withWords(Result result, const View& view, const Job& job) {
    constexpr int mostRows = 16;
    constexpr int shownWords = 4;
    if (!readsStages(result)) {
        return result;
    }
    const LoadedModel& loaded = *result.pass->model;
    const HeadAddress& focus = result.focus;
    StageWords words{
        Stretch::around(followedWord(result, view), std::ssize(result.maps().queries), mostRows)};
    const auto [first, count] = words.rows;
    const auto rowsOf = [&rows = words.rows](const SharedMatrix& all) {
        return all.rowsBetween(rows.first, rows.first + rows.count);
    };
    words.stream = wordsOfStream(
        loaded, rowsOf(result.pass->kept->stacks.at(focus.stack).layers[focus.layer].input.whole()),
        shownWords, job);
    if (!obstacleToDirectPath(loaded.model, focus.stack)) {
        Matrix written(2 * count, loaded.model.width());
        written << throughOutput(result.attention.output.weight, focus.head,
                                 rowsOf(result.trace.at(stages::headOutput(focus.head)).values).view()),
            rowsOf(result.trace.at(stages::output).values).view();
        const std::vector<DirectPath::Push> pushes = DirectPath(loaded).pushesOf(written, shownWords, job);
        words.head = {pushes.begin(), pushes.begin() + count};
        words.output = {pushes.begin() + count, pushes.end()};
    }
    result.words = std::make_shared<const StageWords>(std::move(words));
    return result;
}

} // namespace miradas
