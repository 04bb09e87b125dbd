#include "ui/figures/lessons/placeholders.h"

#include "core/analysis/contrast.h"
#include "ui/figures/numbers.h"

#include <QRegularExpression>

namespace miradas {
namespace {

using Filling = std::optional<QString>;

Filling quotedAt(const Tokens& tokens, int index) {
    return index >= 0 && index < std::ssize(tokens)
               ? Filling(quoted(QString::fromStdString(tokens[index].label)))
               : std::nullopt;
}

const Stage* stageCalled(const Result& result, const QString& name) {
    const std::vector<Stage>& stages = result.trace.stages();
    const auto found =
        std::ranges::find(stages, name.toStdString(), [](const Stage& stage) { return stage.id.text(); });
    return found == stages.end() ? nullptr : &*found;
}

/// A place among the words of a placeholder, which count from 1; negative if it is none.
int placeAt(const QStringList& words, int index) {
    return std::max(0, words.value(index).toInt()) - 1;
}

Filling fromSizes(const Result& result, const QStringList& words) {
    const Attention& attention = result.attention;
    if (!result.pass->retrace || words.size() > 1) {
        return std::nullopt;
    }
    const long long queries = std::ssize(result.maps().queries);
    const long long keys = std::ssize(result.maps().keys);
    long long parameters = 0;
    for (const Linear* linear : {&attention.query, &attention.key, &attention.value, &attention.output}) {
        parameters += 1LL * linear->weight.rows() * linear->weight.columns() + linear->bias.view().size();
    }
    const QMap<QString, long long> counts{{"tokens", queries},
                                          {"keys", keys},
                                          {"pairs", queries * keys},
                                          {"blocked", countBlocked(attention.mask.view())},
                                          {"layers", result.maps().layerCount()},
                                          {"heads", attention.heads},
                                          {"kv_heads", attention.keyValueHeads()},
                                          {"d_model", attention.output.outputs()},
                                          {"d_k", attention.headWidth()},
                                          {"parameters", parameters}};
    if (words.front() == "root_d_k") {
        return brief(std::sqrt(attention.headWidth()));
    }
    return counts.contains(words.front()) ? Filling(figure(counts[words.front()])) : std::nullopt;
}

Filling fromTrace(const Result& result, const QStringList& words) {
    const QString& name = words.front();
    const int first = placeAt(words, 1);
    if (name == "query" || name == "key") {
        return quotedAt(name == "key" ? result.maps().keys : result.maps().queries, first);
    }
    if ((name == "favourite" || name == "most") && first >= 0 && first < std::ssize(result.maps().queries)) {
        int key = 0;
        const float most =
            result.trace.at(stages::weights(result.focus.head)).values.view().row(first).maxCoeff(&key);
        return name == "most" ? percent(most) : quotedAt(result.maps().keys, key);
    }
    if (name == "change" && result.pass->reference) {
        return brief(rounded(changeFromReference(result), 4));
    }
    const Stage* stage = stageCalled(result, name == "shape" ? words.value(1) : name);
    if (stage != nullptr && name == "shape") {
        return shape({stage->values.rows(), stage->values.columns()});
    }
    if (stage == nullptr || !result.trace.contains({stage->id, first, placeAt(words, 2)}) ||
        std::min(first, placeAt(words, 2)) < 0) {
        return std::nullopt;
    }
    const float value = stage->values(first, placeAt(words, 2));
    return words.value(3) == "%" ? percent(value) : brief(value);
}

Filling fromSurvey(const Result& result, const QStringList& words) {
    if (!result.survey) {
        return std::nullopt;
    }
    const Survey& survey = *result.survey;
    const QString& name = words.front();
    if (name == "similarity") {
        const auto shared =
            std::ranges::find(survey.sharedWords, words.value(1).toStdString(), &SharedWord::word);
        return shared == survey.sharedWords.end()
                   ? std::nullopt
                   : Filling(figure(words.value(2) == "input" ? shared->similarity.front()
                                                              : shared->similarity.back(),
                                    2));
    }
    const std::optional<Prediction>& prediction =
        words.back() == "original" ? survey.original : survey.prediction;
    if (prediction && name == "continuation" && prediction->continuation) {
        return QObject::tr("“%1”").arg(QString::fromStdString(*prediction->continuation).simplified());
    }
    const int rank = placeAt(words, 1);
    if (!prediction || rank < 0 || rank >= std::ssize(prediction->candidates)) {
        return std::nullopt;
    }
    const Candidate& candidate = prediction->candidates[rank];
    return name == "candidate"     ? Filling(quoted(QString::fromStdString(candidate.label)))
           : name == "probability" ? Filling(percent(candidate.probability))
                                   : std::nullopt;
}

QMap<QString, QString> figuresOfLab(const Result& result) {
    const LabResult& lab = *result.lab;
    if (!lab.scaling.empty()) {
        const ScalingSample& widest = lab.scaling.back();
        return {{"width", figure(widest.headWidth)},
                {"spread", brief(widest.raw.spread)},
                {"scaled_spread", brief(widest.scaled.spread)},
                {"gradient", brief(widest.raw.gradient)},
                {"scaled_gradient", brief(widest.scaled.gradient)}};
    }
    if (lab.cache) {
        return {{"with_cache", figure(lab.cache->rowsProjected(lab.view.step, true))},
                {"without_cache", figure(lab.cache->rowsProjected(lab.view.step, false))}};
    }
    if (lab.flash) {
        return {{"tiles", figure(lab.flash->tiles)},
                {"plain_numbers", figure(lab.flash->plainNumbers)},
                {"tiled_numbers", figure(lab.flash->tiledNumbers)}};
    }
    const LayerSizes sizes = sizesOfPreset(result, lab.view.preset);
    const auto cost = [&](CostVariant variant) { return costOf(sizes, variant, lab.view.length); };
    return {{"length", figure(lab.view.length)},
            {"maps", amount(cost(CostVariant::MultiHead).attentionBytes, true)},
            {"maps_doubled",
             amount(costOf(sizes, CostVariant::MultiHead, 2LL * lab.view.length).attentionBytes, true)},
            {"cache", amount(cost(CostVariant::MultiHead).cacheBytes, true)},
            {"grouped_cache", amount(cost(CostVariant::Grouped).cacheBytes, true)},
            {"multi_query_cache", amount(cost(CostVariant::MultiQuery).cacheBytes, true)}};
}

Filling fromLab(const Result& result, const QStringList& words) {
    const QString found =
        result.lab && words.front() == "lab" ? figuresOfLab(result).value(words.value(1)) : "";
    return found.isEmpty() ? std::nullopt : Filling(found);
}

QString fillingOf(const Result& result, const QString& placeholder) {
    const QStringList words = placeholder.simplified().split(' ');
    for (const auto source : {fromSizes, fromTrace, fromSurvey, fromLab}) {
        if (const Filling filling = source(result, words)) {
            return *filling;
        }
    }
    return unknownPlaceholder;
}

} // namespace

Prose filledIn(const QString& text, const Result* result) {
    static const QRegularExpression placeholder(R"(\[\[([^\[\]]*)\]\])");
    constexpr QChar slot = QChar::ObjectReplacementCharacter;
    QString pattern = QString(text).remove(slot);
    QStringList fillings;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        fillings << (result != nullptr ? fillingOf(*result, match.captured(1)) : "…");
    }
    Prose prose(pattern.replace(placeholder, slot));
    qsizetype used = 0;
    for (Prose::Run& run : prose.runs) {
        const QStringList parts = run.text.split(slot);
        run.text = parts.front();
        for (const QString& part : parts.mid(1)) {
            run.text += fillings.value(used++) + part;
        }
    }
    return prose;
}

QString placeholderOf(const Cell& cell) {
    return QString("[[%1 %2 %3%4]]")
        .arg(QString::fromStdString(cell.stage.text()), QString::number(cell.row + 1),
             QString::number(cell.column + 1), cell.stage.is(stages::weights) ? " %" : "");
}

} // namespace miradas
