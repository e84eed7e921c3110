#pragma once

#include "scoring/forms/layout.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::editor {

/// Every statement's form, as a game stands at the end of its log.
class FormBook {
 public:
  /// `next_label` is the likely time or date of the next turn.
  FormBook(const Umpire& umpire, const std::string& next_label);
  Forms take() { return std::move(all_); }

 private:
  struct Terms {
    bool is_common = false;
    std::string keyword;         ///< If it is not the form's key.
    std::string_view judged_as;  ///< As the rule book lists it that it needs.
    bool before_play = false;
    std::string needs;  ///< Of its own.
  };

  /// There must be a slot for each of the event's fields.
  template <class E>
  void add(const std::string& key, std::string title, Terms terms, const std::vector<Slot>& slots) {
    std::vector<Field> fields;
    add_fields<E>(fields);
    if constexpr (requires { E::judged_as; }) terms.judged_as = E::judged_as;
    const bool is_indented =
        !event::OneOf<E, event::Turn, event::End> && !event::timing_of<E>.in_no_turn && game_.turn > 0;
    add({key, std::move(title), {}, (is_indented ? "  " : "") + or_else(terms.keyword, key), family_}, fields, slots,
        terms, event::timing_of<E>);
  }
  void add(Form form, const std::vector<Field>& fields, const std::vector<Slot>& slots, const Terms& terms,
           event::Timing timing);
  /// Why this is not the game, or the moment, for it.
  [[nodiscard]] std::string untimely(const Terms& terms, event::Timing timing) const;
  [[nodiscard]] bool has(const std::string& list) const {
    return all_.lists.contains(list) && !all_.lists.at(list).empty();
  }

  // catalogue.cpp
  void add_fighting();
  void add_orders(const std::string& next_label);
  void add_people();
  void add_politics();
  void add_rulings();
  void add_set_up();

  const Umpire& umpire_;
  const Game& game_;
  Forms all_;
  std::string family_;
};

/// What the forms offer: only what is in play.
Lists turn_lists(const Umpire& umpire);

}  // namespace adjutant::editor
