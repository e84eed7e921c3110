#include "parser/text/line_reader.hpp"
#include "scoring/editor/snapshot.hpp"
#include "scoring/editor/typed.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

/// The name at the cursor, as the grammar reads it.
std::optional<std::pair<Token, std::string>> name_at(const Cursor& cursor) {
  constexpr std::uint32_t lines_above = 50;  // Enough to hold the start of its statement.
  std::vector<std::string> lines = read_lines(cursor.file);
  if (cursor.line == 0 || cursor.line > lines.size()) return std::nullopt;
  const std::uint32_t skipped = cursor.line - std::min(cursor.line, lines_above);
  lines = {lines.begin() + static_cast<std::ptrdiff_t>(skipped),
           lines.begin() + static_cast<std::ptrdiff_t>(cursor.line)};
  for (Token token : colours(joined(lines, "\n"))) {
    token.line += skipped;
    if (token.line != cursor.line || token.colour != Colour::name || cursor.column < token.column ||
        cursor.column > token.column + token.width)
      continue;
    std::string typed;
    for (const char32_t point : unicode::code_points(lines.back()).substr(token.column - 1, token.width))
      unicode::append(typed, point);
    return std::pair(token, std::string(statement_on(typed).text()));
  }
  return std::nullopt;
}

/// A player and a leader may share a name, and then it means both.
std::vector<const Named*> meant_by(const Name& name, const Game& game) {
  std::vector<const Named*> things;
  if (const Game::Force* force = game.force_names.meant_by(name)) {
    const Side* const* side = std::get_if<Side*>(force);
    const bool is_its_army = side != nullptr && !(*side)->has_armies && !(*side)->armies.empty();
    things.push_back(is_its_army ? &game.armies[(*side)->armies.front()]
                                 : std::visit([](const Named* thing) { return thing; }, *force));
  }
  if (const Player* const* player = game.player_names.meant_by(name)) things.push_back(*player);
  if (const Site* const* site = game.site_names.meant_by(name)) things.push_back(*site);
  return things;
}

}  // namespace

std::optional<Hover> hover(FileReader& files, const InputFile& log, const Cursor& cursor, const Request& request) {
  std::optional<Hover> found;
  Diagnostics unheard;
  guarded(request, unheard, [&] {
    const auto name = name_at(cursor);
    if (!name) return;
    const Snapshot after(files, log, cursor.file, cursor.line, request.clubs);
    const std::vector<const Named*> things = meant_by({name->second}, after.game());
    for (const Nameable& nameable : nameables(after.game())) {
      if (std::ranges::count(things, nameable.thing) == 0) continue;
      if (!found) found = Hover{name->first, nameable.thing->full_name()};
      std::ranges::move(facts_about(nameable, after.game()), std::back_inserter(found->facts));
    }
  });
  return found;
}

}  // namespace adjutant::editor
