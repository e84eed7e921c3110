#include "parser/gamefiles/set_up.hpp"

#include <fmt/format.h>

#include "parser/gamefiles/guesses.hpp"
#include "parser/gamefiles/objectives.hpp"
#include "parser/language/remarks.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

class Writer {
 public:
  explicit Writer(const Import& import)
      : import_(import),
        scenario_(import.scenario),
        formations_(formation_names(import.forces)),
        owners_(owners_in(import)) {
    for (const Camp& camp : import.camps) forces_.reserve(camp.name);
    for (const auto& [number, camp] : owners_.camps) {
      if (number >= 0) set_up_.nations.at(camp).push_back(number);
    }
  }

  SetUp write() && {
    line(fmt::format("# Imported from {}. Check the lines marked `guess` and `left out`.",
                     printable(import_.file_name)));
    line("format 1");
    line(fmt::format("game {} turns {}", in_quotes(scenario_.title), scenario_.last_turn),
         import_.has_fronts ? "guess: a full map; if it is not, add `map small`" : "");
    line(fmt::format("scenario {} starts {} mover {}{}", in_quotes(scenario_.title),
                     in_quotes(time_of_day(scenario_.minute)), scenario_.side_to_move.value_or(0),
                     import_.terrain_path.empty() ? "" : " terrain " + in_quotes(import_.terrain_path)));
    line("rules " + joined(import_.rules, " "));
    for (const std::size_t camp : {0U, 1U}) write_camp(camp);
    write_objectives();
    write_dialog();
    sum_up();
    set_up_.headline =
        fmt::format("{}: {} and {}", scenario_.title, counted(units_, "unit"), counted(leaders_, "leader"));
    return std::move(set_up_);
  }

 private:
  void line(const std::string& text, const std::string& remark = {}) {
    set_up_.log += text + (remark.empty() ? "" : "  # " + remark) + '\n';
  }
  void note(std::string text, NextStep next_step = {}) {
    set_up_.notes.push_back({std::move(text), std::move(next_step)});
  }
  [[nodiscard]] std::string indent() const { return std::string(2 * chain_.size() + 2, ' '); }
  [[nodiscard]] std::string formation() const { return chain_.empty() ? "" : formations_.at(chain_.back()); }
  [[nodiscard]] std::string in_formation() const { return chain_.empty() ? "" : " in " + in_quotes(formation()); }

  /// Declares the formations that an entry is in, as far as they differ from the last one's.
  void enter(const Entry* group) {
    std::vector<const Entry*> chain;
    for (; group != nullptr; group = group->parent) {
      if (formations_.contains(group)) chain.insert(chain.begin(), group);
    }
    chain_.erase(std::ranges::mismatch(chain, chain_).in2, chain_.end());
    for (const Entry* next : std::span(chain).subspan(chain_.size())) {
      line(fmt::format("{}formation {} {}{}", indent(), in_quotes(formations_.at(next)), word(next->formation),
                       in_formation()),
           chain_.empty() ? printable(next->nation) : "");
      chain_.push_back(next);
    }
  }

  void write_camp(std::size_t index) {
    const Camp& camp = import_.camps.at(index);
    const auto numbers = mapped(set_up_.nations.at(index), [](std::int64_t number) { return std::to_string(number); });
    const bool asks_first = camp.first_is_guess && import_.has_dialog;
    line(fmt::format("\nside {}{}{}{}", typed_name(camp.name), camp.first ? " first" : "",
                     numbers.empty() ? "" : " nations ", joined(numbers, " and ")),
         asks_first ? "guess: the first side, since it is the side to move" : "");
    if (asks_first) note(fmt::format("guessed: {} is the first side, since it is the side to move", camp.name));
    line("  # player NAME");
    commander_.clear();
    const std::int64_t units_before = units_;
    for (const Force& force : import_.forces) {
      if (camp.has(force.entry->nation)) write_force(force, index);
    }
    if (units_ == units_before) note(camp.name + " has no units", {NextStep::Kind::choose_nations, {camp.name}});
    if (!import_.has_fronts) return;
    note(commander_.empty()
             ? fmt::format(
                   "no leader of {} commands an army; if one should count as its commander, write `commands army`",
                   camp.name)
             : fmt::format("guessed: {} is the army commander of {}, whose capture loses the battle", commander_,
                           camp.name));
  }

