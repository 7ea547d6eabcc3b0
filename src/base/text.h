/* Writes text into a buffer. What does not fit is dropped, and a NUL always ends what does. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
  char *at;
  char *last;
} Writer;

Writer writer_into(char *buffer, size_t bytes);

void put_char(Writer *writer, char c);
void put_string(Writer *writer, const char *text);
void put_number(Writer *writer, int64_t number);
