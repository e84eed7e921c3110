// Whatever changes from turn to turn. The sides differ in lightness as well as in colour, and the arms by their signs.

#include <fmt/format.h>

#include <cmath>

#include "scoring/map/sheet.hpp"
#include "scoring/report/render.hpp"

namespace adjutant::map {
namespace {

using Counter = BattleKnowledge::Counter;
using Stage = BattleKnowledge::Stage;

/// A counter's front is to the right.
std::string sign_of(Arm arm, std::size_t colour) {
  switch (arm) {
    case Arm::infantry: return R"(<path d="M-8-14L8 14M8-14L-8 14"/>)";
    case Arm::cavalry: return fmt::format(R"(<path class="m-ink{}" d="M-8-14L8 14H-8z"/>)", colour);
    case Arm::guns: return fmt::format(R"(<circle class="m-ink{}" r="4.5"/>)", colour);
    case Arm::supply: return R"(<path d="M-2-14V14"/>)";
  }
  return {};
}

class Overlay {
 public:
  Overlay(const Sheet& sheet, TurnNumber turn)
      : sheet_(sheet), battle_(sheet.theatre.battle), window_(sheet.window), turn_(turn) {}

  std::string draw(bool is_live) && {
    lifelines();
    for (std::size_t i = 0; i < battle_.counters.size(); ++i) survey(i);
    for (const std::size_t colour : {0U, 1U}) moves(colour);
    for (const auto& [place, hurt] : hurt_) use(hurt > Men(100) ? "burst" : "graze", place);
    for (const Dot& place : gone_) use("gone", place);
    clashes();
    for (const auto& [place, sides] : stacks_) {
      for (const std::size_t side : {0U, 1U}) {
        // Enemies on one hex stand side by side.
        const double aside = sides.at(1 - side).empty() ? 0 : side == 0 ? -8 : 8;
        if (!sides.at(side).empty()) stack(sides.at(side), place + Dot{aside, 0}, is_live);
      }
    }
    prizes();
    return std::move(svg_);
  }

 private:
  void use(std::string_view shape, Dot place, double degrees = 0) {
    svg_ += fmt::format(R"svg(<use href="#{}{}" transform="translate({}){}"/>)svg", sheet_.id, shape, at(place),
                        degrees == 0 ? "" : fmt::format("rotate({:.0f})", degrees));
  }

  void survey(std::size_t index) {
    const Counter& counter = battle_.counters[index];
    const Stage* now = counter.at(turn_);
    const Stage* before = counter.at(turn_ - 1);
    if (now == nullptr || !now->hex || !window_.grown(8).has(*now->hex)) return;
    const Dot place = window_.centre(*now->hex);
    if (now->in_play) stacks_[place].at(counter.side.index).push_back(index);
    if (before == nullptr || before == now || !before->in_play) return;
    if (now->lost > before->lost) hurt_[place] += now->men_lost - before->men_lost;
    if (!now->in_play && counter.end) gone_.insert(place);
    if (counter.arm && before->hex && before->hex != now->hex)
      moves_.at(sheet_.theatre.colour(counter.side)).insert({window_.centre(*before->hex), place});
  }

