#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace miradas {

inline constexpr int maxSoundSeconds = 30;
inline const QStringList soundSuffixes{"wav", "flac", "ogg", "oga", "opus", "mp3"};

/// Full scale is 1. Some programs write floats on the scale of 16-bit integers.
inline bool isSampleValue(float value) {
    return std::abs(value) <= 1e6F;
}

/// Mixes the channels and resamples them. Fails with a `WordedError`, or with `SoundTooLong` before decoding
/// much more than the limit.
Sound readSoundFile(const QString& path);

/// By its name. A phone's M4A counts, so that it gets the message on sounds.
bool looksLikeSound(const QString& path);

std::vector<float> sampleSound(bool english);

} // namespace miradas
