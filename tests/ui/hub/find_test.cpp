#include "tests/ui/hub/hub_fixture.h"
#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/environment.h"

namespace miradas::test {
namespace {

class Cache : public Hub {
protected:
    /// A snapshot of plain files, each of which holds the folder's name.
    QString addSnapshot(const QString& folder, const QStringList& files) {
        const QString root = home.filePath("hub/models--" + folder);
        write(root + "/refs/main", hub.commit);
        QString snapshot = root + "/snapshots/" + hub.commit;
        for (const QString& file : files) {
            write(snapshot + '/' + file, folder.toUtf8());
        }
        return snapshot;
    }

    const QStringList whole{"config.json", "tokenizer.json", weights};
};

TEST_F(Cache, FolderIsUsedAsItIs) {
    EXPECT_EQ(findModel(home.path() + '/'), home.path());
}

TEST_F(Cache, MissingModelIsToldFromMissingFolderWithoutTheNetwork) {
    EXPECT_EQ(findProblem("gpt2"), HubProblem::NotDownloaded);
    EXPECT_EQ(findProblem(home.filePath("nothing")), HubProblem::NoSuchFolder);
    EXPECT_EQ(findProblem("./nothing"), HubProblem::NoSuchFolder);
    EXPECT_EQ(findProblem("two words"), HubProblem::BadName);
    EXPECT_EQ(findProblem(""), HubProblem::BadName);
    EXPECT_TRUE(hub.requests.isEmpty());
}

TEST_F(Cache, ShortAndFullNamesFindEachOthersFolders) {
    const QString gpt = addSnapshot("gpt2", whole);
    const QString t5 = addSnapshot("google-t5--t5-small", whole);
    EXPECT_EQ(findModel("openai-community/gpt2"), gpt);
    EXPECT_EQ(findModel("GPT2"), gpt);
    EXPECT_EQ(findModel("t5-small"), t5);
    EXPECT_EQ(findProblem("someone/gpt2"), HubProblem::NotDownloaded);
}

TEST_F(Cache, PartialSnapshotIsNotDownloaded) {
    addSnapshot("a--no-weights", {"config.json", "tokenizer.json"});
    addSnapshot("a--no-tokenizer", {"config.json", weights});
    addSnapshot("a--no-settings", {"config.json", "vocab.txt", weights});
    write(addSnapshot("a--no-shard", {"config.json", "tokenizer.json", "1.safetensors"}) +
              "/model.safetensors.index.json",
          R"({"weight_map": {"a": "1.safetensors", "b": "2.safetensors"}})");
    for (const char* model : {"a/no-weights", "a/no-tokenizer", "a/no-settings", "a/no-shard"}) {
        EXPECT_EQ(findProblem(model), HubProblem::NotDownloaded) << model;
    }
}

TEST_F(Cache, ListsEachUsableModelOnce) {
    addSnapshot("gpt2", whole);
    addSnapshot("openai-community--gpt2", whole);
    addSnapshot("a--images", {"config.json", "preprocessor_config.json", weights});
    addSnapshot("a--partial", {"config.json"});
    addSnapshot("a--unsupported", whole);
    const auto models = cachedModels([](std::string_view config) {
        if (config == "a--unsupported") {
            throw Error();
        }
    });
    ASSERT_EQ(models.size(), 2);
    EXPECT_EQ(models[0], "a/images");
    EXPECT_EQ(models[1], "openai-community/gpt2");
}

TEST_F(Cache, HubCacheVariableWinsOverHome) {
    EXPECT_EQ(hubCacheFolder(), home.filePath("hub"));
    qputenv("HF_HUB_CACHE", "~/models");
    EXPECT_EQ(hubCacheFolder(), QDir::home().filePath("models"));
}

TEST(Catalogue, ShortNamesAreUnambiguous) {
    ASSERT_FALSE(catalogue().isEmpty());
    for (const CatalogueEntry& entry : catalogue()) {
        EXPECT_EQ(canonicalModelName(entry.name.section('/', 1)), entry.name);
    }
}

TEST_F(Hub, DeletingAModelTakesOnlyItsOwnFolders) {
    const QString other = downloadModel(name);
    write(home.filePath("hub/models--gpt2/blobs/a"), "1");
    write(home.filePath("hub/models--openai-community--gpt2/blobs/a"), "1");
    deleteCachedModel("GPT2");
    EXPECT_EQ(QDir(home.filePath("hub")).entryList({"models--*"}, QDir::Dirs),
              QStringList{"models--owner--model"});
    for (const QString& stranger : {QString("gpt2"), QString(".."), QString(), QString("owner"), other}) {
        EXPECT_EQ(problemOf<HubProblem>([&] { deleteCachedModel(stranger); }), HubProblem::NothingToDelete);
    }
    EXPECT_EQ(findModel(name), other);
}

TEST_F(Hub, OtherTokenizersAndASpeechModelsSettingsAreFetched) {
    for (const QStringList& files :
         {QStringList{"vocab.json", "merges.txt"},
          {"vocab.json", "source.spm", "target.spm"},
          {"tokenizer.json", "preprocessor_config.json", "generation_config.json"}}) {
        hub.files = {{"config.json", "{}"}, {weights, "1"}};
        for (const QString& file : files) {
            hub.files[file.toUtf8()] = file.toUtf8();
        }
        const QString folder = downloadModel(name);
        for (const QString& file : files) {
            EXPECT_EQ(read(folder + '/' + file), file.toUtf8());
        }
        EXPECT_EQ(findModel(name), folder);
        deleteCachedModel(name);
    }
}

} // namespace
} // namespace miradas::test
