#include "core/graph/stage_kind.h"

#include <stdexcept>

namespace miradas {

static std::vector<const StageKind*>& stageRegistry() {
    static std::vector<const StageKind*> kinds;
    return kinds;
}

bool StageId::is(const StageKind& kind) const {
    return name == kind.name;
}

Site::operator StageId() const {
    return {kind != nullptr ? std::string(kind->name) : std::string(), head};
}

StageKind::StageKind(const StageFacts& facts, bool ofHead) : StageFacts(facts), m_ofHead(ofHead) {
    stageRegistry().push_back(this);
}

const std::vector<const StageKind*>& declaredStages() {
    return stageRegistry();
}

const StageKind& kindOf(const StageId& stage) {
    for (const bool ofHead :
         {stage.head != StageId::wholeLayer, true}) { // Without a head, it may be any head's.
        for (const StageKind* kind : declaredStages()) {
            if (stage.is(*kind) && kind->ofHead() == ofHead) {
                return *kind;
            }
        }
    }
    throw std::logic_error("No stage is declared as " + stage.text());
}

} // namespace miradas
