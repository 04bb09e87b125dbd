#include "core/formats/table/write.h"
#include "tests/core/table/tables.h"
#include "tests/support/failures.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

#include <cmath>

namespace miradas::test {
namespace {

Table smallTable(const Labels& rows, const Labels& columns) {
    return {SharedMatrix(Matrix{{0.1F, blocked}, {-2, -0.001F}}), rows, columns};
}

TEST(WriteCsv, KeepsFormulasAsText) {
    EXPECT_EQ(toCsv(smallTable({"=1+1", "@a"}, {"3", "a,\"b"})),
              ",3,\"a,\"\"b\"\n\"'=1+1\",0.1,-inf\n'@a,-2.0,-0.001\n");
}

TEST(WriteCsv, MarksAccentedLabelsAsUtf8) {
    EXPECT_TRUE(toCsv(smallTable({"ñ", "a"}, {})).starts_with("\uFEFFñ,0.1"));
}

TEST(WriteCsv, ReadsBackExactly) {
    const Labels tokens{"el",  "niño",  "=1+1", "'=1",    "'",     "'s", "-",     "+3", "3",    "05",  "1,5",
                        ",",   ";",     "\"",   "\"\"\"", "a, b",  " a", " ",     "\t", "a\nb", "...", "[1]",
                        "[[1", "[CLS]", "nan",  "true",   "sep=;", "🌍", "1 2 3", "|",  "\\",   "#",   "```"};
    Random random(2, "round trip");
    const auto labels = [&](int count) {
        Labels chosen(random.below(3) == 0 ? 0 : count);
        for (std::string& label : chosen) {
            label = tokens[random.below(static_cast<int>(tokens.size()))];
        }
        return chosen;
    };
    for (int round = 0; round < 5000; ++round) {
        const int rows = 1 + random.below(3);
        const int columns = 1 + random.below(3);
        Matrix values = gaussianMatrix(random, rows, columns, std::pow(10, 2 - random.below(10))).view();
        values(random.below(rows), random.below(columns)) = round % 2 == 0 ? blocked : 1;
        const Table table{SharedMatrix(values), labels(rows), labels(columns)};
        // No export labels its columns alone, and a row of signs may as well be missing values.
        const bool headerAlone = table.rowLabels.empty() && !table.columnLabels.empty();
        const std::string csv = toCsv(table);
        Table read;
        ASSERT_NO_THROW(read = readTable(csv, TableContent::Mask,
                                         headerAlone ? std::optional(LabelSides::Columns) : std::nullopt))
            << csv;
        ASSERT_EQ(rowsOf(read), rowsOf(table)) << csv;
        ASSERT_EQ(read.rowLabels, table.rowLabels) << csv;
        ASSERT_EQ(read.columnLabels, table.columnLabels) << csv;
    }
}

TEST(WriteLatex, KeepsTokensAsText) {
    EXPECT_EQ(toLatex(smallTable({"\\input{x}", "[PAD]"}, {"<s>%1", "¿i\u0301ñ🌍"}), 2, "W_Q"),
              R"(\begin{tabular}{c}
W\_Q \\[1ex]
\begin{tabular}{l|*{2}{r}}
 & \textless{}s\textgreater{}\%1 & \textquestiondown{}\'{\i}\~{n}{[U+1F30D]} \\
\hline
\textbackslash{}input\{x\} & 0.10 & $-\infty$ \\
{[}PAD{]} & $-$2.00 & 0.00 \\
\end{tabular}
\end{tabular}
)");
}

TEST(WriteLatex, RefusesWhatTexCannotHold) {
    const Table wide{SharedMatrix(Matrix::Zero(1, maxLatexSide + 1))};
    EXPECT_EQ(problemOf<TableProblem>([&] { toLatex(wide, 2, ""); }), TableProblem::TooLargeForLatex);
}

} // namespace
} // namespace miradas::test
