#pragma once

#include "scoring/adjutant.hpp"

/// Questions as they are answered for somebody other than the umpire.
namespace adjutant {

void score_for_others(Answer& answer, FileReader& files, const InputFile& log, const Request& request);
void diff_for_side(Answer& answer, FileReader& files, const InputFile& a, const InputFile& b, const Request& request);

}  // namespace adjutant
