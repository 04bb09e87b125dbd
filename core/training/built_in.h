#pragma once

#include "core/model/model.h"
#include "core/text/tokenizer/tokenizer.h"
#include "core/training/trainer.h"

#include <array>

namespace miradas {

inline constexpr std::array<std::string_view, 2> builtInModelNames{"tiny-next", "tiny-translate"};

struct BuiltInModel {
    Model model;
    Tokenizer tokenizer;
};

/// A model that ships inside the program; nothing for another name.
std::optional<BuiltInModel> builtInModel(std::string_view name);

/// A checkpoint whose files are in memory; errors call it `folder`.
BuiltInModel modelOfFiles(const std::string& folder,
                          const std::function<std::string_view(std::string_view file)>& contents);

BuiltInModel modelOfFiles(const std::vector<CheckpointFile>& files);

} // namespace miradas
