#include "scoring/forms/form_book.hpp"

#include <fmt/format.h>

#include "scoring/editor/snapshot.hpp"
#include "scoring/forms/forms.hpp"
#include "scoring/forms/turn_labels.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

std::string need_of(const std::string& list) {
  const std::map<std::string, std::string_view> needs{
      {"congress", "a Congress: seat a Congressman with Appoint"},
      {"officials", "a player who holds an office"},
      {"retired", "a player who has retired"},
      {"captured", "a unit that has been captured"},
      {"parts", "a part that has been detached"},
      {"sites", "a city or an objective: declare one first"},
      {"leaders", "a leader in play: declare one with Leader"},
      {"players", "a player: add one with Player"},
      {"promotable", "a player or a leader"},
      {"sides", "a side: declare one with Side"},
      {"armies", "a side: declare one with Side"},
      {"accounts", "points that a ruling can change, and these rules have none"},
      {"settings", "a setting that may change in play, and these rules have none"}};
  return fmt::format("This needs {}.", needs.contains(list) ? needs.at(list) : "a unit in play: declare one with Unit");
}

}  // namespace

FormBook::FormBook(const Umpire& umpire, const std::string& next_label)
    : umpire_(umpire), game_(umpire.game), all_{{}, turn_lists(umpire)} {
  add_fighting();
  add_orders(next_label);
  add_people();
  add_politics();
  const std::size_t desk_end = all_.forms.size();
  add_rulings();
  add_set_up();
  for (std::size_t i = 0; i < desk_end; ++i) all_.forms[i].is_on_desk = all_.forms[i].family != all_.forms[0].family;
}

std::string FormBook::untimely(const Terms& terms, event::Timing timing) const {
  if (game_.ending && !timing.after_end)
    return "The game is over. To play on, undo its end, or delete the log's `end` line.";
  if (umpire_.open_books().empty() && !timing.before_rules)
    return "This needs the game's rules: choose them with Rules.";
  const std::string_view club = terms.judged_as.empty() ? "" : game_.clubs.judge_of(terms.judged_as).name;
  if (!club.empty() && umpire_.rules(club) == nullptr)
    return fmt::format("This needs the {} rules, which this log does not use.", club);
  if (timing.needs_turn && game_.turn == 0) return "This needs a turn: open one with First turn.";
  if (terms.before_play && game_.turn > 0) return "This belongs before the first turn, and play has begun.";
  return terms.needs;
}

void FormBook::add(Form form, const std::vector<Field>& fields, const std::vector<Slot>& slots, const Terms& terms,
                   event::Timing timing) {
  if (fields.size() != slots.size())
    throw std::logic_error(fmt::format("the form {} needs {} slots", form.key, fields.size()));
  for (std::size_t i = 0; i < fields.size(); ++i) slots[i].lay_out(fields[i], form, all_.lists);
  form.needs = untimely(terms, timing);
  form.is_common = terms.is_common && form.needs.empty();
  for (const Group& group : form.groups) {
    for (const Blank& blank : group.blanks) {
      const bool is_wanted = (blank.required && !group.optional) || (blank.is_alternative && blank.list == "congress");
      if (form.needs.empty() && is_wanted && !blank.list.empty() && blank.kind != Blank::Kind::place &&
          !has(blank.list))
        form.needs = need_of(blank.list);
    }
  }
  all_.lists["forms"].push_back(
      {split(form.lead, ' ').front(), form.key, form.title, joined(mapped(form.groups, &Group::help), " ")});
  all_.forms.push_back(std::move(form));
}

Forms turn_forms(FileReader& files, const InputFile& log, const InputFile& part, const Request& request) {
  Forms found;
  Diagnostics unheard;
  guarded(request, unheard, [&] {
    TurnLabels labels;
    const Snapshot end(files, log, part, UINT32_MAX, request.clubs, [&](Umpire& umpire) { umpire.watch(labels); });
    found = FormBook(end.umpire(), labels.next()).take();
  });
  return found;
}

}  // namespace adjutant::editor
