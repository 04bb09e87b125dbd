#include "ui/state/hub/desktop/qt_client.h"

#include "ui/state/hub/desktop/connection.h"
#include "ui/state/hub/environment.h"
#include "ui/state/hub/problem.h"
#include "ui/state/hub/repository.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTimer>

#include <algorithm>

namespace miradas {
namespace {

using namespace std::chrono_literals;

constexpr int maxRedirects = 10;
constexpr int maxRetries = 3;
constexpr auto longestWait = 60s;
constexpr auto stopPollInterval = 20ms;
constexpr qint64 receivingStep = 1 << 19;
constexpr qint64 maxRemoteBytes = qint64{1} << 50; // Keeps a sum of sizes from overflowing.

/// 0 until the headers arrive, and for ever if the connection fails.
int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isRedirect(const QNetworkReply& reply) {
    return statusOf(reply) / 100 == 3 && reply.hasRawHeader("Location");
}

/// How long to wait before asking again; nothing if that is of no use.
std::optional<std::chrono::milliseconds> retryDelay(const QNetworkReply& reply, int retries) {
    if (retries == maxRetries || !QList{408, 429, 500, 502, 503, 504}.contains(statusOf(reply))) {
        return std::nullopt;
    }
    const QRegularExpressionMatch reset =
        QRegularExpression(R"(\bt=(\d+))").match(QString(reply.rawHeader("RateLimit")));
    const bool limited = statusOf(reply) == 429 && reset.hasMatch();
    bool stated = false;
    const std::chrono::seconds asked(
        (limited ? reset.captured(1) : QString(reply.rawHeader("Retry-After"))).toUInt(&stated));
    if (asked > longestWait) {
        return std::nullopt;
    }
    return stated ? asked : 500ms * (1 << retries);
}

} // namespace

std::unique_ptr<HubClient> HubClient::make(const QString& model, const Job& job) {
    return std::make_unique<QtHubClient>(model, job);
}

QtHubClient::QtHubClient(QString model, Job job)
    : m_model(std::move(model)), m_job(std::move(job)), m_endpoint(hubEndpoint()), m_token(hubToken()),
      m_security(m_endpoint.scheme() == "https" ? hubSecurity() : std::nullopt) {
    // Qt's own redirects would carry the token along.
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_network.setTransferTimeout(static_cast<int>(hubTimeout().count()));
}

bool QtHubClient::isEndpoint(const QUrl& url) const {
    const int usualPort = url.scheme() == "https" ? 443 : 80;
    return url.scheme() == m_endpoint.scheme() && url.host() == m_endpoint.host() &&
           url.port(usualPort) == m_endpoint.port(usualPort);
}

/// Returns to the caller between events, so that no exception crosses Qt's event loop.
void QtHubClient::waitForNews(QNetworkReply& reply) const {
    QEventLoop loop;
    QObject::connect(&reply, &QNetworkReply::metaDataChanged, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(stopPollInterval, &loop, &QEventLoop::quit);
    loop.exec();
    m_job.throwIfStopped();
}

/// One request, as far as its headers.
QtHubClient::Reply QtHubClient::send(const Query& query, const QUrl& url) {
    m_job.throwIfStopped();
    QNetworkRequest request(url);
    request.setRawHeader("User-Agent", "miradas");
    request.setRawHeader("Accept-Encoding", "identity");
    if (!m_token.isEmpty() && isEndpoint(url)) {
        request.setRawHeader("Authorization", "Bearer " + m_token);
    }
    if (query.offset > 0) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(query.offset) + '-');
    }
    if (m_security) {
        request.setSslConfiguration(*m_security);
    }
    m_network.setProxy(hubProxy(url));
    Reply reply(query.method == Method::Head ? m_network.head(request) : m_network.get(request));
    reply->setReadBufferSize(8 * receivingStep);
    // A HEAD runs to its end, because dropping it early would cost the connection.
    while (!reply->isFinished() && (statusOf(*reply) == 0 || query.method == Method::Head)) {
        waitForNews(*reply);
    }
    return reply;
}

/// A request and its redirects. A HEAD stops at the one that describes a large file kept elsewhere.
QtHubClient::Reply QtHubClient::follow(const Query& query) {
    QUrl url = m_endpoint;
    url.setPath(QStringList{url.path(), m_model, "resolve", query.revision, query.file}.join('/'));
    for (int redirects = 0; redirects <= maxRedirects; ++redirects) {
        Reply reply = send(query, url);
        if (!isRedirect(*reply) || (query.method == Method::Head && reply->hasRawHeader("X-Linked-Size"))) {
            return reply;
        }
        const QUrl next = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
        if (next.scheme() != "https" && next.scheme() != url.scheme()) {
            break;
        }
        url = next;
    }
    failHub(HubProblem::BadAnswer, url.host(), query.file);
}

