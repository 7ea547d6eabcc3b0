#include "packing/predictor.h"

enum {
  CONTEXTS = 4,
  /* One bit fewer halves the memory, and costs 1% in size. */
  TABLE_BITS = 20,
  /* A probability is a whole number of this many parts. */
  CERTAIN = 4096,
  /* Log odds run from -8 to 8, in this many steps. */
  STEPS = 4096,
  STEPS_A_UNIT = 256,
  /* Code changes its habits from function to function, so a cell forgets fast. */
  LONGEST_MEMORY = 6,
  /* Learning from a smaller error would take time and gain nothing. */
  NEGLIGIBLE = CERTAIN / 64,
  /* Ranks come in bands of 4, 8, 16 and so on. Each band costs two more decisions than the last. */
  FIRST_BAND_BITS = 2,
  BANDS = 7,
  /* A mixer for the immediates of each opcode, and one for each decision about an opcode. */
  MIXERS = 256 + BANDS + (1 << (FIRST_BAND_BITS + BANDS))
};
static const float LEARNING_RATE = 0.006F;
static const float BIAS_RATE = 0.012F;

typedef struct {
  uint32_t check : 15, last_bits : 2, uses : 3, probability : 12;
} Cell;

/* What a mixer makes of one context's cell. */
typedef struct {
  /* By uses, so that a cell that has seen little can be trusted less. */
  float weight[LONGEST_MEMORY + 1];
  /* By uses and the last two bits, which tell of a change sooner than the probability does. */
  float bias[LONGEST_MEMORY + 1][4];
} Trust;

static Cell cells[1 << TABLE_BITS];
static Trust mixers[MIXERS][CONTEXTS];
static float log_odds_of[CERTAIN];
static uint16_t probability_at[STEPS];
static Interval interval;

static uint32_t hash(uint32_t first, uint32_t second) {
  uint32_t mixed = (first + second + 1) * 0x2F0B4C47U;
  return mixed ^ mixed >> 15;
}

/* The rare instructions that this gets wrong cost a few bits. */
static int32_t immediates_of(uint8_t opcode) {
  bool is_block = opcode >= 0x02 && opcode <= 0x04;
  bool is_jump = (opcode >= 0x0C && opcode <= 0x0E) || opcode == 0x10;
  bool is_variable = opcode >= 0x20 && opcode <= 0x24;
  bool is_load_or_store = opcode >= 0x28 && opcode <= 0x3E;
  bool is_integer = opcode == 0x41 || opcode == 0x42;
  bool is_prefix = opcode >= 0xFC;
  return is_load_or_store ? 2 : is_block || is_jump || is_variable || is_integer || is_prefix;
}

void read_byte(Reader *reader, uint8_t byte) {
  reader->partial = hash(reader->partial, byte);
  if (!reader->immediates_left) {
    reader->opcodes = reader->opcodes << 8 | byte;
    reader->immediates_left = immediates_of(byte);
  } else if (byte < 0x80) reader->immediates_left--;
  if (reader->immediates_left) return;
  reader->previous = reader->partial;
  reader->partial = 0;
}

const Interval *start_predictor(void) {
  double odds = 1 / 2935.0;
  for (int32_t step = 0, filled = 0; step < STEPS; step++) {
    probability_at[step] = (uint16_t)(CERTAIN * odds / (1 + odds));
    for (; filled <= probability_at[step] + (step == STEPS - 1); filled++)
      log_odds_of[filled] = ((float)step - STEPS / 2.0F) / STEPS_A_UNIT;
    odds *= 1 + 1.0 / STEPS_A_UNIT;
  }
  for (int32_t mixer = 0; mixer < MIXERS; mixer++)
    for (int32_t context = 0; context < CONTEXTS; context++)
      for (int32_t uses = 0; uses <= LONGEST_MEMORY; uses++)
        mixers[mixer][context].weight[uses] = 0.35F;
  interval.high = UINT32_MAX;
  return &interval;
}

