#include "app/commands.h"

namespace miradas {

QStringList joinConsole(int count, char** words) {
    QStringList all;
    std::transform(words + 1, words + count, std::back_inserter(all),
                   [](const char* word) { return QString::fromLocal8Bit(word); });
    return all;
}

} // namespace miradas
