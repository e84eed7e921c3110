#pragma once

#include "scoring/adjutant.hpp"

namespace adjutant {

/// How two records of one game differ, as far as the request's side can tell. Throws Failure.
void diff_for_side(Answer& answer, FileReader& files, const InputFile& a, const InputFile& b, Request request);

}  // namespace adjutant
