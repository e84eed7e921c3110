#include "parser/gamefiles/camps.hpp"

#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

[[noreturn]] void refuse_camps(std::string message, std::string remedy, NextStep next_step) {
  throw Failure(code::usage, {}, std::move(message), std::move(remedy), std::move(next_step));
}

Camp read_camp(const WantedCamp& wanted, const std::set<std::string>& nations) {
  Camp camp{printable(wanted.name)};
  for (const std::string& nation : wanted.nations) {
    Speller speller(nation);
    for (const std::string& known : nations) speller.consider(known);
    if (!nations.contains(unicode::folded(nation))) {
      refuse_camps(fmt::format("the order of battle has no nation {}", quote(nation)),
                   speller.remedy("it has " + listed({nations.begin(), nations.end()}, "and")),
                   {.part = NextStep::Part::side});
    }
    camp.nations.insert(unicode::folded(nation));
  }
  if (camp.name.empty() || camp.nations.empty())
    refuse_camps("a side needs a name and a nation", "give both", {.part = NextStep::Part::side});
  return camp;
}

bool same_name(const std::string& a, const std::string& b) { return unicode::folded(a) == unicode::folded(b); }

}  // namespace

bool Camp::has(std::string_view nation) const { return nations.contains(unicode::folded(nation)); }

void mark_first(std::array<Camp, 2>& camps, const std::optional<std::string>& name, const Scenario& scenario,
                bool needed, Diagnostics& warnings) {
  for (Camp& camp : camps) camp.first = name && same_name(camp.name, *name);
  if (scenario.side_to_move) {
    Camp& mover = camps.at(*scenario.side_to_move);
    const Camp& other = camps.at(1 - *scenario.side_to_move);
    if (!name) mover.first = mover.first_is_guess = true;
    if (other.first) {
      warnings.add(
          {.code = code::first_side_differs,
           .where = scenario.side_to_move_at,
           .message = fmt::format("{} is made the first side, but the scenario seems to have {} move first", other.name,
                                  mover.name),
           .remedy = "check which side the game's Victory Dialog counts for; the wrong one reverses the result",
           .next_step = {.part = NextStep::Part::first_side}});
    }
  }
  if (camps[0].first || camps[1].first || (!needed && !name)) return;
  refuse_camps(name ? fmt::format("there is no side {}", quote(*name))
                    : "the Victory Dialog needs a first side, and the scenario does not say which it is",
               fmt::format("choose {} or {}: the side that moves first", camps[0].name, camps[1].name),
               {NextStep::Kind::choose_first,
                {camps[0].name, camps[1].name},
                name ? NextStep::Part::first_side : NextStep::Part::none});
}

std::array<Camp, 2> choose_camps(const std::vector<WantedCamp>& wanted, const OrderOfBattle& order,
                                 const std::vector<Force>& forces) {
  if (wanted.size() > 2)
    refuse_camps("a game has only two sides", "put allies on one side", {.part = NextStep::Part::side});
  std::set<std::string> nations;
  for (const Entry* entry : order.top) nations.insert(unicode::folded(entry->nation));

  std::array<Camp, 2> camps{wanted.empty() ? Camp{"french", {"french"}} : read_camp(wanted[0], nations)};
  if (wanted.size() == 2) {
    camps[1] = read_camp(wanted[1], nations);
  } else {
    camps[1].name = camps[0].has("french") ? "allied" : "french";
    std::ranges::copy_if(nations, std::inserter(camps[1].nations, camps[1].nations.end()),
                         [&](const std::string& nation) { return !camps[0].has(nation); });
  }
  if (same_name(camps[0].name, camps[1].name)) {
    refuse_camps(fmt::format("both sides would be named {}", camps[0].name), "give the two sides two names",
                 {NextStep::Kind::name_both_sides});
  }
  for (const std::string& nation : camps[0].nations) {
    if (camps[1].has(nation))
      refuse_camps(nation + " is on both sides", "name each nation once", {NextStep::Kind::part_nation, {nation}});
  }
  for (const Force& force : forces) {
    const std::string& nation = force.entry->nation;
    if (camps[0].has(nation) || camps[1].has(nation)) continue;
    refuse_camps(fmt::format("{} has units in the scenario, but is on neither side", nation), "add it to one side",
                 {NextStep::Kind::place_nation});
  }
  // The French come first however the sides were ordered, so that each side always gets the same loss values.
  if (camps[1].has("french")) std::swap(camps[0], camps[1]);
  return camps;
}

}  // namespace adjutant::tiller_files
