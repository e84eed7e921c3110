#include "cli/web/binding/forms.hpp"

namespace adjutant::web {
namespace {

editor::Cursor cursor_of(const Call& call) { return {call.file("part"), call["line"], call["column"]}; }

}  // namespace

void add_editing(Commands& commands) {
  commands["open"] = [](Call& call) -> Json {
    const editor::Opened opened = editor::open_text(call.file("part"), call.request);
    return {{"text", opened.text}, {"messages", messages_of(opened.diagnostics)}};
  };
  commands["colours"] = [](Call& call) -> Json { return editor::colours(call.text("lines")); };
  commands["complete"] = [](Call& call) -> Json {
    return editor::complete(call.includes, call.file("log"), cursor_of(call), call.request);
  };
  commands["hover"] = [](Call& call) -> Json {
    const auto found = editor::hover(call.includes, call.file("log"), cursor_of(call), call.request);
    return found ? Json(*found) : Json();
  };
  commands["guesses"] = [](Call& call) -> Json {
    return editor::guesses(editor::open_text(call.file("part"), call.request).text);
  };
  commands["confirm"] = [](Call& call) -> Json {
    Json lines = Json::array();
    for (const Json& line : call["lines"])
      lines.push_back(editor::confirmed(line.get<std::string>(), call.text("remark")));
    return lines;
  };
  commands["set"] = [](Call& call) -> Json {
    return editor::with_setting(call.text("lines"), {call.text("key"), call.text("value")});
  };
  commands["main"] = [](Call& call) -> Json {
    const auto edit = editor::with_main_toggled(call.text("lines"), call["line"]);
    return edit ? Json(*edit) : Json();
  };
  commands["outline"] = [](Call& call) -> Json {
    return editor::outline(call.includes, call.file("log"), call.request);
  };
  commands["forms"] = [](Call& call) -> Json {
    return editor::turn_forms(call.includes, call.file("log"), call.destination(), call.request);
  };
  commands["write"] = [](Call& call) -> Json {
    return editor::write_statement(call["form"].get<editor::Form>(), call["lists"].get<editor::Lists>(),
                                   call["entry"].get<editor::Entry>());
  };
}

}  // namespace adjutant::web
