#include "base/text.h"

enum { LONGEST_QUOTE = 40 };

typedef struct {
  char *at;
  char *last;
  Named *named;
} Writer;

static void put(Writer *writer, char c) {
  if (writer->at < writer->last) *writer->at++ = c;
}

static void put_string(Writer *writer, const char *text) {
  for (; *text; text++) put(writer, *text);
}

static void put_number(Writer *writer, int64_t number) {
  char digits[20];
  int count = 0;
  uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
  if (number < 0) put(writer, '-');
  do {
    digits[count++] = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest);
  while (count) put(writer, digits[--count]);
}

static void put_quoted(Writer *writer, const char *text) {
  put(writer, '"');
  /* The second test finishes a UTF-8 sequence. */
  for (const char *start = text; *text && (text - start < LONGEST_QUOTE || (*text & 0xC0) == 0x80);
       text++)
    put(writer, *text);
  put_string(writer, *text ? "...\"" : "\"");
}

static void note_place(Writer *writer, int32_t row, int32_t col) {
  Named *named = writer->named;
  if (!named || named->count == MOST_NAMED) return;
  named->places[named->count][0] = row;
  named->places[named->count++][1] = col;
}

static void put_square(Writer *writer, uint64_t square) {
  note_place(writer, (int32_t)(square >> 32), (int32_t)square);
  put(writer, '(');
  put_number(writer, (int32_t)(square >> 32));
  put_string(writer, ", ");
  put_number(writer, (int32_t)square);
  put(writer, ')');
}

static void put_line(Writer *writer, int32_t row, int32_t col) {
  note_place(writer, row, col);
  put_string(writer, row ? "row " : "column ");
  put_number(writer, row ? row : col);
}

size_t text_format_list(char *out, size_t room, Named *named, const char *format, va_list values) {
  Writer writer = {out, out + room - 1, named};
  int64_t number = 0;
  for (; *format; format++) {
    if (*format != '%') {
      put(&writer, *format);
      continue;
    }
    format++;
    char kind = *format;
    if (kind == 'd' || kind == 'l') {
      number = kind == 'd' ? va_arg(values, int32_t) : va_arg(values, int64_t);
      put_number(&writer, number);
    }
    if (kind == 'c') put(&writer, (char)va_arg(values, int));
    if (kind == 's') put_string(&writer, va_arg(values, const char *));
    if (kind == 'u') put_quoted(&writer, va_arg(values, const char *));
    if (kind == 'q') put_square(&writer, va_arg(values, uint64_t));
    if (kind == 'r') put_line(&writer, va_arg(values, int32_t), 0);
    if (kind == 'k') put_line(&writer, 0, va_arg(values, int32_t));
    if (kind == 'p' && number != 1) put(&writer, 's');
  }
  size_t length = (size_t)(writer.at - out);
  out[length] = '\0';
  return length;
}

size_t text_format(char *out, size_t room, const char *format, ...) {
  va_list values;
  va_start(values, format);
  size_t length = text_format_list(out, room, NULL, format, values);
  va_end(values);
  return length;
}
