#include "ui/views/lessons/handout.h"

#include "core/analysis/steps.h"
#include "ui/figures/lessons/exercise_figure.h"
#include "ui/figures/mistake_terms.h"
#include "ui/figures/terms.h"
#include "ui/state/messages/messages.h"
#include "ui/state/sources.h"
#include "ui/views/lessons/card_text.h"

namespace miradas {
namespace {

std::shared_ptr<const Result> resultOnPaper(const Snapshot& snapshot, const Job& job) {
    return std::make_shared<const Result>(
        evaluate(snapshot.scene, snapshot.view, {job, nullptr, systemSources()}));
}

Illustration givensOf(const Exercise& exercise) {
    return [exercise](Canvas& canvas, const QRectF& area) { drawGivens(canvas, exercise, area); };
}

SheetItem questionItem(const CardText& text, const Exercise& exercise) {
    SheetItem item{.text = text.body(), .illustrationHeight = givensHeight(exercise)};
    const Passages options = text.options();
    append(item.text, options);
    item.answerLine = options.empty() && exercise.recipe.kind != ExerciseKind::Mask;
    if (item.illustrationHeight > 0) {
        item.illustration = givensOf(exercise);
    }
    return item;
}

SheetItem answerItem(const CardText& text, const Exercise& exercise) {
    SheetItem item{.text = {{.prose = text.solution()}}};
    if (!exercise.order.empty()) {
        const Passage right = text.options().at(static_cast<std::size_t>(exercise.answer.front()));
        Prose answer = Prose("{b:(%1)}", {right.mark});
        if (!text.card.options.empty()) {
            answer = answer + right.prose;
            answer.runs.push_back({"."});
        }
        item.text.front().prose = answer + text.solution();
    } else if (exercise.recipe.kind == ExerciseKind::Mask) {
        item.illustration = [exercise](Canvas& canvas, const QRectF& area) {
            drawWantedMask(canvas, exercise, area);
        };
        item.illustrationHeight = givensHeight(exercise);
    }
    return item;
}

} // namespace

std::vector<Slide> lessonSlides(const Lesson& lesson, std::uint64_t seed, const Job& job) {
    std::vector<Slide> slides{titleSlide(lesson.title, Prose(lesson.summary))};
    for (int index = 0; index < std::ssize(lesson.cards); ++index) {
        const Card& card = lesson.cards[index];
        const QString heading =
            QString("%1 · %2 / %3")
                .arg(lesson.title, QString::number(index + 1), QString::number(lesson.cards.size()));
        const std::optional<Exercise> exercise =
            card.recipe ? std::optional(lesson.exerciseOf(index, seed)) : std::nullopt;
        const Snapshot first = exercise ? Snapshot{exercise->scene, exercise->view} : card.snapshot;
        const auto own = resultOnPaper(first, job);
        CardText text{card, own.get(), exercise ? &*exercise : nullptr};
        const auto addSlide = [&](const Snapshot& shown, const Passages& more) {
            const auto result = shown == first ? own : resultOnPaper(shown, job);
            Passages passages{text.title()};
            for (const Passages& part : {text.body(), text.options(), text.feedback(), more}) {
                append(passages, part);
            }
            const bool asks = exercise && exercise->result && !text.attempt.over();
            const bool ofScene = !asks && showsScene(shown.view);
            slides.push_back(cardSlide(heading, passages,
                                       asks ? givensOf(*exercise) : illustrationOf(result, shown.view),
                                       ofScene ? provenance(*result) : Prose(), mistakeWarning(shown.scene)));
        };
        addSlide(first, {});
        if (exercise) {
            text.attempt.help = Help::Solution;
            addSlide({exercise->solvedScene, exercise->solvedView}, {});
        }
        for (const auto& [label, snapshot] : card.variations) {
            if (snapshot.scene.isToy() || snapshot.scene.checkpoint.files ||
                snapshot.scene.model == first.scene.model) { // Another may be a download.
                addSlide(snapshot, {{Passage::Kind::Button, Prose(label), Passage::Tone::Right}});
            }
        }
    }
    return slides;
}

std::vector<Slide> worksheetPages(const Lesson& lesson, const WorksheetOptions& options, const Job& job) {
    if (lesson.exerciseCount() == 0) {
        throw WordedError(QObject::tr("The lesson “%1” has no exercises for a worksheet.").arg(lesson.title));
    }
    std::vector<Slide> pages;
    std::vector<Slide> key;
    std::map<int, std::shared_ptr<const Result>> ofQuestions; // They are the same in every variant.
    for (int variant = 0; variant < options.variants; ++variant) {
        job.throwIfStopped();
        const std::uint64_t number = options.seed + variant;
        std::vector<SheetItem> questions;
        std::vector<SheetItem> answers;
        for (int index = 0; index < std::ssize(lesson.cards); ++index) {
            const Card& card = lesson.cards[index];
            if (!card.recipe) {
                continue;
            }
            const Exercise exercise = lesson.exerciseOf(index, number);
            if (!exercise.result && !ofQuestions.contains(index)) {
                ofQuestions[index] = resultOnPaper(card.snapshot, job);
            }
            const CardText text{card, (exercise.result ? exercise.result : ofQuestions[index]).get(),
                                &exercise};
            questions.push_back(questionItem(text, exercise));
            answers.push_back(answerItem(text, exercise));
        }
        std::ranges::move(sheetPages(lesson.title, QObject::tr("Worksheet · Variant %1").arg(number), true,
                                     questions, options.paper),
                          std::back_inserter(pages));
        std::ranges::move(sheetPages(lesson.title, QObject::tr("Answer key · Variant %1").arg(number), false,
                                     answers, options.paper),
                          std::back_inserter(key));
    }
    std::ranges::move(key, std::back_inserter(pages));
    return pages;
}

} // namespace miradas
