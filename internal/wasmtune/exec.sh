#!/usr/bin/env bash
# For `go test -exec`: tunes every function of a WebAssembly test program, and runs it in Node.js.
set -euo pipefail
GOOS='' GOARCH='' go run strata/internal/wasmtune -traces "$1" "$1.tuned"
# Go's wasm has room for only a few kilobytes of environment.
exec env -i "PATH=$(dirname "$(command -v node)"):/usr/bin:/bin" "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" "$1.tuned" "${@:2}"