static bool code_bit(int32_t probability, bool known) {
  uint32_t middle = interval.low + (interval.high - interval.low) / CERTAIN * probability;
  bool bit = choose_bit(middle, known);
  interval.high = bit ? middle : interval.high;
  interval.low = bit ? interval.low : middle + 1;
  while (interval.low >> 24 == interval.high >> 24) {
    shift_out(interval.low >> 24);
    interval.low <<= 8;
    interval.high = interval.high << 8 | 0xFF;
  }
  return bit;
}

/* Predicts, codes and learns one of a rank's decisions. */
static bool decide(const uint32_t *contexts, uint8_t opcode, uint32_t decision, bool known) {
  Cell *consulted[CONTEXTS], seen[CONTEXTS];
  Trust *trust = mixers[opcode ? opcode : 256 + decision];
  float said[CONTEXTS], log_odds = 0;
#pragma unroll
  for (int32_t index = 0; index < CONTEXTS; index++) {
    uint32_t check = contexts[index] & 0x7FFF;
    consulted[index] = &cells[contexts[index] >> (32 - TABLE_BITS) ^ decision];
    seen[index] = *consulted[index];
    if (seen[index].check != check) seen[index] = (Cell){check, 0, 0, CERTAIN / 2};
    said[index] = log_odds_of[seen[index].probability];
    log_odds += said[index] * trust[index].weight[seen[index].uses] +
                trust[index].bias[seen[index].uses][seen[index].last_bits];
  }
  int32_t step = STEPS / 2 + (int32_t)(log_odds * STEPS_A_UNIT);
  int32_t probability = probability_at[step < 0 ? 0 : step < STEPS ? step : STEPS - 1];
  bool bit = code_bit(probability, known);
  int32_t error = bit * CERTAIN - probability;
  if (error > -NEGLIGIBLE && error < NEGLIGIBLE) return bit;
#pragma unroll
  for (int32_t index = 0; index < CONTEXTS; index++) {
    Cell cell = seen[index];
    trust[index].weight[cell.uses] += said[index] * ((float)error * (LEARNING_RATE / CERTAIN));
    trust[index].bias[cell.uses][cell.last_bits] += (float)error * (BIAS_RATE / CERTAIN);
    cell.last_bits = cell.last_bits << 1 | bit;
    int32_t miss = bit * (CERTAIN - 1) - cell.probability;
    cell.probability += (int32_t)((float)miss / ((float)cell.uses + 1.2F));
    cell.uses += cell.uses < LONGEST_MEMORY;
    *consulted[index] = cell;
  }
  return bit;
}

/* An exponential Golomb code: the band in unary, and then the place in it in binary. */
int32_t code_rank(const Reader *reader, int32_t rank) {
  bool is_immediate = reader->immediates_left > 0;
  uint32_t contexts[CONTEXTS] = {0, reader->opcodes & (is_immediate ? 0xFFFFFF : 0xFFFF),
                                 reader->opcodes, reader->previous};
  for (uint32_t index = 0; index < CONTEXTS; index++)
    contexts[index] = hash(hash(contexts[index], index << 28), reader->partial);
  uint8_t opcode = is_immediate ? reader->opcodes : 0;

  uint32_t known = rank + (1 << FIRST_BAND_BITS), band = 0, number = 1;
  while (band < BANDS - 1 && decide(contexts, opcode, band, known >> (FIRST_BAND_BITS + band + 1)))
    band++;
  uint32_t first_decision = BANDS + (1 << (FIRST_BAND_BITS + band)) - (1 << FIRST_BAND_BITS);
  for (uint32_t left = FIRST_BAND_BITS + band; left--;)
    number = 2 * number + decide(contexts, opcode, first_decision + number, known >> left & 1);
  return (int32_t)number - (1 << FIRST_BAND_BITS);
}
