#include <fmt/format.h>

#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

tiller_files::SetUp set_up_for(const ScenarioImport& wanted, const Clubs& clubs, Diagnostics& warnings) {
  const auto books = wanted.rule_sets ? find_rule_books(clubs, *wanted.rule_sets) : std::vector{clubs.all().front()};
  const tiller_files::Scenario scenario = tiller_files::read_scenario(wanted.scenario);
  const auto oob = wanted.order_of_battle(base_name(scenario.oob_name));
  if (!oob) {
    throw Failure(code::file_unreadable, scenario.oob_line,
                  fmt::format("the order of battle, {}, was not found", quote(scenario.oob_name)),
                  "give it together with the scenario", {NextStep::Kind::locate_order_of_battle, {scenario.oob_name}});
  }
  const tiller_files::OrderOfBattle order = tiller_files::read_order_of_battle(*oob);
  const auto forces = tiller_files::muster(scenario, order);
  const auto has_own_sides = [](const RuleBook* book) { return !book->sides[0].empty(); };
  if (const auto campaign = std::ranges::find_if(books, has_own_sides); campaign != books.end()) {
    std::vector<const RuleBook*> others = clubs.all();
    std::erase_if(others, has_own_sides);
    throw Failure(code::usage, {},
                  fmt::format("the {} rules are for campaigns, and have sides of their own", (*campaign)->name),
                  "import a scenario under " + listed(names_of(others), "or"));
  }
  const bool has_dialog = std::ranges::count(books, &clubs.judge_of("thresholds")) > 0;
  auto camps = tiller_files::choose_camps(wanted.sides, order, forces);
  tiller_files::mark_first(camps, wanted.first, scenario, has_dialog, warnings);
  return tiller_files::write_set_up({scenario, order, forces, std::move(camps), names_of(books),
                                     base_name(wanted.scenario.name), has_dialog, any_has(books, Feature::fronts)});
}

}  // namespace

Draft import_scenario(const ScenarioImport& wanted, const Request& request) {
  Draft draft;
  guarded(request, draft.diagnostics, [&] {
    tiller_files::SetUp set_up = set_up_for(wanted, request.clubs, draft.diagnostics);
    for (const tiller_files::Note& note : set_up.notes)
      draft.notes.push_back(worded(request, {note.text}, note.next_step).text);
    draft.headline = std::move(set_up.headline);
    draft.log = std::move(set_up.log);
  });
  return draft;
}

}  // namespace adjutant
