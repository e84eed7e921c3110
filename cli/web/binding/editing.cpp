#include "cli/web/binding/forms.hpp"

namespace adjutant::web {
namespace {

editor::Cursor cursor_of(const Call& call) { return {call.file("part"), call["line"], call["column"]}; }

editor::Forms forms_of(Call& call) {
  return editor::turn_forms(call.includes, call.file("log"), call.destination(), call.request);
}

}  // namespace

Json run_open(Call& call) {
  const editor::Opened opened = editor::open_text(call.file("part"), call.request);
  return {{"text", opened.text}, {"messages", messages_of(opened.diagnostics)}};
}

Json run_colours(Call& call) { return editor::colours(call.text("lines")); }

Json run_complete(Call& call) {
  return editor::complete(call.includes, call.file("log"), cursor_of(call), call.request);
}

Json run_hover(Call& call) {
  const auto found = editor::hover(call.includes, call.file("log"), cursor_of(call), call.request);
  return found ? Json(*found) : Json();
}

Json run_guesses(Call& call) { return editor::guesses(editor::open_text(call.file("part"), call.request).text); }

Json run_confirm(Call& call) {
  Json lines = Json::array();
  for (const Json& line : call["lines"])
    lines.push_back(editor::confirmed(line.get<std::string>(), call.text("remark")));
  return lines;
}

Json run_set(Call& call) { return editor::with_setting(call.text("lines"), {call.text("key"), call.text("value")}); }

Json run_outline(Call& call) {
  const editor::Outline outline = editor::outline(call.includes, call.file("log"), call.request);
  return {{"turn", outline.turn},
          {"is_campaign", outline.is_campaign},
          {"reports", outline.reports},
          {"lists", outline.lists},
          {"settings", outline.settings}};
}

Json run_forms(Call& call) { return forms_of(call); }

Json run_write(Call& call) {
  const editor::Forms all = forms_of(call);
  const auto form = std::ranges::find(all.forms, call.text("form"), &editor::Form::key);
  if (form == all.forms.end()) return editor::Written();
  return editor::write_statement(*form, all.lists, call["entry"].get<editor::Entry>());
}

}  // namespace adjutant::web
