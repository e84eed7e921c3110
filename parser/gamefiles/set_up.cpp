#include "parser/gamefiles/set_up.hpp"

#include <fmt/format.h>

#include "parser/gamefiles/guesses.hpp"
#include "parser/language/remarks.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

bool on_map(Hex hex) { return hex.x >= 0 && hex.y >= 0; }

class Writer {
 public:
  explicit Writer(const Import& import)
      : import_(import), scenario_(import.scenario), formations_(formation_names(import.forces)) {
    for (const Camp& camp : import.camps) forces_.reserve(camp.name);
    for (const Entry* entry : import.order.top) nations_.insert(unicode::folded(entry->nation));
  }

  SetUp write() && {
    line(fmt::format("# Imported from {}. Check the lines marked `guess` and `left out`, then add the turns below.",
                     printable(import_.file_name)));
    line("format 1");
    line(fmt::format("game {} turns {}", in_quotes(scenario_.title), scenario_.last_turn),
         "guess: a full map; if it is not, add `map small`");
    line("rules " + joined(import_.rules, " "));
    for (const Camp& camp : import_.camps) write_camp(camp);
    write_objectives();
    write_dialog();
    line(fmt::format("\n# turn {}", scenario_.turn));
    sum_up();
    return {std::move(log_),
            fmt::format("{}: {} and {}", scenario_.title, counted(units_, "unit"), counted(leaders_, "leader")),
            std::move(notes_)};
  }

 private:
  void line(const std::string& text, const std::string& remark = {}) {
    log_ += text + (remark.empty() ? "" : "  # " + remark) + '\n';
  }
  void note(std::string text, NextStep next_step = {}) { notes_.push_back({std::move(text), std::move(next_step)}); }

