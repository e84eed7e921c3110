#pragma once

#include "scoring/mending/slots.hpp"

namespace adjutant::mending {

/// The least doubtful statements that the table of rewrites makes of a line. None if there are too many to offer.
std::vector<std::string> rewrite(Span line, const Scene& scene);

/// The size of the mark or word at the front of the text, if it is one that changes no meaning; or 0.
std::size_t padding_size(Span text);

}  // namespace adjutant::mending
