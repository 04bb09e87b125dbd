#include "ui/state/links.h"

#include "ui/state/messages/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrlQuery>

namespace miradas {
namespace {

constexpr auto linkAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QString packed(const QByteArray& json) {
    return qCompress(QJsonDocument::fromJson(json).toJson(QJsonDocument::Compact), 9).toBase64(linkAlphabet);
}

QByteArray unpacked(const QString& text) {
    const QByteArray bytes = QByteArray::fromBase64(text.toLatin1(), linkAlphabet);
    // The first four bytes give the size, for which Qt would make room.
    QByteArray json =
        text.size() <= maxLinkLength && bytes.startsWith('\0') ? qUncompress(bytes) : QByteArray();
    if (json.isEmpty()) {
        throw WordedError(QObject::tr("This link is cut or damaged. Ask for it again, and copy all of it."));
    }
    return json;
}

const LessonFile* bundledLesson(const QString& id) {
    const auto found = std::ranges::find(bundledLessons(), id.toLower(),
                                         [](const LessonFile& file) { return file.json["id"].toString(); });
    return found != bundledLessons().end() ? &*found : nullptr;
}

} // namespace

QUrl siteAddress(const QString& typed) {
    const QString text = typed.trimmed();
    const QUrl site(text.contains("://") ? text : "https://" + text);
    if (site.host().isEmpty() || !isLink(site.toString())) {
        throw WordedError(QObject::tr("“%1” is not the address of a web page.").arg(text.left(80)));
    }
    return site.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::RemoveUserInfo);
}

QString linkTo(const Linked& linked, const QUrl& site) {
    QString query;
    if (linked.lesson) {
        const QString id = linked.lesson->json["id"].toString();
        const LessonFile* bundled = bundledLesson(id);
        query =
            "lesson=" +
            (bundled != nullptr && bundled->json == linked.lesson->json ? id
                                                                        : packed(linked.lesson->bytes())) +
            (linked.card > 0 ? "&card=" + QString::number(linked.card + 1) : "");
    } else {
        query = "scene=" + packed(sceneFileOf(linked.snapshot.value()));
    }
    if (query.size() > maxLinkLength) {
        throw WordedError(QObject::tr("This is too large for a link. Save it as a file, and share that."));
    }
    // Servers refuse long addresses, and never see what follows a #.
    constexpr int longestForServers = 2000;
    return site.toEncoded() + (query.size() > longestForServers ? "#" : "?") + query;
}

bool isLink(const QString& text) {
    static const QRegularExpression address(R"(^\s*https?://\S+\s*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.contains(address);
}

Linked readLink(const QString& link) {
    const QUrl url(link.trimmed());
    const QUrlQuery query(url.fragment() + '&' + url.query());
    const QString name = QObject::tr("the link");
    Linked linked;
    if (query.hasQueryItem("lesson")) {
        constexpr int longestId = 64;
        const QString value = query.queryItemValue("lesson");
        const LessonFile* bundled = bundledLesson(value);
        if (bundled == nullptr && value.size() <= longestId) {
            throw WordedError(
                QObject::tr("This link asks for a lesson “%1”, and there is none of that name.").arg(value));
        }
        linked.lesson = bundled != nullptr ? *bundled : parseLessonFile(unpacked(value), name);
        linked.card = std::clamp<int>(query.queryItemValue("card").toInt(), 1,
                                      linked.lesson->json["cards"].toArray().size()) -
                      1;
    } else if (query.hasQueryItem("scene")) {
        linked.snapshot = parseSceneFile(unpacked(query.queryItemValue("scene")), name);
    }
    return linked;
}

} // namespace miradas
