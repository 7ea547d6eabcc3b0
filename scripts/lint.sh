#!/usr/bin/env bash
# The formatters and linters on all code, and the type checker on the source.
set -euo pipefail
cd "$(dirname "$0")/.."

find src tests bench \( -name '*.[ch]' -o -name '*.inc' \) -print0 | xargs -0 clang-format --dry-run --Werror
find src tests bench -name '*.c' -print0 |
  xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -I{} clang-tidy --quiet {} -- -std=c11 -Isrc -Isrc/include -DNONATTACK_ASSERTIONS -fno-caret-diagnostics
node scripts/check-layers.js
npx biome ci --error-on-warnings .
npx tsc
