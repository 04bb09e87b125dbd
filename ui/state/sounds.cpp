#include "ui/state/sounds.h"

#include "ui/state/files.h"
#include "ui/state/messages/messages.h"

#include <QFile>
#include <QFileInfo>

#include <sndfile.h>
#include <soxr.h>

namespace miradas {
namespace {

using Decoder = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

/// Through Qt, which knows every system's file names and the program's own resources.
Decoder decoderOf(QFile& file, SF_INFO& info) {
    static SF_VIRTUAL_IO reading{
        [](void* from) -> sf_count_t { return static_cast<QFile*>(from)->size(); },
        [](sf_count_t offset, int whence, void* from) -> sf_count_t {
            QFile& self = *static_cast<QFile*>(from);
            offset += whence == SEEK_CUR ? self.pos() : whence == SEEK_END ? self.size() : 0;
            return offset >= 0 && self.seek(offset) ? offset : -1;
        },
        [](void* bytes, sf_count_t count, void* from) -> sf_count_t {
            return std::max<qint64>(0, static_cast<QFile*>(from)->read(static_cast<char*>(bytes), count));
        },
        nullptr, [](void* from) -> sf_count_t { return static_cast<QFile*>(from)->pos(); }};
    return {sf_open_virtual(&reading, SFM_READ, &info, &file), sf_close};
}

/// The mean of the channels, to the end or a little past the limit. A header's length may be a guess.
std::vector<float> mixedChannels(SNDFILE* decoder, const SF_INFO& info) {
    std::vector<float> mixed;
    Matrix piece(4096, info.channels);
    while (std::ssize(mixed) <= 1LL * maxSoundSeconds * info.samplerate) {
        const sf_count_t count = sf_readf_float(decoder, piece.data(), piece.rows());
        if (count <= 0) {
            break;
        }
        std::ranges::copy(piece.topRows(count).rowwise().mean().eval(), std::back_inserter(mixed));
    }
    return mixed;
}

} // namespace

Sound readSoundFile(const QString& path) {
    constexpr int lowestRate = 1000;
    constexpr int highestRate = 768000;
    QFile file(path);
    openToRead(file);
    SF_INFO info{};
    const Decoder decoder = decoderOf(file, info);
    if (!decoder || info.samplerate < lowestRate || info.samplerate > highestRate) {
        throw WordedError(
            QObject::tr("“%1” is not a sound that Miradas can read. Save it as WAV, FLAC, Ogg or MP3.")
                .arg(path));
    }
    std::vector<float> mixed = mixedChannels(decoder.get(), info);
    if (std::ssize(mixed) > 1LL * maxSoundSeconds * info.samplerate) {
        const bool lengthKnown = info.frames >= std::ssize(mixed) && info.frames < SF_COUNT_MAX;
        fail(ModelProblem::SoundTooLong,
             ((lengthKnown ? info.frames : std::ssize(mixed)) - 1) / info.samplerate + 1, maxSoundSeconds);
    }
    if (mixed.empty() || sf_error(decoder.get()) != SF_ERR_NO_ERROR ||
        !std::ranges::all_of(mixed, isSampleValue)) {
        throw WordedError(QObject::tr("The sound “%1” is empty or damaged.").arg(path));
    }
    if (info.samplerate != sampleRate) {
        std::vector<float> resampled((mixed.size() * sampleRate - 1) / info.samplerate + 1);
        const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, 0); // As librosa resamples.
        if (soxr_oneshot(info.samplerate, sampleRate, 1, mixed.data(), mixed.size(), nullptr,
                         resampled.data(), resampled.size(), nullptr, nullptr, &quality,
                         nullptr) != nullptr) {
            throw std::bad_alloc();
        }
        mixed = std::move(resampled);
    }
    return {std::make_shared<const std::vector<float>>(std::move(mixed))};
}

bool looksLikeSound(const QString& path) {
    return (soundSuffixes + QStringList{"m4a", "aac", "wma", "aif", "aiff"})
        .contains(QFileInfo(path).suffix().toLower());
}

std::vector<float> sampleSound(bool english) {
    return *readSoundFile(english ? ":/sounds/sample-en.flac" : ":/sounds/sample-es.flac").samples;
}

} // namespace miradas
