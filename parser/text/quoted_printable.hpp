#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// One line at a time of RFC 2045, 6.7. A pasted log has no header to say that it is encoded, so its lines must tell.
namespace adjutant::quoted_printable {

enum class Evidence : std::uint8_t {
  against,  ///< It has an `=` that no mail program writes.
  none,     ///< It has no `=`, or only such as `fatigue=20`.
  proof,
};

Evidence evidence_in(std::string_view line);

/// Whether it ends in the `=` that joins it to the next line.
bool ends_in_soft_break(std::string_view line);

/// Its bytes, without the soft break or the blanks that were added in transit.
std::string decoded(std::string_view line);

}  // namespace adjutant::quoted_printable
