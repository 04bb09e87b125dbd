#pragma once

#include "core/base/error.h"

#include <QString>
#include <QStringList>

#include <exception>

namespace miradas {

/// A failure as people read it: one line of plain text, in the current language.
struct Message {
    QString text;
    bool badInput = true; ///< Whether what the user gave is at fault, rather than the machine or the network.
    QString option;       ///< How to settle a doubt on the command line.

    QString withOption() const { return option.isEmpty() ? text : text + " " + option; }
};

/// A failure from code that has words of its own, unlike the core.
class WordedError : public std::exception {
public:
    explicit WordedError(QString text, bool badInput = true) : message{std::move(text), badInput} {}

    Message message;
};

Message describe(const std::exception& failure);
Message describe(const std::exception_ptr& failure);

} // namespace miradas
