#pragma once

#include "tests/support/tone.h"

#include <QString>

#include <sndfile.h>

#include <stdexcept>

namespace miradas::test {

/// The channels' samples alternate.
inline void writeSound(const QString& path, const std::vector<float>& samples,
                       int format = SF_FORMAT_WAV | SF_FORMAT_FLOAT, int rate = 16000, int channels = 1) {
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* file = sf_open(path.toLocal8Bit().constData(), SFM_WRITE, &info);
    if (file == nullptr) {
        throw std::runtime_error(sf_strerror(nullptr));
    }
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
}

} // namespace miradas::test
