/* A small formatter, because the C library's printf would cost kilobytes of the size budget. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

/* Writes at most `room` bytes, the closing NUL included, and returns the length.
 *   %d int32_t    %l int64_t    %c a character    %s a string
 *   %u a user's string, in quotes and cut short if long
 *   %q a square, as a uint64_t with the row in its high half: "(2, 3)"
 *   %p "s", unless the last number was 1 */
size_t text_format(char *out, size_t room, const char *format, ...);
size_t text_format_list(char *out, size_t room, const char *format, va_list values);
