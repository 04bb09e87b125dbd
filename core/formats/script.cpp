// The script is written from the trace, a line to a stage, so it follows whatever the layer does.

#include "core/formats/script.h"

#include "core/analysis/steps.h"
#include "core/formats/trace_json.h"

#include <charconv>

namespace miradas {
namespace {

std::string pythonNumber(float value) {
    if (!std::isfinite(value)) {
        return "-inf";
    }
    std::array<char, 24> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string pythonRow(const float* values, int count) {
    std::string row = "[";
    for (int column = 0; column < count; ++column) {
        row += (column == 0 ? "" : ", ") + pythonNumber(values[column]);
    }
    return row + "]";
}

std::string pythonMatrix(const SharedMatrix& values) {
    std::string rows = "array([\n";
    for (int row = 0; row < values.rows(); ++row) {
        rows += "    " + pythonRow(values.row(row), values.columns()) + ",\n";
    }
    return rows + "])";
}

std::string variableOf(const StageId& stage) {
    const bool clashes = stage.name.size() == 1 || stage.name == "output" || stage.name == "bias" ||
                         stage.name == "factors" || stage.name == "softmax";
    if (stage.head == StageId::wholeLayer) {
        return stage.name == "type" ? "token_type" : stage.name;
    }
    return clashes ? stage.name + "_h" : stage.name;
}

struct ExpressionWriter {
    const Result& result;
    const Stage& stage;
    Dialect dialect;

    std::string input(std::size_t index) const { return variableOf(stage.inputs[index]); }
    std::string ifPresent(std::size_t index, const std::string& sign) const {
        return index < stage.inputs.size() ? sign + input(index) : "";
    }

    std::string operator()(const Given& /*given*/) const { return stage.id.name + "[h]"; }
    std::string operator()(const SwitchedOff& /*off*/) const { return "weights @ v_h"; }
    std::string operator()(const Multiply& /*multiply*/) const { return input(0) + " * " + input(1); }
    std::string operator()(const Add& /*add*/) const {
        return input(0) + ifPresent(1, " + ") + ifPresent(2, " + ");
    }
    std::string operator()(const Rotate& /*rotate*/) const { return "rotate(" + input(0) + ")"; }
    std::string operator()(const Concat& /*concat*/) const {
        return dialect == Dialect::NumPy ? "np.concatenate(head_outputs, axis=1)"
                                         : "torch.cat(head_outputs, dim=1)";
    }

    std::string operator()(const Product& product) const {
        return input(0) + " @ " + input(1) + (product.layout == Layout::Transposed ? ".T" : "") +
               ifPresent(2, " + ");
    }

    std::string operator()(const Scale& scale) const {
        return input(0) + " / " + (result.attention.divisor ? pythonNumber(scale.divisor) : "d_k ** 0.5");
    }

    std::string operator()(const Softmax& softmax) const {
        const std::string function = softmax.naive ? "naive_softmax(" : "softmax(";
        return softmax.alongColumns ? function + input(0) + ".T).T" : function + input(0) + ")";
    }

    std::string operator()(const Slice& /*slice*/) const {
        if (stage.id.head == StageId::wholeLayer) {
            return input(0);
        }
        const int group = result.attention.heads / result.attention.keyValueHeads();
        const std::string index = group > 1 && input(0) != "q" ? "h // " + std::to_string(group) : "h";
        return input(0) + "[:, " + index + " * d_k : (" + index + " + 1) * d_k]";
    }

    std::string operator()(const Normalize& norm) const {
        return (norm.centred ? "layer_norm(" : "rms_norm(") + input(0) + ", " + pythonNumber(norm.epsilon) +
               ") * " + input(1) + ifPresent(2, " + ");
    }

    std::string operator()(const Activate& activate) const {
        constexpr std::array names{"relu(", "gelu(", "gelu_tanh(", "silu("};
        return names.at(static_cast<std::size_t>(activate.function)) + input(0) + ")" + ifPresent(1, " * ");
    }
};

std::string lineOf(const Result& result, const Stage& stage, Dialect dialect) {
    return variableOf(stage.id) + " = " +
           std::visit(ExpressionWriter{result, stage, dialect}, stage.operation);
}

/// The stages of the head in focus, each after its inputs.
std::vector<const Stage*> stagesOfHead(const Result& result) {
    std::vector<const Stage*> stages;
    for (const Stage& stage : result.trace.stages()) {
        if (stage.id.head == result.focus.head) {
            stages.push_back(&stage);
        }
    }
    std::ranges::stable_partition(stages, [](const Stage* stage) { return stage->id.name != "output"; });
    return stages;
}

/// The functions that `body` calls, written so that they run on either library's arrays.
std::string functionsFor(const std::string& body, const Result& result, Dialect dialect) {
    const bool numpy = dialect == Dialect::NumPy;
    const std::string library = numpy ? "np" : "torch";
    const std::optional<Rotate>& rotation = result.attention.rotation;
    const std::vector<std::pair<std::string, std::string>> functions{
        {"softmax",
         numpy ? "    top = m.max(-1, keepdims=True)\n    e = np.exp(m - np.where(top == -inf, 0, top))\n"
                 "    return e / np.maximum(e.sum(-1, keepdims=True), 1)  # A row that is all blocked gives "
                 "zeros."
               : "    return torch.softmax(m, dim=-1).nan_to_num(0.0)  # A row that is all blocked gives "
                 "zeros."},
        {"naive_softmax", "    e = " + library + ".exp(m)\n    return e / e.sum(-1)[:, None]"},
        {"rotate", !rotation
                       ? ""
                       : "    places = array([[" + std::to_string(rotation->firstPosition) +
                             " + i] for i in range(len(m))])\n    angles = places * array(" +
                             pythonRow(rotation->frequencies.data(), std::ssize(rotation->frequencies)) +
                             ")\n    a, b, cos, sin = m[:, : d_k // 2], m[:, d_k // 2 :], " + library +
                             ".cos(angles), " + library + ".sin(angles)\n    return " + library +
                             ".hstack([a * cos - b * sin, b * cos + a * sin])"},
        {"rms_norm", "    return m / ((m * m).mean(-1)[:, None] + eps) ** 0.5"},
        {"layer_norm",
         "    m = m - m.mean(-1)[:, None]\n    return m / ((m * m).mean(-1)[:, None] + eps) ** 0.5"},
        {"relu", "    return m * (m > 0)"},
        {"silu", "    return m / (1 + " + library + ".exp(-m))"},
        {"gelu", "    return m * (1 + " + std::string(numpy ? "np.vectorize(math.erf)" : "torch.erf") +
                     "(m / 2**0.5)) / 2"},
        {"gelu_tanh",
         "    return m * (1 + " + library + ".tanh((2 / math.pi) ** 0.5 * (m + 0.044715 * m**3))) / 2"},
    };
    std::string text;
    for (const auto& [name, definition] : functions) {
        if (body.find("= " + name + "(") != std::string::npos) {
            text.append("def ")
                .append(name)
                .append(name.ends_with("norm") ? "(m, eps):\n" : "(m):\n")
                .append(definition)
                .append("\n\n\n");
        }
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
        loop += "    " + lineOf(result, *stage, dialect) + "\n";
    }
    for (const int head : result.attention.headsOff) {
        loop +=
            "    if h == " + std::to_string(head) + ":\n        output_h = output_h * 0  # Switched off.\n";
    }
    return loop + "    head_outputs.append(output_h)\n\n";
}

} // namespace

std::string scriptOf(const Result& result, Dialect dialect, const std::string& note) {
    if (!result.pass->retrace) {
        fail(SceneProblem::OnlyMaps);
    }
    std::string inputs;
    std::string body;
    for (const Stage& stage : result.trace.stages()) {
        if (stage.id.head != StageId::wholeLayer) {
            continue;
        }
        if (std::holds_alternative<Given>(stage.operation)) {
            inputs += variableOf(stage.id) + " = " + pythonMatrix(stage.values) + "\n";
        } else {
            body += (stage.id.name == "concat" ? loopOverHeads(result, dialect) : "") +
                    lineOf(result, stage, dialect) + "\n";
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
           "\n\n\n" + functionsFor(body, result, dialect) + "tokens = " + labelsJson(result.maps().queries) +
           "\nkey_tokens = " + labelsJson(result.maps().keys) +
           "\nheads, d_k = " + std::to_string(result.attention.heads) + ", " +
           std::to_string(result.attention.headWidth()) + "\n" + inputs + perHeadInputs(result.attention) +
           "\n" + body + "\nprint(json.dumps(output.tolist()))\n";
}

std::vector<std::string> codeOfStep(const Result& result, Step step, Dialect dialect) {
    if (!result.pass->retrace) {
        return {};
    }
    const Step shown =
        step == Step::Heatmaps || step == Step::Contrast ? stepOf({"weights", 0}, result) : step;
    std::vector<std::string> lines;
    for (const Stage& stage : result.trace.stages()) {
        const bool ofFocus = stage.id.head == StageId::wholeLayer || stage.id.head == result.focus.head;
        if (ofFocus && stepOf(stage.id, result) == shown && !std::holds_alternative<Given>(stage.operation)) {
            lines.push_back(lineOf(result, stage, dialect));
        }
    }
    if (lines.empty()) {
        const SharedMatrix& x = result.trace.at({"x"}).values;
        lines.push_back("x = array([" + pythonRow(x.row(0), std::min(8, x.columns())) + ", ...])");
    }
    return lines;
}

} // namespace miradas
