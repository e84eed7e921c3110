#pragma once

#include "parser/gamefiles/terrain.hpp"
#include "scoring/adjutant.hpp"
#include "scoring/map/shapes.hpp"
#include "scoring/view/battle_knowledge.hpp"

/// A battle's map, as SVG. It is drawn from what one audience knows, and can tell no more.
namespace adjutant::map {

using tiller_files::Terrain;

/// A battle and its ground.
struct Theatre {
  BattleKnowledge battle;
  std::optional<Terrain> terrain;

  /// All the terrain, or else all the hexes that anything has stood on. Nothing if there are none.
  [[nodiscard]] std::optional<Window> whole() const;
  /// "the French".
  [[nodiscard]] std::string people(SideId side) const;
  /// "Turn 12, 10:45".
  [[nodiscard]] std::string caption(TurnNumber turn) const;
  /// 0 for the side that is drawn in blue.
  [[nodiscard]] std::size_t colour(SideId side) const;
};

/// Replays the log for the request's audience, and finds its map. Nothing if it has errors. Throws Failure.
std::optional<Theatre> theatre_of(Answer& answer, FileReader& files, const InputFile& log, const Request& request);
/// "the French", from `french`.
std::string people_called(const std::string& name, const std::string& title);

/// One drawing of a theatre.
struct Sheet {
  const Theatre& theatre;
  Window window;
  double scale = 1;  ///< Units to a pixel.
  std::string id;    ///< Starts its own ids, since a page may have several.

  /// From afar, counters are drawn larger than their hexes.
  [[nodiscard]] double magnification() const { return std::clamp(scale / 1.9, 1.0, 2.6); }
};

extern const std::string_view style;

// ground.cpp
std::string ground(const Sheet& sheet);
// counters.cpp
std::string counter_shapes(const Sheet& sheet);
/// With `is_live`, stacks say what they hold to a script, and not to a pointer.
std::string forces(const Sheet& sheet, TurnNumber turn, bool is_live);
// names.cpp
/// As many as fit. With a turn, the formations on the field have theirs too.
std::string names(const Sheet& sheet, std::optional<TurnNumber> turn);
// legend.cpp
struct Legend {
  std::string svg;  ///< In pixels.
  double height = 0;
};
Legend legend(const Sheet& sheet, double width);
// map.cpp
/// A whole picture, `width` pixels across.
std::string picture(const Theatre& theatre, const Window& window, TurnNumber turn, double width, const std::string& id);

}  // namespace adjutant::map
