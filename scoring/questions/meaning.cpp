#include "scoring/questions/meaning.hpp"

#include "parser/states.hpp"
#include "scoring/lookup.hpp"
#include "scoring/questions/references.hpp"

namespace adjutant {
namespace event {
namespace {

/// A statement that was refused may name what the game lacks.
struct NotInGame {};

template <class T>
const T& in_game(const T* found) {
  if (found == nullptr) throw NotInGame();
  return *found;
}

/// Writes each value with a mark after it, so that no two lists of values give the same text.
class Writer {
 public:
  Writer(const Event& event, const adjutant::Game& game) : event_(event), game_(game) {}

  template <class... Values>
  void operator()(const Values&... values) {
    ((put(values), text += mark::field), ...);
  }

  [[nodiscard]] const adjutant::Game& game() const { return game_; }
  [[nodiscard]] const Piece& piece(const Name& name) const {
    return *in_game(std::get_if<Piece*>(game_.force_names.meant_by(name)));
  }
  [[nodiscard]] std::string army(ArmyId id) const { return reference(Realm::force, game_.armies[id]); }
  [[nodiscard]] std::string side(SideId id) const { return reference(Realm::force, game_.sides[id]); }

  /// The order of a list matters only for the army of its first name, which is charged with the enemy's losses.
  [[nodiscard]] std::string charged(const Name& first) const {
    const auto* piece = std::get_if<Piece*>(game_.force_names.meant_by(first));
    return piece != nullptr ? army((*piece)->army) : reference(Realm::force, first, game_);
  }

  std::string text;

 private:
  void put(const std::string& value) { text += value; }
  void put(bool value) { text += value ? '1' : '0'; }
  void put(const Name& name) {
    text += name.is_none() ? "\x1E" : reference(realm_of(name, event_, game_), name, game_);
  }
  void put(const Amount& amount) { text += value_of(amount).exact(); }
  void put(const Count& count) { text += std::to_string(count.value); }
  void put(Hex hex) { text += to_string(hex); }
  void put(const Place& place) {
    const Name* name = std::get_if<Name>(&place);
    if (name == nullptr) return put(std::get<Hex>(place));
    text += place_reference(*name, game_);
  }
  void put(const event::Share& share) { (*this)(share.role, share.percent); }

  void put(const Parties& parties) {
    List<Party> list = parties.list;
    for (Party& party : list) {
      const bool leader = piece(party.name).is_leader();
      party.surrounded = party.surrounded || parties.all_surrounded;
      party.isolated = party.isolated || (parties.all_isolated && !leader);
      if (party.fate && !leader) party.fate = Fate::destroyed;
    }
    (*this)(charged(list.front().name));
    put_in_any_order(list);
  }
  void put(const Party& p) {
    (*this)(p.name, p.loss.value_or(Count{}), p.fate, p.surrounded, p.isolated, p.routed, p.disordered);
  }

  template <class Enum>
  requires std::is_enum_v<Enum>
  void put(Enum value) { text += word(value); }
  template <class T>
  void put(const Spanned<T>& typed) {
    put(typed.value);
  }
  template <class T>
  void put(const std::optional<T>& value) {
    if (value) put(*value);
  }
  template <class Enum, class T>
  void put(const EnumMap<Enum, T>& map) {
    for (const T& value : map.values) (*this)(value);
  }
  template <class T>
  void put(const List<T>& list) {
    put_in_any_order(list);
  }
  template <class T>
  void put(const std::vector<T>& list) {
    put_in_any_order(list);
  }

  template <class Items>
  void put_in_any_order(const Items& list) {
    std::vector<std::string> items;
    for (const auto& item : list) {
      Writer one(event_, game_);
      one.put(item);
      items.push_back(std::move(one.text));
    }
    text += in_any_order(std::move(items));
  }

