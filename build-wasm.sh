#!/usr/bin/env bash
# Builds dist/nonattack.wasm with the Emscripten and CMake on PATH.
set -euo pipefail
cd "$(dirname "$0")"

for tool in emcmake cmake; do
  command -v "$tool" >/dev/null || {
    echo "$tool is not on PATH. 'npm run build' installs what is missing." >&2
    exit 1
  }
done

[ -f build/wasm/Makefile ] || emcmake cmake -S . -B build/wasm -G "Unix Makefiles" >/dev/null
cmake --build build/wasm --parallel "$(getconf _NPROCESSORS_ONLN)" -- --quiet >/dev/null
mkdir -p dist
cp build/wasm/nonattack.wasm dist/
