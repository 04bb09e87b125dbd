#pragma once

#include "tests/support/failures.h"
#include "tests/ui/hub/fake_hub.h"
#include "ui/state/hub/download.h"

#include <QDir>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace miradas::test {

/// An empty cache and a Hub with one small model, in place of the user's own.
class Hub : public testing::Test {
protected:
    using Request = FakeHub::Request;
    using Response = FakeHub::Response;
    static constexpr const char* name = "owner/model";
    static constexpr const char* weights = "model.safetensors";

    Hub() {
        for (const char* variable :
             {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE", "HF_TOKEN",
              "HF_TOKEN_PATH", "HF_HUB_DOWNLOAD_TIMEOUT", "HF_HUB_DISABLE_IMPLICIT_TOKEN", "all_proxy",
              "ALL_PROXY", "http_proxy", "HTTP_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR",
              "REQUESTS_CA_BUNDLE"}) {
            qunsetenv(variable);
        }
        qputenv("no_proxy", "127.0.0.1");
        qputenv("HF_HOME", home.path().toUtf8());
        qputenv("HF_ENDPOINT", hub.address());
        hub.files = {{"config.json", R"({"model_type": "bert"})"}, {"tokenizer.json", "hello\n"}};
        for (int number = 0; number < 20'000; ++number) {
            hub.files[weights] += QByteArray::number(number);
        }
    }

    QString cached(const QString& path) const { return home.filePath("hub/models--owner--model/" + path); }
    QString partialWeights() const { return cached("blobs/" + hub.hashOf(weights) + ".incomplete"); }

    static QByteArray read(const QString& path) {
        QFile file(path);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
        return file.readAll();
    }

    static void write(const QString& path, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    static std::optional<HubProblem> downloadProblem(const QString& model = name) {
        return problemOf<HubProblem>([&] { downloadModel(model); });
    }

    static std::optional<HubProblem> findProblem(const QString& model = name) {
        return problemOf<HubProblem>([&] { findModel(model); });
    }

    void expectWholeDownload() {
        const QString folder = downloadModel(name);
        EXPECT_TRUE(read(folder + '/' + weights) == hub.files[weights]);
        EXPECT_EQ(findModel(name), folder);
    }

    void alwaysAnswer(const Response& fixed) {
        hub.tamper = [fixed](const Request&, Response& response) { response = fixed; };
    }

    /// Changes the responses to GETs of the weights.
    void onWeights(const std::function<void(Response&)>& change) {
        hub.tamper = [change](const Request& request, Response& response) {
            if (request.gets(weights)) {
                change(response);
            }
        };
    }

    QTemporaryDir home;
    FakeHub hub;
};

} // namespace miradas::test
