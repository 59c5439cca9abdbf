/* Takes back all that a case has written to the program's memory.
 *
 * Every page starts read-only. At the first write to one, it is copied to the log and made
 * writable, and after each case it is copied back. So a case costs the pages that cases write, and
 * nothing for a sieve that they only read. */
#pragma once

#include <fcntl.h>
#include <string.h>

#include "harness/toolchain/server/kernel.h"

/* A case that writes more than these 4 MiB gains little over a fork. */
enum { kMostLoggedPages = 1024, kMostRegions = 1024 };

struct Region {
  char *start, *end;
  int read_only; /* The protection. */
};

struct UndoLog {
  char copies[kMostLoggedPages][kPage];
  char* pages[kMostLoggedPages];
  int size;
  struct Region regions[kMostRegions];
  int region_count;
  char maps[1 << 18];
};

static const struct Region* region_at(const struct UndoLog* log, const char* address) {
  for (const struct Region* it = log->regions; it < log->regions + log->region_count; ++it) {
    if (it->start <= address && address < it->end) return it;
  }
  return 0;
}

static char* take_address(const char** text) {
  unsigned long address = 0;
  for (char digit; (digit = *(*text)++) >= '0';) {
    address = 16 * address + (digit <= '9' ? digit - '0' : digit - 'a' + 10);
  }
  return (char*)address;
}

/* Protects all private, writable memory but the two mappings at `own`. Returns whether it could. */
static int start_logging(struct UndoLog* log, char* const own[2], const char* stack_pointer) {
  const long file = SYS(open, "/proc/self/maps", O_RDONLY);
  long size = 0;
  for (long part; (part = SYS(read, file, log->maps + size, sizeof log->maps - size)) > 0;) {
    size += part;
  }
  SYS(close, file);
  if (size == 0 || size == sizeof log->maps) return 0;

  /* Each line starts as "5581a000-5581b000 rw-p". */
  for (const char* text = log->maps; *text;) {
    struct Region region;
    region.start = take_address(&text);
    region.end = take_address(&text);
    region.read_only = text[2] == 'x' ? PROT_READ | PROT_EXEC : PROT_READ;
    const int is_state = text[1] == 'w' && text[3] == 'p';
    while (*text++ != '\n') continue;
    if (!is_state || region.start == own[0] || region.start == own[1]) continue;
    if (log->region_count == kMostRegions) return 0;
    if (SYS(mprotect, region.start, region.end - region.start, region.read_only) != 0) return 0;
    /* A stack grows with the protection of its lowest page, so that one is never made writable. */
    if (region.start <= stack_pointer && stack_pointer < region.end) region.start += kPage;
    log->regions[log->region_count++] = region;
  }
  return 1;
}

/* Returns whether the program may now write there. */
static int log_write(struct UndoLog* log, char* address) {
  char* const page = address - (unsigned long)address % kPage;
  const struct Region* const region = region_at(log, page);
  if (!region || log->size == kMostLoggedPages) return 0;
  if (SYS(mprotect, page, kPage, region->read_only | PROT_WRITE) != 0) return 0;
  memcpy(log->copies[log->size], page, kPage);
  log->pages[log->size++] = page;
  return 1;
}

static void drop_entry(struct UndoLog* log, int index) {
  char* const page = log->pages[index];
  if (SYS(mprotect, page, kPage, region_at(log, page)->read_only) != 0) return;
  if (index == --log->size) return;
  log->pages[index] = log->pages[log->size];
  memcpy(log->copies[index], log->copies[log->size], kPage);
}

static void drop_unchanged_pages(struct UndoLog* log) {
  for (int index = log->size - 1; index >= 0; --index) {
    if (memcmp(log->pages[index], log->copies[index], kPage) == 0) drop_entry(log, index);
  }
}

static void undo_writes(struct UndoLog* log) {
  for (int index = 0; index < log->size; ++index) {
    memcpy(log->pages[index], log->copies[index], kPage);
  }
}
