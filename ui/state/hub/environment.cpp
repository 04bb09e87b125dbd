#include "ui/state/hub/environment.h"

#include "ui/state/hub/problem.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace miradas {

QString variableOr(const char* name, const QString& otherwise) {
    const QString value = qEnvironmentVariable(name).trimmed();
    return value.isEmpty() ? otherwise : value;
}

namespace {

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

std::chrono::milliseconds hubTimeout() {
    const int seconds = qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT");
    return std::chrono::seconds(seconds > 0 ? std::min(seconds, 3600) : 30);
}

} // namespace miradas
