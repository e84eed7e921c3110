#pragma once

#include "scoring/standings/league.hpp"

namespace adjutant {

/// Makes the answer that member's record with each club. Throws Failure.
void add_service_record(Answer& answer, const std::deque<League>& leagues, const std::vector<Member>& members,
                        const TableChoices& choices);
/// Each member's, folded away, for the names in the tables to lead to.
void add_service_records(Report& report, const std::deque<League>& leagues);

}  // namespace adjutant
