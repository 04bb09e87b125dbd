#pragma once

#include <string>
#include <string_view>

namespace miradas::tokenizing {

/// Any bytes as one line of UTF-8 in which everything can be seen: white space as `␣ ⇥ ↵`, a control or
/// invisible character as `<U+200B>`, a stray byte as `<0xF0>` and a leading accent on `◌`.
std::string visibleText(std::string_view bytes);

/// The start of `visibleText`, short enough for a message.
std::string excerptOf(std::string_view bytes);

} // namespace miradas::tokenizing
