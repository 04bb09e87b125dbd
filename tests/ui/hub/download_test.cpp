#include "tests/ui/hub/hub_fixture.h"
#include "ui/state/hub/desktop/connection.h"
#include "ui/state/hub/environment.h"
#include "ui/state/hub/files.h"

#include <QEventLoop>
#include <QProcess>
#include <QSslKey>

#include <algorithm>
#include <filesystem>
#include <future>

namespace miradas::test {
namespace {

using Files = QList<QByteArray>;

TEST_F(Hub, DownloadHasTheLayoutOfHuggingFaceHub) {
    const QString folder = downloadModel(name);
    EXPECT_EQ(folder, cached("snapshots/" + hub.commit));
    EXPECT_EQ(read(cached("refs/main")), hub.commit);
    // From `echo hello | git hash-object --stdin`.
    EXPECT_EQ(std::filesystem::read_symlink(folder.toStdString() + "/tokenizer.json"),
              "../../blobs/ce013625030ba8dba906f756967f9e9ca394464a");
    EXPECT_EQ(hub.requests.last().target, "/owner/model/resolve/" + hub.commit + '/' + weights);
}

TEST_F(Hub, FetchesOnlyWhatIsNeededAndOnlyOnce) {
    hub.files.insert({{"vocab.txt", "v"}, {"pytorch_model.bin", "p"}, {"added_tokens.json", "{}"}});
    expectWholeDownload();
    EXPECT_EQ(hub.fetched(), (Files{"config.json", "added_tokens.json", "tokenizer.json", weights}));
    hub.requests.clear();
    expectWholeDownload();
    EXPECT_TRUE(hub.requests.isEmpty());
}

TEST_F(Hub, VocabularyOrPreprocessorStandsInForTheTokenizer) {
    hub.files["vocab.txt"] = hub.files.take("tokenizer.json");
    hub.files["added_tokens.json"] = "{}";
    expectWholeDownload();
    EXPECT_TRUE(hub.fetched().contains("added_tokens.json"));
    hub.files["preprocessor_config.json"] = hub.files.take("vocab.txt");
    EXPECT_EQ(read(downloadModel("owner/images") + "/preprocessor_config.json"), "hello\n");
    hub.files.remove("preprocessor_config.json");
    EXPECT_EQ(downloadProblem("owner/bare"), HubProblem::MissingFile);
}

TEST_F(Hub, FetchesEveryShardButNoneOutsideTheFolder) {
    hub.files.remove(weights);
    hub.files.insert({{"1.safetensors", "one"}, {"2.safetensors", "two"}});
    QByteArray& index = hub.files["model.safetensors.index.json"];
    index = R"({"weight_map": {"a": "../1.safetensors"}})";
    EXPECT_EQ(downloadProblem(), HubProblem::BadFile);
    index = R"({"weight_map": {"a": "1.safetensors", "b": "2.safetensors", "c": "1.safetensors"}})";
    downloadModel(name);
    EXPECT_EQ(read(findModel(name) + "/1.safetensors") + read(findModel(name) + "/2.safetensors"), "onetwo");
}

TEST_F(Hub, RefusedConfigStopsTheDownload) {
    const auto refuse = [&](std::string_view config) {
        EXPECT_EQ(config, hub.files["config.json"].toStdString());
        throw Error();
    };
    EXPECT_THROW(downloadModel(name, {}, {}, refuse), Error);
    EXPECT_EQ(hub.fetched(), Files{"config.json"});
}

TEST_F(Hub, ProgressRisesToTheTotalOnAWorkerThread) {
    QList<qint64> done;
    const auto record = [&](qint64 bytes, qint64 total) {
        done.append(bytes);
        EXPECT_EQ(total, hub.files.values().join().size());
    };
    QEventLoop loop;
    auto worker = std::async(std::launch::async, [&] {
        const auto quit = qScopeGuard([&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit); });
        return downloadModel(name, {}, record);
    });
    loop.exec();
    EXPECT_EQ(worker.get(), cached("snapshots/" + hub.commit));
    EXPECT_TRUE(std::ranges::is_sorted(done));
    EXPECT_EQ(done.value(done.size() - 1), hub.files.values().join().size());
}

TEST_F(Hub, CancelledDownloadResumes) {
    onWeights([](Response& response) {
        response.cutAfter = 5000;
        response.hangs = true;
    });
    std::stop_source source;
    const auto stopMidway = [&](qint64 done, qint64) {
        if (done > 5000) {
            source.request_stop();
        }
    };
    EXPECT_THROW(downloadModel(name, {source.get_token()}, stopMidway), Cancelled);
    EXPECT_EQ(findProblem(), HubProblem::NotDownloaded);
    hub.tamper = {};
    expectWholeDownload();
    EXPECT_EQ(hub.requests.last().headers["range"], "bytes=5000-");
}

TEST_F(Hub, DroppedConnectionsAreResumedWhileTheyMakeProgress) {
    onWeights([](Response& response) { response.cutAfter = 10'000; });
    expectWholeDownload();
    onWeights([](Response& response) { response.cutAfter = 0; });
    EXPECT_EQ(downloadProblem("owner/other"), HubProblem::Interrupted);
}

TEST_F(Hub, StalledConnectionIsResumed) {
    qputenv("HF_HUB_DOWNLOAD_TIMEOUT", "1");
    onWeights([](Response& response) {
        response.hangs = response.status == 200;
        response.cutAfter = response.hangs ? 100 : -1;
    });
    expectWholeDownload();
}

TEST_F(Hub, StartsAgainWhenTheServerIgnoresTheRange) {
    write(partialWeights(), hub.files[weights].left(100));
    onWeights([&](Response& response) { response = {200, {}, hub.files[weights]}; });
    expectWholeDownload();
    EXPECT_EQ(hub.fetched().count(weights), 1);
}

TEST_F(Hub, StartsAgainWhenTheServerRefusesTheRange) {
    write(partialWeights(), hub.files[weights].left(100));
    onWeights([](Response& response) { response = response.status == 206 ? Response{416} : response; });
    expectWholeDownload();
}

TEST_F(Hub, StartsAgainWhenThePartOnDiskIsDamaged) {
    write(partialWeights(), "damaged");
    expectWholeDownload();
}

TEST_F(Hub, WrongBytesAreNeverKept) {
    onWeights([](Response& response) { response.body[7] = 'x'; });
    EXPECT_EQ(downloadProblem(), HubProblem::WrongHash);
    EXPECT_FALSE(QFile::exists(partialWeights()));
    onWeights([](Response& response) { response.body += "more"; });
    EXPECT_EQ(downloadProblem(), HubProblem::BadAnswer);
    EXPECT_EQ(findProblem(), HubProblem::NotDownloaded);
}

TEST_F(Hub, WaitsForAnotherCopyAndUsesItsFile) {
    const QString locks = home.filePath("hub/.locks/models--owner--model/");
    QDir().mkpath(locks);
    std::optional<FileLock> other(std::in_place, locks + hub.hashOf(weights) + ".lock");
    ASSERT_TRUE(other->tryLock());
    write(partialWeights(), hub.files[weights].left(5000));
    downloadModel(name, {}, [&](qint64 done, qint64) {
        if (done > 5000 && other) {
            write(cached("blobs/" + hub.hashOf(weights)), hub.files[weights]);
            other.reset();
        }
    });
    expectWholeDownload();
    EXPECT_FALSE(hub.fetched().contains(weights));
}

TEST_F(Hub, TokenFollowsRedirectsOnlyWithinTheEndpoint) {
    write(home.filePath("token"), "secret\n");
    FakeHub storage;
    storage.files = hub.files;
    hub.tamper = [&](const Request& request, Response& response) {
        if (!request.target.startsWith("/renamed")) {
            response = {307, {{"Location", "/renamed" + request.target}}};
        } else if (request.file == weights) {
            response = {302,
                        {{"Location", storage.address() + '/' + weights},
                         {"X-Linked-Etag", "W/\"" + hub.hashOf(weights) + '"'},
                         {"X-Linked-Size", QByteArray::number(hub.files[weights].size())}}};
        }
    };
    expectWholeDownload();
    for (const Request& request : hub.requests) {
        EXPECT_EQ(request.headers["authorization"], "Bearer secret");
    }
    ASSERT_EQ(storage.requests.size(), 1);
    EXPECT_FALSE(storage.requests[0].headers.contains("authorization"));
}

TEST_F(Hub, GoesThroughTheSystemProxy) {
    FakeHub proxy;
    proxy.files = hub.files;
    qputenv("http_proxy", proxy.address());
    qunsetenv("no_proxy");
    qunsetenv("NO_PROXY");
    const auto restore = qScopeGuard([] { qunsetenv("http_proxy"); });
    expectWholeDownload();
    EXPECT_TRUE(hub.requests.isEmpty());
}

TEST_F(Hub, GoesThroughAllProxyUnlessTheHostIsExempt) {
    FakeHub proxy;
    proxy.files = hub.files;
    qputenv("ALL_PROXY", proxy.address());
    downloadModel("owner/direct");
    EXPECT_TRUE(proxy.requests.isEmpty());
    hub.requests.clear();
    qputenv("no_proxy", "example.org");
    expectWholeDownload();
    EXPECT_TRUE(hub.requests.isEmpty());
    qputenv("ALL_PROXY", "socks5h://ana:secret@127.0.0.1:1081");
    EXPECT_EQ(hubProxy(QUrl("https://hub.example")),
              QNetworkProxy(QNetworkProxy::Socks5Proxy, "127.0.0.1", 1081, "ana", "secret"));
}

TEST_F(Hub, TrustsTheCertificatesThatTheUserNames) {
    const QString certificate = home.filePath("school.pem");
    const QString key = home.filePath("school.key");
    QProcess maker;
    maker.start("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=school", "-addext",
                            "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate});
    ASSERT_TRUE(maker.waitForFinished() && maker.exitCode() == 0);
    QSslConfiguration security;
    security.setLocalCertificate(QSslCertificate(read(certificate)));
    security.setPrivateKey(QSslKey(read(key), QSsl::Rsa));
    security.setPeerVerifyMode(QSslSocket::VerifyNone);
    FakeHub mirror(security);
    mirror.files = hub.files;
    qputenv("HF_ENDPOINT", mirror.address());
    EXPECT_EQ(downloadProblem(), HubProblem::NoNetwork);
    qputenv("SSL_CERT_FILE", key.toUtf8());
    EXPECT_EQ(downloadProblem(), HubProblem::BadCertificates);
    qputenv("SSL_CERT_FILE", certificate.toUtf8());
    expectWholeDownload();
}

TEST_F(Hub, NoTokenIsSentWhenTheUserForbidsIt) {
    qputenv("HF_TOKEN", "secret");
    qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
    expectWholeDownload();
    for (const Request& request : hub.requests) {
        EXPECT_FALSE(request.headers.contains("authorization"));
    }
}

TEST_F(Hub, AStaleTokenDoesNotBlockAPublicModel) {
    qputenv("HF_TOKEN", "expired");
    hub.tamper = [](const Request& request, Response& response) {
        response = request.headers.contains("authorization") ? Response{401} : response;
    };
    expectWholeDownload();
}

TEST_F(Hub, AMirrorsETagMayBeAnyText) {
    for (const QByteArray tag : {"W/\"5f3a-1c\"", "\"../../name\""}) {
        hub.tamper = [tag](const Request&, Response& response) { response.headers["ETag"] = tag; };
        expectWholeDownload();
        EXPECT_EQ(QDir(cached("blobs")).entryList(QDir::Files).size(), hub.files.size());
        QDir(cached("")).removeRecursively();
    }
    hub.tamper = [this](const Request& request, Response& response) {
        response.headers["ETag"] =
            QCryptographicHash::hash(hub.files.value(request.file), QCryptographicHash::Sha1).toHex();
    };
    expectWholeDownload();
}

TEST_F(Hub, VariablesAreExpandedInThePathOfTheCache) {
    qputenv("MIRADAS_TEST_HOME", home.path().toUtf8());
    qputenv("HF_HOME", "$MIRADAS_TEST_HOME/a/${MIRADAS_UNSET}");
    EXPECT_EQ(hubCacheFolder(), home.filePath("a/${MIRADAS_UNSET}/hub"));
    qputenv("HF_HOME", "${MIRADAS_TEST_HOME}");
    EXPECT_EQ(hubCacheFolder(), home.filePath("hub"));
}

TEST_F(Hub, AFolderWithoutAModelDoesNotHideOne) {
    const QString snapshot = downloadModel("gpt2");
    const QString before = QDir::currentPath();
    const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
    QDir::setCurrent(home.path());
    write("gpt2/layer01-head01.png", "");
    EXPECT_EQ(findModel("gpt2"), snapshot);
    write("gpt2/config.json", "{}");
    EXPECT_EQ(findModel("gpt2"), QDir("gpt2").absolutePath());
}

TEST_F(Hub, RefusalsAreToldApart) {
    const QList<std::pair<Response, HubProblem>> cases{
        {{401, {{"X-Error-Code", "GatedRepo"}}}, HubProblem::Gated},
        {{401, {{"X-Error-Code", "RepoNotFound"}}}, HubProblem::NoSuchModel},
        {{401}, HubProblem::NoSuchModel},
        {{404}, HubProblem::NoSuchModel},
        {{404, {{"X-Error-Code", "EntryNotFound"}}}, HubProblem::MissingFile},
        {{403}, HubProblem::Forbidden},
        {{429, {{"RateLimit", "\"resolvers\";r=0;t=290"}}}, HubProblem::RateLimited},
        {{503, {{"Retry-After", "0"}}}, HubProblem::ServerFault},
        {{200, {}, "<html>Sign in to this network</html>"}, HubProblem::BadAnswer},
        {{200, {{"X-Repo-Commit", "../name"}, {"ETag", hub.commit}}}, HubProblem::BadAnswer},
        {{302, {{"Location", "/again"}}}, HubProblem::BadAnswer},
        {{302, {{"Location", "file://" + home.filePath("file").toUtf8()}}}, HubProblem::BadAnswer},
    };
    for (const auto& [response, problem] : cases) {
        alwaysAnswer(response);
        EXPECT_EQ(downloadProblem(), problem) << response.status;
    }
    qputenv("HF_TOKEN", "expired");
    alwaysAnswer({401});
    EXPECT_EQ(downloadProblem(), HubProblem::BadToken);
    EXPECT_TRUE(QDir(home.path()).isEmpty());
}

TEST_F(Hub, BusyServerIsAskedAgain) {
    hub.tamper = [&](const Request&, Response& response) {
        if (hub.requests.size() % 2 == 1) {
            response = {429, {{"Retry-After", "0"}}};
        }
    };
    expectWholeDownload();
}

TEST_F(Hub, PickledWeightsAreRefusedUnfetched) {
    hub.files["pytorch_model.bin"] = hub.files.take(weights);
    EXPECT_EQ(downloadProblem(), HubProblem::PickleOnly);
    EXPECT_EQ(hub.fetched(), Files{"config.json"});
}

TEST_F(Hub, BadNameOrOfflineModeSendsNothing) {
    for (const char* model : {"", "a/b/c", "../a", "a b", "a--b", "a?b", "año"}) {
        EXPECT_EQ(downloadProblem(model), HubProblem::BadName) << model;
    }
    qputenv("HF_HUB_OFFLINE", "Yes");
    EXPECT_EQ(downloadProblem(), HubProblem::Offline);
    EXPECT_TRUE(hub.requests.isEmpty());
}

TEST_F(Hub, UnreachableEndpointIsReported) {
    QTcpSocket deaf;
    ASSERT_TRUE(deaf.bind(QHostAddress::LocalHost));
    qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(deaf.localPort()));
    EXPECT_EQ(downloadProblem(), HubProblem::NoNetwork);
    qputenv("HF_ENDPOINT", "no address");
    EXPECT_EQ(downloadProblem(), HubProblem::BadEndpoint);
}

TEST_F(Hub, ModelLargerThanTheDiskIsRefusedUnfetched) {
    hub.tamper = [](const Request& request, Response& response) {
        if (request.file == weights) {
            response.headers["X-Linked-Size"] = "1000000000000000";
        }
    };
    EXPECT_EQ(downloadProblem(), HubProblem::DiskFull);
    EXPECT_EQ(hub.fetched(), Files{"config.json"});
}

TEST_F(Hub, DiskThatFillsUpIsReported) {
    QDir().mkpath(cached("blobs"));
    ASSERT_TRUE(QFile::link("/dev/full", partialWeights()));
    EXPECT_EQ(downloadProblem(), HubProblem::DiskFull);
}

TEST_F(Hub, UnwritableCacheIsReported) {
    write(home.filePath("hub"), "a file in the folder's place");
    EXPECT_EQ(downloadProblem(), HubProblem::CannotWrite);
}

} // namespace
} // namespace miradas::test
