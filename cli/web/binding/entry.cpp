#include <cstdio>

#include "cli/web/binding/desk.hpp"
#include "scoring/editor/editor.hpp"

namespace adjutant::web {
namespace {

std::string reply_to(Call& call) {
  Commands commands;
  for (const auto add : {add_asking, add_editing, add_starting, add_game_files}) add(commands);
  const std::string command = call.text("command");
  // The one reply that is bytes, and not JSON.
  if (command == "save") return editor::saved_bytes(read_all(call.file("part")), call.text("text"));
  if (!commands.contains(command)) throw unknown("command", command);
  return commands.at(command)(call).dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool write_reply(std::string_view bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen("/reply", "wb"), std::fclose);
  return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
}

}  // namespace
}  // namespace adjutant::web

/// Answers the call in the file /call, in the file /reply. If it returns false, that holds only the reason.
extern "C" bool adjutant_answer() {
  using namespace adjutant;
  try {
    web::Call call(web::Json::parse(read_all(cli::disk_file("/call"))));
    return web::write_reply(web::reply_to(call));
  } catch (const std::exception& error) {
    web::write_reply(error.what());
    return false;
  }
}
