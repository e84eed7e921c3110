#pragma once

#include <tsl/robin_map.h>

#include <map>
#include <span>
#include <string>
#include <vector>

#include "parser/text/quotes.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"
#include "parser/values.hpp"

namespace adjutant {

/// One set of names, matched however they are spelt.
template <class T>
class NameTable {
 public:
  /// Valid until the next `add`.
  [[nodiscard]] const T* find(const Name& name) const {
    // Nearly every name is a bare ASCII word, whose key is only its lower case and need not be built.
    const auto found = unicode::is_ascii(name.at.front()) && name.at.front() != '"' ? map_.find(name.at) : map_.end();
    return found != map_.end() ? &found->second : find_by_key(name);
  }

  /// What has that name, or else what alone has that title.
  [[nodiscard]] const T* meant_by(const Name& name) const {
    const T* found = find(name);
    if (found != nullptr) return found;
    const std::span<const T> holders = titled(name);
    return holders.size() == 1 ? holders.data() : nullptr;
  }
  /// Those whose title a quotation is, accents and apostrophes aside.
  [[nodiscard, gnu::noinline]] std::span<const T> titled(const Name& name) const {
    const auto found = opens_quote(name.at) ? titles_.find(title_key(name.text())) : titles_.end();
    return found != titles_.end() ? std::span<const T>(found->second) : std::span<const T>();
  }

  void add_title(const std::string& title, T value) {
    if (!title.empty()) titles_[title_key(title)].push_back(value);
  }
  void remove_title(const std::string& title, T value) {
    if (!title.empty()) std::erase(titles_[title_key(title)], value);
  }
  void add(const Name& name, T value) { map_.insert_or_assign(name.key(), value); }
  void remove(const Name& name) { map_.erase(name.key()); }
  [[nodiscard]] std::size_t size() const { return map_.size(); }

 private:
  struct Hash {
    std::size_t operator()(std::string_view key) const {
      std::uint64_t hash = 0;
      for (const char c : key) hash = hash * 257 + (static_cast<unsigned char>(c) | 0x20U);
      return static_cast<std::size_t>(hash * 0x9E3779B97F4A7C15 >> 32);
    }
  };
  struct Equal {
    using is_transparent = void;
    bool operator()(std::string_view a, std::string_view b) const {
      return std::ranges::equal(a, b, [](char x, char y) { return x == y || unicode::lower(x) == unicode::lower(y); });
    }
  };

  [[gnu::noinline]] const T* find_by_key(const Name& name) const {
    const auto found = map_.find(name.key());
    return found != map_.end() ? &found->second : nullptr;
  }

  tsl::robin_map<std::string, T, Hash, Equal, std::allocator<std::pair<std::string, T>>, true> map_;
  std::map<std::string, std::vector<T>> titles_;
};

}  // namespace adjutant
