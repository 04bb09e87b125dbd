#include "ui/state/messages/table_messages.h"

#include "core/scene/import.h"
#include "ui/state/messages/wording.h"

namespace miradas {

static QString howToStateLabels() {
    return QObject::tr("Say where the labels are with --labels none, rows, columns or both.");
}

Message wording(TableProblem problem, const QStringList& a) {
    switch (problem) {
    case TableProblem::TooManyBytes:
        return {QObject::tr("The table is larger than the limit of %1 MB.").arg(a[0])};
    case TableProblem::TooManyCells:
        return {QObject::tr("The table has more than %1 rows or columns, which is the limit.").arg(a[0])};
    case TableProblem::NotText:
        return {QObject::tr("This is neither readable text nor a .npy file. Save it as CSV UTF-8, or copy "
                            "the cells and paste them.")};
    case TableProblem::NoNumbers: return {QObject::tr("The table has no numbers.")};
    case TableProblem::Ragged:
        return {QObject::tr(
                    "Row %1 ends at column %2, but row %3 ends at column %4. Give every row the same length.")
                    .arg(a[0], a[1], a[2], a[3])};
    case TableProblem::EmptyCell:
        return {QObject::tr("Row %1, column %2 is empty. Write a number there, even if it is 0.")
                    .arg(a[0], a[1])};
    case TableProblem::NotANumber:
        return {QObject::tr("Row %1, column %2: “%3” is not a plain number. If it is a label, label both "
                            "rows and columns and leave the top-left cell empty.")
                    .arg(a[0], a[1], a[2])};
    case TableProblem::NotFinite:
        return {QObject::tr("Row %1, column %2: “%3” is not a finite number.").arg(a[0], a[1], a[2])};
    case TableProblem::TooLarge:
        return {QObject::tr("Row %1, column %2: “%3” is too large. Values go from −%4 to %4.")
                    .arg(a[0], a[1], a[2], a[3])};
    case TableProblem::LongLabel:
        return {QObject::tr("Row %1, column %2: the label is longer than %3 bytes. Shorten it, or look for "
                            "an unclosed quotation mark.")
                    .arg(a[0], a[1], a[2])};
    case TableProblem::AmbiguousNumber:
        return {QObject::tr("Row %1, column %2: “%3” could have decimals or a thousands separator. Use one "
                            "decimal mark throughout, and remove the separator or add a fourth decimal.")
                    .arg(a[0], a[1], a[2])};
    case TableProblem::AmbiguousCommas:
        return {QObject::tr("Row %1: a comma could be a decimal mark or separate two columns. Write decimals "
                            "with a point, or separate the columns with semicolons.")
                    .arg(a[0])};
    case TableProblem::AmbiguousHeader:
        return {QObject::tr("It is unclear whether row %1 is data or labels the columns.").arg(a[0]), true,
                howToStateLabels()};
    case TableProblem::AmbiguousIndex:
        return {QObject::tr("It is unclear whether column %1 is data or numbers the rows.").arg(a[0]), true,
                howToStateLabels()};
    case TableProblem::LabelsLookLikeData:
        return {QObject::tr("Row %1, column %2: “%3” stands where a label would, but looks like data. Is a "
                            "number missing?")
                    .arg(a[0], a[1], a[2]),
                true, howToStateLabels()};
    case TableProblem::Elided:
        return {QObject::tr("The printed array leaves values out (“...”). Print it with .tolist() or "
                            ".to_csv(), or save it with numpy.save.")};
    case TableProblem::WrappedColumns:
        return {QObject::tr("The printed table is split into blocks of columns. Print it with .to_csv().")};
    case TableProblem::BadBrackets:
        return {QObject::tr(
            "The brackets do not enclose exactly one matrix. Copy the whole array and nothing after it.")};
    case TableProblem::TooManyDimensions:
        return {QObject::tr("The array has more than two dimensions. Choose one matrix of it, as in x[0].")};
    case TableProblem::DamagedArray:
        return {QObject::tr("The .npy file is damaged or incomplete. Save it again with numpy.save.")};
    case TableProblem::UnsupportedType:
        return {
            QObject::tr(
                "The .npy file holds values of type “%1”. Convert them with .astype(float) before saving.")
                .arg(a[0])};
    case TableProblem::TooLargeForLatex:
        return {QObject::tr("LaTeX cannot set a matrix of more than %1 rows or columns. Export it as CSV.")
                    .arg(a[0])};
    }
    return {};
}

QStringList importNotes(const Table& table, const Placement& placement) {
    const auto listed = [](const std::vector<std::string>& texts) {
        constexpr std::size_t mostListed = 4;
        QStringList list;
        for (const std::string& text : std::span(texts).first(std::min(texts.size(), mostListed))) {
            list << QObject::tr("“%1”").arg(QString::fromStdString(text).simplified().left(60));
        }
        list.removeDuplicates();
        return list.join(", ") + (texts.size() > mostListed ? "…" : "");
    };
    QStringList notes;
    if (table.assumedWindows1252) {
        notes << QObject::tr("The file is not Unicode, so its labels were read as Windows-1252. If they look "
                             "wrong, save it as CSV UTF-8.");
    }
    if (!table.titles.empty()) {
        notes << QObject::tr("Left out as a title: %1.").arg(listed(table.titles));
    }
    if (!table.totals.empty()) {
        notes << QObject::tr("Left out because it only sums up the rest: %1. Rename it to keep it.")
                     .arg(listed(table.totals));
    }
    if (placement.ignoresLabels) {
        notes << QObject::tr("No label is a word of the sentence, so the numbers are taken in their order.");
    }
    if (!placement.unused.empty()) {
        notes << QObject::tr("Kept for when the sentence has them: %1.").arg(listed(placement.unused));
    }
    return notes;
}

} // namespace miradas
