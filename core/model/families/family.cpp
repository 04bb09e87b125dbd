#include "core/model/families/family.h"

namespace miradas {

std::span<const Family> families() {
    static const std::vector<Family> all{
#define MIRADAS_FAMILY(name) name##Family(),
#include "core/model/families/families.def"
#undef MIRADAS_FAMILY
    };
    return all;
}

} // namespace miradas
