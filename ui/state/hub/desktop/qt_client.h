#pragma once

#include "ui/state/hub/client.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QUrl>

namespace miradas {

/// Faults that may pass are retried. The user's token goes to the endpoint's origin alone.
class QtHubClient : public HubClient {
public:
    QtHubClient(QString model, Job job);

    RemoteFile findConfig() override;
    std::optional<RemoteFile> find(const QString& commit, const QString& file) override;
    void fetch(const RemoteFile& file, PartialFile& target, const std::function<void()>& onGrowth) override;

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
