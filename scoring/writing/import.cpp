// A battle from the game's own files.

#include <fmt/format.h>

#include "parser/text/limits.hpp"
#include "scoring/view/inquiry.hpp"
#include "scoring/writing/changes.hpp"
#include "scoring/writing/saved_turns.hpp"

namespace adjutant {
namespace {

struct GivenFiles {
  std::optional<InputFile> scenario;
  std::vector<InputFile> saves;
};

GivenFiles sort_out(const std::vector<InputFile>& files) {
  if (files.size() > limits::saves)
    throw Failure(code::limit, {}, "these are more saves than the limit of 2,000", "give fewer at a time");
  GivenFiles given;
  for (const InputFile& file : files) {
    if (given.scenario || tiller_files::read_heading(file).is_of_a_save()) {
      given.saves.push_back(file);
    } else {
      given.scenario = file;
    }
  }
  if (files.empty()) throw Failure(code::usage, {}, "no file is given", "give a scenario, or its saves");
  return given;
}

std::vector<const RuleBook*> books_for(const ScenarioImport& wanted, const Clubs& clubs) {
  auto books = wanted.rule_sets ? find_rule_books(clubs, *wanted.rule_sets) : std::vector{clubs.all().front()};
  const auto has_own_sides = [](const RuleBook* book) { return !book->sides[0].empty(); };
  const auto campaign = std::ranges::find_if(books, has_own_sides);
  if (campaign == books.end()) return books;
  std::vector<const RuleBook*> others = clubs.all();
  std::erase_if(others, has_own_sides);
  throw Failure(code::usage, {},
                fmt::format("the {} rules are for campaigns, and have sides of their own", (*campaign)->name),
                "import a scenario under " + listed(names_of(others), "or"));
}

struct Opening {
  tiller_files::SetUp set_up;
  SavedBattle battle;
};

Opening opening_of(const GivenFiles& given, const ScenarioImport& wanted, const Clubs& clubs, bool with_terrain,
                   Diagnostics& warnings) {
  using namespace tiller_files;
  const auto books = books_for(wanted, clubs);
  const InputFile file = given.scenario ? *given.scenario : find_scenario(given.saves.front(), wanted.nearby);
  const Scenario scenario = read_scenario(file);
  const SavedBattle battle{
      {scenario.title, scenario.last_turn, scenario.side_to_move.value_or(0), !scenario.objectives.empty()},
      time_of_day(scenario.minute)};
  if (!given.saves.empty()) check_battle(read_heading(given.saves.front()), battle);
  const auto oob = wanted.order_of_battle ? wanted.order_of_battle : find_near(file, scenario.oob_name, wanted.nearby);
  if (!oob) {
    throw Failure(code::file_unreadable, scenario.oob_line,
                  fmt::format("the order of battle, {}, was not found", quote(scenario.oob_name)),
                  "give it together with the scenario", {NextStep::Kind::locate_order_of_battle, {scenario.oob_name}});
  }
  const OrderOfBattle order = read_order_of_battle(*oob);
  const auto forces = muster(scenario, order);
  const bool has_dialog = std::ranges::count(books, &clubs.judge_of("thresholds")) > 0;
  auto camps = choose_camps(wanted.sides, order, forces);
  mark_first(camps, wanted.first, scenario, has_dialog, warnings);
  const auto map = !with_terrain    ? std::nullopt
                   : wanted.terrain ? wanted.terrain
                                    : find_near(file, scenario.map_name, wanted.nearby);
  const auto terrain = map ? std::optional(read_terrain(*map, wanted.nearby)) : std::nullopt;
  SetUp set_up = write_set_up(
      {scenario, order, forces, std::move(camps), names_of(books), base_name(file.name), has_dialog,
       any_has(books, Feature::fronts), terrain ? &*terrain : nullptr,
       map && wanted.path_from_log ? wanted.path_from_log(*map) : base_name(map ? map->name : scenario.map_name)});
  if (!map)
    set_up.notes.push_back({fmt::format("the map, {}, was not found, so the objectives are named after their hexes",
                                        quote(scenario.map_name))});
  return {std::move(set_up), battle};
}

Draft drafted(const Request& request, const std::function<void(Draft&)>& write) {
  Draft draft;
  guarded(request, draft.diagnostics, [&] { write(draft); });
  return draft.diagnostics.has_errors() ? Draft{.diagnostics = std::move(draft.diagnostics)} : std::move(draft);
}

}  // namespace

Draft import_scenario(const ScenarioImport& wanted, const Request& request) {
  return drafted(request, [&](Draft& draft) {
    const GivenFiles given = sort_out(wanted.files);
    const auto [set_up, battle] = opening_of(given, wanted, request.clubs, true, draft.diagnostics);
    for (const tiller_files::Note& note : set_up.notes)
      draft.notes.push_back(worded(request, {note.text}, note.next_step).text);
    draft.headline = set_up.headline;
    draft.log = set_up.log + (given.saves.empty() ? "\n# turn 1\n" : "\n");
    if (given.saves.empty()) return;
    FileReader none;
    reconciling::Follower follower(none, memory_file("the set-up", set_up.log), request.clubs, draft);
    if (draft.diagnostics.has_errors()) return;
    draft.headline +=
        "; " + write_saved_turns(follower, SaveKey(follower.umpire().game), battle, given.saves, wanted, draft);
    draft.changes.clear();
  });
}

Draft update_from_saves(FileReader& files, const InputFile& log, const ScenarioImport& wanted, const Request& request) {
  return drafted(request, [&](Draft& draft) {
    const GivenFiles given = sort_out(wanted.files);
    if (given.saves.empty())
      throw Failure(code::usage, whole_file(given.scenario->name),
                    "this is a scenario, which has no turns to add to a log", "give the game's saves");
    reconciling::Follower follower(files, log, request.clubs, draft);
    if (draft.diagnostics.has_errors()) return;
    const Game& game = follower.umpire().game;
    std::optional<SaveKey> key(game);
    SavedBattle battle;
    if (key->size() > 0 && game.scenario && game.scenario->mover) {
      const bool has_objectives = std::ranges::count(game.sites, SiteKind::objective, &Site::kind) > 0;
      battle = {{game.scenario->title, std::nullopt, static_cast<std::size_t>(*game.scenario->mover), has_objectives},
                game.scenario->starts};
    } else {
      Diagnostics unheard;
      const Opening opening = opening_of(given, wanted, request.clubs, false, unheard);
      battle = opening.battle;
      if (key->size() == 0) key.emplace(game, opening.set_up);
      if (2 * key->size() < game.pieces.size() ||
          (key->size() == 0 && title_key(game.title.value_or("")) != title_key(battle.title))) {
        throw Failure(
            code::wrong_save, whole_file(given.saves.front().name),
            fmt::format("this is of {}, and the log has neither that title nor mostly its units", quote(battle.title)),
            "give the log of the same battle, or import the saves as a new log");
      }
    }
    const std::string reach = write_saved_turns(follower, *key, battle, given.saves, wanted, draft);
    draft.headline = fmt::format("{}; {}", reach, headline_of(draft.changes));
    std::erase_if(draft.open.list, [](const OpenQuestion& each) { return each.origin.line > 0; });
  });
}

}  // namespace adjutant
