#include "core/scene/toy/overrides.h"

#include "core/text/words.h"

#include <algorithm>

namespace miradas {
namespace {

/// For each of `count` rows or columns, the table's own that goes there, or −1.
std::vector<int> sourcesOf(const std::vector<std::string>& labels, const Tokens& tokens, int count,
                           int available) {
    if (!labels.empty()) {
        return placesAmong(labels, tokens);
    }
    std::vector<int> places(count, -1);
    for (int place = 0; place < std::min(count, available); ++place) {
        places[place] = place;
    }
    return places;
}

int countUsed(const std::vector<int>& places) {
    std::set<int> used(places.begin(), places.end());
    used.erase(-1);
    return std::ssize(used);
}

} // namespace

std::vector<int> placesAmong(const std::vector<std::string>& labels, const Tokens& tokens) {
    struct Rows {
        std::vector<int> places;
        std::size_t taken = 0;
    };
    std::map<std::string, Rows> exact;
    std::map<long long, Rows> anyCase;
    for (int place = 0; place < std::ssize(labels); ++place) {
        exact[labels[place]].places.push_back(place);
        anyCase[wordToken(labels[place], place).id].places.push_back(place);
    }
    std::vector<int> places;
    for (const Token& token : tokens) {
        Rows& rows = exact.contains(token.label) ? exact[token.label] : anyCase[wordToken(token.label, 0).id];
        places.push_back(rows.places.empty() ? -1
                                             : rows.places[std::min(rows.taken++, rows.places.size() - 1)]);
    }
    return places;
}

std::vector<std::string> tokensNotAmong(const std::vector<std::string>& labels, const Tokens& tokens) {
    const std::vector<int> places = placesAmong(labels, tokens);
    std::vector<std::string> missing;
    std::set<std::string> met;
    for (std::size_t token = 0; token < tokens.size(); ++token) {
        if (places[token] < 0 && !tokens[token].special && met.insert(tokens[token].label).second) {
            missing.push_back(tokens[token].label);
        }
    }
    return missing;
}

int layOver(const Override& edit, const Tokens& rows, const Tokens& columns, bool adds, Matrix& values) {
    const SharedMatrix& table = edit.table;
    const std::vector<int> fromRow = sourcesOf(edit.rowLabels, rows, values.rows(), table.rows());
    const std::vector<int> fromColumn = sourcesOf(edit.columnLabels, columns, values.cols(), table.columns());
    for (int row = 0; row < values.rows(); ++row) {
        for (int column = 0; fromRow[row] >= 0 && column < values.cols(); ++column) {
            if (fromColumn[column] >= 0) {
                values(row, column) =
                    (adds ? values(row, column) : 0) + table(fromRow[row], fromColumn[column]);
            }
        }
    }
    int unplaced = table.rows() * table.columns() - countUsed(fromRow) * countUsed(fromColumn);
    for (const auto& [place, value] : edit.cells) {
        if (place.first < values.rows() && place.second < values.cols()) {
            values(place.first, place.second) = value;
        } else {
            ++unplaced;
        }
    }
    return unplaced;
}

} // namespace miradas
