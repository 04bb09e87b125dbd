#pragma once

#include "core/graph/layers.h"

#include <map>
#include <span>
#include <string>

namespace miradas {

/// Samples a second, of one channel.
inline constexpr int sampleRate = 16000;

/// How a model wants its sound: always as long, as the logarithm of its power in each band of the mel scale.
struct SoundFormat {
    static constexpr int window = 400; ///< Samples in a spectrum.
    static constexpr int hop = 160;    ///< Samples from one spectrum to the next.
    static constexpr int stride = 2;   ///< Spectra to a frame, which is a token of the encoder.
    static constexpr double frameSeconds = 1.0 * hop * stride / sampleRate;

    int bands = 80;
    int frames = 1500;
    std::map<std::string, int> languages; ///< The token for each code, such as `es`; none if it knows one.

    int samples() const { return frames * stride * hop; }
    /// How many frames have something of a sound that long. The others are padding.
    static int framesOf(std::size_t samples) { return static_cast<int>(samples - 1) / (stride * hop) + 1; }
};

/// Whisper's log-mel spectrogram, spectra × bands, of the sound padded with silence. Fails with `NeedsSound`
/// or `SoundTooLong`.
SharedMatrix spectrogramOf(std::span<const float> samples, const SoundFormat& format);

/// Frames × d_model. Each convolution reads a row with its two neighbours and ends in GELU; the last takes
/// every other row.
Node convolveFrames(const Recorder& record, std::span<const Linear> convolutions,
                    const SharedMatrix& spectrogram);

} // namespace miradas
