// The readers of the formats. `read_records` chooses among them.
#pragma once

#include <string_view>

#include "harness/builtin/records/lines.hpp"
#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

/// Throws BadFile if the header is none, or disagrees with the size.
void read_wthor(std::string_view bytes, const Visit& visit);

void read_csv(Lines& lines, const Visit& visit);
void read_ggf(Lines& lines, const Visit& visit);
void read_logistello(Lines& lines, const Visit& visit);
void read_pgn(Lines& lines, const Visit& visit);
void read_sgf(Lines& lines, const Visit& visit);
void read_transcripts(Lines& lines, const Visit& visit);

/// Whether a line is the header of a table of games, or one of eOthello's rows.
bool is_csv(std::string_view line);

}  // namespace flipcheck::records
