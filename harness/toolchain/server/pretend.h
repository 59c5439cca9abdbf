/* A worker's answers to the system calls of a case. The standard streams are in the mailbox, and
 * behave as the files that a fork has. No call that could leave a trace is made. */
#pragma once

#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <time.h>

#include "harness/process/protocol.h"
#include "harness/toolchain/server/undo_log.h"

/* No system call returns this. */
static const long kDeclined = -(1L << 62);

enum { kMostMappings = 32, kMostNewBytes = 16 << 20 };

/* What the kernel would know of the case that is running. */
struct CaseState {
  long input_position;
  int closed[3];
  long started_nanoseconds;
  /* New memory is real, so that it is zero and has ends as in a fork. It goes after the case. */
  struct Region mappings[kMostMappings];
  int mapping_count;
  long mapped_bytes;
  long heap_end;
  int heap_has_shrunk;
};

struct Surroundings {
  struct SharedMailbox* mailbox;
  struct UndoLog* log;
  struct stat streams[3];
  long first_heap_end;
  struct CaseState now;
};

static long cpu_nanoseconds(void) {
  struct timespec time;
  SYS(clock_gettime, CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1000000000 + time.tv_nsec;
}

static long pretend_read(struct Surroundings* it, char* buffer, unsigned long size) {
  const unsigned long left = it->mailbox->input_size - it->now.input_position;
  if (size > left) size = left;
  memcpy(buffer, it->mailbox->input + it->now.input_position, size);
  it->now.input_position += size;
  return size;
}

static long pretend_write(struct SharedMailbox* mailbox, int stream, const struct iovec* parts,
                          int count) {
  char* const text = stream == 1 ? mailbox->output : mailbox->errors;
  uint32_t* const size = stream == 1 ? &mailbox->output_size : &mailbox->errors_size;
  const uint32_t room = stream == 1 ? kMostCaseBytes : kMostErrorBytes, before = *size;
  for (const struct iovec* part = parts; part < parts + count; ++part) {
    if (part->iov_len > room - *size) return kDeclined;
    memcpy(text + *size, part->iov_base, part->iov_len);
    *size += part->iov_len;
  }
  return *size - before;
}

static long pretend_seek(struct Surroundings* it, int stream, long offset, int origin) {
  if (stream == 2) return -ESPIPE;
  if (stream == 1) return offset == 0 && origin == SEEK_CUR ? it->mailbox->output_size : kDeclined;
  if (origin == SEEK_CUR) offset += it->now.input_position;
  if (origin == SEEK_END) offset += it->mailbox->input_size;
  if (origin > SEEK_END || offset < 0 || offset > it->mailbox->input_size) return kDeclined;
  return it->now.input_position = offset;
}

static long pretend_on_stream(struct Surroundings* it, struct Call call) {
  const int stream = (int)call.a;
  if (stream < 0 || stream > 2 || it->now.closed[stream]) return kDeclined;
  if (is_fstat(call)) {
    struct stat* const result = (struct stat*)(call.number == SYS_fstat ? call.b : call.c);
    *result = it->streams[stream];
    if (stream < 2) result->st_size = stream ? it->mailbox->output_size : it->mailbox->input_size;
    return 0;
  }
  const struct iovec whole = {(void*)call.b, call.c};
  switch (call.number) {
    case SYS_read: return stream == 0 ? pretend_read(it, (char*)call.b, call.c) : kDeclined;
    case SYS_write: return stream > 0 ? pretend_write(it->mailbox, stream, &whole, 1) : kDeclined;
    case SYS_writev:
      return stream > 0 ? pretend_write(it->mailbox, stream, whole.iov_base, call.c) : kDeclined;
    case SYS_lseek: return pretend_seek(it, stream, call.b, call.c);
    case SYS_ioctl: return call.b == TCGETS ? -ENOTTY : kDeclined;
    case SYS_close: it->now.closed[stream] = 1; return 0;
    default: return kDeclined;
  }
}

static long pretend_map(struct CaseState* now, struct Call call) {
  if (!maps_private_memory(call) || now->mapping_count == kMostMappings) return kDeclined;
  if ((unsigned long)call.b > kMostNewBytes - now->mapped_bytes) return kDeclined;
  char* const start = (char*)pass_on(call);
  if ((long)start < 0) return kDeclined;
  now->mapped_bytes += call.b;
  now->mappings[now->mapping_count++] = (struct Region){start, start + call.b};
  return (long)start;
}

static long pretend_unmap(struct Surroundings* it, struct Call call) {
  struct CaseState* const now = &it->now;
  for (struct Region* each = now->mappings; each < now->mappings + now->mapping_count; ++each) {
    if (each->start != (char*)call.a || each->end - each->start != call.b) continue;
    *each = now->mappings[--now->mapping_count];
    now->mapped_bytes -= call.b;
    return pass_on(call);
  }
  /* What was mapped before the snapshot stays, as the next case needs it. */
  return region_at(it->log, (char*)call.a) ? 0 : kDeclined;
}

static long pretend_break(struct Surroundings* it, long end) {
  struct CaseState* const now = &it->now;
  if (end == 0) return now->heap_end;
  /* The heap never really shrinks below the snapshot's, so what it regained would not be zero. */
  if (now->heap_has_shrunk && end > now->heap_end) return kDeclined;
  now->heap_has_shrunk = end < it->first_heap_end;
  const long real_end = now->heap_has_shrunk ? it->first_heap_end : end;
  if (end > it->first_heap_end + kMostNewBytes || SYS(brk, real_end) != real_end) return kDeclined;
  return now->heap_end = end;
}

static long pretend_clock(struct CaseState* now, int clock, struct timespec* result) {
  if (clock != CLOCK_PROCESS_CPUTIME_ID && clock != CLOCK_THREAD_CPUTIME_ID) return kDeclined;
  const long used = cpu_nanoseconds() - now->started_nanoseconds;
  *result = (struct timespec){used / 1000000000, used % 1000000000};
  return 0;
}

static long pretend_random(struct Call call) {
  /* The kernel does not fault where the undo log would notice, so the pages are written first. */
  memset((void*)call.a, 0, call.b);
  return pass_on(call);
}

/* The call's result, or kDeclined. */
static long pretend(struct Surroundings* it, struct Call call) {
  switch (call.number) {
    case SYS_mmap: return pretend_map(&it->now, call);
    case SYS_munmap: return pretend_unmap(it, call);
    case SYS_brk: return pretend_break(it, call.a);
    case SYS_clock_gettime: return pretend_clock(&it->now, call.a, (struct timespec*)call.b);
    case SYS_getrandom: return pretend_random(call);
    case SYS_futex: return wakes_threads(call) ? 0 : kDeclined;
    case SYS_getuid: return pass_on(call);
    default: return pretend_on_stream(it, call);
  }
}

static void release_new_memory(struct Surroundings* it) {
  for (int index = 0; index < it->now.mapping_count; ++index) {
    const struct Region* const mapping = &it->now.mappings[index];
    SYS(munmap, mapping->start, mapping->end - mapping->start);
  }
  if (it->now.heap_end != it->first_heap_end) SYS(brk, it->first_heap_end);
}