  void moves(std::size_t colour) {
    if (moves_.at(colour).empty()) return;
    svg_ += fmt::format(R"svg(<g class="m-move m-move{0}" marker-end="url(#{1}head{0})">)svg", colour, sheet_.id);
    for (const auto& [from, to] : moves_.at(colour)) {
      // It stops short of the counter.
      const Dot way = to - from;
      svg_ += fmt::format(R"(<path d="M{}l{}"/>)", at(from), at(way * (1 - 18 / std::hypot(way.x, way.y))));
    }
    svg_ += "</g>";
  }

  void clashes() {
    const auto round = battle_.rounds.find(turn_);
    if (round == battle_.rounds.end()) return;
    for (const auto& [is_melee, ends] : round->second.clashes) {
      const Dot from = window_.centre({ends[0], ends[1]});
      const Dot to = window_.centre({ends[2], ends[3]});
      if (is_melee) use("melee", (from + to) * 0.5);
      if (!is_melee)
        svg_ += fmt::format(R"(<path class="m-shot" stroke-dasharray="1 7" d="M{}L{}"/>)", at(from), at(to));
    }
  }

  void stack(const std::vector<std::size_t>& pieces, Dot place, bool is_live) {
    const Counter* top = nullptr;
    const Counter* leader = nullptr;
    std::size_t units = 0;
    std::vector<std::string> lines;
    for (const std::size_t index : pieces) {
      const Counter& counter = battle_.counters[index];
      const auto strength = counter.at(turn_)->strength;
      lines.push_back(is_live ? std::to_string(index)
                              : escape_html(counter.shown_name()) +
                                    (strength ? ", " + measured(*strength, counter.measure) : ""));
      if (counter.commands && (leader == nullptr || counter.commands < leader->commands)) leader = &counter;
      if (counter.commands) continue;
      ++units;
      if (top == nullptr || counter.men > top->men) top = &counter;
    }
    const Counter& any = battle_.counters[pieces[0]];
    const Hex hex = *any.at(turn_)->hex;
    svg_ += is_live ? fmt::format(R"(<g data-hex="{},{}" data-pieces="{}">)", hex.x, hex.y, joined(lines, " "))
                    : fmt::format("<g><title>{}\n{}</title>", to_string(hex), joined(lines, "\n"));
    const std::size_t colour = sheet_.theatre.colour(any.side);
    if (top != nullptr) {
      const auto facing = top->at(turn_)->facing;
      use(fmt::format("{}{}{}{}", word(top->arm.value_or(Arm::supply)), colour, std::min<std::size_t>(units, 3),
                      facing ? "f" : ""),
          place, facing ? 60.0 * static_cast<double>(ordinal(*facing)) - 60 : -90);
    }
    // A brigade's own officer would only hide it.
    if (leader != nullptr && (top == nullptr || leader->commands < Formation::division))
      use(fmt::format("leader{}", colour), place + (top != nullptr ? Dot{-13, 13} : Dot()));
    svg_ += "</g>";
  }

  void lifelines() {
    for (const BattleKnowledge::Lifeline& line : battle_.lifelines) {
      for (const Hex centre : line.centres) {
        const Window around = Window{centre, centre, window_.even_columns_low}.grown(1);
        const auto ring = neighbours(centre, window_.even_columns_low);
        const std::size_t colour = sheet_.theatre.colour(line.side);
        svg_ += fmt::format(R"(<path class="m-line m-line{}" d="{}"><title>{}{}</title></path>)", colour,
                            outline(
                                around, [&](Hex hex) { return hex == centre || std::ranges::count(ring, hex) > 0; }, 1),
                            escape_html(line.name), line.cut_in.contains(turn_) ? ", held by the enemy" : "");
        if (line.cut_in.contains(turn_)) use("cut", window_.centre(centre));
      }
    }
  }

  void prizes() {
    for (const BattleKnowledge::Prize& prize : battle_.prizes) {
      const auto next = prize.holders.upper_bound(turn_);
      if (!prize.hex || next == prize.holders.begin()) continue;
      const std::optional<SideId>& holder = std::prev(next)->second;
      use(fmt::format("{}{}", prize.is_main ? "main" : "flag", holder ? sheet_.theatre.colour(*holder) : 2),
          window_.centre(*prize.hex));
    }
  }

  const Sheet& sheet_;
  const BattleKnowledge& battle_;
  const Window& window_;
  TurnNumber turn_;
  std::map<Dot, std::array<std::vector<std::size_t>, 2>> stacks_;
  std::array<std::set<Segment>, 2> moves_;
  std::map<Dot, Men> hurt_;
  std::set<Dot> gone_;
  std::string svg_;
};

}  // namespace

std::string counter_shapes(const Sheet& sheet) {
  std::string svg = "<defs>";
  const auto shape = [&](const std::string& name, std::string_view look, double times, std::string_view parts) {
    svg += fmt::format(
        R"svg(<g id="{}{}" class="{}" stroke-width="1.5" stroke-dasharray="none" transform="scale({:.2f})">{}</g>)svg",
        sheet.id, name, look, times, parts);
  };
  const double size = sheet.magnification();
  const double flag_size = std::max(1.0, sheet.scale * 0.62);
  for (const std::size_t colour : {0U, 1U, 2U}) {
    const std::string side = fmt::format("m-side{}", colour);
    // The holder shows in the flag's shape too.
    const std::string cloth = fmt::format(R"(<path class="m-pole" d="M0 0V-42"/><path d="M1-42{}z"/>)",
                                          colour == 1 ? "h26l-9 9 9 9h-26" : "l30 9-30 10");
    shape(fmt::format("flag{}", colour), side, flag_size, cloth);
    shape(fmt::format("main{}", colour), side, flag_size, cloth + R"(<circle cy="-46" r="6" class="m-burst"/>)");
    if (colour == 2) break;
    shape(fmt::format("leader{}", colour), side, size,
          R"(<path d="M0-11l3.2 7.2 7.8.8-5.8 5.2 1.6 7.7L0 6l-6.8 3.9 1.6-7.7L-11-3l7.8-.8z"/>)");
    svg += fmt::format(
        R"(<marker id="{}head{}" viewBox="-3 -2 5 4" markerWidth="5" markerHeight="4" orient="auto"><path class="m-head{}" d="M-3-2L2 0L-3 2z"/></marker>)",
        sheet.id, colour, colour);
    for (const Arm arm : every<Arm>) {
      std::string pile;
      for (const int height : {1, 2, 3}) {
        pile.insert(0, fmt::format(R"(<path d="M{}-14h16v28h-16z"/>)", -4 - 4 * height));
        // From afar, a sign would only pale the counter.
        const std::string counter = pile + (sheet.scale < 3 ? sign_of(arm, colour) : "");
        shape(fmt::format("{}{}{}", word(arm), colour, height), side, size, counter);
        shape(fmt::format("{}{}{}f", word(arm), colour, height), side, size, R"(<path d="M7-7l9 7-9 7z"/>)" + counter);
      }
    }
  }
  const std::string_view burst =
      R"(<path d="M0-27l6 12 13-5-5 13 13 6-13 6 5 14-13-6-6 13-6-13-13 6 5-14-13-6 13-6-5-13 13 5z"/>)";
  shape("burst", "m-burst", size * 1.05, burst);
  shape("graze", "m-burst", size * 0.8, burst);
  shape("gone", "m-gone", size, R"(<path stroke-width="3.5" d="M-8-8l16 16M8-8l-16 16"/>)");
  shape("cut", "m-gone", 1, R"(<path stroke-width="6" d="M-42-42l84 84M42-42l-84 84"/>)");
  shape("melee", "m-gone", size,
        R"(<circle class="m-band" r="10"/><path stroke-width="1.8" d="M-6-6L6 6M6-6L-6 6M1 5l4-4M-1 5l-4-4"/>)");
  return svg + "</defs>";
}

std::string forces(const Sheet& sheet, TurnNumber turn, bool is_live) { return Overlay(sheet, turn).draw(is_live); }

}  // namespace adjutant::map
