#include "core/analysis/steps.h"

#include "core/analysis/contrast.h"
#include "core/analysis/follow.h"
#include "core/text/unicode.h"

#include <cctype>
#include <map>

namespace miradas {
namespace {

/// The last word or, in a picture without words, a patch near the middle; of a sound, its loudest frame. With
/// `meaning`, the first that asks this head's question, or any.
int usualQueryOf(const Result& result) {
    const Tokens& tokens = result.maps().queries;
    for (const bool here : {true, false}) {
        for (int word = 0; result.scene.weights == WeightSource::Meaning && word < std::ssize(tokens);
             ++word) {
            if (here ? asks(result, result.focus.head, word) : headAskedBy(result, word).has_value()) {
                return word;
            }
        }
    }
    if (const std::optional<PatchedPicture>& picture = result.pass->picture;
        picture && result.focus.stack != Stack::Cross && tokens.back().id < 0) {
        return picture->firstToken + (picture->perSide - 1) / 2 * (picture->perSide + 1);
    }
    if (result.pass->sound && result.focus.stack == Stack::Encoder) {
        int loudest = 0;
        result.pass->sound->spectrogram.view().rowwise().sum().maxCoeff(&loudest);
        return loudest / SoundFormat::stride;
    }
    // The last row of a translation has only the end mark left to write.
    const int skipped = result.maps().writesNext && tokens.size() > 2 ? 1 : 0;
    const auto last = std::find_if(tokens.rbegin() + skipped, tokens.rend(), [](const Token& token) {
        return !token.special &&
               std::ranges::any_of(tokenizing::charactersOf(token.label), tokenizing::isWordCharacter,
                                   &tokenizing::Character::code);
    });
    return static_cast<int>(last == tokens.rend() ? std::ssize(tokens) : tokens.rend() - last) - 1;
}

/// Whether a stage's columns are those of every head, side by side.
bool holdsAllHeads(const StageId& stage) {
    return stage == stages::q || stage == stages::concat;
}

/// A cell of the step's answer that keeps as much of `from` as makes sense there.
Cell cellOfAnswer(const Result& result, Step step, int word, const std::optional<Cell>& from = {}) {
    const Stage& answer = result.trace.at(answerOf(stepOnShow(result, step), result));
    const Stage* source = from ? result.trace.find(from->stage) : nullptr;
    if (const auto changed =
            stepOnShow(result, step) == Step::Contrast ? mostChangedWeight(result) : std::nullopt) {
        return *changed;
    }
    const int row = std::min(word, answer.values.rows() - 1);
    const int width = !result.pass->traces()             ? 0
                      : answer.kind->role == Role::Value ? result.attention.valueWidth()
                                                         : result.attention.headWidth();
    const bool sameRole = source != nullptr && source->kind->role == answer.kind->role;
    const bool fromHead =
        sameRole && source->id.head != StageId::wholeLayer && source->columns() == Axis::Features;
    int column = 0;
    if (holdsAllHeads(answer.id)) {
        column = sameRole && holdsAllHeads(source->id)
                     ? from->column
                     : result.focus.head * width + (fromHead ? from->column : 0);
    } else if (sameRole && holdsAllHeads(source->id) && answer.id.head != StageId::wholeLayer &&
               answer.columns() == Axis::Features) {
        return {{answer.id.name, from->column / width}, row, from->column % width};
    } else if (source != nullptr && source->columns() == answer.columns() &&
               source->values.columns() == answer.values.columns()) {
        column = std::min(from->column, answer.values.columns() - 1);
    } else if (answer.columns() == Axis::Keys) {
        column = favouriteKey(result.trace, result.focus.head, row);
    } else if (answer.id.is(stages::headOutput) && answer.id.head != StageId::wholeLayer) {
        // Where the favourite key hands over most, so that the arithmetic bears out the caption.
        const auto values = result.trace.at(stages::headV(result.focus.head)).values.view();
        values.row(favouriteKey(result.trace, result.focus.head, row)).cwiseAbs().maxCoeff(&column);
    }
    return {answer.id, row, column};
}

} // namespace

std::vector<Step> stepsOf(const Result& result) {
    if (!result.pass->traces()) {
        return {Step::Heatmaps};
    }
    std::set<Step> steps{Step::Heatmaps};
    for (const Stage& stage : result.trace.stages()) {
        if (stage.id.head == StageId::wholeLayer || stage.id.head == result.focus.head) {
            steps.insert(stage.kind->step);
        }
    }
    if (result.pass->reference) {
        steps.insert(Step::Contrast);
    }
    return {steps.begin(), steps.end()};
}

Step stepOnShow(const Result& result, Step step) {
    const std::vector<Step> steps = stepsOf(result);
    return *std::min(std::ranges::lower_bound(steps, step), steps.end() - 1);
}

StageId answerOf(Step step, const Result& result) {
    const int head = result.focus.head;
    switch (step) {
    case Step::Input: return stages::x;
    case Step::Projection: return stages::q;
    case Step::Split:
        if (result.attention.queryNorm) {
            return stages::unnormedQ(head);
        }
        [[fallthrough]];
    case Step::Norm: return result.attention.rotation ? stages::unrotatedQ(head) : stages::headQ(head);
    case Step::Rotation: return stages::headQ(head);
    case Step::Scores: return stages::scores(head);
    case Step::Scaling: return stages::scaled(head);
    case Step::Capping: return stages::capped(head);
    case Step::Mask: return stages::masked(head);
    case Step::Softmax: return result.attention.weightFactors ? stages::softmax(head) : stages::weights(head);
    case Step::Dropout:
    case Step::Contrast:
    case Step::Heatmaps: return stages::weights(head);
    case Step::Values: return stages::headOutput(head);
    case Step::Concat: return stages::concat;
    case Step::Residual: return stages::y;
    case Step::Mlp: return stages::z;
    case Step::Output: break;
    }
    return stages::output;
}

Step stepOf(const StageId& stage, const Result& result) {
    const Stage* found = result.trace.find(stage);
    const Stage* ofFocus = found != nullptr ? found : result.trace.find({stage.name, result.focus.head});
    return (ofFocus != nullptr && (found != nullptr || stage.head != StageId::wholeLayer) ? *ofFocus->kind
                                                                                          : kindOf(stage))
        .step;
}

int followedWord(const Result& result, const View& view) {
    const Stage* pinned = nullptr;
    if (view.pinned && !(view.follows && view.word)) {
        const StageId& stage = view.pinned->stage;
        pinned = result.trace.find(
            {stage.name, stage.head == StageId::wholeLayer ? stage.head : result.focus.head});
    }
    const int word = pinned != nullptr && pinned->rows() == Axis::Queries ? view.pinned->row
                     : view.word                                          ? *view.word
                                                                          : usualQueryOf(result);
    return std::clamp<int>(word, 0, std::ssize(result.maps().queries) - 1);
}

View atWord(View view, int word) {
    view.word = word;
    view.pinned.reset();
    return view;
}

View withFollowing(const Result& result, View view, bool follows) {
    if (view.pinned) {
        view = atWord(view, followedWord(result, view));
    }
    view.follows = follows;
    view.overview = false;
    view.revealed.clear();
    return view;
}

Cell selectedCell(const Result& result, const View& view) {
    if (!view.pinned) {
        return cellOfAnswer(result, view.step, followedWord(result, view));
    }
    Cell cell = *view.pinned;
    if (cell.stage.head != StageId::wholeLayer) {
        cell.stage.head = result.focus.head;
    }
    const Stage* stage = result.trace.find(cell.stage);
    if (stage == nullptr) {
        return cellOfAnswer(result, view.step, followedWord(result, view));
    }
    return {cell.stage, std::min(cell.row, stage->values.rows() - 1),
            std::min(cell.column, stage->values.columns() - 1)};
}

View atStep(const Result& result, View view, Step step) {
    view.page = view.page == Page::Lessons ? view.page : Page::Steps;
    view.overview = false;
    if (step != view.step) {
        view.revealed.clear();
    }
    if (view.pinned && step != view.step) {
        view.pinned = cellOfAnswer(result, step, followedWord(result, view), selectedCell(result, view));
        if (const int head = view.pinned->stage.head;
            head != StageId::wholeLayer && head != result.focus.head) {
            view.focus.head = head;
        }
    }
    view.step = step;
    return view;
}

View stepped(const Result& result, const View& view, int steps) {
    const std::vector<Step> all = stepsOf(result);
    const auto now = std::ranges::lower_bound(all, stepOnShow(result, view.step)) - all.begin();
    return atStep(result, view, all[std::clamp<std::ptrdiff_t>(now + steps, 0, std::ssize(all) - 1)]);
}

View atHead(View view, int head) {
    view.focus.head = head;
    if (view.pinned && view.pinned->stage.head != StageId::wholeLayer) {
        view.pinned->stage.head = head;
    }
    return view;
}

View pinning(View view, const Cell& cell) {
    if (view.concealed && view.pinned == cell) {
        view.revealed.insert(cell); // A first click asks about a cell, and a second answers.
    }
    view.pinned = cell;
    if (view.follows && view.page == Page::Steps && kindOf(cell.stage).rows == Axis::Queries) {
        view.word = cell.row;
    }
    if (cell.stage.head != StageId::wholeLayer) {
        view.focus.head = cell.stage.head;
    }
    return view;
}

View atOriginOf(const View& view, const Cell& cell, Step origin) {
    View moved = pinning(view, cell);
    moved.step = origin;
    return moved;
}

std::optional<Cell> nextConcealed(const Result& result, const View& view) {
    constexpr int mostOneByOne = 36;
    constexpr int mostOfOneWord = 6;
    const Stage& answer = result.trace.at(answerOf(stepOnShow(result, view.step), result));
    const int columns = answer.values.columns();
    const int firstRow = view.follows ? followedWord(result, view) : 0;
    const int cells = (view.follows ? 1 : answer.values.rows()) * columns;
    const bool given = answer.operation.is<Given>();
    if (!view.concealed || view.overview || given || view.revealed.contains({answer.id, -1})) {
        return std::nullopt;
    }
    if (cells > (view.follows ? mostOfOneWord : mostOneByOne)) {
        return Cell{answer.id, -1};
    }
    for (int index = 0; index < cells; ++index) {
        if (Cell cell{answer.id, firstRow + index / columns, index % columns};
            !view.revealed.contains(cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

View advanced(const Result& result, View view) {
    const std::optional<Cell> cell = nextConcealed(result, view);
    if (!cell) {
        return stepped(result, view, view.overview ? 0 : 1);
    }
    view.revealed.insert(*cell);
    return cell->row < 0 ? view : pinning(view, *cell);
}

bool showsScene(const View& view) {
    return view.page != Page::Lab || view.lab.lab == Lab::Cache || view.lab.lab == Lab::Flash;
}

} // namespace miradas
