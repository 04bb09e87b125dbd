#include "core/text/tokenizer/tokenizer_json.h"

#include "core/text/tokenizer/tokenizer_problem.h"
#include "core/text/visible_text.h"

#include <nlohmann/json.hpp>

namespace miradas::tokenizing {
namespace {

constexpr std::size_t maxSteps = 32;
constexpr std::size_t maxTemplateTokens = 256;
constexpr std::size_t maxAddedTokens = 100'000;

/// A member that may be absent or null.
const Json& optionalMember(const Json& object, const char* name) {
    static const Json absent;
    return object.contains(name) ? object[name] : absent;
}

bool isSet(const Json& object, const char* flag) {
    const Json& value = optionalMember(object, flag);
    return !value.is_null() && value.get<bool>();
}

int readWholeNumber(const Json& number, const char* section) {
    if (!number.is_number_unsigned() || number >= Vocabulary::maxTokens) {
        fail(TokenizerProblem::Damaged, section);
    }
    return number;
}

/// Blames the section for any missing member or wrong type that `read` meets.
template <class Read>
void readSection(const Json& description, const char* section, const Read& read) {
    try {
        read(optionalMember(description, section));
    } catch (const Json::exception&) {
        fail(TokenizerProblem::Damaged, section);
    }
}

void flattenSteps(const Json& step, const char* listName, std::vector<const Json*>& steps) {
    if (step.at("type") != "Sequence") {
        steps.push_back(&step);
        return;
    }
    for (const Json& inner : step.at(listName)) {
        flattenSteps(inner, listName, steps);
    }
}

/// Hands each step of a section to `read`, which says whether it knows the step's type.
void readSteps(const Json& description, const char* section, const char* listName,
               const std::function<bool(const Json& step)>& read) {
    readSection(description, section, [&](const Json& root) {
        std::vector<const Json*> steps;
        if (!root.is_null()) {
            flattenSteps(root, listName, steps);
        }
        if (steps.size() > maxSteps) {
            fail(TokenizerProblem::TooLarge, section);
        }
        for (const Json* step : steps) {
            if (!read(*step)) {
                fail(TokenizerProblem::UnsupportedPart, section,
                     excerptOf(step->at("type").get<std::string>()));
            }
        }
    });
}

/// Older files do not name their model's type.
std::string modelTypeOf(const Json& model) {
    if (model.contains("type")) {
        return model["type"];
    }
    if (model.contains("merges")) {
        return "BPE";
    }
    if (model.at("vocab").is_array()) {
        return "Unigram";
    }
    return model.contains("max_input_chars_per_word") ? "WordPiece" : "WordLevel";
}

SubwordModel readBpe(const Json& model, const ModelTables& tables, UnknownText unknown) {
    for (const char* setting : {"dropout", "continuing_subword_prefix", "end_of_word_suffix"}) {
        const Json& value = optionalMember(model, setting);
        const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
        if (!value.is_null() && value != 0 && !text.empty()) {
            fail(TokenizerProblem::UnsupportedPart, setting, excerptOf(text));
        }
    }
    if (!model.at("merges").is_array()) {
        fail(TokenizerProblem::Damaged, "merges");
    }
    return bpeModel(tables.vocabulary, tables.merges,
                    {.unknown = unknown,
                     .dropsUnknown = optionalMember(model, "unk_token").is_null(),
                     .fusesUnknown = isSet(model, "fuse_unk"),
                     .ignoresMerges = isSet(model, "ignore_merges")});
}

void readModel(const Json& model, ModelTables& tables, Pipeline& pipeline) {
    const std::string type = modelTypeOf(model);
    UnknownText unknown{.byteFallback = isSet(model, "byte_fallback")};
    if (const Json& token = optionalMember(model, "unk_token"); !token.is_null()) {
        unknown.id = tables.vocabulary.idOf(token.get<std::string>());
    } else if (const Json& id = optionalMember(model, "unk_id"); !id.is_null()) {
        unknown.id = readWholeNumber(id, "unk_id");
    }
    if (tables.vocabulary.count() == 0 || unknown.id >= tables.vocabulary.idLimit() ||
        (type == "Unigram" && std::ssize(tables.scores) != tables.vocabulary.idLimit())) {
        fail(TokenizerProblem::Damaged, "vocab");
    }
    if (type == "BPE") {
        pipeline.model = readBpe(model, tables, unknown);
    } else if (type == "Unigram") {
        pipeline.model = unigramModel(tables.scores, unknown);
    } else if (type == "WordPiece") {
        pipeline.spelling.continuationMark = model.at("continuing_subword_prefix");
        pipeline.model =
            wordPieceModel(pipeline.spelling.continuationMark,
                           readWholeNumber(model.at("max_input_chars_per_word"), "model"), unknown);
    } else if (type == "WordLevel") {
        pipeline.model = wordLevelModel(unknown);
    } else {
        fail(TokenizerProblem::UnsupportedPart, "model", excerptOf(type));
    }
    pipeline.spelling.byteFallback = unknown.byteFallback;
    pipeline.unknownId = unknown.id;
    pipeline.vocabulary = std::move(tables.vocabulary);
}

/// Like `tokenizers`, this ignores the stored ids: a new token takes the next free one.
void readAddedTokens(const Json& list, Pipeline& pipeline) {
    if (list.size() > maxAddedTokens) {
        fail(TokenizerProblem::TooLarge, "added_tokens");
    }
    for (const Json& entry : list) {
        const AddedToken token{.content = entry.at("content"),
                               .special = isSet(entry, "special"),
                               .normalized = isSet(entry, "normalized"),
                               .singleWord = isSet(entry, "single_word"),
                               .stripsLeft = isSet(entry, "lstrip"),
                               .stripsRight = isSet(entry, "rstrip")};
        if (!token.content.empty()) {
            const int freeId = std::max(pipeline.vocabulary.idLimit(), pipeline.addedByContent.idLimit());
            const int id = pipeline.idOf(token.content).value_or(freeId);
            pipeline.addedByContent.add(token.content, id);
            pipeline.added[id] = token;
        }
    }
    for (const auto& [id, token] : pipeline.added) {
        if (token.normalized) {
            pipeline.soughtNormalized.add(pipeline.normalized(AlignedText(token.content)).text(), id);
        } else {
            pipeline.soughtRaw.add(token.content, id);
        }
    }
}

/// The one for `texts` texts, as a list of special tokens and sequences.
PairTemplate readTemplate(const Json& step, const char* name, int texts) {
    PairTemplate read;
    int met = 0;
    for (const Json& item : step.at(name)) {
        const bool isText = item.contains("Sequence");
        const Json& part = item.at(isText ? "Sequence" : "SpecialToken");
        const int type = readWholeNumber(part.value("type_id", Json(0U)), "post_processor");
        if (isText && met == texts) {
            fail(TokenizerProblem::Damaged, "post_processor");
        }
        if (isText) {
            read.types.at(met++) = type;
            continue;
        }
        for (const Json& id : step.at("special_tokens").at(part.at("id").get<std::string>()).at("ids")) {
            if (read.around.at(met).size() >= maxTemplateTokens) {
                fail(TokenizerProblem::TooLarge, "post_processor");
            }
            read.around.at(met).push_back(
                {readWholeNumber(id, "post_processor"), Piece::Origin::Template, {}, type});
        }
    }
    if (met != texts) {
        fail(TokenizerProblem::Damaged, "post_processor");
    }
    return read;
}

/// The token that ends a text also parts a pair: twice in RoBERTa, which has no types, and once in BERT.
PairTemplate usualPair(const Pipeline& pipeline, bool likeRoberta) {
    PairTemplate pair{{pipeline.before, pipeline.after, pipeline.after}, {0, likeRoberta ? 0 : 1}};
    if (likeRoberta) {
        std::ranges::copy(pipeline.after, std::back_inserter(pair.around[1]));
    }
    for (Piece& piece : pair.around[2]) {
        piece.type = pair.types[1];
    }
    return pair;
}

bool readPostProcessor(const Json& step, Pipeline& pipeline) {
    const auto wrap = [&](const std::vector<Piece>& before, const std::vector<Piece>& after) {
        pipeline.before.insert(pipeline.before.begin(), before.begin(), before.end());
        pipeline.after.insert(pipeline.after.end(), after.begin(), after.end());
    };
    const auto named = [&](const char* role) {
        return Piece{readWholeNumber(step.at(role).at(1), "post_processor"), Piece::Origin::Template};
    };
    const std::string type = step.at("type");
    if (type == "RobertaProcessing" || type == "BertProcessing") {
        wrap({named("cls")}, {named("sep")});
        pipeline.pair = usualPair(pipeline, type == "RobertaProcessing");
    } else if (type == "TemplateProcessing") {
        const PairTemplate single = readTemplate(step, "single", 1);
        wrap(single.around[0], single.around[1]);
        pipeline.pair = optionalMember(step, "pair").empty() ? PairTemplate() : readTemplate(step, "pair", 2);
    } else {
        return type == "ByteLevel";
    }
    return true;
}

} // namespace

Pipeline assemblePipeline(const Json& description, ModelTables tables) {
    Pipeline pipeline;
    readSection(description, "model", [&](const Json& model) { readModel(model, tables, pipeline); });
    readSteps(description, "normalizer", "normalizers", [&](const Json& step) {
        return pipeline.normalizers.emplace_back(readNormalizer(step)) != nullptr;
    });
    readSteps(description, "pre_tokenizer", "pretokenizers", [&](const Json& step) {
        return pipeline.preTokenizers.emplace_back(readPreTokenizer(step, pipeline.spelling)) != nullptr;
    });
    readSteps(description, "post_processor", "processors",
              [&](const Json& step) { return readPostProcessor(step, pipeline); });
    readSteps(description, "decoder", "decoders", [&](const Json& step) {
        return pipeline.decoders.emplace_back(readDecoder(step, pipeline.spelling)) != nullptr;
    });
    readSection(description, "added_tokens", [&](const Json& list) { readAddedTokens(list, pipeline); });
    for (const auto& [section, side] :
         {std::pair{"first_token", &pipeline.before}, {"last_token", &pipeline.after}}) {
        readSection(description, section, [&](const Json& named) {
            if (!named.is_null()) {
                const std::optional<int> id = pipeline.idOf(named.get<std::string>());
                if (!id) {
                    fail(TokenizerProblem::Damaged, section);
                }
                *side = {{*id, Piece::Origin::Template}};
            }
        });
    }
    if (description.contains("last_token")) {
        pipeline.pair = usualPair(pipeline, description.contains("doubles_separator"));
    }
    readSection(description, "mask_token", [&](const Json& named) {
        const std::string usual = pipeline.addedByContent.idOf("<mask>") ? "<mask>" : "[MASK]";
        pipeline.maskId = pipeline.addedByContent.idOf(named.is_null() ? usual : named.get<std::string>());
    });
    return pipeline;
}

} // namespace miradas::tokenizing
