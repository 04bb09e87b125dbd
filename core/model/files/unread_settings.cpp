#include "core/model/files/unread_settings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace miradas {
namespace {

// Names are separated by spaces. A star stands for any beginning or end.

/// They describe the file, training, generation or parts that Miradas does not run, or are read later.
constexpr std::string_view inertSettings =
    "_* *_token_id *_token_ids *dropout* *_pdrop *_layerdrop initializer_* init_std summary_* pooler_* "
    "output_* "
    "*_version *dtype architectures model_type name_or_path finetuning_task task_specific_params "
    "tokenizer_class transformers.js_config is_llama_config pretraining_tp gradient_checkpointing use_cache "
    "return_dict torchscript use_bfloat16 tf_legacy_loss chunk_size_feed_forward attn_implementation "
    "reorder_and_upcast_attn directionality tie_weights_ sinusoidal_pos_embds embedding_size n_ctx n_special "
    "predict_special_tokens is_decoder cross_attention_hidden_size use_mrope max_window_layers layer_types "
    "extra_pos_embeddings do_blenderbot_90_layernorm force_bos_token_to_be_generated encoder_stride "
    "cache_implementation drop_path_rate layerscale_value stage_names out_features out_indices "
    // Classes, and pictures.
    "id2label label2id num_labels problem_type image_size patch_size crop_size do_convert_rgb data_format "
    "processor_class sbert_* sentence_transformers "
    // Sound: what training masks, how words are timed, and what follows from other settings.
    "apply_spec_augment mask_time_* mask_feature_* median_filter_width classifier_proj_size "
    "use_weighted_layer_sum "
    "mel_filters n_samples nb_max_frames padding_side return_attention_mask feature_extractor_type "
    // Generation.
    "forced_decoder_ids "
    "prefix do_sample temperature top_k top_p typical_p *_length num_beam* num_return_sequences "
    "early_stopping "
    "*_penalty *_ngram_size bad_words_ids *suppress_tokens remove_invalid_values return_dict_in_generate";

constexpr std::string_view computationWords =
    "*attn* *attention* *rope* *rotary* *alibi* *norm* *window* *scal* *bias* *act *act_* *activation* "
    "*position* *causal* *mask* *cap *capping* *expert* *head* *layer* *embed* *hidden* *residual* *logit* "
    "*multiplier* *mlp* *ffn* *gate* *glu* *quant* *qk* *clip* *eps *epsilon *_dim do_*";

bool matchesAny(std::string_view name, std::string_view patterns) {
    while (!patterns.empty()) {
        std::string_view word = patterns.substr(0, patterns.find(' '));
        patterns.remove_prefix(std::min(patterns.size(), word.size() + 1));
        const bool anyStart = word.starts_with('*');
        const bool anyEnd = word.ends_with('*');
        word = word.substr(anyStart ? 1 : 0, word.size() - (anyStart ? 1 : 0) - (anyEnd ? 1 : 0));
        if (anyStart && anyEnd ? name.contains(word)
            : anyStart         ? name.ends_with(word)
            : anyEnd           ? name.starts_with(word)
                               : name == word) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<std::string> vetUnreadSettings(const ModelConfig& config) {
    std::vector<std::string> unknown = config.unread();
    std::erase_if(unknown, [](const std::string& key) { return matchesAny(key, inertSettings); });
    for (const std::string& key : unknown) {
        // A feature that is off or empty is most likely one that Miradas lacks too.
        const nlohmann::json& value = *config.find(key);
        if (matchesAny(key, computationWords) && value != false && !value.empty()) {
            config.unknown(key);
        }
    }
    return unknown;
}

} // namespace miradas
