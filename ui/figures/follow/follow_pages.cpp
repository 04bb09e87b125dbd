// What each step asks and says about the followed word.

#include "core/analysis/contributions.h"
#include "core/scene/toy/meaning.h"
#include "ui/figures/axis_names.h"
#include "ui/figures/follow/follow_parts.h"
#include "ui/figures/numbers.h"
#include "ui/figures/terms.h"

namespace miradas {
namespace {

bool isDesignedMeaning(const Exhibit& exhibit) {
    return exhibit.result.scene.weights == WeightSource::Meaning;
}

/// In a decoder, self-attention comes before even the first cross-attention.
bool hasGathered(const Exhibit& exhibit) {
    const HeadAddress& focus = exhibit.result.focus;
    return exhibit.result.pass->isLearned() && (focus.layer > 0 || focus.stack == Stack::Cross);
}

/// The word, the selected key, and their cell of a stage.
QStringList pairAt(const Exhibit& exhibit, const HeadStage& stage) {
    return {exhibit.quotedQuery(), exhibit.quotedKey(),
            exhibit.number(exhibit.valueAt(stage, exhibit.query, exhibit.key))};
}

Prose enteringProse(const Exhibit& exhibit) {
    const QStringList figures{exhibit.quotedQuery(), figure(exhibit.trace.at(stages::x).values.columns())};
    if (exhibit.result.maps().queries[exhibit.query].unknown) {
        return Prose(
            QObject::tr(
                "The lexicon lacks %1, so all its features are 0. Type them into its row, or add the word."),
            figures);
    }
    if (exhibit.result.pass->picture && exhibit.result.focus.stack != Stack::Cross) {
        return Prose(QObject::tr("The picture is cut into patches, named row:column, and each is a token of "
                                 "%2 numbers."),
                     figures);
    }
    if (exhibit.result.pass->sound && exhibit.result.focus.stack == Stack::Encoder) {
        return Prose(QObject::tr("The sound is cut into frames of 20 ms, named by when they start, and each "
                                 "is a token of %2 numbers. We follow %1."),
                     figures);
    }
    if (hasGathered(exhibit)) {
        return Prose(
            QObject::tr("%1 arrives as %2 numbers, which already hold what earlier attention gathered."),
            figures);
    }
    return Prose(
        isDesignedMeaning(exhibit)
            ? QObject::tr("Each word is a row of features, the same in every sentence; −1 is masculine, or "
                          "singular. So far %1 knows "
                          "nothing of its neighbours.")
            : QObject::tr(
                  "A model can only compute, so %1 becomes %2 numbers. So far they say nothing of the rest "
                  "of the sentence."),
        figures);
}

Prose idleProse(const Exhibit& exhibit) {
    const std::optional<int> own = headAskedBy(exhibit.result, exhibit.query);
    return Prose(
               QObject::tr("%1 seeks nothing in this head, but softmax must still share out all its weight."),
               {exhibit.quotedQuery()}) +
           (own ? Prose(QObject::tr("Its question is in head %1."), {figure(shownNumber(*own))})
                : Prose(QObject::tr("Try an ambiguous word, an adjective or a verb.")));
}

/// What a word that asks a designed head's question learns from the answer.
Prose findingProse(const Exhibit& exhibit) {
    const auto relation = static_cast<Relation>(exhibit.head);
    const Stage& output = exhibit.trace.at(exhibit.ofHead(stages::headOutput));
    const auto found = output.values.view().row(exhibit.query);
    int axis = 0;
    found.maxCoeff(&axis);
    int giver = favouriteKey(exhibit.trace, exhibit.head, exhibit.query);
    const bool offered = exhibit.valueAt(stages::headK, giver, 0) > 0;
    if (relation == Relation::Sense) {
        weightedValues(exhibit.trace, exhibit.head, exhibit.query).col(axis).maxCoeff(&giver);
    }
    const QStringList figures{exhibit.quotedQuery(), quoted(exhibit.keys[giver]),
                              percent(exhibit.valueAt(stages::weights, exhibit.query, giver)),
                              columnNames(exhibit.result, output).value(axis)};
    if (!offered) {
        return Prose(QObject::tr("None of the words that %1 can see offers what it seeks, so its context "
                                 "tells it next to nothing."),
                     figures);
    }
    if (relation == Relation::Sense) {
        return Prose(found.maxCoeff() - found.minCoeff() < 0.1
                         ? QObject::tr("The clues pull %1 both ways alike, so it stays ambiguous.")
                         : QObject::tr("%1 {q:seeks} a clue and %2 {k:offers} one, so %2 gets {a:%3}. The "
                                       "{v:Values} move %1 towards the sense of {v:%4}."),
                     figures);
    }
    return Prose(relation == Relation::AdjectiveToNoun
                     ? QObject::tr("%1 {q:seeks} a near noun that agrees with it, and %2 gets {a:%3}. Its "
                                   "{v:Value} tells %1 what it describes.")
                     : QObject::tr("%1 {q:seeks} a noun before it, in the same number, and %2 gets {a:%3}. "
                                   "Its {v:Value} tells %1 what its subject is like."),
                 figures);
}

Prose scoresProse(const Exhibit& exhibit) {
    if (!asks(exhibit.result, exhibit.head, exhibit.query)) {
        return idleProse(exhibit);
    }
    return Prose(
        QObject::tr(
            "To find out who has what it seeks, %1 multiplies its {q:Query} by each {k:Key}, number by "
            "number, and adds up. With %2 that makes {a:%3}."),
        pairAt(exhibit, stages::scores));
}

Prose maskProse(const Exhibit& exhibit) {
    const auto masked = exhibit.trace.at(exhibit.ofHead(stages::masked)).values.view().row(exhibit.query);
    const auto scaled = exhibit.trace.at(exhibit.ofHead(exhibit.result.attention.unmasked()))
                            .values.view()
                            .row(exhibit.query);
    if (const long long barred = countBlocked(masked); barred > 0) {
        return Prose(
            exhibit.result.layer->rules == MaskRules{{MaskKind::Causal}}
                ? QObject::tr(
                      "To learn to guess what comes next, %1 must not see it. Later tokens (%2, hatched) get "
                      "−∞, which will be a weight of 0.")
                : QObject::tr(
                      "The mask keeps %1 from some tokens (%2, hatched). They get −∞, which will be a weight "
                      "of 0."),
            {exhibit.quotedQuery(), figure(barred)});
    }
    return Prose(
        masked != scaled
            ? QObject::tr("Nothing is blocked, but place counts: a bias is added to each score by where "
                          "the token stands. %2 is left with {a:%3}.")
            : QObject::tr("A mask can forbid some looks, such as those at the future. Here %1 may look "
                          "at everyone, so no score changes."),
        pairAt(exhibit, stages::masked));
}

Prose valuesProse(const Exhibit& exhibit) {
    const int best = favouriteKey(exhibit.trace, exhibit.head, exhibit.query);
    const QStringList figures{exhibit.quotedQuery(), quoted(exhibit.keys[best]),
                              percent(exhibit.valueAt(stages::weights, exhibit.query, best))};
    const Stage& output = exhibit.trace.at(exhibit.ofHead(stages::headOutput));
    if (output.intervention) {
        return Prose(QObject::tr("This head is switched off, so its output is 0."));
    }
    if (isDesignedMeaning(exhibit)) {
        return asks(exhibit.result, exhibit.head, exhibit.query) ? findingProse(exhibit) : idleProse(exhibit);
    }
    return Prose(
        QObject::tr(
            "This is how context gets in: each token hands over its {v:Value}, shrunk by its {a:weight}, and "
            "they add up. %1 gives most weight to %2: {a:%3}."),
        figures);
}

Prose headsProse(const Exhibit& exhibit) {
    const Result& result = exhibit.result;
    if (result.attention.heads == 1) {
        return Prose(
            QObject::tr("One head holds one relation. With more heads, %1 could ask several things at once."),
            {exhibit.quotedQuery()});
    }
    const Prose why(QObject::tr("One set of weights holds one relation, and a token has several: that is why "
                                "there are several heads."));
    const int own = mainSource(result, exhibit.head, exhibit.query);
    for (int head = 0;
         !isDesignedMeaning(exhibit) && head < result.attention.heads && !weightsOfHead(result, head).empty();
         ++head) {
        if (const int other = mainSource(result, head, exhibit.query); other != own) {
            return why + Prose(QObject::tr("Head %1 takes most from %2, and head %3 from %4."),
                               {figure(shownNumber(exhibit.head)), quoted(exhibit.keys[own]),
                                figure(shownNumber(head)), quoted(exhibit.keys[other])});
        }
    }
    return !isDesignedMeaning(exhibit)
               ? why
               : why + Prose(QObject::tr("In a faint head, %1 seeks nothing: try another word."),
                             {exhibit.quotedQuery()});
}

Prose outputProse(const Exhibit& exhibit) {
    const StageValues& weight = exhibit.trace.at(stages::wO).values;
    const Prose why(
        QObject::tr("{o:W_O} turns the heads' %1 numbers back into the %2 that describe a token."),
        {figure(weight.rows()), figure(weight.columns())});
    return why +
           Prose(exhibit.result.pass->isLearned() && !exhibit.has(stages::y)
                     ? QObject::tr("The model adds them to %1: to see that, choose a block in Variants.")
                     : QObject::tr("Any head can add to any of them."),
                 {exhibit.quotedQuery()});
}

Prose sumProse(const Exhibit& exhibit) {
    const Stage& sum = exhibit.trace.at(stages::y);
    int column = 0;
    exhibit.trace.at(sum.inputs[1]).values.view().row(exhibit.query).cwiseAbs().maxCoeff(&column);
    const QString name = columnNames(exhibit.result, sum).value(column);
    return Prose(
        QObject::tr(
            "What attention found is added, so %1 keeps what it was and gains its context. The largest "
            "change is in %2: from %3 to {b:%4}."),
        {exhibit.quotedQuery(), name.isEmpty() ? QObject::tr("column %1").arg(column + 1) : quoted(name),
         exhibit.number(exhibit.trace.value({sum.inputs[0], exhibit.query, column})),
         exhibit.number(sum.values(exhibit.query, column))});
}

} // namespace

StepPage followedPage(const Exhibit& exhibit) {
    // What the matrices' page says is kept where it is already about this word.
    StepPage page = pageOfMatrices(exhibit);
    const QString word =
        exhibit.result.maps().queries[exhibit.query].unknown
            ? quoted(QString::fromStdString(exhibit.result.maps().queries[exhibit.query].label))
            : exhibit.quotedQuery();
    const auto tell = [&](const QString& title, void (*draw)(Canvas&, const Exhibit&, QRectF),
                          const Prose& caption = {}) {
        page.title = title.arg(word);
        page.formula.clear();
        page.caption =
            caption.runs.empty() || (exhibit.queryIsBlind() && draw == drawKeyTable) ? page.caption : caption;
        page.picture = [&exhibit, draw](Canvas& canvas, const QRectF& area) { draw(canvas, exhibit, area); };
    };
    switch (exhibit.view.step) {
    case Step::Input:
        tell(hasGathered(exhibit) ? QObject::tr("How does %1 reach this layer?")
                                  : QObject::tr("What is %1 without its context?"),
             drawWordAmongOthers,
             enteringProse(exhibit) + Prose::invitation(exhibit.result.pass->readsWords()
                                                            ? QObject::tr("Click any word to follow it.")
                                                            : QObject::tr("Click any token to follow it.")));
        break;
    case Step::Projection:
        tell(exhibit.has(stages::xKeyValue)
                 ? (exhibit.result.pass->sound ? QObject::tr("What does %1 seek in the sound?")
                                               : QObject::tr("What does %1 seek in the other sentence?"))
                 : QObject::tr("What does %1 seek, offer and hand over?"),
             drawWordProjected);
        break;
    case Step::Split: tell(QObject::tr("Which part of %1 does each head get?"), drawWordProjected); break;
    case Step::Norm:
        tell(QObject::tr("Why bring the Query and the Key of %1 to one size?"), drawWordNormed);
        break;
    case Step::Capping: tell(QObject::tr("Why put a ceiling on the scores of %1?"), drawKeyTable); break;
    case Step::Rotation: tell(QObject::tr("How does %1 know where it stands?"), drawKeyTable); break;
    case Step::Scores: tell(QObject::tr("Who has what %1 seeks?"), drawKeyTable, scoresProse(exhibit)); break;
    case Step::Scaling:
        tell(exhibit.result.attention.scale().divisor == 1
                 ? QObject::tr("What if the scores of %1 are not shrunk?")
                 : QObject::tr("Why shrink the scores of %1?"),
             drawKeyTable);
        break;
    case Step::Mask: tell(QObject::tr("Whom may %1 look at?"), drawKeyTable, maskProse(exhibit)); break;
    case Step::Softmax: tell(QObject::tr("How does %1 share out its attention?"), drawKeyTable); break;
    case Step::Dropout: tell(QObject::tr("Which weights of %1 are dropped?"), drawKeyTable); break;
    case Step::Values:
        tell(showsValuePlane(exhibit) ? QObject::tr("Where does its context take %1?")
                                      : QObject::tr("What does %1 take from each token?"),
             drawKeyTable, valuesProse(exhibit));
        break;
    case Step::Heatmaps:
        tell(QObject::tr("Whom does %1 look at in each head?"), drawHeadColumns, headsProse(exhibit));
        break;
    case Step::Concat: tell(QObject::tr("What have the heads gathered for %1?"), drawHeadsJoining); break;
    case Step::Output:
        tell(exhibit.result.pass->isLearned() || exhibit.has(stages::y)
                 ? QObject::tr("What does attention bring to %1?")
                 : QObject::tr("How has %1 changed?"),
             drawWordChanged, outputProse(exhibit));
        break;
    case Step::Residual: tell(QObject::tr("How has %1 changed?"), drawWordChanged, sumProse(exhibit)); break;
    case Step::Mlp:
        tell(QObject::tr("What does %1 work out alone?"), drawWordChanged,
             Prose(QObject::tr("Attention only gathers. The MLP then works on what %1 has gathered, without "
                               "looking at any "
                               "other token, and its result is added too."),
                   {word}));
        break;
    case Step::Contrast: break;
    }
    return page;
}

} // namespace miradas
