// The script is written from the trace, a line to a stage, so it follows whatever the layer does.

#include "core/formats/script.h"

#include "core/analysis/steps.h"
#include "core/formats/trace_json.h"

namespace miradas {
namespace {

std::string variableOf(const StageId& stage) {
    const bool clashes = stage.name.size() == 1 || stage.is(stages::output) || stage.is(stages::bias) ||
                         stage.is(stages::factors) || stage.is(stages::softmax);
    if (stage.head == StageId::wholeLayer) {
        return stage.is(stages::type) ? "token_type" : stage.name;
    }
    return clashes ? stage.name + "_h" : stage.name;
}

/// The line that applies `operation` to those inputs, for that stage.
PythonCode lineOf(const Stage& stage, const Operation& operation, const std::vector<StageId>& inputs,
                  Dialect dialect) {
    PythonNames names{{}, stage.id.name, dialect == Dialect::NumPy ? "np" : "torch"};
    std::ranges::transform(inputs, std::back_inserter(names.inputs), variableOf);
    PythonCode code = operation.python(names);
    code.expression.insert(0, variableOf(stage.id) + " = ");
    return code;
}

PythonCode lineOf(const Stage& stage, Dialect dialect) {
    return lineOf(stage, stage.operation, stage.inputs, dialect);
}

/// The stages of the head in focus, each after its inputs.
std::vector<const Stage*> stagesOfHead(const Result& result) {
    std::vector<const Stage*> stages;
    for (const Stage& stage : result.trace.stages()) {
        if (stage.id.head == result.focus.head) {
            stages.push_back(&stage);
        }
    }
    std::ranges::stable_partition(stages, [](const Stage* stage) { return !stage->id.is(stages::output); });
    return stages;
}

/// The functions that the lines call, each once.
std::string functionsFor(const Result& result, Dialect dialect) {
    std::set<std::string> definitions;
    for (const Stage& stage : result.trace.stages()) {
        definitions.insert(lineOf(stage, dialect).definition);
    }
    std::string text;
    for (const std::string& definition : definitions) {
        text += definition.empty() ? "" : definition + "\n\n\n";
    }
    return text;
}

std::string perHeadInputs(const Attention& attention) {
    const auto listOf = [&](const std::string& name, const std::function<SharedMatrix(int)>& ofHead) {
        std::string list = name + " = [";
        for (int head = 0; head < attention.heads; ++head) {
            list += (head == 0 ? "" : ", ") + pythonMatrix(ofHead(head));
        }
        return list + "]\n";
    };
    const std::vector<SharedMatrix>& biases = attention.scoreBias;
    const bool shared = std::ranges::adjacent_find(biases, std::not_equal_to()) == biases.end();
    return (biases.empty() ? ""
            : shared
                ? "bias = [" + pythonMatrix(biases.front()) + "] * " + std::to_string(attention.heads) + "\n"
                : listOf("bias", [&](int head) { return biases[head]; })) +
           (attention.weightFactors ? listOf("factors", attention.weightFactors) : "");
}

std::string loopOverHeads(const Result& result, Dialect dialect) {
    std::string loop = "\nhead_outputs = []\nfor h in range(heads):\n";
    for (const Stage* stage : stagesOfHead(result)) {
        loop += "    " + lineOf(*stage, dialect).expression + "\n";
        for (const Intervention& each : result.layer->interventions) {
            if (each.stage.name == stage->id.name && each.stage.head != StageId::wholeLayer) {
                loop += "    if h == " + std::to_string(each.stage.head) + ":\n        " +
                        lineOf(*stage, each.change, {stage->id}, dialect).expression + "\n";
            }
        }
    }
    return loop + "    head_outputs.append(output_h)\n\n";
}

} // namespace

std::string scriptOf(const Result& result, Dialect dialect, const std::string& note) {
    if (!result.pass->traces()) {
        fail(SceneProblem::OnlyMaps);
    }
    std::string inputs;
    std::string body;
    for (const Stage& stage : result.trace.stages()) {
        if (stage.id.head != StageId::wholeLayer) {
            continue;
        }
        if (stage.operation.is<Given>()) {
            inputs += variableOf(stage.id) + " = " + pythonMatrix(stage.values) + "\n";
        } else {
            body += (stage.id.is(stages::concat) ? loopOverHeads(result, dialect) : "") +
                    lineOf(stage, dialect).expression + "\n";
            body += stage.intervention
                        ? lineOf(stage, *stage.intervention, {stage.id}, dialect).expression + "\n"
                        : "";
        }
    }
    std::string comment = note;
    std::ranges::replace_if(comment, [](unsigned char byte) { return byte < ' '; }, ' ');
    const bool numpy = dialect == Dialect::NumPy;
    // A JSON list of strings is a Python list of the same strings. The note comes third, because Python
    // looks for an encoding in the comments of the first two lines.
    return "# Attention, as Miradas computes it.\n#\n# " + comment + "\nimport json\nimport math\n\nimport " +
           (numpy ? "numpy as np" : "torch") + "\n\ninf = math.inf\n\n\ndef array(rows):\n    return " +
           (numpy ? "np.array(rows, dtype=np.float32)" : "torch.tensor(rows, dtype=torch.float32)") +
           "\n\n\n" + functionsFor(result, dialect) + "tokens = " + labelsJson(result.maps().queries) +
           "\nkey_tokens = " + labelsJson(result.maps().keys) +
           "\nheads, d_k, d_v = " + std::to_string(result.attention.heads) + ", " +
           std::to_string(result.attention.headWidth()) + ", " +
           std::to_string(result.attention.valueWidth()) + "\n" + inputs + perHeadInputs(result.attention) +
           "\n" + body + "\nprint(json.dumps(output.tolist()))\n";
}

std::vector<std::string> codeOfStep(const Result& result, Step step, Dialect dialect) {
    if (!result.pass->traces()) {
        return {};
    }
    const Step shown =
        step == Step::Heatmaps || step == Step::Contrast ? stepOf(stages::weights(0), result) : step;
    std::vector<std::string> lines;
    for (const Stage& stage : result.trace.stages()) {
        const bool ofFocus = stage.id.head == StageId::wholeLayer || stage.id.head == result.focus.head;
        if (ofFocus && stepOf(stage.id, result) == shown && !stage.operation.is<Given>()) {
            lines.push_back(lineOf(stage, dialect).expression);
        }
    }
    if (lines.empty()) {
        const SharedMatrix& x = result.trace.at(stages::x).values;
        lines.push_back("x = array([" + pythonRow(std::span(x.row(0), std::min(8, x.columns()))) + ", ...])");
    }
    return lines;
}

} // namespace miradas
