#include "core/formats/table/table.h"
#include "tests/support/numbers.h"
#include "tests/support/program.h"
#include "ui/state/files.h"

namespace miradas::test {
namespace {

TEST_F(Program, SavedAttentionExportsTheMapThatWasAskedFor) {
    const QString file = QString::fromStdString(fixturePath("npy/attention.npz"));
    writeFile(path("keys.txt"), "el\r\nperro\r\nladra\r\n");
    ASSERT_EQ(run({"export", file, "--tokens", "keys.txt", "--item", "2", "--layer", "2", "--head", "3", "-o",
                   "a.csv"})
                  .status,
              0);
    const Table table =
        readTable(readFile(path("a.csv"), 1000).toStdString(), TableContent::Numbers, LabelSides::Both);
    EXPECT_EQ(table.columnLabels.at(1), "perro");
    EXPECT_NEAR(table.values(1, 2), 0.11212, 1e-6);
    expectRefusal({"export", file, "--array-axes", "layer,head,query,key", "-o", "b.png"},
                  "2 × 2 × 3 × 2 × 3");
    expectRefusal({"export", "mine.pt", "-o", "b.png"}, "torch.load");
    writeFile(path("cut.npz"), readFile(file, 100000).left(400));
    expectRefusal({"export", "cut.npz", "-o", "b.png"}, "damaged");
}

} // namespace
} // namespace miradas::test
