#pragma once

#include "core/model/families/family.h"
#include "core/model/files/tensor_source.h"
#include "core/model/model.h"

namespace miradas {

/// Gives a model its towers and its head, from the tensors that its specification names.
void assemble(Model& model, const ModelSpec& spec, TensorSource& tensors);

} // namespace miradas
