#include <fmt/format.h>

#include "scoring/politics/politics.hpp"

namespace adjutant::replay {
namespace {

struct Division {
  std::int64_t yes = 0;
  std::int64_t no = 0;
  std::string names;  ///< Of a roll-call, for the report.
};

/// Each player has one vote, however many blocs he sits for.
Division call_roll(Context& c, const event::Vote& e, const Side& side) {
  std::map<PlayerId, bool> has_voted;
  for (const auto& [seat, holder] : side.government.holders) {
    if (seat.office == Office::congressman) has_voted[holder] = false;
  }
  const auto members = [&](bool absent_only) {
    std::vector<std::string> names;
    for (const auto& [member, voted] : has_voted) {
      if (!absent_only || !voted) names.push_back(c.game.players[member].name);
    }
    return names;
  };
  std::vector<std::string> lobbies;
  for (const auto& [how, voters] : {std::pair("yes", &e.ayes), {"no", &e.noes}, {"abstained", &e.abstainers}}) {
    std::vector<std::string> names;
    for (const Name& name : *voters) {
      const Player* player = find_active_player(c, name);
      if (player == nullptr) continue;
      names.push_back(player->name);
      const auto member = has_voted.find(player->id);
      if (member == has_voted.end()) {
        c.say(code::not_in_office, name.at,
              fmt::format("{} does not sit in the Congress of {}", player->name, side.name),
              fmt::format("{}; to seat a player, put a line such as `appoint NAME congressman {}` above this one",
                          has_voted.empty() ? "it has no members" : "it has " + listed(members(false), "and"),
                          side.id == the_union ? "NY" : "VA"));
      } else if (std::exchange(member->second, true)) {
        c.say(code::listed_twice, name.at, fmt::format("{} is listed twice in this statement", player->name),
              "each member has one vote; name him once");
      }
    }
    if (!names.empty()) lobbies.push_back(fmt::format("{}: {}", how, joined(names, ", ")));
  }
  if (!members(true).empty()) lobbies.push_back("absent: " + joined(members(true), ", "));
  return {std::ssize(e.ayes), std::ssize(e.noes), fmt::format(" ({})", joined(lobbies, "; "))};
}

bool carries(const RuleSet& rules, const event::Vote& e, const Division& count) {
  if (e.outcome) return e.outcome != VoteOutcome::failed;
  if (count.yes <= count.no) return false;
  return !e.vetoed || rules.overrides_veto(Fraction(count.yes, count.yes + count.no));
}

}  // namespace

void apply(Context& c, const event::Vote& e) {
  const RuleSet* rules = need_judge(c, "vote");
  Side* side = rules != nullptr ? find_side(c, e.side) : nullptr;
  if (side == nullptr) return;
  const Policy policy = e.policy.value;
  if (std::ranges::count(policies_of(side->id), policy) == 0) {
    const auto own = mapped(policies_of(side->id), [](Policy other) { return quote(word(other)); });
    return c.say(code::wrong_side, e.policy.at, fmt::format("`{}` is not a policy of {}", word(policy), side->name),
                 "it votes on " + listed(own, "and"));
  }
  const Division count = e.is_roll_call() ? call_roll(c, e, *side) : Division{e.yes.value, e.no.value};
  if (c.refused()) return;
  const bool wanted = !e.repeal && e.outcome != VoteOutcome::repealed;
  const bool carried = carries(*rules, e, count);
  bool& in_force = side->government.in_force[policy];
  if (in_force == wanted && e.outcome != VoteOutcome::failed) {
    c.say(code::vote_changes_nothing, e.policy.at,
          fmt::format("this vote changes nothing: `{}` is {} in force for {}", word(policy), wanted ? "already" : "not",
                      side->name),
          wanted ? "check the policy; a vote to end it is written with `repealed`, or `repeal` and the count"
                 : "check the policy, or log the vote that passed it");
  }
  if (carried) in_force = wanted;
  const std::string tally =
      e.outcome ? ""
                : fmt::format(", {} to {}{}{}", count.yes, count.no, e.vetoed ? " against a veto" : "", count.names);
  c.record(Topic::policy,
           fmt::format("{} {} {}{}", side->name,
                       carried ? (wanted ? "passes" : "repeals") : (wanted ? "fails to pass" : "fails to repeal"),
                       word(policy), tally),
           Hearers::all());
}

}  // namespace adjutant::replay
