# Sourced by the checks: finds or installs the tools beyond a stable Rust.

crate_names=(tetris-core gomoku-core stars-core)
oldest_rust=1.85.1
wasm=wasm32-unknown-unknown
target=${CARGO_TARGET_DIR:-target}
oldest_target=$target/rust-$oldest_rust
tools=${XDG_CACHE_HOME:-$HOME/.cache}/game-cores

have() { command -v "$1" >/dev/null; }

# conda_install FOLDER PACKAGE...
conda_install() {
  [ -d "$tools/$1/bin" ] || micromamba create -y -q -p "$tools/$1" -c conda-forge "${@:2}" >&2
}

apt_install() {
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  { "${sudo[@]}" apt-get update -qq && "${sudo[@]}" apt-get install -y -qq "$@"; } >&2
}

need_node() {
  have node || apt_install nodejs
}

# The `sound` feature links to ALSA on Linux.
need_alsa() {
  [ "$(uname)" != Linux ] || pkg-config --exists alsa 2>/dev/null || apt_install pkg-config libasound2-dev
}

# Runs a command with the oldest supported Rust, which has the WebAssembly target and a build folder
# of its own.
on_oldest_rust() {
  if have micromamba; then
    conda_install "rust-$oldest_rust" "rust=$oldest_rust" "rust-std-$wasm=$oldest_rust"
    PATH=$tools/rust-$oldest_rust/bin:$PATH CARGO_TARGET_DIR=$oldest_target "$@"
  else
    rustup toolchain install "$oldest_rust" --profile minimal --component clippy --target "$wasm" \
      --no-self-update >&2
    CARGO_TARGET_DIR=$oldest_target rustup run "$oldest_rust" "$@"
  fi
}

oldest_cargo() { on_oldest_rust cargo "$@"; }
