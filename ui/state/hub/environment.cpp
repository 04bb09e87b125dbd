#include "ui/state/hub/environment.h"

#include "ui/state/hub/problem.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSslCertificate>

#include <algorithm>

namespace miradas {
namespace {

QString variableOr(const char* name, const QString& otherwise = {}) {
    const QString value = qEnvironmentVariable(name).trimmed();
    return value.isEmpty() ? otherwise : value;
}

bool meansYes(const QString& value) {
    return QStringList{"1", "on", "yes", "true"}.contains(value, Qt::CaseInsensitive);
}

/// With `~`, `$NAME` and `${NAME}` replaced. A variable that is not set stays as it is written.
QString expandedPath(const QString& path) {
    QString expanded = withHomeExpanded(path);
    for (qsizetype at = 0;;) {
        const QRegularExpressionMatch match =
            QRegularExpression(R"(\$(?|(\w+)|\{([^}]*)\}))").match(expanded, at);
        if (!match.hasMatch()) {
            return expanded;
        }
        const QString value = qEnvironmentVariable(qPrintable(match.captured(1)), match.captured());
        at = match.capturedStart() + value.size();
        expanded.replace(match.capturedStart(), match.capturedLength(), value);
    }
}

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

QString huggingFaceHome() {
    return variableOr("HF_HOME", variableOr("XDG_CACHE_HOME", "~/.cache") + "/huggingface");
}

} // namespace

QString withHomeExpanded(const QString& path) {
    return path == "~" || path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

QString hubCacheFolder() {
    const QString folder =
        variableOr("HF_HUB_CACHE", variableOr("HUGGINGFACE_HUB_CACHE", huggingFaceHome() + "/hub"));
    return QDir(expandedPath(folder)).absolutePath();
}

QUrl hubEndpoint() {
    QString address = variableOr("HF_ENDPOINT", "https://huggingface.co");
    while (address.endsWith('/')) {
        address.chop(1);
    }
    QUrl url(address, QUrl::StrictMode);
    if (url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http")) {
        failHub(HubProblem::BadEndpoint);
    }
    return url;
}

QByteArray hubToken() {
    if (meansYes(variableOr("HF_HUB_DISABLE_IMPLICIT_TOKEN"))) {
        return {};
    }
    QByteArray token = variableOr("HF_TOKEN").toUtf8();
    QFile file(expandedPath(variableOr("HF_TOKEN_PATH", huggingFaceHome() + "/token")));
    if (token.isEmpty() && file.open(QIODevice::ReadOnly)) {
        token = file.read(4096);
    }
    return token.simplified();
}

bool hubIsOffline() {
    return meansYes(variableOr("HF_HUB_OFFLINE", variableOr("TRANSFORMERS_OFFLINE")));
}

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

std::chrono::milliseconds hubTimeout() {
    const int seconds = qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT");
    return std::chrono::seconds(seconds > 0 ? std::min(seconds, 3600) : 30);
}

} // namespace miradas
