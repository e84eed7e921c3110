#include <fmt/core.h>

#include "cli/commands/commands.hpp"

namespace adjutant::cli {
namespace {

/// Each line opens with the rule sets that it needs, by their initials; `b` is any of them but a campaign alone, and
/// `-` before a letter means that it must be off. {0} and {1} are the sides, and {2} the rule sets.
constexpr std::string_view starter =
    R"(*  |# A starter log. Every name and figure in it is invented: put your own in their place.
*  |# One statement a line, and `#` starts a comment. A line with `#` in front shows a statement to use later.
*  |format 1
-c |game "A new game" turns 20
c  |game "A new campaign"
*  |rules {2}
c  |# set cwol.land-shares co 50 cq 20 aq 10 governor 5 congressman 5 secwar 5 president 5   # assumed
*  |
t  |thresholds -200 -50 150 400           # from the scenario: major and minor defeat, minor and major victory
t  |loss-points infantry 10 per 100
t  |loss-points cavalry 30 per 100
t  |loss-points guns 20
t  |
-t |side {0}
t  |side {0} first
-c |  player Ames
c  |  player Ames party republican rank major-general
c  |  player Cole party war-democrat background political
c  |  unit US1CQ co Ames                  # the name gives the side and the kind
c  |  unit US1IN men 3,000 state IL co Ames cq US1CQ
b  |  leader Arden major-general commands division
b  |  unit 1st "1st Line" infantry battalion men 600
b  |  unit cannon battery guns 6
*  |side {1}
-c |  player Bell
c  |  player Bell party states-righter rank colonel
c  |  unit CS1IN men 2,400 state TN co Bell
b  |  unit 2nd "2nd Line" infantry battalion men 550
b  |  unit horse cavalry regiment men 400
bc |  assign 1st, cannon co Ames
bc |  assign 2nd, horse co Bell
*  |
b  |objective Crossroads points 100 held {1} main
c  |city Millford level 1 at E9-T2 state TN held confederate
c  |appoint Cole president
*  |
*  |turn 1
c  |  vote union draft yes 4 no 3
c  |  battle US1IN loss 150 vs CS1IN loss 300 winner union
c  |  move US1IN to Millford
c  |  take Millford by union
b  |  fire cannon at horse loss 25
b  |  melee 1st loss 30 vs 2nd loss 75 surrounded winner 1st    # surrounded and beaten, so captured
b  |  take Crossroads by {0}
*  |  note "The armies meet"
b  |  # casualties Arden wounded
b  |  # totals {1} infantry 550 cavalry 25    # all its losses so far, from the Victory Dialog
n  |  # capture horse by 1st surrounded
n  |  # declare major-victory by {0}
t  |  # dialog objectives 100 losses 3 enemy-losses 62.5
c  |  # reinforce US1IN 500
c-b|  # expect score Bell 4,986             # checks a published figure
*  |
-a |# end
a  |# end minor-victory by {0}              # engagement points are paid when the game ends
)";

bool is_wanted(std::string_view tag, const std::vector<std::string>& rules) {
  for (std::size_t i = 0; i < tag.size(); ++i) {
    if (tag[i] == '*' || tag[i] == '-') continue;
    const bool on = tag[i] == 'b'
                        ? rules != std::vector<std::string>{"cwol"}
                        : std::ranges::any_of(rules, [&](const std::string& name) { return name[0] == tag[i]; });
    if (on == (i > 0 && tag[i - 1] == '-')) return false;
  }
  return true;
}

}  // namespace

std::vector<std::string> rule_set_names(const std::string& typed) {
  std::vector<std::string> names;
  for (const std::string& name : split(unicode::folded(typed), ',')) {
    if (find_rule_book(name) == nullptr)
      throw Failure(code::unknown_rules, {}, fmt::format("there is no rule set named {}", quote(name)),
                    guess_rule_book(name).second);
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  if (names.empty()) bad_usage("no rule set is named", guess_rule_book("").second);
  return names;
}

void run_init(Job& job) {
  const std::vector<std::string> rules = rule_set_names(joined(job.options.arguments, ","));
  const bool napoleonic = is_wanted("n", rules) && !is_wanted("c", rules);
  std::string text;
  for (const std::string& line : split(starter, '\n')) {
    const std::size_t bar = line.find('|');
    if (is_wanted(trimmed(line.substr(0, bar)), rules)) text += line.substr(bar + 1) + '\n';
  }
  job.may_replace = false;
  job.print(fmt::format(fmt::runtime(text), napoleonic ? "french" : "union", napoleonic ? "allied" : "confederate",
                        joined(rules, " ")));
}

}  // namespace adjutant::cli
