#include "parser/gamefiles/saves.hpp"

#include <fmt/format.h>

#include <tuple>

#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

constexpr std::string_view one_game = "give only the saves of one game; each is best kept in a folder of its own";

Save joined_up(Scenario read, const Battle& battle) {
  Save save{static_cast<Heading&>(read), {}, std::move(read.objectives), read.unknown_records};
  std::map<std::string_view, const Record*> main_bodies;
  for (const Record& record : read.records) {
    Body& body = save.bodies[record.path];
    body.strength = std::min(body.strength + record.strength, limits::count);
    const Record*& main = main_bodies[record.path];
    if (main != nullptr && !record.outweighs(*main)) continue;
    main = &record;
    body = {body.strength, record.is_on_map() ? std::optional(record.hex) : std::nullopt, record.facing,
            record.in_column};
  }
  save.is_midturn = save.turn <= save.last_turn && (save.phase != 0 || save.side_to_move != battle.first_to_move);
  save.shown_turn = save.turn - (save.is_midturn ? 0 : 1);
  return save;
}

void check_whole(const Scenario& save, const Battle& battle) {
  if (!save.side_to_move || save.turn < 1 || save.turn > save.last_turn + 1) {
    throw Failure(code::scenario_damaged, save.side_to_move_at,
                  "this line does not give a side to move and a turn of the game",
                  "copy the save again from the game's folder");
  }
  // The units that were lost with the rest of the file would pass for casualties.
  if (save.records.empty() || (battle.has_objectives && save.objectives.empty())) {
    throw Failure(code::scenario_damaged, whole_file(save.file_name),
                  fmt::format("this save is cut short: its records end before its {}",
                              save.records.empty() ? "units" : "objectives"),
                  "copy it again from the game's folder");
  }
}

auto moment_of(const Save& save, const Battle& battle) {
  return std::tuple(save.turn, save.side_to_move != battle.first_to_move, save.phase);
}

void check_sequel(const Save& earlier, const Save& later) {
  Contradictions signs;
  for (const auto& [path, body] : later.bodies) {
    const auto before = earlier.bodies.find(path);
    signs.weigh(before != earlier.bodies.end() ? before->second.strength : 0, body.strength);
  }
  signs.check(whole_file(later.file_name), base_name(earlier.file_name));
}

bool is_like(const Heading& scenario, const Heading& save) {
  return !scenario.is_of_a_save() && title_key(scenario.title) == title_key(save.title) &&
         scenario.last_turn == save.last_turn && unicode::folded(scenario.oob_name) == unicode::folded(save.oob_name);
}

}  // namespace

void Contradictions::weigh(std::int64_t earlier, std::int64_t later) {
  if (later <= earlier) return;
  // Guns are retaken and leaders replaced, but a battalion does not rise from the dead.
  constexpr std::int64_t most_guns = 20;
  ++units_;
  weight_ += earlier == 0 && later > most_guns ? 2 : 1;
}

void Contradictions::check(const Location& later, const std::string& earlier) const {
  constexpr std::int64_t telling = 3;
  if (weight_ < telling) return;
  throw Failure(code::wrong_save, later,
                fmt::format("this save is of another playing than {}: it is the later, but has {} that are stronger, "
                            "or back from being lost",
                            earlier, counted(units_, "unit")),
                std::string(one_game));
}

void check_battle(const Heading& save, const Battle& battle) {
  const bool has_its_title = title_key(save.title) == title_key(battle.title);
  if (has_its_title && (!battle.last_turn || battle.last_turn == save.last_turn)) return;
  throw Failure(code::wrong_save, save.title_line,
                has_its_title ? fmt::format("this is of another scenario with the same title: it has {}, not {}",
                                            counted(save.last_turn, "turn"), *battle.last_turn)
                              : fmt::format("this is of another scenario, {}, and not of {}", quote(save.title),
                                            quote(battle.title)),
                std::string(one_game));
}

std::vector<Save> read_saves(const std::vector<InputFile>& files, const Battle& battle,
                             const std::function<void(std::size_t)>& progress) {
  std::vector<Save> saves;
  std::size_t records = 0;
  for (const InputFile& file : files) {
    check_battle(read_heading(file), battle);
    Scenario read = read_scenario(file, true);
    check_whole(read, battle);
    records += read.records.size();
    if (records > limits::saved_records) {
      throw Failure(code::limit, whole_file(file.name),
                    "with this one, the saves have more units than the limit of 1,000,000 in all",
                    "give fewer at a time");
    }
    saves.push_back(joined_up(std::move(read), battle));
    if (progress) progress(saves.size());
  }
  std::ranges::stable_sort(saves, {}, [&](const Save& save) { return moment_of(save, battle); });
  std::vector<Save> distinct;
  for (Save& save : saves) {
    const Save* last = distinct.empty() ? nullptr : &distinct.back();
    const bool is_at_once = last != nullptr && moment_of(*last, battle) == moment_of(save, battle);
    if (is_at_once && last->bodies == save.bodies) continue;
    if (is_at_once) {
      throw Failure(code::wrong_save, whole_file(save.file_name),
                    fmt::format("this save and {} are both of turn {} with the same side to move, but differ: they are "
                                "of two playings, or of two moments in one move",
                                base_name(last->file_name), save.turn),
                    "leave one of them out");
    }
    if (last != nullptr) check_sequel(*last, save);
    distinct.push_back(std::move(save));
  }
  return distinct;
}

InputFile find_scenario(const InputFile& save, const Nearby& nearby) {
  const Heading wanted = read_heading(save);
  std::map<std::string, InputFile> by_content;
  for (const InputFile& file : nearby ? nearby(save, ".scn") : std::vector<InputFile>()) {
    try {
      if (is_like(read_heading(file), wanted)) by_content.emplace(read_all(file), file);
    } catch (const Failure&) {
      continue;  // Some other scenario's trouble.
    }
  }
  if (by_content.size() == 1) return by_content.begin()->second;
  const auto names = mapped(by_content, [](const auto& each) { return base_name(each.second.name); });
  throw Failure(code::file_unreadable, wanted.title_line,
                fmt::format("this is a saved game, of turn {}, and {}", wanted.turn,
                            names.empty() ? fmt::format("its scenario, {}, was not found", quote(wanted.title))
                                          : "several scenarios have its title: " + a_few(names, 4)),
                "give the scenario that it was begun from too; it is a .scn file in the game's Scenarios folder");
}

}  // namespace adjutant::tiller_files
