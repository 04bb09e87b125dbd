#pragma once

#include "core/base/job.h"
#include "ui/state/hub/partial_file.h"
#include "ui/state/hub/remote_file.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QUrl>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace miradas {

/// Sleeps, but throws `Cancelled` as soon as the job is stopped.
void sleepUnlessStopped(std::chrono::milliseconds duration, const Job& job);

/// Talks to the Hub about one model, blocking the thread that made it. Faults that may pass are retried.
/// The user's token goes to the endpoint's origin alone.
class HubClient {
public:
    HubClient(QString model, Job job);

    /// The model's `config.json` on its main branch, which tells the commit.
    RemoteFile findConfig();
    /// Nothing if the commit has no such file.
    std::optional<RemoteFile> find(const QString& commit, const QString& file);
    /// Appends to `target` until it has the file's size.
    void fetch(const RemoteFile& file, PartialFile& target, const std::function<void()>& onGrowth);

private:
    using Reply = std::unique_ptr<QNetworkReply>;
    enum class Method { Head, Get };
    struct Query {
        Method method;
        QString revision;
        QString file;
        qint64 offset = 0;
    };

    Reply send(const Query& query, const QUrl& url);
    Reply follow(const Query& query);
    Reply ask(const Query& query);
    void waitForNews(QNetworkReply& reply) const;
    void receive(QNetworkReply& reply, const RemoteFile& file, PartialFile& target,
                 const std::function<void()>& onGrowth) const;
    RemoteFile describedBy(const QNetworkReply& reply, const Query& query) const;
    [[noreturn]] void failWith(const QNetworkReply& reply, const QString& file) const;
    bool isEndpoint(const QUrl& url) const;

    QString m_model;
    Job m_job;
    QUrl m_endpoint;
    QByteArray m_token; ///< Dropped once it has been refused where none is needed.
    std::optional<QSslConfiguration> m_security;
    QNetworkAccessManager m_network;
};

} // namespace miradas
