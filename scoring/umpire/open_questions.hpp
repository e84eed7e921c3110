#pragma once

#include "scoring/report/open_question.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant {

/// One for each piece that is missing, or was captured while its kind is unconfirmed, if a club may pay for it.
OpenQuestions open_questions(const Umpire& umpire);

}  // namespace adjutant
