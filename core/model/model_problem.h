#pragma once

#include "core/base/error.h"

namespace miradas {

enum class ModelProblem {
    MissingFile,             ///< the path
    UnreadableFile,          ///< the path
    PickleOnly,              ///< the folder
    OnlyAdapter,             ///< the folder
    BadJson,                 ///< the path, the greatest size in MB
    BadSetting,              ///< the path, the setting's name
    UnsupportedArchitecture, ///< the model type, the supported ones
    UnsupportedOption,       ///< the setting's name, its value
    UnknownSetting,          ///< the path, the setting's name
    NotSafetensors,          ///< the path
    Truncated,               ///< the path
    Inconsistent,            ///< the path, the entry at fault
    MissingTensor,           ///< the path, the tensor
    WrongShape,              ///< the tensor, its shape, the shape that the settings call for
    UnsupportedType,         ///< the tensor, its type
    NoTokens,                ///<
    TooManyTokens,           ///< the count, the limit
    TokenBeyondVocabulary,   ///< the id, the size of the vocabulary
    NeedsImage,              ///<
    NeedsSound,              ///<
    SoundTooLong,            ///< its seconds, the limit
    NoSuchLanguage,          ///< the code
    NeedsText,               ///<
    NoPredictionHead,        ///<
};

} // namespace miradas