  void write_force(const Force& force, std::size_t camp) {
    const Entry& entry = *force.entry;
    enter(entry.parent);
    if (entry.kind == EntryKind::ship) {
      line(fmt::format("{}# left out: the ship {}", indent(), entry.name));
      ++ships_;
      return;
    }
    const bool is_leader = entry.kind == EntryKind::leader;
    const std::string name =
        is_leader ? forces_.name(guess_leader(entry).surname, "leader") : forces_.name(entry.name, "unit");
    const std::string& path = force.main_body->path;
    set_up_.listed.push_back({path, name, entry.name, formation(), camp, is_leader});
    std::vector<std::string> remarks;
    const std::string what = is_leader ? leader(entry, name, remarks) : unit(force);
    const std::string position = place(force, remarks);
    line(fmt::format("{}{} {} {} {}{}{} oob {}", indent(), is_leader ? "leader" : "unit", name, in_quotes(entry.name),
                     what, position, in_formation(), typed_name(path)),
         joined(remarks, "; "));
  }

  static std::string place(const Force& force, std::vector<std::string>& remarks) {
    const Record& body = *force.main_body;
    const bool leader = force.entry->kind == EntryKind::leader;
    if (force.parts > 1 && !leader) remarks.push_back(fmt::format("joined from {} parts", force.parts));
    if (!body.arrival.empty()) {
      remarks.push_back(
          fmt::format("due {} at {}{}", body.arrival, to_string(body.hex),
                      body.chance.value_or(100) == 100 ? "" : fmt::format(", with a chance of {}%", *body.chance)));
    }
    if (!body.is_on_map()) return {};
    return " at " + to_string(body.hex) + (body.facing && !leader ? fmt::format(" facing {}", word(*body.facing)) : "");
  }

  std::string_view doubt_if(bool is_in_doubt) {
    unconfirmed_ += is_in_doubt ? 1 : 0;
    return is_in_doubt ? " unconfirmed" : "";
  }

  std::string unit(const Force& force) {
    const UnitGuess guess =
        force.entry->kind == EntryKind::wagon ? UnitGuess{{Troops::wagon}} : guess_unit(*force.entry);
    ++units_;
    if (!force.main_body->arrival.empty() && force.main_body->chance != 100) ++chances_;
    return fmt::format("{}{} {} {}", to_string(guess.kind), doubt_if(!guess.is_sure), word(measure_of(guess.kind)),
                       grouped(force.strength));
  }

  std::string leader(const Entry& entry, const std::string& name, std::vector<std::string>& remarks) {
    const LeaderGuess guess = guess_leader(entry);
    ++leaders_;
    const auto rating = [&](std::int64_t value) {
      if (value < 1 || value > 6) remarks.push_back(fmt::format("a rating of {} is off the scale", value));
      return static_cast<char>('A' + 6 - std::clamp<std::int64_t>(value, 1, 6));
    };
    const char command = rating(entry.command);
    const char leadership = rating(entry.leadership);
    if (guess.commands == Formation::army && commander_.empty()) {
      commander_ = name;
      if (import_.has_fronts) remarks.push_back(fmt::format("{}{}", remark::guess, remark::commander));
    }
    return fmt::format("{}{} commands {} command {} leadership {}", word(guess.rank), doubt_if(!guess.certain),
                       word(guess.commands), command, leadership);
  }

  void write_objectives() {
    if (!scenario_.objectives.empty()) line("");
    const std::vector<ObjectiveName> names = name_objectives(scenario_.objectives, import_.terrain);
    for (std::size_t i = 0; i < names.size(); ++i) {
      const Objective& objective = scenario_.objectives[i];
      if (objective.points == -1) {
        line(
            fmt::format("# left out: the exit hex {}; enter its points with `adjust total`", to_string(objective.hex)));
        ++exits_;
      } else if (!objective.by_the_turn.empty()) {
        line(
            fmt::format("# left out: the objective at {}, worth {}, which the game scores by the turn; enter its "
                        "points with `adjust total`",
                        to_string(objective.hex), objective.by_the_turn));
        ++by_the_turn_;
      } else {
        write_objective(objective, names[i]);
      }
    }
  }

