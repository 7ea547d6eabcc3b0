#include "base/text.h"

Writer writer_into(char *buffer, size_t bytes) {
  *buffer = '\0';
  return (Writer){buffer, buffer + bytes - 1};
}

void put_char(Writer *writer, char c) {
  if (writer->at < writer->last) *writer->at++ = c;
  *writer->at = '\0';
}

void put_string(Writer *writer, const char *text) {
  for (; *text; text++) put_char(writer, *text);
}

void put_number(Writer *writer, int64_t number) {
  char digits[20];
  int count = 0;
  uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
  if (number < 0) put_char(writer, '-');
  do {
    digits[count++] = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest);
  while (count) put_char(writer, digits[--count]);
}
