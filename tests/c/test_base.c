/* The building blocks, each against a plain version of itself. */
#include <string.h>

#include "base/natural.h"
#include "base/numbers.h"
#include "base/sort.h"
#include "base/text.h"
#include "harness.h"
#include "model/board.h"

static Context *new_context(void) {
  Context *ctx = allocate_root(sizeof(Context));
  ctx->pause_at = INT64_MAX;
  return ctx;
}

static void releasing_a_block_releases_what_it_owns(void) {
  Context *ctx = new_context();
  size_t empty = ctx->bytes;
  char *owner = NEW(ctx, char, 10);
  char *middle = NEW(owner, char, 20);
  NEW(middle, char, 30);
  NEW(owner, char, 40);
  EXPECT(ctx->bytes > empty + 100);
  release(middle);
  release(owner);
  EXPECT(ctx->bytes == empty);
  EXPECT(!NEW(ctx, char, (int64_t)MEMORY_CEILING) && ctx->error == NA_STATUS_LIMIT);
  EXPECT(!NEW(ctx, char, 1));
  release(ctx);
}

static void sorting_is_stable_at_any_budget(void) {
  Random random = 1;
  for (int32_t length = 0; length < 20000; length = 3 * length + 1) {
    Context *ctx = new_context();
    Entries list = {0};
    for (int32_t i = 0; i < length; i++)
      push_entry(ctx, &list,
                 (uint64_t)random_below(&random, 30) << 59 | (uint64_t)random_below(&random, 600),
                 i);
    for (ctx->pause_at = 0; !sort_entries(ctx, &list);) EXPECT(!failed(ctx));
    int64_t sum = 0;
    for (int32_t i = 1; i < length; i++) {
      Entry a = list.at[i - 1];
      Entry b = list.at[i];
      EXPECT(a.key < b.key || (a.key == b.key && a.value < b.value));
      sum += b.value;
    }
    EXPECT(!length || sum + list.at[0].value == (int64_t)length * (length - 1) / 2);
    release(ctx);
  }
}

static unsigned __int128 value_of(const Natural *n) {
  unsigned __int128 value = 0;
  for (int32_t i = n->length - 1; i >= 0; i--) value = value << 32 | n->at[i];
  return value;
}

static void naturals_agree_with_128_bit_arithmetic(void) {
  Context *ctx = new_context();
  Random random = 2;
  Natural a = {0};
  Natural b = {0};
  Natural sum = {0};
  for (int trial = 0; trial < 10000; trial++) {
    uint32_t factor = (uint32_t)random_below(&random, INT32_MAX) * 2 + 1;
    uint64_t x = trial % 7 ? random >> trial % 64 : UINT64_MAX;
    uint64_t y = random * factor >> (33 + trial % 31);
    natural_set(ctx, &a, x);
    natural_set(ctx, &b, y);
    natural_set(ctx, &sum, x);
    natural_add_product(ctx, &sum, &a, &b);
    natural_multiply(ctx, &sum, factor);
    natural_subtract(&sum, &a);
    unsigned __int128 expected = ((unsigned __int128)x * y + x) * factor - x;
    EXPECT(value_of(&sum) == expected);
    EXPECT(natural_divide(&sum, factor) == expected % factor &&
           value_of(&sum) == expected / factor);
  }
  release(ctx);
}

static void text_is_cut_to_fit(void) {
  char text[24];
  Writer writer = writer_into(text, sizeof text);
  put_number(&writer, INT64_MIN);
  put_string(&writer, "overflow");
  EXPECT(strcmp(text, "-9223372036854775808ove") == 0);
}

static void a_message_is_written_in_english_and_as_data(void) {
  Wording wording;
  write_message(&wording, &SAY(SCAN_ROW_TAKEN, square_at(2, 3), 2));
  EXPECT(strcmp(wording.english, "Skip (2, 3): row 2 has a rook.") == 0);
  EXPECT(strstr(wording.phrase, "{\"square\":{\"row\":2,\"col\":3},\"row\":{\"row\":2}}"));
  EXPECT(wording.named == 2 && wording.places[1][0] == 2 && wording.places[1][1] == 0);
  write_message(&wording, &SAY(SCAN_DONE, 1, INT64_MAX, 2));
  EXPECT(strstr(wording.english, "1 rook and looked at 9223372036854775807 squares."));
  EXPECT(strstr(wording.phrase, "{\"count\":1,\"looks\":\"9223372036854775807\",\"checks\":2}"));
  write_message(&wording, &SAY_OF("{a}\\\n", "p", BAD_MODIFIER, 2));
  EXPECT(strstr(wording.english, "\"{a}\\\n\", \"p\" (an XBetza modifier)"));
  EXPECT(strstr(wording.phrase, "{a}\\u005c\\u000a") &&
         strstr(wording.phrase, "an-xbetza-modifier"));
}

static void line_keys_touch_only_along_a_line(void) {
  Board board = {7, 9, NA_SURFACE_FLAT};
  for (int32_t code = 0; code < 4 * 7; code++) {
    Move step = {code / 7, code % 7 - 3, MAX_SIDE};
    for (int32_t pair = 0; is_onward(step) && pair < 63 * 63; pair++) {
      Square a = square_at(pair / 63 / 9 + 1, pair / 63 % 9 + 1);
      Square b = square_at(pair % 63 / 9 + 1, pair % 9 + 1);
      EXPECT((line_key(board, step, a) == line_key(board, step, b)) == (a == b));
      EXPECT((line_key(board, step, a) + 1 == line_key(board, step, b)) ==
             (stepped(a, step, 1) == b));
    }
  }
}

int main(void) {
  releasing_a_block_releases_what_it_owns();
  sorting_is_stable_at_any_budget();
  naturals_agree_with_128_bit_arithmetic();
  text_is_cut_to_fit();
  a_message_is_written_in_english_and_as_data();
  line_keys_touch_only_along_a_line();
  return 0;
}
