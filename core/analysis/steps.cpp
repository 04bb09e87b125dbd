#include "core/analysis/steps.h"

#include "core/analysis/contrast.h"

#include <cctype>
#include <map>

namespace miradas {
namespace {

/// The last word or, in a picture without words, a patch near the middle.
int usualQueryOf(const Result& result) {
    const Tokens& tokens = result.maps().queries;
    if (const std::optional<PatchedPicture>& picture = result.pass->picture;
        picture && result.focus.stack != Stack::Cross && tokens.back().id < 0) {
        return picture->firstToken + (picture->perSide - 1) / 2 * (picture->perSide + 1);
    }
    const auto last = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) {
        return !token.special &&
               (token.label.size() > 1 || std::ispunct(static_cast<unsigned char>(token.label[0])) == 0);
    });
    return last == tokens.rend() ? 0 : static_cast<int>(tokens.rend() - last) - 1;
}

/// Whether a stage's columns are those of every head, side by side.
bool holdsAllHeads(const StageId& stage) {
    return stage == StageId{"q"} || stage == StageId{"concat"};
}

/// A cell of the step's answer that keeps as much of `from` as makes sense there.
Cell cellOfAnswer(const Result& result, Step step, const std::optional<Cell>& from) {
    const Stage& answer = result.trace.at(answerOf(stepOnShow(result, step), result));
    const Stage* source = from ? result.trace.find(from->stage) : nullptr;
    if (const auto changed =
            stepOnShow(result, step) == Step::Contrast ? mostChangedWeight(result) : std::nullopt) {
        return *changed;
    }
    const bool keepsRow = source != nullptr && source->rows == Axis::Queries;
    const int row = std::min(keepsRow ? from->row : usualQueryOf(result), answer.values.rows() - 1);
    const int width = result.pass->retrace ? result.attention.headWidth() : 0;
    const bool fromHead =
        source != nullptr && source->id.head != StageId::wholeLayer && source->columns == Axis::Features;
    int column = 0;
    if (holdsAllHeads(answer.id)) {
        column = source != nullptr && holdsAllHeads(source->id)
                     ? from->column
                     : result.focus.head * width + (fromHead ? from->column : 0);
    } else if (source != nullptr && holdsAllHeads(source->id) && answer.id.head != StageId::wholeLayer &&
               answer.columns == Axis::Features) {
        return {{answer.id.name, from->column / width}, row, from->column % width};
    } else if (source != nullptr && source->columns == answer.columns &&
               source->values.columns() == answer.values.columns()) {
        column = std::min(from->column, answer.values.columns() - 1);
    } else if (answer.columns == Axis::Keys) {
        result.trace.at({"weights", result.focus.head}).values.view().row(row).maxCoeff(&column);
    }
    return {answer.id, row, column};
}

} // namespace

std::vector<Step> stepsOf(const Result& result) {
    if (!result.pass->retrace) {
        return {Step::Heatmaps};
    }
    const std::map<Step, bool> optional{
        {Step::Rotation, result.attention.rotation.has_value()},
        {Step::Dropout, static_cast<bool>(result.attention.weightFactors)},
        {Step::Residual, result.trace.find({"y"}) != nullptr},
        {Step::Mlp, result.trace.find({"z"}) != nullptr},
        {Step::Contrast, result.pass->reference != nullptr},
    };
    std::vector<Step> steps;
    for (int index = 0; index <= static_cast<int>(Step::Contrast); ++index) {
        const auto step = static_cast<Step>(index);
        if (!optional.contains(step) || optional.at(step)) {
            steps.push_back(step);
        }
    }
    return steps;
}

Step stepOnShow(const Result& result, Step step) {
    const std::vector<Step> steps = stepsOf(result);
    return *std::min(std::ranges::lower_bound(steps, step), steps.end() - 1);
}

StageId answerOf(Step step, const Result& result) {
    const int head = result.focus.head;
    switch (step) {
    case Step::Input: return {"x"};
    case Step::Projection: return {"q"};
    case Step::Split: return {result.attention.rotation ? "q_unrotated" : "q", head};
    case Step::Rotation: return {"q", head};
    case Step::Scores: return {"scores", head};
    case Step::Scaling: return {"scaled", head};
    case Step::Mask: return {"masked", head};
    case Step::Softmax: return {result.attention.weightFactors ? "softmax" : "weights", head};
    case Step::Dropout:
    case Step::Contrast:
    case Step::Heatmaps: return {"weights", head};
    case Step::Values: return {"output", head};
    case Step::Concat: return {"concat"};
    case Step::Residual: return {"y"};
    case Step::Mlp: return {"z"};
    case Step::Output: break;
    }
    return {"output"};
}

Step stepOf(const StageId& stage, const Result& result) {
    static const std::map<std::string, Step> ofHead{
        {"scores", Step::Scores}, {"scaled", Step::Scaling},  {"bias", Step::Mask},
        {"masked", Step::Mask},   {"softmax", Step::Softmax}, {"factors", Step::Dropout},
        {"output", Step::Values},
    };
    static const std::map<std::string, Step> ofLayer{
        {"q", Step::Projection},   {"k", Step::Projection},   {"v", Step::Projection},
        {"w_q", Step::Projection}, {"w_k", Step::Projection}, {"w_v", Step::Projection},
        {"b_q", Step::Projection}, {"b_k", Step::Projection}, {"b_v", Step::Projection},
        {"mask", Step::Mask},      {"concat", Step::Concat},  {"w_o", Step::Output},
        {"b_o", Step::Output},     {"output", Step::Output},
    };
    const std::string& name = stage.name;
    if (stage.head != StageId::wholeLayer) {
        if (name == "weights") {
            return result.attention.weightFactors ? Step::Dropout : Step::Softmax;
        }
        const bool rotated = result.attention.rotation && (name == "q" || name == "k");
        return ofHead.contains(name) ? ofHead.at(name) : rotated ? Step::Rotation : Step::Split;
    }
    if (ofLayer.contains(name)) {
        return ofLayer.at(name);
    }
    if (name.starts_with('y')) {
        return Step::Residual;
    }
    const bool ofMlp =
        name.starts_with('z') || name.starts_with("mlp_") || name.starts_with("w_") || name.starts_with("b_");
    return ofMlp ? Step::Mlp : Step::Input;
}

Cell selectedCell(const Result& result, const View& view) {
    if (!view.pinned) {
        return cellOfAnswer(result, view.step, {});
    }
    Cell cell = *view.pinned;
    if (cell.stage.head != StageId::wholeLayer) {
        cell.stage.head = result.focus.head;
    }
    const Stage* stage = result.trace.find(cell.stage);
    if (stage == nullptr) {
        return cellOfAnswer(result, view.step, {});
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
        view.pinned = cellOfAnswer(result, step, selectedCell(result, view));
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
    const Stage& answer = result.trace.at(answerOf(stepOnShow(result, view.step), result));
    const int columns = answer.values.columns();
    const int cells = answer.values.rows() * columns;
    const bool given = std::holds_alternative<Given>(answer.operation);
    if (!view.concealed || view.overview || given || view.revealed.contains({answer.id, -1})) {
        return std::nullopt;
    }
    if (cells > mostOneByOne) {
        return Cell{answer.id, -1};
    }
    for (int index = 0; index < cells; ++index) {
        if (Cell cell{answer.id, index / columns, index % columns}; !view.revealed.contains(cell)) {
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
