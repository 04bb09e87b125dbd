#include "ui/state/picture_metadata.h"

#include <QByteArrayList>
#include <QtEndian>

namespace miradas {
namespace {

const QByteArray exifMark("Exif\0\0", 6);

/// Bytes beyond the end count as 0.
qint64 unsignedAt(const QByteArray& bytes, qint64 at, int size, bool bigEndian = true) {
    qint64 value = 0;
    for (int index = 0; index < size; ++index) {
        const qint64 place = at + (bigEndian ? index : size - 1 - index);
        value = 256 * value + (place < bytes.size() ? static_cast<uchar>(bytes[place]) : 0);
    }
    return value;
}

int orientationIn(const QByteArray& exif) {
    constexpr int orientationTag = 0x112;
    constexpr int entryBytes = 12;
    const QByteArray tiff = exif.mid(exif.startsWith(exifMark) ? exifMark.size() : 0);
    const auto number = [&](qint64 at, int size) {
        return unsignedAt(tiff, at, size, tiff.startsWith("MM"));
    };
    const qint64 directory = number(4, 4);
    for (qint64 entry = 0; entry < number(directory, 2); ++entry) {
        const qint64 at = directory + 2 + entry * entryBytes;
        if (const qint64 value = number(at + 8, 2);
            number(at, 2) == orientationTag && value >= 1 && value <= 8) {
            return static_cast<int>(value);
        }
    }
    return 1;
}

/// What stays of a JPEG segment that is not the picture itself: how to read the colours, and which way is up.
QByteArray essenceOfSegment(int marker, const QByteArray& content) {
    if (marker == 0xE0 && content.startsWith("JFIF")) {
        return QByteArray::fromHex("ffe0 0010 4a46494600 0101 00 0001 0001 0000");
    }
    if (marker == 0xEE && content.startsWith("Adobe") && content.size() >= 12) {
        return QByteArray::fromHex("ffee 000e") + content.left(12);
    }
    if (marker == 0xE1 && content.startsWith(exifMark) && orientationIn(content) > 1) {
        return QByteArray::fromHex("ffe1 0022") + exifMark +
               QByteArray::fromHex("4d4d002a 00000008 0001 0112 0003 00000001 00") +
               static_cast<char>(orientationIn(content)) + QByteArray(6, 0);
    }
    return {};
}

/// Where the next marker begins. Inside compressed data, 0xFF is followed by 0 or by a restart.
qsizetype nextMarker(const QByteArray& file, qsizetype at) {
    for (at = file.indexOf('\xFF', at); at >= 0; at = file.indexOf('\xFF', at + 1)) {
        if (const qint64 next = unsignedAt(file, at + 1, 1);
            next > 1 && next != 0xFF && (next < 0xD0 || next > 0xD8)) {
            return at;
        }
    }
    return file.size();
}

BarePicture stripJpeg(const QByteArray& file) {
    constexpr int endOfImage = 0xD9;
    constexpr int startOfScan = 0xDA;
    BarePicture bare{file.left(2)};
    for (qsizetype at = nextMarker(file, 2); at < file.size() && !bare.whole;) {
        const int marker = static_cast<uchar>(file[at + 1]);
        bare.whole = marker == endOfImage; // Phones append videos and further pictures.
        const qsizetype end = at + 2 + (bare.whole ? 0 : unsignedAt(file, at + 2, 2));
        const qsizetype next = nextMarker(file, end);
        bare.bytes += marker >= 0xE0 ? essenceOfSegment(marker, file.mid(at, end - at).mid(4))
                                     : file.mid(at, (marker == startOfScan ? next : end) - at);
        at = next;
    }
    return bare;
}

BarePicture stripPng(const QByteArray& file) {
    const QByteArrayList needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    BarePicture bare{file.left(8)};
    for (qint64 at = 8; at < file.size() && !bare.whole;) {
        const qint64 size = unsignedAt(file, at, 4);
        const QByteArray type = file.mid(at + 4, 4);
        bare.bytes += needed.contains(type) ? file.mid(at, size + 12) : QByteArray();
        bare.lostOrientation = type == "eXIf" ? orientationIn(file.mid(at + 8, size)) : bare.lostOrientation;
        bare.whole = type == "IEND";
        at += size + 12;
    }
    return bare;
}

std::optional<BarePicture> stripWebp(const QByteArray& file) {
    constexpr char hasAlpha = 0x10;
    const QByteArrayList needed{"VP8X", "ALPH", "VP8 ", "VP8L"};
    const qint64 end = 8 + unsignedAt(file, 4, 4, false);
    BarePicture bare{file.left(12), end <= file.size()};
    for (qint64 at = 12; at < std::min<qint64>(end, file.size());) {
        const qint64 size = unsignedAt(file, at + 4, 4, false);
        QByteArray chunk = file.mid(at, 8 + size + size % 2);
        if (chunk.startsWith("ANIM")) {
            return std::nullopt;
        }
        if (chunk.startsWith("VP8X") && chunk.size() > 8) { // Its other flags announce metadata.
            chunk[8] = static_cast<char>(chunk[8] & hasAlpha);
        }
        bare.bytes += needed.contains(chunk.left(4)) ? chunk : QByteArray();
        bare.lostOrientation = chunk.startsWith("EXIF") ? orientationIn(chunk.mid(8)) : bare.lostOrientation;
        at += chunk.size();
    }
    qToLittleEndian<quint32>(bare.bytes.size() - 8, bare.bytes.data() + 4);
    return bare;
}

} // namespace

std::optional<BarePicture> stripMetadata(const QByteArray& file) {
    if (file.startsWith("\xFF\xD8")) {
        return stripJpeg(file);
    }
    if (file.startsWith("\x89PNG")) {
        return stripPng(file);
    }
    return file.startsWith("RIFF") && file.mid(8, 4) == "WEBP" ? stripWebp(file) : std::nullopt;
}

} // namespace miradas
