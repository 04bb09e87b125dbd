#include "core/base/memory.h"
#include "core/base/web/fibers.h"
#include "ui/state/hub/client.h"
#include "ui/state/hub/environment.h"
#include "ui/state/hub/problem.h"
#include "ui/state/hub/repository.h"

#include <QCryptographicHash>
#include <QMap>
#include <QScopeGuard>

namespace miradas {
namespace {

using emscripten::val;

/// A page sees nothing of a redirect, where the Hub tells a file's commit and hash. So this asks for the main
/// branch, and relies on HTTPS.
class FetchClient : public HubClient {
public:
    FetchClient(QString model, Job job) : m_model(std::move(model)), m_job(std::move(job)) {
        if (!canAwait()) {
            failHub(HubProblem::OldBrowser);
        }
    }

    RemoteFile findConfig() override {
        const std::optional<RemoteFile> config = find(digestOf("main"), hubFile::config);
        if (!config) {
            failHub(HubProblem::NoSuchModel, m_model);
        }
        return *config;
    }

    std::optional<RemoteFile> find(const QString& commit, const QString& name) override {
        // Text may come compressed, so that only its body tells its size.
        const bool large = name.endsWith(".safetensors");
        const val answer = ask(name, large ? "HEAD" : "GET");
        if (answer["status"].as<int>() == 404) {
            return std::nullopt;
        }
        RemoteFile file{name, commit, "main-" + digestOf(name)};
        if (large) {
            file.size = static_cast<qint64>(answer["length"].as<double>());
            requireMemory(m_weightBytes += file.size);
        } else {
            read(answer, name, [&](const QByteArray& bytes) { m_small[name] += bytes; });
            file.size = m_small[name].size();
        }
        return file;
    }

    void fetch(const RemoteFile& file, PartialFile& target, const std::function<void()>& onGrowth) override {
        target.restart();
        if (m_small.contains(file.name)) {
            target.append(m_small[file.name]);
            return;
        }
        read(ask(file.name, "GET"), file.name, [&](const QByteArray& bytes) {
            target.append(bytes);
            onGrowth();
        });
    }

private:
    static QString digestOf(const QString& text) {
        return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex();
    }

    /// Fails unless the file is there or is known not to be.
    val ask(const QString& name, const std::string& method) const {
        const QUrl url(QStringList{hubEndpoint().toString(), m_model, "resolve/main", name}.join('/'));
        const val answer = await(page().call<val>("request", url.toEncoded().toStdString(), method));
        m_job.throwIfStopped();
        switch (const int status = answer["status"].as<int>()) {
        case 200:
        case 404: return answer;
        case 0: failHub(HubProblem::NoNetwork, url.host(), QString::fromEcmaString(answer["fault"]));
        case 401: failHub(HubProblem::NoSuchModel, m_model);
        case 403: failHub(HubProblem::Forbidden, m_model);
        case 429: failHub(HubProblem::RateLimited, url.host());
        default: failHub(HubProblem::ServerFault, url.host(), QString::number(status));
        }
    }

    void read(const val& answer, const QString& name,
              const std::function<void(const QByteArray&)>& take) const {
        const auto hangUp = qScopeGuard([&] { answer.call<void>("close"); });
        for (val part = await(answer.call<val>("next")); !part.isUndefined();
             part = await(answer.call<val>("next"))) {
            m_job.throwIfStopped();
            if (part.isNull()) {
                failHub(HubProblem::Interrupted, name);
            }
            take(QByteArray::fromEcmaUint8Array(part));
        }
        m_job.throwIfStopped();
    }

    QString m_model;
    Job m_job;
    QMap<QString, QByteArray> m_small;
    std::uint64_t m_weightBytes = 0;
};

} // namespace

std::unique_ptr<HubClient> HubClient::make(const QString& model, const Job& job) {
    return std::make_unique<FetchClient>(model, job);
}

} // namespace miradas
