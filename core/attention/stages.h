#pragma once

#include "core/graph/stage_kind.h"

/// Every stage of a layer: its name in files, its step, its role and its symbol. Rows are queries and columns
/// are features, unless two axes follow.
namespace miradas::stages {

// clang-format off
using enum Axis;

inline const LayerStage embedding({"embedding", Step::Input, Role::Neutral, {"E"}});
inline const LayerStage position({"position", Step::Input, Role::Neutral, {"P"}});
inline const LayerStage type({"type", Step::Input, Role::Neutral, {"T"}});
inline const LayerStage residual({"residual", Step::Input, Role::Neutral, {"R"}});
inline const LayerStage x({"x", Step::Input, Role::Neutral, {"X"}});
inline const LayerStage xGain({"x_gain", Step::Input, Role::Neutral, {"γ"}, Single, Features});
inline const LayerStage xBias({"x_bias", Step::Input, Role::Neutral, {"β"}, Single, Features});
inline const LayerStage xKeyValue({"x_kv", Step::Input, Role::Neutral, {"X", "KV"}, Keys, Features});

inline const LayerStage q({"q", Step::Projection, Role::Query, {"Q"}});
inline const LayerStage k({"k", Step::Projection, Role::Key, {"K"}, Keys, Features});
inline const LayerStage v({"v", Step::Projection, Role::Value, {"V"}, Keys, Features});
inline const LayerStage wQ({"w_q", Step::Projection, Role::Query, {"W", "Q"}, Features, Features});
inline const LayerStage wK({"w_k", Step::Projection, Role::Key, {"W", "K"}, Features, Features});
inline const LayerStage wV({"w_v", Step::Projection, Role::Value, {"W", "V"}, Features, Features});
inline const LayerStage bQ({"b_q", Step::Projection, Role::Query, {"b", "Q"}, Single, Features});
inline const LayerStage bK({"b_k", Step::Projection, Role::Key, {"b", "K"}, Single, Features});
inline const LayerStage bV({"b_v", Step::Projection, Role::Value, {"b", "V"}, Single, Features});

// A head's Q and K are called `q` and `k` after the last thing that is done to them.
inline const HeadStage headQ({"q", Step::Split, Role::Query, {"Q"}});
inline const HeadStage headK({"k", Step::Split, Role::Key, {"K"}, Keys, Features});
inline const HeadStage headV({"v", Step::Split, Role::Value, {"V"}, Keys, Features});
inline const HeadStage unnormedQ({"q_unnormed", Step::Split, Role::Query, {"Q", "", "'"}});
inline const HeadStage unnormedK({"k_unnormed", Step::Split, Role::Key, {"K", "", "'"}, Keys, Features});
inline const LayerStage qGain({"q_gain", Step::Norm, Role::Query, {"γ", "Q"}, Single, Features});
inline const LayerStage kGain({"k_gain", Step::Norm, Role::Key, {"γ", "K"}, Single, Features});
inline const LayerStage qBias({"q_bias", Step::Norm, Role::Query, {"β", "Q"}, Single, Features});
inline const LayerStage kBias({"k_bias", Step::Norm, Role::Key, {"β", "K"}, Single, Features});
inline const HeadStage unrotatedQ({"q_unrotated", Step::Split, Role::Query, {"Q", "", "^0"}});
inline const HeadStage unrotatedK({"k_unrotated", Step::Split, Role::Key, {"K", "", "^0"}, Keys, Features});
inline const HeadStage normedQ({"q", Step::Norm, Role::Query, {"Q"}});
inline const HeadStage normedK({"k", Step::Norm, Role::Key, {"K"}, Keys, Features});
inline const HeadStage normedUnrotatedQ({"q_unrotated", Step::Norm, Role::Query, {"Q", "", "^0"}});
inline const HeadStage normedUnrotatedK({"k_unrotated", Step::Norm, Role::Key, {"K", "", "^0"}, Keys, Features});
inline const HeadStage rotatedQ({"q", Step::Rotation, Role::Query, {"Q"}});
inline const HeadStage rotatedK({"k", Step::Rotation, Role::Key, {"K"}, Keys, Features});
inline const HeadStage seenK({"k_seen", Step::Split, Role::Key, {"K", "", "''"}, Keys, Features});
inline const HeadStage seenV({"v_seen", Step::Split, Role::Value, {"V", "", "''"}, Keys, Features});

inline const HeadStage scores({"scores", Step::Scores, Role::Attention, {"S"}, Queries, Keys});
inline const HeadStage scaled({"scaled", Step::Scaling, Role::Attention, {"S", "", "'"}, Queries, Keys});
inline const HeadStage capped({"capped", Step::Capping, Role::Attention, {"S", "", "^c"}, Queries, Keys});
inline const LayerStage mask({"mask", Step::Mask, Role::Neutral, {"M"}, Queries, Keys});
inline const HeadStage bias({"bias", Step::Mask, Role::Neutral, {"B"}, Queries, Keys});
inline const HeadStage masked({"masked", Step::Mask, Role::Attention, {"S", "", "''"}, Queries, Keys});
inline const HeadStage weights({"weights", Step::Softmax, Role::Attention, {"A"}, Queries, Keys});
// With dropout, `softmax` times `factors` makes the weights.
inline const HeadStage softmax({"softmax", Step::Softmax, Role::Attention, {"A", "", "'"}, Queries, Keys});
inline const HeadStage factors({"factors", Step::Dropout, Role::Neutral, {"D"}, Queries, Keys});
inline const HeadStage droppedWeights({"weights", Step::Dropout, Role::Attention, {"A"}, Queries, Keys});
inline const HeadStage headOutput({"output", Step::Values, Role::Value, {"H"}});

inline const LayerStage concat({"concat", Step::Concat, Role::Value, {"C"}});
inline const LayerStage wO({"w_o", Step::Output, Role::Output, {"W", "O"}, Features, Features});
inline const LayerStage bO({"b_o", Step::Output, Role::Output, {"b", "O"}, Single, Features});
inline const LayerStage output({"output", Step::Output, Role::Output, {"O"}});

inline const LayerStage outputNorm({"output_norm", Step::Residual, Role::Output, {"O", "", "'"}});
inline const LayerStage outputGain({"output_norm_gain", Step::Residual, Role::Output, {"γ", "O"}, Single, Features});
inline const LayerStage outputBias({"output_norm_bias", Step::Residual, Role::Output, {"β", "O"}, Single, Features});
inline const LayerStage outputScale({"output_scale", Step::Residual, Role::Output, {"λ", "O"}, Single, Features});
inline const LayerStage scaledOutput({"output_scaled", Step::Residual, Role::Output, {"O", "", "''"}});
inline const LayerStage y({"y", Step::Residual, Role::Neutral, {"Y"}});
inline const LayerStage yNorm({"y_norm", Step::Residual, Role::Neutral, {"Y", "", "'"}});
inline const LayerStage yGain({"y_norm_gain", Step::Residual, Role::Neutral, {"γ", "Y"}, Single, Features});
inline const LayerStage yBias({"y_norm_bias", Step::Residual, Role::Neutral, {"β", "Y"}, Single, Features});

// What the MLP reads, where that is not `y_norm`.
inline const LayerStage mlpInput({"mlp_input", Step::Mlp, Role::Neutral, {"R", "", "'"}});
inline const LayerStage mlpInputGain({"mlp_input_gain", Step::Mlp, Role::Neutral, {"γ", "R"}, Single, Features});
inline const LayerStage mlpInputBias({"mlp_input_bias", Step::Mlp, Role::Neutral, {"β", "R"}, Single, Features});
inline const LayerStage wUp({"w_up", Step::Mlp, Role::Output, {"W", "1"}, Features, Features});
inline const LayerStage wGate({"w_gate", Step::Mlp, Role::Output, {"W", "G"}, Features, Features});
inline const LayerStage wDown({"w_down", Step::Mlp, Role::Output, {"W", "2"}, Features, Features});
inline const LayerStage bUp({"b_up", Step::Mlp, Role::Output, {"b", "1"}, Single, Features});
inline const LayerStage bGate({"b_gate", Step::Mlp, Role::Output, {"b", "G"}, Single, Features});
inline const LayerStage bDown({"b_down", Step::Mlp, Role::Output, {"b", "2"}, Single, Features});
inline const LayerStage mlpHidden({"mlp_hidden", Step::Mlp, Role::Output, {"U"}});
inline const LayerStage mlpGate({"mlp_gate", Step::Mlp, Role::Output, {"G"}});
inline const LayerStage mlpActivated({"mlp_activated", Step::Mlp, Role::Output, {"U", "", "'"}});
inline const LayerStage mlpOutput({"mlp_output", Step::Mlp, Role::Output, {"F"}});
inline const LayerStage mlpNorm({"mlp_norm", Step::Mlp, Role::Output, {"F", "", "'"}});
inline const LayerStage mlpGain({"mlp_norm_gain", Step::Mlp, Role::Output, {"γ", "F"}, Single, Features});
inline const LayerStage mlpBias({"mlp_norm_bias", Step::Mlp, Role::Output, {"β", "F"}, Single, Features});
inline const LayerStage mlpScale({"mlp_scale", Step::Mlp, Role::Output, {"λ", "F"}, Single, Features});
inline const LayerStage scaledMlp({"mlp_scaled", Step::Mlp, Role::Output, {"F", "", "''"}});
inline const LayerStage z({"z", Step::Mlp, Role::Neutral, {"Z"}});
inline const LayerStage zNorm({"z_norm", Step::Mlp, Role::Neutral, {"Z", "", "'"}});
inline const LayerStage zGain({"z_norm_gain", Step::Mlp, Role::Neutral, {"γ", "Z"}, Single, Features});
inline const LayerStage zBias({"z_norm_bias", Step::Mlp, Role::Neutral, {"β", "Z"}, Single, Features});
// clang-format on

} // namespace miradas::stages
