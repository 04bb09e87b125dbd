#include "ui/state/imports.h"

#include "ui/state/files.h"
#include "ui/state/messages/messages.h"

namespace miradas {

Table readTableFor(const std::string& name, const QByteArray& bytes, std::optional<LabelSides> labels) {
    return readTable({bytes.constData(), static_cast<std::size_t>(bytes.size())},
                     name == "mask" ? TableContent::Mask : TableContent::Numbers, labels);
}

Table readTableFile(const std::string& name, const QString& path, std::optional<LabelSides> labels) {
    const QByteArray bytes = readFile(path, maxTableBytes);
    try {
        return readTableFor(name, bytes, labels);
    } catch (const Error& failure) {
        throw WordedError(path + ": " + describe(failure).withOption());
    }
}

} // namespace miradas
