#include "core/model/inputs/sound.h"

#include "core/graph/ops/activate.h"
#include "core/model/model_problem.h"
#include "core/tensor/products.h"

#include <unsupported/Eigen/FFT>

#include <numbers>

namespace miradas {
namespace {

constexpr int frequencyCount = SoundFormat::window / 2 + 1;

/// Slaney's scale is linear up to 1 kHz, which is 15 mels, and logarithmic from there.
double hertzOfMel(double mel) {
    return mel < 15 ? mel * 200 / 3 : 1000 * std::pow(6.4, (mel - 15) / 27);
}

/// Frequencies × bands: triangles of equal area, evenly spaced in mels.
Matrix melFilters(int bands) {
    constexpr double highest = sampleRate / 2.0;
    const double step = (15 + 27 * std::log(highest / 1000) / std::log(6.4)) / (bands + 1);
    Matrix filters(frequencyCount, bands);
    for (int band = 0; band < bands; ++band) {
        const double low = hertzOfMel(band * step);
        const double peak = hertzOfMel((band + 1) * step);
        const double high = hertzOfMel((band + 2) * step);
        for (int index = 0; index < frequencyCount; ++index) {
            const double hertz = highest * index / (frequencyCount - 1);
            const double height = std::min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
            filters(index, band) = static_cast<float>(std::max(0.0, height) * 2 / (high - low));
        }
    }
    return filters;
}

/// Spectra × frequencies, each centred on its sample, with the ends of the padded sound mirrored.
Matrix powerSpectra(std::span<const float> samples, int length) {
    constexpr int size = SoundFormat::window;
    const Eigen::ArrayXd hann =
        0.5 - 0.5 * (Eigen::ArrayXd::LinSpaced(size, 0, size - 1) * 2 * std::numbers::pi / size).cos();
    Eigen::FFT<double> transform({}, Eigen::FFT<double>::HalfSpectrum);
    Eigen::VectorXd piece(size);
    Eigen::VectorXcd spectrum;
    Matrix powers = Matrix::Zero(length / SoundFormat::hop, frequencyCount);
    for (int row = 0; row < powers.rows() && row * SoundFormat::hop - size / 2 < std::ssize(samples); ++row) {
        for (int index = 0; index < size; ++index) {
            const int place = std::abs(row * SoundFormat::hop - size / 2 + index);
            const int mirrored = std::min(place, 2 * (length - 1) - place);
            piece[index] =
                mirrored >= 0 && mirrored < std::ssize(samples) ? samples[mirrored] * hann[index] : 0;
        }
        transform.fwd(spectrum, piece);
        powers.row(row) = spectrum.cwiseAbs2().cast<float>();
    }
    return powers;
}

/// Each `stride`-th row between its neighbours, by column and then by neighbour, as PyTorch orders a kernel.
SharedMatrix withNeighbours(const SharedMatrix& rows, int stride) {
    Matrix wide = Matrix::Zero(rows.rows() / stride, 3L * rows.columns());
    for (int row = 0; row < wide.rows(); ++row) {
        for (int neighbour = 0; neighbour < 3; ++neighbour) {
            if (const int source = row * stride + neighbour - 1; source >= 0 && source < rows.rows()) {
                wide(row, Eigen::seqN(neighbour, rows.columns(), 3)) = rows.view().row(source);
            }
        }
    }
    return SharedMatrix(std::move(wide));
}

} // namespace

SharedMatrix spectrogramOf(std::span<const float> samples, const SoundFormat& format) {
    if (samples.empty()) {
        fail(ModelProblem::NeedsSound);
    }
    if (std::ssize(samples) > format.samples()) {
        fail(ModelProblem::SoundTooLong, (samples.size() - 1) / sampleRate + 1,
             format.samples() / sampleRate);
    }
    const Matrix levels = multiply(powerSpectra(samples, format.samples()), melFilters(format.bands))
                              .array()
                              .max(1e-10F)
                              .log10();
    // It keeps the 80 dB below the loudest, and brings them to about ±1.
    return SharedMatrix(Matrix((levels.array().max(levels.maxCoeff() - 8) + 4) / 4));
}

Node convolveFrames(const Recorder& record, std::span<const Linear> convolutions,
                    const SharedMatrix& spectrogram) {
    Node rows{spectrogram};
    for (const Linear& kernel : convolutions) {
        const int stride = &kernel == &convolutions.back() ? SoundFormat::stride : 1;
        rows = record({}, Activate{Activation::Gelu},
                      {project(record, {}, kernel, {withNeighbours(rows.values, stride)})});
    }
    return rows;
}

} // namespace miradas
