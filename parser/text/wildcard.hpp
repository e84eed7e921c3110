#pragma once

#include <string>
#include <string_view>

namespace adjutant {

/// Whether a name fits a pattern in which `*` stands for any run of characters, and each of `any_one` for one. Letter
/// case and the encoding of accents are ignored, and a hidden name fits no wildcard.
bool fits_wildcard(std::string_view name, std::string_view pattern, std::u32string_view any_one = {});

/// Whether `include "pattern"` would name that file if it existed. Both files are given by their identities.
bool would_include(const std::string& from, const std::string& pattern, const std::string& file);

}  // namespace adjutant
