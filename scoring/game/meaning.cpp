
#include <forward_list>

#include "parser/language/fields.hpp"
#include "parser/language/values.hpp"
#include "scoring/game/names.hpp"
#include "scoring/game/references.hpp"

namespace adjutant {
namespace {

/// A statement that was refused may name what the game lacks.
struct NotInGame {};

template <class T>
const T& in_game(const T* found) {
  if (found == nullptr) throw NotInGame();
  return *found;
}

/// Writes each field with a mark after it, so that no two statements give the same text. A field of a type that it does
/// not know cannot compile.
class MeaningWriter {
 public:
  MeaningWriter(const Event& event, const Game& game) : event_(event), game_(game) {}

  template <class Struct>
  void write(Struct e) {
    spell_out(e);
    event::each_field(e, [this](const auto& field) {
      put(field);
      text += mark::field;
    });
  }

  std::string text;

 private:
  // What a statement leaves unsaid is filled in, and what is only its wording is evened out.
  void spell_out(const auto& /*plain*/) {}
  void spell_out(event::Army& e) { e.of = name_of(game_.sides[side_of(force(e.name))]); }
  static void spell_out(event::Side& e) { e.nations.clear(); }
  void spell_out(event::Leader& e) {
    e.of = name_of(game_.armies[piece(e.name).army]);
    e.unconfirmed = false;
  }
  void spell_out(event::Unit& e) {
    e.kind = piece(e.name).kind;
    e.unconfirmed = false;
    e.of = name_of(game_.armies[piece(e.name).army]);
  }
  void spell_out(event::Player& e) {
    const Player& player = **game_.player_names.find(e.name);
    e.of = player.army ? name_of(game_.armies[*player.army]) : name_of(game_.sides[player.side]);
    e.no_party = false;
  }
  static void spell_out(event::Transfer& e) { e.no_party = false; }
  static void spell_out(event::Objective& e) { e.points = e.points.value_or(Amount{}); }
  void spell_out(event::LossPoints& e) {
    text += (value_of(std::exchange(e.points, {})) / (e.per ? e.per->value : 1)).exact() + mark::field;
    e.per.reset();
  }
  void spell_out(event::ExpectFigure& e) { text += std::to_string(e.amount.decimals) + mark::field; }
  void spell_out(event::Rename& e) {
    text += e.to.name.key() + mark::field;
    e = {.to = e.to};
  }
  void spell_out(event::Captives& e) {
    const Piece& all = game_.captives.back().as_piece;
    e.of = name_of(game_.armies[all.army]);
    e.way = all.exit->way;
  }
  void spell_out(event::Fire& e) {
    if (e.firers.empty()) e.firers = {name_of(in_game(only_enemy(game_, piece(e.targets.list.front().name).side)))};
    put_charged(e.firers.front());
  }
  void spell_out(event::OneOf<event::Melee, event::Battle> auto& e) {
    const bool won = e.winner && !e.winner->is_none();
    e.winner = won ? name_of(game_.sides[side_of(force(*e.winner))]) : Name();
    e.said_draw = false;
  }
  void spell_out(event::Parties& parties) {
    for (event::Party& party : parties.list) {
      const bool leader = piece(party.name).is_leader();
      party.loss = party.loss.value_or(Count{});
      party.is_bare_number = false;
      party.surrounded = party.surrounded || parties.all_surrounded;
      party.isolated = party.isolated || (parties.all_isolated && !leader);
      if (party.fate && !leader) party.fate = Fate::destroyed;
    }
    parties.all_surrounded = parties.all_isolated = false;
    put_charged(parties.list.front().name);
  }

  /// The order of a list matters only for the army of its first name, which is charged with the enemy's losses.
  void put_charged(const Name& first) {
    const auto* piece = std::get_if<Piece*>(game_.force_names.meant_by(first));
    put(piece != nullptr ? name_of(game_.armies[(*piece)->army]) : ForceName(first));
    text += mark::field;
  }

