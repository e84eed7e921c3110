#pragma once

#include <optional>

namespace adjutant {

/// What a byte of Windows-1252 stands for, by the system's library. Five stand for nothing.
std::optional<char32_t> western_letter(char byte);

}  // namespace adjutant