QtHubClient::Reply QtHubClient::ask(const Query& query) {
    for (int retries = 0;; ++retries) {
        Reply reply = follow(query);
        if (const int status = statusOf(*reply);
            (status == 401 || status == 403) && !m_token.isEmpty() && isEndpoint(reply->url())) {
            // The Hub refuses a stale token even for a public model.
            const QByteArray token = std::exchange(m_token, {});
            if (Reply anonymous = follow(query); statusOf(*anonymous) != 401 && statusOf(*anonymous) != 403) {
                reply = std::move(anonymous);
            } else {
                m_token = token;
            }
        }
        const auto delay = retryDelay(*reply, retries);
        if (!delay) {
            return reply;
        }
        m_job.sleep(*delay);
    }
}

void QtHubClient::failWith(const QNetworkReply& reply, const QString& file) const {
    const int status = statusOf(reply);
    const QString host = reply.url().host();
    const QByteArray code = reply.rawHeader("X-Error-Code");
    if (status == 0 || status == 407) {
        const bool silent = reply.error() == QNetworkReply::OperationCanceledError;
        failHub(HubProblem::NoNetwork, host, silent ? QObject::tr("no answer in time") : reply.errorString());
    }
    if (code == "GatedRepo") {
        failHub(HubProblem::Gated, m_model);
    }
    if (code == "EntryNotFound") {
        failHub(HubProblem::MissingFile, m_model, file);
    }
    if (isEndpoint(reply.url())) {
        if (status == 401 && code.isEmpty() && !m_token.isEmpty()) {
            failHub(HubProblem::BadToken);
        }
        if (status == 401 || status == 404) {
            failHub(HubProblem::NoSuchModel, m_model);
        }
        if (status == 403) {
            failHub(HubProblem::Forbidden, m_model);
        }
    }
    if (status == 429) {
        failHub(HubProblem::RateLimited, host);
    }
    failHub(HubProblem::ServerFault, host, QString::number(status));
}

RemoteFile QtHubClient::describedBy(const QNetworkReply& reply, const Query& query) const {
    if (statusOf(reply) != 200 && !isRedirect(reply)) {
        failWith(reply, query.file);
    }
    const auto header = [&](const char* linked, const char* plain) {
        return QString(reply.rawHeader(reply.hasRawHeader(linked) ? linked : plain));
    };
    bool hasSize = false;
    RemoteFile file{.name = query.file,
                    .commit = isHexDigest(query.revision) ? query.revision
                                                          : QString(reply.rawHeader("X-Repo-Commit")),
                    .hash = header("X-Linked-Etag", "ETag").remove("W/").remove('"'),
                    .size = header("X-Linked-Size", "Content-Length").toLongLong(&hasSize)};
    if (!isHexDigest(file.commit) || file.hash.isEmpty() || !hasSize || file.size < 0 ||
        file.size > maxRemoteBytes) {
        failHub(HubProblem::BadAnswer, reply.url().host(), query.file);
    }
    if (!isHexDigest(file.hash)) {
        // An ETag may be any text, and the same for two files.
        const QByteArray whole = QStringList{file.commit, file.name, file.hash}.join('/').toUtf8();
        file.hash = "etag-" + QCryptographicHash::hash(whole, QCryptographicHash::Sha1).toHex();
    }
    return file;
}

RemoteFile QtHubClient::findConfig() {
    const Query query{Method::Head, "main", hubFile::config};
    return describedBy(*ask(query), query);
}

std::optional<RemoteFile> QtHubClient::find(const QString& commit, const QString& file) {
    const Query query{Method::Head, commit, file};
    const Reply reply = ask(query);
    if (statusOf(*reply) == 404) {
        return std::nullopt;
    }
    return describedBy(*reply, query);
}

/// Copies a body until it ends, early or not.
void QtHubClient::receive(QNetworkReply& reply, const RemoteFile& file, PartialFile& target,
                          const std::function<void()>& onGrowth) const {
    while (reply.isOpen() && (!reply.isFinished() || reply.bytesAvailable() > 0)) {
        const QByteArray bytes = reply.read(receivingStep);
        if (bytes.isEmpty()) {
            waitForNews(reply);
            continue;
        }
        if (target.size() + bytes.size() > file.size) {
            failHub(HubProblem::BadAnswer, reply.url().host(), file.name);
        }
        target.append(bytes);
        onGrowth();
        m_job.throwIfStopped();
    }
}

void QtHubClient::fetch(const RemoteFile& file, PartialFile& target, const std::function<void()>& onGrowth) {
    qint64 furthest = target.size();
    // Each round asks the Hub afresh, because its links to large files expire.
    for (int fruitless = 0; target.size() < file.size;) {
        const Reply reply = ask({Method::Get, file.commit, file.name, target.size()});
        const int status = statusOf(*reply);
        const bool resumes =
            status == 206 &&
            reply->rawHeader("Content-Range").startsWith("bytes " + QByteArray::number(target.size()) + '-');
        if (!resumes && (status == 200 || status == 206 || status == 416)) {
            target.restart();
        } else if (!resumes && status != 0) {
            failWith(*reply, file.name);
        }
        if (resumes || status == 200) {
            receive(*reply, file, target, onGrowth);
        }
        fruitless = target.size() > furthest ? 0 : fruitless + 1;
        furthest = std::max(furthest, target.size());
        if (fruitless > maxRetries) {
            failHub(HubProblem::Interrupted, file.name);
        }
        m_job.sleep(100ms * fruitless * fruitless);
    }
}

} // namespace miradas
