#pragma once

#include <QCryptographicHash>
#include <QMap>
#include <QSslServer>
#include <QTcpServer>
#include <QTcpSocket>

#include <functional>
#include <stdexcept>

namespace miradas::test {

/// A Hub on the loopback interface, served by whatever event loop runs on the thread that made it.
class FakeHub {
public:
    using Fields = QMap<QByteArray, QByteArray>;

    struct Request {
        QByteArray method;
        QByteArray target;
        QByteArray file;
        Fields headers; ///< Named in lower case.

        bool gets(const char* name) const { return method == "GET" && file == name; }
    };

    struct Response {
        int status = 200;
        Fields headers;
        QByteArray body;
        qsizetype cutAfter = -1; ///< How much of the body is sent, if not all.
        bool hangs = false;      ///< Whether the connection then stays open.
    };

    QByteArray commit = QByteArray(40, 'c');
    Fields files;
    /// Changes the right response before it is sent.
    std::function<void(const Request&, Response&)> tamper;
    QList<Request> requests;

    /// With `security`, it speaks HTTPS.
    explicit FakeHub(const std::optional<QSslConfiguration>& security = {})
        : m_listener(security ? new QSslServer : new QTcpServer), m_scheme(security ? "https" : "http") {
        if (security) {
            static_cast<QSslServer&>(*m_listener).setSslConfiguration(*security);
        }
        if (!m_listener->listen(QHostAddress::LocalHost)) {
            throw std::runtime_error("The loopback server cannot listen");
        }
        QObject::connect(m_listener.get(), &QTcpServer::pendingConnectionAvailable, [this] {
            while (QTcpSocket* socket = m_listener->nextPendingConnection()) {
                QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { serve(*socket); });
            }
        });
    }

    QByteArray address() const {
        return m_scheme + "://127.0.0.1:" + QByteArray::number(m_listener->serverPort());
    }

    QByteArray hashOf(const QByteArray& file) const {
        const QByteArray bytes = files.value(file);
        if (file.endsWith(".safetensors")) {
            return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
        }
        const QByteArray object = "blob " + QByteArray::number(bytes.size()) + '\0' + bytes;
        return QCryptographicHash::hash(object, QCryptographicHash::Sha1).toHex();
    }

    /// The file of each GET so far.
    QList<QByteArray> fetched() const {
        QList<QByteArray> names;
        for (const Request& request : requests) {
            if (request.method == "GET") {
                names.append(request.file);
            }
        }
        return names;
    }

private:
    Response responseTo(const Request& request) const {
        if (!files.contains(request.file)) {
            return {404, {{"X-Error-Code", "EntryNotFound"}}};
        }
        Response response{200,
                          {{"X-Repo-Commit", commit}, {"ETag", '"' + hashOf(request.file) + '"'}},
                          files[request.file]};
        if (request.headers.contains("range")) {
            const QByteArray from = request.headers["range"].mid(6).chopped(1);
            const qsizetype size = response.body.size();
            response.status = 206;
            response.headers["Content-Range"] =
                "bytes " + from + '-' + QByteArray::number(size - 1) + '/' + QByteArray::number(size);
            response.body.remove(0, from.toInt());
        }
        return response;
    }

    void serve(QTcpSocket& socket) {
        if (!socket.peek(socket.bytesAvailable()).endsWith("\r\n\r\n")) {
            return;
        }
        const QList<QByteArray> words = socket.readLine().split(' ');
        Request request{words[0], words[1], words[1].split('/').last()};
        for (const QByteArray& line : socket.readAll().split('\n')) {
            const qsizetype colon = line.indexOf(':');
            request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
        }
        requests.append(request);
        Response response = responseTo(request);
        if (tamper) {
            tamper(request, response);
        }
        response.headers["Content-Length"] = QByteArray::number(response.body.size());
        socket.write("HTTP/1.1 " + QByteArray::number(response.status) + " Status\r\nConnection: close\r\n");
        for (const auto& [name, value] : response.headers.asKeyValueRange()) {
            socket.write(name + ": " + value + "\r\n");
        }
        socket.write("\r\n");
        if (request.method == "GET") {
            socket.write(response.body.mid(0, response.cutAfter));
        }
        if (!response.hangs) {
            socket.disconnectFromHost();
        }
    }

    std::unique_ptr<QTcpServer> m_listener;
    QByteArray m_scheme;
};

} // namespace miradas::test
