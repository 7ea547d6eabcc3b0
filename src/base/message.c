#include "base/message.h"

#include <stdbool.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

enum { LONGEST_QUOTE = 40 };

static const struct {
  const char *name, *english;
} MESSAGES[] = {
    {"", ""},
#define MESSAGE(name, english) {#name, english},
#include "base/messages.inc"
#undef MESSAGE
};

typedef struct {
  Wording *wording;
  Writer english, json;
} Scribe;

static bool ends_part(char c) { return !c || c == ':' || c == '?' || c == '|' || c == '}'; }

static const char *end_of_part(const char *part) {
  while (!ends_part(*part)) part++;
  return part;
}

/* Of "one|two|three}". */
static const char *nth_part(const char *parts, int64_t n) {
  for (; n > 0; n--) parts = end_of_part(parts) + 1;
  return parts;
}

static void put_part(Writer *writer, const char *part) {
  for (; !ends_part(*part); part++) put_char(writer, *part);
}

/* In small letters with hyphens between, and in quotes. */
static void put_key(Writer *json, const char *prefix, const char *part) {
  put_char(json, '"');
  put_string(json, prefix);
  for (; !ends_part(*part); part++) {
    char small = (char)(*part | ('a' - 'A'));
    put_char(json, (char)(small >= 'a' && small <= 'z' ? small : '-'));
  }
  put_char(json, '"');
}

static void put_escaped(Writer *json, char c) {
  if ((unsigned char)c < ' ' || c == '"' || c == '\\') {
    put_string(json, "\\u00");
    put_number(json, c / 16);
    put_char(json, "0123456789abcdef"[c % 16]);
  } else put_char(json, c);
}

static void write_both(Scribe *scribe, const char *english, const char *json) {
  put_string(&scribe->english, english);
  put_string(&scribe->json, json);
}

static void write_number(Scribe *scribe, int64_t number) {
  const char *quote = number > LARGEST_EXACT ? "\"" : "";
  put_number(&scribe->english, number);
  put_string(&scribe->json, quote);
  put_number(&scribe->json, number);
  put_string(&scribe->json, quote);
}

static void write_text(Scribe *scribe, const char *text) {
  write_both(scribe, "\"", "\"\\\"");
  /* The second test finishes a UTF-8 sequence. */
  for (const char *start = text; *text && (text - start < LONGEST_QUOTE || (*text & 0xC0) == 0x80);
       text++) {
    put_char(&scribe->english, *text);
    put_escaped(&scribe->json, *text);
  }
  if (*text) write_both(scribe, "...", "...");
  write_both(scribe, "\"", "\\\"\"");
}

static void note_place(Wording *wording, int32_t row, int32_t col) {
  wording->places[wording->named][0] = row;
  wording->places[wording->named++][1] = col;
}

static void write_square(Scribe *scribe, int32_t row, int32_t col) {
  note_place(scribe->wording, row, col);
  write_both(scribe, "(", "{\"row\":");
  write_number(scribe, row);
  write_both(scribe, ", ", ",\"col\":");
  write_number(scribe, col);
  write_both(scribe, ")", "}");
}

static void write_line(Scribe *scribe, bool is_row, int32_t line) {
  note_place(scribe->wording, is_row ? line : 0, is_row ? 0 : line);
  write_both(scribe, is_row ? "row " : "column ", is_row ? "{\"row\":" : "{\"col\":");
  write_number(scribe, line);
  write_both(scribe, "", "}");
}

/* `kind` is what follows the placeholder's name. */
static void write_value(Scribe *scribe, const char *kind, int64_t value) {
  if (!strncmp(kind, ":square", 7)) write_square(scribe, (int32_t)(value >> 32), (int32_t)value);
  else if (*kind == ':') write_line(scribe, !strncmp(kind, ":row", 4), (int32_t)value);
  else if (*kind == '?') {
    put_part(&scribe->english, nth_part(kind + 1, value));
    put_key(&scribe->json, "", nth_part(kind + 1, value));
  } else write_number(scribe, value);
  if (*kind != '|') return;
  put_char(&scribe->english, ' ');
  put_part(&scribe->english, nth_part(kind + 1, value != 1));
}

void write_message(Wording *wording, const Message *message) {
  Scribe scribe = {wording, writer_into(wording->english, ENGLISH_BYTES),
                   writer_into(wording->phrase, PHRASE_BYTES)};
  const int64_t *value = message->values;
  const char *const *text = message->texts;
  wording->named = 0;
  if (message->id == MESSAGE_NONE) return;
  put_string(&scribe.json, "{\"id\":");
  put_key(&scribe.json, "solver-", MESSAGES[message->id].name);
  put_string(&scribe.json, ",\"args\":{");
  for (const char *at = MESSAGES[message->id].english; *at; at++) {
    if (*at != '{') {
      put_char(&scribe.english, *at);
      continue;
    }
    if (value != message->values || text != message->texts) put_char(&scribe.json, ',');
    put_key(&scribe.json, "", at + 1);
    put_char(&scribe.json, ':');
    const char *kind = end_of_part(at + 1);
    if (!strncmp(kind, ":text", 5)) write_text(&scribe, *text++);
    else write_value(&scribe, kind, *value++);
    while (*at != '}') at++;
  }
  put_string(&scribe.json, "}}");
}
