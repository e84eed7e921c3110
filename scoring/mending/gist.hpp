#pragma once

#include "scoring/mending/terms.hpp"

namespace adjutant::mending {

/// The names, numbers and fates in a line, and what their neighbours make certain of each. It knows no statement, and
/// so is a second opinion on whatever the search makes of the line.
struct Gist {
  struct Mention {
    Span at;
    Directory::Matches matches;  ///< Never a misspelling.

    [[nodiscard]] bool may_be(const std::string& name) const;
    /// Itself, or by its side.
    [[nodiscard]] bool may_be(const Piece& piece) const;
    [[nodiscard]] std::optional<SideId> side() const;
  };
  /// In `- 50`, the dash may or may not be a minus.
  enum class Sign : std::uint8_t { none, plus, minus, dash };
  struct Figure {
    Span at;
    std::string digits;  ///< Without separators.
    Sign sign = Sign::none;
    std::optional<Measure> measure;
    std::optional<Mention> owner;
    bool is_called_loss = false;
    bool is_bracketed = false;
    bool follows_equals = false;
    bool is_paired = false;  ///< As in `14/22`.
  };
  struct Outcome {
    /// Whom it befell: the owner, as many as `count` says, or it is not clear which.
    enum class Reach : std::uint8_t { whole, counted, unclear };

    Span at;
    Fate fate{};
    Reach reach = Reach::whole;
    std::optional<Mention> owner;  ///< Of a counted one, who may as well have been the captor.
    Figure count;
  };

  std::vector<Mention> names;
  std::vector<Figure> figures;
  std::vector<Outcome> fates;
  std::vector<Span> words;  ///< All the others.
  Span passive_verb;        ///< One that has a name on each side but no `by`, as in `A was defeated, B`.
};

Gist gist_of(Span text, const Scene& scene, Naming naming);

}  // namespace adjutant::mending
