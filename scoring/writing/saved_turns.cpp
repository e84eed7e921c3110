#include "scoring/writing/saved_turns.hpp"

#include <fmt/format.h>

#include "scoring/umpire/open_questions.hpp"

namespace adjutant {
namespace {

using tiller_files::Save;

/// Each turn's time of day. A save gives that of the turn after the one that it closes.
class Timetable {
 public:
  Timetable(const std::string& starts, const std::vector<Save>& saves) {
    const std::vector<std::string> parts = split(starts, ':');
    const auto is_small = [](const std::string& part) { return part.size() <= 2 && unicode::is_number(part); };
    if (parts.size() == 2 && std::ranges::all_of(parts, is_small))
      minutes_[1] = std::stoi(parts[0]) * 60 + std::stoi(parts[1]);
    for (const Save& save : saves) minutes_[save.turn] = save.minute;
  }

  /// Empty if the turns around it do not go at an even pace, as they do not over a night.
  [[nodiscard]] std::string time_of(std::int64_t turn) const {
    constexpr std::int64_t day = std::int64_t{24} * 60;
    constexpr std::int64_t longest_by_day = 30;
    const auto later = minutes_.lower_bound(turn);
    if (later != minutes_.end() && later->first == turn) return tiller_files::time_of_day(later->second);
    if (later == minutes_.end() || later == minutes_.begin()) return {};
    const auto earlier = std::prev(later);
    const std::int64_t passed = (later->second - earlier->second + 5 * day) % day;
    const std::int64_t step = passed / (later->first - earlier->first);
    const bool is_even =
        step * (later->first - earlier->first) == passed && step > 0 && step % 5 == 0 && step <= longest_by_day;
    return is_even ? tiller_files::time_of_day((earlier->second + step * (turn - earlier->first)) % day) : "";
  }

 private:
  std::map<std::int64_t, std::int64_t> minutes_;
};

/// Counts what the saves have and the log cannot take, and refuses a save that is mostly that.
void note_left_out(const std::vector<Save>& saves, const SaveKey& key, Draft& draft) {
  std::int64_t unknown = 0;
  std::size_t strangers = 0;
  for (const Save& save : saves) {
    unknown += save.unknown_records;
    const std::size_t own = key.strangers_in(save);
    strangers = std::max(strangers, own);
    if (2 * own <= save.bodies.size() || 2 * (save.bodies.size() - own) >= key.size()) continue;
    throw Failure(code::wrong_save, save.title_line,
                  fmt::format("this is of another scenario: {} of its {} are not in this one", own,
                              counted(save.bodies.size(), "unit")),
                  "give the scenario or the log that it was begun from");
  }
  if (unknown > 0) draft.notes.push_back(fmt::format("skipped: {} of an unknown kind", counted(unknown, "record")));
  if (strangers > 0)
    draft.notes.push_back(fmt::format("left out: {} that the log does not have",
                                      counted(strangers, "unit or leader", "units and leaders")));
}

}  // namespace

std::string write_saved_turns(reconciling::Follower& follower, const SaveKey& key, const SavedBattle& battle,
                              const std::vector<InputFile>& files, const ScenarioImport& wanted, Draft& draft) {
  // Each is read, and then written.
  const auto report = [&](std::size_t done) {
    if (wanted.progress) wanted.progress(done, 2 * files.size());
  };
  const std::vector<Save> saves = tiller_files::read_saves(files, battle, report);
  note_left_out(saves, key, draft);
  std::map<std::string, std::int64_t> last_seen;
  for (const Save& save : saves) {
    for (const auto& each : save.bodies) last_seen[each.first] = save.turn;
  }
  const Timetable times(battle.starts, saves);
  for (std::size_t i = 0; i < saves.size(); ++i) {
    report(files.size() + i);
    // A later save of the same turn says all that this one does.
    if (i + 1 < saves.size() && saves[i + 1].shown_turn == saves[i].shown_turn) continue;
    reconciling::Standing standing = key.standing_in(saves[i], last_seen);
    standing.time = times.time_of(saves[i].shown_turn);
    follower.follow(standing);
  }
  const Save& last = saves.back();
  follower.finish(wanted.is_over || last.turn > last.last_turn);
  const Game& game = follower.umpire().game;
  draft.notes.emplace_back(
      "the reading of saves has been tried only on imitations, so check the totals against the game's own");
  draft.open = open_questions(follower.umpire());
  draft.sides = mapped(game.sides, &Side::name);
  draft.shows_both_armies = !game.ending;
  return fmt::format("{}, {}", counted(saves.size(), "save"),
                     last.shown_turn == 0
                         ? "from before the first move"
                         : fmt::format("to the {} of turn {} of {}", last.is_midturn ? "middle" : "close",
                                       last.shown_turn, last.last_turn));
}

}  // namespace adjutant
