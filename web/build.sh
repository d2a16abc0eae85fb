#!/usr/bin/env bash
# Builds the page into dist/, and installs what that needs besides Rust.
set -euo pipefail
cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-target}

# wasm-bindgen's tool must be of exactly the version of its library.
version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
tools=$target/wasm-bindgen-$version
if [ ! -x "$tools/bin/wasm-bindgen" ]; then
  cargo install --debug --locked --root "$tools" --target-dir "$tools/build" --bin wasm-bindgen "wasm-bindgen-cli@$version"
  rm -rf "$tools/build"
fi
rustup target add wasm32-unknown-unknown
cargo build --locked --profile web --target wasm32-unknown-unknown --bin mazesnake

rm -rf dist
"$tools/bin/wasm-bindgen" --target web --out-dir dist "$target/wasm32-unknown-unknown/web/mazesnake.wasm"
cargo run --locked --manifest-path web/sort/Cargo.toml --example sort --target-dir "$target" -- dist/mazesnake_bg.wasm
cp web/page/*.js web/page/*.css assets/sprites/cheese.svg dist/
# A host that compresses does not tell the progress bar how much is to come.
sed "s/WASM_BYTES/$(wc -c < dist/mazesnake_bg.wasm | tr -d ' ')/" web/page/index.html > dist/index.html
echo "dist/ is ready. Serve it with: python3 -m http.server --directory dist"
