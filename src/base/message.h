/* What the solver says: a line of messages.inc, and values for its placeholders in their order.
 *
 *   {count}            a number              {count|row|rows}   a number, and its noun
 *   {at:square}        a Square: "(2, 3)"    {at:row}           "row 2", and so for a column
 *   {line?row|column}  a choice, from 0      {name:text}        the next of `texts`, in quotes */
#pragma once

#include <stdint.h>

typedef enum {
#define MESSAGE(name, english) MESSAGE_##name,
  MESSAGE_NONE,
#include "base/messages.inc"
#undef MESSAGE
} MessageId;

typedef struct {
  MessageId id;
  int64_t values[6];
  const char *texts[2]; /* borrowed, and cut short if long */
} Message;

/* SAY(NO_TASK, task) is a Message. SAY_OF gives one its two texts first. */
#define SAY(...) SAY_OF(0, 0, __VA_ARGS__)
#define SAY_OF(text, other, ...) MESSAGE_OF(text, other, __VA_ARGS__, 0)
#define MESSAGE_OF(text, other, name, ...) ((Message){MESSAGE_##name, {__VA_ARGS__}, {text, other}})

enum { ENGLISH_BYTES = 400, PHRASE_BYTES = 800, MOST_NAMED = 4 };

/* A Message, written out. */
typedef struct {
  char english[ENGLISH_BYTES];
  char phrase[PHRASE_BYTES]; /* as in an NaPhrase */
  int32_t named;
  int32_t places[MOST_NAMED][2]; /* as in an NaNamed */
} Wording;

void write_message(Wording *wording, const Message *message);
