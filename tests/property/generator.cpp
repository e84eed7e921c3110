#include "tests/property/generator.hpp"

#include <fmt/format.h>

#include <random>

#include "parser/text/words.hpp"

namespace adjutant::test {
namespace {

struct Nation {
  std::string side;
  std::array<std::string, 2> parties;
  std::array<std::string, 4> policies;
  std::array<std::string, 2> states;
};

struct Troop {
  std::string name;
  int strength;
  int ship_value;  ///< 0 on land.
};

class Generator {
 public:
  explicit Generator(const Recipe& recipe) : recipe_(recipe), random_(recipe.seed) {
    if (recipe.swapped) std::swap(nations_[0], nations_[1]);
  }

  GeneratedGame run() && {
    say("rules nhwc tiller acwgc cwol");
    say("thresholds -900 -100 100 900");
    say("loss-points infantry 2 per 25");
    say("loss-points cavalry 9 per 25");
    for (const int side : {0, 1}) set_up(side);
    say(fmt::format("city town level 3 held {}", nations_[0].side));
    game_.first_turn_line = game_.lines.size();
    say("turn 1");
    for (int i = 0; i < recipe_.events; ++i) play(pick(2));
    if (pick(2) == 0) say("end");
    return game_;
  }

 private:
  int pick(std::size_t choices) { return static_cast<int>(random_() % choices); }
  template <class Items>
  auto& any(Items& items) {
    return items[pick(items.size())];
  }
  void say(std::string line) { game_.lines.push_back(std::move(line)); }
  std::string player(int side) { return fmt::format("p{}{}", side, pick(5)); }
  std::string post(int side) { return pick(5) == 0 ? "none" : player(side); }

  void set_up(int side) {
    Nation& nation = nations_[side];
    const std::array<std::string, 3> ranks{"colonel", "major-general", "general"};
    const std::array<std::string, 3> kinds{"infantry battalion", "guard infantry regiment", "cavalry regiment"};
    say(fmt::format("side {}{}", nation.side, side == 0 ? " first" : ""));
    for (int i = 0; i < 5; ++i) {
      const bool political = pick(3) == 0 && recipe_.backgrounds;
      say(fmt::format("player p{}{} party {} rank {}{}", side, i, any(nation.parties), any(ranks),
                      political ? " background political" : ""));
    }
    say(fmt::format("unit aq{} army-hq co {}", side, post(side)));
    say(fmt::format("unit cq{0} corps-hq co {1} aq aq{0}", side, post(side)));
    for (int i = 0; i < 24; ++i) {
      const Troop& troop =
          troops_[side].emplace_back(Troop{fmt::format("u{}/{}", side, i), 200 + pick(3000), i % 8 == 0 ? 50 : 0});
      say(fmt::format("unit {} {} men {} state {} co {} cq cq{}", troop.name,
                      troop.ship_value > 0 ? "ship SL" : any(kinds), troop.strength, any(nation.states), post(side),
                      side));
    }
  }

  /// Lists some of a side's units with their losses, and books what those cost it and would earn a winner.
  std::string parties(int side, Fraction& prize) {
    std::vector<Troop>& troops = troops_[side];
    std::vector<std::string> list;
    const std::size_t wanted = pick(10) == 0 ? 19 : 1 + pick(3);
    for (std::size_t i = pick(troops.size() / 4 + 1); i < troops.size() && list.size() < wanted; ++i) {
      Troop& troop = troops[i];
      const int lost =
          pick(25) == 0 && troops.size() > 8 && wanted < 4 ? troop.strength : std::min(pick(200), troop.strength - 1);
      const bool sunk = lost == troop.strength && troop.ship_value > 0;
      list.push_back(fmt::format("{} loss {}", troop.name, lost));
      game_.military_pots[side] = game_.military_pots[side] - (sunk ? Fraction(troop.ship_value) : Fraction(lost, 15));
      prize = prize + (sunk ? Fraction(troop.ship_value) : troop.ship_value > 0 ? Fraction() : Fraction(lost, 5));
      troop.strength -= lost;
    }
    std::erase_if(troops, [](const Troop& troop) { return troop.strength == 0; });
    return joined(list, ", ");
  }

  void fight(int side, bool battle) {
    Fraction prize;
    Fraction unpaid;
    const std::string winners = parties(side, unpaid);
    say(fmt::format("{} {} vs {} winner {}", battle ? "battle" : "melee", winners, parties(1 - side, prize),
                    nations_[side].side));
    if (battle) game_.military_pots[side] = game_.military_pots[side] + prize;
  }

  void take_town() {
    const bool defended = pick(2) == 0;
    if (defended) game_.military_pots[holder_] = game_.military_pots[holder_] - 150;
    const std::string against = defended ? fmt::format("cq{}", holder_) : "none";
    holder_ = 1 - holder_;
    game_.military_pots[holder_] = game_.military_pots[holder_] + 150;
    say(fmt::format("take town by {}{} against {}", nations_[holder_].side,
                    pick(2) == 0 ? fmt::format(" with cq{0}, aq{0}", holder_) : "", against));
  }

  void play(int side) {
    Nation& nation = nations_[side];
    const std::array<std::string, 3> marks{"unsupplied", "out-of-command", "isolated"};
    const std::array<std::string, 4> offices{"president", "secwar", "governor " + nation.states[0],
                                             "congressman " + nation.states[1]};
    const std::string unit = any(troops_[side]).name;
    Fraction unpaid;
    switch (pick(11)) {
      case 0: return say(fmt::format("turn {}", turn_ += 1 + pick(3)));
      case 1: return say(fmt::format("fire {} at {}", unit, parties(1 - side, unpaid)));
      case 2: return fight(side, false);
      case 3: return take_town();
      case 4: return say(fmt::format("vote {} {} yes {} no 3", nation.side, any(nation.policies), pick(8)));
      case 5: return say(fmt::format("{} {} {}", pick(2) == 0 ? "mark" : "clear", unit, any(marks)));
      case 6: return say(fmt::format("appoint {} {}", player(side), any(offices)));
      case 7: return say(fmt::format("assign {} co {}", pick(2) == 0 ? unit : fmt::format("cq{}", side), post(side)));
      case 8: return say(fmt::format("move {} to ({},{})", unit, pick(9), pick(9)));
      default: return fight(side, true);
    }
  }

  Recipe recipe_;
  std::mt19937 random_;
  std::array<Nation, 2> nations_{
      {{"union", {"republican", "war-democrat"}, {"draft", "emancipation", "usct", "contraband"}, {"NY", "OH"}},
       {"confederate", {"nationalist", "states-righter"}, {"draft", "embargo", "cargo", "slave-labor"}, {"VA", "GA"}}}};
  std::array<std::vector<Troop>, 2> troops_;
  GeneratedGame game_;
  int turn_ = 1;
  int holder_ = 0;
};

}  // namespace

std::string GeneratedGame::text() const { return joined(lines, "\n") + "\n"; }

GeneratedGame generate(const Recipe& recipe) { return Generator(recipe).run(); }

}  // namespace adjutant::test
