#include "ui/views/lessons/card_text.h"

#include "ui/figures/lessons/exercise_words.h"
#include "ui/figures/lessons/placeholders.h"

namespace miradas {

Passage CardText::title() const {
    return {Passage::Kind::Title, filledIn(card.title, result)};
}

Passages CardText::body() const {
    Passages passages;
    for (const QString& paragraph : card.text.split('\n', Qt::SkipEmptyParts)) {
        passages.push_back({.prose = filledIn(paragraph, result)});
    }
    if (exercise != nullptr && card.options.empty()) {
        passages.push_back({.prose = questionOf(*exercise)});
    }
    return passages;
}

Passages CardText::options(const std::function<void(int)>& choose) const {
    if (exercise == nullptr) {
        return {};
    }
    std::vector<Prose> texts = optionsOf(*exercise);
    for (std::size_t place = 0; place < card.options.size(); ++place) {
        texts.push_back(filledIn(card.options[exercise->order[place]].text, result));
    }
    Passages passages;
    for (int place = 0; place < std::ssize(texts); ++place) {
        const bool right = attempt.over() && place == static_cast<int>(exercise->answer.front());
        const bool wrong = !right && std::ranges::count(attempt.chosen, place) > 0;
        Passage& option =
            passages.emplace_back(Passage{.kind = Passage::Kind::Option, .prose = texts[place]});
        option.tone = right ? Passage::Tone::Right : wrong ? Passage::Tone::Wrong : Passage::Tone::Plain;
        if (exercise->recipe.kind != ExerciseKind::Favourite) {
            option.mark = right ? "✓" : wrong ? "✗" : QString::number(place + 1);
        }
        if (choose && !attempt.over() && !wrong) {
            option.name = "option:" + QString::number(place + 1);
            option.onClick = [choose, place] { choose(place); };
        }
    }
    return passages;
}

Prose CardText::solution() const {
    return card.options.empty() ? solutionOf(*exercise) : filledIn(card.options.front().why, result);
}

Passages CardText::feedback() const {
    using Tone = Passage::Tone;
    const auto note = [](const QString& opening, const Prose& prose, Tone tone) {
        return Passage{Passage::Kind::Note, Prose("{b:%1}", {opening}) + prose, tone};
    };
    if (exercise == nullptr) {
        return {};
    }
    if (attempt.solved()) {
        const bool ownWay = exercise->isEdited() && !exercise->answer.empty();
        return {note(QObject::tr("Right!"), ownWay ? Prose() : solution(), Tone::Right)};
    }
    if (attempt.over()) {
        return {note(QObject::tr("Solution:"), solution(), Tone::Plain)};
    }
    Passages passages;
    if (attempt.unreadable) {
        passages.push_back(
            {Passage::Kind::Note,
             Prose(exercise->recipe.kind == ExerciseKind::Shape
                       ? QObject::tr("Write two whole numbers, as in 3x4.")
                       : QObject::tr("Write one number, with a decimal point or comma, or a percentage."))});
    } else if (attempt.verdict) {
        passages.push_back(note(
            QObject::tr("Not yet."),
            card.options.empty() ? diagnosisOf(*exercise, *attempt.verdict)
                                 : filledIn(card.options[exercise->order[attempt.chosen.back()]].why, result),
            Tone::Wrong));
    }
    if (attempt.help == Help::Hint && card.options.empty()) {
        passages.push_back(note(QObject::tr("Hint:"), hintOf(*exercise), Tone::Plain));
    }
    return passages;
}

} // namespace miradas
