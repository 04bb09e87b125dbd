#include "core/base/error.h"
#include "tests/core/table/tables.h"
#include "tests/support/numbers.h"

#include <gtest/gtest.h>

#include <sstream>

namespace miradas::test {
namespace {

using namespace std::string_literals;
using enum TableProblem;

const Rows sample{{1.5, -2, 3}, {4, 0.25, -6}};

void expectSample(const std::string& text, const Labels& rows = {}, const Labels& columns = {}) {
    SCOPED_TRACE(text);
    Table table;
    ASSERT_NO_THROW(table = readTable(text));
    EXPECT_EQ(rowsOf(table), sample);
    EXPECT_EQ(table.rowLabels, rows);
    EXPECT_EQ(table.columnLabels, columns);
}

/// `arguments` are the first of the error's.
void expectRefusal(const std::string& text, TableProblem problem, const Labels& arguments = {}) {
    SCOPED_TRACE(text.substr(0, 100));
    try {
        readTable(text);
        ADD_FAILURE() << "was read";
    } catch (const Failure<TableProblem>& failure) {
        EXPECT_EQ(failure.code, problem);
        Labels first = failure.arguments;
        first.resize(arguments.size());
        EXPECT_EQ(first, arguments);
    }
}

std::string npy(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(fixturePath("npy/" + name + ".npy"), std::ios::binary).rdbuf();
    return bytes.str();
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

TEST(ReadTable, ReadsNumbersAsSpreadsheetsSaveThem) {
    for (const char* text : {
             "1.5,-2,3\n4,0.25,-6",
             "1.5\t-2\t3\r\n4\t25%\t-6\r\n",
             "1,5\t-2\t3\r4\t0,25\t-6\r",
             "\uFEFF1,5;−2;3;;\r\n;;;;\r\n\r\n4;0,25;−6;;\r\n",
             "sep=;\n1,5;-2;3\n4;2,5E-01;-6",
             "\"1,5\",\"-2\",\"3\",\"\"\n\"4\", \"0,25\" ,\"-6\",\"\"",
             " 1.5, -2, +3\n 4., .25, -6\u00A0",
             "1.500e+00 -2.000e+00 3.000e+00\n4.000e+00 2.500e-01 -6.000e+00\n",
             "1,5  -2  3\n4  0,25  -6",
             ",,,\n,1.5,-2,3\n,4,0.25,-6",
         }) {
        expectSample(text);
    }
}

TEST(ReadTable, SkipsTitles) {
    expectSample("Matriz X;;\n;;\n1,5;-2;3\n4;0,25;-6");
    expectSample("Pesos, capa 1\n1.5,-2,3\n4,0.25,-6");
    expectSample("Matriz X\n1.5 -2 3\n4 0.25 -6");
    expectSample("# weights of layer 1\n1.5 -2 3\n4 0.25 -6");
    expectSample("Clase 3\nUno; dos, tres\n\n,a,b,c\nel,1.5,-2,3\ngato,4,0.25,-6", {"el", "gato"},
                 {"a", "b", "c"});
    expectSample("Autora;Ana\n;a;b;c\nel;1,5;-2;3\ngato;4;0,25;-6", {"el", "gato"}, {"a", "b", "c"});
}

TEST(ReadTable, FindsLabelsOnEitherSide) {
    expectSample("[CLS],1.5,-2,3\ngato,4,0.25,-6", {"[CLS]", "gato"});
    expectSample("a,b,c\n1.5,-2,3\n4,0.25,-6", {}, {"a", "b", "c"});
    expectSample("token,a,b,c\nel,1.5,-2,3\ngato,4,0.25,-6", {"el", "gato"}, {"a", "b", "c"});
    expectSample("a,b,c\nel,1.5,-2,3\ngato,4,0.25,-6", {"el", "gato"}, {"a", "b", "c"});
    EXPECT_EQ(readTable("tengo,1\n3,2\ngatos,3").rowLabels, (Labels{"tengo", "3", "gatos"}));
}

TEST(ReadTable, EmptyCornerMakesNumbersLabels) {
    expectSample(",0,1,2\n0,1.5,-2,3\n1,4,0.25,-6", {"0", "1"}, {"0", "1", "2"});
    expectSample("\"\",\"7\",\"b\",\"c\"\n\"1\",1.5,-2,3\n\"2\",4,0.25,-6", {"1", "2"}, {"7", "b", "c"});
}

TEST(ReadTable, PunctuationCanBeALabel) {
    expectSample(";,1.5,-2,3\n\",\",4,0.25,-6", {";", ","});
    expectSample("\"\t1.5\t-2\t3\n\"\t4\t0.25\t-6", {"\"", "\""});
    expectSample("...  1.5 -2 3\n's  4 0.25 -6", {"...", "'s"});
    expectSample("\"a \"\"b\"\"\",1.5,-2,3\n\"c\nd\",4,0.25,-6", {"a \"b\"", "c\nd"});
}

TEST(ReadTable, ReadsPrintedArrays) {
    for (const char* text : {
             "[[1.5, -2, 3], [4, 0.25, -6]]",
             "[[ 1.5  -2.    3.  ]\n [ 4.    0.25 -6.  ]]\n",
             "[[ 1.5 -2.\n   3. ]\n\u00A0[ 4.\u00A00.25\n  -6. ]]",
             "Out[3]: array([[ 1.5 , -2.  ,  3.  ],\n       [ 4.  ,  0.25, -6.  ]], dtype=float32)",
             "Parameter containing:\ntensor([[[1.5, -2., 3.],\n [4., 0.25, -6.]]],\n grad_fn=<Add0>)",
             "x = [\n  [np.float32(1.5), -2, 3,],\n  [4, 0.25, -6],\n]",
             "[1.5, -2, 3]\n[4, 0.25, -6]",
             "```python\n[[1.5, -2, 3], [4, 0.25, -6]]\n```\n",
         }) {
        expectSample(text);
    }
    EXPECT_EQ(rowsOf(readTable("tensor([1., 2.])")), (Rows{{1, 2}}));
}

TEST(ReadTable, ReadsPrintedDataFrames) {
    expectSample("     0     1  2\n0  1.5 -2.00  3\n1  4.0  0.25 -6\n\n[2 rows x 3 columns]", {"0", "1"},
                 {"0", "1", "2"});
    expectSample("         a     b  c\ntoken\nel     1.5 -2.00  3\ngato   4.0  0.25 -6", {"el", "gato"},
                 {"a", "b", "c"});
    expectSample("a     b  c\nel     1.5 -2.00  3\ngato   4.0  0.25 -6", {"el", "gato"}, {"a", "b", "c"});
}

TEST(ReadTable, RefusesPrintedOutputThatIsNotOneWholeMatrix) {
    expectRefusal("tensor([[1., 2.,  ..., 3.],\n ...,\n [4., 5.,  ..., 6.]])", Elided);
    expectRefusal("   0  ...  9\n0  1  ...  2\n\n[1 rows x 10 columns]", Elided);
    expectRefusal("   a  b  \\\n0  1  2\n1  3  4\n\n   c\n0  5\n1  6", WrappedColumns);
    expectRefusal("[[[1, 2]], [[3, 4]]]", TooManyDimensions);
    for (const char* text : {"[[1, 2", "[1, 2", "[[1, 2], 3]", "[[1, 2]]]", "[[1], []]", "[[1, 2]]\n3 4",
                             "array([1])\narray([2])"}) {
        expectRefusal(text, BadBrackets);
    }
    expectRefusal(repeated("[", 100'000) + "1", BadBrackets);
}

TEST(ReadTable, KeepsAccentsInEachEncoding) {
    const Table excel = readTable("ni\xF1o;1,5\n\x80;2");
    EXPECT_EQ(excel.rowLabels, (Labels{"niño", "€"}));
    EXPECT_TRUE(excel.assumedWindows1252);
    for (const std::string& text : {"ñ\t1"s, "\xFF\xFE\xF1\0\t\0\x31\0"s, "\xFE\xFF\0\xF1\0\t\0\x31"s}) {
        EXPECT_EQ(readTable(text).rowLabels, Labels{"ñ"});
        EXPECT_FALSE(readTable(text).assumedWindows1252);
    }
    expectRefusal("\xEF\xBB\xBFni\xF1o;1", NotText);
    expectRefusal("PK\3\4\0\0"s, NotText);
}

TEST(ReadTable, NamesTheCellAtFault) {
    expectRefusal("Title\n\n1,2\n3,dos", NotANumber, {"4", "2", "dos"});
    expectRefusal("uno,2\n3,4", NotANumber, {"1", "1", "uno"});
    expectRefusal("el,uno,2\ngato,3,4", NotANumber, {"1", "2", "uno"});
    expectRefusal("el,uno,dos\nla,tres,4\ngato,3,4", NotANumber, {"2", "2", "tres"});
    expectRefusal("[[1, 2], [3, x]]", NotANumber, {"2", "2", "x"});
    expectRefusal("1,2,3\n4,,6", EmptyCell, {"2", "2"});
    expectRefusal("[1,,2]", EmptyCell, {"1", "2"});
    expectRefusal("1,2,3\n4,5\n7,8,9", Ragged, {"2", "2", "1", "3"});
    expectRefusal("a,b\n1,2,3,4", Ragged, {"1", "2", "2", "4"});
    expectRefusal(",,1,2\n,,NaN,4", NotFinite, {"2", "3", "NaN"});
    expectRefusal("1,-inf", NotFinite, {"1", "2"});
    expectRefusal("1,-1000001", TooLarge, {"1", "2"});
    expectRefusal("1,1e999", TooLarge, {"1", "2", "1e999"});
    EXPECT_EQ(rowsOf(readTable("1e6,1e-300")), (Rows{{1e6, 0}}));
}

TEST(ReadTable, RefusesWhatHasTwoReadings) {
    expectRefusal("1,234\t2\n3\t4", AmbiguousNumber, {"1", "1", "1,234"});
    expectRefusal("0,5;1.234", AmbiguousNumber, {"1", "2", "1.234"});
    expectRefusal("0,5", AmbiguousCommas);
    expectRefusal("1,5\n0,25", AmbiguousCommas, {"2"});
    expectRefusal("1,5\n2,05", AmbiguousCommas, {"2"});
    expectRefusal("0,1,2\n0.5,0.1,0.4", AmbiguousHeader, {"1"});

    expectRefusal("a  b\n0  1.5  2\n1  3.5  4", AmbiguousHeader);
    EXPECT_EQ(rowsOf(readTable("1,234\t0,5")), (Rows{{1.234F, 0.5}}));
    EXPECT_EQ(rowsOf(readTable("1,0\n0,1")), (Rows{{1, 0}, {0, 1}}));
}

TEST(ReadTable, ARowOrColumnThatCountsIsLabelsOnlyIfItsCornerSaysSo) {
    expectSample("token,1,2,3\nel,1.5,-2,3\ngato,4,0.25,-6", {"el", "gato"}, {"1", "2", "3"});
    expectSample("Pos;a;b;c\n1;1,5;-2;3\n2;4;0,25;-6", {"1", "2"}, {"a", "b", "c"});
    expectRefusal("Wort,1,2,3\nel,1,0,1", AmbiguousHeader, {"1"});
    expectRefusal("0,1,2\n1,0,1", AmbiguousHeader, {"1"});
    expectRefusal("0,1\n1.0,0.0", AmbiguousHeader, {"1"});
    expectRefusal("1,2,3\n0.5,0,1\n1,0.5,1", AmbiguousHeader, {"1"});
    expectRefusal("t,a\n1,5\n2,0\n3,7", AmbiguousIndex, {"1"});
    expectRefusal("1;0,5\n2;0\n3;7", AmbiguousIndex, {"1"});
    for (const char* text :
         {"1,2,3\n4,5,6", "0,1,2\n3,4,5", "a,1,2,3\nb,4,5,6", "1,2,3\n0,1,0", "0,1,0\n1,0,1"}) {
        EXPECT_EQ(rowsOf(readTable(text)).size(), 2) << text;
    }
}

TEST(ReadTable, TheUserMaySayWhereTheLabelsAre) {
    const auto read = [](LabelSides sides) {
        return readTable("0,1,2\n1,5,6\n2,7,8", TableContent::Numbers, sides);
    };
    EXPECT_EQ(rowsOf(read(LabelSides::None)), (Rows{{0, 1, 2}, {1, 5, 6}, {2, 7, 8}}));
    EXPECT_EQ(rowsOf(read(LabelSides::Rows)), (Rows{{1, 2}, {5, 6}, {7, 8}}));
    EXPECT_EQ(rowsOf(read(LabelSides::Columns)), (Rows{{1, 5, 6}, {2, 7, 8}}));
    EXPECT_EQ(rowsOf(read(LabelSides::Both)), (Rows{{5, 6}, {7, 8}}));
    EXPECT_EQ(read(LabelSides::Both).rowLabels, (Labels{"1", "2"}));
}

TEST(ReadTable, DataIsNeverTakenForLabels) {
    expectSample("a;3/2;-2;6/2\nb;4;1/4;-6", {"a", "b"});
    expectSample("3/2;-2;3\n8/2;0,25;-6");
    expectRefusal("a;-;-\nb;1;2", NotANumber, {"1", "2", "-"});
    expectRefusal("a;n/a;#DIV/0!\nb;1;2", NotANumber, {"1", "2"});
    expectRefusal("01-feb;1\n01-abr;2", NotANumber, {"1", "1"});
    expectRefusal("-;1\n-;2", LabelsLookLikeData, {"1", "1"});
    expectRefusal(",2.5,-1\n0.5,4,2", LabelsLookLikeData, {"1", "2", "2.5"});
    expectRefusal(",2,0\n1,0,1\n0,1,1", LabelsLookLikeData);
    expectRefusal(",0.5,2\nb,1,2", LabelsLookLikeData);
    expectRefusal(",a,b\n1.5,1,2", LabelsLookLikeData, {"2", "1"});
}

TEST(ReadTable, WhatIsLeftOutIsListed) {
    const Table table =
        readTable("Clase 3;;\n;a;b;c;Suma\nel;1,5;-2;3;2,5\ngato;4;0,25;-6;-1,75\nTOTAL;5,5;-1,75;-3;0,75");
    EXPECT_EQ(rowsOf(table), sample);
    EXPECT_EQ(table.titles, Labels{"Clase 3"});
    EXPECT_EQ(table.totals, (Labels{"TOTAL", "Suma"}));
    EXPECT_EQ(readTable("a,1,0\nb,0,1\nMedia,0.5,0.5").totals, Labels{"Media"});
    EXPECT_EQ(readTable("en,1,0\ntotal,0,1").rowLabels, (Labels{"en", "total"}));
    EXPECT_EQ(readTable("en,1,0\n'total,1,0").rowLabels, (Labels{"en", "total"}));
}

TEST(ReadTable, ReadsMatricesAsPeopleTypeThem) {
    for (const char* text :
         {"1,5, -2, 3\n4, 0,25, -6", "[[1,5, -2, 3], [4, 0,25, -6]]", "[1.5 -2 3; 4 0.25 -6]",
          "A = [1.5, -2, 3; 4, .25, -6];", "[1,5 -2 3; 4 0,25 -6]", "[1.5 -2 3\n 4 0.25 -6]",
          "[1.5 -2 3;\n 4 0.25 -6;\n]", "| 1.5 | -2 | 3 |\n|--|--|--|\n| 4 | 0.25 | -6 |",
          "[  # two rows\n[1.5, -2, 3],  # the first\n[4, 0.25, -6]]"}) {
        expectSample(text);
    }
    expectSample("|    | a | b | c |\n|:---|--:|--:|--:|\n| el | 1.5 | -2 | 3 |\n| gato | 4 | 0.25 | -6 |",
                 {"el", "gato"}, {"a", "b", "c"});
    expectSample("x = np.array(\n [[1.5, -2, 3],  # el\n  [4, 0.25, -6]]  # gato\n)", {"el", "gato"});
    expectSample("x = np.array([[1.5, -2, 3],  # el\n  [4, 0.25, -6]])  # gato\n", {"el", "gato"});
    EXPECT_EQ(rowsOf(readTable("[[1,2], [3,4]]")), (Rows{{1, 2}, {3, 4}}));
    EXPECT_EQ(rowsOf(readTable("el, 1,0\ngato, 0,1")), (Rows{{1, 0}, {0, 1}}));
    EXPECT_EQ(
        readTable("[" + repeated("0.12345678 ", 6) + "\n " + repeated("0.12345678 ", 6) + "]").values.rows(),
        1);
}

TEST(ReadTable, MasksTakeTruthValuesAndMinusInfinity) {
    const auto mask = [](const std::string& text) { return rowsOf(readTable(text, TableContent::Mask)); };
    EXPECT_EQ(mask("VERDADERO;FALSO\ntrue;False"), (Rows{{1, 0}, {1, 0}}));
    EXPECT_EQ(mask("tensor([[ True, False]])"), (Rows{{1, 0}}));
    EXPECT_EQ(mask("[[0., -inf, -1e9, −∞, -10000]]"), (Rows{{0, blocked, blocked, blocked, blocked}}));
    EXPECT_EQ(mask(npy("additive_mask")), (Rows{{0, blocked}}));
    EXPECT_THROW(mask("0,inf"), Failure<TableProblem>);
    expectRefusal("[[True, False]]", NotANumber);
}

TEST(ReadTable, ReadsWhatNumPySaves) {
    for (const char* name : {"float16", "float32_batch", "float64_big_fortran"}) {
        expectSample(npy(name));
    }
    for (const char* name : {"int8", "int64_big"}) {
        EXPECT_EQ(rowsOf(readTable(npy(name))), (Rows{{1, -2, 3}, {4, 0, -6}})) << name;
    }
    EXPECT_EQ(rowsOf(readTable(npy("uint16_vector"))), (Rows{{1, 65535}}));
    EXPECT_EQ(rowsOf(readTable(npy("bool"))), (Rows{{1, 0, 1}, {1, 0, 0}}));
    expectRefusal(npy("cube"), TooManyDimensions);
    expectRefusal(npy("complex"), UnsupportedType, {"<c8"});
    expectRefusal(npy("additive_mask"), NotFinite, {"1", "2", "-inf"});
    const std::string whole = npy("int8");
    for (std::size_t length = 6; length < whole.size(); ++length) {
        expectRefusal(whole.substr(0, length), DamagedArray);
    }
}

TEST(ReadTable, KeepsToItsLimits) {
    EXPECT_EQ(readTable(repeated("1,", maxTableSide)).values.columns(), maxTableSide);
    EXPECT_EQ(readTable(repeated("1\n", maxTableSide)).values.rows(), maxTableSide);
    for (const int count : {maxTableSide + 1, 100'000}) {
        expectRefusal(repeated("1,", count), TooManyCells);
        expectRefusal(repeated("1\n", count), TooManyCells);
        expectRefusal("[" + repeated("1,", count) + "]", TooManyCells);
    }
    expectRefusal(std::string(maxTableBytes + 1, '1'), TooManyBytes);
    expectRefusal(repeated("a", 2000) + ",1", LongLabel);
    for (const char* text : {"", " \n", "a,b\nc,d", "[]", ";;;"}) {
        expectRefusal(text, NoNumbers);
    }
}

TEST(ReadTable, DamagedInputGivesAWellFormedTableOrAnError) {
    const Labels seeds{
        "T\n,a,\"b\"\nx,1.5,2\ny,3,4\n",          "sep=;\n1,5;2\n3;4", "array([[1., 2.],\n [3., 4.]])",
        "   0  1\nn\n0  1  2\n1  3  4\ndtype: f", npy("float16"),      "[1,5 2; # a\n3 4] # b",
        "|pos|Total|\n|--|--|\n|1|1/2|\n|2|3|"};
    const std::string alphabet = "\"',;\t \n\r[]()\\.-019ex\xF1";
    Random random(1, "damage");
    for (int round = 0; round < 20'000; ++round) {
        std::string text = seeds[round % seeds.size()];
        for (int edits = 1 + random.below(6); edits > 0; --edits) {
            text.replace(random.below(static_cast<int>(text.size()) + 1), random.below(5), random.below(2),
                         alphabet[random.below(static_cast<int>(alphabet.size()))]);
        }
        try {
            const Table table = readTable(text);
            ASSERT_TRUE(!table.values.empty() && table.values.view().allFinite()) << text;
            ASSERT_TRUE(table.rowLabels.empty() || std::ssize(table.rowLabels) == table.values.rows())
                << text;
            ASSERT_TRUE(table.columnLabels.empty() ||
                        std::ssize(table.columnLabels) == table.values.columns())
                << text;
        } catch (const Failure<TableProblem>&) {
            continue;
        }
    }
}

} // namespace
} // namespace miradas::test
