/* The classic bit recursion for N queens, with the first row halved by the mirror.
 * Prints the count and the milliseconds it took. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint32_t full;

static uint64_t solutions(uint32_t cols, uint32_t falling, uint32_t rising) {
  if (cols == full) return 1;
  uint64_t count = 0;
  for (uint32_t open = full & ~(cols | falling | rising); open; open &= open - 1) {
    uint32_t queen = open & -open;
    count += solutions(cols | queen, (falling | queen) << 1, (rising | queen) >> 1);
  }
  return count;
}

int main(int argc, char **argv) {
  long side = argc > 1 ? strtol(argv[1], NULL, 10) : 8;
  full = (1U << side) - 1;
  clock_t start = clock();
  uint64_t count = 0;
  for (int col = 0; 2L * col < side; col++) {
    uint32_t queen = 1U << col;
    count += (2L * col + 1 == side ? 1 : 2) * solutions(queen, queen << 1, queen >> 1);
  }
  printf("%llu %f\n", (unsigned long long)count,
         1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
  return 0;
}
