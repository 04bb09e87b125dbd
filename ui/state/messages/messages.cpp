#include "ui/state/messages/messages.h"

#include "ui/state/messages/wording.h"

#include <new>
#include <optional>

namespace miradas {
namespace {

/// An argument is the user's text, which may be long or span lines.
QString onOneLine(const std::string& argument) {
    constexpr int longest = 300;
    QString text = QString::fromStdString(argument);
    std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return text.size() > longest ? text.left(longest) + "…" : text;
}

template <class... Codes>
std::optional<Message> wordingOfAny(const std::exception& failure) {
    std::optional<Message> message;
    const auto word = [&](const auto* known) {
        if (known != nullptr) {
            QStringList arguments;
            std::ranges::transform(known->arguments, std::back_inserter(arguments), onOneLine);
            message = wording(known->code, arguments);
        }
    };
    (word(dynamic_cast<const Failure<Codes>*>(&failure)), ...);
    return message;
}

} // namespace

Message describe(const std::exception& failure) {
    if (const auto* worded = dynamic_cast<const WordedError*>(&failure)) {
        return {onOneLine(worded->message.text.toStdString()), worded->message.badInput};
    }
    if (const auto message =
            wordingOfAny<MaskProblem, ExerciseProblem, SceneProblem, TokenizerProblem, ModelProblem,
                         MemoryProblem, TrainingProblem, HubProblem, TableProblem, WhyProblem>(failure)) {
        return *message;
    }
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
        return {QObject::tr("There is not enough memory for this. Try a shorter text or smaller sizes."),
                false};
    }
    return {QObject::tr("Unexpected failure: %1").arg(onOneLine(failure.what())), false};
}

Message describe(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::exception& caught) {
        return describe(caught);
    }
}

} // namespace miradas
