#pragma once

#include "core/model/families/family.h"
#include "core/model/files/tensor_source.h"
#include "core/model/model.h"

namespace miradas {

/// Gives a model its towers and its head, from the tensors that its specification names. The head is that of
/// `task` if they have it, with an output for each of the model's labels.
void assemble(Model& model, const ModelSpec& spec, TensorSource& tensors, Answers task = Answers::Tokens);

} // namespace miradas
