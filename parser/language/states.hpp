#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace adjutant {

/// A state or territory of the campaign's map.
struct StateName {
  std::string_view letters;
  std::string_view name;
};

std::span<const StateName> state_names();
/// "OH" for Ohio, in any letter case. Nothing if no state has that full name.
std::optional<std::string_view> state_letters(std::string_view name);

}  // namespace adjutant
