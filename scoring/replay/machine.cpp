#include "scoring/replay/machine.hpp"

#include <fmt/format.h>

#include "parser/text/limits.hpp"

namespace adjutant::replay {
namespace {

std::string rules_advice(const Clubs& clubs) {
  const std::vector<std::string> names = names_of(clubs.all());
  return fmt::format("start the log with a line such as `rules {}`; the rule sets are {}", names.front(),
                     listed(names, "and"));
}

}  // namespace

template <class E>
bool Machine::admits() {
  if (!event::timing_of<E>.before_rules && !c_.setup.rules_line && !has_rules()) return false;
  if (!event::timing_of<E>.after_end && c_.game.ending) {
    c_.refuse_for_cause("game over", code::game_over, {}, [&] {
      return std::pair(fmt::format("the game has already ended ({})", c_.cite(c_.game.ending->origin)),
                       "only `expect` and `note` may follow `end`; move this line above it, or remove the `end`");
    });
  } else if (event::timing_of<E>.needs_turn && c_.game.turn == 0 && !refused_turn_) {
    if (c_.recovery.may_have_failed("include")) {
      c_.refuse_quietly();
      return false;
    }
    c_.refuse_for_cause("no turn", code::no_turn, {}, [] {
      return std::pair("this needs a turn, and none has been opened", "put a line such as `turn 1` above it");
    });
  }
  return !c_.refused();
}

template <class E>
void Machine::handle(const E& e, const Event& event) {
  if constexpr (std::is_same_v<E, event::Unreadable>) {
    recover(e);
  } else if constexpr (std::is_same_v<E, event::Turn>) {
    open_turn(e);
  } else if constexpr (std::is_same_v<E, event::End>) {
    end_game(e);
  } else if constexpr (std::is_same_v<E, event::Adjust>) {
    const RuleBook& keeper = c_.game.clubs.keeper_of(e.book);
    if (RuleSet* rules = need_rules(c_, keeper, fmt::format("adjust {}", word(e.book)))) rules->judge(event);
    if (!c_.refused()) c_.repeats.check_ruling(c_);
  } else if constexpr (requires { E::judged_as; }) {
    if (RuleSet* rules = need_judge(c_, E::judged_as)) rules->judge(event);
  } else if constexpr (!std::is_same_v<E, event::Include>) {
    replay::apply(c_, e);
  }
}

bool Machine::attempt(const Event& event, const Statement& statement) {
  if (syntax_only_) return false;
  c_.take_up(statement, &event);
  ++c_.game.statement;
  std::visit(
      [&]<class E>(const E& e) {
        if (admits<E>()) handle(e, event);
      },
      event);
  if (c_.refused()) return false;
  c_.announce(&Listener::on_statement, event);
  return true;
}

bool Machine::step(const Event& event, const Statement& statement) {
  if (attempt(event, statement)) return true;
  if (cut_short_) return false;
  if (!syntax_only_ && c_.diagnostics.has_errors() && !std::holds_alternative<event::Unreadable>(event))
    recover(salvage(statement));
  c_.announce(&Listener::on_refusal, event, statement);
  return false;
}

// Makes up for a failed statement just enough that the rest of the log can be checked without echoes of it.
void Machine::recover(const event::Unreadable& failed) {
  c_.recovery.note_failure(failed, c_.diagnostics);
  const std::string_view keyword = failed.keyword;
  if (keyword == "rules" && !c_.setup.rules_line) syntax_only_ = true;
  if (keyword == "turn" && !c_.setup.playing && has_rules() && begin_play()) refused_turn_ = 0;
  if ((keyword == "side" || keyword == "army") && !c_.setup.playing) {
    c_.setup.latest_spoiled = true;
    const bool fresh = failed.name && c_.game.force_names.find(*failed.name) == nullptr && c_.setup.rules_line;
    c_.take_up(c_.statement());
    if (fresh && keyword == "side" && c_.game.sides.size() < 2) replay::apply(c_, event::Side{*failed.name});
    if (fresh && keyword == "army" && c_.setup.latest_side) replay::apply(c_, event::Army{*failed.name});
    if (c_.setup.latest_spoiled) c_.setup.latest_side.reset();
  }
  c_.refuse_quietly();
}

bool Machine::has_rules() {
  if (c_.setup.rules_line) return true;
  if (!c_.recovery.may_have_failed("rules"))
    c_.say(code::rules_missing, {}, "no `rules` line comes before this one", rules_advice(c_.game.clubs));
  c_.refuse_quietly();
  syntax_only_ = true;
  return false;
}

bool Machine::begin_play() {
  Game& game = c_.game;
  c_.setup.playing = true;
  c_.moved_out.clear();
  c_.repeats.close_turn();
  if (game.sides.size() < 2) {
    syntax_only_ = true;
    if (c_.recovery.may_have_failed("side")) return false;
    c_.say(
        code::side_count, {},
        fmt::format("a game has two sides, but the set-up declares {}", game.sides.size() == 0 ? "none" : "only one"),
        "declare each before the first turn, with a line such as `side french`");
    return false;
  }
  for (Army& army : game.armies) army.tolls.resize(game.armies.size());
  c_.announce(&Listener::on_play_begins);
  c_.run_checks();
  return true;
}

bool Machine::check_turn(const Count& number) {
  const Game& game = c_.game;
  // After one turn number that was too high, each of the right ones that follow would seem to fall.
  const bool echo = refused_turn_ > 0 && number.value > refused_turn_ && number.value <= limits::turn;
  const bool falls = number.value <= game.turn;
  const bool overruns = game.last_turn && number.value > *game.last_turn;
  if (echo && (falls || overruns)) {
    c_.refuse_quietly();
  } else if (number.value > limits::turn) {
    c_.say(code::limit, number.at, "this turn number is above the limit of 100,000", "check it for a slip");
  } else if (number.value == 0) {
    c_.say(code::turn_order, number.at, "there is no turn 0", "turns count from 1; the set-up needs no `turn` line");
  } else if (falls) {
    c_.say(code::turn_order, number.at,
           fmt::format("turn {} cannot follow turn {} ({})", number.value, game.turn, c_.cite(turn_line_.origin())),
           "turn numbers must rise; correct one of the two, or add to the earlier turn where it stands");
  } else if (overruns) {
    c_.say(
        code::turn_order, number.at, fmt::format("the scenario's last turn is {}", *game.last_turn),
        fmt::format("correct this number, or `turns` on the `game` line ({})", c_.cite(c_.setup.game_line->origin())));
  }
  refused_turn_ = c_.refused() ? std::optional(number.value) : std::nullopt;
  return !c_.refused();
}

void Machine::open_turn(const event::Turn& e) {
  Game& game = c_.game;
  const bool past_stop = stop_after_ && e.number.value > *stop_after_;
  if (past_stop && (game.turn == 0 || game.turn == stop_after_)) {
    cut_short_ = true;
    return c_.refuse_quietly();
  }
  if (!c_.setup.playing && !begin_play()) return c_.refuse_quietly();
  if (!past_stop && !check_turn(e.number)) return;

  const auto number = past_stop ? *stop_after_ : static_cast<TurnNumber>(e.number.value);
  if (game.turn > 0) close_turn();
  turn_line_ = c_.statement();
  game.turn_label.clear();
  if (game.turn > 0) skip_to(number);
  game.turn = number;
  cut_short_ = past_stop;
  if (e.label && !past_stop) game.turn_label = e.label->text();
}

void Machine::skip_to(TurnNumber number) {
  // An ordinary log has each turn's own postings. A mistyped turn number must not bring millions of them.
  constexpr std::int64_t closed_singly = 60;
  constexpr TurnNumber long_gap = 100;
  Game& game = c_.game;
  if (number - game.turn > long_gap && !game.last_turn) {
    c_.say(code::turn_gap, {},
           fmt::format("this skips from turn {} to turn {}, and every turn between counts as played", game.turn,
                       grouped(number)),
           fmt::format("if the next turn was meant, write `turn {}`", game.turn + 1));
  }
  for (++game.turn; game.turn < number; ++game.turn) {
    close_turn();
    // The last of them always closes by itself, since a report measures changes from it.
    const TurnNumber run = ++turns_skipped_ > closed_singly ? c_.closable_at_once(number - game.turn - 2) : 0;
    if (run <= 0) continue;
    ++game.turn;
    c_.announce(&Listener::on_turns_skipped, run);
    game.turn += run - 1;
  }
}

void Machine::close_turn() {
  c_.citing(turn_line_, [&] { c_.announce(&Listener::on_turn_closing); });
  if (c_.game.ending) {
    complete_ending(c_);
    c_.announce(&Listener::on_game_ends);
  }
  c_.run_checks();
  c_.moved_out.clear();
  c_.fought.clear();
  c_.repeats.close_turn();
  c_.announce(&Listener::on_turn_closed);
}

void Machine::stop_play() {
  warn_of_unexplained_losses(c_);
  c_.announce(&Listener::on_play_stops);
}

void Machine::end_game(const event::End& e) {
  c_.game.ending = read_ending(c_, e);
  if (!c_.game.ending) return;
  if (!c_.game.ending->why.empty()) c_.record(Topic::ruling, "the game ends: " + c_.game.ending->why);
  stop_play();
  close_turn();
}

void Machine::finish(const Location& log) {
  if (!c_.setup.rules_line && !c_.diagnostics.has_errors()) {
    c_.diagnostics.add({code::rules_missing, log, "this log has no `rules` line", rules_advice(c_.game.clubs)});
  }
  if (!c_.setup.rules_line || syntax_only_) return;
  c_.take_up(*c_.setup.rules_line);
  if (!c_.setup.playing && !begin_play()) return;
  if (!c_.game.ending) {
    stop_play();
    if (c_.game.turn > 0) close_turn();
  }
  // Every report gives these, so any overflow or assumption in them must be known by now.
  for (const Side& side : c_.game.sides) static_cast<void>(c_.game.strength(side));
  for (const Army& army : c_.game.armies) static_cast<void>(c_.game.men_lost(army));
}

}  // namespace adjutant::replay
