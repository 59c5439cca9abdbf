// Small jobs on text, and making any bytes safe to show.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace flipcheck {

/// Each line keeps its "\n", so the lines add up to `text`.
std::vector<std::string_view> lines_of(std::string_view text);

std::vector<std::string_view> words_of(std::string_view text);

std::string_view trimmed(std::string_view text);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// With LF in place of each CRLF and CR.
std::string with_line_feeds(std::string_view text);

/// Each line ends with its last word and then LF.
std::string without_trailing_blanks(std::string_view text);
std::string lower_case(std::string_view text);

std::string indented(std::string_view text, std::string_view margin = "  ");

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The first `most` lines, and a note of how many more there are.
std::string abridged(std::string_view text, std::size_t most);

/// Valid UTF-8 with no control character but "\n" and "\t"; other bytes are written as \xNN.
std::string printable(std::string_view bytes);

/// One line with its spaces, ending and every byte outside ASCII spelled out.
std::string with_invisibles(std::string_view line);

/// A word that a POSIX shell reads back as `word`.
std::string shell_quoted(std::string_view word);

/// Splits at white space outside quotes, and expands nothing. `what` names the text in an Error.
std::vector<std::string> shell_words(std::string_view text, std::string_view what);

/// 1234567 as "1,234,567".
std::string grouped(std::uint64_t number);

/// "1 game", "2,000 games".
std::string counted(std::uint64_t number, std::string_view noun);

/// "189 MiB", "9.9 GiB".
std::string as_memory(double bytes);

/// FNV-1a, which is the same on every platform.
std::uint64_t hash_of(std::string_view bytes);

}  // namespace flipcheck
