#include <fmt/format.h>

#include "scoring/mending/guard.hpp"

namespace adjutant::mending {
namespace {

/// What a statement does to one unit or leader.
struct Blow {
  const Piece* piece;
  std::optional<Count> loss;
  std::optional<Fate> fate;

  [[nodiscard]] bool costs(const Gist::Figure& figure) const {
    return loss && std::to_string(loss->value) == figure.digits;
  }
  [[nodiscard]] bool is_counted_in(const Gist::Figure& figure) const {
    return !figure.measure || figure.measure == measure_of(piece->kind);
  }
  [[nodiscard]] bool has_just(const Gist::Figure& figure) const {
    return piece->strength && std::to_string(*piece->strength) == figure.digits && is_counted_in(figure);
  }
  [[nodiscard]] std::string takes_more_than(const Gist::Figure& figure) const {
    return fmt::format("that takes the whole of {}, which has {}, and the line says {}", piece->name,
                       piece->strength ? measured(*piece->strength, measure_of(piece->kind)) : "no stated strength",
                       figure.at);
  }
};

std::vector<Blow> blows_of(const Comparison& c) {
  std::vector<Blow> blows;
  const auto add = [&](const Name& name, std::optional<Count> loss, std::optional<Fate> fate) {
    if (const auto* piece = std::get_if<Piece*>(c.scene.umpire->game.force_names.meant_by(name)))
      blows.push_back({*piece, loss, fate});
  };
  const auto add_all = [&](const event::Parties& parties) {
    for (const event::Party& party : parties.list) add(party.name, party.loss, party.fate);
  };
  std::visit(
      [&]<class E>(const E& e) {
        if constexpr (std::is_same_v<E, event::Fire>) add_all(e.targets);
        if constexpr (std::is_same_v<E, event::Casualties>) add_all(e.parties);
        if constexpr (std::is_same_v<E, event::Capture>) add(e.name, {}, Fate::captured);
        if constexpr (requires { e.attackers; }) {
          add_all(e.attackers);
          add_all(e.defenders);
        }
      },
      c.event);
  return blows;
}

/// Anywhere but in the reason, which may be "for fine work".
bool tells_of_penalty(const Comparison& c, const Gist::Figure& figure) {
  const Span ruling =
      c.line.substr(0, c.line.find(" for ", static_cast<std::size_t>(figure.at.data() - c.line.data())));
  return std::ranges::any_of(gist_of(ruling, c.scene, Naming::exact).words,
                             [&](Span word) { return read_front("punish", word, c.scene).has_value(); });
}

Caveat check_sign(const Comparison& c, const Gist::Figure& typed, const Gist::Figure& written) {
  using enum Gist::Sign;
  const bool is_loss = c.is<event::Fire, event::Melee, event::Battle, event::Casualties, event::Totals>();
  const bool may_be_negative = c.is<event::Adjust, event::ExpectFigure, event::Thresholds, event::Dialog, event::Set,
                                    event::Objective, event::LossPoints, event::Player, event::Reinforce>();
  if (may_be_negative && typed.sign == dash)
    return fmt::format("the dash before {} may or may not be a minus", typed.at);
  if (typed.is_bracketed && (may_be_negative || is_loss))
    return fmt::format("the {} in brackets may be {}", typed.at, is_loss ? "a strength, and no loss" : "negative");
  if (typed.follows_equals && (is_loss || c.is<event::Adjust, event::Reinforce>()))
    return fmt::format("the {} after `=` may be a total, and no change", typed.at);
  const bool is_fall =
      typed.sign == minus || (typed.sign == none && c.is<event::Adjust>() && tells_of_penalty(c, typed));
  if (is_loss ? typed.sign != plus : is_fall == (written.sign == minus)) return std::nullopt;
  return fmt::format("the {} may have the other sign", typed.at);
}

/// `2/69` may be a unit that the log has yet to declare.
bool may_be_unit(const Comparison& c, const Gist::Figure& figure) {
  const auto has_stroke = [](const Directory::Listing* unit) { return unit->name.find('/') != std::string::npos; };
  const bool is_second = figure.at.data() > c.line.data() && *(figure.at.data() - 1) == '/';
  return figure.is_paired && is_second && !figure.is_called_loss &&
         std::ranges::any_of(c.scene.names.like(figure.digits).listings, has_stroke);
}

Caveat check_counted_fate(const Gist::Outcome& fate, const Blow& blow, const Comparison& c) {
  const Gist::Figure& count = fate.count;
  const std::string& name = blow.piece->name;
  if (fate.owner && fate.owner->may_be(name))
    return fmt::format("the {} may be prisoners that {} took, and not its own men", count.at, name);
  if (blow.has_just(count)) {
    if (blow.fate || fate.fate != Fate::captured) return std::nullopt;
    return fmt::format("{} is all that {} has, so the unit itself is captured", count.at, name);
  }
  const bool is_plain_language =
      fate.fate != Fate::captured && c.line.find(fmt::format("loss {} {}", count.at, word(fate.fate))) != Span::npos;
  if (blow.fate == fate.fate && !is_plain_language) return blow.takes_more_than(count);
  if (fate.reach == Gist::Outcome::Reach::unclear)
    return fmt::format("{} may speak of the whole of {}, or of the {}", quote(fate.at), name, count.at);
  return std::nullopt;
}

}  // namespace

Caveat check_figures(const Comparison& c) {
  const std::vector<Blow> blows = blows_of(c);
  std::vector<Gist::Figure> unmatched = c.written.figures;
  for (const Gist::Figure& typed : c.typed.figures) {
    const auto written = std::ranges::find(unmatched, typed.digits, &Gist::Figure::digits);
    if (written != unmatched.end()) {
      if (Caveat caveat = check_sign(c, typed, *written)) return caveat;
      unmatched.erase(written);
    } else if (!c.is<event::Capture>() || blows.empty()) {
      return fmt::format("that leaves out the {}", typed.at);
    } else if (!blows.front().has_just(typed)) {
      return blows.front().takes_more_than(typed);
    }
  }
  const bool is_next_turn = c.is<event::Turn>() && c.typed.figures.empty();
  if (unmatched.empty() || is_next_turn) return std::nullopt;
  return fmt::format("the {} was not typed", unmatched.front().at);
}

Caveat check_losses(const Comparison& c) {
  const std::vector<Blow> blows = blows_of(c);
  for (const Gist::Figure& figure : c.typed.figures) {
    Caveat caveat;
    for (const Blow& blow : blows) {
      if (!blow.costs(figure)) continue;
      const std::string& name = blow.piece->name;
      if (figure.owner && !figure.owner->may_be(*blow.piece)) {
        caveat = fmt::format("the {} may be the loss of {}", figure.at, quote(figure.owner->at));
      } else if (!blow.is_counted_in(figure)) {
        caveat = fmt::format("the {} are {}, and {} is not counted in those", figure.at, word(*figure.measure), name);
      } else if (blow.fate && !figure.is_called_loss && !figure.is_paired && !blow.has_just(figure)) {
        caveat = blow.takes_more_than(figure);
      } else if (figure.is_paired && !figure.is_called_loss && !blow.fate && blow.has_just(figure)) {
        caveat = fmt::format("{} is all that {} has, so it may be its strength", figure.at, name);
      } else if (may_be_unit(c, figure)) {
        caveat = "the two figures may be the name of a unit";
      } else {
        caveat.reset();
        break;
      }
    }
    if (caveat) return caveat;
  }
  return std::nullopt;
}

Caveat check_fates(const Comparison& c) {
  const std::vector<Blow> blows = blows_of(c);
  for (const Gist::Outcome& fate : c.typed.fates) {
    const bool is_counted = fate.reach != Gist::Outcome::Reach::whole;
    const auto blow = std::ranges::find_if(blows, [&](const Blow& each) {
      if (is_counted) return each.costs(fate.count) || (!each.loss && each.fate == fate.fate);
      return each.fate == fate.fate && (!fate.owner || fate.owner->may_be(each.piece->name));
    });
    const bool is_in_keyword =
        fate.fate == Fate::captured && c.is<event::Take, event::Capture, event::Captives, event::ExpectCaptured>();
    if (blows.empty() && (is_in_keyword || c.keeps(fate.at))) continue;
    if (blow == blows.end()) {
      return fate.owner ? fmt::format("it may be {} that was {}", quote(fate.owner->at), word(fate.fate))
                        : fmt::format("that leaves out {}", quote(fate.at));
    }
    if (Caveat caveat = is_counted ? check_counted_fate(fate, *blow, c) : std::nullopt) return caveat;
  }
  for (const Blow& blow : blows) {
    if (blow.fate && !c.is<event::Capture>() &&
        std::ranges::count(c.typed.fates, *blow.fate, &Gist::Outcome::fate) == 0)
      return fmt::format("{} is only a guess", quote(word(*blow.fate)));
  }
  return std::nullopt;
}

}  // namespace adjutant::mending