  /// Names the formations that an entry is in, as far as they differ from the last one's. Returns its indentation.
  std::string enter(const Entry* group) {
    std::vector<const Entry*> chain;
    for (; group != nullptr; group = group->parent) chain.insert(chain.begin(), group);
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(chain, chain_).in1 - chain.begin());
    for (std::size_t depth = shared; depth < chain.size(); ++depth) {
      line(fmt::format("{}# {} ({}{})", std::string(2 * depth + 2, ' '), chain[depth]->name,
                       depth == 0 ? printable(chain[0]->nation) + ' ' : "", word(chain[depth]->formation)));
    }
    chain_ = std::move(chain);
    return std::string(2 * chain_.size() + 2, ' ');
  }

  void write_camp(const Camp& camp) {
    line(fmt::format("\nside {}{}", typed_name(camp.name), camp.first ? " first" : ""),
         camp.first_is_guess ? "guess: the first side, since it is the side to move" : "");
    if (camp.first_is_guess)
      note(fmt::format("guessed: {} is the first side, since it is the side to move", camp.name));
    line("  # player NAME");
    commander_.clear();
    const std::int64_t units_before = units_;
    for (const Force& force : import_.forces) {
      if (!camp.has(force.entry->nation)) continue;
      const std::string indent = enter(force.entry->parent);
      std::vector<std::string> remarks;
      if (force.entry->kind == EntryKind::ship) {
        line(fmt::format("{}# left out: the ship {}", indent, force.entry->name));
        ++ships_;
        continue;
      }
      const std::string statement =
          force.entry->kind == EntryKind::leader ? leader(force, remarks) : unit(force, remarks);
      const std::string position = place(force, remarks);
      const auto formation = formations_.find(force.entry->parent);
      line(fmt::format("{}{}{}{}", indent, statement, position,
                       formation == formations_.end() ? "" : " in " + in_quotes(formation->second)),
           joined(remarks, "; "));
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

  std::string place(const Force& force, std::vector<std::string>& remarks) {
    const Record& body = *force.main_body;
    const bool leader = force.entry->kind == EntryKind::leader;
    if (force.parts > 1 && !leader) remarks.push_back(fmt::format("joined from {} parts", force.parts));
    if (!body.arrival.empty()) {
      remarks.push_back(fmt::format("due {} at {}", body.arrival, to_string(body.hex)));
      if (body.chance) remarks.push_back(fmt::format("guess: {}{}%", remark::chance, *body.chance));
      if (body.chance != 100 && !leader) ++chances_;
    }
    if (!body.arrival.empty() || !on_map(body.hex)) return {};
    return " at " + to_string(body.hex) + (body.facing && !leader ? fmt::format(" facing {}", word(*body.facing)) : "");
  }

  std::string unit(const Force& force, std::vector<std::string>& remarks) {
    const Entry& entry = *force.entry;
    const bool wagon = entry.kind == EntryKind::wagon;
    const UnitGuess guess = wagon ? UnitGuess{{Troops::wagon}} : guess_unit(entry);
    ++units_;
    for (const auto& [doubt, tally] : {std::pair(&guess.size_doubt, &sizes_), {&guess.guard_doubt, &guards_}}) {
      if (doubt->empty()) continue;
      remarks.push_back("guess: " + *doubt);
      ++*tally;
    }
    return fmt::format("unit {} {} {} {} {}", forces_.name(entry.name, "unit"), in_quotes(entry.name),
                       to_string(guess.kind), word(measure_of(guess.kind)), grouped(force.strength));
  }

  std::string leader(const Force& force, std::vector<std::string>& remarks) {
    const Entry& entry = *force.entry;
    const LeaderGuess guess = guess_leader(entry);
    const std::string name = forces_.name(guess.surname, "leader");
    ++leaders_;
    if (!guess.certain) {
      remarks.push_back(fmt::format("guess: {}", remark::rank));
      ++ranks_;
    }
    if (guess.commands == Formation::army && commander_.empty()) {
      commander_ = name;
      remarks.push_back(fmt::format("guess: {}", remark::commander));
    }
    const auto rating = [&](std::int64_t value) {
      if (value < 1 || value > 6) remarks.push_back(fmt::format("guess: a rating of {} is off the scale", value));
      return static_cast<char>('A' + 6 - std::clamp<std::int64_t>(value, 1, 6));
    };
    const char command = rating(entry.command);
    return fmt::format("leader {} {} {} commands {} command {} leadership {}", name, in_quotes(entry.name),
                       word(guess.rank), word(guess.commands), command, rating(entry.leadership));
  }

  /// The holder, and whether that is known. Nations are numbered differently in each title, and only the Peninsular
  /// War's numbers are.
  [[nodiscard]] std::pair<const Camp*, bool> holder(const Objective& objective) const {
    static const std::vector<std::string> peninsular{"british", "french", "spanish"};
    if (objective.owner >= 0 && objective.owner < std::ssize(peninsular) &&
        std::ranges::includes(peninsular, nations_)) {
      const std::string& nation = peninsular[static_cast<std::size_t>(objective.owner)];
      return {&import_.camps.at(import_.camps[0].has(nation) ? 0 : 1), nations_.size() == peninsular.size()};
    }
    const auto distance = [&](const Force& force) {
      return std::abs(std::int64_t{force.main_body->hex.x} - objective.hex.x) +
             std::abs(std::int64_t{force.main_body->hex.y} - objective.hex.y);
    };
    const auto near = std::span(import_.forces).first(std::min<std::size_t>(import_.forces.size(), 2000));
    const auto nearest = std::ranges::min_element(near, {}, distance);
    return {&import_.camps.at(nearest == near.end() || import_.camps[0].has(nearest->entry->nation) ? 0 : 1), false};
  }

  void write_objectives() {
    if (!scenario_.objectives.empty())
      line("\n# Add `main` to each objective that is a main starting position of its holder.");
    Namer names;
    for (const Objective& objective : scenario_.objectives) {
      if (objective.points == -1) {
        line(
            fmt::format("# left out: the exit hex {}; enter its points with `adjust total`", to_string(objective.hex)));
        ++exits_;
        continue;
      }
      if (!objective.by_the_turn.empty()) {
        line(
            fmt::format("# left out: the objective at {}, worth {}, which the game scores by the turn; enter its "
                        "points with `adjust total`",
                        to_string(objective.hex), objective.by_the_turn));
        ++by_the_turn_;
        continue;
      }
      const auto [camp, known] = holder(objective);
      owners_ += known ? 0 : 1;
      line(fmt::format("objective {} points {}{} held {}",
                       names.name(fmt::format("hex {} {}", objective.hex.x, objective.hex.y), "hex"), objective.points,
                       on_map(objective.hex) ? " at " + to_string(objective.hex) : "", typed_name(camp->name)),
           known ? "" : fmt::format("guess: its holder, who is nation {} in the file", objective.owner));
    }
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
         reordered ? "guess: the file has them in another order" : "");
    if (reordered) note("guessed: the order of the thresholds, which do not rise in the file");
    line(fmt::format("# {}{}, their unit and which side has which. Check them against the game's dialog.",
                     remark::guess, remark::loss_values));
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
    tally(sizes_, "guessed: battalion, squadron or regiment, for", "unit");
    tally(guards_, "guessed: guard status, for", "unit");
    tally(ranks_, "guessed: the rank of", "leader");
    tally(owners_, "guessed: the owner of", "objective");
    if (chances_ > 0)
      note(fmt::format("guessed: that {} may not arrive; the strengths count every reinforcement",
                       counted(chances_, "unit")));
    note(fmt::format("guessed: the loss values, which are unconfirmed{}",
                     import_.has_dialog ? "" : " and written as comments"));
    if (import_.has_fronts) note("guessed: that the map is full, and that no objective is a `main` position");
    tally(ships_, "left out:", "ship");
    if (exits_ > 0) note("left out: " + counted(exits_, "exit hex", "exit hexes"));
    if (by_the_turn_ > 0) note(fmt::format("left out: {} scored by the turn", counted(by_the_turn_, "objective")));
  }

  const Import& import_;
  const Scenario& scenario_;
  std::map<const Entry*, std::string> formations_;
  std::set<std::string> nations_;
  Namer forces_;
  std::string log_;
  std::vector<Note> notes_;
  std::vector<const Entry*> chain_;
  std::string commander_;
  std::int64_t units_ = 0;
  std::int64_t leaders_ = 0;
  std::int64_t sizes_ = 0;
  std::int64_t guards_ = 0;
  std::int64_t ranks_ = 0;
  std::int64_t owners_ = 0;
  std::int64_t ships_ = 0;
  std::int64_t exits_ = 0;
  std::int64_t by_the_turn_ = 0;
  std::int64_t chances_ = 0;
};

}  // namespace

SetUp write_set_up(const Import& import) { return Writer(import).write(); }

}  // namespace adjutant::tiller_files
