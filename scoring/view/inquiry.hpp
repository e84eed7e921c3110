#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/report/sections.hpp"

/// What every question does before and after its own work.
namespace adjutant {

/// Runs `work`, and turns whatever it throws into a diagnostic. Then words them all for the front end.
void guarded(const Request& request, Diagnostics& diagnostics, const std::function<void()>& work);
/// The same, for work that builds an answer. It refuses an audience that the question does not serve.
Answer answering(const Request& request, Question question, const std::function<void(Answer&)>& build);
Message worded(const Request& request, Message plain, const NextStep& next_step);

/// With the request's clubs and what-ifs. Throws Failure.
Settings settings_for(const Request& request, Diagnostics& warnings);
/// Each once, in the order given. Throws Failure.
std::vector<const RuleBook*> find_rule_books(const Clubs& clubs, const std::vector<std::string>& names);

}  // namespace adjutant
