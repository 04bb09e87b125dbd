#include "ui/state/hub/desktop/connection.h"

#include "ui/state/hub/environment.h"
#include "ui/state/hub/problem.h"

#include <QDir>
#include <QRegularExpression>
#include <QSslCertificate>

namespace miradas {
namespace {

QString proxyVariable(const QString& name) {
    return variableOr(qPrintable(name), variableOr(qPrintable(name.toUpper())));
}

bool bypassesProxy(const QUrl& url) {
    return std::ranges::any_of(proxyVariable("no_proxy").split(','), [&](const QString& entry) {
        const QString domain = entry.trimmed().toLower().remove(QRegularExpression(R"(^\*?\.)"));
        return domain == "*" || domain == url.host() || domain == url.authority() ||
               (!domain.isEmpty() && url.host().endsWith('.' + domain));
    });
}

} // namespace

QNetworkProxy hubProxy(const QUrl& url) {
    if (bypassesProxy(url)) {
        return {QNetworkProxy::NoProxy};
    }
    const QString own = proxyVariable(url.scheme() + "_proxy");
    const QString address = own.isEmpty() ? proxyVariable("all_proxy") : own;
    if (address.isEmpty()) {
        return QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0);
    }
    const QUrl proxy(address.contains("://") ? address : "http://" + address);
    const bool socks = proxy.scheme().startsWith("socks");
    return {socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
            static_cast<quint16>(proxy.port(socks ? 1080 : 80)), proxy.userName(), proxy.password()};
}

std::optional<QSslConfiguration> hubSecurity() {
    for (const char* name : {"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "SSL_CERT_DIR"}) {
        const QString path = variableOr(name);
        if (path.isEmpty()) {
            continue;
        }
        QList<QSslCertificate> trusted;
        const QFileInfo place(path);
        for (const QFileInfo& each :
             place.isDir() ? QDir(path).entryInfoList(QDir::Files) : QFileInfoList{place}) {
            QFile file(each.filePath());
            trusted += file.open(QIODevice::ReadOnly) ? QSslCertificate::fromDevice(&file)
                                                      : QList<QSslCertificate>();
        }
        if (trusted.isEmpty()) {
            failHub(HubProblem::BadCertificates, name, path);
        }
        QSslConfiguration security = QSslConfiguration::defaultConfiguration();
        security.setCaCertificates(trusted);
        return security;
    }
    return std::nullopt;
}

} // namespace miradas
