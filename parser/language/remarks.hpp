#pragma once

#include <string_view>

/// The words in an imported log's comments that an editor acts on.
namespace adjutant::remark {

inline constexpr std::string_view guess = "guess: ";
inline constexpr std::string_view left_out = "left out: ";

// These follow `guess`.
inline constexpr std::string_view rank = "his rank";
inline constexpr std::string_view commander = "the army's commander";
inline constexpr std::string_view not_main = "not a main starting position of its holder";
inline constexpr std::string_view no_strength = "it has no strength, so its losses have no bound";
inline constexpr std::string_view loss_values = "the loss values' meaning";
inline constexpr std::string_view chance = "its chance of arriving is ";

}  // namespace adjutant::remark