  const Event& event_;
  const adjutant::Game& game_;
};

std::optional<std::string> seat_key(const std::optional<Name>& seat) {
  if (!seat) return std::nullopt;
  return spaced(unicode::folded(state_letters(seat->text()).value_or(seat->key())));
}

void write(Writer& /*w*/, const Unreadable& /*e*/) {}
void write(Writer& /*w*/, const Format& /*e*/) {}
void write(Writer& /*w*/, const Include& /*e*/) {}
// Each player's record has seals, addresses and a date of its own.
void write(Writer& /*w*/, const Seal& /*e*/) {}
void write(Writer& /*w*/, const Email& /*e*/) {}
void write(Writer& /*w*/, const Date& /*e*/) {}
void write(Writer& w, const event::Game& e) {
  if (e.id || e.turns || e.map != MapSize::full || e.maneuver || e.date) w(e.id, e.turns, e.map, e.maneuver, e.date);
}
void write(Writer& w, const Rules& e) { w(e.names); }
void write(Writer& w, const Set& e) { w(e.key, e.number, e.choice, e.shares); }
void write(Writer& w, const event::Side& e) { w(e.name, e.first, e.men); }
void write(Writer& w, const event::Army& e) { w(e.name, w.side(side_of(*w.game().force_names.find(e.name))), e.men); }
void write(Writer& w, const Unit& e) {
  w(e.name, to_string(w.piece(e.name).kind), w.army(w.piece(e.name).army), e.strength, e.at, e.facing,
    seat_key(e.state), e.posts);
}
void write(Writer& w, const Leader& e) {
  w(e.name, e.rank, w.army(w.piece(e.name).army), e.commands, e.command, e.leadership, e.at);
}
void write(Writer& w, const event::Player& e) {
  const adjutant::Player& player = **w.game().player_names.find(e.name);
  w(e.name, player.army ? w.army(*player.army) : w.side(player.side), e.party, e.rank, seat_key(e.state), e.background,
    e.score);
}
void write(Writer& w, const City& e) { w(e.name, e.level, e.at, seat_key(e.state), e.held); }
void write(Writer& w, const Objective& e) { w(e.name, e.points.value_or(Amount{}), e.at, e.held, e.main); }
void write(Writer& w, const Loc& e) { w(e.name, e.of, e.centres); }
void write(Writer& w, const Thresholds& e) { w(e.values[0], e.values[1], e.values[2], e.values[3]); }
void write(Writer& w, const LossPoints& e) {
  w(e.of, e.arm, (value_of(e.points) / (e.per ? e.per->value : 1)).exact(), e.unconfirmed);
}
void write(Writer& w, const Turn& e) { w(e.number); }
void write(Writer& w, const Fire& e) {
  if (!e.firers.empty()) return w(w.charged(e.firers.front()), e.firers, e.targets);
  const std::string enemy = w.army(in_game(only_enemy(w.game(), w.piece(e.targets.list.front().name).side)).id);
  w(enemy, in_any_order({enemy}), e.targets);
}
void write(Writer& w, const Clash& e) {
  const bool won = e.winner && !e.winner->is_none();
  w(e.attackers, e.defenders, won ? w.side(side_of(in_game(w.game().force_names.meant_by(*e.winner)))) : std::string());
}
void write(Writer& w, const Battle& e) {
  write(w, static_cast<const Clash&>(e));
  w(e.at);
}
void write(Writer& w, const Casualties& e) { w(e.parties, e.by); }
void write(Writer& w, const Capture& e) { w(e.name, e.by, e.way); }
void write(Writer& w, const Captives& e) {
  if (e.count.value == 0) return;
  const Piece& all = w.game().captives.back().as_piece;
  w(e.count, all.what(), w.army(all.army), e.by, all.exit->way);
}
void write(Writer& w, const Recapture& e) { w(e.unit, e.strength); }
void write(Writer& w, const Dialog& e) { w(e.objectives, e.losses, e.enemy_losses, e.total); }
void write(Writer& w, const Totals& e) { w(e.army, e.lost, e.by); }
void write(Writer& w, const Take& e) { w(e.site, e.by, e.with, e.against, e.against_none); }
void write(Writer& w, const Vote& e) {
  w(e.side, e.policy, e.outcome, e.repeal, e.yes, e.no, e.vetoed, e.ayes, e.noes, e.abstainers);
}
void write(Writer& w, const Move& e) { w(e.names, e.to, e.facing); }
void write(Writer& w, const Withdraw& e) { w(e.names); }
void write(Writer& w, const Reinforce& e) { w(e.unit, e.strength); }
void write(Writer& w, const Detach& e) { w(e.name, e.from, e.strength); }
void write(Writer& w, const Rejoin& e) { w(e.name); }
void write(Writer& w, const Mark& e) { w(e.units, e.status, e.on); }
void write(Writer& w, const Assign& e) { w(e.units, e.posts); }
void write(Writer& w, const Appoint& e) { w(e.player, e.office, seat_key(e.seat)); }
void write(Writer& w, const Dismiss& e) { w(e.player, e.office, seat_key(e.seat)); }
void write(Writer& w, const Promote& e) { w(e.name, e.rank); }
void write(Writer& w, const JoinParty& e) { w(e.player, e.party, e.no_party); }
void write(Writer& w, const Merge& e) { w(e.unit, e.into); }
void write(Writer& w, const Rename& e) { w(e.to.name, e.to.name.key()); }
void write(Writer& w, const Transfer& e) { w(e.player, e.to, e.party); }
void write(Writer& w, const Retire& e) { w(e.player); }
void write(Writer& w, const Reinstate& e) { w(e.player); }
void write(Writer& w, const Replace& e) { w(e.player, e.successor); }
void write(Writer& w, const Note& e) { w(e.text, e.is_public, e.side); }
void write(Writer& w, const Adjust& e) { w(e.book, e.owner, e.amount, e.source, e.why); }
void write(Writer& w, const ExpectFigure& e) { w(e.book, e.owner, value_of(e.amount).fixed(e.amount.decimals)); }
void write(Writer& w, const ExpectStrength& e) { w(e.unit, e.strength); }
void write(Writer& w, const ExpectLevel& e) { w(e.level); }
void write(Writer& w, const ExpectCaptured& e) { w(e.name); }
void write(Writer& w, const Declare& e) { w(e.result, e.by, e.against); }
void write(Writer& w, const End& e) { w(e.result, e.by, e.midturn, e.why); }

}  // namespace
}  // namespace event

std::string meaning(const Event& event, const Game& game) {
  event::Writer writer(event, game);
  std::visit([&](const auto& e) { write(writer, e); }, event);
  return writer.text.empty() ? std::string() : std::to_string(event.index()) + ':' + writer.text;
}

std::optional<std::string> meaning_if_refused(const Event& event, const Game& game) {
  // These are told from what they did to the game.
  const bool needs_its_effect = std::visit(
      []<class E>(const E& /*e*/) {
        return std::is_base_of_v<event::Declaration, E> || std::is_same_v<E, event::Captives> ||
               std::is_same_v<E, event::LossPoints> || std::is_same_v<E, event::Unreadable>;
      },
      event);
  try {
    return needs_its_effect ? std::nullopt : std::optional(meaning(event, game));
  } catch (const event::NotInGame&) {
    return std::nullopt;
  }
}

}  // namespace adjutant
