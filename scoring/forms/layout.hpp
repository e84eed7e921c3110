#pragma once

#include "parser/language/fields.hpp"
#include "parser/text/codes.hpp"
#include "scoring/blanks/form.hpp"

/// A form from an event's own fields. A field's type says what kind of blank it is, and a `Slot` gives it its words.
namespace adjutant::editor {

struct Field {
  Blank::Kind kind{};
  std::string list;
  std::span<const Keyword> keywords;
  bool required = true;
  bool repeats = false;
  bool is_parties = false;
};

template <class T>
void add_fields(std::vector<Field>& fields, Field field = {}) {
  using enum Blank::Kind;
  using event::OneOf;
  const auto add = [&](Blank::Kind kind, std::string list = {}) {
    field.kind = kind;
    field.list = std::move(list);
    fields.push_back(field);
  };
  if constexpr (OneOf<T, Count, EnumMap<Arm, std::optional<Count>>>) {
    add(count);
  } else if constexpr (OneOf<T, Amount, std::array<Amount, 4>>) {
    add(amount);
  } else if constexpr (OneOf<T, ForceName, AnyName, PlayerName, SiteName>) {
    add(pick, OneOf<T, PlayerName> ? "players" : OneOf<T, SiteName> ? "sites" : "units");
  } else if constexpr (OneOf<T, StateOrBloc, Kind, std::variant<Kind, Rank>>) {
    add(menu, OneOf<T, StateOrBloc> ? "states" : OneOf<T, Kind> ? "kinds" : "captives");
  } else if constexpr (OneOf<T, Name, Label, Span>) {
    add(text);
  } else if constexpr (OneOf<T, Place, Hex>) {
    OneOf<T, Place> ? add(place, "places") : add(hex);
  } else if constexpr (OneOf<T, bool>) {
    field.required = false;
    add(tick);
  } else if constexpr (OneOf<T, event::Parties>) {
    field.is_parties = field.repeats = true;
    add(pick, "pieces");
  } else if constexpr (std::is_enum_v<T>) {
    field.keywords = keywords<T>;
    add(menu);
  } else if constexpr (requires { typename T::value_type; }) {
    constexpr bool is_list = requires(T list) { list.capacity(); };
    field.repeats = field.repeats || is_list;
    field.required = field.required && is_list;
    add_fields<typename T::value_type>(fields, field);
  } else if constexpr (requires { requires std::is_enum_v<decltype(T::value)>; }) {
    add_fields<decltype(T::value)>(fields, field);
  } else {
    const T whole{};
    event::each_field(whole, [&]<class Part>(const Part& /*part*/) { add_fields<Part>(fields, field); });
  }
}

/// How one field is asked for. One with no key is not asked for.
class Slot {
 public:
  Slot() = default;
  /// `key` is "group.blank", or a blank in the group before. Drafts are stored under these, so they never change.
  /// `word` stands before the value. With `|` in all three, the field has several blanks.
  Slot(std::string key, std::string label, std::string word = {}) : key_(std::move(key)), word_(std::move(word)) {
    blank_.label = std::move(label);
  }

  Slot pick(std::string list) { return set(blank_.list, std::move(list)); }
  Slot menu(std::string list) { return pick(std::move(list)).as(Blank::Kind::menu); }
  Slot as(Blank::Kind kind) { return set(kind_, kind); }
  Slot with(std::string group) { return set(blank_.with, std::move(group)); }
  Slot against(std::string group) { return set(blank_.against, std::move(group)); }
  Slot hint(std::string words) { return set(blank_.hint, std::move(words)); }
  Slot initial(std::string value) { return set(blank_.initial, std::move(value)); }
  Slot help(std::string words) { return set(help_, std::move(words)); }
  Slot answers(Code error) { return set(blank_.answers, error.id); }
  Slot needed(bool is_needed = true) { return set(required_, is_needed); }
  Slot optional() { return needed(false); }
  Slot alternative() { return set(blank_.is_alternative, true).optional(); }
  Slot for_units() { return set(blank_.only_for, Blank::For::unit); }
  Slot between(std::string words) { return set(between_, std::move(words)); }
  /// Of a list of those who fought: the ticks beside each, and whether one loss may be given for all.
  Slot ticks(std::vector<Blank> blanks, bool is_stack = false) {
    is_stack_ = is_stack;
    return set(ticks_, std::move(blanks));
  }
  Slot when(bool is_asked) { return is_asked ? *this : Slot(); }

  /// An enum's keywords become a list of their own.
  void lay_out(const Field& field, Form& form, Lists& lists) const;

 private:
  Slot set(auto& part, auto value) {
    part = std::move(value);
    return *this;
  }

  std::string key_;
  std::string word_;
  Blank blank_;
  std::optional<Blank::Kind> kind_;
  std::optional<bool> required_;
  std::string help_;
  std::string between_ = ", ";
  std::vector<Blank> ticks_;
  bool is_stack_ = false;
};

}  // namespace adjutant::editor
