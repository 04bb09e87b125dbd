#include "core/formats/table/totals.h"

#include "core/formats/table/cell.h"

namespace miradas {
namespace {

bool lastRowSumsUp(const Matrix& values, std::string_view label) {
    const Eigen::Index others = values.rows() - 1;
    const bool isMean = namesTotal(label, true);
    if (others < 1 || (!isMean && !namesTotal(label, false))) {
        return false;
    }
    const float share = isMean ? 1.0F / static_cast<float>(others) : 1;
    const auto rest = values.topRows(others).array();
    // A spreadsheet saves what it shows, so each number may have been rounded to hundredths.
    const auto slack =
        0.005F * (share * static_cast<float>(others) + 1) + 1e-4F * share * rest.abs().colwise().sum();
    return ((share * rest.colwise().sum() - values.row(others).array()).abs() <= slack).all();
}

} // namespace

void dropTotals(Table& table, std::string_view lastRowLabel, std::string_view lastColumnLabel) {
    const auto named = [](std::string_view label) {
        return namesTotal(label, false) || namesTotal(label, true);
    };
    if (named(lastRowLabel) && lastRowSumsUp(table.values.view(), lastRowLabel)) {
        table.totals.push_back(table.rowLabels.back());
        table.rowLabels.pop_back();
        table.values = table.values.rowsBetween(0, table.values.rows() - 1);
    }
    if (named(lastColumnLabel) && lastRowSumsUp(table.values.view().transpose(), lastColumnLabel)) {
        table.totals.push_back(table.columnLabels.back());
        table.columnLabels.pop_back();
        table.values = table.values.slice(0, table.values.columns() - 1);
    }
}

} // namespace miradas
