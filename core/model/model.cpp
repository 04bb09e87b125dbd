#include "core/model/model.h"

namespace miradas {

std::vector<Stack> Model::stacks() const {
    std::vector<Stack> present{Stack::Encoder, Stack::Decoder, Stack::Cross};
    std::erase_if(present, [&](Stack stack) { return layers(stack) == 0; });
    return present;
}

} // namespace miradas
