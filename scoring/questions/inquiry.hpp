#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/report/sections.hpp"
#include "scoring/reporter.hpp"

/// What every question does before and after its own work.
namespace adjutant {

/// Runs `work`, and turns whatever it throws into a diagnostic. Then words them all for the front end.
void guarded(const Request& request, Diagnostics& diagnostics, const std::function<void()>& work);
/// Whom a question can be answered for, besides the umpire.
enum class Serves : std::uint8_t { nobody, a_side, anybody };
/// The same, for work that builds an answer.
Answer answering(const Request& request, const std::function<void(Answer&)>& build, Serves serves = Serves::nobody);
Audience audience_of(const Request& request);
Message worded(const Request& request, Message plain, const NextStep& next_step);

/// With the request's clubs and what-ifs. Throws Failure.
Settings settings_for(const Request& request, Diagnostics& warnings);
/// A replay's diagnostics, with the fixes for its errors.
Diagnostics with_fixes(Diagnostics diagnostics, FileReader& files, const InputFile& log, const Clubs& clubs);
/// Runs a replay, and gives its diagnostics to the answer. False if there are errors.
bool replay_for(Answer& answer, Replay& replay, FileReader& files, const InputFile& log, const Request& request);
/// Takes the warnings and findings out of an answer for others, since they may tell of either side.
void withhold_diagnostics(Answer& answer);
/// Throws Failure.
SideId side_named(const Game& game, const std::string& name);
/// The side that the request names, if it does. Withholds the warnings and findings, which may tell of the other.
std::optional<SideId> restrict_to_side(Answer& answer, Umpire& umpire, const Request& request);
/// Each once, in the order given. Throws Failure.
std::vector<const RuleBook*> find_rule_books(const Clubs& clubs, const std::vector<std::string>& names);
std::vector<std::string> names_of(const std::vector<const RuleBook*>& books);

}  // namespace adjutant
