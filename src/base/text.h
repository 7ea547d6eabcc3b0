/* The formatter for messages. Unlike printf, it knows squares and lines, and lists those named. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_NAMED = 4 };

/* The places that a text names, in order, so that a reader can mark them or name them its own way.
 * A whole row has the column 0, and a whole column the row 0. */
typedef struct {
  int32_t count;
  int32_t places[MOST_NAMED][2];
} Named;

/* Writes at most `room` bytes, the closing NUL included, and returns the length.
 *   %d int32_t    %l int64_t    %c a character    %s a string
 *   %u a user's string, in quotes and cut short if long
 *   %q a square, as a uint64_t with the row in its high half: "(2, 3)"
 *   %r an int32_t row: "row 2"    %k an int32_t column: "column 3"
 *   %p "s", unless the last number was 1 */
size_t text_format(char *out, size_t room, const char *format, ...);

/* The same, and adds each %q, %r and %k to `named`, unless that is NULL. */
size_t text_format_list(char *out, size_t room, Named *named, const char *format, va_list values);
