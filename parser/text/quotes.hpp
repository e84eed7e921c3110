#pragma once

#include <string>
#include <string_view>

namespace adjutant {

bool opens_quote(std::string_view text);
/// The size of the quotation that the text opens with, marks included; 0 if it is never closed.
std::size_t quotation_size(std::string_view text);
std::string unquoted(std::string_view quotation);

}  // namespace adjutant
