#pragma once

#include "scoring/report/figures.hpp"
#include "scoring/report/sections.hpp"
#include "scoring/umpire/umpire.hpp"

/// A game's things as the cells and figures of a report.
namespace adjutant {

/// A cell that stands for a player, unit or army.
Cell name_cell(const Named& thing, Cell shown);
std::optional<std::string> holder_of(const Game& game, const Site& site);
/// Each account of a book, by its owner's name.
Datum::Fields balances_of(const Umpire& umpire, Book book);

/// A figure for each account of a book.
void add_balances(std::vector<Figure>& figures, const Umpire& umpire, Book book);

/// Everything that `score` reports, as a flat list.
std::vector<Figure> figures_of(const Umpire& umpire);

}  // namespace adjutant
