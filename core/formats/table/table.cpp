#include "core/formats/table/table.h"

#include "core/base/error.h"
#include "core/formats/table/cell.h"
#include "core/formats/table/delimited.h"
#include "core/formats/table/layout.h"
#include "core/formats/table/npy.h"
#include "core/formats/table/printed.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <optional>

namespace miradas {
namespace {

/// As UTF-8; nothing if the bytes are not valid in that encoding.
std::optional<std::string> decodedAs(const char* encoding, std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
    if (U_FAILURE(status) != 0) {
        return std::nullopt;
    }
    std::string utf8;
    text.toUTF8String(utf8);
    return utf8;
}

/// Text copied from a chat or a notebook may come in a Markdown code fence. Its lines are left, empty.
std::string_view withoutFence(std::string_view text) {
    const std::size_t start = text.find('\n');
    const std::size_t end = text.rfind("\n```");
    const bool fenced = text.starts_with("```") && end != std::string_view::npos &&
                        text.find_first_not_of("` \r\n", end) == std::string_view::npos;
    return fenced ? text.substr(start, end - start) : text;
}

Table readTableText(const std::optional<std::string>& text, TableContent content,
                    std::optional<LabelSides> labels) {
    if (!text || text->contains('\0')) {
        fail(TableProblem::NotText);
    }
    const std::string_view contents = withoutFence(*text);
    if (const auto array = splitPrintedArray(contents)) {
        const bool wanted = !labels || labels == LabelSides::Rows || labels == LabelSides::Both;
        return {valuesOf(array->grid, 0, content), wanted ? array->comments : std::vector<std::string>()};
    }
    return labelledTable(splitDelimited(contents, content), content, labels);
}

} // namespace

Table readTable(std::string_view bytes, TableContent content, std::optional<LabelSides> labels) {
    if (bytes.size() > maxTableBytes) {
        fail(TableProblem::TooManyBytes, maxTableBytes / 1'000'000);
    }
    if (isNpy(bytes)) {
        return {readNpy(bytes, content)};
    }
    if (bytes.empty()) {
        fail(TableProblem::NoNumbers);
    }
    UErrorCode status = U_ZERO_ERROR;
    int markLength = 0;
    if (const char* marked =
            ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &markLength, &status)) {
        return readTableText(decodedAs(marked, bytes.substr(markLength)), content, labels);
    }
    if (const auto text = decodedAs("UTF-8", bytes)) {
        return readTableText(text, content, labels);
    }
    Table table = readTableText(decodedAs("windows-1252", bytes), content, labels);
    table.assumedWindows1252 = !hasAsciiLabels(table);
    return table;
}

} // namespace miradas