  void write_objective(const Objective& objective, const ObjectiveName& named) {
    std::vector<std::string> remarks;
    if (owners_.guessed.contains(objective.owner)) {
      remarks.push_back(
          fmt::format("guess: its holder, who is nation {} in the file, as on the `side` line", objective.owner));
      ++holders_;
    }
    if (import_.has_fronts) remarks.push_back(fmt::format("{}{}", remark::guess, remark::not_main));
    line(fmt::format("objective {}{} points {}{} held {}", named.name,
                     named.title.empty() || named.title == named.name ? "" : ' ' + in_quotes(named.title),
                     objective.points,
                     objective.hex.x >= 0 && objective.hex.y >= 0 ? " at " + to_string(objective.hex) : "",
                     typed_name(import_.camps.at(owners_.camps.at(objective.owner)).name)),
         joined(remarks, "; "));
  }

  void write_dialog() {
    const std::string_view off = import_.has_dialog ? "" : "# ";
    auto thresholds = scenario_.thresholds;
    std::ranges::sort(thresholds);
    const bool reordered = thresholds != scenario_.thresholds;
    const bool has_first = std::ranges::any_of(import_.camps, &Camp::first);
    line(import_.has_dialog
             ? "\n# The Victory Dialog."
             : fmt::format("\n# The Victory Dialog. To use it, add `tiller` to the rules{} and uncomment these lines.",
                           has_first ? "" : ", mark a side `first`"));
    line(fmt::format("{}thresholds {} {} {} {}", off, thresholds[0], thresholds[1], thresholds[2], thresholds[3]),
         reordered && import_.has_dialog ? "guess: the file has them in another order" : "");
    if (reordered && import_.has_dialog) note("guessed: the order of the thresholds, which do not rise in the file");
    line(fmt::format("# {}{}, their unit and which side has which. Check them against the game's dialog.",
                     import_.has_dialog ? remark::guess : "Unconfirmed: ", remark::loss_values));
    for (std::size_t side = 0; side < 2; ++side) {
      for (const Arm arm : every<Arm>) {
        line(fmt::format("{}loss-points of {} {} {}{} unconfirmed", off, typed_name(import_.camps.at(side).name),
                         word(arm), scenario_.loss_values.at(side)[arm], arm == Arm::guns ? "" : " per 25"));
      }
    }
  }

  void sum_up() {
    const auto tally = [&](std::int64_t count, std::string_view what, std::string_view noun) {
      if (count > 0) note(fmt::format("{} {}", what, counted(count, noun)));
    };
    tally(holders_, "guessed: the owner of", "objective");
    if (chances_ > 0)
      note(fmt::format("the strengths count every reinforcement, though {} may not arrive", counted(chances_, "unit")));
    if (import_.has_dialog) note("guessed: the loss values, which are unconfirmed");
    if (import_.has_fronts) note("guessed: that the map is full, and that no objective is a `main` position");
    if (import_.has_fronts && unconfirmed_ > 0)
      note(fmt::format("the kind or rank of {} is unconfirmed, and is asked only of one that is captured",
                       counted(unconfirmed_, "unit or leader", "units and leaders")));
    tally(ships_, "left out:", "ship");
    if (exits_ > 0) note("left out: " + counted(exits_, "exit hex", "exit hexes"));
    if (by_the_turn_ > 0) note(fmt::format("left out: {} scored by the turn", counted(by_the_turn_, "objective")));
  }

  const Import& import_;
  const Scenario& scenario_;
  std::map<const Entry*, std::string> formations_;
  Owners owners_;
  Namer forces_;
  SetUp set_up_;
  std::vector<const Entry*> chain_;
  std::string commander_;
  std::int64_t units_ = 0;
  std::int64_t leaders_ = 0;
  std::int64_t unconfirmed_ = 0;
  std::int64_t holders_ = 0;
  std::int64_t ships_ = 0;
  std::int64_t exits_ = 0;
  std::int64_t by_the_turn_ = 0;
  std::int64_t chances_ = 0;
};

}  // namespace

SetUp write_set_up(const Import& import) { return Writer(import).write(); }

}  // namespace adjutant::tiller_files
