#include "scoring/forms/layout.hpp"

#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"
#include "scoring/blanks/scribe.hpp"

namespace adjutant::editor {
namespace {

Group& group_of(Form& form, const std::string& key) {
  const auto found = std::ranges::find(form.groups, key, &Group::key);
  return found != form.groups.end() ? *found : form.groups.emplace_back(Group{.key = key, .optional = true});
}

/// What befell a unit or leader.
void add_outcomes(Group& group, bool only_leaders) {
  using enum Blank::Kind;
  using enum Blank::For;
  if (only_leaders) return group.blanks.push_back({"fate", "Fate", menu, "{}", true, "leader-fates"});
  group.blanks.insert(
      group.blanks.end(),
      {{.key = "loss", .label = "Loss", .kind = count, .pattern = "loss {}", .only_for = unit},
       {.key = "unit-fates", .label = "Outcome", .kind = menu, .list = "unit-fates", .only_for = unit},
       {.key = "leader-fates", .label = "Outcome", .kind = menu, .list = "leader-fates", .only_for = leader}});
}

}  // namespace

void Slot::lay_out(const Field& field, Form& form, Lists& lists) const {
  if (key_.empty()) return;
  const std::size_t dot = key_.find('.');
  Group& group = group_of(form, dot != std::string::npos ? key_.substr(0, dot)
                                : form.groups.empty()    ? form.key
                                                         : form.groups.back().key);
  const bool opens_rows = field.repeats && group.blanks.empty();
  const std::vector<std::string> keys = split(key_.substr(dot + 1), '|');
  const std::vector<std::string> labels = split(blank_.label, '|');
  for (std::size_t i = 0; i < keys.size(); ++i) {
    Blank& blank = group.blanks.emplace_back(blank_);
    blank.key = keys[i];
    blank.label = labels.at(i);
    blank.kind = kind_.value_or(field.kind);
    if (blank.list.empty() && !kind_) blank.list = field.list;
    const std::string word = opens_rows ? "" : keys.size() > 1 && !word_.empty() ? split(word_, '|').at(i) : word_;
    blank.pattern = blank.kind == Blank::Kind::tick ? word : word.empty() ? "{}" : word + " {}";
    const bool is_wanted = required_.value_or(field.required);
    blank.required = is_wanted || field.repeats;
    group.optional = group.optional && !is_wanted;
    if (!blank.list.empty() || field.keywords.empty()) continue;
    blank.list = form.key + ' ' + blank.key;
    lists[blank.list] = mapped(field.keywords, [](const Keyword& each) { return keyword_choice(each.text); });
  }
  if (!help_.empty()) group.help = help_;
  if (!opens_rows) return;
  group.lead = word_;
  group.between = between_;
  group.more = "Another " + unicode::folded(blank_.label);
  if (!field.is_parties) return;
  group.blanks.front().with = group.key;
  add_outcomes(group, blank_.list == "leaders");
  group.blanks.insert(group.blanks.end(), ticks_.begin(), ticks_.end());
  if (!is_stack_) return;
  const Blank whole{"loss", "Or one loss for all the " + group.key, Blank::Kind::count};
  form.groups.push_back({.key = group.key + "-stack", .blanks = {whole}, .optional = true, .splits = group.key});
}

}  // namespace adjutant::editor
