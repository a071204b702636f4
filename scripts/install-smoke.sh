#!/usr/bin/env bash
# Installs the committed tree outside the checkout, from a tarball and from a git URL, and runs it.
set -euo pipefail
checkout="$(cd "$(dirname "$0")/.." && pwd)"
work="$(mktemp -d)"
trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$work"' EXIT

try() {
  mkdir "$work/$1"
  cd "$work/$1"
  npm init -y >/dev/null
  npm install "$2"
  gain=node_modules/.bin/gain
  $gain demo
  PORT=0 $gain serve >log &
  server=$!
  until url="$(grep -om1 'http://localhost:[0-9]*$' log)"; do kill -0 "$server"; sleep 1; done
  home="$(curl -fsS "$url/")"
  [[ "$home" == *'$297'* ]]
  curl -fsS -o /dev/null "$url$(grep -o '/assets/[^"]*\.js' <<<"$home" | head -1)" -o /dev/null "$url/events.ics"
  $gain doctor
  $gain backup site.tar.gz
  kill "$server"
  wait "$server"
  echo "It runs from a $1 install."
}

cd "$checkout"
try tarball "$work/$(npm pack --silent --pack-destination "$work")"
try git "git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)"
