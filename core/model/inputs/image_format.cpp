#include "core/model/inputs/image_format.h"

#include "core/model/topology.h"

namespace miradas {

static std::array<float, 3> perChannel(const ModelConfig& config, const std::string& key, bool positive) {
    const std::vector<double> values = config.has(key) ? config.numbers(key) : std::vector{0.5};
    if ((values.size() != 1 && values.size() != 3) || (positive && std::ranges::min(values) < 1e-9)) {
        config.reject(key);
    }
    return {static_cast<float>(values.front()), static_cast<float>(values[values.size() / 2]),
            static_cast<float>(values.back())};
}

constexpr int largestSide = 4096;

static void readStretching(const ModelConfig& preprocessor, int side) {
    preprocessor.allowOnly("do_center_crop", false);
    // Other processors have other defaults, and crop.
    for (const char* key : {"image_processor_type", "feature_extractor_type"}) {
        if (!preprocessor.text(key, "ViT").starts_with("ViT") &&
            !(preprocessor.has("do_center_crop") && preprocessor.has("resample"))) {
            preprocessor.unsupported(key);
        }
    }
    const nlohmann::json* size = preprocessor.find("size");
    if (size != nullptr && size->is_object()) {
        preprocessor.allowOnly("size", {{"height", side}, {"width", side}});
    } else if (preprocessor.count("size", 224) != side) {
        preprocessor.reject("size");
    }
}

/// Its processor's defaults are another's, so it must state them all.
static void readCropping(const ModelConfig& preprocessor, ImageFormat& format) {
    preprocessor.allowOnly("image_processor_type", "BitImageProcessor");
    for (const char* key : {"resample", "image_mean", "image_std"}) {
        if (!preprocessor.has(key)) {
            preprocessor.reject(key);
        }
    }
    format.side = preprocessor.section("crop_size").count("height");
    format.shortestSide = preprocessor.section("size").count("shortest_edge");
    preprocessor.allowOnly("crop_size", {{"height", format.side}, {"width", format.side}});
    preprocessor.allowOnly("size", {{"shortest_edge", format.shortestSide}});
    if (format.shortestSide < format.side || format.shortestSide > largestSide) {
        preprocessor.unsupported("size");
    }
}

ImageFormat readImageFormat(const ModelConfig& config, const ModelConfig& preprocessor, bool takesAnySize) {
    ImageFormat format{.side = config.count("image_size", 224),
                       .patchSide = config.count("patch_size", takesAnySize ? 14 : 16)};
    const bool crops = takesAnySize && preprocessor.flag("do_center_crop", true);
    if (crops) {
        readCropping(preprocessor, format);
    }
    if (format.patchSide > format.side) {
        config.reject("patch_size");
    }
    if (format.side > largestSide || format.patchesPerSide() * format.patchesPerSide() >= maxTokens) {
        config.unsupported(config.has("image_size") ? "image_size" : "patch_size");
    }
    preprocessor.allowOnly("do_resize", true);
    if (!crops) {
        readStretching(preprocessor, format.side);
    }
    // Pillow's numbers for its filters.
    if (preprocessor.count("resample", 2, 0) == 3) {
        format.resampling = Resampling::Bicubic;
    } else {
        preprocessor.allowOnly("resample", 2);
    }
    const double scale = preprocessor.number("rescale_factor", format.scale);
    format.scale = preprocessor.flag("do_rescale", true) ? scale : 1;
    format.mean = perChannel(preprocessor, "image_mean", false);
    format.deviation = perChannel(preprocessor, "image_std", true);
    if (!preprocessor.flag("do_normalize", true)) {
        format.mean.fill(0);
        format.deviation.fill(1);
    }
    return format;
}

} // namespace miradas