  [[nodiscard]] const Game::Force& force(const Name& name) const { return in_game(game_.force_names.meant_by(name)); }
  [[nodiscard]] const Piece& piece(const Name& name) const { return *in_game(std::get_if<Piece*>(&force(name))); }
  ForceName name_of(const Named& thing) { return Name{spellings_.emplace_front(in_quotes(thing.name))}; }

  // No rule reads these.
  void put(const event::OneOf<Label, Span, Spanned<Measure>> auto& /*wording*/) {}

  void put(const Name& words) { text += words.key(); }
  void put(const ForceName& name) { put(Realm::force, name); }
  void put(const PlayerName& name) { put(Realm::player, name); }
  void put(const SiteName& name) { put(Realm::site, name); }
  void put(const AnyName& name) { put(realm_of_any_name(event_, game_), name); }
  void put(Realm realm, const Name& name) {
    if (!name.at.empty()) text += name.is_none() ? "\x1E" : reference(realm, name, game_);
  }
  void put(const StateOrBloc& seat) {
    text += spaced(unicode::folded(state_letters(seat.text()).value_or(seat.key())));
  }
  void put(const Place& place) {
    const Name* name = std::get_if<Name>(&place);
    text += name != nullptr ? place_reference(*name, game_) : to_string(std::get<Hex>(place));
  }
  void put(const std::variant<Kind, Rank>& what) {
    std::visit([this](const auto& one) { this->put(one); }, what);
  }
  void put(const event::OneOf<Hex, Kind> auto& value) { text += to_string(value); }
  void put(const event::OneOf<bool, std::int64_t> auto& number) { text += std::to_string(number); }
  void put(const Amount& amount) { text += value_of(amount).exact(); }
  void put(const event::Part auto& part) { write(part); }

  template <class Enum>
  requires std::is_enum_v<Enum>
  void put(const Enum& value) { text += word(value); }
  template <class T>
  requires(!std::is_same_v<T, Measure>) void put(const Spanned<T>& typed) { put(typed.value); }
  template <class T>
  void put(const std::optional<T>& value) {
    if (value) put(*value);
  }
  template <class T, std::size_t Size>
  void put(const std::array<T, Size>& values) {
    for (const T& value : values) {
      put(value);
      text += mark::field;
    }
  }
  template <class Enum, class T>
  void put(const EnumMap<Enum, T>& map) {
    put(map.values);
  }
  template <class Items>
  requires requires(Items list) { list.capacity(); }
  void put(const Items& list) {
    std::string before = std::exchange(text, {});
    std::vector<std::string> items;
    for (const auto& item : list) {
      put(item);
      items.push_back(std::exchange(text, {}));
    }
    text = std::move(before) + in_any_order(std::move(items));
  }

  const Event& event_;
  const Game& game_;
  std::forward_list<std::string> spellings_;
};

/// Each player's record has seals, addresses and a date of its own.
template <class E>
constexpr bool means_something = !event::timing_of<E>.in_no_turn &&
                                 !event::OneOf<E, event::Unreadable, event::Format, event::Include, event::Grouping>;

bool says_nothing(const auto& /*e*/) { return false; }
bool says_nothing(const event::Captives& e) { return e.count.value == 0; }
bool says_nothing(const event::Game& e) {
  return !e.id && !e.turns && e.map == MapSize::full && !e.maneuver && !e.date;
}

}  // namespace

std::string meaning(const Event& event, const Game& game) {
  MeaningWriter writer(event, game);
  std::visit(
      [&]<class E>(const E& e) {
        if constexpr (means_something<E>) {
          if (!says_nothing(e)) writer.write(e);
        }
      },
      event);
  return writer.text.empty() ? std::string() : std::to_string(event.index()) + ':' + writer.text;
}

std::optional<std::string> meaning_if_refused(const Event& event, const Game& game) {
  // These are told from what they did to the game.
  const bool needs_its_effect = std::visit(
      []<class E>(const E& /*e*/) {
        return event::Declares<E> || event::OneOf<E, event::Captives, event::LossPoints, event::Unreadable>;
      },
      event);
  try {
    return needs_its_effect ? std::nullopt : std::optional(meaning(event, game));
  } catch (const NotInGame&) {
    return std::nullopt;
  }
}

}  // namespace adjutant
